"""What one move is worth against another, by playing both out in worlds that fit a view.

The playouts assume sound play afterwards, which a weak bot never makes. So these are estimates.
"""

import math
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from random import Random
from typing import Final

from nomercy.engine.moves import Move
from nomercy.engine.round import Round, View

_DEPTH: Final = 10  # moves in a playout, before the position is estimated
_Z: Final = 1.96
_CLEAR: Final = 3  # standard errors. More than _Z, since a review asks many questions at once


@dataclass
class Cost:
    """The mean of some independent measurements, in points of win rate."""

    count: int = 0
    total: float = 0.0
    squares: float = 0.0

    def add(self, points: float) -> None:
        self.count += 1
        self.total += points
        self.squares += points * points

    @property
    def mean(self) -> float:
        return self.total / self.count

    @property
    def is_clear(self) -> bool:
        """Whether it is above zero by more than noise."""
        return self.count > 1 and self.mean > _CLEAR * self._error

    def figures(self) -> dict[str, float]:
        """With its 95% interval."""
        return figures(self.mean, self._error)

    @property
    def _error(self) -> float:
        spread = max(0.0, self.squares - self.total * self.mean) / (self.count - 1)
        return math.sqrt(spread / self.count)


def figures(cost: float, error: float) -> dict[str, float]:
    """The keys of a cost with its 95% interval, from its standard error."""
    keys = {"cost": cost, "cost_low": cost - _Z * error, "cost_high": cost + _Z * error}
    return {key: round(value, 2) for key, value in keys.items()}


def chances(view: View, moves: Collection[Move], worlds: int, rng: Random) -> dict[Move, float]:
    """Each move's chance of winning, in points. All meet the same worlds, so luck cancels out."""
    seat, totals = view.seat, [0.0] * len(moves)
    for _ in range(worlds):
        world = view.sample(rng, inferred=True)
        for place, move in enumerate(moves):
            totals[place] += _chance(world, move, seat)
    return {move: 100 * total / worlds for move, total in zip(moves, totals, strict=True)}


def cost_of(view: View, played: Move, better: Move, worlds: int, rng: Random) -> Cost:
    cost, seat = Cost(), view.seat
    for _ in range(worlds):
        world = view.sample(rng, inferred=True)
        cost.add(100 * (_chance(world, better, seat) - _chance(world, played, seat)))
    return cost


def best(moves: Iterable[Move], chance: dict[Move, float]) -> Move:
    return max(moves, key=chance.__getitem__)


def _chance(world: Round, move: Move, seat: int) -> float:
    future = world.clone()
    future.apply(move)
    future.playout("sensible", _DEPTH)
    return future.estimate(seat)
