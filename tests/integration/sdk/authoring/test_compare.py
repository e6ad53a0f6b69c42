"""`nomercy compare`."""

import json

import pytest

from tests.support import call, write_bot


def compared(*arguments):
    return json.loads(call("compare", *arguments, "--seed", 1, "--json").stdout)


def test_it_stops_early_and_alike_on_any_number_of_cores():
    result = compared("greedy", "random", "--workers", 2)
    assert result == compared("greedy", "random", "--workers", 1)
    assert result["verdict"] == "better"
    assert 0 < result["elo_low"] < result["elo"] < result["elo_high"]
    assert result["games"] == sum(result["wins"]) < 400


def test_the_other_verdicts(tmp_path):
    assert compared("random", "random", "--margin", 100)["verdict"] == "equal"
    result = compared("random", "random", "--max-games", 11, "--workers", 1)
    assert [result[key] for key in ("verdict", "games", "bots")] == [
        "undecided",
        11,
        ["random 1", "random 2"],
    ]
    said = call("compare", write_bot(tmp_path, "1 / 0"), "random", "--workers", 1).stdout
    assert "mine is worse than random." in said
    assert "First: mine.py:10: ZeroDivisionError" in said


def test_a_bot_that_does_not_start_gets_no_verdict(tmp_path):
    bot = write_bot(tmp_path, top="1 / 0")
    assert "mine does not start" in call("compare", "random", bot, "--workers", 1, status=1).stderr


def test_every_bad_option_is_named():
    said = call(
        "compare", "gredy", "random,x=1", "--margin", "nan", "--max-games", 0, status=2
    ).stderr
    assert all(word in said for word in ("'greedy'", "parameter 'x'", "--margin", "--max-games"))


@pytest.mark.slow
def test_copies_fill_a_larger_table_and_games_plays_exactly_so_many():
    result = compared("greedy", "random", "--seats", 4, "--games", 601, "--workers", 1)
    assert (result["games"], result["seats"], result["verdict"]) == (601, 4, "better")
    won, lost = result["wins"]
    assert 10 ** (result["elo"] / 400) == pytest.approx(3 * won / lost, rel=0.01)
    assert result["elo_high"] - result["elo_low"] < 70
    both = call("compare", "random", "random", "--games", 9, "--max-games", 9, status=2)
    assert "Leave out --max-games" in both.stderr
