"""The options of every command that plays games."""

import secrets
from dataclasses import fields
from typing import Final, Literal

import loky
from pydantic import Field, ValidationInfo, field_validator

from nomercy.engine.rules import MAX_SEATS, MIN_SEATS, Rules, check_seats, largest_mercy_limit
from nomercy.launch.limits import Limits
from nomercy.options.model import Options, refusal

_WORKERS_PER_CORE: Final = 16
_RULES: Final = Rules()  # a compiled class does not show its defaults


class GameOptions(Options):
    seats: int = Field(MIN_SEATS, ge=MIN_SEATS, le=MAX_SEATS)
    seed: int = Field(default_factory=lambda: secrets.randbits(128), ge=0, le=2**256)

    # One for each field of Rules, which guards itself too. A test keeps the two in step.
    target_score: int | None = Field(_RULES.target_score, ge=1, le=2**53)
    stacking: Literal["any", "matching", "off"] = "any"
    voluntary_draw: bool = _RULES.voluntary_draw
    reverse_draw4_two_players: Literal["self", "opponent"] = "self"
    mercy_limit: int = Field(_RULES.mercy_limit, ge=10, le=largest_mercy_limit(MIN_SEATS))
    move_limit: int = Field(_RULES.move_limit, ge=1, le=2**53)

    move_time: float = Field(
        Limits.move_time, ge=0.0001, le=3600, json_schema_extra={"x-unit": "seconds"}
    )
    memory: int = Field(Limits.memory, ge=64, le=2**20, json_schema_extra={"x-unit": "MiB"})

    @field_validator("mercy_limit")
    @classmethod
    def _leaves_a_deck(cls, mercy_limit: int, info: ValidationInfo) -> int:
        try:
            check_seats(info.data.get("seats", MIN_SEATS), Rules(mercy_limit=mercy_limit))
        except ValueError as error:
            raise refusal(str(error)) from None
        return mercy_limit

    def rules(self) -> Rules:
        return Rules(**{rule.name: getattr(self, rule.name) for rule in fields(Rules)})

    def limits(self) -> Limits:
        """Those that hold without a sandbox."""
        return Limits(move_time=self.move_time, memory=self.memory, sandbox=False)


def usable_cores() -> int:
    """The machine's, as far as `taskset`, a batch system or a container's quota allows."""
    return int(loky.cpu_count())


class WorkerOptions(Options):
    workers: int | None = Field(None, ge=1, le=_WORKERS_PER_CORE * usable_cores())
