"""The viewer as HTML: a part for a page of the server, or one file that holds everything."""

import base64
import hashlib
import html
import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

from nomercy.viewer.replay import Replay, describe
from nomercy.viewer.sitting import Sitting

GENERATOR: Final = '<meta name="generator" content="nomercy">'
_ASSETS: Final = Path(__file__).with_name("assets")
# They share one scope. Modules would not load from a file.
_SCRIPTS: Final = ("game", "elements", "cards", "motion", "table", "graph", "moves", "controls")
_SITTING_SCRIPTS: Final = ("sitting", "elements", "cards", "motion", "table", "choices")


class Link(NamedTuple):
    name: str
    link: str


@cache
def script() -> str:
    return _joined(_SCRIPTS)


@cache
def sitting_script() -> str:
    return _joined(_SITTING_SCRIPTS)


@cache
def style() -> str:
    return _read("viewer.css")


def markup(
    replay: Replay, chances: object, parent: Link | None = None, notice: str | None = None
) -> str:
    """For a page that loads `script` and `style`. A `notice` is shown above the table.

    `chances` is what `work_out` returned, or the address at which to ask for that.
    """
    more = {"chances": chances, "parent": parent and parent._asdict(), "notice": notice}
    return _with_data("viewer.html", describe(replay) | more)


def sitting_markup(sitting: Sitting, address: str, parent: Link) -> str:
    """For a page that loads `sitting_script` and `style`. Moves are posted to the `address`."""
    more = {"address": address, "parent": parent._asdict()}
    return _with_data("sitting.html", sitting.setting() | sitting.news() | more)


def whole_page(replay: Replay, chances: object) -> str:
    policy = f"default-src 'none'; style-src {_hash(style())}; script-src {_hash(script())}"
    return f"""<!doctype html>
<html lang="en">
<head>
{GENERATOR}
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{html.escape(replay.title)} · nomercy</title>
<style>{style()}</style>
</head>
<body>
<main>{markup(replay, chances)}</main>
<script>{script()}</script>
</body>
</html>
"""


def _joined(scripts: Iterable[str]) -> str:
    parts = "\n".join(_read(f"{name}.js") for name in scripts)
    return f'(() => {{\n"use strict";\n{parts}}})();\n'


def _with_data(name: str, values: object) -> str:
    parts = _read(name).format(sprites=_read("sprites.html"), table=_read("table.html"))
    data = json.dumps(values, separators=(",", ":")).replace("<", "\\u003c")
    return f'{parts}<script type="application/json" id="replay">{data}</script>\n'


def _read(name: str) -> str:
    return (_ASSETS / name).read_text(encoding="utf-8")


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
