"""The error rates of the test that a measurement stops by."""

import runpy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nomercy_server.grading.stopping import MOST_GAMES, expected_games, is_met
from tests.support import ROOT

BENCHMARK = runpy.run_path(str(ROOT / "benchmarks/goal_errors.py"))
simulate, exactly = BENCHMARK["simulate"], BENCHMARK["exactly"]


def test_the_error_rates_are_as_stated_in_a_simulation():
    """The first seat has an edge. The margins are three standard errors."""
    assert 1 - simulate(55, [58, 52], 10_000)[0] < 0.01 + 0.003
    assert simulate(55, [55, 49], 10_000)[0] < 0.05 + 0.007
    assert simulate(55, [55, 49], 10_000) == pytest.approx(exactly(55, [55, 49]), rel=0.15)


@pytest.mark.parametrize(("percent", "seats"), [(4, 6), (33.3, 3), (51.5, 2), (99, 5)])
def test_the_exact_error_rates_are_as_stated(percent, seats):
    assert exactly(percent, [percent] * seats)[0] >= 0.99
    assert exactly(percent, [percent - 3] * seats)[0] <= 0.05


@given(st.floats(4, 99), st.integers(0, MOST_GAMES))
def test_the_games_are_bounded(percent, wins):
    assert is_met(percent, wins, MOST_GAMES) is not None


@given(st.floats(4, 99), st.integers(0, 3000), st.integers(0, 3000))
def test_no_bot_fails_at_or_above_the_goal_or_passes_three_points_below(percent, wins, losses):
    met, games = is_met(percent, wins, wins + losses), wins + losses
    assert met is not False or 100 * wins < percent * games
    assert met is not True or 100 * wins > (percent - 3) * games


@pytest.mark.parametrize(
    ("wins", "games"), [(35, 214), (45, 465), (50, 1126), (55, 1660), (60, 391)]
)
def test_the_forecast_of_a_known_bot_s_games_is_near_the_exact_mean(wins, games):
    assert expected_games(55, 10_000 * wins, 10**6, 55, 12) == pytest.approx(games, rel=0.1)
