"""What runs in each of Ray's worker processes."""

import shutil
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from nomercy.authoring.checking.trial import Trial
from nomercy.authoring.checking.verdict import Verdict, judge
from nomercy.bundles.entrants import Entrant
from nomercy.errors import HostError
from nomercy.execution.settings import GameSettings
from nomercy.execution.units import UnitResult
from nomercy.execution.worker import Assignment, Worker
from nomercy.launch.launcher import Launcher
from nomercy.launch.room import Room
from nomercy.player.garbage import collect_less_often
from nomercy_runner.cluster.memory import memory_for_bots
from nomercy_runner.cluster.pinning import Pinner
from nomercy_runner.cluster.ray_session import fetch_object


class Placement(NamedTuple):
    """What goes with an assignment on a cluster."""

    number: int  # of the unit, among all that the executor has sent
    bundles: Mapping[str, Any]  # references, so a bundle travels only to the nodes that use it
    neighbours: int  # the most workers that its machine may have, itself included
    place: int | None  # its number among them, if there is one for each of the node's cores


class Candidate(NamedTuple):
    """A bot with all that its trial needs, on this machine or another."""

    entrant: Entrant
    settings: GameSettings
    hidden: Sequence[Path]  # from the bot

    def judge(self, room: Room) -> Verdict:
        entrant, settings = self.entrant, self.settings
        launcher = Launcher.of([entrant], settings.limits, self.hidden)
        trial = Trial(entrant.program, launcher, settings.rules, [settings.seats], room)
        with closing(trial):
            return judge(trial)


class Actor:
    """`pulse` and `abandon` run in a second thread, beside the other methods."""

    def __init__(self, prefix: str) -> None:
        """The `prefix` of its temporary folders is that of the worker that it replaces."""
        for folder in Path(tempfile.gettempdir()).glob(f"{prefix}*"):
            shutil.rmtree(folder, ignore_errors=True)
        self._room = Room(on_wait=self._beat)
        self._worker = Worker(self._fetch, self._room, prefix)
        self._placement: Placement | None = None
        self._beats = 0
        self._abandoned: int | None = None
        self._pinner = Pinner()
        collect_less_often()

    def answer(self) -> None:
        """Its return shows that the actor is alive, and has its core."""

    def pulse(self) -> int:
        """A number that grows for as long as games are being played, however slowly."""
        return self._beats

    def abandon(self, number: int) -> None:
        self._abandoned = number

    def forget(self, workloads: list[int]) -> None:
        self._worker.forget(workloads)

    def play(self, assignment: Assignment, placement: Placement) -> UnitResult:
        self._placement = placement
        self._pinner.settle(placement.place, placement.neighbours)
        self._room.memory = memory_for_bots() // placement.neighbours
        return self._worker.play(assignment)

    def judge(self, candidate: Candidate) -> Verdict:
        return candidate.judge(self._room)

    def _beat(self) -> None:
        self._beats += 1
        if self._placement and self._placement.number == self._abandoned:
            raise HostError("These games are no longer wanted.")

    def _fetch(self, bundle: str) -> bytes:
        assert self._placement
        return bytes(fetch_object(self._placement.bundles[bundle]))
