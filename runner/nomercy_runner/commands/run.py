"""`nomercy run`. Numbers arrive as text, so that every bad one can be reported at once."""

import secrets
from typing import Annotated, Any

import typer

from nomercy.launch.limits import Limits


def _option(flag: str, metavar: str | None, text: str, panel: str | None = None) -> Any:
    return typer.Option(flag, metavar=metavar, help=text, rich_help_panel=panel)


def _limit(flag: str, metavar: str | None, text: str) -> Any:
    return _option(flag, metavar, text, "Limits for each bot")


def run(
    bots: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="BOT...",
            help="random, greedy, a .py file, a folder, a zip or grpc://HOST:PORT. "
            "FILE.py:Class picks a class, and LABEL=BOT sets a name.",
        ),
    ] = None,
    from_folders: Annotated[
        list[str] | None, _option("--from", "DIR", "Enter every file and folder in DIR.")
    ] = None,
    skip_invalid: Annotated[
        bool, typer.Option("--skip-invalid", help="List the bots that are refused, and play on.")
    ] = False,
    name: Annotated[
        str | None, _option("--name", "NAME", "The tournament's name. By default run-1, run-2...")
    ] = None,
    seats: Annotated[str, _option("--seats", "N", "Bots at each table, 2 to 6.")] = "2",
    games: Annotated[
        str | None, _option("--games", "N", "Games at each table: 1,000, or fewer in a big field.")
    ] = None,
    seed: Annotated[
        str | None, _option("--seed", "N", "Fixes every deal. By default secret and random.")
    ] = None,
    target: Annotated[
        str | None, _option("--target", "POINTS", "Play each game to this score, not one round.")
    ] = None,
    rule: Annotated[
        list[str] | None, _option("--rule", "KEY=VALUE", "Change a rule, as in stacking=off.")
    ] = None,
    workers: Annotated[
        str | None, _option("--workers", "N", "How many cores to use. By default all.")
    ] = None,
    ray: Annotated[
        str | None, _option("--ray", "ADDRESS", "Use this Ray cluster, not a private Ray.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the standings as JSON.")] = False,
    move_time: Annotated[
        str, _limit("--move-time", "SECONDS", "CPU time for a decision, on average.")
    ] = f"{Limits.move_time:g}",
    start_time: Annotated[
        str, _limit("--start-time", "SECONDS", "CPU time to start.")
    ] = f"{Limits.start_time:g}",
    memory: Annotated[str, _limit("--memory", "MIB", "Memory.")] = str(Limits.memory),
    log_size: Annotated[
        str, _limit("--log-size", "KIB", "How much of its last output is kept.")
    ] = str(Limits.log_size),
    processes: Annotated[str, _limit("--processes", "N", "Processes and threads.")] = str(
        Limits.processes
    ),
    disk: Annotated[str, _limit("--disk", "MIB", "Its temporary folder.")] = str(Limits.disk),
    packages: Annotated[
        str, _limit("--packages", "NAME,...", "Installed Python packages to allow, or none.")
    ] = ",".join(Limits.packages),
    no_sandbox: Annotated[
        bool, _limit("--no-sandbox", None, "Run the bots with your own rights. For trusted code.")
    ] = False,
) -> None:
    """Play a round robin, store every game, and print the ranking."""
    from nomercy.cli.checks import Checks
    from nomercy_runner.commands.field import Field
    from nomercy_runner.commands.render import Format, print_standings
    from nomercy_runner.commands.running import Request, run_tournament

    checks = Checks()
    seat_count = checks.whole("--seats", seats, 2, 6)
    request = Request(
        name=name,
        field=Field(bots or [], from_folders or [], skip_invalid),
        seats=seat_count,
        games=None if games is None else checks.whole("--games", games, 1, 10**9),
        seed=secrets.randbits(128) if seed is None else checks.whole("--seed", seed, 0, 2**256),
        rules=checks.rules(rule or [], target, seat_count),
        limits=Limits(
            move_time=checks.seconds("--move-time", move_time, 0.0001, 3600),
            start_time=checks.seconds("--start-time", start_time, 1, 3600),
            memory=checks.whole("--memory", memory, 64, 2**20),
            log_size=checks.whole("--log-size", log_size, 1, 1024),
            sandbox=not no_sandbox,
            processes=checks.whole("--processes", processes, 16, 10_000),
            disk=checks.whole("--disk", disk, 1, 2**20),
            packages=checks.packages(packages),
        ),
        workers=None if workers is None else checks.whole("--workers", workers, 1, 10_000),
        ray=ray,
    )
    print_standings(run_tournament(checks, request), Format.JSON if as_json else Format.TABLE)
