"""The cap on what a try may cost, with its builds, its bots and its referee."""

import os
import time
from contextlib import suppress
from typing import Final

import psutil

from nomercy.launch.threads import TurnMeter, descendants

_LOOK_SECONDS: Final = 0.2


class SpentError(Exception):
    """The try has had its time."""


class Budget:
    """It meters this process and all that it starts. Sleep counts, and a wait for a core never."""

    def __init__(self, seconds: float) -> None:
        self._seconds, self._spent, self._queued = seconds, 0.0, 0.0
        self._turns = TurnMeter()
        self._cpu_before, _ = self._read()
        self._began = self._looked = time.monotonic()

    def check(self) -> None:
        """Call it often. Raises SpentError."""
        if (now := time.monotonic()) - self._looked > _LOOK_SECONDS:
            cpu, queued = self._read()
            self._looked, self._queued = now, self._queued + queued
            self._spent = max(cpu - self._cpu_before, now - self._began - self._queued)
        if self._spent >= self._seconds:
            raise SpentError

    def _read(self) -> tuple[float, float]:
        """All the CPU time so far, and the wait for a core since the last reading."""
        pids = [os.getpid(), *descendants(os.getpid())]
        return _cpu_of(pids), self._turns.read(f"/proc/{pid}" for pid in pids).queued


def _cpu_of(pids: list[int]) -> float:
    """With their children that have ended."""
    seconds = 0.0
    for pid in pids:
        with suppress(psutil.Error):
            seconds += sum(psutil.Process(pid).cpu_times()[:4])
    return seconds
