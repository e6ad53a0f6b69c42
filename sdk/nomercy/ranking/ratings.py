"""Elo ratings as the best fit to all games at once. docs/contests/ratings.md gives the method."""

import math
import os
from collections.abc import Hashable, Mapping, Sequence
from typing import Final, Generic, NamedTuple, TypeVar

# The matrices are small, and on a busy machine BLAS's threads mostly wait for each other.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from numpy.typing import NDArray

MEAN_ELO: Final = 1500
Z95: Final = 1.959963984540054
_ELO_PER_UNIT: Final = 400 / math.log(10)  # the fit works in natural logarithms of strength
_PRIOR_ELO: Final = 600  # standard deviation
_PRIOR_PRECISION: Final = (_ELO_PER_UNIT / _PRIOR_ELO) ** 2

Floats = NDArray[np.float64]
Bot = TypeVar("Bot", bound=Hashable)


class TableWins(NamedTuple):
    """How often each bot at a table won there."""

    bots: tuple[int, ...]
    wins: tuple[int, ...]


class Rating(NamedTuple):
    elo: float
    elo_low: float
    elo_high: float
    rank_low: int
    rank_high: int

    @property
    def margin(self) -> float:
        return (self.elo_high - self.elo_low) / 2


class Estimate(NamedTuple):
    elo: float
    margin: float  # half the width of its 95% interval


class Encounter(NamedTuple, Generic[Bot]):
    """One bot's games at one table."""

    rivals: Sequence[Bot]
    games: int
    wins: int


def fit(
    bots: Sequence[int], tables: Sequence[TableWins], anchor: int | None = None
) -> dict[int, Rating]:
    """Rate these bots, who are the only ones at the tables. All tables have the same size.

    Ratings and their intervals are measured from the anchor if it is among them, or else the mean.
    """
    if not bots:
        return {}
    likelihood = _Likelihood(bots, tables)
    strength = likelihood.maximum()
    origin = np.array([float(bot == anchor or anchor not in bots) for bot in bots])
    centring = np.eye(len(bots)) - origin / origin.sum()
    covariance = centring @ np.linalg.inv(likelihood.slopes(strength)[1]) @ centring.T
    variance = np.diag(covariance)
    elo = MEAN_ELO + _ELO_PER_UNIT * (centring @ strength)
    margin = Z95 * _ELO_PER_UNIT * np.sqrt(variance)
    beats = strength[:, None] - strength > Z95 * _gap_errors(covariance)
    return {
        bot: Rating(
            float(elo[i]),
            float(elo[i] - margin[i]),
            float(elo[i] + margin[i]),
            rank_low=1 + int(beats[:, i].sum()),
            rank_high=len(bots) - int(beats[i].sum()),
        )
        for i, bot in enumerate(bots)
    }


def gaps(bots: Sequence[int], tables: Sequence[TableWins]) -> tuple[Floats, Floats]:
    """In Elo, by places in `bots`: how far each is ahead of each, and that gap's standard error."""
    likelihood = _Likelihood(bots, tables)
    strength = likelihood.maximum()
    errors = _gap_errors(np.linalg.inv(likelihood.slopes(strength)[1]))
    return _ELO_PER_UNIT * (strength[:, None] - strength), _ELO_PER_UNIT * errors


def rate_against(
    encounters: Sequence[Encounter[Bot]], ratings: Mapping[Bot, Estimate]
) -> Estimate | None:
    """Rate one bot while its rivals' ratings stay fixed. Its interval has their errors too."""
    if not encounters:
        return None
    index = {bot: i for i, bot in enumerate(ratings)}
    elo, margins = np.array(list(ratings.values())).T
    rivals = np.array([[index[bot] for bot in one.rivals] for one in encounters])
    theirs = np.exp((elo - MEAN_ELO) / _ELO_PER_UNIT)[rivals]
    games, wins = np.array([(one.games, one.wins) for one in encounters]).T
    low, high = -30.0, 30.0
    while high - low > 1e-6:  # the slope of the log-likelihood only falls
        strength = (low + high) / 2
        table = math.exp(strength) + theirs.sum(axis=1)
        expected = games * math.exp(strength) / table
        rising = (wins - expected).sum() > _PRIOR_PRECISION * strength
        low, high = (strength, high) if rising else (low, strength)
    pulls = np.bincount(rivals.ravel(), (theirs * (expected / table)[:, None]).ravel(), len(index))
    information = pulls.sum() + _PRIOR_PRECISION
    own = Z95 * _ELO_PER_UNIT / math.sqrt(information)
    borrowed = np.linalg.norm(pulls / information * margins)
    return Estimate(MEAN_ELO + _ELO_PER_UNIT * strength, math.hypot(own, borrowed))


def margin_among_equals(bots: int, seats: int, games: float) -> float:
    """Half the width of a bot's interval after so many games of its own. Others need more."""
    information = games * (seats - 1) / seats**2
    return Z95 * _ELO_PER_UNIT * (bots - 1) / bots / math.sqrt(information + _PRIOR_PRECISION)


def _gap_errors(covariance: NDArray[np.floating]) -> Floats:
    variance = np.diag(covariance)
    errors: Floats = np.sqrt(np.maximum(variance[:, None] + variance - 2 * covariance, 0))
    return errors


class _Likelihood:
    """The log-likelihood with its prior. It is concave, so Newton's method finds its one peak."""

    def __init__(self, bots: Sequence[int], tables: Sequence[TableWins]) -> None:
        index = {bot: i for i, bot in enumerate(bots)}
        # Sorted, so that not even the rounding depends on the order of the games.
        rows = sorted(sorted(zip(*table, strict=True)) for table in tables) or [[(bots[0], 0)]]
        self._size = len(bots)
        self._bots = np.array([[index[bot] for bot, _ in row] for row in rows])
        self._wins = np.array([[wins for _, wins in row] for row in rows], dtype=np.float64)
        self._games = self._wins.sum(axis=1, keepdims=True)

    def maximum(self) -> Floats:
        strength = np.zeros(self._size)
        for _ in range(200):
            gradient, information = self.slopes(strength)
            step = np.linalg.solve(information, gradient)
            if np.abs(step - step.mean()).max() < 1e-9:
                break
            # A full step can overshoot. Past the peak along the step, the slope turns against it.
            while np.abs(step).max() > 0.1 and self.slopes(strength + step)[0] @ step < 0:
                step /= 2
            strength += step
        return strength

    def slopes(self, strength: Floats) -> tuple[Floats, Floats]:
        """The gradient, and the negative of the Hessian."""
        seated = strength[self._bots]
        chance = np.exp(seated - seated.max(axis=1, keepdims=True))
        chance /= chance.sum(axis=1, keepdims=True)
        expected = self._games * chance
        gradient = -_PRIOR_PRECISION * strength
        np.add.at(gradient, self._bots, self._wins - expected)
        information = _PRIOR_PRECISION * np.eye(self._size)
        np.add.at(information, (self._bots, self._bots), expected)
        pairs = (self._bots[:, :, None], self._bots[:, None, :])
        np.add.at(information, pairs, -expected[:, :, None] * chance[:, None, :])
        return gradient, information
