"""Finds the installed files of the Python packages that bots may import."""

from collections.abc import Iterable
from functools import cache
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from pathlib import Path
from typing import Final

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from nomercy.errors import InputError

_NEEDED_BY_THE_SDK: Final = ("grpcio", "protobuf")


@cache
def package_files(names: tuple[str, ...]) -> dict[str, Path]:
    """The files and folders of these packages, their dependencies and the SDK, by import path."""
    files = {"nomercy": Path(__file__).parent.parent}
    for package in _with_dependencies([*_NEEDED_BY_THE_SDK, *names]):
        files |= _top_level(package)
    return files


def package_versions(names: Iterable[str]) -> list[str]:
    return [f"{name} {_find(name).version}" for name in names]


def _with_dependencies(names: list[str]) -> list[Distribution]:
    found: dict[str, Distribution] = {}
    for name in names:
        if canonicalize_name(name) not in found:
            package = found[canonicalize_name(name)] = _find(name)
            for text in package.requires or []:
                needed = Requirement(text)
                if needed.marker is None or needed.marker.evaluate({"extra": ""}):
                    names.append(needed.name)
    return list(found.values())


def _find(name: str) -> Distribution:
    try:
        if Requirement(name).name == name:
            return distribution(name)
    except (InvalidRequirement, PackageNotFoundError):
        pass
    raise InputError(
        f"The package {name!r} is not installed beside nomercy. Give its plain name as pip "
        "knows it, and install it there first."
    )


def _top_level(package: Distribution) -> dict[str, Path]:
    root = Path(str(package.locate_file("")))
    paths = {
        file.parts[:2]
        for file in package.files or []
        if file.parts[0] not in ("..", "__pycache__") and file.suffix != ".pth"
    }
    files = {}
    for top, *rest in paths:
        # A folder such as `google` is shared between packages, so only this one's part is taken.
        shared = rest and top.isidentifier() and not (root / top / "__init__.py").exists()
        path = "/".join([top, *rest]) if shared else top
        if (root / path).exists():
            files[path] = root / path
    if all(path.endswith("-info") for path in files):
        if package.requires:  # it only stands for its dependencies
            return files
        raise InputError(
            f"The files of the package {package.name!r} cannot be found. "
            "Install it with pip, and not as editable."
        )
    return files
