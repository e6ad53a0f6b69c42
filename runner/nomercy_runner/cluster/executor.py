"""The executor whose workers are Ray actors, one for each core of the nodes that are fit."""

import math
import secrets
import time
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import closing, contextmanager
from itertools import count
from typing import Any, Final, NamedTuple

from nomercy.errors import HostError
from nomercy.execution.executor import Ended, Executor, NodeSize
from nomercy.execution.round_robin import Job
from nomercy.execution.units import Unit, UnitResult
from nomercy.execution.worker import Assignment
from nomercy.execution.workload import Workload
from nomercy_runner.cluster.actor import Placement
from nomercy_runner.cluster.appetite import Appetite
from nomercy_runner.cluster.fitness import Needs
from nomercy_runner.cluster.nodes import Demand, Node, Nodes, cause_of
from nomercy_runner.cluster.ray_session import ray_session
from nomercy_runner.cluster.remote_worker import RemoteWorker, actor_class

_WAIT_SECONDS: Final = 0.25
_SURVEY_SECONDS: Final = 1.0
_WARM_SECONDS: Final = 900  # for which a worker keeps the bots of a tournament with no games
_IDLE_SECONDS: Final = 60  # with no games at all, after which a cluster gets its cores back
_PARTING_SECONDS: Final = 2
_MOST_FALSE_STARTS: Final = 5  # in a row


@contextmanager
def ray_executor(
    address: str | None, workers: int | None, say: Callable[[str], None]
) -> Iterator["RayExecutor"]:
    """On the cluster at the address, or on a private Ray. `say` is told of all trouble."""
    with (
        ray_session(address, workers) as ray,
        closing(RayExecutor(ray, workers, Nodes(ray, say, address is None), say)) as executor,
    ):
        yield executor


class _Prepared(NamedTuple):
    """What the executor holds for one tournament."""

    common: Demand
    by_bot: dict[int, Demand]  # of the bots that need more
    bundles: dict[str, Any]  # references into Ray's object store, made when first needed


