"""The error rates of the test that `compare` stops by."""

from collections import Counter

import numpy as np
import pytest

from nomercy.authoring.comparing.sequential import ERROR_RATE, estimate, estimate_once, leeway

RUNS = 2000
LOOKS = np.arange(2, 40_001, 2)


def simulate(gap, margin=10):
    """The verdicts and estimates of runs that look after every two games, as `compare` does."""
    rng, chance = np.random.default_rng(1), 1 / (1 + 10 ** (-gap / 400))
    slack = np.array([leeway(games) for games in LOOKS])
    reach = (1 / (1 + 10 ** (-margin / 400)) - 0.5) * LOOKS
    for _ in range(RUNS):
        # The first seat has an edge, and each bot sits there in every other game.
        wins = np.cumsum((rng.random((len(LOOKS), 2)) < [chance + 0.03, chance - 0.03]).ravel())[
            1::2
        ]
        lead = np.abs(wins - LOOKS / 2)
        stops = (lead > slack) | (lead + slack < reach)
        stop = stops.argmax() if stops.any() else len(LOOKS) - 1
        assert estimate(wins[stop - 1], LOOKS[stop - 1]).verdict(margin) == "undecided"
        found = estimate(wins[stop], LOOKS[stop])
        assert (found.verdict(margin) != "undecided") == stops.any()
        yield found.verdict(margin), found


@pytest.mark.parametrize(
    ("gap", "usual", "wrong"),
    [
        (0, "equal", {"better", "worse"}),
        (10, "better", {"equal", "worse"}),
        (-30, "worse", {"equal", "better"}),
    ],
)
def test_the_error_rates_are_as_stated(gap, usual, wrong):
    runs = list(simulate(gap))
    verdicts = Counter(verdict for verdict, _ in runs)
    assert verdicts[usual] > 0.9 * RUNS
    assert sum(verdicts[verdict] for verdict in wrong) <= ERROR_RATE * RUNS
    assert sum(not found.elo_low <= gap <= found.elo_high for _, found in runs) <= ERROR_RATE * RUNS


@pytest.mark.parametrize(("seats", "gap"), [(2, 0), (2, -150), (6, 0), (6, 100)])
def test_the_interval_of_a_fixed_number_of_games_holds_the_gap_19_times_in_20(seats, gap):
    strength = 10 ** (gap / 400)
    wins = np.random.default_rng(1).binomial(600, strength / (strength + seats - 1), RUNS)
    found = [estimate_once(int(count), 600, seats) for count in wins]
    assert 0.935 < np.mean([one.elo_low < gap < one.elo_high for one in found]) < 0.965
