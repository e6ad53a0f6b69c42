"""Measures uploads against goals, in finished contests too, since late uploads come to those."""

from typing import Final, NamedTuple

from sqlmodel import Session, col, func, select

from nomercy.execution.dispatcher import Dispatcher
from nomercy.execution.executor import Executor
from nomercy.execution.round_robin import Step
from nomercy.ranking.standings import Status
from nomercy_runner.store.database import Store
from nomercy_runner.tournaments.models import Tournament
from nomercy_server.background.goal_match import GoalMatch
from nomercy_server.background.goal_turns import GoalTurns
from nomercy_server.background.life_cycle import Edition, Grades
from nomercy_server.contests.models import Contest, Goal
from nomercy_server.grading.due import due_measurements
from nomercy_server.submissions.models import Submission, Verdict

# Any upload, verdict, freeze or correction changes one of these, and all are quick to read.
_UPLOADS: Final = select(
    select(func.max(Submission.id)).scalar_subquery(),
    select(func.count()).where(Submission.status == Verdict.PENDING).scalar_subquery(),
)
_CONTESTS: Final = select(Tournament.created_at, Tournament.revision, Tournament.status).filter_by(
    served=True
)


class _State(NamedTuple):
    """A contest has nothing new to measure until this changes."""

    status: str
    workers: int | None
    accepted: int


class GoalRunner:
    def __init__(
        self, store: Store, executor: Executor, dispatcher: Dispatcher, sandbox: bool
    ) -> None:
        self._store, self._executor, self._dispatcher = store, executor, dispatcher
        self._sandbox = sandbox
        self._events: object = None
        self._states: dict[Edition, _State] = {}
        self._turns: dict[Edition, GoalTurns] = {}

    def look(self) -> None:
        with self._store.reading() as session:
            events = session.exec(_UPLOADS).one(), set(session.exec(_CONTESTS))
            if events != self._events:
                self._catch_up(session)
                self._events = events
        for turns in self._turns.values():
            turns.tend()

    def keep(self, match: GoalMatch, step: Step | Exception) -> None:
        if turns := self._turns.get(match.edition):
            turns.keep(match, step)

    def grades(self, edition: Edition) -> Grades:
        """As of the last look, at which its entries may not yet have been frozen."""
        if (state := self._states.get(edition)) is None:
            return Grades.KNOWN
        return Grades.UNDER_WAY if state.status == Status.OPEN else self._turns[edition].grades

    def trouble(self, edition: Edition) -> str | None:
        reason = self._turns[edition].trouble if edition in self._turns else None
        return reason and f"A goal cannot be measured. {reason}"

    def close(self) -> None:
        for turns in self._turns.values():
            turns.update({})

    def _catch_up(self, session: Session) -> None:
        before, self._states = self._states, self._read_states(session)
        for edition in before.keys() - self._states.keys():
            self._turns.pop(edition).update({})
        for edition, state in self._states.items():
            if edition not in before:
                self._turns[edition] = GoalTurns(
                    self._store, self._executor, self._dispatcher, edition, self._sandbox
                )
            if state != before.get(edition):
                due = due_measurements(session, edition.id)
                self._turns[edition].update(due, state.workers)

    def _read_states(self, session: Session) -> dict[Edition, _State]:
        """Of the contests with goals that this server may play."""
        accepted = select(func.count()).where(
            Submission.tournament_id == Tournament.id, Submission.status == Verdict.ACCEPTED
        )
        query = (
            select(Contest, Tournament, accepted.scalar_subquery())
            .join(Tournament)
            .where(col(Contest.tournament_id).in_(select(Goal.tournament_id)))
        )
        return {
            Edition.of(row): _State(row.status, contest.workers, count)
            for contest, row, count in session.exec(query)
            if row.limits["sandbox"] or not self._sandbox
        }
