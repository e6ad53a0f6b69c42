"""Reads a tournament's results."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Final, NamedTuple

import sqlalchemy
from sqlmodel import Session, col, func, select

from nomercy_runner import ratings
from nomercy_runner.store.models import Entry, Fault, Game, Rating, Seat, Tally, table

_PAGE: Final = 2000


class Totals(NamedTuple):
    """One entry's, at one table or at several."""

    games: int = 0
    wins: int = 0
    points: int = 0
    points_squared: float = 0.0
    knockouts: int = 0
    knocked_out: int = 0
    decisions: int = 0


class StoredSeat(NamedTuple):
    entry: int
    points: int
    knockouts: int
    knocked_out: int
    fault: str | None
    fault_move: int | None


class StoredGame(NamedTuple):
    number: int
    winner: int
    record: bytes
    seats: list[StoredSeat]


def read_tallies(session: Session, tournament_id: int) -> list[dict[int, Totals]]:
    """For each table, the totals of its entries."""
    tally = table(Tally).c
    rows = session.connection().execute(
        sqlalchemy.select(tally.table_number, tally.entry, *(tally[n] for n in Totals._fields))
        .where(tally.tournament_id == tournament_id)
        .order_by(tally.table_number, tally.entry)
    )
    return [
        {row[1]: Totals(*row[2:]) for row in group} for _, group in groupby(rows, lambda r: r[0])
    ]


def read_ratings(session: Session, tournament_id: int) -> dict[int, ratings.Rating]:
    return {
        row.entry: ratings.Rating(row.elo, row.elo_low, row.elo_high, row.rank_low, row.rank_high)
        for row in session.exec(select(Rating).where(Rating.tournament_id == tournament_id))
    }


def count_faults(session: Session, tournament_id: int) -> defaultdict[int, Counter[str]]:
    """By entry, and then by kind."""
    counts: defaultdict[int, Counter[str]] = defaultdict(Counter)
    query = (
        select(Seat.entry, Fault.kind, func.count())
        .select_from(Fault)
        .join(Seat)
        .where(Fault.tournament_id == tournament_id)
        .group_by(col(Seat.entry), col(Fault.kind))
        .order_by(col(Fault.kind))
    )
    for entry, kind, number in session.exec(query):
        counts[entry][kind] = number
    return counts


def read_faults(
    session: Session, tournament_id: int, entry: int | None
) -> Iterable[tuple[int, Fault]]:
    """In schedule order, each with its entry. All entries', unless one is given."""
    query = (
        select(Seat.entry, Fault)
        .select_from(Fault)
        .join(Seat)
        .where(Fault.tournament_id == tournament_id, entry is None or Seat.entry == entry)
        .order_by(col(Fault.game), col(Fault.move))
    )
    return session.exec(query.execution_options(yield_per=_PAGE))


def read_withdrawn(session: Session, tournament_id: int, entry: int | None) -> Iterable[Entry]:
    return session.exec(
        select(Entry)
        .where(Entry.tournament_id == tournament_id, entry is None or Entry.entry == entry)
        .where(col(Entry.withdrawn).is_not(None))
        .order_by(col(Entry.withdrawn_game))
    )


def read_games(session: Session, tournament_id: int) -> Iterator[StoredGame]:
    """In schedule order, and in flat memory."""
    game, seat, fault = table(Game), table(Seat), table(Fault)
    rows = session.connection().execute(
        sqlalchemy.select(
            *(game.c.game, game.c.winner, game.c.record),
            *(seat.c.entry, seat.c.points, seat.c.knockouts, seat.c.knocked_out),
            *(fault.c.kind, fault.c.move),
        )
        .select_from(game.join(seat).outerjoin(fault))
        .where(game.c.tournament_id == tournament_id)
        .order_by(game.c.game, seat.c.seat)
        .execution_options(yield_per=_PAGE)
    )
    for (number, winner, record), seats in groupby(rows, lambda row: row[:3]):
        yield StoredGame(number, winner, record, [StoredSeat(*row[3:]) for row in seats])
