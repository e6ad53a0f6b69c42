"""Writes a tournament's results."""

from collections import Counter
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any, Final

from sqlalchemy import Connection, bindparam, delete, insert, update
from sqlmodel import Session

from nomercy.referee.outcomes import Played
from nomercy.text import printable
from nomercy_runner import ratings
from nomercy_runner.dispatch import Step
from nomercy_runner.schedule import Schedule
from nomercy_runner.store.models import Entry, Fault, Game, Rating, Seat, Tally, Tournament, table
from nomercy_runner.store.tournaments import Status

_TOTALS: Final = (
    *("games", "wins", "points", "points_squared"),
    *("knockouts", "knocked_out", "decisions"),
)


def store_step(session: Session, tournament_id: int, schedule: Schedule, step: Step) -> None:
    connection = session.connection()
    _insert_games(connection, tournament_id, step.games)
    _add_to_tallies(connection, tournament_id, schedule, step.games)
    for number, withdrawal in step.withdrawals.items():
        entry = session.get_one(Entry, (tournament_id, number))
        entry.withdrawn = withdrawal.reason
        entry.withdrawn_game = withdrawal.game
        entry.withdrawn_kind = withdrawal.fault.kind
        entry.withdrawn_message = printable(withdrawal.fault.message)
        entry.withdrawn_detail = printable(withdrawal.fault.detail)
    for number, record in step.records.items():
        session.get_one(Entry, (tournament_id, number)).conduct = list(record)
    faults = Counter(
        (seat.bot, seat.forfeit.fault.kind)
        for game in step.games
        for seat in game.seats
        if seat.forfeit
    )
    for (number, kind), count in faults.items():
        entry = session.get_one(Entry, (tournament_id, number))
        entry.faults = {**entry.faults, kind: entry.faults.get(kind, 0) + count}
    session.get_one(Tournament, tournament_id).reached = step.reached


def mark_finished(session: Session, tournament_id: int) -> None:
    tournament = session.get_one(Tournament, tournament_id)
    tournament.status = Status.FINISHED
    tournament.finished_at = datetime.now(UTC)


def store_ratings(
    session: Session, tournament_id: int, fitted: Mapping[int, ratings.Rating]
) -> None:
    session.connection().execute(delete(table(Rating)).filter_by(tournament_id=tournament_id))
    for entry, rating in fitted.items():
        session.add(Rating(tournament_id=tournament_id, entry=entry, **rating._asdict()))


def mark_stopped(session: Session, tournament_id: int) -> None:
    session.get_one(Tournament, tournament_id).status = Status.STOPPED


def _insert_games(connection: Connection, tournament_id: int, games: list[Played]) -> None:
    game_rows, seat_rows, fault_rows = list[Any](), list[Any](), list[Any]()
    for game in games:
        game_key = {"tournament_id": tournament_id, "game": game.number}
        game_rows.append({**game_key, "winner": game.winner, "record": game.record})
        for index, seat in enumerate(game.seats):
            seat_rows.append(
                {
                    **game_key,
                    "seat": index,
                    "entry": seat.bot,
                    "won": index == game.winner,
                    "points": seat.points,
                    "knockouts": seat.knockouts,
                    "knocked_out": seat.knocked_out,
                    "decisions": seat.decisions,
                }
            )
            if seat.forfeit:
                move, fault = seat.forfeit
                fault_rows.append(
                    {
                        **game_key,
                        "seat": index,
                        "move": move,
                        "kind": fault.kind,
                        "message": printable(fault.message),
                        "detail": printable(fault.detail),
                    }
                )
    for model, rows in ((Game, game_rows), (Seat, seat_rows), (Fault, fault_rows)):
        if rows:
            connection.execute(insert(table(model)), rows)


def _add_to_tallies(
    connection: Connection, tournament_id: int, schedule: Schedule, games: list[Played]
) -> None:
    amounts: dict[tuple[int, int], list[tuple[int, ...]]] = {}  # each in the order of _TOTALS
    for game in games:
        table_number = schedule.table_of(game.number)
        for index, seat in enumerate(game.seats):
            scoring = (1, int(index == game.winner), seat.points, seat.points**2)
            amounts.setdefault((table_number, seat.bot), []).append(
                (*scoring, seat.knockouts, seat.knocked_out, seat.decisions)
            )
    if not amounts:
        return
    tally = table(Tally)
    add = (
        update(tally)
        .filter_by(tournament_id=tournament_id, table_number=bindparam("t"), entry=bindparam("e"))
        .values({name: tally.c[name] + bindparam(f"more_{name}") for name in _TOTALS})
    )
    names = [f"more_{name}" for name in _TOTALS]
    connection.execute(
        add,
        [
            {"t": t, "e": e, **dict(zip(names, map(sum, zip(*rows, strict=True)), strict=True))}
            for (t, e), rows in amounts.items()
        ],
    )
