"""Workers as Ray actors, one for each core of the nodes that are fit to play."""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import Any, Final

from nomercy.bundles.program import Program
from nomercy.errors import HostError
from nomercy_runner.actor import Actor, Briefing
from nomercy_runner.dispatch import Job
from nomercy_runner.fitness import Needs
from nomercy_runner.nodes import Node, Nodes, cause_of
from nomercy_runner.ray_session import ray_session
from nomercy_runner.units import Appetite, Unit, UnitResult
from nomercy_runner.worker import Setup

_SURVEY_SECONDS: Final = 1.0
_MOST_FALSE_STARTS: Final = 5  # in a row


@contextmanager
def ray_crew(
    address: str | None, workers: int | None, say: Callable[[str], None]
) -> Iterator["RayCrew"]:
    """On the cluster at the address, or on a private Ray. `say` is told of nodes left out."""
    with (
        ray_session(address, workers) as ray,
        closing(RayCrew(ray, workers, Nodes(ray, say, address is None))) as crew,
    ):
        yield crew


@dataclass(eq=False)
class _Member:
    actor: Any
    node: Node
    place: int  # among the node's workers


class RayCrew:
    """Its actors last from one tournament to the next, and their bots for as long as one does."""

    def __init__(self, ray: Any, workers: int | None, nodes: Nodes) -> None:
        self.appetites: dict[int, Appetite] = {}
        self._ray = ray
        self._most = self._wanted = workers
        self._nodes = nodes
        self._actor_class = ray.remote(num_cpus=1)(Actor)
        self._members: list[_Member] = []
        self._idle: list[_Member] = []
        self._calls: dict[Any, tuple[_Member, Job | None]] = {}
        self._engagement = self._playing = self._false_starts = 0
        self._surveyed = 0.0
        self._setup: Setup | None = None
        self._field: Mapping[int, Program] = {}
        self._bundles: dict[str, Any] = {}

    @property
    def size(self) -> int:
        return min(len(self._members), self._wanted or len(self._members))

    def enter(
        self,
        setup: Setup,
        field: Mapping[int, Program],
        fetch: Callable[[str], bytes],
        workers: int | None,
    ) -> None:
        """Say which bots the coming units may use. Those already warm stay so."""
        same_bots = all(self._field.get(bot, program) == program for bot, program in field.items())
        if setup != self._setup or not same_bots:
            self._engagement += 1
            self.appetites = {}
        self._setup, self._field, self._wanted = setup, field, workers or self._most
        wanted = {program.bundle for program in field.values() if program.bundle}
        self._bundles = {h: self._bundles.get(h) or self._ray.put(fetch(h)) for h in wanted}
        self._nodes.require(Needs.of(field.values(), setup.terms.limits))
        self._muster()

    def has_idle(self) -> bool:
        return self._next_idle() is not None and self._playing < self.size

    def submit(self, job: Job, unit: Unit) -> None:
        member = self._next_idle()
        assert member and self._setup
        self._idle.remove(member)
        programs = {bot: self._field[bot] for bot in unit.bots}
        bundles = {p.bundle: self._bundles[p.bundle] for p in programs.values() if p.bundle}
        neighbours = min(member.node.cores, self.size)
        place = None if self._free_places(member.node) else member.place
        field = frozenset(self._field)
        briefing = Briefing(
            self._engagement, self._setup, programs, bundles, field, neighbours, place
        )
        self._playing += 1
        self._calls[member.actor.play.remote(briefing, unit)] = member, job

    def wait(self) -> list[tuple[Job, UnitResult | HostError]]:
        awaited = [*self._calls, *self._nodes.inspections()]
        if not awaited:
            time.sleep(_SURVEY_SECONDS)
        done = self._ray.wait(awaited, timeout=_SURVEY_SECONDS)[0] if awaited else []
        ended = [self._take(call) for call in done if call in self._calls]
        if len(ended) < len(done) or time.monotonic() - self._surveyed > _SURVEY_SECONDS:
            self._muster()
        return [(job, result) for job, result in ended if job]

    def stand_down(self) -> None:
        """Abandon the units under way, and stop all bots."""
        for call, (member, job) in list(self._calls.items()):
            if job:
                del self._calls[call]
                self._dismiss(member)
        for member in list(self._idle):
            self._idle.remove(member)
            self._calls[member.actor.rest.remote()] = member, None
        self._setup, self._playing = None, 0
        if self._calls:
            self._ray.wait(list(self._calls), num_returns=len(self._calls), timeout=2)

    def close(self) -> None:
        self.stand_down()
        for member in list(self._members):
            self._dismiss(member)

    def _next_idle(self) -> _Member | None:
        return next((member for member in reversed(self._idle) if member.node.fit), None)

    def _free_places(self, node: Node) -> set[int]:
        return set(range(node.cores)) - {one.place for one in self._members if one.node is node}

    def _take(self, call: Any) -> tuple[Job | None, UnitResult | HostError]:
        member, job = self._calls.pop(call)
        self._playing -= job is not None
        try:
            result: UnitResult = self._ray.get(call)
        except self._ray.exceptions.RayError as error:
            failure = HostError(f"A worker on {member.node.name} failed: {cause_of(error)}")
            self._replace(member, failure)
            self._false_starts += job is None and member.node.fit
            if self._false_starts > _MOST_FALSE_STARTS + member.node.cores:
                raise failure from error
            return job, failure
        self._idle.append(member)
        self._false_starts = 0
        if job:
            self._nodes.note(member.node, None)
        return job, result

    def _replace(self, member: _Member, failure: HostError) -> None:
        """Its node may have died, so the others there get no unit before they have answered."""
        self._dismiss(member)
        self._nodes.note(member.node, str(failure))
        for other in [other for other in self._idle if other.node is member.node]:
            self._idle.remove(other)
            self._calls[other.actor.answer.remote()] = other, None
        self._surveyed = 0.0

    def _dismiss(self, member: _Member) -> None:
        self._members.remove(member)
        self._ray.kill(member.actor)

    def _muster(self) -> None:
        """Let workers go from nodes that cannot play, and spread new ones over the rest."""
        self._nodes.survey()
        self._surveyed = time.monotonic()
        usable = [
            node
            for node in self._nodes.alive()
            if node.fit or (node.inspection and not node.problem)
        ]
        for member in [member for member in self._idle if member.node not in usable]:
            self._idle.remove(member)
            self._dismiss(member)
        hired = Counter(member.node for member in self._members)
        while self._wanted is None or len(self._members) < self._wanted:
            vacant = [node for node in usable if node.fit and hired[node] < node.cores]
            if not vacant:
                return
            node = min(vacant, key=lambda node: hired[node] / node.cores)
            hired[node] += 1
            actor = self._actor_class.options(**self._nodes.on(node)).remote()
            member = _Member(actor, node, min(self._free_places(node)))
            self._members.append(member)
            self._calls[member.actor.answer.remote()] = member, None
