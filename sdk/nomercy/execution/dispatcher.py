"""Shares an executor's workers among the round robins that are under way.

Every game of `compare`, `run` and `serve` is played through `Dispatcher.turn`.
"""

from collections.abc import Callable, Generator
from functools import partial

from nomercy.errors import HostError
from nomercy.execution.executor import Executor
from nomercy.execution.round_robin import RoundRobin, Step
from nomercy.execution.units import seconds_of
from nomercy.execution.workload import Workload

Ready = list[tuple[RoundRobin, Step | Exception]]


class Dispatcher:
    """An idle worker goes to the tournament that has had the least of the workers' time.

    Work that can wait gets a worker only if no other wants it.
    """

    def __init__(self, executor: Executor) -> None:
        self._executor = executor
        self._playing: dict[Workload, RoundRobin] = {}
        self._ready: Ready = []
        self._levels = {False: 0.0, True: 0.0}  # the share that all have had, by `can_wait`
        self.is_needed_elsewhere = False  # the cores are, so work that can wait gets none

    def begin(self, round_robin: RoundRobin) -> None:
        """In the place of any other of its tournament."""
        workload = round_robin.workload
        self.halt(workload)
        workload.share = self._levels[workload.can_wait]  # time that it did not want is gone
        self._playing[workload] = round_robin
        self._executor.prepare(workload)

    def halt(self, workload: Workload) -> None:
        if round_robin := self._playing.pop(workload, None):
            for job in round_robin.running:
                self._executor.abandon(job)

    def turn(self) -> Ready:
        """What is ready to be stored, in order. A round robin that has failed is halted."""
        self._start_jobs()
        for job, result in self._executor.wait():
            if round_robin := self._playing.get(job.workload):
                try:
                    round_robin.note(job, result)
                except HostError as error:
                    self._fail(round_robin, error)
        for round_robin in list(self._playing.values()):
            self._ready += [(round_robin, step) for step in round_robin.steps()]
            if round_robin.over:
                self.halt(round_robin.workload)
        self._start_jobs()  # before the steps are stored, so that no worker waits for that
        ready, self._ready = self._ready, []
        return ready

    def _fail(self, round_robin: RoundRobin, error: Exception) -> None:
        self._ready.append((round_robin, error))
        self.halt(round_robin.workload)

    def _start_jobs(self) -> None:
        wanting = [one for one in self._playing if not (one.can_wait and self.is_needed_elsewhere)]
        while wanting:
            workload = min(wanting, key=lambda one: (one.can_wait, one.share))
            if not self._start_job(self._playing[workload]):
                wanting.remove(workload)

    def _start_job(self, round_robin: RoundRobin) -> bool:
        executor, workload = self._executor, round_robin.workload
        workers = min(executor.size, workload.workers or executor.size)
        if len(round_robin.running) >= workers or not executor.has_idle(workload, ()):
            return False
        job = round_robin.next_job(
            workers,
            lambda bots: executor.obstacle(workload, bots) is None,
            partial(executor.has_idle, workload),
        )
        if job:
            unit = round_robin.start(job)
            self._levels[workload.can_wait] = max(self._levels[workload.can_wait], workload.share)
            workload.share += seconds_of(unit, workload.costs) * workload.parts
            try:
                executor.submit(job, unit)
            except Exception as error:  # such as a bundle that cannot be read
                self._fail(round_robin, error)
                return False
        return job is not None


def play(
    executor: Executor, round_robin: RoundRobin, meanwhile: Callable[[], None] = lambda: None
) -> Generator[Step]:
    """Yield the steps of a round robin that has the executor to itself.

    `meanwhile` is called after each wait, whether or not a unit has ended.
    """
    dispatcher = Dispatcher(executor)
    dispatcher.begin(round_robin)
    try:
        while not round_robin.over:
            executor.insist(round_robin.workload, round_robin.next_bots)
            for _, step in dispatcher.turn():
                if isinstance(step, Exception):
                    raise step
                yield step
            meanwhile()
    finally:
        dispatcher.halt(round_robin.workload)  # the caller may have had enough
