"""`nomercy tune`."""

import json
import sys
import tomllib

import pytest

from tests.support import call, write_bot

# It loses every game by a fault unless `level` is at least 2.
FUSSY = {"choose": "assert self.level >= 2", "methods": "level = 0\nshade = 0.5\nword = 'a'"}


@pytest.mark.slow
def test_it_finds_values_that_win_and_writes_them(tmp_path):
    write_bot(tmp_path, name="bot", **FUSSY)
    (tmp_path / "bot.toml").write_text('name = "Zoë"  # mine\n')
    ranges = ["--parameter", "level=0:5", "--parameter", "shade=-1:1"]
    options = ["--against", "random", "--max-games", 400, "--workers", 1, "--seed", 1]
    result = json.loads(call("tune", tmp_path, *ranges, *options, "--write", "--json").stdout)
    level, shade = result["parameters"].values()
    assert level in (2, 3, 4, 5)
    assert (type(level), type(shade)) == (int, float)
    assert 0 < result["elo_low"] < result["elo"] < result["elo_high"]
    assert 80 <= result["fresh_games"] < result["games"] <= 400
    assert "AssertionError" in result["first_fault"]
    text = (tmp_path / "bot.toml").read_text()
    assert text.startswith('name = "Zoë"  # mine\n')
    assert tomllib.loads(text)["parameters"] == result["parameters"]


def test_values_that_change_nothing_are_not_written(tmp_path):
    bot = write_bot(tmp_path, name="bot", methods="level = 0")
    options = ["--max-games", 100, "--workers", 1, "--seed", 1, "--write"]
    said = call("tune", bot, "--parameter", "level=0:1", *options).stdout
    assert "No gain is confirmed, so bot.toml is unchanged" in said
    assert not (tmp_path / "bot.toml").exists()


def test_every_problem_is_named_before_a_game_is_played(tmp_path, monkeypatch):
    bot = write_bot(tmp_path, **FUSSY)
    problems = {
        "levl=0:1": "Did you mean 'level'?",
        "level=0.5:2": "write the default as 0.0",
        "level=3:3": "LOW must be less",
        "shade=0,5:1": "must be a number",
        "shade=0:1e300": "is not a number from",
        "shade": "write NAME=LOW:HIGH",
        "word=0:1": "word is not a number",
    }
    ranges = [f"--parameter={text}" for text in problems]
    said = call("tune", bot, *ranges, "--max-games", 5, "--against", "gredy", status=2).stderr
    assert [
        words for words in [*problems.values(), "--max-games", "gredy"] if words not in said
    ] == []
    assert "level, shade, word" in call("tune", bot, status=2).stderr
    said = call("tune", bot, "--parameter", "level=0:5", "--write", status=2).stderr
    assert "a folder of its own" in said
    monkeypatch.setitem(sys.modules, "cmaes", None)
    assert "pip install cmaes tomlkit" in call("tune", bot, status=2).stderr
