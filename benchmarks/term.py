"""What a term of a large class costs: the real scheduler and store, with made-up games and time.

Workers exist only on paper. A game takes what its bots are said to take, and goes to a bot by its
Elo. Games on idle workers are played only in the last hours before the deadline, to save time.
thinking_class.py holds this model against a real server.
"""

import argparse
import statistics
from collections import Counter, OrderedDict, deque
from collections.abc import Collection
from contextlib import closing
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from random import Random
from typing import NamedTuple

from made_up import empty_store
from sqlmodel import select

from nomercy.bundles.entrants import Entrant
from nomercy.bundles.program import Program
from nomercy.execution.executor import Ended, Executor
from nomercy.execution.round_robin import Job
from nomercy.execution.units import BotCost, Unit, UnitResult
from nomercy.execution.workload import Workload
from nomercy.ranking.standings import Status
from nomercy.referee.outcomes import Played, SeatResult
from nomercy_runner import clock
from nomercy_runner.results.standings import read_standings
from nomercy_runner.store.database import Store
from nomercy_runner.tournaments.models import BotVersion, Tournament
from nomercy_server.accounts.actions import COMMAND_LINE
from nomercy_server.accounts.courses import members
from nomercy_server.background.games import ContestRunner
from nomercy_server.contests.competitors import competitor_for
from nomercy_server.contests.options import ContestOptions
from nomercy_server.grading.models import Measurement
from nomercy_server.grading.stopping import SHORT
from nomercy_server.organising.enrolment import enrolling
from nomercy_server.organising.opening import open_contest
from nomercy_server.organising.timing import close
from nomercy_server.platforms.roster import read_roster
from nomercy_server.submissions.models import Submission
from nomercy_server.submissions.receiving import add_submission
from nomercy_server.submissions.verdicts import accept

DECISIONS = 10.5  # of each seat in a game
OVERHEAD = 0.0005  # seconds for each seat of a game
START = 0.25  # seconds for a bot on a worker
WARM_BOTS = 100  # that a worker has memory for
TRIAL_GAMES, FURTHER_GAMES, FURTHER_SECONDS, TRIAL_START = 18, 60, 3.0, 1.0
HOUR = 3600.0
EPOCH = datetime(2030, 1, 1, tzinfo=UTC)


class Term(NamedTuple):
    students: int = 300
    uploads: int = 10  # each
    days: float = 28.0
    milliseconds: float = 20.0  # a decision
    spread: float = 80.0  # the standard deviation of the bots' Elo, around that of the goal's bot
    percent: float = 55.0
    workers: int = 2
    finish_in: str = "12h"
    idle_hours: float = 2.0

    @property
    def game_seconds(self) -> float:
        return DECISIONS * self.milliseconds / 1000 + OVERHEAD

    @property
    def trial_seconds(self) -> float:
        is_quick = FURTHER_GAMES * self.game_seconds < FURTHER_SECONDS
        return TRIAL_START + (TRIAL_GAMES + FURTHER_GAMES * is_quick) * self.game_seconds


@dataclass
class PaperWorker:
    until: float = 0.0
    task: tuple[Job, UnitResult] | int | None = None  # a number is a student whose upload it tries
    kind: str = ""
    warm: OrderedDict[tuple[int, int], None] = field(default_factory=OrderedDict)


