"""The server's work, in processes of its own so that pages stay quick.

Two lanes try uploads and one plays games. Each finds its work in the store, so any of them can
die, or the whole server can, and the next one carries on.
"""

import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Final, NamedTuple, NoReturn

from nomercy.errors import HostError, InputError
from nomercy.garbage import collect_less_often
from nomercy.text import printable
from nomercy_runner.crew import ray_crew
from nomercy_runner.store.database import Store
from nomercy_runner.sweeper import swept_folder
from nomercy_server.conductor import Conductor
from nomercy_server.trials import try_next

_GAMES_LANE: Final = 0
_LANES: Final = (_GAMES_LANE, 1, 2)
_IDLE_SECONDS: Final = 0.2
_IDLE_SHARE: Final = 0.02  # of a core, for looking through many contests that have nothing to do
_RESTART_SECONDS: Final = 3
_NICENESS: Final = 3


class LaneOptions(NamedTuple):
    sandbox: bool
    workers: int | None
    ray: str | None


@contextmanager
def running_lanes(options: LaneOptions) -> Iterator[None]:
    def start(lane: int) -> subprocess.Popen[bytes]:
        command = [sys.executable, "-P", "-m", __name__, str(lane), json.dumps(options)]
        return subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True)

    def supervise() -> None:
        while not stopping.wait(_RESTART_SECONDS):
            for lane, process in processes.items():
                if process.poll() is not None:
                    process.communicate()
                    processes[lane] = start(lane)

    stopping = threading.Event()
    processes = {lane: start(lane) for lane in _LANES}
    supervisor = threading.Thread(target=supervise, daemon=True)
    supervisor.start()
    try:
        yield
    finally:
        stopping.set()
        supervisor.join()
        for process in processes.values():
            process.kill()
            process.communicate()


def _exit_with_the_server() -> None:
    os.read(sys.stdin.fileno(), 1)  # returns when the server dies
    os._exit(1)


def _keep_doing(work: Callable[[], bool]) -> NoReturn:
    while True:
        began = time.thread_time()
        if not work():
            time.sleep(min(max(_IDLE_SECONDS, (time.thread_time() - began) / _IDLE_SHARE), 2))


def _say(words: str) -> None:
    print(printable(words), file=sys.stderr)


def _run_lane(lane: int, options: LaneOptions) -> None:
    threading.Thread(target=_exit_with_the_server, daemon=True).start()
    os.nice(_NICENESS)
    try:
        if lane != _GAMES_LANE:
            with swept_folder() as folder:
                tempfile.tempdir = str(folder)
                _keep_doing(partial(try_next, Store(), lane, options.sandbox))
        with ray_crew(options.ray, options.workers, _say) as crew:
            collect_less_often()
            _keep_doing(Conductor(Store(), crew, options.sandbox).play_a_while)
    except (HostError, InputError, OSError) as error:
        sys.exit(f"error: {printable(str(error))} The server will try again.")


if __name__ == "__main__":
    _run_lane(int(sys.argv[1]), LaneOptions(*json.loads(sys.argv[2])))
