"""Plays a stored tournament, from wherever it has got to."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from typing import Final

from nomercy.errors import HostError
from nomercy.execution.dispatcher import play
from nomercy.execution.executor import Executor, NodeSize
from nomercy.execution.round_robin import RoundRobin, Step
from nomercy.execution.settings import GameSettings
from nomercy.execution.units import BotCost
from nomercy.execution.withdrawal import FaultTracker
from nomercy.execution.workload import Setup, Workload
from nomercy.logins import login_file
from nomercy.ranking.standings import Status
from nomercy.ranking.tables import Table
from nomercy_runner import clock
from nomercy_runner.results.podium import play_off_at
from nomercy_runner.results.standings import next_pass, refit
from nomercy_runner.store.database import Store
from nomercy_runner.tournaments.ending import end_before, longest_unit, refuse_more
from nomercy_runner.tournaments.entries import read_archive
from nomercy_runner.tournaments.nodes import store_nodes
from nomercy_runner.tournaments.queries import read_tallies
from nomercy_runner.tournaments.recording import mark_finished, set_status, store_step
from nomercy_runner.tournaments.stages import (
    LONGEST_WAIT,
    StageKind,
    add_pass,
    begin_stage,
    read_schedule,
)
from nomercy_runner.tournaments.tournament import find_tournament, open_tournament

_SETTLING_SECONDS: Final = 60  # before the pace so far says more than the number of workers


@contextmanager
def claimed(store: Store, name: str) -> Iterator[None]:
    """Be the tournament's only runner. It is marked as stopped if the block fails."""
    with open_tournament(store, name) as (_, tournament):
        refusal = f"Another runner is playing {name}. Wait for it, or stop it first."
    with store.claim(tournament.id, refusal):
        try:
            with store.writing() as session:
                set_status(session, tournament.id, Status.RUNNING)
            yield
        except BaseException:
            with suppress(HostError), store.writing() as session:
                set_status(session, tournament.id, Status.STOPPED)
            raise


class StoredRoundRobin(RoundRobin):
    """What is left of a tournament's current stage. It brings the workload up to date."""

    def __init__(self, store: Store, name: str, workload: Workload) -> None:
        with open_tournament(store, name) as (session, tournament):
            schedule = read_schedule(session, tournament.id, tournament.plan.leg)
        entries = {n: entry for n, entry in tournament.entries.items() if not entry.withdrawn}
        workload.field = {number: entry.program for number, entry in entries.items()}
        workload.can_wait = tournament.stage.kind == StageKind.REFINING
        workload.longest_unit = longest_unit(tournament)
        for number, entry in entries.items():
            if entry.game_seconds:
                workload.costs.setdefault(number, BotCost(entry.game_seconds))
        records = {n: entry.fault_record for n, entry in entries.items() if not entry.waiting}
        gone = {number for table in schedule.tables for number in table} - records.keys()
        start = tournament.stage.reached + 1
        super().__init__(workload, schedule, start, FaultTracker(records, gone))
        self._store, self._tournament, self._schedule = store, tournament, schedule
        self._kept_at, self._passed, self._seconds = clock.now(), 0.0, 0.0

    def keep(self, step: Step, workers: float) -> bool:
        """False if the stage has been cut short, so that this round robin is out of date.

        A time limit may count on so many `workers`, or on those that it has really had.
        """
        self._seconds += step.seconds
        before, self._kept_at = self._kept_at, clock.now()
        waited = (self._kept_at - before).total_seconds()
        self._passed += (
            waited if waited < step.seconds + LONGEST_WAIT.total_seconds() else step.seconds
        )
        if self._passed > _SETTLING_SECONDS:
            workers = min(workers, self._seconds / self._passed or workers)
        with self._store.writing() as session:
            last = end_before(session, self._tournament.name, self._schedule, step, workers)
            if last is None or step.reached <= last:
                store_step(session, self._tournament.id, self._schedule, step)
        return last is None


class NodeReporter:
    """Keeps the store's list of a runner's nodes up to date."""

    def __init__(self, store: Store, runner: int, executor: Executor) -> None:
        self._store, self._runner, self._executor = store, runner, executor
        self._stored: dict[str, NodeSize] | None = None

    def report(self) -> None:
        if (nodes := self._executor.nodes()) != self._stored:
            with self._store.writing() as session:
                store_nodes(session, self._runner, nodes)
            self._stored = nodes


def sure_workers(executor: Executor, most: int | None = None) -> int:
    """Those that a time limit counts on. A cluster may lose its largest node at any moment."""
    nodes = executor.nodes().values()
    counts = sorted([one.workers for one in nodes if one.workers] or [one.cores for one in nodes])
    sure = max(1, sum(counts[:-1] or counts))
    return min(sure, most or sure)


def workload_for(store: Store, settings: GameSettings) -> Workload:
    hidden = [*store.folders(), login_file().parent]  # a Ray worker's HOME is not the user's
    return Workload(Setup(settings, hidden), partial(read_archive, store))


def play_tournament(
    store: Store,
    name: str,
    executor: Executor,
    on_progress: Callable[[int, int], None] = lambda reached, planned: None,
    workload: Workload | None = None,
) -> None:
    """`on_progress` is told how many games are played or dropped, and how many are planned."""
    with open_tournament(store, name) as (_, tournament):
        workload = workload or workload_for(store, tournament.settings)
    nodes = NodeReporter(store, tournament.id, executor)
    try:
        while tournament.status is not Status.FINISHED:
            round_robin = StoredRoundRobin(store, name, workload)
            on_progress(tournament.stage.reached, tournament.stage.last_game)
            with closing(play(executor, round_robin, nodes.report)) as steps:
                for step in steps:
                    if not round_robin.keep(step, sure_workers(executor, workload.workers)):
                        break
                    on_progress(step.reached, tournament.stage.last_game)
                else:
                    extend_or_finish(store, name, sure_workers(executor, workload.workers))
            with store.reading() as session:
                tournament = find_tournament(session, name)
    finally:
        executor.release(workload)


def extend_or_finish(store: Store, name: str, workers: int, may_finish: bool = True) -> int:
    """Once all planned games are played. Returns how many more are, which is 0 at the end.

    But for the time, it goes by stored results, so a resume decides alike.
    """
    with open_tournament(store, name, write=True) as (session, tournament):
        if tournament.status is Status.OPEN:  # a contest may have reopened
            return 0
        tables = read_schedule(session, tournament.id, tournament.plan.leg).tables
        tallies = read_tallies(session, tournament.id, tournament.settings.seats)
        stage = tournament.stage

        def may_begin(kind: StageKind, tables: Sequence[Table], games: int) -> bool:
            lap = min(games, tournament.plan.leg)
            return not refuse_more(session, tournament, kind, tables, lap, workers)

        is_whole = not (tournament.play_offs or tournament.ended_early)
        games = next_pass(tournament, stage.passes, tables, tallies) if is_whole else 0
        if games and may_begin(StageKind.FINAL, tables, games):
            add_pass(session, tournament.id, games, len(tables))
            return games * len(tables)
        due = play_off_at(tournament, stage.last_game + 1, tallies)
        if due and may_begin(StageKind.PLAY_OFF, *due):
            begin_stage(session, tournament.id, StageKind.PLAY_OFF, due.tables, due.games)
            return due.games * len(due.tables)
        if may_finish:
            mark_finished(session, tournament.id)
            refit(session, tournament)
        return 0
