"""The server's work, in processes of its own so that pages stay quick.

One plays games, and two or more try uploads. Each finds its work in the store, so any of them can
die, or the whole server can, and the next one carries on.
"""

import json
import math
import os
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, closing, suppress
from datetime import UTC, datetime
from functools import partial
from typing import Final, NamedTuple, NoReturn

from nomercy.authoring.checking.verdict import Verdict
from nomercy.launch.build_cache import CACHE_VARIABLE, cache_folder
from nomercy.launch.niceness import pass_on_niceness
from nomercy.launch.room import Room
from nomercy.player.garbage import collect_less_often
from nomercy_runner.cluster.actor import Candidate
from nomercy_runner.cluster.executor import ray_executor
from nomercy_runner.cluster.sweeper import swept_folder
from nomercy_runner.cluster.trials import ClusterTrials
from nomercy_runner.store.database import Store
from nomercy_server.background.games import ContestRunner
from nomercy_server.log import describe, log, start_log
from nomercy_server.submissions.queue import MOST_TRIALS, try_next

PLAYS_GAMES: Final = 0
PROCESS_NUMBERS: Final = (PLAYS_GAMES, 1, 2)
EXTRA_NUMBERS: Final = range(3, MOST_TRIALS + 1)  # which try uploads while the others are busy
BUSY: Final = b"+"  # the sign of work during a trial
_EXTRA_SECONDS: Final = 60  # with no trial, after which an extra process ends
_IDLE_SECONDS: Final = 0.2
_BEAT_SECONDS: Final = 0.5
_NICENESS: Final = 5  # pages get three quarters of a core that they share with games


class BackgroundOptions(NamedTuple):
    sandbox: bool
    workers: int | None
    ray: str | None


class _Line:
    """To the supervisor. It is a socket, in the place of standard input."""

    def __init__(self) -> None:
        self.stored_until = datetime.min.replace(tzinfo=UTC)
        self._beaten, self._sign = -math.inf, b""
        threading.Thread(target=self._listen, daemon=True).start()

    def beat(self, sign: bytes = b".") -> None:
        """Show that the work goes on."""
        if sign != self._sign or time.monotonic() - self._beaten > _BEAT_SECONDS:
            self._beaten, self._sign = time.monotonic(), sign
            os.write(sys.stdin.fileno(), sign)

    def _listen(self) -> None:
        with suppress(ConnectionError), open(sys.stdin.fileno(), closefd=False) as lines:
            for line in lines:
                self.stored_until = datetime.fromisoformat(line.strip())
        os._exit(1)  # the server has died


def _try_uploads(number: int, options: BackgroundOptions, line: _Line) -> None:
    with swept_folder() as folder, ExitStack() as stack:
        os.environ[CACHE_VARIABLE] = str(cache_folder())  # where the workers look too
        tempfile.tempdir = str(folder)
        store, beat, cluster = Store(), partial(line.beat, BUSY), None
        if options.ray:
            say = partial(log.warning, "An upload is tried here, and not on the cluster. %s")
            cluster = stack.enter_context(closing(ClusterTrials(options.ray, say, beat)))
        judge, needed = partial(_judge, cluster, Room(on_wait=beat)), time.monotonic()
        while number not in EXTRA_NUMBERS or time.monotonic() - needed < _EXTRA_SECONDS:
            if try_next(store, number, options.sandbox, judge):
                beat()
                needed = time.monotonic()
            else:
                line.beat()
                time.sleep(_IDLE_SECONDS)


def _judge(cluster: ClusterTrials | None, room: Room, candidate: Candidate) -> Verdict:
    """This machine stands in for a cluster that gives no verdict."""
    return (cluster and cluster.judge(candidate)) or candidate.judge(room)


def _play_games(options: BackgroundOptions, line: _Line) -> NoReturn:
    with ray_executor(options.ray, options.workers, log.warning) as executor:
        collect_less_often()
        runner = ContestRunner(Store(), executor, options.sandbox)
        while True:
            runner.play_a_moment(line.stored_until)
            line.beat()


def _run(number: int, options: BackgroundOptions) -> None:
    start_log()
    line = _Line()
    os.nice(_NICENESS)
    pass_on_niceness(os.getpid())
    try:
        if number == PLAYS_GAMES:
            _play_games(options, line)
        _try_uploads(number, options, line)
    except Exception as error:
        log.error("%s", describe(error))
        sys.exit(1)  # a fresh process may fare better, and the supervisor starts one


if __name__ == "__main__":
    _run(int(sys.argv[1]), BackgroundOptions(*json.loads(sys.argv[2])))
