"""Options that several commands share. Numbers arrive as text, for `Checks` to read."""

from typing import Annotated, Any

import typer


def option(flag: str, metavar: str | None, text: str, panel: str | None = None) -> Any:
    return typer.Option(flag, metavar=metavar, help=text, rich_help_panel=panel)


def game_option(flag: str, metavar: str, text: str) -> Any:
    return option(flag, metavar, text, "The games")


def limit_option(flag: str, metavar: str | None, text: str) -> Any:
    return option(flag, metavar, text, "Limits for each bot")


BOT_HELP = (
    "random, greedy, counter, search, a .py file, a notebook, a folder, a zip or grpc://HOST:PORT. "
    "FILE.py:Class picks a class, BOT,KEY=VALUE sets a parameter, and LABEL=BOT a name."
)
AsJson = Annotated[bool, option("--json", None, "Print the result as one JSON object.")]
Workers = Annotated[str | None, option("--workers", "N", "How many cores to use. By default all.")]
Seats = Annotated[
    str | None, game_option("--seats", "N", "2 to 6. Copies of the opponent take the other seats.")
]
Contest = Annotated[
    str | None, game_option("--for", "NAME", "Take the seats, rules and limits from this contest.")
]
Seed = Annotated[
    str | None, game_option("--seed", "N", "Fixes every deal. By default secret and random.")
]
Target = Annotated[
    str | None, game_option("--target", "POINTS", "Play each game to this score, not one round.")
]
Rule = Annotated[
    list[str] | None, game_option("--rule", "KEY=VALUE", "Change a rule, as in stacking=off.")
]
MoveTime = Annotated[
    str | None, limit_option("--move-time", "SECONDS", "Average CPU time a move. By default 0.1.")
]
Memory = Annotated[
    str | None, limit_option("--memory", "MIB", "For all its processes. By default 512.")
]
Server = Annotated[
    str, typer.Option(metavar="URL", envvar="NOMERCY_SERVER", help="The server's address.")
]
ServerOrStore = Annotated[
    str,
    option(
        "--server", "URL", "By default the local store, or else NOMERCY_SERVER or your login's."
    ),
]
Token = Annotated[str, typer.Option(envvar="NOMERCY_TOKEN", help="Your token, from the organiser.")]
