"""The tables of learning platforms. A change here needs a migration.

Each row goes with what it refers to, so erasing a person or deleting a contest needs no code here.
"""

from datetime import datetime

from sqlalchemy import JSON, UniqueConstraint
from sqlmodel import Field, Relationship

from nomercy_runner.store.rows import Row
from nomercy_server.accounts.models import Account


class ToolKey(Row, table=True):
    """What this server signs with. There is one."""

    __tablename__ = "lti_key"

    id: int = Field(primary_key=True)
    pem: str


class Platform(Row, table=True):
    __tablename__ = "lti_platform"
    __table_args__ = (UniqueConstraint("issuer", "client_id"),)

    name: str = Field(primary_key=True)
    issuer: str
    client_id: str
    login_url: str
    token_url: str
    keys_url: str
    deployments: list[str] = Field(sa_type=JSON)
    addresses: list[str] = Field(sa_type=JSON)  # origins. The server contacts no others for it


class LinkedCourse(Row, table=True):
    __tablename__ = "lti_course"
    __table_args__ = (UniqueConstraint("platform_name", "deployment", "context"),)

    course: str = Field(primary_key=True, foreign_key="course.name", ondelete="CASCADE")
    platform_name: str = Field(foreign_key="lti_platform.name", ondelete="CASCADE")
    deployment: str
    context: str
    title: str
    roster_url: str | None = None

    platform: Platform = Relationship(sa_relationship_kwargs={"lazy": "joined"})


class LinkedPerson(Row, table=True):
    """Someone in a platform's course. Who is both staff and student there has two accounts."""

    __tablename__ = "lti_person"
    __table_args__ = (UniqueConstraint("course", "subject", "is_staff"),)

    id: int | None = Field(default=None, primary_key=True)
    course: str = Field(foreign_key="lti_course.course", ondelete="CASCADE")
    subject: str
    is_staff: bool
    # None while they wait for the organiser to say which account is theirs.
    account_id: int | None = Field(
        default=None, foreign_key="account.id", ondelete="CASCADE", unique=True
    )
    full_name: str | None = None
    email: str | None = None
    login: str | None = None

    account: Account | None = Relationship(sa_relationship_kwargs={"lazy": "joined"})

    @property
    def label(self) -> str:
        return ", ".join(filter(None, (self.full_name, self.email, self.login))) or self.subject


class Assignment(Row, table=True):
    """A column of a platform's gradebook, whose link leads to this contest."""

    __tablename__ = "lti_assignment"
    __table_args__ = (UniqueConstraint("course", "line_item"),)

    id: int | None = Field(default=None, primary_key=True)
    course: str = Field(foreign_key="lti_course.course", ondelete="CASCADE")
    tournament_id: int = Field(foreign_key="contest.tournament_id", ondelete="CASCADE")
    line_item: str
    title: str
    released: bool = False


class SentScore(Row, table=True):
    """The last that was sent. It is stored first, so that a crash leaves it to be sent again."""

    __tablename__ = "lti_score"

    assignment_id: int = Field(
        primary_key=True, foreign_key="lti_assignment.id", ondelete="CASCADE"
    )
    person_id: int = Field(primary_key=True, foreign_key="lti_person.id", ondelete="CASCADE")
    score: float
    maximum: float
    submitted_at: datetime | None = None
    arrived: bool = False
    problem: str | None = None
    failures: int = 0
    next_try: datetime | None = None
