"""The search for feeders, on simulated fields. `benchmarks/collusion.py` has many more."""

import numpy as np
import pytest

from nomercy import Rules
from nomercy_runner.results.feeders import find_feeders, leeway_for
from tests.support.feeders import TAKER, Field, schedule

# Real wins at each table of the default schedule. Bot 0 is `counter` with a signal, and bot 1 is
# plain `counter`. The feeders are `counter` too, until they see the signal.
REAL = {
    2: (
        {
            (0, 1): (502, 498),
            (0, 2): (899, 101),
            (0, 3): (904, 96),
            (0, 4): (660, 340),
            (0, 5): (796, 204),
            (1, 2): (495, 505),
            (1, 3): (518, 482),
            (1, 4): (630, 370),
            (1, 5): (766, 234),
            (2, 3): (491, 509),
            (2, 4): (653, 347),
            (2, 5): (752, 248),
            (3, 4): (642, 358),
            (3, 5): (763, 237),
            (4, 5): (757, 243),
        },
        {2, 3},
    ),
    4: (
        {
            (0, 1, 2, 3): (171, 101, 31, 97),
            (0, 1, 2, 4): (169, 123, 36, 72),
            (0, 1, 3, 4): (102, 103, 105, 90),
            (0, 2, 3, 4): (178, 36, 105, 81),
            (1, 2, 3, 4): (91, 93, 123, 93),
        },
        {2},
    ),
    6: (
        {
            (0, 1, 2, 3, 4, 5): (87, 53, 17, 44, 28, 11),
            (0, 1, 2, 3, 4, 6): (80, 58, 19, 44, 34, 5),
            (0, 1, 2, 3, 5, 6): (88, 53, 17, 49, 19, 14),
            (0, 1, 2, 4, 5, 6): (87, 45, 27, 47, 23, 11),
            (0, 1, 3, 4, 5, 6): (41, 60, 58, 32, 33, 16),
            (0, 2, 3, 4, 5, 6): (83, 19, 51, 52, 19, 16),
            (1, 2, 3, 4, 5, 6): (56, 46, 61, 44, 20, 13),
        },
        {2},
    ),
}


def pairs_in(found):
    return {(one.giver, one.taker) for one in found}


@pytest.mark.parametrize("seats", REAL)
def test_real_feeders_are_named_and_no_bot_that_sat_by(seats):
    wins, givers = REAL[seats]
    tables, _ = schedule(np.max(list(wins)) + 1, seats)
    found = find_feeders(tables, np.array([wins[tuple(table)] for table in tables]))
    assert pairs_in(found) == {(giver, 0) for giver in givers}
    assert all(0.4 < one.expected < 0.6 for one in found)


def test_a_ring_worth_15_elo_among_200_is_found_by_pooling():
    rng, pooled = np.random.default_rng(1), []
    for _ in range(3):
        field = Field(rng, 200).feed(15)
        found = field.search()
        assert (field.games, round(field.gain / 3)) == (26, 5)
        assert {one.taker for one in found} == {TAKER}
        assert len({one.giver for one in found} & field.givers) >= len(field.givers) / 2
        assert len({one.giver for one in found} - field.givers) <= 1
        pooled += [one.pooled for one in found]
    assert np.mean(pooled) > 0.5


@pytest.mark.parametrize("seats", range(2, 7))
def test_feeders_are_found_at_any_number_of_seats(seats):
    field = Field(np.random.default_rng(seats), 10, seats, spread=30).feed(15)
    assert pairs_in(field.search()) == {(giver, TAKER) for giver in field.givers}


@pytest.mark.parametrize(
    ("bots", "seats", "more"),
    [(8, 2, {"edges": 25, "games": 10**6}), (6, 4, {"edges": 25}), (20, 2, {"edges": 60})],
)
def test_honest_bots_that_beat_each_other_in_rings_are_left_alone(bots, seats, more):
    rng = np.random.default_rng(1)
    assert sum(bool(Field(rng, bots, seats, **more).search()) for _ in range(100)) <= 1


def test_a_taker_among_four_is_not_mistaken_for_a_giver_to_its_twin():
    tables, _ = schedule(4, 2)
    wins = np.array([(900, 100) if a == 0 and b > 1 else (500, 500) for a, b in tables])
    assert pairs_in(find_feeders(tables, wins)) == {(2, 0), (3, 0)}


@pytest.mark.parametrize(
    ("tables", "wins"),
    [
        ([(0, 1)], [(10**6, 0)]),
        ([(0, 1), (0, 2), (1, 2)], [(0, 0)] * 3),
        ([(0, 1), (0, 2), (1, 2)], [(10**6, 0)] * 3),
        ([(0, 1), (0, 2), (0, 3)], [(900, 100), (500, 500), (0, 1000)]),
        ([(0, 1, 2, 3)], [(900, 10, 500, 500)]),
    ],
)
def test_results_that_strength_alone_explains_name_nobody(tables, wins):
    with np.errstate(divide="raise", invalid="raise", over="raise"):
        assert find_feeders(np.array(tables), np.array(wins)) == []


def test_a_game_of_several_rounds_gets_more_leeway():
    assert leeway_for(Rules(target_score=1000), 2) == pytest.approx(2 * leeway_for(Rules(), 2))
