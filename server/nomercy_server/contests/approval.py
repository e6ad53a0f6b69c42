"""Whose bots stay out of the ranking until an organiser approves of them."""

from collections.abc import Iterable

from sqlmodel import Session

from nomercy_server.contests.competitors import parts_behind
from nomercy_server.contests.models import Competitor, Contest, Kind, Participation


def is_unapproved(contest: Contest, parts: Iterable[Participation]) -> bool:
    """Of those who share an entry. Only an organiser makes teams, so one member vouches for all."""
    waits = [part.account.joined and not part.approved for part in parts if not part.gone]
    return contest.require_approval and bool(waits) and all(waits)


def awaits_approval(session: Session, competitor: Competitor) -> bool:
    contest = session.get_one(Contest, competitor.tournament_id)
    may_have_to = contest.require_approval and competitor.kind == Kind.STUDENTS
    return may_have_to and is_unapproved(contest, parts_behind(session, competitor))
