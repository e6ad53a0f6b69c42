"""Takes a bot out of the ratings, on record and reversibly. So a final under way keeps it."""

from typing import Any

from sqlmodel import Session, select

from nomercy.errors import InputError
from nomercy.ranking.standings import Status
from nomercy.text import printable
from nomercy_runner import clock
from nomercy_runner.results.standings import refit
from nomercy_runner.tournaments.models import Disqualification
from nomercy_runner.tournaments.tournament import StoredTournament, find_tournament, raise_revision


def set_disqualified(
    session: Session, tournament: StoredTournament, competitor: int, reason: str | None
) -> Disqualification:
    """Disqualify the bot for this reason, or with None lift that. Returns the ruling."""
    key = dict[str, Any](tournament_id=tournament.id, competitor=competitor)
    in_force = session.exec(select(Disqualification).filter_by(**key, lifted_at=None)).all()
    if bool(in_force) == (reason is not None):
        state = "is already" if in_force else "is not"
        raise InputError(f"That bot {state} disqualified, so nothing has changed.")
    for ruling in in_force:
        ruling.lifted_at = clock.now()
    if reason is not None:
        ruling = Disqualification(**key, reason=printable(reason), made_at=clock.now())
        session.add(ruling)
    raise_revision(session, tournament.id)
    session.flush()
    if tournament.status is Status.FINISHED:
        refit(session, find_tournament(session, tournament.name))
    return ruling
