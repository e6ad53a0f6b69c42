"""One round robin under way: hands out its units, and takes their results in schedule order.

Order matters because withdrawals do: a worker plays on what was known when its unit was sent, and
here its games are kept, dropped or played again just as if there had been one worker.
"""

from collections import deque
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Final, NamedTuple

from nomercy.errors import HostError
from nomercy.execution.legs import Fixtures, Leg, fixtures_of
from nomercy.execution.scoresheet import Scoresheet
from nomercy.execution.units import Unit, UnitCutter, UnitResult
from nomercy.execution.withdrawal import FaultRecord, FaultTracker, Withdrawal
from nomercy.execution.workload import Workload
from nomercy.referee.outcomes import NoShow, Outcome, Played

_ATTEMPTS: Final = 3
_UNITS_AHEAD: Final = 16  # for each worker: bounds the results that wait behind a slow unit

BotsTest = Callable[[Collection[int]], bool]


@dataclass(eq=False)
class Job:
    workload: Workload
    legs: list[Leg]
    failures: int = 0
    result: UnitResult | None = None
    games_by_bot: Mapping[int, int] = field(default_factory=dict)  # as it was last sent

    @cached_property
    def bots(self) -> set[int]:
        return {bot for leg in self.legs for bot in leg.table}

    @property
    def last_game(self) -> int:
        return self.legs[-1].numbers[-1]


class Spent(NamedTuple):
    """Workers' time that one bot took."""

    games: int
    seconds: float  # in those
    start: float  # and besides, in starting


class Step(NamedTuple):
    """The next part of the tournament, to be stored in one transaction."""

    games: Scoresheet
    withdrawals: dict[int, Withdrawal]
    records: dict[int, FaultRecord]  # of these games' bots, for carrying on after a stop
    start: int  # the first game that it covers
    reached: int  # every game up to this number is now played or dropped
    spent: Mapping[int, Spent] = {}  # by bot

    @property
    def seconds(self) -> float:
        return sum(one.seconds + one.start for one in self.spent.values())


class RoundRobin:
    def __init__(
        self, workload: Workload, schedule: Fixtures, start: int, tracker: FaultTracker
    ) -> None:
        """Plays from game `start`."""
        self.workload = workload
        self.schedule = schedule
        self.running: set[Job] = set()
        self._cutter = UnitCutter(schedule, start, workload.costs, workload.longest_unit)
        self._start = start
        self._tracker = tracker
        self._jobs: deque[Job] = deque()  # in schedule order, until accepted
        self._due: deque[Job] = deque()  # those of them that need a worker
        # These play on wall-clock time, so only one unit at a time may use each.
        self._remote = {bot for bot, program in workload.field.items() if program.address}
        self._excused: set[int] = set()

    @property
    def over(self) -> bool:
        return self._start > self.schedule.last_game

    @property
    def next_bots(self) -> Collection[int]:
        """Those of the unit that all later results wait for."""
        return self._jobs[0].bots if self._jobs else ()

    def next_job(self, workers: int, could_play: BotsTest, has_idle: BotsTest) -> Job | None:
        """The tests say whether any one worker could play some bots, and whether one is idle."""
        in_use = {bot for job in self.running for bot in self._remote & job.bots}

        def can_start(job: Job) -> bool:
            return in_use.isdisjoint(job.bots) and has_idle(job.bots)

        job = next(filter(can_start, self._due), None)
        while job is None and len(self._jobs) < _UNITS_AHEAD * workers:
            legs = self._cutter.cut(self._tracker, workers, could_play)
            if not legs:
                break
            self._jobs.append(Job(self.workload, legs))
            self._due.append(self._jobs[-1])
            job = self._jobs[-1] if can_start(self._jobs[-1]) else None
        return job

    def start(self, job: Job) -> Unit:
        self._due.remove(job)
        self.running.add(job)
        # If the whole unit is dropped by now, its worker returns at once.
        legs = [leg for leg in job.legs if not self._tracker.drops(leg.table)]
        unit = Unit(legs, self._tracker.copy(job.bots))
        job.games_by_bot = unit.games_by_bot()
        return unit

    def note(self, job: Job, result: UnitResult | HostError) -> None:
        """Raises HostError if the unit has failed too often."""
        self.running.remove(job)
        if isinstance(result, UnitResult):
            job.result = result
            self._cutter.learn(result)
            return
        job.failures += 1
        if job.failures == _ATTEMPTS:
            first, last = job.legs[0].numbers[0], job.last_game
            raise HostError(f"Games {first} to {last} failed {_ATTEMPTS} times. {result}")
        self._due.appendleft(job)

    def steps(self) -> list[Step]:
        """What has become ready to be stored."""
        steps = []
        while self._jobs and self._jobs[0].result:
            steps.append(self._accept(self._jobs.popleft()))
        if not self._jobs and self._cutter.is_done and not self.over:  # its last games were dropped
            steps.append(Step(Scoresheet(), {}, {}, self._start, self.schedule.last_game))
            self._start = self.schedule.last_game + 1
        return steps

    def _excuse(self, outcome: Outcome) -> bool:
        """If a bot that has played will not start, the host is the likelier cause, at first."""
        if isinstance(outcome, Played) and self._excused:
            self._excused -= {seat.bot for seat in outcome.seats if seat.decisions}
        if not isinstance(outcome, NoShow) or outcome.bot in self._excused:
            return False
        self._excused.add(outcome.bot)
        return outcome.bot in self._tracker.records

    def _accept(self, job: Job) -> Step:
        """Nearly every unit is kept whole, which needs no look at most of its games."""
        assert job.result
        games, withdrawals, reached = job.result.games, dict[int, Withdrawal](), job.last_game
        is_complete = len(games) == sum([len(leg.numbers) for leg in job.legs])
        if (
            not is_complete
            or self._tracker.drops(job.bots)
            or not self._tracker.record_whole(games)
        ):
            games, withdrawals, reached = self._sift(job, job.result)
        elif self._excused:
            self._excused -= games.games_by_decider(0, len(games)).keys()
        start, self._start = self._start, reached + 1
        spent = {
            bot: Spent(count, count * cost.seconds, cost.start)
            for bot, count in job.games_by_bot.items()
            if (cost := job.result.costs.get(bot))
        }
        return Step(games, withdrawals, self._tracker.copy(job.bots).records, start, reached, spent)

    def _sift(self, job: Job, result: UnitResult) -> tuple[Scoresheet, dict[int, Withdrawal], int]:
        """The games that count, the withdrawals, and the last game that is done with."""
        found: list[Outcome] = [*result.games, *result.no_shows]
        outcomes = {outcome.number: outcome for outcome in found}
        games: list[Played] = []
        withdrawals: dict[int, Withdrawal] = {}
        for number, bots, _ in fixtures_of(job.legs):
            if self._tracker.drops(bots):
                continue
            outcome = outcomes.get(number)
            # With no outcome, the worker gave up on a bot that is not withdrawn after all.
            if outcome is None or self._excuse(outcome):
                rest = [leg.within(number, job.last_game + 1) for leg in job.legs]
                self._jobs.appendleft(Job(self.workload, [leg for leg in rest if leg.numbers]))
                self._due.appendleft(self._jobs[0])
                return Scoresheet(games), withdrawals, number - 1
            if isinstance(outcome, Played):
                games.append(outcome)
            withdrawals |= self._tracker.record(outcome)
        return Scoresheet(games), withdrawals, job.last_game
