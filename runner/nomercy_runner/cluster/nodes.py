"""Keeps track of a Ray cluster's nodes as they come and go, and of what each is fit to play."""

import time
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple

from nomercy.errors import HostError
from nomercy.execution.worker import describe_failure
from nomercy_runner.cluster.fitness import Needs, inspection
from nomercy_runner.cluster.ray_session import check_head

_REST_SECONDS: Final = 60  # before a node that was left out is looked at again
_PATIENCE_SECONDS: Final = 15  # for a fit node to join a cluster that has only unfit ones
_FAILURES: Final = 2  # in a row


class Demand(NamedTuple):
    """What all of a tournament's games need, or what some of its bots need besides."""

    tournament: int
    needs: Needs


@dataclass
class _Finding:
    met: bool = False
    problem: str | None = None  # with neither, the first inspection is under way
    inspection: Any = None
    next_look: float = 0.0
    failures: int = 0


@dataclass(eq=False)
class Node:
    id: str
    name: str
    cores: int
    findings: dict[Demand, _Finding] = field(default_factory=dict)

    def meets(self, demands: Collection[Demand]) -> bool:
        return all(demand in self.findings and self.findings[demand].met for demand in demands)

    def problem(self, demands: Collection[Demand]) -> str | None:
        known = [self.findings[demand].problem for demand in demands if demand in self.findings]
        return next(filter(None, known), None)


class Nodes:
    def __init__(self, ray: Any, say: Callable[[str], None], private: bool) -> None:
        """A `private` Ray has this machine alone, which the command has checked."""
        self.private = private
        self._ray = ray
        self._say = say
        self._nodes: dict[str, Node] = {}
        self._inspections: dict[Demand, Any] = {}  # remote functions
        self._once_met: set[Demand] = set()
        self._hopeless_since: float | None = None

    def require(self, demands: Collection[Demand]) -> None:
        """No node meets a new one until it has been inspected for it."""
        remote = self._ray.remote(num_cpus=0, max_retries=0)
        self._inspections = {
            demand: self._inspections.get(demand) or remote(inspection(demand.needs))
            for demand in demands
        }
        self._once_met.intersection_update(demands)

    def alive(self) -> list[Node]:
        return list(self._nodes.values())

    def inspections(self) -> list[Any]:
        findings = (found for node in self._nodes.values() for found in node.findings.values())
        return [found.inspection for found in findings if found.inspection]

    def on(self, node: Node) -> dict[str, Any]:
        """Options that pin a task or an actor."""
        pinned = self._ray.util.scheduling_strategies.NodeAffinitySchedulingStrategy
        return {"scheduling_strategy": pinned(node.id, soft=False)}

    def check_head(self) -> None:
        """Before any call that needs the head."""
        if not self.private:
            check_head(self._ray)

    def survey(self) -> None:
        self.check_head()
        found = {
            n["NodeID"]: n
            for n in self._ray.nodes()
            if n["Alive"] and n["Resources"].get("CPU", 0) >= 1
        }
        if self.private and not found:
            raise HostError("Ray has stopped working on this machine.")
        for gone in self._nodes.keys() - found.keys():
            node = self._nodes.pop(gone)
            self._say(f"Node {node.name} has left. Its games will be played again.")
            node.findings = {}
        for key, about in found.items():
            name = f"{about['NodeManagerHostname']} ({about['NodeManagerAddress']})"
            node = self._nodes.setdefault(key, Node(key, name, int(about["Resources"]["CPU"])))
            node.findings = {
                demand: node.findings.get(demand) or _Finding(met=self.private)
                for demand in self._inspections
            }
            for demand in node.findings:
                self._inspect(node, demand)

    def note(self, node: Node, demand: Demand, failure: str | None) -> None:
        """A node that keeps failing a tournament's units rests from it, if another can play."""
        if finding := node.findings.get(demand):
            finding.failures = 0 if failure is None else finding.failures + 1
            others = (other.meets([demand]) for other in self.alive() if other is not node)
            if finding.met and finding.failures >= _FAILURES and any(others):
                rest_ends = time.monotonic() + _REST_SECONDS
                node.findings[demand] = _Finding(problem=failure, next_look=rest_ends)
                self._say(f"Node {node.name} is left out for a minute. {failure}")

    def obstacle(self, demands: Collection[Demand]) -> str | None:
        """Why no node meets all of these, once that is known."""
        if not all(node.problem(demands) for node in self._nodes.values()):
            return None
        problems = "".join(f"\n{node.name}: {node.problem(demands)}" for node in self.alive())
        return f"No node can play these games.{problems or ' The cluster has none with a core.'}"

    def insist(self, demands: Collection[Demand]) -> None:
        """Raises HostError if there are nodes, but for some time none that could ever play.

        Once one has been fit, the runner waits for another however long it takes.
        """
        obstacle = self.obstacle(demands)
        if obstacle is None:
            self._hopeless_since = None
        elif self._hopeless_since is None:
            self._hopeless_since = time.monotonic()
            self._say("Waiting for a node that can play to join the cluster.")
        elif time.monotonic() - self._hopeless_since > _PATIENCE_SECONDS and (
            self._nodes and not self._once_met.issuperset(demands)
        ):
            raise HostError(obstacle)

    def _inspect(self, node: Node, demand: Demand) -> None:
        finding = node.findings[demand]
        if finding.inspection is None:
            if not finding.met and time.monotonic() >= finding.next_look:
                finding.inspection = self._inspections[demand].options(**self.on(node)).remote()
        elif self._ray.wait([finding.inspection], timeout=0)[0]:
            try:
                problem = self._ray.get(finding.inspection)
            except self._ray.exceptions.RayError as error:
                problem = f"It could not be inspected: {cause_of(error)}"
            if not problem:
                self._once_met.add(demand)
            elif problem != finding.problem:
                which = " of some games" if demand.needs.commands else ""
                self._say(f"Node {node.name} is left out{which}. {problem}")
            next_look = time.monotonic() + _REST_SECONDS
            node.findings[demand] = _Finding(not problem, problem, next_look=next_look)


def cause_of(error: Exception) -> str:
    """One of Ray's errors, without its traceback."""
    cause = getattr(error, "cause", None)
    if isinstance(cause, Exception):
        return describe_failure(cause)
    lines = str(error).strip().splitlines() or [type(error).__name__]
    return lines[-1 if "Traceback" in str(error) or "  File " in str(error) else 0].strip()[:500]
