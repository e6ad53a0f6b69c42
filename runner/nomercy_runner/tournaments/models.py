"""The tables of tournaments. A change here needs a migration."""

from datetime import datetime
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Index,
    UniqueConstraint,
)
from sqlmodel import Field

from nomercy_runner.store.rows import Row, refers_to


class Bundle(Row, table=True):
    hash: str = Field(primary_key=True)


class File(Row, table=True):
    hash: str = Field(primary_key=True)  # SHA-256, before it is compressed
    content: bytes  # gzip


class BundleFile(Row, table=True):
    __tablename__ = "bundle_file"
    __table_args__ = ({"sqlite_with_rowid": False},)

    bundle_hash: str = Field(primary_key=True, foreign_key="bundle.hash")
    path: str = Field(primary_key=True)
    file_hash: str = Field(foreign_key="file.hash", index=True)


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
    plan: dict[str, Any] = Field(sa_type=JSON)
    seed: str
    rules: dict[str, Any] = Field(sa_type=JSON)
    limits: dict[str, Any] = Field(sa_type=JSON)
    created_at: datetime
    finished_at: datetime | None = None
    schedule_hash: str | None = None  # before it had entries. None from the first release
    served: bool = False  # `nomercy serve` plays it, and not `run`
    private: bool = False
    from_download: bool = False  # its bots are named after a class's files, and so after people
    revision: int = 0  # goes up with each correction
    missing_entries: int = 0  # uploads that came in time, but that a server could not try
    finish_in: int | None = None  # seconds that its final may take, play-offs included


class Stage(Row, table=True):
    """One round robin. Games and tables are numbered on through a tournament's stages."""

    tournament_id: int = Field(primary_key=True, foreign_key="tournament.id")
    stage: int = Field(primary_key=True)
    kind: str
    passes: list[int] = Field(sa_type=JSON)  # games at each table
    first_table: int
    first_game: int
    last_game: int
    reached: int  # every game up to this one is played or dropped
    schedule_hash: str | None = None  # of a final, with its entries
    began_at: datetime | None  # None if it was migrated
    seed: str | None = None  # if the tournament has had a new one since
    # These are of a final, and hold for its play-offs too.
    timed_from: datetime | None = None  # when its time began to run, and later by any pauses
    played_at: datetime | None = None  # when games were last stored
    retimed: bool = False  # its time limit was changed while that ran
    finish_asked: bool = False
    ended_early: str | None = None  # what cut it short


class Entry(Row, table=True):
    tournament_id: int = Field(primary_key=True, foreign_key="tournament.id")
    entry: int = Field(primary_key=True)
    version_id: int = Field(foreign_key="bot_version.id")
    competitor: int  # shared by all the entries that one bot has had in this tournament
    retired: bool = False  # replaced by a later entry
    faults: dict[str, int] = Field(default_factory=dict, sa_type=JSON)
    conduct: list[int] = Field(default_factory=list, sa_type=JSON)  # its FaultRecord
    withdrawn: str | None = None
    withdrawn_game: int | None = None
    withdrawn_kind: str | None = None
    withdrawn_message: str | None = None
    withdrawn_detail: str | None = None
    waiting: str | None = None  # why it is left out of provisional games
    guess: float | None = None  # seconds of a worker's time for a game, as measured beforehand
    timed_games: int = 0
    seconds: float = 0.0  # that those took
    start_seconds: float = 0.0  # and all its starts


class Game(Row, table=True):
    __table_args__ = ({"sqlite_with_rowid": False},)

    tournament_id: int = Field(primary_key=True, foreign_key="tournament.id")
    game: int = Field(primary_key=True)
    winner: int
    record: bytes


class Seat(Row, table=True):
    __table_args__ = (
        refers_to("game", "game"),
        refers_to("entry", "entry"),
        Index(None, "tournament_id", "entry", "game"),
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
    __table_args__ = (refers_to("seat", "game", "seat"),)

    tournament_id: int = Field(primary_key=True)
    game: int = Field(primary_key=True)
    seat: int = Field(primary_key=True)
    move: int
    kind: str
    message: str
    detail: str
    # What it was charged with. Formats before 0007 did not keep that.
    node: str | None = None
    cpu_seconds: float | None = None
    wall_seconds: float | None = None


class Tally(Row, table=True):
    """One entry's running totals at one table, so that standings need not read the games."""

    __table_args__ = (
        refers_to("entry", "entry"),
        Index(None, "tournament_id", "entry"),
        {"sqlite_with_rowid": False},
    )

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
    __table_args__ = (refers_to("entry", "entry"),)

    tournament_id: int = Field(primary_key=True)
    entry: int = Field(primary_key=True)
    elo: float
    elo_low: float
    elo_high: float
    rank_low: int
    rank_high: int


class Disqualification(Row, table=True):
    id: int | None = Field(default=None, primary_key=True)
    tournament_id: int = Field(foreign_key="tournament.id")
    competitor: int
    reason: str
    made_at: datetime
    lifted_at: datetime | None = None


class Node(Row, table=True):
    """A machine that a runner has workers on. It means nothing once that runner's claim is gone."""

    runner: int = Field(primary_key=True)  # its claim: a tournament's id, or 0 for the server
    name: str = Field(primary_key=True)
    workers: int
    cores: int


class HandIn(Row, table=True):
    """One student's part of the download that `run --from` was given."""

    __tablename__ = "hand_in"

    tournament_id: int = Field(primary_key=True, foreign_key="tournament.id")
    number: int = Field(primary_key=True)
    student: str
    roster: list[list[str]] = Field(sa_type=JSON)  # headings and values
    late: bool
    competitor: int | None  # None if it was refused
    refusal: str | None