class PaperExecutor(Executor):
    def __init__(self, term: Term) -> None:
        self.now, self.alarm, self.is_frozen = 0.0, 0.0, False
        self.seconds, self.ended = Counter[str](), dict[str, float]()
        self.to_try, self.tried = deque[int](), list[int]()
        self._term, self._random = term, Random(1)
        self._workers = [PaperWorker() for _ in range(term.workers)]

    @property
    def size(self) -> int:
        return len(self._workers)

    @property
    def is_busy(self) -> bool:
        return any(worker.task is not None for worker in self._workers)

    def has_idle(self, workload: Workload, bots: Collection[int]) -> bool:
        hours_left = (self._term.days * 24 * HOUR - self.now) / HOUR
        if self.to_try or (workload.can_wait and not 0 < hours_left < self._term.idle_hours):
            return False
        return any(worker.task is None for worker in self._workers)

    def submit(self, job: Job, unit: Unit) -> None:
        programs = job.workload.field
        worker = next(worker for worker in self._workers if worker.task is None)
        costs = {}
        for bot in unit.bots:
            key, is_thinking = (job.workload.key, bot), programs[bot].parameters
            each = self._term.game_seconds if is_thinking else OVERHEAD
            costs[bot] = BotCost(each, 1, 0 if worker.warm.pop(key, 1) is None else START)
            worker.warm[key] = None
        while len(worker.warm) > WARM_BOTS:
            worker.warm.popitem(last=False)
        games = [self._game(number, bots, programs) for number, bots, _ in unit.fixtures]
        seconds = sum(
            n * costs[bot].seconds + costs[bot].start for bot, n in unit.games_by_bot().items()
        )
        result = UnitResult.of(games, costs, WARM_BOTS)
        self._occupy(worker, (job, result), self._kind_of(job), seconds)

    def wait(self) -> Ended:
        for worker in self._workers:
            if worker.task is None and self.to_try:
                self._occupy(worker, self.to_try.popleft(), "trials", self._term.trial_seconds)
        busy = [worker for worker in self._workers if worker.task is not None]
        first = min(busy, key=lambda worker: worker.until, default=None)
        if first is None or first.until > self.alarm:
            self.now = max(self.now, self.alarm) if first else self.now
            return []
        self.now, task, first.task = first.until, first.task, None
        self.ended[first.kind] = self.now
        if isinstance(task, int):
            self.tried.append(task)
            return []
        return [task]

    def abandon(self, job: Job) -> None:
        for worker in self._workers:
            if isinstance(worker.task, tuple) and worker.task[0] is job:
                self.seconds[worker.kind] -= worker.until - self.now
                worker.task = None

    def release(self, workload: Workload) -> None:
        for worker in self._workers:
            if isinstance(worker.task, tuple) and worker.task[0].workload is workload:
                self.abandon(worker.task[0])
            for key in [key for key in worker.warm if key[0] == workload.key]:
                del worker.warm[key]

    def _occupy(self, worker: PaperWorker, task: object, kind: str, seconds: float) -> None:
        worker.task, worker.kind, worker.until = task, kind, self.now + seconds
        self.seconds[kind] += seconds

    def _kind_of(self, job: Job) -> str:
        is_goal = not all(program.parameters for program in job.workload.field.values())
        if job.workload.can_wait:
            return "idle"
        if self.is_frozen:
            return "grades" if is_goal else "final"
        return "first readings" if is_goal else "first ratings"

    def _game(self, number: int, bots: tuple[int, ...], programs: dict[int, Program]) -> Played:
        first, second = (elo_of(programs[bot]) for bot in bots)
        winner = int(self._random.random() > chance(first - second))
        return Played(number, winner, tuple(SeatResult(b, 0, 0, 0, 10, None) for b in bots), b"")


def elo_of(program: Program) -> float:
    return float(program.parameters[0][1]) if program.parameters else 0.0


def chance(gap: float) -> float:
    return 1 / (1 + 10 ** (-gap / 400))


class Outcome(NamedTuple):
    seconds: Counter[str]  # of one core, by kind of work
    readings: float  # seconds from the last upload until nobody waits
    grades: float  # seconds from the deadline
    finished: float  # likewise
    games: int  # of the final
    margin: float  # the median
    wrong: str


def arrivals(term: Term, random: Random) -> deque[tuple[float, int]]:
    """When, and whose. A third of the uploads come in the last twenty-seventh of the term."""
    length = term.days * 24 * HOUR
    students = list(range(term.students)) * term.uploads
    return deque(sorted((length * (1 - random.random() ** 3), one) for one in students))


def open_for(store: Store, term: Term) -> int:
    rows = "".join(f"s{n}@example.org\n" for n in range(term.students))
    with enrolling(store, None, read_roster(f"email\n{rows}".encode()), None, None, COMMAND_LINE):
        goals = [f"greedy:{term.percent}:10"]
        options = ContestOptions(goals=goals, finish_in=term.finish_in, sandbox=False)
    return open_contest(store, "term", COMMAND_LINE, None, options).id


