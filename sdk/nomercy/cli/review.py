"""`nomercy review`."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Final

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
    ServerOrStore,
    Token,
    Workers,
    option,
)
from nomercy.cli.results import find_results
from nomercy.cli.warnings import print_warnings
from nomercy.engine.compiled import WHY_PLAIN
from nomercy.errors import InputError
from nomercy.player.garbage import collect_less_often
from nomercy.text import printable

_REDRAW_SECONDS: Final = 0.2


def review(
    context: typer.Context,
    bot: Annotated[str, typer.Argument(metavar="BOT", help=BOT_HELP)],
    against: Annotated[
        str | None,
        option("--against", "BOT", "Its opponent. By default counter, or with --from every rival."),
    ] = None,
    source: Annotated[
        str | None,
        option("--from", "NAME|FILE", "Judge the games that it played in a tournament or export."),
    ] = None,
    games: Annotated[
        str | None,
        option("--games", "N", "How many to judge. By default 2,000, or what fits in a minute."),
    ] = None,
    minutes: Annotated[
        str | None, option("--minutes", "M", "The longest that measuring may take. By default 3.")
    ] = None,
    workers: Workers = None,
    seats: Seats = None,
    contest: Contest = None,
    server: ServerOrStore = "",
    token: Token = "",
    seed: Seed = None,
    rule: Rule = None,
    move_time: MoveTime = None,
    memory: Memory = None,
    as_json: AsJson = False,
) -> None:
    """Say why BOT loses: its costliest habits and situations, and what mending them gains."""
    from nomercy.authoring.comparing.match import Match
    from nomercy.authoring.reviewing.exported import find_games, is_file
    from nomercy.authoring.reviewing.options import ReviewOptions
    from nomercy.authoring.reviewing.pasting import PastedTests
    from nomercy.authoring.reviewing.report import describe
    from nomercy.authoring.reviewing.review import review_match, review_played
    from nomercy.bundles.entrants import numbered, read_entrant

    if source is not None and any((contest, seats, rule, move_time, memory, minutes, workers)):
        raise InputError(
            "--from plays no games. Leave out --minutes, --workers, and the options for the "
            "seats, rules and limits."
        )
    checks, entrants = checks_for(contest, server, token, seats, rule, move_time, memory), []
    for argument in (bot, against or "counter") if source is None else ():
        with checks.noting():
            entrants.append(read_entrant(argument))
    names = numbered([entrant.name for entrant in entrants])
    entrants = [entrant._replace(name=name) for entrant, name in zip(entrants, names, strict=True)]
    options = checks.read_game(
        ReviewOptions,
        rule,
        None,
        seats=seats,
        seed=seed,
        move_time=move_time,
        memory=memory,
        games=games,
        minutes=minutes,
        workers=workers,
    )
    if options.target_score and contest is None:
        checks.problems.append("A review judges games of one round. Leave out --rule target_score.")
    checks.finish()
    print_warnings(entrants)
    if WHY_PLAIN:
        print(
            f"warning: The engine is plain Python, as {WHY_PLAIN}. A review has time for far "
            "fewer games than when it is compiled, and finds only the biggest habits.",
            file=sys.stderr,
        )
    collect_less_often()
    if source is None:
        tests = PastedTests(entrants[0], replace(options.rules(), target_score=None))
        with _progress("Starting the bots") as say:
            result = review_match(Match.of(entrants, options), options, say)
    else:
        tests = None
        place = Path(source) if is_file(source) else find_results(context, source, server, token)
        with _progress("Reading its games") as say:
            result = review_played(find_games(place, bot, against, options.games), options, say)
    print(json.dumps(result) if as_json else printable(describe(result, tests, flag_of)))


@contextmanager
def _progress(first: str) -> Iterator[Callable[[str], None]]:
    from rich.console import Console

    drawn = 0.0

    def say(text: str) -> None:
        nonlocal drawn
        if time.monotonic() - drawn > _REDRAW_SECONDS:
            drawn = time.monotonic()
            status.update(text)

    with Console(stderr=True).status(first) as status:
        yield say
