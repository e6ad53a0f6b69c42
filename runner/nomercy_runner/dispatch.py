"""Keeps workers busy with units, and takes their results in schedule order.

Order matters because withdrawals do: a worker plays on what was known when its unit was sent, and
here its games are kept, dropped or played again just as if there had been one worker.
"""

from collections import deque
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Final, NamedTuple, Protocol

from nomercy.errors import HostError
from nomercy.referee.outcomes import Fixture, NoShow, Outcome, Played
from nomercy_runner.conduct import Conduct, Record, Withdrawal
from nomercy_runner.schedule import Schedule
from nomercy_runner.units import Appetite, Cutter, Unit, UnitResult

_ATTEMPTS: Final = 3
_UNITS_AHEAD: Final = 16  # for each worker: bounds the results that wait behind a slow unit


@dataclass(eq=False)
class Job:
    fixtures: list[Fixture]
    failures: int = 0
    result: UnitResult | None = None

    @cached_property
    def bots(self) -> set[int]:
        return {bot for fixture in self.fixtures for bot in fixture.bots}


class Crew(Protocol):
    appetites: dict[int, Appetite]  # as learnt in earlier round robins

    @property
    def size(self) -> int: ...

    def has_idle(self) -> bool: ...

    def submit(self, job: Job, unit: Unit) -> None: ...

    def wait(self) -> list[tuple[Job, UnitResult | HostError]]:
        """The units that have ended. It waits for one, but returns early if workers come or go."""


class Step(NamedTuple):
    """The next part of the tournament, to be stored in one transaction."""

    games: list[Played]
    withdrawals: dict[int, Withdrawal]
    records: dict[int, Record]  # of these games' bots, for carrying on after a stop
    start: int  # the first game that it covers
    reached: int  # every game up to this number is now played or dropped


class Dispatcher:
    def __init__(
        self, schedule: Schedule, start: int, conduct: Conduct, crew: Crew, remote: Collection[int]
    ) -> None:
        """Plays from game `start`.

        `remote` bots play on wall-clock time, so only one unit at a time may use each.
        """
        self._crew = crew
        self._remote = set(remote)
        self._cutter = Cutter(schedule, start, crew.appetites)
        self._start = start
        self._conduct = conduct
        self._jobs: deque[Job] = deque()  # in schedule order, until accepted
        self._due: deque[Job] = deque()  # those of them that need a worker
        self._remote_in_use: set[int] = set()
        self._excused: set[int] = set()

    def steps(self) -> Iterator[Step]:
        while self._jobs or self._cut():
            self._start_jobs()
            for job, result in self._crew.wait():
                self._note(job, result)
            steps = []
            while self._jobs and self._jobs[0].result:
                steps.append(self._accept(self._jobs.popleft()))
            self._start_jobs()  # before the steps are stored, so that no worker waits for that
            yield from steps

    def _cut(self) -> Job | None:
        fixtures = self._cutter.cut(self._conduct, max(1, self._crew.size))
        if not fixtures:
            return None
        self._jobs.append(Job(fixtures))
        self._due.append(self._jobs[-1])
        return self._jobs[-1]

    def _start_jobs(self) -> None:
        while self._crew.has_idle():
            job = self._next_job()
            if job is None:
                return
            self._due.remove(job)
            self._remote_in_use |= self._remote_bots(job)
            # If the whole unit is dropped by now, its worker returns at once.
            fixtures = [fixture for fixture in job.fixtures if not self._conduct.drops(fixture)]
            self._crew.submit(job, Unit(fixtures, self._conduct.copy(job.bots)))

    def _next_job(self) -> Job | None:
        job = next(filter(self._can_start, self._due), None)
        while job is None and len(self._jobs) < _UNITS_AHEAD * self._crew.size:
            if (cut := self._cut()) is None:
                break
            job = cut if self._can_start(cut) else None
        return job

    def _can_start(self, job: Job) -> bool:
        return self._remote_in_use.isdisjoint(job.bots)

    def _remote_bots(self, job: Job) -> set[int]:
        return self._remote & job.bots

    def _note(self, job: Job, result: UnitResult | HostError) -> None:
        self._remote_in_use -= self._remote_bots(job)
        if isinstance(result, UnitResult):
            job.result = result
            self._cutter.learn(result)
            return
        job.failures += 1
        if job.failures == _ATTEMPTS:
            first, last = job.fixtures[0].number, job.fixtures[-1].number
            raise HostError(f"Games {first} to {last} failed {_ATTEMPTS} times. {result}")
        self._due.appendleft(job)

    def _excuse(self, outcome: Outcome) -> bool:
        """If a bot that has played will not start, the host is the likelier cause, once."""
        if not isinstance(outcome, NoShow) or outcome.bot in self._excused:
            return False
        self._excused.add(outcome.bot)
        return outcome.bot in self._conduct.records

    def _accept(self, job: Job) -> Step:
        assert job.result
        outcomes = {outcome.number: outcome for outcome in job.result.outcomes}
        games, withdrawals, reached = (
            list[Played](),
            dict[int, Withdrawal](),
            job.fixtures[-1].number,
        )
        for index, fixture in enumerate(job.fixtures):
            if self._conduct.drops(fixture):
                continue
            outcome = outcomes.get(fixture.number)
            # With no outcome, the worker gave up on a bot that is not withdrawn after all.
            if outcome is None or self._excuse(outcome):
                self._jobs.appendleft(Job(job.fixtures[index:]))
                self._due.appendleft(self._jobs[0])
                reached = fixture.number - 1
                break
            if isinstance(outcome, Played):
                games.append(outcome)
            withdrawals |= self._conduct.record(outcome)
        start, self._start = self._start, reached + 1
        return Step(games, withdrawals, self._conduct.copy(job.bots).records, start, reached)
