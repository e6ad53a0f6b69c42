"""Tries a bot on a node of a cluster. What goes wrong there is never the bot's verdict."""

import random
import secrets
import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any, Final

from nomercy.authoring.checking.verdict import Verdict
from nomercy.errors import HostError
from nomercy_runner.cluster.actor import Candidate
from nomercy_runner.cluster.fitness import Needs
from nomercy_runner.cluster.nodes import Demand, Node, Nodes, cause_of
from nomercy_runner.cluster.ray_session import ray_session
from nomercy_runner.cluster.remote_worker import RemoteWorker, actor_class

_WAIT_SECONDS: Final = 1.0
_INSPECTION_SECONDS: Final = 20  # after which nodes that have not answered are passed over


class ClusterLostError(HostError):
    """A process joins Ray only once, so it takes a new one to go on."""


class ClusterTrials:
    """It joins the cluster at its first trial. Close it when done."""

    def __init__(self, address: str, say: Callable[[str], None], beat: Callable[[], None]) -> None:
        """`say` is told of all trouble, and `beat` is called while a node is awaited."""
        self._address = address
        self._say = say
        self._beat = beat
        self._session = ExitStack()
        self._joined: tuple[Any, Nodes] | None = None

    def judge(self, candidate: Candidate) -> Verdict | None:
        """None if no node gave a verdict. Raises ClusterLostError."""
        if self._joined is None:
            try:
                ray = self._session.enter_context(ray_session(self._address, None))
            except HostError as error:
                self._say(str(error))
                return None
            self._joined = ray, Nodes(ray, lambda news: None, private=False)
        ray, nodes = self._joined
        try:
            node = self._fit_node(ray, nodes, candidate)
            return self._judge_on(ray, nodes, node, candidate) if node else None
        except HostError as error:
            raise ClusterLostError(str(error)) from None

    def close(self) -> None:
        self._session.close()

    def _fit_node(self, ray: Any, nodes: Nodes, candidate: Candidate) -> Node | None:
        """By lot, which spreads the trials of processes that know nothing of each other."""
        demands = [Demand(0, Needs.of([candidate.entrant.program], candidate.settings.limits))]
        nodes.require(demands)
        nodes.survey()
        give_up = time.monotonic() + _INSPECTION_SECONDS
        while (awaited := nodes.inspections()) and time.monotonic() < give_up:
            ray.wait(awaited, timeout=_WAIT_SECONDS)
            self._beat()
            nodes.survey()
        if fit := [node for node in nodes.alive() if node.meets(demands)]:
            return random.choices(fit, [node.cores for node in fit])[0]
        self._say(nodes.obstacle(demands) or "No node has answered.")
        return None

    def _judge_on(self, ray: Any, nodes: Nodes, node: Node, candidate: Candidate) -> Verdict | None:
        # It asks for no core, since the workers that play games hold them all.
        placed = actor_class(ray).options(num_cpus=0, **nodes.on(node))
        worker = RemoteWorker(ray, placed.remote(f"nomercy-{secrets.token_hex(4)}-"), node, 0)
        try:
            self._await(ray, nodes, worker)
            worker.call = worker.actor.judge.remote(candidate)
            verdict: Verdict = self._await(ray, nodes, worker)
        except (ray.exceptions.RayError, TimeoutError) as error:
            self._say(f"A trial on {node.name} failed: {cause_of(error)}")
            return None
        finally:
            nodes.check_head()
            ray.kill(worker.actor)
        return verdict

    def _await(self, ray: Any, nodes: Nodes, worker: RemoteWorker) -> Any:
        while not ray.wait([worker.call], timeout=_WAIT_SECONDS)[0]:
            self._beat()
            nodes.check_head()
            if worker.is_frozen(_WAIT_SECONDS):
                raise TimeoutError("It has stopped answering.")
        return worker.take_result()
