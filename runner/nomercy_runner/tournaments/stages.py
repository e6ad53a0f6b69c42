"""A tournament's stages. Each is one round robin, and only the latest is ever played on."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from enum import StrEnum
from itertools import groupby
from typing import Final, NamedTuple

from sqlalchemy import bindparam, func, insert, update
from sqlmodel import Session, col, select

from nomercy.ranking.numbering import Schedule
from nomercy.ranking.tables import Table
from nomercy_runner import clock
from nomercy_runner.store.rows import table
from nomercy_runner.tournaments.models import Stage, Tally, Tournament

# Of a time limit. A longer outage would otherwise leave a ranking to a few games.
LONGEST_WAIT: Final = timedelta(minutes=5)
UPDATE_STAGE: Final = update(table(Stage)).filter_by(
    tournament_id=bindparam("id"), stage=bindparam("number")
)
_LATEST: Final = (
    table(Stage)
    .select()
    .filter_by(tournament_id=bindparam("id"))
    .order_by(col(Stage.stage).desc())
    .limit(1)
)


class StageKind(StrEnum):
    PROVISIONAL = "provisional"
    REFINING = "refining"  # provisional too, but nobody is waiting for it
    FINAL = "final"
    PLAY_OFF = "play-off"


class StoredStage(NamedTuple):
    """The defaults stand for a contest that has had none yet."""

    stage: int = 0
    passes: Sequence[int] = ()
    first_table: int = 0
    first_game: int = 1
    last_game: int = 0
    reached: int = 0
    schedule_hash: str | None = None
    kind: str = StageKind.PROVISIONAL
    timed_from: datetime | None = None
    played_at: datetime | None = None
    retimed: bool = False
    finish_asked: bool = False
    ended_early: str | None = None

    def pause(self, playing: float = 0.0) -> timedelta:
        """The time since its last games that is not counted, apart from so many seconds' play."""
        since = clock.now() - (self.played_at or clock.now())
        return max(timedelta(), since - timedelta(seconds=playing) - LONGEST_WAIT)

    @property
    def games(self) -> int:
        return self.last_game - self.first_game + 1

    @property
    def games_left(self) -> int:
        return self.last_game - self.reached


def current_stage(session: Session, tournament_id: int) -> StoredStage:
    session.flush()
    row = session.connection().execute(_LATEST, {"id": tournament_id}).mappings().first()
    return StoredStage(*(row[name] for name in StoredStage._fields)) if row else StoredStage()


def leading_up_to(
    session: Session, tournament_id: int, stage: StoredStage
) -> tuple[StoredStage, ...]:
    """The final and the play-offs before this one, if it is a play-off."""
    if stage.kind != StageKind.PLAY_OFF:
        return ()
    own = select(Stage).filter_by(tournament_id=tournament_id)
    final = select(func.max(Stage.stage)).filter_by(
        tournament_id=tournament_id, kind=StageKind.FINAL
    )
    rows = session.exec(
        own.where(col(Stage.stage).between(final.scalar_subquery(), stage.stage - 1))
    )
    stages = (StoredStage(*(getattr(row, name) for name in StoredStage._fields)) for row in rows)
    return tuple(sorted(stages))


def stage_to_change(session: Session, tournament_id: int) -> Stage:
    return session.get_one(Stage, (tournament_id, current_stage(session, tournament_id).stage))


def begin_stage(
    session: Session,
    tournament_id: int,
    kind: StageKind,
    tables: Sequence[Table],
    games_per_table: int,
) -> Stage:
    """Schedule these tables of entries. What is left of the previous stage is never played."""
    previous = current_stage(session, tournament_id)
    used = select(func.max(Tally.table_number)).filter_by(tournament_id=tournament_id)
    last_table = session.exec(used).one()
    stage = Stage(
        tournament_id=tournament_id,
        stage=previous.stage + 1,
        kind=kind,
        passes=[games_per_table],
        first_table=0 if last_table is None else last_table + 1,
        first_game=previous.last_game + 1,
        last_game=previous.last_game + games_per_table * len(tables),
        reached=previous.last_game,
        began_at=clock.now(),
    )
    session.add(stage)
    tallies = [
        {"tournament_id": tournament_id, "table_number": number, "entry": entry}
        for number, entries in enumerate(tables, start=stage.first_table)
        for entry in entries
    ]
    if tallies:
        session.connection().execute(insert(table(Tally)), tallies)
    return stage


def add_pass(session: Session, tournament_id: int, games_per_table: int, tables: int) -> None:
    stage = stage_to_change(session, tournament_id)
    stage.passes = [*stage.passes, games_per_table]
    stage.last_game += games_per_table * tables


def cut_short(session: Session, tournament_id: int, last_game: int, tables: int) -> None:
    """At the end of one of the current pass's laps."""
    stage = stage_to_change(session, tournament_id)
    stage.passes = [*stage.passes[:-1], stage.passes[-1] - (stage.last_game - last_game) // tables]
    stage.last_game = last_game


def read_schedule(session: Session, tournament_id: int, leg: int) -> Schedule:
    """Of the current stage."""
    stage = current_stage(session, tournament_id)
    seated = session.exec(
        select(Tally.table_number, Tally.entry)
        .where(Tally.tournament_id == tournament_id, Tally.table_number >= stage.first_table)
        .order_by(col(Tally.table_number), col(Tally.entry))
    )
    tables = [tuple(entry for _, entry in group) for _, group in groupby(seated, lambda r: r[0])]
    return Schedule(tables, stage.passes, stage.first_game, stage.first_table, leg)


def replace_seed(session: Session, tournament_id: int, seed: int) -> None:
    """The stages so far remember theirs, so that their games can still be debugged."""
    tournament = session.get_one(Tournament, tournament_id)
    for stage in session.exec(select(Stage).filter_by(tournament_id=tournament_id, seed=None)):
        stage.seed = tournament.seed
    tournament.seed = str(seed)


def earlier_seed(session: Session, tournament_id: int, game: int) -> int | None:
    """That of a game that was played before the tournament's seed was replaced."""
    holding = select(Stage.seed).where(Stage.first_game <= game, Stage.last_game >= game)
    seed = session.exec(holding.filter_by(tournament_id=tournament_id)).first()
    return None if seed is None else int(seed)
