"""The tables of contests. A change here needs a migration."""

from datetime import datetime
from enum import StrEnum

from sqlalchemy import JSON
from sqlmodel import Field, Relationship

from nomercy_runner.store.rows import Row, refers_to
from nomercy_server.accounts.models import Account, Team
from nomercy_server.contests.deadlines import Deadline


class Contest(Row, table=True):
    """What a tournament has besides, if it was opened for submissions."""

    tournament_id: int = Field(primary_key=True, foreign_key="tournament.id")
    course: str = Field(foreign_key="course.name")
    deadline: datetime | None = None
    deadline_text: str | None = None  # in the time zone that it was given in
    deadline_zone: str = ""
    late_days: int = 0
    closed_at: datetime | None = None
    workers: int | None
    max_upload: int
    uploads_per_hour: int
    against: list[int] = Field(default_factory=list, sa_type=JSON)  # competitors
    anchor: int | None = None  # likewise
    goal_seed: str | None = None  # set with its first goal, and never shown
    join_key: str | None = None
    require_approval: bool = False  # of those who joined by a link, before they are ranked
    allow_built_ins: bool = False  # in students' uploads, even if there are goals
    workbench: bool = True
    grading: bool = False  # from the freeze, until it is reopened for everyone
    introduced: int = 0  # entries below this number have had their provisional games scheduled
    waiting: str | None = None  # why its games cannot be played

    @property
    def planned(self) -> Deadline | None:
        """The deadline that was set for everyone."""
        if self.deadline is None:
            return None
        return Deadline(self.deadline, self.deadline_text or "", self.deadline_zone)


class Kind(StrEnum):
    STUDENTS = "students"  # one, or a team
    BASELINE = "baseline"
    STAFF = "staff"  # its uploads are tried, but not ranked
    GONE = "gone"  # erased, or merged into a team


class Competitor(Row, table=True):
    """A place in a contest, with one entry at a time."""

    tournament_id: int = Field(primary_key=True, foreign_key="tournament.id")
    competitor: int = Field(primary_key=True)
    kind: str
    given_name: str | None = None  # of its bot, by an organiser


class Participation(Row, table=True):
    """One account's part in a contest. It outlasts the course's teams, which change in between.

    Every student has one who was in the course before the deadline, or has uploaded since.
    """

    __table_args__ = (refers_to("competitor", "competitor"),)

    tournament_id: int = Field(primary_key=True, foreign_key="contest.tournament_id")
    account_id: int = Field(primary_key=True, foreign_key="account.id")
    team_id: int | None = Field(default=None, foreign_key="team.id")
    # None until one is needed, since its number is public and must not follow the roster's order.
    competitor: int | None = None
    gone: bool = False  # dropped from the course before their deadline
    approved: bool = False

    account: Account = Relationship(sa_relationship_kwargs={"lazy": "joined"})
    team: Team | None = Relationship(sa_relationship_kwargs={"lazy": "joined"})

    @property
    def team_name(self) -> str | None:
        return self.team.name if self.team else None


class Extension(Row, table=True):
    """One person's later deadline, which goes with them to any team."""

    tournament_id: int = Field(primary_key=True, foreign_key="contest.tournament_id")
    account_id: int = Field(primary_key=True, foreign_key="account.id")
    ranks: bool = Field(primary_key=True)  # or else it is for the goals alone
    moment: datetime
    text: str
    zone: str

    @property
    def deadline(self) -> Deadline:
        return Deadline(self.moment, self.text, self.zone)


class Ruled(Row, table=True):
    """Whom a disqualification was for. While it stands, they keep that entry and no other."""

    ruling_id: int = Field(primary_key=True, foreign_key="disqualification.id")
    account_id: int = Field(primary_key=True, foreign_key="account.id")


class Goal(Row, table=True):
    """So many points for winning at least this percentage of games against this bot."""

    tournament_id: int = Field(primary_key=True, foreign_key="tournament.id")
    goal: int = Field(primary_key=True)
    version_id: int = Field(foreign_key="bot_version.id")
    percent: float
    points: float
