"""What an organiser may choose for a tournament, and for the machines that play it."""

from dataclasses import fields
from datetime import timedelta
from typing import Annotated, Final

from pydantic import AfterValidator, Field, PlainValidator, ValidationInfo, field_validator

from nomercy.errors import InputError
from nomercy.execution.settings import GameSettings
from nomercy.launch.limits import Limits
from nomercy.options.games import GameOptions
from nomercy.options.model import refusal
from nomercy.ranking.numbering import LONGEST_LEG
from nomercy.ranking.plan import MOST_GAMES, Plan
from nomercy.sandbox.packages import package_files
from nomercy_runner.clock import read_length

_LONGEST: Final = timedelta(days=366)


def _installed(package: str) -> str:
    try:
        package_files((package,))
    except InputError as error:
        raise refusal(str(error)) from None
    return package


def _lacks(info: ValidationInfo, field: str) -> bool:
    """A value that was refused is not in the data, and has its own problem."""
    return field in info.data and info.data[field] is None


def _read_length(given: object) -> timedelta | None:
    if given is None or isinstance(given, timedelta):
        return given
    length = read_length(str(given))
    if length is None or length > _LONGEST:
        message = "finish_in must be a time of up to a year, as in 8h, 90m or 45s, or none."
        raise refusal(f"{message} It is not {given!r}.", "finish_in")
    return length


TimeLimit = Annotated[
    timedelta | None,
    PlainValidator(
        lambda given: None if given == "none" else _read_length(given),
        json_schema_input_type=str | None,
    ),
]


class TournamentOptions(GameOptions):
    games: int | None = Field(None, ge=1, le=10**9)
    precision: float | None = Field(None, ge=0.5, le=500, json_schema_extra={"x-unit": "Elo"})
    podium: int | None = Field(None, ge=1, le=100)
    margin: float | None = Field(None, ge=1, le=1000, json_schema_extra={"x-unit": "Elo"})
    max_games: int | None = Field(None, ge=1, le=MOST_GAMES)
    finish_in: TimeLimit = None

    # With those of GameOptions, one for each field of Limits.
    start_time: float = Field(
        Limits.start_time, ge=1, le=3600, json_schema_extra={"x-unit": "seconds"}
    )
    log_size: int = Field(Limits.log_size, ge=1, le=1024, json_schema_extra={"x-unit": "KiB"})
    sandbox: bool = Limits.sandbox
    processes: int = Field(Limits.processes, ge=16, le=10_000)
    disk: int = Field(Limits.disk, ge=1, le=2**20, json_schema_extra={"x-unit": "MiB"})
    packages: tuple[Annotated[str, AfterValidator(_installed)], ...] = Limits.packages

    @field_validator("margin")
    @classmethod
    def _has_a_podium(cls, margin: float | None, info: ValidationInfo) -> float | None:
        if margin and _lacks(info, "podium"):
            raise refusal("margin goes with podium.", "margin", "podium")
        return margin

    @field_validator("max_games")
    @classmethod
    def _has_an_aim(cls, max_games: int | None, info: ValidationInfo) -> int | None:
        if max_games and _lacks(info, "precision") and _lacks(info, "podium"):
            message = "max_games goes with precision or podium. Without those, use games."
            raise refusal(message, "max_games", "precision", "podium", "games")
        return max_games

    @field_validator("packages", mode="before")
    @classmethod
    def _from_text(cls, packages: object) -> object:
        if not isinstance(packages, str):
            return packages
        names = list(dict.fromkeys(packages.replace(",", " ").split()))
        return [] if names == ["none"] else names

    def limits(self) -> Limits:
        return Limits(**{limit.name: getattr(self, limit.name) for limit in fields(Limits)})

    def settings(self) -> GameSettings:
        return GameSettings(self.seats, self.seed, self.rules(), self.limits())

    def plan(self) -> Plan:
        most, margin = self.max_games or Plan.max_games, self.margin or Plan.margin
        return Plan(self.games, self.precision, most, podium=self.podium, margin=margin)


class RunOptions(TournamentOptions):
    leg: int | None = Field(None, ge=1, le=LONGEST_LEG)
