"""Writes a tournament's results."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import astuple
from typing import Final

import numpy as np
from sqlalchemy import Connection, bindparam, delete, update
from sqlmodel import Session

from nomercy.errors import HostError
from nomercy.execution.round_robin import Spent, Step
from nomercy.execution.scoresheet import Scoresheet
from nomercy.ranking import ratings
from nomercy.ranking.numbering import Schedule
from nomercy.ranking.standings import Status
from nomercy.ranking.totals import Totals, seat_wins, tally_up
from nomercy.text import printable
from nomercy_runner import clock
from nomercy_runner.store.bulk import insert_columns
from nomercy_runner.store.rows import table
from nomercy_runner.tournaments.models import (
    Entry,
    Fault,
    Game,
    Rating,
    Seat,
    Tally,
    Tournament,
)
from nomercy_runner.tournaments.stages import UPDATE_STAGE, current_stage

# They are built once, since that takes longer than running them.
_UPDATE_ENTRY: Final = update(table(Entry)).filter_by(
    tournament_id=bindparam("id"), entry=bindparam("bot")
)
_ADD_TIME: Final = _UPDATE_ENTRY.values(
    timed_games=table(Entry).c.timed_games + bindparam("more_games"),
    seconds=table(Entry).c.seconds + bindparam("more_seconds"),
    start_seconds=table(Entry).c.start_seconds + bindparam("more_start"),
)
_ADD_TO_TALLY: Final = (
    update(table(Tally))
    .filter_by(tournament_id=bindparam("id"), table_number=bindparam("at"), entry=bindparam("bot"))
    .values({name: table(Tally).c[name] + bindparam(f"more_{name}") for name in Totals._fields})
)


def store_step(session: Session, tournament_id: int, schedule: Schedule, step: Step) -> None:
    connection, stage = session.connection(), current_stage(session, tournament_id)
    if stage.reached != step.start - 1:  # our claim was lost with a connection, and taken
        name = session.get_one(Tournament, tournament_id).name
        raise HostError(f"Another runner has stored games of {name} meanwhile.")
    _insert_games(connection, tournament_id, step.games)
    _add_to_tallies(connection, tournament_id, schedule, step.games)
    for number, withdrawal in step.withdrawals.items():
        entry = session.get_one(Entry, (tournament_id, number))
        entry.withdrawn = withdrawal.reason
        entry.withdrawn_game = withdrawal.game
        entry.withdrawn_kind = withdrawal.fault.kind
        entry.withdrawn_message = printable(withdrawal.fault.message)
        parts = withdrawal.fault.detail, str(withdrawal.fault.charge or "")
        entry.withdrawn_detail = printable("\n".join(filter(None, parts)))
    if step.records:
        connection.execute(
            _UPDATE_ENTRY,
            [
                {"id": tournament_id, "bot": bot, "conduct": list(record)}
                for bot, record in step.records.items()
            ],
        )
    if step.spent:
        names = [f"more_{name}" for name in Spent._fields]
        connection.execute(
            _ADD_TIME,
            [
                dict(zip(names, spent, strict=True), id=tournament_id, bot=bot)
                for bot, spent in step.spent.items()
            ],
        )
    faults = Counter(
        (step.games.bots[row], forfeit.fault.kind) for row, forfeit in step.games.forfeits.items()
    )
    for (number, kind), count in faults.items():
        entry = session.get_one(Entry, (tournament_id, number))
        entry.faults = {**entry.faults, kind: entry.faults.get(kind, 0) + count}
    connection.execute(
        UPDATE_STAGE, {"id": tournament_id, "number": stage.stage, "reached": step.reached}
    )


def mark_finished(session: Session, tournament_id: int) -> None:
    tournament = session.get_one(Tournament, tournament_id)
    tournament.status = Status.FINISHED
    tournament.finished_at = clock.now()


def store_ratings(
    session: Session, tournament_id: int, fitted: Mapping[int, ratings.Rating]
) -> None:
    session.connection().execute(delete(table(Rating)).filter_by(tournament_id=tournament_id))
    for entry, rating in fitted.items():
        session.add(Rating(tournament_id=tournament_id, entry=entry, **rating._asdict()))


def set_status(session: Session, tournament_id: int, status: Status) -> None:
    """Unless it is finished."""
    tournament = session.get_one(Tournament, tournament_id)
    if tournament.status != Status.FINISHED:
        tournament.status = status


def _insert_games(connection: Connection, tournament_id: int, games: Scoresheet) -> None:
    count, seats = len(games), games.seats
    ids = [tournament_id] * count
    insert_columns(connection, table(Game), ids, games.numbers, games.winners, games.records)
    insert_columns(
        connection,
        table(Seat),
        ids * seats,
        np.repeat(games.numbers, seats).tolist(),
        list(range(seats)) * count,
        games.bots,
        seat_wins(games).tolist(),
        *(games.points, games.knockouts, games.knocked_out, games.decisions),
    )
    faults = []
    for row, (move, (kind, message, detail, _, charge)) in games.forfeits.items():
        index, seat = divmod(row, seats)
        said = (printable(message), printable(detail))
        charged = astuple(charge) if charge else (None, None, None)
        faults.append((tournament_id, games.numbers[index], seat, move, str(kind), *said, *charged))
    if faults:
        insert_columns(connection, table(Fault), *zip(*faults, strict=True))


def _add_to_tallies(
    connection: Connection, tournament_id: int, schedule: Schedule, games: Scoresheet
) -> None:
    names = [f"more_{name}" for name in Totals._fields]
    if amounts := [
        dict(zip(names, more, strict=True), id=tournament_id, at=at, bot=bot)
        for (at, bot), more in tally_up(schedule, games).items()
    ]:
        connection.execute(_ADD_TO_TALLY, amounts)
