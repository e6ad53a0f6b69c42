"""Runs the web server together with its lanes."""

import socket
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Final

import uvicorn

from nomercy.errors import HostError, InputError
from nomercy.launch.availability import sandbox_problem
from nomercy_runner.store.database import SERVER_CLAIM, Store
from nomercy_runner.store.tournaments import open_tournament
from nomercy_server.lanes import LaneOptions, running_lanes
from nomercy_server.stages import unfinished_contests
from nomercy_server.web.app import create_app

_SHUTDOWN_SECONDS: Final = 3


def serve(host: str, port: int, options: LaneOptions) -> None:
    if options.sandbox and (problem := sandbox_problem()):
        raise InputError(f"{problem}\nIf you trust every author, add --no-sandbox instead.")
    with closing(Store()) as store, _only_server_of(store), _listen(host, port) as listener:
        if options.sandbox:
            _refuse_unsandboxed_contests(store)
        config = uvicorn.Config(
            create_app(store),
            log_level="warning",
            lifespan="off",
            server_header=False,
            timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        )
        shown = f"[{host}]" if ":" in host else host
        address = f"http://{shown}:{listener.getsockname()[1]}"
        print(f"Serving {store.place} at {address} (Ctrl-C stops it)", file=sys.stderr, flush=True)
        with running_lanes(options):
            uvicorn.Server(config).run([listener])


@contextmanager
def _only_server_of(store: Store) -> Iterator[None]:
    with store.writing():  # makes the store, if this is its first use
        refusal = f"Another 'nomercy serve' is using {store.place}. Stop it first."
    with store.claim(SERVER_CLAIM, refusal):
        yield


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        created = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, UnicodeError, TypeError) as error:
        raise HostError(
            f"Cannot listen at {host}, port {port}: {error}. Choose another --host or --port."
        ) from None
    # Asyncio turns Nagle's 40 ms delays off only for a socket that says it is TCP.
    return socket.socket(family, proto=socket.IPPROTO_TCP, fileno=created.detach())


def _refuse_unsandboxed_contests(store: Store) -> None:
    for name in unfinished_contests(store):
        with open_tournament(store, name) as (_, tournament):
            if not tournament.terms.limits.sandbox:
                raise InputError(
                    f"{name} was opened or served with --no-sandbox. To run its submissions that "
                    "way, give serve --no-sandbox too."
                )