class RayExecutor(Executor):
    """Its workers last from one tournament to the next, and keep the bots of several warm.

    With no games it rests: it has no workers until it is next prepared for some.
    """

    def __init__(
        self, ray: Any, workers: int | None, nodes: Nodes, say: Callable[[str], None]
    ) -> None:
        self._ray = ray
        self._most = workers
        self._nodes = nodes
        self._say = say
        self._actor_class = actor_class(ray)
        self._name = secrets.token_hex(3)
        self._workers: list[RemoteWorker] = []
        self._prepared: dict[int, _Prepared] = {}
        self._numbers = count()
        self._false_starts = 0
        self._surveyed = self._watched = self._needed = time.monotonic()
        self._resting = True
        self._appetite = Appetite(workers)
        self._requested: int | None = None

    @property
    def size(self) -> int:
        return min(len(self._workers), self._most or len(self._workers))

    def nodes(self) -> dict[str, NodeSize]:
        names = Counter(worker.node.name for worker in self._workers)
        alive = self._nodes.alive()
        share = min(1, (self._most or math.inf) / max(1, sum(node.cores for node in alive)))
        return {one.name: NodeSize(names[one.name], math.ceil(share * one.cores)) for one in alive}

    def prepare(self, workload: Workload) -> None:
        key, field = workload.key, workload.field
        needs = Needs.of(field.values(), workload.setup.settings.limits)
        by_bot = {
            bot: Demand(key, needs.for_program(program))
            for bot, program in field.items()
            if program.command or program.build
        }
        held = self._prepared[key].bundles if key in self._prepared else {}
        wanted = {program.bundle for program in field.values()}
        bundles = {bundle: held[bundle] for bundle in held if bundle in wanted}
        self._prepared[key] = _Prepared(Demand(key, needs.without_commands()), by_bot, bundles)
        self._wake()
        self._fill_places()

    def release(self, workload: Workload) -> None:
        self._prepared.pop(workload.key, None)
        for worker in self._workers:
            if worker.job and worker.job.workload is workload:
                worker.abandon()
        self._stop_stale_bots()

    def obstacle(self, workload: Workload, bots: Collection[int]) -> str | None:
        if self._resting and not self._nodes.alive():  # an autoscaler may have taken them all
            return None
        return self._nodes.obstacle(self._demands(workload, bots))

    def insist(self, workload: Workload, bots: Collection[int]) -> None:
        self._nodes.insist(self._demands(workload, bots))

    def has_idle(self, workload: Workload, bots: Collection[int]) -> bool:
        self._wake()
        return bool(self._idle(workload, bots))

    def submit(self, job: Job, unit: Unit) -> None:
        workload, key = job.workload, job.workload.key
        worker = max(self._idle(workload, job.bots), key=lambda one: one.warm.get(key, -math.inf))
        assignment, held = Assignment.of(workload, unit), self._prepared[key].bundles
        for bundle in assignment.bundles - held.keys():
            held[bundle] = self._ray.put(workload.fetch(bundle))
        placement = Placement(
            number=next(self._numbers),
            bundles={bundle: held[bundle] for bundle in assignment.bundles},
            neighbours=min(worker.node.cores, self.size),
            place=None if self._free_places(worker.node) else worker.place,
        )
        worker.warm[key] = time.monotonic()
        worker.play(job, assignment, placement)

    def abandon(self, job: Job) -> None:
        for worker in self._workers:
            if worker.job is job:
                worker.abandon()

    def wait(self) -> Ended:
        busy = {worker.call: worker for worker in self._workers if worker.call}
        began, playing = time.monotonic(), sum(one.job is not None for one in self._workers)
        awaited = [*busy, *self._nodes.inspections()]
        if not awaited:
            time.sleep(_WAIT_SECONDS)
        done = self._ray.wait(awaited, timeout=_WAIT_SECONDS)[0] if awaited else []
        self._follow_demand(time.monotonic() - began, playing)
        ended = [pair for call in done if call in busy for pair in self._take(busy[call])]
        inspected = any(call not in busy for call in done)
        if inspected or time.monotonic() - self._surveyed > _SURVEY_SECONDS:
            ended += self._replace_the_frozen()
            self._stop_stale_bots()
            self._fill_places()
            self._surveyed = time.monotonic()
        return ended

    def close(self) -> None:
        """Workers get a moment to stop their bots and delete their files."""
        try:
            self._nodes.check_head()
        except HostError:
            return  # they have gone with the cluster
        self._request(0)
        for worker in self._workers:
            if worker.job:
                worker.abandon()
            worker.forget(list(worker.warm))
        if calls := [worker.call for worker in self._workers if worker.has_started]:
            self._ray.wait(calls, num_returns=len(calls), timeout=_PARTING_SECONDS)
        for worker in list(self._workers):
            self._stop_worker(worker)

    def _wake(self) -> None:
        self._resting, self._needed = False, time.monotonic()

    def _follow_demand(self, seconds: float, playing: int) -> None:
        """With no workers it cannot tell whether games wait, so it goes on asking for one."""
        if playing or (self._prepared and not self._workers):
            self._needed = time.monotonic()
        patience = _WARM_SECONDS if self._nodes.private else _IDLE_SECONDS
        self._resting |= time.monotonic() - self._needed > patience
        if self._resting:
            self._request(0)
        elif cores := self._appetite.note(seconds, playing, self.size):
            self._request(cores)
        elif not self._requested:
            self._request(1)

    def _request(self, cores: int) -> None:
        """A cluster has one request, which each runner overwrites. So only none is not repeated."""
        if not self._nodes.private and (cores or self._requested != 0):
            self._nodes.check_head()
            self._ray.autoscaler.sdk.request_resources(num_cpus=cores)
            self._requested = cores

    def _demands(self, workload: Workload, bots: Collection[int]) -> set[Demand]:
        common, by_bot, _ = self._prepared[workload.key]
        return {common, *(by_bot[bot] for bot in bots if bot in by_bot)}

    def _idle(self, workload: Workload, bots: Collection[int]) -> list[RemoteWorker]:
        if sum(worker.job is not None for worker in self._workers) >= self.size:
            return []
        demands = self._demands(workload, bots)
        return [one for one in self._workers if one.call is None and one.node.meets(demands)]

    def _free_places(self, node: Node) -> set[int]:
        return set(range(node.cores)) - {one.place for one in self._workers if one.node is node}

    def _take(self, worker: RemoteWorker) -> Ended:
        job = worker.job
        result: UnitResult | HostError
        try:
            result = worker.take_result()
        except self._ray.exceptions.RayError as error:
            result = HostError(f"A worker on {worker.node.name} failed: {cause_of(error)}")
            # After an exception in a unit it lives on, and keeps other tournaments' bots warm.
            if not worker.has_started or isinstance(error, self._ray.exceptions.RayActorError):
                self._replace(worker, f"{result} It is replaced.")
            self._false_starts += not worker.has_started and worker.node in self._nodes.alive()
            if self._false_starts > _MOST_FALSE_STARTS + worker.node.cores:
                raise result from error
        else:
            self._false_starts = 0
        return self._conclude(worker, job, result)

    def _conclude(
        self, worker: RemoteWorker, job: Job | None, result: UnitResult | HostError
    ) -> Ended:
        if job is None:
            return []
        failure = str(result) if isinstance(result, HostError) else None
        self._nodes.note(worker.node, self._prepared[job.workload.key].common, failure)
        return [(job, result)]

    def _replace_the_frozen(self) -> Ended:
        """Only time that the runner was awake for counts, since a sleep stops the workers too."""
        before, self._watched = self._watched, time.monotonic()
        seconds, ended = min(self._watched - before, 2 * _SURVEY_SECONDS), Ended()
        others_play = any(worker.has_started for worker in self._workers)
        for worker in [worker for worker in self._workers if worker.is_frozen(seconds)]:
            if worker.has_started:
                failure = f"A worker on {worker.node.name} has stopped answering."
                self._replace(worker, f"{failure} It is replaced, and its games are played again.")
                ended += self._conclude(worker, worker.job, HostError(failure))
            else:
                self._stop_worker(worker)
                if not others_play:
                    self._say(
                        f"A worker on {worker.node.name} has not started, and is replaced. "
                        "Other Ray jobs may hold the cores there."
                    )
        return ended

    def _replace(self, worker: RemoteWorker, words: str) -> None:
        """Its node may have died, so the others there get no unit before they have answered."""
        self._stop_worker(worker)
        self._say(words)
        for other in self._workers:
            if other.node is worker.node and other.call is None:
                other.call = other.actor.answer.remote()
        self._surveyed = -math.inf

    def _stop_worker(self, worker: RemoteWorker) -> None:
        self._nodes.check_head()
        self._workers.remove(worker)
        self._ray.kill(worker.actor)

    def _stop_stale_bots(self) -> None:
        """Stop the bots of tournaments that are over, or have had no games for a while."""
        oldest = time.monotonic() - (0 if self._resting else _WARM_SECONDS)
        for worker in self._workers:
            stale = [
                k for k, played in worker.warm.items() if k not in self._prepared or played < oldest
            ]
            if stale and worker.call is None:
                worker.forget(stale)

    def _fill_places(self) -> None:
        """Let workers go from nodes that can play nothing, and spread new ones over the rest."""
        prepared = self._prepared.values()
        wanted = {
            frozenset([one.common, more])
            for one in prepared
            for more in (one.common, *one.by_bot.values())
        }
        self._nodes.require(set().union(*wanted))
        self._nodes.survey()
        alive = self._nodes.alive()
        useless = {
            node for node in alive if prepared and all(node.problem([k.common]) for k in prepared)
        }
        for worker in list(self._workers):
            unwanted = self._resting or worker.node not in alive or worker.node in useless
            if unwanted and worker.call is None:
                self._stop_worker(worker)
        if self._resting:
            return
        started = Counter(worker.node for worker in self._workers)
        fit = [node for node in alive if any(node.meets([one.common]) for one in prepared)]
        while len(self._workers) < (self._most or math.inf) and self._start_worker(fit, started):
            pass
        for demands in wanted:  # even past `--workers`, which then bounds how many play at once
            able = [node for node in alive if node.meets(demands)]
            if not any(started[node] for node in able):
                self._start_worker(able, started)

    def _start_worker(self, nodes: list[Node], started: Counter[Node]) -> bool:
        """On the emptiest of these, if any has a core left."""
        vacant = [node for node in nodes if started[node] < node.cores]
        if vacant:
            node = min(vacant, key=lambda node: started[node] / node.cores)
            started[node] += 1
            place = min(self._free_places(node))
            prefix = f"nomercy-{self._name}{node.id[:4]}-{place}-"  # nodes may share a disk
            actor = self._actor_class.options(**self._nodes.on(node)).remote(prefix)
            self._workers.append(RemoteWorker(self._ray, actor, node, place))
        return bool(vacant)
