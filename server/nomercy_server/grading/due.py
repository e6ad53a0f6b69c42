"""Which measurements a contest still lacks."""

import math
from collections.abc import Iterator
from typing import Final, NamedTuple

from sqlmodel import Session, col, select

from nomercy_runner.store.rows import key_of, table
from nomercy_runner.tournaments.entries import disqualified_in
from nomercy_server.contests.approval import awaits_approval
from nomercy_server.contests.competitors import competitors_of
from nomercy_server.contests.contest import goals_of
from nomercy_server.contests.lateness import extended_in
from nomercy_server.contests.models import Competitor, Contest, Kind
from nomercy_server.grading.models import Measurement
from nomercy_server.submissions.models import Submission, Verdict
from nomercy_server.submissions.selection import graded_submissions

_FIRST_READING_SECONDS: Final = 3.0  # of one core, for all of an upload's goals


class Due(NamedTuple):
    submission_id: int
    goal: int
    graded: bool
    competitor: int
    delays_finish: bool = False
    awaited_seconds: float = math.inf  # after so much play, nobody is waiting for the rest

    @property
    def key(self) -> tuple[int, int, bool]:
        """Of its Measurement."""
        return self.submission_id, self.goal, self.graded


class Progress(NamedTuple):
    games: int = 0
    seconds: float = 0.0

    def can_wait(self, due: Due) -> bool:
        return self.seconds >= due.awaited_seconds


def grading_has_begun(contest: Contest, submission: Submission) -> bool:
    """For an upload that a grade rests on."""
    return contest.grading or not submission.ranks


def still_practises(contest: Contest, submission: Submission, extended: set[int | None]) -> bool:
    """For an upload that counts. Once its author is shown the grade, practice tells nothing."""
    may_be_replaced = contest.late_days > 0 or submission.competitor in extended
    return may_be_replaced or not (contest.grading and submission.ranks)


def not_awaited(session: Session, contest: Contest) -> set[int]:
    """The competitors whose grades are measured on idle workers only."""
    found = disqualified_in(session, contest.tournament_id)
    vetted = competitors_of(session, contest.tournament_id) if contest.require_approval else {}
    return found | {number for number, one in vetted.items() if awaits_approval(session, one)}


def due_measurements(session: Session, tournament_id: int) -> dict[Due, Progress]:
    """A contest finishes without the grades of late uploads, and of bots that it does not rank."""
    contest = session.get_one(Contest, tournament_id)
    goals = [goal.goal for goal in goals_of(session, tournament_id)]
    disqualified = disqualified_in(session, tournament_id)
    extended = extended_in(session, tournament_id)
    unawaited = not_awaited(session, contest) if goals else set()
    first_reading, found = _FIRST_READING_SECONDS / max(1, len(goals)), []
    for key, competitor, submission in _uploads(session, tournament_id):
        is_out = competitor in disqualified
        if submission is None or (still_practises(contest, submission, extended) and not is_out):
            found += [Due(key, goal, False, competitor, False, first_reading) for goal in goals]
        if submission and grading_has_begun(contest, submission):
            can_wait = competitor in unawaited
            delays, seconds = submission.ranks and not can_wait, 0 if can_wait else math.inf
            found += [Due(key, goal, True, competitor, delays, seconds) for goal in goals]
    stored = _stored(session, {due.submission_id for due in found})
    return {due: so_far for due in found if (so_far := stored.get(due.key, Progress())) is not None}


def _uploads(session: Session, tournament_id: int) -> Iterator[tuple[int, int, Submission | None]]:
    """Each with its competitor. Those of staff and baselines, which all practise, come as None."""
    for competitor, submission in graded_submissions(session, tournament_id).items():
        yield key_of(submission), competitor, submission
    others = select(Submission.id, Submission.competitor)
    others = others.filter_by(tournament_id=tournament_id, status=Verdict.ACCEPTED).join(Competitor)
    for key, competitor in session.exec(
        others.where(col(Competitor.kind).in_([Kind.STAFF, Kind.BASELINE]))
    ):
        yield key or 0, competitor, None


def _stored(
    session: Session, submissions: set[int]
) -> dict[tuple[int, int, bool], Progress | None]:
    """None for one that is decided."""
    query = table(Measurement).select().where(col(Measurement.submission_id).in_(submissions))
    return {
        (row.submission_id, row.goal, row.graded): Progress(row.games, row.seconds)
        if row.met is None
        else None
        for row in session.connection().execute(query)
    }
