"""Plays the games of all unfinished contests at once. Trouble with one holds up no other."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Final

from nomercy.execution.dispatcher import Dispatcher
from nomercy.execution.executor import Executor
from nomercy.execution.workload import Setup, Workload
from nomercy.ranking.standings import Status
from nomercy_runner import clock
from nomercy_runner.playing import NodeReporter, StoredRoundRobin, sure_workers
from nomercy_runner.store.database import SERVER_CLAIM, Store
from nomercy_runner.tournaments.entries import read_archive
from nomercy_runner.tournaments.models import Tournament
from nomercy_runner.tournaments.tournament import open_tournament
from nomercy_server.background.goal_match import GoalMatch
from nomercy_server.background.goals import GoalRunner
from nomercy_server.background.life_cycle import (
    Edition,
    Scheduled,
    advance,
    may_play,
    unfinished_contests,
)
from nomercy_server.contests.models import Contest
from nomercy_server.contests.waiting import (
    UNSANDBOXED,
    longer_rest,
    note_waiting,
    note_waiting_bots,
)
from nomercy_server.log import describe, log
from nomercy_server.organising.deleting import count_deletions, forget_deleted_builds
from nomercy_server.submissions.queue import trials_under_way
from nomercy_server.workbench.queue import count_running

_LOOK_SECONDS: Final = 0.2
_LOOK_SHARE: Final = 0.02  # of a core, for looking through many contests
_LONG_AGO: Final = datetime.min.replace(tzinfo=UTC)
_NEVER: Final = datetime.max.replace(tzinfo=UTC)


@dataclass
class _Contest:
    edition: Edition
    waiting: str | None  # as the store has it
    workload: Workload | None = None
    scheduled: Scheduled | None = None  # what `round_robin` was read from
    round_robin: StoredRoundRobin | None = None
    waiting_bots: dict[int, str] | None = None
    failure: str | None = None
    rest: float = 0.0
    rests_until: datetime = _LONG_AGO


class ContestRunner:
    def __init__(self, store: Store, executor: Executor, sandbox: bool) -> None:
        self._store = store
        self._sandbox = sandbox
        self._executor = executor
        self._dispatcher = Dispatcher(executor)
        self._goals = GoalRunner(store, executor, self._dispatcher, sandbox)
        self._nodes = NodeReporter(store, SERVER_CLAIM, executor)
        self._contests: dict[Edition, _Contest] = {}
        self._next_look = -math.inf
        self._deletions: int | None = None

    def play_a_moment(self, stored_until: datetime) -> None:
        """Play on, and now and then look."""
        if time.monotonic() > self._next_look:
            began = time.thread_time()
            self.look(stored_until)
            pause = min(max(_LOOK_SECONDS, (time.thread_time() - began) / _LOOK_SHARE), 2)
            self._next_look = time.monotonic() + pause
        self.play()

    def play(self) -> None:
        """Keep the workers busy, and store what they have finished."""
        for round_robin, step in self._dispatcher.turn():
            if isinstance(round_robin, GoalMatch):
                self._goals.keep(round_robin, step)
            for contest in self._contests.values():
                if contest.round_robin and contest.round_robin is round_robin:
                    with self._guarding(contest):
                        if isinstance(step, Exception):
                            raise step
                        if not contest.round_robin.keep(step, self._workers_for(contest)):
                            self._dispatcher.halt(round_robin.workload)
                            contest.round_robin = None
                        contest.failure, contest.rest = None, 0.0

    def look(self, stored_until: datetime) -> None:
        """Move each contest on. Every upload that arrived before `stored_until` must be stored."""
        unfinished = {
            key: _Contest(key, why) for key, why in unfinished_contests(self._store).items()
        }
        for key in self._contests.keys() - unfinished.keys():
            self._let_go(self._contests.pop(key))
        self._contests = unfinished | self._contests
        self._forget_deleted_builds()
        self._nodes.report()
        with self._store.reading() as session:
            self._dispatcher.is_needed_elsewhere = bool(
                trials_under_way(session) or count_running(session)
            )
        self._goals.look()
        for contest in self._contests.values():
            if clock.now() > contest.rests_until:
                with self._guarding(contest):
                    self._tend(contest, stored_until)

    def close(self) -> None:
        """Stop every contest's bots."""
        self._goals.close()
        for contest in self._contests.values():
            self._let_go(contest)

    def _forget_deleted_builds(self) -> None:
        """A command cannot reach the builds of a service that has a temporary folder to itself."""
        with self._store.reading() as session:
            before, self._deletions = self._deletions, count_deletions(session)
        if before not in (None, self._deletions):
            with suppress(OSError):
                forget_deleted_builds(self._store)

    def _workload_of(self, name: str) -> Workload:
        with open_tournament(self._store, name, write=not self._sandbox) as (session, tournament):
            workers, settings = session.get_one(Contest, tournament.id).workers, tournament.settings
            if not self._sandbox:
                settings = settings.with_sandbox(False)
                session.get_one(Tournament, tournament.id).limits = asdict(settings.limits)
        setup = Setup(settings, self._store.folders())
        return Workload(setup, partial(read_archive, self._store), workers)

    def _tend(self, contest: _Contest, stored_until: datetime) -> None:
        workload = contest.workload = contest.workload or self._workload_of(contest.edition.name)
        if workload.setup.settings.limits.sandbox != self._sandbox:
            log.warning("%s waits. %s", contest.edition.name, UNSANDBOXED)
            contest.rests_until = _NEVER
            self._note(contest, None)  # that is by choice, so the server is healthy
            return
        name, grades = contest.edition.name, self._goals.grades(contest.edition)
        before, workers = contest.scheduled, self._workers_for(contest)
        contest.scheduled = advance(self._store, name, stored_until, before, grades, workers)
        if contest.round_robin is None or contest.scheduled != before:
            if not may_play(self._store, name, grades):
                self._dispatcher.halt(workload)
                contest.round_robin = None
                self._note(contest, self._goals.trouble(contest.edition))
                return
            contest.round_robin = StoredRoundRobin(self._store, name, workload)
            self._dispatcher.begin(contest.round_robin)
        if contest.round_robin.over:
            contest.failure = None
        is_open = contest.scheduled.status == Status.OPEN
        if is_open and self._leave_out_unplayable_bots(contest, workload):
            contest.round_robin = contest.scheduled = None
            return
        obstacle = self._executor.obstacle(workload, contest.round_robin.next_bots)
        self._note(contest, obstacle or contest.failure or self._goals.trouble(contest.edition))

    def _workers_for(self, contest: _Contest) -> int:
        return sure_workers(self._executor, contest.workload.workers if contest.workload else None)

    def _leave_out_unplayable_bots(self, contest: _Contest, workload: Workload) -> bool:
        """Of provisional games, since a final needs them all. Says whether anything changed."""
        if self._executor.obstacle(workload, ()):
            return False
        obstacles = {bot: self._executor.obstacle(workload, [bot]) for bot in workload.field}
        waiting = {bot: obstacle for bot, obstacle in obstacles.items() if obstacle}
        if waiting == contest.waiting_bots:
            return False
        changed = note_waiting_bots(self._store, contest.edition.name, waiting)
        contest.waiting_bots = waiting
        if changed:
            self._dispatcher.halt(workload)
        return changed

    def _let_go(self, contest: _Contest) -> None:
        if contest.workload:
            self._dispatcher.halt(contest.workload)
            self._executor.release(contest.workload)
        contest.workload = contest.round_robin = contest.scheduled = None

    @contextmanager
    def _guarding(self, contest: _Contest) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._let_go(contest)
            if contest.edition not in unfinished_contests(self._store):
                return  # it was corrected or deleted under its games
            contest.failure = describe(error)
            contest.rest = longer_rest(contest.rest)
            contest.rests_until = clock.now() + timedelta(seconds=contest.rest)
            log.error(
                "%s will be tried again in %d s. %s",
                contest.edition.name,
                contest.rest,
                contest.failure,
            )
            self._note(contest, contest.failure)

    def _note(self, contest: _Contest, waiting: str | None) -> None:
        if waiting != contest.waiting:
            note_waiting(self._store, contest.edition.id, waiting)
            contest.waiting = waiting
            if waiting is None:
                log.info("%s no longer waits.", contest.edition.name)
            elif waiting != contest.failure:
                log.error("%s waits. %s", contest.edition.name, waiting)
