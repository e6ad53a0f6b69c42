"""Keeps the background processes alive, from the web server's."""

import json
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import Final, Self

from nomercy.launch.threads import TurnMeter, descendants, wants_a_core
from nomercy_server.background import processes
from nomercy_server.background.processes import (
    BUSY,
    EXTRA_NUMBERS,
    PLAYS_GAMES,
    PROCESS_NUMBERS,
    BackgroundOptions,
)
from nomercy_server.log import log

STUCK_SECONDS: Final = 30  # without a sign of work, after which the server is unhealthy
_REPLACING: Final = 3  # times those, after which the process is replaced
_USUAL_SECONDS: Final = 0.75  # of silence, before we ask why
_LOOK_SECONDS: Final = 0.25
_RESTART_SECONDS: Final = 3  # between two starts of a process


class _Process:
    def __init__(self, number: int, options: BackgroundOptions) -> None:
        self.number = number
        self.job = "plays games" if number == PLAYS_GAMES else "tries uploads"
        self.silence = 0.0  # since any of its processes last worked, less waits for a core
        self._turns, self._metered = TurnMeter(), time.monotonic()
        self._command = [
            sys.executable,
            "-P",
            "-m",
            processes.__name__,
            str(number),
            json.dumps(options),
        ]
        self._start()

    def _start(self) -> None:
        self._age = self._own_silence = 0.0
        self.is_free = self.number != PLAYS_GAMES  # for an upload, or soon will be
        self._line, theirs = socket.socketpair()
        self._line.setblocking(False)
        with theirs:
            self._child = subprocess.Popen(
                self._command, stdin=theirs.fileno(), start_new_session=True
            )

    def look(self, seconds: float, stored_until: datetime) -> None:
        self._age += seconds
        silent = seconds * self._share_not_queued() if self.silence > _USUAL_SECONDS else seconds
        self.silence += silent
        self._own_silence += silent
        with suppress(OSError):  # it has nothing to say, is not listening, or has ended
            if signs := self._line.recv(65536):
                self.silence = self._own_silence = 0.0
                self.is_free = self.number != PLAYS_GAMES and not signs.endswith(BUSY)
        with suppress(OSError):
            self._line.send(f"{stored_until.isoformat()}\n".encode())
        if self._own_silence > _REPLACING * STUCK_SECONDS:
            log.error("The process that %s is stuck, and is replaced.", self.job)
        elif self._age > _RESTART_SECONDS and (status := self._child.poll()):
            log.error(
                "The process that %s ended with status %d, and is replaced.", self.job, status
            )
        else:
            return
        self.stop()
        self._start()

    def has_retired(self) -> bool:
        """Only an extra one ends with no error, when it has had nothing to do."""
        return self._child.poll() == 0

    def stop(self) -> None:
        self._child.kill()
        self._line.close()
        with suppress(subprocess.TimeoutExpired):  # one that hangs on a disk cannot even be killed
            self._child.wait(_RESTART_SECONDS)

    def _share_not_queued(self) -> float:
        """Of the time since this was last asked, how much it worked or could have.

        Its descendants count, since it waits for them, as when Ray starts.
        """
        tree = [f"/proc/{pid}" for pid in (self._child.pid, *descendants(self._child.pid))]
        before, self._metered = self._metered, time.monotonic()
        ran, queued = (seconds / (self._metered - before) for seconds in self._turns.read(tree))
        if wants_a_core(tree, or_a_disk=False):  # a wait that still lasts is not yet among those
            queued = 1.0
        return min(1.0, max(ran, 1.0 - queued))


class Supervisor:
    def __init__(self, options: BackgroundOptions, stored_until: Callable[[], datetime]) -> None:
        """Every upload that arrived before `stored_until` is in the store, or has been refused."""
        self._options = options
        self._stored_until = stored_until
        self._processes: list[_Process] = []
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._supervise, daemon=True)

    def __enter__(self) -> Self:
        self._processes = [_Process(number, self._options) for number in PROCESS_NUMBERS]
        self._thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._stopping.set()
        self._thread.join()
        for process in self._processes:
            process.stop()

    def problems(self) -> list[str]:
        return [
            f"A process that {process.job} has been stuck for {process.silence:.0f} s."
            for process in self._processes
            if process.silence > STUCK_SECONDS
        ]

    def _supervise(self) -> None:
        """Only time that this thread was awake for counts, since a sleep stops the others too."""
        looked = time.monotonic()
        while not self._stopping.wait(_LOOK_SECONDS):
            before, looked = looked, time.monotonic()
            for process in self._processes:
                try:
                    process.look(min(looked - before, 1.0), self._stored_until())
                except OSError as error:
                    log.error("Cannot start the process that %s: %s", process.job, error)
            try:
                self._keep_one_free()
            except OSError as error:
                log.error("Cannot start another process that tries uploads: %s", error)

    def _keep_one_free(self) -> None:
        """So that an upload need not wait for a process, however slow the trials under way."""
        for process in [one for one in self._processes if one.has_retired()]:
            process.stop()
            self._processes = [one for one in self._processes if one is not process]
        unused = set(EXTRA_NUMBERS) - {process.number for process in self._processes}
        if unused and not any(process.is_free for process in self._processes):
            self._processes = [*self._processes, _Process(min(unused), self._options)]
