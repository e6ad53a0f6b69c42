"""Shares workers among one contest's measurements. Competitors take turns, so none starves.

Grades come first, then each upload's first reading, and the rest of practice on idle workers.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Final, NamedTuple

from nomercy.errors import HostError
from nomercy.execution.dispatcher import Dispatcher
from nomercy.execution.executor import Executor
from nomercy.execution.round_robin import Step
from nomercy_runner import clock
from nomercy_runner.store.database import Store
from nomercy_server.background.goal_match import GoalMatch, OutdatedError, note_trouble
from nomercy_server.background.life_cycle import Edition, Grades
from nomercy_server.contests.waiting import FIRST_REST, longer_rest
from nomercy_server.grading.due import Due, Progress
from nomercy_server.log import describe, log

_TURN_SECONDS: Final = 30.0  # of games. Each turn starts its bots anew


class _Rest(NamedTuple):
    seconds: float
    until: datetime
    reason: str


class GoalTurns:
    """As many are under way as there are workers, with one tournament's share between them."""

    def __init__(
        self,
        store: Store,
        executor: Executor,
        dispatcher: Dispatcher,
        edition: Edition,
        sandbox: bool,
    ) -> None:
        self._store, self._executor, self._dispatcher = store, executor, dispatcher
        self._edition, self._sandbox = edition, sandbox
        self._workers: int | None = None
        self._due: dict[Due, Progress] = {}
        self._rests: dict[Due, _Rest] = {}
        self._matches: dict[Due, GoalMatch] = {}
        self._turns: Counter[int] = Counter()  # by competitor, the number of its latest

    @property
    def grades(self) -> Grades:
        awaited = [due for due in self._due if due.delays_finish]
        if not awaited:
            return Grades.KNOWN
        return Grades.HELD_UP if all(due in self._rests for due in awaited) else Grades.UNDER_WAY

    @property
    def trouble(self) -> str | None:
        """Any that a second try has not overcome."""
        return next((r.reason for r in self._rests.values() if r.seconds > FIRST_REST), None)

    def update(self, due: dict[Due, Progress], workers: int | None = None) -> None:
        for gone in self._due.keys() - due.keys():
            self._drop(gone)
        self._due, self._workers = due, workers

    def tend(self) -> None:
        for match in list(self._matches.values()):
            with self._guarding(match.due):
                if obstacle := self._executor.obstacle(match.workload, match.workload.field):
                    raise HostError(obstacle)
        while (due := self._next()) and self._has_a_place_for(due):
            self._turns[due.competitor] = max(self._turns.values(), default=0) + 1
            with self._guarding(due):
                self._begin_turn(due)
        for match in self._matches.values():
            match.workload.parts = len(self._matches)

    def keep(self, match: GoalMatch, step: Step | Exception) -> None:
        """Store the step, if the match is one of these and still under way."""
        due = match.due
        if self._matches.get(due) is not match:
            return
        with self._guarding(due):
            if isinstance(step, Exception):
                raise step
            is_sure = match.keep(step)
            self._due[due] = match.progress
            has_had_its_reading = match.progress.can_wait(due) and not match.workload.can_wait
            if is_sure:
                self._drop(due)
            elif has_had_its_reading or (match.seconds > _TURN_SECONDS and self._next()):
                self._end_turn(due)
            elif match.seconds > _TURN_SECONDS:  # a slow one, with nobody waiting
                match.workload.workers = max(1, self._places // len(self._matches))
            if step.games:
                self._rests.pop(due, None)
        if due not in self._matches:
            self.tend()

    def _has_a_place_for(self, due: Due) -> bool:
        """One that somebody waits for takes the place of one that can wait."""
        if len(self._matches) >= self._places and not self._due[due].can_wait(due):
            idle = (key for key, match in self._matches.items() if match.workload.can_wait)
            if other := next(idle, None):
                self._end_turn(other)
        return len(self._matches) < self._places

    def _end_turn(self, due: Due) -> None:
        if match := self._matches.pop(due, None):
            self._dispatcher.halt(match.workload)
            self._executor.release(match.workload)

    @property
    def _places(self) -> int:
        size = self._executor.size or 1  # Ray starts its workers once there are games
        return min(size, self._workers or size)

    def _next(self) -> Due | None:
        now = clock.now()
        resting = {due for due, rest in self._rests.items() if rest.until > now}
        return min(self._due.keys() - resting - self._matches.keys(), key=self._order, default=None)

    def _order(self, due: Due) -> tuple[int, ...]:
        """Of those that can wait, the one with the fewest games has the widest interval."""
        turn, progress = self._turns[due.competitor], self._due[due]
        if progress.can_wait(due):
            return 2, progress.games, -due.submission_id, due.goal
        return not due.delays_finish, turn, not due.graded, -due.submission_id, due.goal

    def _begin_turn(self, due: Due) -> None:
        self._matches[due] = GoalMatch(self._store, self._edition, due, self._sandbox)
        self._dispatcher.begin(self._matches[due])

    def _drop(self, due: Due) -> None:
        self._end_turn(due)
        self._due.pop(due, None)
        self._rests.pop(due, None)

    @contextmanager
    def _guarding(self, due: Due) -> Iterator[None]:
        try:
            yield
        except OutdatedError:
            self._drop(due)
        except Exception as error:
            self._end_turn(due)
            seconds = longer_rest(self._rests[due].seconds if due in self._rests else 0)
            reason = describe(error)
            self._rests[due] = _Rest(seconds, clock.now() + timedelta(seconds=seconds), reason)
            words = "%s: a goal of submission %d will be tried again in %d s. %s"
            log.error(words, self._edition.name, due.submission_id, seconds, reason)
            note_trouble(self._store, self._edition, due, reason)
