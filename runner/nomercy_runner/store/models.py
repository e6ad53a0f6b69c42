"""The tables. docs/database.md describes them, and a change here needs a migration."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, BigInteger, ForeignKeyConstraint, MetaData, Table, UniqueConstraint
from sqlmodel import Field, SQLModel


class Row(SQLModel):
    # Named constraints, since a migration can alter only what it can name.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(referred_table_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )


def table(model: type[Row]) -> Table:
    """For bulk work, which is ten times as fast without the ORM."""
    return Row.metadata.tables[str(model.__tablename__)]


def _refers_to(parent: str, *keys: str) -> ForeignKeyConstraint:
    columns = ["tournament_id", *keys]
    return ForeignKeyConstraint(columns, [f"{parent}.{column}" for column in columns])


class Bundle(Row, table=True):
    hash: str = Field(primary_key=True)
    archive: bytes


class Bot(Row, table=True):
    id: int | None = Field(default=None, primary_key=True)
    name: str = Field(unique=True)


class BotVersion(Row, table=True):
    __tablename__ = "bot_version"
    __table_args__ = (UniqueConstraint("bot_id", "version"),)

    id: int | None = Field(default=None, primary_key=True)
    bot_id: int = Field(foreign_key="bot.id")
    version: str
    bundle_hash: str | None = Field(foreign_key="bundle.hash")
    program: dict[str, Any] = Field(sa_type=JSON)


class Tournament(Row, table=True):
    id: int | None = Field(default=None, primary_key=True)
    name: str = Field(unique=True)
    status: str
    seats: int
    games_per_table: int
    planned_games: int
    reached: int = 0
    seed: str
    rules: dict[str, Any] = Field(sa_type=JSON)
    limits: dict[str, Any] = Field(sa_type=JSON)
    created_at: datetime
    finished_at: datetime | None = None


class Entry(Row, table=True):
    tournament_id: int = Field(primary_key=True, foreign_key="tournament.id")
    entry: int = Field(primary_key=True)
    version_id: int = Field(foreign_key="bot_version.id")
    withdrawn: str | None = None
    withdrawn_game: int | None = None
    withdrawn_kind: str | None = None
    withdrawn_message: str | None = None
    withdrawn_detail: str | None = None


class Game(Row, table=True):
    __table_args__ = ({"sqlite_with_rowid": False},)

    tournament_id: int = Field(primary_key=True, foreign_key="tournament.id")
    game: int = Field(primary_key=True)
    winner: int
    record: bytes


class Seat(Row, table=True):
    __table_args__ = (
        _refers_to("game", "game"),
        _refers_to("entry", "entry"),
        {"sqlite_with_rowid": False},
    )

    tournament_id: int = Field(primary_key=True)
    game: int = Field(primary_key=True)
    seat: int = Field(primary_key=True)
    entry: int
    won: bool
    points: int = Field(sa_type=BigInteger)
    knockouts: int
    knocked_out: int
    decisions: int


class Fault(Row, table=True):
    __table_args__ = (_refers_to("seat", "game", "seat"),)

    tournament_id: int = Field(primary_key=True)
    game: int = Field(primary_key=True)
    seat: int = Field(primary_key=True)
    move: int
    kind: str
    message: str
    detail: str


class Tally(Row, table=True):
    """One entry's running totals at one table, so that standings need not read the games."""

    __table_args__ = (_refers_to("entry", "entry"), {"sqlite_with_rowid": False})

    tournament_id: int = Field(primary_key=True)
    table_number: int = Field(primary_key=True)
    entry: int = Field(primary_key=True)
    games: int = 0
    wins: int = 0
    points: int = Field(default=0, sa_type=BigInteger)
    points_squared: float = 0.0
    knockouts: int = Field(default=0, sa_type=BigInteger)
    knocked_out: int = Field(default=0, sa_type=BigInteger)
    decisions: int = Field(default=0, sa_type=BigInteger)


class Rating(Row, table=True):
    __table_args__ = (_refers_to("entry", "entry"),)

    tournament_id: int = Field(primary_key=True)
    entry: int = Field(primary_key=True)
    elo: float
    elo_low: float
    elo_high: float
    rank_low: int
    rank_high: int
