"""Runs the workbench's tries, each in a process that gives way to all other work.

Threads of the web process use the store for them. A process that may get no core for a long time
must never hold the store's lock.
"""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Final

from nomercy.errors import HostError
from nomercy.launch.build_cache import CACHE_VARIABLE, cache_folder, inner_cache
from nomercy.options.games import usable_cores
from nomercy_runner.cluster.sweeper import MARK, swept_folder
from nomercy_runner.store.database import Store
from nomercy_server.log import describe, log
from nomercy_server.subprocesses import call_last
from nomercy_server.workbench.queue import Queue
from nomercy_server.workbench.reports import Findings
from nomercy_server.workbench.trying import Job, try_out

_MOST_AT_ONCE: Final = 4
_IDLE_SECONDS: Final = 0.25
_REST_SECONDS: Final = 5
_STOPPING_SECONDS: Final = 3


@contextmanager
def running_tries(store: Store, sandbox: bool) -> Iterator[None]:
    stopping, cores = threading.Event(), usable_cores()
    queue = Queue(store, sandbox, cores)

    def work() -> None:
        while not stopping.is_set():
            try:
                if not queue.run_next(partial(_apart, stopping)):
                    stopping.wait(_IDLE_SECONDS)
            except Exception as error:
                log.error("The workbench's tries wait. %s", describe(error))
                stopping.wait(_REST_SECONDS)

    lanes = [threading.Thread(target=work, daemon=True) for _ in range(min(cores, _MOST_AT_ONCE))]
    for lane in lanes:
        lane.start()
    try:
        yield
    finally:
        stopping.set()
        for lane in lanes:
            lane.join(_STOPPING_SECONDS)


def _apart(
    stopping: threading.Event, job: Job, is_wanted: Callable[[], bool]
) -> Findings | HostError | None:
    """Its builds have a cache of their own, so that no trial waits for one or loses its own."""
    with swept_folder() as folder:
        variables = os.environ | {MARK: str(folder), CACHE_VARIABLE: str(inner_cache("tries"))}
        job = job._replace(hidden=[*job.hidden, cache_folder()])
        return call_last(variables, lambda: not stopping.is_set() and is_wanted(), try_out, job)
