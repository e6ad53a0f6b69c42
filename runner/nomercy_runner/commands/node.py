"""`nomercy node head` and `node join`."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated

import typer

from nomercy.cli.checks import Checks
from nomercy.cli.options import Workers, option
from nomercy.text import printable

app = typer.Typer(no_args_is_help=True, help="Make this machine part of a cluster.")


@app.command()
def head(
    address: Annotated[
        str, option("--address", "IP", "This machine's address, as the other nodes reach it.")
    ],
    port: Annotated[str, option("--port", "N", "Where the other nodes join.")] = "6379",
) -> None:
    """Be the head of a cluster, until you stop it. The token comes from RAY_AUTH_TOKEN."""
    from nomercy_runner.cluster.membership import be_head
    from nomercy_runner.cluster.options import HeadOptions

    checks = Checks()
    options = checks.read(HeadOptions, address=address, port=port)
    checks.finish()
    with _until_stopped():
        be_head(options.address, options.port, _say)


@app.command()
def join(
    head: Annotated[str, typer.Argument(metavar="HOST:PORT", help="The head's address.")],
    workers: Workers = None,
) -> None:
    """Play a cluster's games, until you stop it. The token comes from RAY_AUTH_TOKEN."""
    from nomercy.options.games import usable_cores
    from nomercy_runner.cluster.membership import be_node
    from nomercy_runner.cluster.options import JoinOptions
    from nomercy_runner.commands.doctor import node_cautions

    checks = Checks()
    options = checks.read(JoinOptions, {"head": "'node join'"}, head=head, workers=workers)
    checks.finish()
    with _until_stopped():
        for caution in node_cautions():
            _say(f"warning: {caution}")
        be_node(options.head, options.workers or usable_cores(), _say)


@contextmanager
def _until_stopped() -> Iterator[None]:
    for stop in (signal.SIGINT, signal.SIGTERM):  # a script's background job ignores the first
        signal.signal(stop, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        yield
    _say("Stopped.")


def _say(words: str) -> None:
    print(printable(words), file=sys.stderr)
