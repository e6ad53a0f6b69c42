"""The tables of the workbench. A change here needs a migration."""

import secrets
from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import JSON
from sqlmodel import Field

from nomercy_runner.store.rows import Row


def new_key() -> str:
    """Not a number, which SQLite could give to another row while a tab still has it."""
    return secrets.token_hex(8)


class Owned(Row):
    id: str = Field(default_factory=new_key, primary_key=True)
    tournament_id: int = Field(foreign_key="contest.tournament_id", ondelete="CASCADE")
    account_id: int = Field(foreign_key="account.id", ondelete="CASCADE", index=True)


class Draft(Owned, table=True):
    origin: str  # what it began as, in words
    saved_at: datetime
    revision: int = 0  # how often it has been changed
    writer: str = ""  # the page that changed it last
    texts: dict[str, str] = Field(sa_type=JSON)  # the files that can be edited, the main one first
    archive: bytes  # a zip of the others


class Progress(StrEnum):
    WAITING = "waiting"
    RUNNING = "running"
    DONE = "done"


class Tryout(Owned, table=True):
    """One press of Try."""

    draft: str
    asked_at: datetime
    opponent: str
    status: str = Field(default=Progress.WAITING, index=True)
    report: dict[str, Any] = Field(default_factory=dict, sa_type=JSON)
    archive: bytes | None  # the draft as it was, until it is done


class TryoutGame(Row, table=True):
    __tablename__ = "tryout_game"

    tryout_id: str = Field(primary_key=True, foreign_key="tryout.id", ondelete="CASCADE")
    number: int = Field(primary_key=True)
    record: bytes
    players: list[list[str | None]] = Field(sa_type=JSON)  # by seat, a name and a kind of fault
    printed: dict[str, str] = Field(sa_type=JSON)  # by move
