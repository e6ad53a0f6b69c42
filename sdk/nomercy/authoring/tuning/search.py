"""CMA-ES over the ranges, and then a test of its answer. docs/bots/tuning.md gives the method."""

import math
from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np
from cmaes import CMA

from nomercy.authoring.comparing.sequential import Estimate, estimate_once
from nomercy.authoring.tuning.ranges import Range
from nomercy.authoring.tuning.trials import Trials, Values

_CONFIRMING: Final = 0.2  # of the games
_FIRST_SPREAD: Final = 0.3  # of each range
_OVERHANG: Final = 0.15  # the search may pass an end, or it would shy away from the end itself
# Each version costs a start, so a larger budget goes to both more versions and longer tries.
_VERSIONS_PER_ROOT_GAME: Final = 0.6


class Tuned(NamedTuple):
    parameters: Values
    gain: Estimate
    fresh_games: int


def tune(trials: Trials, ranges: Sequence[Range], max_games: int, seed: int) -> Tuned:
    values = _search(trials, ranges, int(max_games * (1 - _CONFIRMING)), seed)
    searched = trials.games
    gain = _confirm(trials, values, max_games - searched)
    return Tuned(values, gain, trials.games - searched)


def _search(trials: Trials, ranges: Sequence[Range], games: int, seed: int) -> Values:
    """The answer is where the search settles, since its best single try is mostly the luckiest."""

    def values_at(places: Sequence[float]) -> Values:
        return {one.name: one.value_at(float(at)) for one, at in zip(ranges, places, strict=True)}

    population = 8 + 2 * int(math.log2(len(ranges)))
    generations = max(2, round(_VERSIONS_PER_ROOT_GAME * math.sqrt(games) / population))
    each = (
        max(1, games // (trials.seats * generations * population)) * trials.seats
    )  # in each seat equally often
    optimiser = CMA(
        np.array([float(one.start) for one in ranges]),
        _FIRST_SPREAD,
        bounds=np.array([[-_OVERHANG, 1 + _OVERHANG]] * len(ranges)),
        seed=seed % 2**32,
        population_size=population,
    )
    centres = []
    for _ in range(generations):
        tries = [optimiser.ask() for _ in range(population)]
        wins = trials.wins([values_at(places) for places in tries], each)
        optimiser.tell([(places, -won) for places, won in zip(tries, wins, strict=True)])
        centres.append(optimiser.mean.copy())
    return values_at(np.mean(centres[2 * generations // 3 :], axis=0))


def _confirm(trials: Trials, values: Values, games: int) -> Estimate:
    """The gain is the gap between the new values' lead over the opponent and the old ones'."""
    versions, seats = [values] if trials.is_against_itself else [values, {}], trials.seats
    each = max(1, games // (seats * len(versions))) * seats
    leads = [estimate_once(won, each, seats) for won in trials.wins(versions, each)]
    new, old = leads[0], leads[1] if leads[1:] else Estimate(0, 0, 0)
    elo = new.elo - old.elo
    below = math.hypot(new.elo - new.elo_low, old.elo_high - old.elo)
    above = math.hypot(new.elo_high - new.elo, old.elo - old.elo_low)
    return Estimate(round(elo, 1), round(elo - below, 1), round(elo + above, 1))
