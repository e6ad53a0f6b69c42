"""Runs the web server together with its background processes."""

import socket
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from threading import Event
from typing import Final

import uvicorn

from nomercy.errors import HostError, InputError
from nomercy.launch.availability import sandbox_problem
from nomercy.player.garbage import collect_less_often
from nomercy_runner.store.database import SERVER_CLAIM, Store
from nomercy_runner.store.sqlite import filesystem_problem
from nomercy_server.background.processes import BackgroundOptions
from nomercy_server.background.supervisor import Supervisor
from nomercy_server.background.tries import running_tries
from nomercy_server.log import log, start_log
from nomercy_server.lti.sending import sending_scores
from nomercy_server.submissions.queue import release_trials
from nomercy_server.web.app import create_app
from nomercy_server.web.arrivals import Arrivals

_SHUTDOWN_SECONDS: Final = 3
# A thread gives up Python's lock for each row that it reads, and by default waits 5 ms for it.
_SWITCH_SECONDS: Final = 0.0005
_PATIENCE_SECONDS: Final = 24 * 3600  # an upload that has arrived waits for any other writer


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, stop: Event) -> None:
        super().__init__(config)
        self._stop = stop

    async def on_tick(self, counter: int) -> bool:
        """Whether to shut down."""
        return self._stop.is_set() or await super().on_tick(counter)


def serve(host: str, port: int, options: BackgroundOptions) -> None:
    if options.sandbox and (problem := sandbox_problem()):
        raise InputError(f"{problem}\nIf you trust every author, add --no-sandbox instead.")
    with (
        closing(Store(patience=_PATIENCE_SECONDS)) as store,
        _only_server_of(store) as ousted,
        _listen(host, port) as listener,
    ):
        arrivals = Arrivals()
        supervisor = Supervisor(options, lambda: arrivals.stored_until)
        config = uvicorn.Config(
            create_app(store, arrivals, options.sandbox, supervisor.problems),
            log_config=None,
            log_level="warning",
            server_header=False,
            timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        )
        shown = f"[{host}]" if ":" in host else host
        address = f"http://{shown}:{listener.getsockname()[1]}"
        start_log()
        log.info("Serving %s at %s (Ctrl-C stops it)", store.place, address)
        with store.writing() as session:
            release_trials(session)
        sys.setswitchinterval(_SWITCH_SECONDS)
        collect_less_often()
        with supervisor, sending_scores(store), running_tries(store, options.sandbox):
            _Server(config, ousted).run([listener])


@contextmanager
def _only_server_of(store: Store) -> Iterator[Event]:
    if problem := filesystem_problem(store.file):
        raise InputError(problem)
    with store.writing():  # makes the store, if this is its first use
        refusal = f"Another 'nomercy serve' is using {store.place}. Stop it first."
    with store.claim(SERVER_CLAIM, refusal) as ousted:
        yield ousted
    if ousted.is_set():
        raise HostError(
            f"Another 'nomercy serve' took over {store.place} while this one was cut off from it, "
            "so this one has stopped."
        )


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
