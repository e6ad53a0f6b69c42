"""Finds bots that lose to one other bot far too often. docs/contests/fair-play.md has the method.

At a table of any size, the ratings predict how two bots share the games that one of them wins.
So everything here is about that share, as a logarithm of odds.
"""

import math
from typing import Final, NamedTuple

from nomercy.engine.rules import Rules
from nomercy.ranking.ratings import Floats

# isort: split
import numpy as np  # after `ratings`, which limits its threads
from numpy.typing import NDArray

Counts = NDArray[np.int64]

_PER_ELO: Final = math.log(10) / 400
_FALSE_ALARMS: Final = 0.01  # of honest fields, at most
_LEEWAY: Final = 25 * _PER_ELO  # how far an honest pair strays from its ratings, as a deviation
_PRIOR_PRECISION: Final = (600 * _PER_ELO) ** -2  # of a strength, as in the ranking
# A taker wins most of the pair's games. Without that, a strong bot that goes easy on a weak one
# would explain a small field just as well as feeders do.
_LEAST_SHARE: Final = 0.6
_LEAST_GIFT: Final = 80 * _PER_ELO
_MOST_LIFT: Final = 25 * _PER_ELO
_CHANCE_TO_NAME: Final = 0.9  # that a giver is one, once its taker stands out
_POINTS_A_SEAT: Final = 250  # that a round is worth, as most end in knockouts
_PAIRS_FOR_LEEWAY: Final = 100  # among fewer, a few feeders would pass for the field's own spread
_GAMES_FOR_LEEWAY: Final = 10
_FEW_BOTS: Final = 30  # among more, a pair's tables are too few to sway the other pairs
_CAPPED_VARIANCE: Final = 0.9205  # the mean of min(z², 4) for a standard normal z

_STEP: Final = 0.125
_ODDS: Final = np.arange(-2, 6, _STEP)  # that a pair may truly have
_LOG_WIN: Final = -np.logaddexp(0, -_ODDS)
_LOG_LOSS: Final = -np.logaddexp(0, _ODDS)
_FED_SHARE: Final = 0.9  # luck wins a feeder the rest
_FED_SHARE_IN_COMPANY: Final = 0.82  # at three seats or more
_FED_SPREAD: Final = 0.6


class Feeding(NamedTuple):
    giver: int
    taker: int
    expected: float  # the taker's share of the pair's wins, by the games of no pair that was found
    pooled: bool  # it stands out only together with the taker's other givers


class _Prediction(NamedTuple):
    strength: Floats
    most_lift: Floats  # of that, if every opponent fed it
    # The rest are for each bot against each.
    odds: Floats  # from all the results but that pair's
    variance: Floats  # of those, for an honest pair
    surprise: Floats  # the square of how many standard deviations the result is off
    pull: Floats  # the slope of the result's log-likelihood
    information: Floats  # and its curvature


def leeway_for(rules: Rules, seats: int) -> float:
    """A game of many rounds magnifies every edge, honest ones too, by about their root."""
    rounds = (rules.target_score or 0) / (_POINTS_A_SEAT * (seats - 1))
    return _LEEWAY * math.sqrt(max(1, rounds))


def find_feeders(bots: Counts, wins: Counts, leeway: float = _LEEWAY) -> list[Feeding]:
    """The strongest first. Both have a row for each table, and bots are numbered from 0.

    A gift distorts the ratings, and the results of all at its table. So the clearest pairs are
    taken first, and the search is repeated without their tables.
    """
    if not wins.any():
        return []
    size = int(bots.max()) + 1
    found: dict[tuple[int, int], float] = {}  # by taker and giver, with the evidence
    while True:
        beaten = _head_to_head(bots, wins, size)
        prediction, widened = _predict_with_spread(beaten, leeway)
        if bots.shape[1] > 2 and size <= _FEW_BOTS:
            _leave_out_tables(prediction, beaten, bots, wins, widened)
        evidence = _evidence(beaten, prediction, _feeding(bots.shape[1]))
        for pair, weight in found.items():
            evidence[pair] = weight
        taker, givers = _next_ring(evidence, prediction, found)
        if not givers:
            break
        taken = np.zeros(len(bots), np.bool)
        for giver in givers:
            together = tables_with(bots, taker, giver)
            if not (together & taken).any():  # or it may only have sat by
                found[taker, giver] = float(evidence[taker, giver])
                taken |= together
        bots, wins = bots[~taken], wins[~taken]
    expected = _chance(prediction.odds)
    alone = (size - 1) * _bars(prediction)
    return [
        Feeding(giver, taker, float(expected[taker, giver]), bool(weight < alone[taker]))
        for (taker, giver), weight in sorted(found.items(), key=lambda item: -item[1])
    ]


