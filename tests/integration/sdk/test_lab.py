"""`nomercy.lab`, and the classes that it sends to other processes."""

import copy
import json
import multiprocessing
import pickle
import sys
import threading
from abc import ABC
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pandas
import pytest

from nomercy import Bot, Rules, lab
from nomercy.bot import new_bot
from nomercy.bots import GreedyBot, RandomBot, SearchBot
from nomercy.parameters import parameters_of
from tests.support import call, cli, export, play, standings_of, write_bot
from tests.support.docs import blocks

SCRIPT = """
import functools, pathlib
from nomercy import Bot, lab
from bot import Mine

print("ran")
Mine.sound = True

@functools.cache
def points(card):
    return card.points if card else 99

class Here(Mine):
    sign = 1

    @functools.cached_property
    def weight(self):
        return self.sign * int(pathlib.Path("weight.txt").read_text())

    def choose(self, view):
        import helper
        super().choose(view)
        return min(view.legal_moves, key=lambda move: self.weight * points(move.card))

result = lab.tournament([Here, Here.with_parameters(sign=-1)], games=60, seed=1, workers=2)
print([(row["bot"], row["games"], row["faults"]) for row in result.standings])
"""


class Tuned(RandomBot):
    thrift = 0.5

    def __init__(self, depth=1):
        self.depth = depth


def test_compare_gives_the_commands_result():
    result = lab.compare(GreedyBot, "random", seed=1, workers=1)
    said = call("compare", "greedy", "random", "--seed", 1, "--workers", 1, "--json").stdout
    expected = json.loads(said) | {"bots": ["GreedyBot", "random"]}
    assert {key: getattr(result, key) for key in expected} == expected
    assert list(pandas.DataFrame(result.rows)["wins"]) == result.wins
    assert str(result).startswith("GreedyBot is better than random.\nElo gap +")


def test_a_tournament_gives_the_commands_rows_and_keeps_names_as_text(tmp_path):
    name, rules = "<b>[red]$x$", Rules(stacking="off")
    shaky = write_bot(tmp_path, "assert not self.unlucky(5), '<i>\\x1b'")
    bots = ["greedy", f"{name}={shaky}", write_bot(tmp_path, "1 / 0", name="broken"), "random"]
    result = lab.tournament(bots, games=30, seed=1, rules=rules, workers=1)
    stored = standings_of(play(bots, 30, rules=rules))
    ids = {"bot_id": None}
    assert [row | ids for row in result.standings] == [row | ids for row in stored["standings"]]
    assert result.games == stored["games"]
    assert list(pandas.DataFrame(result.standings)["rank"]) == [1, 2, 3, 4]
    text, html = str(result), result._repr_html_()
    assert name in text
    assert "broken was withdrawn" in text
    assert "<td>&lt;b&gt;[red]$x$</td>" in html
    assert "AssertionError: &lt;i&gt;" in html
    assert "\x1b" not in text + html


def test_a_script_needs_no_main_guard_and_its_classes_play_as_they_are_now(tmp_path):
    write_bot(tmp_path, "assert self.sound", name="bot", methods="sound = False")
    for name, text in {"study.py": SCRIPT, "weight.txt": "2", "helper.py": ""}.items():
        (tmp_path / name).write_text(text)
    ran, rows = cli("study.py", command=[sys.executable], cwd=tmp_path).stdout.splitlines()
    assert ran == "ran"
    assert sorted(eval(rows)) == [("Here", 60, {}), ("Here,sign=-1", 60, {})]


