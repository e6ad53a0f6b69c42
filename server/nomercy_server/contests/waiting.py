"""Why a contest or a bot gets no games yet, through no fault of its own."""

from typing import Final

from sqlmodel import Session, col, func, select

from nomercy.ranking.standings import Status
from nomercy.text import printable
from nomercy_runner.store.database import Store
from nomercy_runner.tournaments.entries import disqualified_in
from nomercy_runner.tournaments.models import Entry, Tournament
from nomercy_runner.tournaments.tournament import StoredTournament, open_tournament
from nomercy_server.contests.models import Contest
from nomercy_server.log import log

FIRST_SECONDS: Final = 4.0  # of one core, for a newcomer's provisional games
FIRST_REST: Final = 5  # seconds
_LONGEST_REST: Final = 300
UNSANDBOXED: Final = (
    "It was opened or served with --no-sandbox, and this server runs bots only in the sandbox. "
    "It goes on once the organiser runs 'nomercy serve --no-sandbox'."
)


def longer_rest(seconds: float) -> float:
    """How long to wait after another failure. Give it 0 for the first."""
    return min(2 * seconds or FIRST_REST, _LONGEST_REST)


def why_waiting(session: Session, tournament: StoredTournament, sandbox: bool) -> str | None:
    """On a server that has this setting."""
    contest = session.get(Contest, tournament.id)
    if contest is None or tournament.status is Status.FINISHED:
        return None
    return UNSANDBOXED if sandbox and not tournament.settings.limits.sandbox else contest.waiting


def waiting_for_games(session: Session, tournament_id: int) -> list[int]:
    """The entries whose first provisional games are still to be scheduled, in their order."""
    query = select(Entry.entry).filter_by(
        tournament_id=tournament_id, retired=False, withdrawn=None, waiting=None
    )
    query = query.where(
        Entry.entry >= session.get_one(Contest, tournament_id).introduced,
        col(Entry.competitor).not_in(disqualified_in(session, tournament_id)),
    )
    return list(session.exec(query.order_by(col(Entry.entry))))


def place_for_games(session: Session, tournament: StoredTournament, competitor: int) -> int | None:
    """That of the competitor's entry among those, from 1."""
    if tournament.status is not Status.OPEN:
        return None
    own = select(Entry.entry).filter_by(
        tournament_id=tournament.id, competitor=competitor, retired=False
    )
    entry, waiting = session.exec(own).first(), waiting_for_games(session, tournament.id)
    return waiting.index(entry) + 1 if entry is not None and entry in waiting else None


def count_stuck_contests(session: Session) -> int:
    waiting = select(func.count()).select_from(Contest).where(col(Contest.waiting).is_not(None))
    return session.exec(waiting.join(Tournament).where(Tournament.status != Status.FINISHED)).one()


def note_waiting(store: Store, tournament_id: int, reason: str | None) -> None:
    with store.writing() as session:
        if contest := session.get(Contest, tournament_id):
            contest.waiting = reason and printable(reason)


def note_waiting_bots(store: Store, name: str, reasons: dict[int, str]) -> bool:
    """By entry. The others can play. Says whether anything changed."""
    with open_tournament(store, name, write=True) as (session, tournament):
        changed = False
        for number, entry in tournament.entries.items():
            reason = printable(reasons[number]) if number in reasons else None
            if reason != entry.waiting:
                session.get_one(Entry, (tournament.id, number)).waiting, changed = reason, True
                if reason:
                    log.warning("%s: the bot %r waits. %s", name, entry.name, reason)
        return changed