def enter(store: Store, contest: int, student: int, elo: float, term: Term) -> None:
    with store.writing() as session:
        competitor = competitor_for(session, contest, members(session, "default")[student])
        upload = add_submission(session, competitor, "bot.py", None, clock.now())
        program = Program("random", parameters=(("elo", repr(elo)),))
        accept(session, upload, Entrant("bot", program), term.game_seconds)


def simulate(term: Term) -> Outcome:
    executor, random = PaperExecutor(term), Random(0)
    with (
        clock.replaced_by(lambda: EPOCH + timedelta(seconds=executor.now)),
        empty_store() as store,
    ):
        contest, due = open_for(store, term), arrivals(term, random)
        with closing(ContestRunner(store, executor, sandbox=False)) as runner:

            def play(until: float) -> None:
                """Or until nothing is left to do. The server looks many times a second."""
                executor.alarm, looked, idle_looks = until, -1.0, 0
                while executor.now < until and idle_looks < 3:
                    while executor.tried:
                        elo = random.gauss(0, term.spread) + 1e-9 * random.random()
                        enter(store, contest, executor.tried.pop(), elo, term)
                    if not executor.is_busy or executor.now > looked + (
                        60 if executor.is_frozen else 1
                    ):
                        runner.look(clock.now() + timedelta(seconds=1))
                        looked = executor.now
                    before = executor.now
                    runner.play()
                    is_idle = executor.now == before and not executor.is_busy
                    idle_looks = idle_looks + 1 if is_idle else 0

            while due:
                when, student = due.popleft()
                play(when)
                executor.now = max(executor.now, when)
                executor.to_try.append(student)
            last = executor.now
            play(float("inf"))
            readings, deadline = executor.now - last, executor.now
            close(store, "term", COMMAND_LINE)
            executor.is_frozen = True
            play(float("inf"))
        with store.reading() as session:
            assert session.get_one(Tournament, contest).status == Status.FINISHED
        table = read_standings(store, "term")
        return Outcome(
            executor.seconds,
            readings,
            executor.ended["grades"] - deadline,
            executor.now - deadline,
            table.games,
            statistics.median(row.margin for row in table.standings),
            wrong_grades(store, term),
        )


def wrong_grades(store: Store, term: Term) -> str:
    query = (
        select(Measurement.met, BotVersion.program).select_from(Measurement).filter_by(graded=True)
    )
    with store.reading() as session:
        rows = session.exec(query.join(Submission).join(BotVersion)).all()
    grades = [(met, 100 * chance(elo_of(Program.from_json(program)))) for met, program in rows]
    good = [met for met, percent in grades if percent >= term.percent]
    short = [met for met, percent in grades if percent <= term.percent - SHORT]
    return (
        f"{good.count(False)} of {len(good)} that meet the goal failed, and "
        f"{short.count(True)} of {len(short)} that are {SHORT} points short or more passed"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in Term._field_defaults.items():
        parser.add_argument(f"--{name.replace('_', '-')}", type=type(default), default=default)
    term = Term(**vars(parser.parse_args()))
    found = simulate(term)
    idle = found.seconds.pop("idle", 0)
    for kind, seconds in [*found.seconds.items(), ("all that is awaited", found.seconds.total())]:
        print(f"{kind:20} {seconds / HOUR:6.1f} core-hours")
    print(f"{'on idle workers':20} {idle / HOUR:6.1f} core-hours")
    early = sum(found.seconds[kind] for kind in ("trials", "first ratings", "first readings"))
    print(f"an upload takes {early / term.students / term.uploads:.1f} core-seconds")
    print(f"the last upload has its readings after {found.readings / 60:.0f} min")
    print(
        f"grades after {found.grades / HOUR:.1f} h, the ranking after {found.finished / HOUR:.1f} h"
    )
    print(f"the final has {found.games:,} games, for ±{found.margin:.0f} Elo")
    print(found.wrong)


if __name__ == "__main__":
    main()
