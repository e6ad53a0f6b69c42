"""The search, on wins whose true chances are known, and the file that keeps its answer."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nomercy.authoring.tuning.ranges import Range
from nomercy.authoring.tuning.search import tune
from nomercy.authoring.tuning.writing import ManifestFile
from nomercy.bundles.entrants import read_entrant
from nomercy.errors import InputError
from tests.support import bot_source

BOT = bot_source(methods="level = 0\nshade = 0.5\nword = 'a'")


class Coins:
    """Trials whose versions have a known Elo over the opponent."""

    seats = 2

    def __init__(self, elo_of, seed, is_against_itself=False):
        self.games, self.is_against_itself = 0, is_against_itself
        self._elo_of, self._rng = elo_of, np.random.default_rng(seed)

    def wins(self, versions, games):
        assert games > 0
        self.games += len(versions) * games
        return [
            self._rng.binomial(games, 1 / (1 + 10 ** (-self._elo_of(v) / 400))) for v in versions
        ]


def test_it_finds_a_peak_and_an_end_through_the_noise():
    def elo_of(values):
        x, n = values.get("x", -1.0), values.get("n", 0)
        return 50 - 40 * (x - 0.7) ** 2 - 30 * (3 - n)

    ranges = [Range("x", -2.0, 2.0, False, -1.0), Range("n", 0, 3, True, 0)]
    values, gain, _ = tune(Coins(elo_of, 1), ranges, 100_000, 1)
    assert values == {"x": pytest.approx(0.7, abs=0.3), "n": 3}
    assert gain.elo_low < elo_of(values) - elo_of({}) < gain.elo_high


def test_luck_in_the_search_is_not_reported_as_gain():
    ranges = [Range("x", 0.0, 1.0, False, None)]
    gains = [tune(Coins(lambda _: 0, n, n % 2), ranges, 1000, n).gain for n in range(100)]
    assert sum(gain.elo_low < 0 < gain.elo_high for gain in gains) >= 90


@settings(max_examples=6)
@given(st.integers(100, 5000), st.integers(1, 20), st.booleans())
def test_it_keeps_to_the_budget_and_the_ranges(budget, count, itself):
    ranges = [Range(f"p{n}", 1, 2 + n, n % 2 == 0, 99) for n in range(count)]
    coins = Coins(lambda values: sum(values.values()), 1, itself)
    values = tune(coins, ranges, budget, 1).parameters
    assert budget - 4 < coins.games <= budget
    assert all(one.low <= values[one.name] <= one.high for one in ranges)


def write(argument):
    ManifestFile(str(argument), read_entrant(str(argument))).write({"level": 3, "shade": 1e-05})
    return dict(read_entrant(str(argument).partition(",")[0]).program.parameters)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_writing_keeps_comments_and_other_values(tmp_path, encoding, ending):
    text = "# Zoë\nname = \"x\"\n\n[parameters]\nlevel = 1  # deep\nword = 'b'\n".replace(
        "\n", ending
    )
    (tmp_path / "bot.py").write_text(BOT)
    (tmp_path / "bot.toml").write_bytes(text.encode(encoding))
    assert write(tmp_path) == {"level": "3", "shade": "1e-05", "word": "b"}
    expected = text.replace("= 1 ", "= 3 ") + f"shade = 1e-05{ending}"
    assert (tmp_path / "bot.toml").read_bytes().decode() == expected


@pytest.mark.parametrize("file", ["bot.py", "other.py"])
def test_a_new_file_names_the_bot_and_keeps_the_arguments_values(tmp_path, file):
    (tmp_path / file).write_text(BOT)
    assert write(f"{tmp_path},word=c") == {"level": "3", "shade": "1e-05", "word": "c"}


def test_one_classs_values_are_not_written_for_another(tmp_path):
    (tmp_path / "bot.py").write_text(f"{BOT}class Other(Mine): pass\n")
    (tmp_path / "bot.toml").write_text('class = "Mine"\n')
    with pytest.raises(InputError, match="another bot or class"):
        write(f"{tmp_path}:Other")
