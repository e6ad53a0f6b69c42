"""What a tournament is played under. It is plain data, so it can travel to any worker."""

from dataclasses import dataclass

from nomercy.engine.rules import Rules
from nomercy.launch.limits import Limits


@dataclass(frozen=True)
class Terms:
    seats: int
    games_per_table: int
    seed: int
    rules: Rules
    limits: Limits
