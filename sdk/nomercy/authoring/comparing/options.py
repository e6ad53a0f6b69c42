"""What an author may choose for a comparison."""

from pydantic import Field, ValidationInfo, field_validator

from nomercy.options.games import GameOptions, WorkerOptions
from nomercy.options.model import refusal


class ComparisonOptions(WorkerOptions, GameOptions):
    margin: float = Field(10.0, ge=0.1, le=1000, json_schema_extra={"x-unit": "Elo"})
    games: int | None = Field(None, ge=2, le=10**9)
    max_games: int | None = Field(None, ge=2, le=10**9)

    @field_validator("max_games")
    @classmethod
    def _is_alone(cls, max_games: int | None, info: ValidationInfo) -> int | None:
        if max_games and info.data.get("games"):
            raise refusal("games plays exactly so many. Leave out max_games.", "games", "max_games")
        return max_games
