"""What an author needs, made from this very installation so that it fits the server."""

from functools import cache
from pathlib import Path
from typing import Final
from urllib.parse import urlsplit

import nomercy
from nomercy.authoring.scaffold import named_starter
from nomercy.bundles.bundle import pack
from nomercy.languages.records import LANGUAGES, NAMES, PYTHON
from nomercy.languages.starter import PLAIN, SEARCH
from nomercy.text import command_line
from nomercy_server.web.wheels import ANY, SDK, engines, light_wheel

# pip looks on PyPI too, where the name is not ours. But PyPI takes no version with a + in it.
_VERSION: Final = f"{nomercy.__version__}+server"


def pip_command(address: str) -> str:
    """It installs the compiled SDK where that fits, and the plain one elsewhere."""
    url = urlsplit(address)
    trust = ["--trusted-host", url.netloc] if url.scheme == "http" else []  # or pip skips the page
    links = ["--find-links", f"{address}/downloads/"]
    return command_line("install", *trust, *links, f"nomercy=={_VERSION}", program="pip")


@cache
def wheels() -> dict[str, bytes]:
    """Those that pip chooses from, by file name."""
    offered: dict[str, list[Path]] = {**engines(), ANY: []}
    return dict(light_wheel(_VERSION, platform, files) for platform, files in offered.items())


@cache
def downloads() -> dict[str, bytes]:
    """By file name."""
    return {
        **wheels(),
        "starter.zip": _starter(PYTHON),
        **{f"starter-{language}.zip": _starter(language) for language in LANGUAGES},
        **{f"search-{language}.zip": _starter(language, SEARCH) for language in NAMES},
        "player.proto": (SDK / "v1/player.proto").read_bytes(),
    }


def _starter(language: str, template: str = PLAIN) -> bytes:
    files = named_starter(None, language, template)
    return pack({f"my-bot/{name}": content for name, content in files.items()}).archive
