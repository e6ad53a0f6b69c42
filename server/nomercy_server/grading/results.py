"""How an upload has done on each goal, as far as its reader may know."""

from typing import Final

from pydantic import BaseModel, Field
from sqlalchemy import bindparam
from sqlmodel import Session, col, select

from nomercy_runner.tournaments.entries import disqualified_in
from nomercy_runner.tournaments.models import Bot, BotVersion
from nomercy_runner.tournaments.tournament import StoredTournament
from nomercy_server.accounts.models import Account, Role
from nomercy_server.contests.contest import contest_of
from nomercy_server.contests.lateness import extended_in
from nomercy_server.contests.models import Competitor, Goal, Kind
from nomercy_server.grading.due import grading_has_begun, still_practises
from nomercy_server.grading.models import Measurement
from nomercy_server.submissions.models import Submission, Verdict
from nomercy_server.submissions.selection import graded_among, submissions_of
from nomercy_server.submissions.situation import Situation, situation_of

_GOALS: Final = (
    select(Goal, Bot.name)
    .select_from(Goal)
    .join(BotVersion)
    .join(Bot)
    .where(col(Goal.tournament_id) == bindparam("id"))
    .order_by(col(Goal.goal))
)
_MEASURED: Final = select(Measurement).filter_by(
    submission_id=bindparam("submission"), graded=bindparam("graded")
)


class GoalResult(BaseModel):
    bot: str = Field(description="The bot to play against.")
    percent: float = Field(description="How many games in 100 to win.")
    points: float
    submission: int | None = Field(None, description="The accepted upload measured, if any.")
    graded: bool = Field(False, description="Whether this is the grade, or else practice.")
    games: int = 0
    wins: int = 0
    forfeits: int = Field(0, description="Games that the upload lost by a fault.")
    met: bool | None = Field(None, description="Null until the answer is sure.")
    withdrawn: str | None = Field(None, description="Why the upload's bot was, failing the goal.")
    waiting: str | None = Field(None, description="Why the games cannot be played just now.")
    dropped: bool = Field(
        False, description="Whether practice has ended with no answer, as it is of no more use."
    )

    @property
    def under_way(self) -> bool:
        return self.submission is not None and self.met is None and not self.dropped


def goal_results(
    session: Session, tournament: StoredTournament, submission: Submission | None, show_graded: bool
) -> list[GoalResult]:
    """One for each goal: the grade, if the upload has one and it may be shown, or else practice.

    Without an accepted upload they hold only the goals.
    """
    goals = session.exec(_GOALS, params={"id": tournament.id}).all()
    shared, measured, is_dropped = {}, {}, False
    if goals and submission and submission.status == Verdict.ACCEPTED:
        graded = show_graded and _is_being_graded(session, tournament, submission)
        shared = {"submission": submission.id, "graded": graded}
        measured = {one.goal: one.model_dump() for one in session.exec(_MEASURED, params=shared)}
        is_dropped = not (graded or _practises(session, tournament, submission))
    results = [
        GoalResult.model_validate(
            goal.model_dump() | {"bot": name} | shared | measured.get(goal.goal, {})
        )
        for goal, name in goals
    ]
    for result in results:
        result.dropped = is_dropped and result.met is None
    return results


def goals_for(
    session: Session, tournament: StoredTournament, viewer: Account | None, submission: Submission
) -> list[GoalResult]:
    """The results of an upload that the viewer may see.

    Students see no grade while they can upload, or they could try again until they were lucky.
    """
    contest = contest_of(session, tournament)
    situation = situation_of(session, tournament, contest, viewer)
    is_staff = bool(viewer and viewer.acts_as(Role.ASSISTANT, contest.course))
    return goal_results(session, tournament, submission, is_staff or situation.is_settled)


def goals_in(
    session: Session, tournament: StoredTournament, situation: Situation
) -> list[GoalResult]:
    """The same for the viewer's own upload that counts."""
    return goal_results(session, tournament, situation.graded, situation.is_settled)


def _practises(session: Session, tournament: StoredTournament, upload: Submission) -> bool:
    competitor = session.get_one(Competitor, (tournament.id, upload.competitor))
    return competitor.kind in (Kind.STAFF, Kind.BASELINE) or (
        still_practises(
            contest_of(session, tournament), upload, extended_in(session, tournament.id)
        )
        and graded_among(submissions_of(session, competitor)) is upload
        and upload.competitor not in disqualified_in(session, tournament.id)
    )


def _is_being_graded(session: Session, tournament: StoredTournament, upload: Submission) -> bool:
    competitor = session.get_one(Competitor, (tournament.id, upload.competitor))
    return (
        competitor.kind == Kind.STUDENTS
        and grading_has_begun(contest_of(session, tournament), upload)
        and graded_among(submissions_of(session, competitor)) is upload
    )
