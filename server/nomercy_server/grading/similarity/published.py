"""The code that comes with nomercy, which any student can copy: built-in bots and examples."""

from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import Final, NamedTuple

import nomercy_server
from nomercy import bots
from nomercy.bundles.bundle import pack
from nomercy_server.grading.similarity.fingerprints import Fingerprinted, fingerprint

# A pair's `bot_ids` go by this order, so add at the end. pyproject.toml lists the examples too.
_FILES: Final = {
    "built-in random": ("random.py",),
    "built-in greedy": ("greedy.py",),
    "built-in counter": ("counter.py", "counting.py"),
    "built-in search": ("search.py",),
    "example hoarder": ("hoarder.py",),
    "example watcher": ("watcher.py",),
    "example learning": ("learning/bot.py", "learning/train.py"),
    "example javascript": ("javascript/bot.js",),
}


class Published(NamedTuple):
    bot_id: int  # below zero, so that it is no competitor's
    label: str

    @property
    def is_built_in(self) -> bool:
        return self.label.startswith("built-in")

    def archive(self) -> bytes:
        read = _built_in if self.is_built_in else _example
        return pack({path: read(path) for path in _FILES[self.label]}).archive


PUBLISHED: Final = tuple(Published(-n, label) for n, label in enumerate(_FILES, 1))


@cache
def published_prints() -> list[Fingerprinted]:
    return [fingerprint(one.archive()) for one in PUBLISHED]


def _built_in(path: str) -> bytes:
    return Path(bots.__file__).with_name(path).read_bytes()


def _example(path: str) -> bytes:
    """An installed package has them in its metadata, and an editable one in its checkout."""
    home = Path(nomercy_server.__file__).parents[1]
    if home.name == "server" and (own := home.with_name("examples") / path).is_file():
        return own.read_bytes()
    text = distribution("nomercy").read_text(f"extra_metadata/examples/{path}")
    if text is None:
        raise FileNotFoundError(f"nomercy's example {path} is missing. Install nomercy again.")
    return text.encode()
