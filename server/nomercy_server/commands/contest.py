"""`nomercy serve`, `enter`, `deadline`, `close`, `finish` and `retry`."""

from contextlib import closing
from typing import Annotated

import typer

from nomercy.cli.checks import Checks
from nomercy.cli.options import Workers, option
from nomercy.cli.submit import print_receipt
from nomercy.errors import InputError
from nomercy.text import listed, printable
from nomercy_runner.commands.options import Name, NoSandbox, RayAddress, read_workers
from nomercy_server.commands.asking import Yes, carry_out

_WHEN = "As in '2027-03-01 17:00 Europe/Berlin'. By default in this machine's time zone."
Deadline = Annotated[str | None, option("--deadline", "WHEN", _WHEN)]


def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other machines in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    workers: Workers = None,
    ray: RayAddress = None,
    no_sandbox: NoSandbox = False,
) -> None:
    """Take uploads, play the games, and serve the pages and the API."""
    from nomercy_server import serving
    from nomercy_server.background.processes import BackgroundOptions

    checks = Checks()
    options = BackgroundOptions(not no_sandbox, read_workers(checks, workers, ray), ray)
    checks.finish()
    serving.serve(host, port, options)


def enter(
    name: Name,
    bots: Annotated[list[str], typer.Argument(metavar="BOT...", help="Any that 'run' takes.")],
    user: Annotated[str | None, option("--user", "ACCOUNT", "Submit it for this account.")] = None,
) -> None:
    """Enter baseline bots, or submit on someone's behalf."""
    from nomercy_runner.store.database import Store
    from nomercy_server.accounts.actions import COMMAND_LINE
    from nomercy_server.organising import staff_bots

    if user is not None and len(bots) > 1:
        raise InputError("An account has one entry, so give --user one bot.")
    rejected = []
    with closing(Store()) as store:
        for bot in bots:
            receipt = staff_bots.enter(store, name, COMMAND_LINE, bot, user).model_dump()
            print_receipt(receipt)
            if receipt["status"] != "accepted":
                rejected.append(bot)
    if rejected:
        print(printable(f"Not entered: {listed(rejected)}."))
        raise typer.Exit(1)


def deadline(
    name: Name,
    when: Annotated[str, typer.Argument(metavar="WHEN", help=f"{_WHEN} 'none' takes it away.")],
    user: Annotated[str | None, option("--user", "ACCOUNT", "Extend it for this one.")] = None,
    yes: Yes = False,
) -> None:
    """Move an open tournament's deadline, or extend it for one account."""
    from nomercy_server.contests.deadlines import parse_deadline
    from nomercy_server.organising.timing import extend, move_deadline

    moved = None if when == "none" else parse_deadline(when)
    if user is None:
        carry_out(lambda store, by: move_deadline(store, name, by, moved), yes)
    else:
        carry_out(lambda store, by: extend(store, name, by, user, moved), yes)


def close(name: Name, yes: Yes = False) -> None:
    """Take no more uploads for the ranking, so that the final round robin can begin."""
    from nomercy_server.organising import timing

    carry_out(lambda store, by: timing.close(store, name, by), yes)
    print("Start 'nomercy serve' if it is not running.")


def finish(name: Name, yes: Yes = False) -> None:
    """End a running tournament early, as soon as every table has had the same number of games."""
    from nomercy_server.organising import timing

    carry_out(lambda store, by: timing.finish(store, name, by), yes)


def retry(
    name: Name,
    yes: Annotated[
        bool,
        typer.Option("--yes", "--replay-final", help="Even if the final is then played afresh."),
    ] = False,
) -> None:
    """Queue again the uploads that the server could not try."""
    from nomercy_server.organising import rulings

    carry_out(lambda store, by: rulings.retry(store, name, by), yes)
