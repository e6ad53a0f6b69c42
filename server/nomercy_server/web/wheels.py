"""Wheels of the light install, made from this very installation so that they fit the server."""

import re
import shutil
import sysconfig
import tomllib
from collections.abc import Sequence
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final

from hatchling.builders.wheel import WheelBuilder
from packaging.tags import platform_tags

import nomercy
from nomercy.engine.compiled import LIBRARY, STAMP, WHY_PLAIN, fingerprint

SDK: Final = Path(nomercy.__file__).parent
# `make engines` fills it: a folder for each platform, named by its tag, with a library and a stamp.
ENGINES: Final = Path(__file__).parents[1] / "engines"
ANY: Final = "any"


def engines() -> dict[str, list[Path]]:
    """The files of each engine that was compiled from this engine's source, by platform."""
    current = fingerprint()
    found = {
        stamp.parent.name: sorted(stamp.parent.iterdir())
        for stamp in sorted(ENGINES.glob(f"*/{STAMP.name}"))
        if stamp.read_text() == current
    }
    return found if WHY_PLAIN else {platform_of(LIBRARY.read_bytes()): [LIBRARY, STAMP]} | found


def platform_of(library: bytes) -> str:
    """The tag of machines that can load it. `linux_x86_64` would say nothing of their C library."""
    own = sorted(platform_tags(), key=lambda tag: tag.startswith("linux_"))  # the narrowest first
    glibc = max([17, *map(int, re.findall(rb"GLIBC_2\.(\d+)", library))])
    machine = sysconfig.get_platform().partition("-")[2]
    widest = f"manylinux_2_{glibc}_{machine}"
    # A need such as GLIBC_ABI_DT_RELR names no version.
    return widest if widest in own and b"GLIBC_ABI" not in library else own[0]


def light_wheel(version: str, platform: str, engine: Sequence[Path]) -> tuple[str, bytes]:
    """Its name and content, by sdk/pyproject.toml, which the full install keeps in its metadata."""
    installed = distribution("nomercy")
    config = tomllib.loads(installed.read_text("extra_metadata/sdk.toml") or "")
    config["project"] |= {"version": version, "dynamic": []}
    config["tool"]["hatch"]["build"]["targets"]["wheel"] |= {"hooks": {}, "ignore-vcs": True}
    with TemporaryDirectory() as root:
        shutil.copytree(SDK, Path(root, "nomercy"), ignore=shutil.ignore_patterns("__pycache__"))
        Path(root, "LICENSE").write_text(installed.read_text("licenses/LICENSE") or "")
        builder = _Builder(root, config, platform, engine)
        (built,) = builder.build(directory=root, versions=["standard"])
        return Path(built).name, Path(built).read_bytes()


class _Builder(WheelBuilder):
    """It adds an engine that is compiled already, in place of the hook that would compile one."""

    def __init__(
        self, root: str, config: dict[str, Any], platform: str, engine: Sequence[Path]
    ) -> None:
        super().__init__(root, config=config)
        self._platform, self._engine = platform, engine

    def get_default_build_data(self) -> dict[str, Any]:
        data = super().get_default_build_data()
        if self._platform == ANY:
            return data
        core = LIBRARY.parent.relative_to(SDK.parent)
        files = {str(file): str(core / file.name) for file in self._engine}
        tag = f"cp311-abi3-{self._platform}"
        return data | {"tag": tag, "pure_python": False, "force_include": files}
