"""A test that may look at the results after every game.

docs/contests/ratings.md gives the method.
"""

import math
from statistics import NormalDist
from typing import Final, NamedTuple

ERROR_RATE: Final = 0.05
_TUNING: Final = 50  # makes the interval narrowest, for its number of games, near 1,600 of them
_LARGEST_GAP: Final = 1200.0  # stands in for infinity


class Estimate(NamedTuple):
    """The first bot's Elo less the second's."""

    elo: float
    elo_low: float
    elo_high: float

    def verdict(self, margin: float) -> str:
        if self.elo_low > 0:
            return "better"
        if self.elo_high < 0:
            return "worse"
        return "equal" if -margin < self.elo_low and self.elo_high < margin else "undecided"


def leeway(games: int) -> float:
    """Robbins' normal-mixture bound. The chance that the wins *ever* stray this far from their
    expectation, however long play goes on, is at most ERROR_RATE."""
    spread = games / 4 + _TUNING
    return math.sqrt(spread * math.log(spread / (_TUNING * ERROR_RATE**2)))


def estimate(wins: int, games: int, seats: int = 2) -> Estimate:
    """Of a bot that plays copies of the other."""
    slack = leeway(games)
    return Estimate(*(_gap(count / games, seats) for count in (wins, wins - slack, wins + slack)))


def estimate_once(wins: int, games: int, seats: int = 2) -> Estimate:
    """Wilson's interval. It is narrower, but holds only for a number of games set beforehand."""
    return Estimate(*(_gap(share, seats) for share in (wins / games, *wilson(wins, games))))


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The interval of the share of wins."""
    squared = NormalDist().inv_cdf(ERROR_RATE / 2) ** 2
    slack = math.sqrt(squared * (wins * (games - wins) / games + squared / 4))
    low, high = ((wins + squared / 2 + one) / (games + squared) for one in (-slack, slack))
    return low, high


def _gap(share: float, seats: int) -> float:
    if not 0 < share < 1:
        return math.copysign(_LARGEST_GAP, share - 0.5)
    odds = (seats - 1) * share / (1 - share)
    return max(-_LARGEST_GAP, min(_LARGEST_GAP, 400 * math.log10(odds)))
