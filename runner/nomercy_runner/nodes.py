"""Keeps track of a Ray cluster's nodes as they come and go, and of which are fit to play."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final

from nomercy.errors import HostError
from nomercy_runner.fitness import Needs, inspection

_REST_SECONDS: Final = 60  # before a node that was left out is looked at again
_PATIENCE_SECONDS: Final = 15  # for a fit node to join a cluster that has only unfit ones
_FAILURES: Final = 2  # in a row


@dataclass(eq=False)
class Node:
    id: str
    name: str
    cores: int
    fit: bool = False
    problem: str | None = None
    inspection: Any = None  # a call under way
    next_look: float = 0.0
    failures: int = 0


class Nodes:
    def __init__(self, ray: Any, say: Callable[[str], None], private: bool) -> None:
        """A `private` Ray has this machine alone, which the command has checked."""
        self._private = private
        self._ray = ray
        self._say = say
        self._nodes: dict[str, Node] = {}
        self._needs: Needs | None = None
        self._inspect: Any = None
        self._hopeful = time.monotonic()
        self._said_waiting = self._one_was_fit = False

    def require(self, needs: Needs) -> None:
        """No node is fit until it has been inspected for these."""
        if needs != self._needs:
            self._needs, self._one_was_fit = needs, False
            self._inspect = self._ray.remote(num_cpus=0, max_retries=0)(inspection(needs))
            for node in self._nodes.values():
                node.fit, node.problem, node.inspection, node.next_look = False, None, None, 0.0
        self._hopeful = time.monotonic()

    def alive(self) -> list[Node]:
        return list(self._nodes.values())

    def inspections(self) -> list[Any]:
        return [node.inspection for node in self._nodes.values() if node.inspection]

    def on(self, node: Node) -> dict[str, Any]:
        """Options that pin a task or an actor."""
        pinned = self._ray.util.scheduling_strategies.NodeAffinitySchedulingStrategy
        return {"scheduling_strategy": pinned(node.id, soft=False)}

    def survey(self) -> None:
        """Raises HostError if there are nodes, but none that can play."""
        found = {
            n["NodeID"]: n
            for n in self._ray.nodes()
            if n["Alive"] and n["Resources"].get("CPU", 0) >= 1
        }
        for gone in self._nodes.keys() - found.keys():
            node = self._nodes.pop(gone)
            if node.fit:
                self._say(f"Node {node.name} has left. Its games will be played again.")
            node.fit = False
        for key, about in found.items():
            name = f"{about['NodeManagerHostname']} ({about['NodeManagerAddress']})"
            node = self._nodes.setdefault(key, Node(key, name, int(about["Resources"]["CPU"])))
            if self._private:
                node.fit = True
            elif node.inspection and self._ray.wait([node.inspection], timeout=0)[0]:
                self._conclude(node)
            elif not (node.fit or node.inspection) and time.monotonic() >= node.next_look:
                node.inspection = self._inspect.options(**self.on(node)).remote()
        self._check_hope()

    def note(self, node: Node, failure: str | None) -> None:
        """A node whose units keep failing is rested, as long as another can play."""
        node.failures = 0 if failure is None else node.failures + 1
        others = any(other.fit for other in self._nodes.values() if other is not node)
        if node.fit and node.failures >= _FAILURES and others:
            node.fit, node.failures, node.next_look = False, 0, time.monotonic() + _REST_SECONDS
            self._say(f"Node {node.name} is left out for a minute. {failure}")

    def _conclude(self, node: Node) -> None:
        try:
            problem = self._ray.get(node.inspection)
        except self._ray.exceptions.RayError as error:
            problem = f"It could not be inspected: {cause_of(error)}"
        if problem and problem != node.problem:
            self._say(f"Node {node.name} is left out. {problem}")
        node.fit, node.problem, node.inspection = not problem, problem, None
        node.next_look = time.monotonic() + _REST_SECONDS

    def _check_hope(self) -> None:
        """Once some node has played, the runner waits for another however long it takes."""
        hopeless = all(node.problem for node in self._nodes.values())
        if hopeless and not self._said_waiting:
            self._say("Waiting for a node that can play to join the cluster.")
        self._said_waiting = hopeless
        self._one_was_fit |= any(node.fit for node in self._nodes.values())
        if not hopeless or not self._nodes or self._one_was_fit:
            self._hopeful = time.monotonic()
        elif time.monotonic() - self._hopeful > _PATIENCE_SECONDS:
            problems = "".join(f"\n{node.name}: {node.problem}" for node in self._nodes.values())
            raise HostError(f"No node can play these games.{problems}")


def cause_of(error: Exception) -> str:
    """One of Ray's errors, without its traceback."""
    cause = getattr(error, "cause", None)
    if cause is None:
        return " ".join(str(error).split())[:500]
    return str(cause) if isinstance(cause, HostError) else f"{type(cause).__name__}: {cause}"
