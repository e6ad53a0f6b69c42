"""Whether students' uploads may use the built-in bots.

An upload keeps the rule that it was tried under, in its `Program`, so no edit changes a grade.
"""

from sqlmodel import Session

from nomercy_server.contests.contest import goals_of
from nomercy_server.contests.models import Competitor, Contest, Kind


def built_ins_allowed(session: Session, contest: Contest) -> bool:
    return contest.allow_built_ins or not goals_of(session, contest.tournament_id)


def is_barred(session: Session, tournament_id: int, competitor: int) -> bool:
    """Baselines and staff never are."""
    kind = session.get_one(Competitor, (tournament_id, competitor)).kind
    contest = session.get_one(Contest, tournament_id)
    return kind == Kind.STUDENTS and not built_ins_allowed(session, contest)
