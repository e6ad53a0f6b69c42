"""How work is cut and shared out."""

import heapq
from collections import Counter
from itertools import count

import pytest

from nomercy.execution.dispatcher import Dispatcher
from nomercy.execution.dispatcher import play as play_out
from nomercy.execution.round_robin import RoundRobin
from nomercy.execution.units import BotCost, UnitResult
from nomercy.execution.withdrawal import FaultTracker
from nomercy.ranking.numbering import Schedule
from nomercy.ranking.tables import choose_tables
from nomercy.referee.outcomes import Played, SeatResult
from tests.support import paper


class TimedWorkers(paper.Workers):
    """Workers in made-up time, whose bots take exactly their costs."""

    def __init__(self, size, needs, room):
        super().__init__(size)
        self.needs, self.room = needs, room
        self.now, self.worked, self.order, self.units = 0, 0, count(), []

    def submit(self, job, unit):
        seconds = sum(self.needs[bot].seconds for fixture in unit.fixtures for bot in fixture.bots)
        self.worked += seconds
        self.units.append(unit)
        heapq.heappush(self.running, (self.now + seconds, next(self.order), job, unit))

    def wait(self):
        if not self.running:
            return []
        self.now, _, job, unit = heapq.heappop(self.running)
        games = [
            Played(f.number, 0, tuple(SeatResult(b, 0, 0, 0, 1, None) for b in f.bots), b"")
            for f in unit.fixtures
        ]
        return [(job, UnitResult.of(games, {bot: self.needs[bot] for bot in unit.bots}, self.room))]


def on_paper(needs, workers, room=2**40, games=500):
    executor, schedule = (
        TimedWorkers(workers, needs, room),
        Schedule(choose_tables(len(needs), 2), [games]),
    )
    steps = list(play_out(executor, paper.round_robin_of(schedule, 1, FaultTracker())))
    assert sum(len(step.games) for step in steps) == schedule.games
    return executor


@pytest.mark.parametrize("workers", [2, 8])
@pytest.mark.parametrize("slow", [0, 7])
def test_one_slow_bot_leaves_no_worker_idle(workers, slow):
    needs = [BotCost(0.1 if bot == slow else 0.001, 1) for bot in range(8)]
    executor = on_paper(needs, workers)
    assert executor.worked > 0.95 * executor.now * workers


def test_a_large_field_of_quick_bots_is_not_met_one_bot_at_a_time():
    executor = on_paper([BotCost(0.0003, 1)] * 100, 2, games=50)
    assert len(executor.units) < 40


def test_a_unit_has_only_as_many_bots_as_fit_in_memory():
    needs = [BotCost(0.001, 300 * 2**20)] * 20
    most = [max(len(unit.bots) for unit in on_paper(needs, 2, n * 2**30, 4).units) for n in (1, 64)]
    assert most[0] == 3 < most[1]


@pytest.mark.parametrize(
    ("waiting", "paces", "shares"),
    [
        ([True, True], [0.001, 0.1], [0.5, 0.5]),
        ([False, False, True], [0.01, 0.1, 0.01], [0.5, 0.5, 0]),
    ],
)
def test_contests_share_the_workers_time_evenly_and_what_can_wait_gets_none(waiting, paces, shares):
    executor = TimedWorkers(2, [BotCost(pace, 1) for pace in paces for _ in range(2)], 2**40)
    dispatcher, had = Dispatcher(executor), Counter()
    for place, can_wait in reversed(list(enumerate(waiting))):
        schedule = Schedule([(2 * place, 2 * place + 1)], [10**7])
        dispatcher.begin(paper.round_robin_of(schedule, 1, FaultTracker(), can_wait=can_wait))
    while executor.now < 400:
        for round_robin, step in dispatcher.turn():
            place = round_robin.schedule.tables[0][0] // 2
            had[place] += len(step.games) * paces[place]
    assert [had[n] / had.total() for n in range(len(waiting))] == pytest.approx(shares, abs=0.04)


def test_what_can_wait_leaves_the_cores_to_trials():
    executor = TimedWorkers(2, [BotCost(0.1, 1)] * 2, 2**40)
    dispatcher = Dispatcher(executor)
    dispatcher.begin(
        paper.round_robin_of(Schedule([(0, 1)], [999]), 1, FaultTracker(), can_wait=True)
    )
    dispatcher.is_needed_elsewhere = True
    assert (dispatcher.turn(), executor.units) == ([], [])
    dispatcher.is_needed_elsewhere = False
    assert dispatcher.turn()


def test_the_parts_of_a_workload_have_one_share_between_them():
    executor = TimedWorkers(2, [BotCost(0.1, 1)] * 8, 2**40)
    dispatcher = Dispatcher(executor)
    for place, parts in enumerate([1, 3, 3, 3]):
        schedule = Schedule([(2 * place, 2 * place + 1)], [10**7])
        round_robin = paper.round_robin_of(schedule, 1, FaultTracker())
        round_robin.workload.parts = parts
        dispatcher.begin(round_robin)
    while len(executor.units) < 200:
        dispatcher.turn()
    assert sum(unit.bots == [0, 1] for unit in executor.units) == pytest.approx(100, abs=5)


def test_time_that_a_contest_had_long_ago_does_not_delay_its_final():
    executor = TimedWorkers(1, [BotCost(0.1, 1)] * 4, 2**40)
    dispatcher = Dispatcher(executor)
    early, other = (
        paper.round_robin_of(Schedule([table], [games]), 1, FaultTracker(), can_wait=True)
        for table, games in (((0, 1), 1000), ((2, 3), 10**6))
    )
    dispatcher.begin(early)
    while not early.over:
        dispatcher.turn()
    dispatcher.begin(other)
    dispatcher.turn()
    early.workload.can_wait, before = False, len(executor.units)
    dispatcher.begin(RoundRobin(early.workload, Schedule([(0, 1)], [10**6]), 1, FaultTracker()))
    while len(executor.units) < before + 10:
        dispatcher.turn()
    assert sum(unit.bots == [0, 1] for unit in executor.units[before:]) >= 8
