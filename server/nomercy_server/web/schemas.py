"""The API's answers. They are public: fields may be added, but not changed."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Generic, TypeVar

from pydantic import BaseModel, Field

from nomercy.engine.rules import Rules
from nomercy.launch.limits import Limits
from nomercy.referee.outcomes import Charge
from nomercy_server.accounts.models import Role
from nomercy_server.grading.results import GoalResult
from nomercy_server.submissions import receipts

T = TypeVar("T")


class Problem(BaseModel):
    detail: str = Field(description="The cause, and what to do.")


class Page(BaseModel, Generic[T]):
    items: list[T]
    next: int | None = Field(description="Pass it as `after` for the next page. Null at the end.")


def page_of(found: Sequence[T], limit: int, key: Callable[[T], int]) -> dict[str, object]:
    """`found` holds one item more than the limit, if there are more."""
    return {"items": found[:limit], "next": key(found[limit - 1]) if len(found) > limit else None}


class Me(BaseModel):
    name: str
    organiser: bool
    course: str
    role: Role
    team: str | None


class TournamentSummary(BaseModel):
    id: int
    name: str
    status: str = Field(description="open, running, stopped or finished.")
    bots: int
    seats: int
    games: int
    created_at: datetime


class TournamentDetail(TournamentSummary):
    seed_hash: str
    schedule_hash: str | None
    waiting: str | None = Field(description="Why the server cannot play its games just now.")
    rules: Rules
    limits: Limits
    course: str | None = None
    private: bool = False
    late_days: int = 0
    deadline: datetime | None = Field(None, description="Yours, if you have an extension.")
    max_upload: int | None = Field(None, description="In MiB.")
    quota: int | None = Field(None, description="In MiB, for all of a student's or team's uploads.")
    uploads_per_hour: int | None = None
    allow_built_ins: bool = Field(True, description="Whether a student's upload may use them.")
    workbench: bool = Field(False, description="Whether its pages offer one.")
    require_approval: bool = Field(False, description="Before those who joined are ranked.")
    goals: list[GoalResult] = Field(description="With the results of your upload that counts.")
    score: float | None = Field(None, description="Yours, once you may see it.")


class Receipt(receipts.Receipt):
    goals: list[GoalResult]


class PlayedRound(BaseModel):
    first: int
    cards: list[str] = Field(description="Every card that left the pile, from the deal on.")
    moves: list[str]
    winner: int
    points: int


class GameFault(BaseModel):
    seat: int
    kind: str
    move: int


class PlayedGame(BaseModel):
    format: int
    game: int
    seats: list[str]
    rules: Rules
    winner: int
    points: list[int]
    rounds: list[PlayedRound]
    faults: list[GameFault] = []


class GameInDetail(PlayedGame):
    rng_seeds: list[int] = Field(description="By seat, what its bot's `rng` was seeded with.")


class FaultReport(GameFault):
    game: int
    message: str | None = Field(description="For the bot's owner and organisers, else null.")
    detail: str | None = Field(description="Likewise: the traceback or last output.")
    debug: str | None = Field(description="Likewise: the command that stops at this move.")
    node: str | None = Field(description="Likewise: the machine that it played on.")
    cpu_seconds: float | None = Field(description="Likewise: what that batch was charged with.")
    wall_seconds: float | None = Field(description="Likewise: how long that batch had taken.")

    @property
    def charge(self) -> Charge | None:
        return (
            Charge(self.node, self.cpu_seconds or 0, self.wall_seconds or 0) if self.node else None
        )

    def for_the_public(self) -> "FaultReport":
        private = FaultReport.model_fields.keys() - {*GameFault.model_fields, "game"}
        return self.model_copy(update=dict.fromkeys(private))
