"""What an author needs, made from this very installation so that it fits the server."""

import re
import shlex
import shutil
import sysconfig
import tomllib
from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final
from urllib.parse import urlsplit

from hatchling.builders.wheel import WheelBuilder
from packaging.tags import platform_tags

import nomercy
from nomercy.authoring.scaffold import named_starter
from nomercy.bundles.bundle import pack
from nomercy.engine.compiled import LIBRARY, STAMP, WHY_PLAIN
from nomercy.languages.records import LANGUAGES, NAMES, PYTHON
from nomercy.languages.starter import PLAIN, SEARCH

_SDK: Final = Path(nomercy.__file__).parent
_PLAIN: Final = "py3-none-any"
# pip looks on PyPI too, where the name is not ours. But PyPI takes no version with a + in it.
_VERSION: Final = f"{nomercy.__version__}+server"


def pip_command(address: str) -> str:
    """It installs the compiled SDK where that fits, and the plain one elsewhere."""
    url = urlsplit(address)
    trust = ["--trusted-host", url.netloc] if url.scheme == "http" else []  # or pip skips the page
    links = ["--find-links", f"{address}/downloads/"]
    return shlex.join(["pip", "install", *trust, *links, f"nomercy=={_VERSION}"])


@cache
def wheels() -> dict[str, bytes]:
    """Those that pip chooses from, by file name."""
    tags = [_PLAIN] if WHY_PLAIN else [f"cp311-abi3-{platform_of(LIBRARY.read_bytes())}", _PLAIN]
    return dict(_wheel(tag) for tag in tags)


@cache
def downloads() -> dict[str, bytes]:
    """By file name."""
    return {
        **wheels(),
        "starter.zip": _starter(PYTHON),
        **{f"starter-{language}.zip": _starter(language) for language in LANGUAGES},
        **{f"search-{language}.zip": _starter(language, SEARCH) for language in NAMES},
        "player.proto": (_SDK / "v1/player.proto").read_bytes(),
    }


def platform_of(library: bytes) -> str:
    """The tag of machines that can load it. `linux_x86_64` would say nothing of their C library."""
    own = sorted(platform_tags(), key=lambda tag: tag.startswith("linux_"))  # the narrowest first
    glibc = max([17, *map(int, re.findall(rb"GLIBC_2\.(\d+)", library))])
    machine = sysconfig.get_platform().partition("-")[2]
    widest = f"manylinux_2_{glibc}_{machine}"
    # A need such as GLIBC_ABI_DT_RELR names no version.
    return widest if widest in own and b"GLIBC_ABI" not in library else own[0]


def _starter(language: str, template: str = PLAIN) -> bytes:
    files = named_starter(None, language, template)
    return pack({f"my-bot/{name}": content for name, content in files.items()}).archive


def _wheel(tag: str) -> tuple[str, bytes]:
    """The light install, built by sdk/pyproject.toml, which the full one keeps in its metadata."""
    installed = distribution("nomercy")
    config = tomllib.loads(installed.read_text("extra_metadata/sdk.toml") or "")
    config["project"] |= {"version": _VERSION, "dynamic": []}
    # No hook compiles the engine: a compiled wheel gets the library that this server runs on.
    config["tool"]["hatch"]["build"]["targets"]["wheel"] |= {"hooks": {}, "ignore-vcs": True}
    with TemporaryDirectory() as root:
        shutil.copytree(_SDK, Path(root, "nomercy"), ignore=shutil.ignore_patterns("__pycache__"))
        Path(root, "LICENSE").write_text(installed.read_text("licenses/LICENSE") or "")
        (built,) = _Builder(root, config, tag).build(directory=root, versions=["standard"])
        return Path(built).name, Path(built).read_bytes()


class _Builder(WheelBuilder):
    def __init__(self, root: str, config: dict[str, Any], tag: str) -> None:
        super().__init__(root, config=config)
        self._tag = tag

    def get_default_build_data(self) -> dict[str, Any]:
        data = super().get_default_build_data()
        if self._tag != _PLAIN:
            files = {str(file): str(file.relative_to(_SDK.parent)) for file in (LIBRARY, STAMP)}
            data |= {"tag": self._tag, "pure_python": False, "force_include": files}
        return data
