"""The cap on what a try may cost, with its builds, its bots and its referee."""

import os
import time
from contextlib import suppress
from typing import Final

import psutil

from nomercy.launch.threads import TurnMeter, descendants, wants_a_core

_LOOK_SECONDS: Final = 0.2


class SpentError(Exception):
    """The try has had its time."""


class Budget:
    """It meters this process and all that it starts. Sleep counts, and a wait for a core never."""

    def __init__(self, seconds: float) -> None:
        self._left = seconds
        self._turns = TurnMeter()
        self._looked, self._cpu = time.monotonic(), _cpu_of([os.getpid()])

    def check(self) -> None:
        """Call it often. Raises SpentError."""
        if (passed := time.monotonic() - self._looked) > _LOOK_SECONDS:
            pids = [os.getpid(), *descendants(os.getpid())]
            tree = [f"/proc/{pid}" for pid in pids]
            unqueued = passed - self._turns.read(tree).queued
            before, self._cpu, self._looked = self._cpu, _cpu_of(pids), time.monotonic()
            self._left -= max(
                0, self._cpu - before, 0 if wants_a_core(tree, or_a_disk=True) else unqueued
            )
        if self._left <= 0:
            raise SpentError


def _cpu_of(pids: list[int]) -> float:
    """With their children that have ended."""
    seconds = 0.0
    for pid in pids:
        with suppress(psutil.Error):
            seconds += sum(psutil.Process(pid).cpu_times()[:4])
    return seconds
