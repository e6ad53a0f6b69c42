"""`nomercy compare`."""

import json
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer

from nomercy.cli.checks import checks_for, flag_of
from nomercy.cli.options import (
    BOT_HELP,
    AsJson,
    Contest,
    Memory,
    MoveTime,
    Rule,
    Seats,
    Seed,
    Server,
    Target,
    Token,
    Workers,
    option,
)
from nomercy.cli.warnings import print_warnings
from nomercy.engine.rules import Rules
from nomercy.out_folder import make_empty_folder
from nomercy.player.garbage import collect_less_often
from nomercy.text import printable

if TYPE_CHECKING:
    from nomercy.authoring.comparing.comparison import Comparison

_REDRAW_SECONDS: Final = 0.2


def compare(
    first: Annotated[str, typer.Argument(metavar="A", help=BOT_HELP)],
    second: Annotated[str, typer.Argument(metavar="B", help="The bot to measure it against.")],
    margin: Annotated[str, option("--margin", "ELO", "A smaller gap counts as equal.")] = "10",
    games: Annotated[
        str | None, option("--games", "N", "Play exactly so many, for the size of the gap.")
    ] = None,
    max_games: Annotated[
        str | None, option("--max-games", "N", "When to give up. By default 100,000.")
    ] = None,
    workers: Workers = None,
    seats: Seats = None,
    contest: Contest = None,
    server: Server = "",
    token: Token = "",
    seed: Seed = None,
    target: Target = None,
    rule: Rule = None,
    move_time: MoveTime = None,
    memory: Memory = None,
    as_json: AsJson = False,
    save: Annotated[
        Path | None,
        option("--save", "DIR", "Write a few wins, losses and forfeits there, as replays."),
    ] = None,
) -> None:
    """Play A against B until it is clear that A is better, worse or equal."""
    from nomercy.authoring.comparing.comparison import Comparison
    from nomercy.authoring.comparing.match import Match
    from nomercy.authoring.comparing.options import ComparisonOptions
    from nomercy.bundles.entrants import numbered, read_entrant

    checks = checks_for(contest, server, token, seats, target, rule, move_time, memory)
    entrants = []
    for bot in (first, second):
        with checks.noting():
            entrants.append(read_entrant(bot))
    names = numbered([entrant.name for entrant in entrants])
    entrants = [entrant._replace(name=name) for entrant, name in zip(entrants, names, strict=True)]
    options = checks.read_game(
        ComparisonOptions,
        rule,
        target,
        seats=seats,
        games=games,
        seed=seed,
        move_time=move_time,
        memory=memory,
        margin=margin,
        max_games=max_games,
        workers=workers,
    )
    checks.finish()
    if save:
        make_empty_folder(save)
    print_warnings(entrants)
    match = Match.of(entrants, options)
    comparison = Comparison(match, options)
    _play(comparison)
    print(json.dumps(comparison.result()) if as_json else printable(comparison.describe(flag_of)))
    if save:
        _save(comparison, [bot.name for bot in match.bots], match.settings.rules, save)


def _save(comparison: "Comparison", names: list[str], rules: Rules, folder: Path) -> None:
    from nomercy.viewer.files import replay_of, write_replays

    replays = {
        folder / f"{kind}-{game.number}.html": replay_of(f"Game {game.number}", game, names, rules)
        for kind, games in comparison.samples.items()
        for game in games
    }
    write_replays(replays)
    print(printable(f"To watch some games, open those in {folder} in a browser."), file=sys.stderr)


def _play(comparison: "Comparison") -> None:
    from rich.console import Console

    drawn = time.monotonic()

    def redraw() -> None:
        nonlocal drawn
        if time.monotonic() - drawn > _REDRAW_SECONDS:
            drawn = time.monotonic()
            status.update(comparison.figures())

    collect_less_often()
    with Console(stderr=True).status("Starting the bots") as status:
        comparison.play(redraw)
