"""The tables of submissions. A change here needs a migration."""

from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import JSON, Index
from sqlmodel import Field

from nomercy_runner.store.rows import Row, refers_to


class Verdict(StrEnum):
    PENDING = "pending"
    ACCEPTED = "accepted"
    REJECTED = "rejected"
    FAILED = "failed"  # the server could not try it


class Submission(Row, table=True):
    __table_args__ = (
        refers_to("competitor", "competitor"),
        Index(None, "tournament_id", "competitor"),
    )

    id: int | None = Field(default=None, primary_key=True)
    tournament_id: int
    competitor: int
    account_id: int | None = Field(
        foreign_key="account.id"
    )  # who uploaded it, or for whom staff did
    received_at: datetime
    ranks: bool = True  # it came in time for the ranking
    days_late: int = 0
    chosen_at: datetime | None = None  # it counts as if it had arrived then
    chosen_by: str | None = None  # the role of whoever chose it
    by_organiser: bool
    file_name: str
    wanted_name: str | None
    status: str = Field(index=True)
    lane: int | None = None  # which of the server's processes is trying it
    attempts: int = 0
    next_try: datetime | None = None  # the earliest after a failure, or when its `lane` took it
    version_id: int | None = Field(default=None, foreign_key="bot_version.id")
    game_seconds: float | None = None
    uses_built_ins: bool = False  # as far as its source shows, once it is accepted
    error: str | None = None
    detail: str | None = None
    findings: dict[str, Any] = Field(default_factory=dict, sa_type=JSON)  # more for its receipt


class Upload(Row, table=True):
    """A submission's file as it arrived. It goes once a bundle has been accepted from it."""

    submission_id: int = Field(primary_key=True, foreign_key="submission.id")
    content: bytes
