"""`nomercy tune`."""

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any

import typer

from nomercy.cli.checks import checks_for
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
from nomercy.player.garbage import collect_less_often
from nomercy.text import printable

if TYPE_CHECKING:
    from nomercy.authoring.comparing.match import Match
    from nomercy.authoring.tuning.options import TuningOptions
    from nomercy.authoring.tuning.ranges import Range


def tune(
    bot: Annotated[str, typer.Argument(metavar="BOT", help=BOT_HELP)],
    parameter: Annotated[
        list[str] | None,
        option("--parameter", "NAME=LOW:HIGH", "One to tune, and its range. May be repeated."),
    ] = None,
    against: Annotated[
        str | None, option("--against", "BOT", "The opponent. By default the bot as it is now.")
    ] = None,
    max_games: Annotated[str, option("--max-games", "N", "How many to play in all.")] = "100000",
    write: Annotated[
        bool, option("--write", None, "Put the values into bot.toml, if the gain is confirmed.")
    ] = False,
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
) -> None:
    """Search for the values of parameters that win most, and confirm them on fresh deals."""
    from nomercy.authoring.tuning.result import findings, require_the_extra

    require_the_extra()
    from nomercy.authoring.comparing.match import Match
    from nomercy.authoring.tuning.options import TuningOptions
    from nomercy.authoring.tuning.ranges import read_ranges
    from nomercy.authoring.tuning.writing import ManifestFile
    from nomercy.bundles.entrants import read_entrant

    checks = checks_for(contest, server, token, seats, target, rule, move_time, memory)
    with checks.noting():
        opponent = entrant = read_entrant(bot)
        ranges = read_ranges(parameter or [], entrant)
        manifest = ManifestFile(bot, entrant) if write else None
    if against is not None:
        with checks.noting():
            opponent = read_entrant(against)
    given = {"seed": seed, "move_time": move_time, "memory": memory, "workers": workers}
    options = checks.read_game(
        TuningOptions, rule, target, max_games=max_games, seats=seats, **given
    )
    checks.finish()
    print_warnings([entrant, opponent])
    result = _play(Match.of([entrant, opponent], options), ranges, options)
    try:
        if manifest and result["confirmed"]:
            manifest.write(result["parameters"])
            result["written"] = str(manifest.path)
    finally:  # the games are not lost with the file
        said = "\n".join([*findings(result, ranges), _advice(result, write)])
        print(json.dumps(result) if as_json else printable(said))


def _play(match: "Match", ranges: Sequence["Range"], options: "TuningOptions") -> dict[str, Any]:
    from rich.console import Console

    from nomercy.authoring.tuning.result import search

    def show(games: int) -> None:
        status.update(f"{games:,} of {options.max_games:,} games")

    collect_less_often()
    with Console(stderr=True).status("Starting the bots") as status:
        return search(match, ranges, options, show)


def _advice(result: dict[str, Any], write: bool) -> str:
    if result["written"]:
        return f"The gain is confirmed. Wrote {result['written']}."
    if result["confirmed"]:
        return "The gain is confirmed. To keep it, put these under [parameters] in bot.toml."
    kept = ", so bot.toml is unchanged" if write else ""
    return f"No gain is confirmed{kept}. More --max-games may find a small one."
