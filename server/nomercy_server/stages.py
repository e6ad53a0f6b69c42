"""Moves a contest on: provisional games for new entries, the freeze, and the final."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import Final

from sqlmodel import Session, col, func, select

from nomercy_runner.plan import MOST_GAMES
from nomercy_runner.store.database import Store
from nomercy_runner.store.entries import add_entry
from nomercy_runner.store.models import Contest, Entry, Submission, Tournament
from nomercy_runner.store.tournaments import (
    Status,
    StoredTournament,
    begin_round_robin,
    find_tournament,
)
from nomercy_runner.tournament import extend_or_finish
from nomercy_server.contests import closing_time
from nomercy_server.submissions import Verdict

# An upload is stamped when it arrives, and stored a moment later.
_GRACE: Final = timedelta(seconds=3)
_SECONDS_FOR_A_NEWCOMER: Final = 6.0  # of one core
_REFEREE_SECONDS: Final = 0.0005  # for each seat of a game
_MOST_PROVISIONAL_GAMES: Final = 200  # at a table

_Change = Callable[[Session, StoredTournament, Contest], None]


def unfinished_contests(store: Store) -> list[str]:
    with store.reading() as session:
        query = select(Tournament.name).join(Contest).where(Tournament.status != Status.FINISHED)
        return list(session.exec(query))


def advance(store: Store, name: str) -> bool:
    """Make any change of stage that is due, and say whether there are games to play."""
    with store.reading() as session:
        row = _row(session, name)
        change = _due(session, row)
    if change:
        with store.writing() as session:
            row = _row(session, name)
            if change := _due(session, row):
                change(session, find_tournament(session, name), session.get_one(Contest, row.id))
    if row.status == Status.RUNNING and row.reached == row.last_game:
        extend_or_finish(store, name)
    return row.reached < row.last_game


def is_due_to_freeze(store: Store, name: str) -> bool:
    with store.reading() as session:
        return _due(session, _row(session, name)) is _freeze


def _row(session: Session, name: str) -> Tournament:
    return session.exec(select(Tournament).filter_by(name=name)).one()


def _due(session: Session, row: Tournament) -> _Change | None:
    if row.status != Status.OPEN:
        return None
    contest = session.get_one(Contest, row.id)
    closing = closing_time(session, contest)
    if closing and datetime.now(UTC) > closing + _GRACE:
        pending = select(Submission.id).filter_by(tournament_id=row.id, status=Verdict.PENDING)
        return None if session.exec(pending).first() else _freeze
    playing = select(func.count(), func.max(Entry.entry)).where(
        Entry.tournament_id == row.id, ~col(Entry.retired), col(Entry.withdrawn).is_(None)
    )
    count, newest = session.exec(playing).one()
    idle = row.reached == row.last_game
    return _introduce if idle and count >= row.seats and newest >= contest.introduced else None


def _introduce(session: Session, tournament: StoredTournament, contest: Contest) -> None:
    """The tables of a round robin at which a newcomer sits, with as many games as are quick."""
    seats = tournament.terms.seats
    field = [number for number, entry in tournament.entries.items() if not entry.withdrawn]
    tables = [
        table for table in tournament.plan.tables(field, seats) if table[-1] >= contest.introduced
    ]
    measured = select(Submission.version_id, Submission.game_seconds)
    by_version = dict(session.exec(measured.filter_by(tournament_id=tournament.id)).all())
    cost = {
        n: (by_version[tournament.entries[n].version_id] or 0) + _REFEREE_SECONDS for n in field
    }
    budget = _SECONDS_FOR_A_NEWCOMER * sum(number >= contest.introduced for number in field)
    affordable = int(budget / sum(cost[number] for table in tables for number in table))
    games = max(seats, min(affordable, _MOST_PROVISIONAL_GAMES) // seats * seats)
    begin_round_robin(session, tournament.id, tables, min(games, tournament.plan.games or games))
    contest.introduced = field[-1] + 1


def _freeze(session: Session, tournament: StoredTournament, contest: Contest) -> None:
    """Every bot gets a new entry, so that nothing provisional counts, not even a withdrawal."""
    field = []
    for number, entry in tournament.entries.items():
        session.get_one(Entry, (tournament.id, number)).retired = True
        field.append(add_entry(session, tournament.id, entry.version_id, entry.competitor))
    tables = tournament.plan.tables(field, tournament.terms.seats)
    games = min(tournament.plan.first_pass(tables), MOST_GAMES // max(1, len(tables)) // 2)
    begin_round_robin(session, tournament.id, tables, games)
    contest.closed_at = closing_time(session, contest)
    session.get_one(Tournament, tournament.id).status = Status.RUNNING
