"""The games of one measurement, from wherever it has got to."""

from dataclasses import replace
from functools import partial
from typing import Final

from sqlmodel import Session

from nomercy.bundles.program import Program
from nomercy.engine.keyed import keyed_bytes
from nomercy.errors import HostError
from nomercy.execution.legs import OneTable
from nomercy.execution.round_robin import RoundRobin, Step
from nomercy.execution.settings import GameSettings
from nomercy.execution.units import BotCost
from nomercy.execution.withdrawal import FaultRecord, FaultTracker
from nomercy.execution.workload import Setup, Workload
from nomercy.launch.availability import sandbox_problem
from nomercy.text import printable
from nomercy_runner.store.database import Store
from nomercy_runner.tournaments.entries import read_archive
from nomercy_runner.tournaments.models import Bot, BotVersion
from nomercy_runner.tournaments.tournament import find_tournament
from nomercy_server.background.life_cycle import Edition
from nomercy_server.contests.models import Contest, Goal
from nomercy_server.grading.due import Due, Progress
from nomercy_server.grading.measuring import UPLOAD, count_step
from nomercy_server.grading.models import Measurement
from nomercy_server.grading.stopping import MOST_GAMES
from nomercy_server.submissions.models import Submission

# Games after the one that makes the answer sure are played for nothing, so units start short.
_SHORTEST_UNIT: Final = 0.5  # seconds
_UNITS_SHARE: Final = 0.1  # of the time so far
_SEED_BYTES: Final = 16


class OutdatedError(Exception):
    """A correction has done away with the measurement."""


class GoalMatch(RoundRobin):
    """It has a workload of its own, so no bot's process has seen its deals before."""

    def __init__(self, store: Store, edition: Edition, due: Due, sandbox: bool) -> None:
        self.edition, self.due = edition, due
        self.seconds = 0.0  # that this turn has taken
        self._store = store
        with store.writing() as session:
            submission = session.get(Submission, due.submission_id)
            if submission is None or not edition.is_current(session):
                raise OutdatedError
            measurement = session.get(Measurement, due.key) or Measurement(
                submission_id=due.submission_id, goal=due.goal, graded=due.graded
            )
            session.add(measurement)
            goal = session.get_one(Goal, (edition.id, due.goal))
            rival = session.get_one(BotVersion, goal.version_id)
            settings = self._settings(session).with_sandbox(sandbox)
            field = dict.fromkeys(range(settings.seats), Program.from_json(rival.program))
            field[UPLOAD] = Program.from_json(
                session.get_one(BotVersion, submission.version_id).program
            )
            self._percent, self._rival = goal.percent, session.get_one(Bot, rival.bot_id).name
            self._has_waited = measurement.waiting is not None
            self.progress = Progress(measurement.games, measurement.seconds)
            costs = {UPLOAD: BotCost(submission.game_seconds)} if submission.game_seconds else {}
            start, record = measurement.reached + 1, FaultRecord(*measurement.fault_record)
        workload = Workload(
            Setup(settings, store.folders()),
            partial(read_archive, store),
            workers=1,
            field=field,
            can_wait=self.progress.can_wait(due),
            longest_unit=self._longest_unit(),
            costs=costs,
        )
        table = OneTable(settings.seats, 2 * MOST_GAMES)  # with room for void games
        super().__init__(workload, table, start, FaultTracker({UPLOAD: record}))

    def keep(self, step: Step) -> bool:
        """Says whether the answer is sure. Raises HostError if the measurement must wait."""
        if not (step.games or step.withdrawals):
            return False
        self._doubt_a_failure_to_start(step)
        self.seconds += step.seconds
        with self._store.writing() as session:
            measurement = _stored(session, self.edition, self.due)
            if measurement is None or measurement.reached + 1 != step.start:
                raise OutdatedError
            fault = count_step(measurement, step, self._percent)
            measurement.seconds += sum(spent.seconds for spent in step.spent.values())
            self.progress = Progress(measurement.games, measurement.seconds)
            if not fault:
                measurement.waiting = None
            is_sure = measurement.met is not None
        self.workload.longest_unit = self._longest_unit()
        if fault:  # only its kind, since the rest could quote the bot
            raise HostError(
                f"The goal's bot {self._rival} keeps faulting ({fault.kind}). An organiser must "
                "mend it, with the help of 'nomercy check', and set the goal again."
            )
        return is_sure

    def _longest_unit(self) -> float:
        return max(_SHORTEST_UNIT, _UNITS_SHARE * self.progress.seconds)

    def _settings(self, session: Session) -> GameSettings:
        """Everyone gets the same deals, so the same bot gets the same grade."""
        settings = find_tournament(session, self.edition.name, with_entries=False).settings
        secret = session.get_one(Contest, self.edition.id).goal_seed
        assert secret is not None
        label = f"goals/{self.due.goal}/{'grade' if self.due.graded else 'practice'}"
        return replace(settings, seed=int.from_bytes(keyed_bytes(int(secret), label, _SEED_BYTES)))

    def _doubt_a_failure_to_start(self, step: Step) -> None:
        """The upload started in its trial. So it is blamed only twice over, on a sound host."""
        withdrawal = step.withdrawals.get(UPLOAD)
        if withdrawal is None or withdrawal.game in step.games.numbers:
            return
        if not self._has_waited:
            raise HostError("The uploaded bot did not start, and gets another try.")
        if self.workload.setup.settings.limits.sandbox and (problem := sandbox_problem()):
            raise HostError(problem)


def note_trouble(store: Store, edition: Edition, due: Due, reason: str) -> None:
    with store.writing() as session:
        if measurement := _stored(session, edition, due):
            measurement.waiting = printable(reason)


def _stored(session: Session, edition: Edition, due: Due) -> Measurement | None:
    return session.get(Measurement, due.key) if edition.is_current(session) else None