def test_in_a_notebook_text_is_plain_and_a_fault_names_its_method(monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")  # as Jupyter's kernel does
    cell = {"__name__": "__main__", "Base": RandomBot}
    source = "class Broken(Base):\n  place = 0\n  def choose(self, view):\n    (lambda: 1 / 0)()"
    exec(compile(source, "/no/such/cell.py", "exec"), cell)
    bot = cell["Broken"].with_parameters(place=np.int64(1234567))
    text = str(lab.tournament([bot, "random"], games=2, seed=1, workers=1))
    assert "<Broken.choose>:4: ZeroDivisionError" in text
    assert " Broken,place=1234567  " in text
    assert "x1b" not in text


def test_mistakes_are_named(tmp_path):
    class Locked(RandomBot):
        lock = threading.Lock()

    for error, words, bots, options in [
        (TypeError, "Give the class RandomBot", [RandomBot(), "random"], {}),
        (TypeError, "subclass of nomercy.Bot", [int, "random"], {}),
        (TypeError, "needs a choose", [Bot, "random"], {}),
        (TypeError, "a list of bots", "greedy", {}),
        (TypeError, "takes a Rules", ["greedy", "random"], {"rules": {}}),
        (ValueError, "Did you mean 'greedy'", ["gredy", "random"], {}),
        (ValueError, "Locked cannot be copied.*on_load", [Locked, "random"], {}),
        (ValueError, "games must be a whole number", ["greedy", "random"], {"games": 0}),
        (ValueError, "3 seats", {"a": "greedy", "b": "random"}, {"seats": 3}),
    ]:
        with pytest.raises(error, match=words):
            lab.tournament(bots, **options)
    itself = write_bot(tmp_path, top="from nomercy import lab; lab.compare(__file__, 'random')")
    with pytest.raises(RuntimeError, match=r"mine does not start.*__main__"):
        lab.compare(itself, "random", workers=1)


def test_replay_gives_every_move_with_its_seats_view(tmp_path):
    quiet = "def should_call_uno(self, view, move): return False"
    bots = [write_bot(tmp_path, "assert self.asked < 25", methods=quiet), "greedy", "random"]
    lines = export(play(bots, 12, seats=3, rules=Rules(target_score=400))).splitlines()
    assert all(word in "".join(lines) for word in (" silent", "forfeit"))
    for game in map(json.loads, lines):
        moves = [move for one in game["rounds"] for move in one["moves"] if move != "forfeit"]
        pairs = list(lab.replay(game))
        assert [str(move) for _, move in pairs] == [move.removesuffix(" silent") for move in moves]
        assert all(move in view.legal_moves for view, move in pairs)
        own = [pair for pair in pairs if game["seats"][pair[0].seat] == "greedy"]
        chosen = [(view, move) for view, move in own if view.offender is None]
        assert chosen
        assert all(GreedyBot().choose(view) == move for view, move in chosen)
    first, *rest = game["rounds"]
    for damage in ({"moves": first["moves"][1:]}, {"cards": first["cards"][:-1]}, {"first": 9}):
        with pytest.raises(ValueError, match="not a game"):
            lab.replay(game | {"rounds": [first | damage, *rest]})
    with pytest.raises(ValueError, match="it has no 'seats'"):
        lab.replay({})
    with pytest.raises(TypeError, match=r"json\.loads"):
        lab.replay(lines[0])


class Heir(Tuned.with_parameters(thrift=3.0), ABC):
    pass


def test_a_class_with_parameters_can_be_pickled():
    variant = Tuned.with_parameters(depth=4).with_parameters(thrift=2.0)
    for bot in (
        new_bot(pickle.loads(pickle.dumps(variant)), 1),
        pickle.loads(pickle.dumps(new_bot(variant, 1))),
        copy.deepcopy(new_bot(variant, 1)),
    ):
        assert (isinstance(bot, Tuned), bot.depth, bot.thrift) == (True, 4, 2.0)
    assert pickle.loads(pickle.dumps(Heir)) is Heir
    name = next(iter(parameters_of(SearchBot)))
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(getattr, SearchBot.with_parameters(**{name: 7}), name).result() == 7


def test_the_manuals_page_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("loky.cpu_count", lambda: 1)
    (tmp_path / "games.jsonl").write_text(export(play(["greedy", "random"], 2)))
    scope = {"__name__": "page"}
    exec("\n".join(blocks("docs/bots/laboratory.md", "python")), scope)
    assert scope["examples"]


@pytest.mark.slow
def test_a_class_is_tuned_at_three_seats():
    class Fragile(Bot):
        care = 0

        def choose(self, view):
            return view.legal_moves[0] if self.care else None

    options = {"seats": 3, "max_games": 600, "seed": 1, "workers": 1}
    result = lab.tune(Fragile, {"care": (0, 1)}, "random", **options)
    assert (result.parameters, result.confirmed, result.seats) == ({"care": 1}, True, 3)
    assert result.games <= 600 and "The gain is confirmed" in repr(result)