def tables_with(bots: Counts, one: int, other: int) -> NDArray[np.bool]:
    return np.asarray((bots == one).any(axis=1) & (bots == other).any(axis=1))


def _head_to_head(bots: Counts, wins: Counts, size: int) -> Floats:
    """How many games each bot won with each other at the table."""
    beaten = np.zeros((size, size))
    np.add.at(beaten, (bots[:, :, None], bots[:, None, :]), wins[:, :, None].astype(float))
    np.fill_diagonal(beaten, 0)
    return beaten


def _predict_with_spread(beaten: Floats, leeway: float) -> tuple[_Prediction, float]:
    """A large field whose ordinary pairs stray further gets as much more leeway."""
    telling = beaten + beaten.T >= _GAMES_FOR_LEEWAY
    while True:
        prediction = _predict(beaten, leeway)
        capped = np.minimum(prediction.surprise[telling], 4)
        if len(capped) < 2 * _PAIRS_FOR_LEEWAY or capped.mean() <= _CAPPED_VARIANCE:
            return prediction, leeway
        leeway *= 1.2


def _predict(beaten: Floats, leeway: float) -> _Prediction:
    """Not the ranking's fit: here no number of games lets one pair outweigh the leeway."""
    games, strength = beaten + beaten.T, np.zeros(len(beaten))
    for _ in range(100):
        gap = strength[:, None] - strength
        chance = _chance(gap)
        noise = games * chance * (1 - chance)
        weight = 1 / (1 + noise * leeway**2)
        pull, information = weight * (beaten - games * chance), weight * noise
        precision = np.diag(information.sum(axis=1) + _PRIOR_PRECISION) - information
        step = np.linalg.solve(precision, pull.sum(axis=1) - _PRIOR_PRECISION * strength)
        if np.abs(step).max() < 1e-3:
            break
        strength += step / max(1, 2 * np.abs(step).max())
    covariance = np.linalg.inv(precision)
    own = np.diag(covariance)
    doubt = own[:, None] + own - 2 * covariance
    others = 1 - doubt * information  # how much of a gap's fit is owed to other pairs
    to_gain = (games * np.maximum(_FED_SHARE - chance, 0)).sum(axis=1)
    return _Prediction(
        strength=strength,
        most_lift=to_gain / (noise.sum(axis=1) + _PRIOR_PRECISION),
        odds=gap - doubt * pull / others,
        variance=leeway**2 + doubt / others,
        surprise=pull**2 / np.maximum(information * others, 1e-12),
        pull=pull,
        information=information,
    )


def _leave_out_tables(
    prediction: _Prediction, beaten: Floats, bots: Counts, wins: Counts, leeway: float
) -> None:
    """Predict each lopsided pair anew, without even the other bots' results at its tables."""
    for taker, giver in zip(*_lopsided(beaten), strict=True):
        shared = tables_with(bots, taker, giver)
        apart = _predict(beaten - _head_to_head(bots[shared], wins[shared], len(beaten)), leeway)
        doubt = apart.variance[taker, giver] - leeway**2
        prediction.odds[taker, giver] = apart.odds[taker, giver]
        # The fit counts each win once for every loser, and so is too sure.
        prediction.variance[taker, giver] = leeway**2 + doubt * bots.shape[1] / 2


