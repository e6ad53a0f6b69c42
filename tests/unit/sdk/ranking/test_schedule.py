import math
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nomercy.execution.legs import fixtures_of
from nomercy.ranking.numbering import Schedule, default_games_per_table
from nomercy.ranking.tables import FEW_TABLES, choose_tables


def spread(counts, keys):
    return max(counts[key] for key in keys) - min(counts[key] for key in keys)


def all_fixtures(bots, seats, games):
    schedule = Schedule(choose_tables(bots, seats), [games])
    return schedule, [schedule.fixture(number) for number in range(1, schedule.games + 1)]


@pytest.mark.parametrize(("bots", "seats"), [(2, 2), (100, 2), (13, 3), (10, 4), (6, 6), (10, 6)])
def test_every_combination_plays_while_there_are_few(bots, seats):
    assert sorted(choose_tables(bots, seats)) == list(combinations(range(bots), seats))


@pytest.mark.parametrize(
    ("bots", "seats"), [(14, 3), (11, 4), (12, 6), (20, 4), (25, 5), (30, 6), (100, 3), (100, 6)]
)
def test_a_sample_is_balanced(bots, seats):
    assert math.comb(bots, seats) > FEW_TABLES
    tables = choose_tables(bots, seats)
    assert len(tables) < math.comb(bots, seats)
    assert all(len(set(table)) == seats for table in tables)
    assert spread(Counter(bot for table in tables for bot in table), range(bots)) == 0
    meetings = Counter(pair for table in tables for pair in combinations(table, 2))
    assert spread(meetings, list(combinations(range(bots), 2))) <= 1
    assert len(meetings) == math.comb(bots, 2)


@given(st.integers(2, 6), st.integers(0, 1), st.integers(1, 600))
def test_each_table_plays_its_games_with_seats_rotated(seats, extra, games):
    schedule, fixtures = all_fixtures(seats + extra, seats, games)
    for index, table in enumerate(schedule.tables):
        played = [f.bots for f in fixtures if schedule.table_of(f.number) == index]
        assert [tuple(sorted(bots)) for bots in played] == [table] * games
        sat = Counter(pair for bots in played for pair in enumerate(bots))
        assert spread(sat, [(seat, bot) for seat in range(seats) for bot in table]) <= 1


@given(st.integers(2, 6), st.lists(st.integers(1, 30), min_size=1, max_size=3), st.integers(1, 12))
def test_a_leg_holds_the_games_that_their_numbers_give(seats, passes, leg):
    schedule = Schedule(choose_tables(seats + 1, seats), passes, first_game=7, leg=leg)
    legs = [schedule.leg_from(7)]
    while legs[-1].numbers[-1] < schedule.last_game:
        legs.append(schedule.leg_from(legs[-1].numbers.stop))
    numbers = range(7, schedule.last_game + 1)
    assert list(fixtures_of(legs)) == list(map(schedule.fixture, numbers))
    assert len(legs) == len(schedule.tables) * sum(math.ceil(games / leg) for games in passes)


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
@pytest.mark.parametrize(("circles", "allowed"), [(10, 2), (120, 0)])
def test_neighbours_rotate(seats, circles, allowed):
    _, fixtures = all_fixtures(seats, seats, circles * seats)
    follows = Counter((f.bots[seat - 1], f.bots[seat]) for f in fixtures for seat in range(seats))
    assert len(follows) == seats * (seats - 1)
    assert spread(follows, follows) <= allowed * seats


def test_one_game_a_pair_favors_nobody_with_the_first_move():
    _, fixtures = all_fixtures(21, 2, 1)
    assert Counter(f.bots[0] for f in fixtures) == dict.fromkeys(range(21), 10)


@pytest.mark.parametrize(("bots", "seats", "games"), [(3, 2, 1000), (100, 2, 52), (3, 3, 1002)])
def test_the_default_number_of_games(bots, seats, games):
    assert default_games_per_table(choose_tables(bots, seats), bots) == games


@given(
    st.integers(1, 5),
    st.lists(st.integers(1, 20), min_size=1, max_size=3),
    st.integers(1, 9),
    st.data(),
)
def test_a_pass_that_is_cut_after_a_lap_keeps_its_games_and_its_balance(count, passes, leg, data):
    tables = choose_tables(5, 2)[:count]
    whole = Schedule(tables, passes, 7, leg=leg)
    last_pass = range(whole.last_game + 1 - passes[-1] * count, whole.last_game + 1)
    number = data.draw(st.sampled_from(last_pass))
    lap = whole.lap_of(number)
    cut = Schedule(tables, [*passes[:-1], (lap.stop - last_pass.start) // count], 7, leg=leg)
    numbers = range(7, lap.stop)
    assert number in lap and cut.last_game == lap[-1]
    assert list(map(cut.fixture, numbers)) == list(map(whole.fixture, numbers))
    assert len(set(Counter(map(whole.table_of, numbers)).values())) == 1
