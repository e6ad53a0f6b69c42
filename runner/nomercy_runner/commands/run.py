"""`nomercy run` and `resume`."""

import json
from typing import Annotated

import typer

from nomercy.cli.checks import Checks
from nomercy.cli.options import BOT_HELP, AsJson, Workers, game_option, option
from nomercy.ranking.printing import Format, print_standings
from nomercy_runner.commands.options import (
    Against,
    Anchor,
    GameFlags,
    Name,
    RayAddress,
    read_workers,
    with_game_flags,
)


@with_game_flags
def run(
    flags: GameFlags,
    bots: Annotated[list[str] | None, typer.Argument(metavar="BOT...", help=BOT_HELP)] = None,
    from_folders: Annotated[
        list[str] | None,
        option("--from", "DIR", "Enter a class's download: a folder or a zip of bots."),
    ] = None,
    skip_invalid: Annotated[
        bool, option("--skip-invalid", None, "List the bots that are refused, and play on.")
    ] = False,
    name: Annotated[
        str | None, option("--name", "NAME", "The tournament's name. By default run-1, run-2...")
    ] = None,
    against: Against = None,
    anchor: Anchor = None,
    leg: Annotated[
        str | None, game_option("--leg", "N", "Games at one table before the next one's turn.")
    ] = None,
    dry_run: Annotated[
        bool, option("--dry-run", None, "Only say how many games it is, and how long they take.")
    ] = False,
    workers: Workers = None,
    ray: RayAddress = None,
    as_json: AsJson = False,
) -> None:
    """Play a round robin, store every game, and print the ranking."""
    from nomercy_runner.commands.field import Field
    from nomercy_runner.commands.running import Request, bill_of_a_run, run_tournament
    from nomercy_runner.tournaments.options import RunOptions

    checks = Checks()
    options = flags.read(checks, RunOptions, leg=leg)
    request = Request(
        name=name,
        field=Field(bots or [], from_folders or [], skip_invalid, against or [], anchor),
        options=options,
        has_a_seed=flags.seed is not None,
        workers=read_workers(checks, workers, ray),
        ray=ray,
    )
    if dry_run:
        bill = bill_of_a_run(checks, request)
        print(json.dumps(bill.as_json()) if as_json else "\n".join(bill.sentences()))
    else:
        print_standings(run_tournament(checks, request), Format.JSON if as_json else Format.TABLE)


def resume(
    name: Name, workers: Workers = None, ray: RayAddress = None, as_json: AsJson = False
) -> None:
    """Finish a tournament that was stopped, from its stored bots, and print the ranking."""
    from nomercy_runner.commands.running import resume_tournament

    checks = Checks()
    count = read_workers(checks, workers, ray)
    checks.finish()
    print_standings(resume_tournament(name, count, ray), Format.JSON if as_json else Format.TABLE)
