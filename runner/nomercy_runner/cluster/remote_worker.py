"""One worker as the runner sees it: a Ray actor, its call under way, and its pulse."""

import os
from contextlib import suppress
from typing import Any, Final

from nomercy.execution.round_robin import Job
from nomercy.execution.worker import Assignment
from nomercy_runner.cluster.actor import Actor, Placement
from nomercy_runner.cluster.nodes import Node

SILENT_SECONDS: Final = 60  # after which a worker is taken for frozen
_ASKING_SHARE: Final = 1 / 6  # of those, before its pulse is taken. Most units are over by then
_SIDE: Final = "side"  # the actor's second thread


def actor_class(ray: Any) -> Any:
    return ray.remote(num_cpus=1, concurrency_groups={_SIDE: 1})(Actor)


class RemoteWorker:
    def __init__(self, ray: Any, actor: Any, node: Node, place: int) -> None:
        """`place` is its number among the node's workers."""
        self.actor = actor
        self.node = node
        self.place = place
        self.call: Any = actor.answer.remote()  # None while it is idle
        self.job: Job | None = None
        self.has_started = False
        self.warm: dict[int, float] = {}  # when it last played each tournament whose bots it keeps
        self._ray = ray
        self._number = 0
        self._silence = 0.0
        self._pulse: Any = None
        self._beats = 0

    def play(self, job: Job, assignment: Assignment, placement: Placement) -> None:
        self.job, self._number = job, placement.number
        self.call = self.actor.play.remote(assignment, placement)

    def abandon(self) -> None:
        self.job = None
        self.actor.abandon.options(concurrency_group=_SIDE).remote(self._number)

    def forget(self, tournaments: list[int]) -> None:
        for tournament in tournaments:
            del self.warm[tournament]
        self.call = self.actor.forget.remote(tournaments)

    def take_result(self) -> Any:
        """Raises Ray's errors."""
        call, self.call, self.job, self._silence = self.call, None, None, 0.0
        result = self._ray.get(call)
        self.has_started = True
        return result

    def is_frozen(self, seconds: float) -> bool:
        """Whether it has shown no life for too long, now that the runner has waited these too."""
        if self.call is None:
            return False
        if not self.has_started:  # it has no pulse yet, and a crowded host slows its start
            seconds /= max(1.0, os.getloadavg()[0] / (os.cpu_count() or 1))
        self._silence += seconds
        if self._pulse and self._ray.wait([self._pulse], timeout=0)[0]:
            pulse, self._pulse = self._pulse, None
            with suppress(self._ray.exceptions.RayError):  # its call fails likewise
                if (beats := self._ray.get(pulse)) != self._beats:
                    self._beats, self._silence = beats, 0.0
        if self._pulse is None and self._silence > _ASKING_SHARE * SILENT_SECONDS:
            self._pulse = self.actor.pulse.options(concurrency_group=_SIDE).remote()
        return self._silence > SILENT_SECONDS