def _lopsided(beaten: Floats) -> tuple[NDArray[np.intp], ...]:
    return np.nonzero(beaten > _LEAST_SHARE * (beaten + beaten.T))


def _feeding(seats: int) -> Floats:
    """The chance of each of `_ODDS` against a feeder."""
    share = _FED_SHARE if seats == 2 else _FED_SHARE_IN_COMPANY
    bell = np.exp(-(((_ODDS - math.log(share / (1 - share))) / _FED_SPREAD) ** 2) / 2)
    chances: Floats = bell / bell.sum()
    return chances


def _evidence(beaten: Floats, prediction: _Prediction, feeding: Floats) -> Floats:
    """By taker and giver, how many times better feeding explains the result than honesty does."""
    pairs = _lopsided(beaten)
    odds, variance = prediction.odds[pairs][:, None], prediction.variance[pairs][:, None]
    fit = beaten[pairs][:, None] * _LOG_WIN + beaten.T[pairs][:, None] * _LOG_LOSS
    fit = np.exp(fit - fit.max(axis=1, keepdims=True))
    honest = np.exp(-((_ODDS - odds) ** 2) / (2 * variance)) / np.sqrt(2 * np.pi * variance)
    gift = odds + _LEAST_GIFT <= _ODDS  # short of that, feeding changes nothing
    evidence = np.where(beaten + beaten.T > 0, 0.0, 1.0)
    evidence[pairs] = ~gift @ feeding + (fit * gift) @ feeding / np.maximum(
        _STEP * (fit * honest).sum(axis=1), 1e-290
    )
    return evidence


def _bars(prediction: _Prediction) -> Floats:
    """The evidence that each taker needs. Their inverses add up to the chance of a false alarm.

    Half of that is shared by rank, since the first places are worth most, and there a feeder's
    losses differ least from an honest bot's.
    """
    by_rank = 1 / (1 + np.argsort(np.argsort(-prediction.strength)))
    bars: Floats = 2 / _FALSE_ALARMS / (1 / len(by_rank) + by_rank / by_rank.sum())
    return bars


def _next_ring(
    evidence: Floats, prediction: _Prediction, found: dict[tuple[int, int], float]
) -> tuple[int, list[int]]:
    """A taker, and its givers that are not yet found, the clearest first. Or else no givers.

    A taker's evidence is pooled over every choice of givers, from one opponent to half of them.
    An honest bot's has a mean of at most 1, so it passes N with a chance of at most 1 in N.
    """
    shares = 0.5 ** np.arange(1, len(evidence).bit_length() + 1)[:, None]
    # By taker, share of givers, and opponent. Givers would have lifted the taker's rating, so
    # that it does a little worse than predicted against the rest.
    lift = np.minimum(shares * prediction.most_lift[:, None, None], _MOST_LIFT)
    slope = prediction.pull[:, None] + lift * prediction.information[:, None] / 2
    as_giver = shares * evidence[:, None]
    either = as_giver + (1 - shares) * np.exp(-lift * slope)
    by_share = np.log(either).sum(axis=2)
    pooled = np.logaddexp.reduce(by_share, axis=1)
    rings = []
    for taker in np.flatnonzero(pooled >= np.log(len(shares) * _bars(prediction))).tolist():
        chances = np.exp(by_share[taker] - pooled[taker]) @ (as_giver[taker] / either[taker])
        order = np.argsort(-evidence[taker], kind="stable").tolist()
        sure = [bot for bot in order if chances[bot] >= _CHANCE_TO_NAME]
        if givers := [bot for bot in sure or order[:1] if (taker, bot) not in found]:
            rings.append((evidence[taker, givers[0]], taker, givers))
    return max(rings)[1:] if rings else (0, [])


def _chance(odds: Floats) -> Floats:
    chance: Floats = (1 + np.tanh(odds / 2)) / 2
    return chance
