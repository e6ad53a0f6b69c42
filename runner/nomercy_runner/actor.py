"""What runs in each of Ray's worker processes."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Final, NamedTuple

import psutil

from nomercy.bundles.program import Program
from nomercy.garbage import collect_less_often
from nomercy_runner.pinning import Pinner
from nomercy_runner.ray_session import fetch_object
from nomercy_runner.units import Unit, UnitResult
from nomercy_runner.worker import Setup, Worker

_SHARE_OF_MEMORY: Final = 0.6  # of the machine's, for all the bots on it


class Briefing(NamedTuple):
    engagement: int  # a new number means another tournament, and that all bots are to stop
    setup: Setup
    programs: Mapping[int, Program]  # the unit's
    bundles: Mapping[str, Any]  # references, so a bundle travels only to the nodes that use it
    field: frozenset[int]
    neighbours: int  # the most workers that its machine may have, itself included
    place: int | None  # its number among them, if there is one for each of the node's cores


class Actor:
    def __init__(self) -> None:
        self._worker: Worker | None = None
        self._briefing: Briefing | None = None
        self._pinner = Pinner()
        collect_less_often()

    def answer(self) -> None:
        """Its return shows that the actor is alive, and has its core."""

    def rest(self) -> None:
        """Stop all bots."""
        if self._worker:
            self._worker.close()
        self._worker = None

    def play(self, briefing: Briefing, unit: Unit) -> UnitResult:
        if self._briefing and self._briefing.engagement != briefing.engagement:
            self.rest()
        self._briefing = briefing
        if self._worker is None:
            self._pinner.settle(briefing.place, briefing.neighbours)
            room = int(_SHARE_OF_MEMORY * _machine_memory() / briefing.neighbours)
            self._worker = Worker(briefing.setup, self._fetch, room)
        return self._worker.play(unit, briefing.programs, briefing.field)

    def _fetch(self, bundle: str) -> bytes:
        assert self._briefing
        return bytes(fetch_object(self._briefing.bundles[bundle]))


def _machine_memory() -> int:
    """Or its container's limit."""
    total = psutil.virtual_memory().total
    with suppress(OSError, ValueError):
        return min(total, int(Path("/sys/fs/cgroup/memory.max").read_text()))
    return total
