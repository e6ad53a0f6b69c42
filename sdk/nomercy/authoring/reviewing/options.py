"""What an author may choose for a review."""

from pydantic import Field

from nomercy.options.games import GameOptions, WorkerOptions


class ReviewOptions(WorkerOptions, GameOptions):
    games: int | None = Field(None, ge=2, le=10**9)  # to judge
    minutes: float = Field(3.0, ge=0, le=10**6)  # at most, for measuring
