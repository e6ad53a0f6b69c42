"""Keeps workers busy with units, and takes their results in schedule order.

Order matters because withdrawals do: a worker plays on what was known when its unit was sent, and
here its games are kept, dropped or played again just as if there had been one worker.
"""

from collections import deque
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Final, NamedTuple, Protocol

from nomercy.errors import HostError
from nomercy.referee.outcomes import Fixture, Played
from nomercy_runner.conduct import Conduct, Record, Withdrawal
from nomercy_runner.schedule import Schedule
from nomercy_runner.units import Cutter, Unit, UnitResult

_ATTEMPTS: Final = 3
_UNITS_AHEAD: Final = 16  # for each worker: bounds the results that wait behind a slow unit


@dataclass(eq=False)
class Job:
    fixtures: list[Fixture]
    running: bool = False
    failures: int = 0
    result: UnitResult | None = None


class Crew(Protocol):
    @property
    def size(self) -> int: ...

    def has_idle(self) -> bool: ...

    def submit(self, job: Job, unit: Unit) -> None: ...

    def wait(self) -> tuple[Job, UnitResult | HostError] | None:
        """Wait until a unit ends, or a worker joins (None)."""


class Step(NamedTuple):
    """The next part of the tournament, to be stored in one transaction."""

    games: list[Played]
    withdrawals: dict[int, Withdrawal]
    records: dict[int, Record]  # of these games' bots, for carrying on after a stop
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
        self._cutter = Cutter(schedule, start)
        self._conduct = conduct
        self._jobs: deque[Job] = deque()

    def steps(self) -> Iterator[Step]:
        while self._jobs or self._cut():
            self._start_jobs()
            if ended := self._crew.wait():
                self._note(*ended)
            steps = []
            while self._jobs and self._jobs[0].result:
                steps.append(self._accept(self._jobs.popleft()))
            self._start_jobs()  # before the steps are stored, so that no worker waits for that
            yield from steps

    def _cut(self) -> Job | None:
        fixtures = self._cutter.cut(self._conduct, self._crew.size)
        if not fixtures:
            return None
        self._jobs.append(Job(fixtures))
        return self._jobs[-1]

    def _start_jobs(self) -> None:
        while self._crew.has_idle():
            job = next((job for job in self._jobs if not job.running and not job.result), None)
            if job is None and len(self._jobs) < _UNITS_AHEAD * self._crew.size:
                job = self._cut()
            if job is None or self._shares_a_remote_bot(job):
                return
            job.running = True
            # If the whole unit is dropped by now, its worker returns at once.
            fixtures = [fixture for fixture in job.fixtures if not self._conduct.drops(fixture)]
            self._crew.submit(job, Unit(fixtures, self._conduct.copy(_bots(job))))

    def _shares_a_remote_bot(self, job: Job) -> bool:
        remote = self._remote and self._remote & _bots(job)
        return any(remote and other.running and remote & _bots(other) for other in self._jobs)

    def _note(self, job: Job, result: UnitResult | HostError) -> None:
        job.running = False
        if isinstance(result, UnitResult):
            job.result = result
            self._cutter.learn(result)
            return
        job.failures += 1
        if job.failures == _ATTEMPTS:
            first, last = job.fixtures[0].number, job.fixtures[-1].number
            raise HostError(f"Games {first} to {last} failed {_ATTEMPTS} times. {result}")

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
            if outcome is None:  # the worker gave up on a bot that is not withdrawn after all
                self._jobs.appendleft(Job(job.fixtures[index:]))
                reached = fixture.number - 1
                break
            if isinstance(outcome, Played):
                games.append(outcome)
            withdrawals |= self._conduct.record(outcome)
        return Step(games, withdrawals, self._conduct.copy(_bots(job)).records, reached)


def _bots(job: Job) -> set[int]:
    return {bot for fixture in job.fixtures for bot in fixture.bots}
