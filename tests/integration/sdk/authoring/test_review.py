"""`nomercy review` and `lab.review`."""

import ast
import json
import shutil
import sys
from dataclasses import fields

import pytest

from nomercy import Rules, lab
from nomercy.authoring.reviewing.measuring import Gain, Measurer
from tests.support import call, play, skip_or_fail, write_bot

REVIEW = "nomercy.authoring.reviewing.review"
# Its flaw needs its parameter, so a pasted test without that would not show the move.
SPENDER = """
from nomercy import Bot

class Spender(Bot):
    sign = -1.0

    def choose(self, view):
        return max(view.legal_moves, key=lambda m: self.sign * m.card.draw_value if m.card else -99)
"""
PANIC = """
from nomercy.bots import CounterBot

class Panic(CounterBot):
    def choose(self, view):
        return self.rng.choice(view.legal_moves) if len(view.hand) >= 15 else super().choose(view)
"""


def reviewed(bot, games, *options):
    usual = ["--games", games, "--seed", 1, "--workers", 1, "--minutes", 60, "--json"]
    return json.loads(call("review", bot, *usual, *options).stdout)


@pytest.mark.slow
def test_a_habit_is_measured_and_its_case_pastes_as_a_test_that_fails(tmp_path, monkeypatch):
    (tmp_path / "spender.py").write_text(SPENDER)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "spender", raising=False)
    options = ["--games", 150, "--seed", 1, "--workers", 1, "--minutes", 60]
    options += ["--rule", "mercy_limit=30"]
    said = call("review", f"{tmp_path}/spender.py,sign=1", *options).stdout
    assert "on 600 fresh deals" in said
    assert "rules=Rules(mercy_limit=30)" in said
    pasted, scope, sides = said.partition("that it had seen.")[2], {}, []
    for statement in ast.parse(pasted).body:
        if isinstance(statement, ast.Assert):
            compared = [statement.test.left, *statement.test.comparators]
            sides.append([eval(ast.unparse(side), scope) for side in compared])
        else:
            exec(ast.unparse(statement), scope)
    story = " ".join(pasted.replace("#", "").split())
    assert sides
    assert all(f"it chose '{move}'" in story and move not in advised for move, advised in sides)


@pytest.mark.slow
def test_it_points_at_a_flaw_that_is_no_habit(tmp_path):
    (tmp_path / "panic.py").write_text(PANIC)
    result = reviewed(tmp_path / "panic.py", 150)
    worst = result["worst_situation"]
    assert (worst["name"], worst["confirmed"]) == ("holding 15 cards or more", True)
    assert worst["cost_low"] < 13.7 < worst["cost_high"]
    assert [one["cost"] for one in result["situations"][:3]] == [0, 0, 0]
    assert result["asked_again"] is False  # counter works out its own moves
    endings = result["endings"].values()
    assert [sum(one[key] for one in endings) for key in ("wins", "losses")] == result["wins"]


@pytest.mark.slow
def test_a_script_gets_the_same_review_on_any_number_of_cores():
    result = lab.review("random", games=40, minutes=60, seats=3, seed=1, workers=2)
    keys = {field.name: getattr(result, field.name) for field in fields(result)[1:]}
    assert keys == reviewed("random", 40, "--seats", 3)
    assert (result.seats, result.deals, result.asked_again) == (3, 160, True)
    assert result.worst_situation["name"] in result._repr_html_().replace("&#x27;", "'")


@pytest.mark.slow
def test_a_bot_in_another_language_is_held_to_a_rule(tmp_path):
    if not shutil.which("node"):
        skip_or_fail("Node.js is not installed.")
    call("new", tmp_path / "noder", "--language", "javascript")
    result = reviewed(tmp_path / "noder", 100)
    assert (result["asked_again"], result["deals"]) == (True, 400)
    worst = result["worst_situation"]
    assert worst["cost_high"] - worst["cost_low"] > 3  # it is 1.4 if the rule turns no game


@pytest.mark.slow
def test_the_deals_that_choose_habits_do_not_measure_them(monkeypatch):
    """Whatever the last deals say of a chosen habit is printed, or gains would be inflated."""
    stages = {}

    def gains(self, stage, rules, deals, until, say):
        stages[stage] = list(rules)
        turned = [(deals // 2, 0) if place % 2 else (0, 0) for place in range(len(rules))]
        return {
            rule: Gain(deals, *(counts if len(stages) == 1 else (1, 2)))
            for rule, counts in zip(rules, turned, strict=True)
        }

    monkeypatch.setattr(Measurer, "gains", gains)
    monkeypatch.setattr(f"{REVIEW}._FEWEST_TO_CHOOSE_BY", 200)
    monkeypatch.setattr(f"{REVIEW}._MEASURED_ON_TRUST", 1)
    result = reviewed("random", 200)
    suspects, measured = stages.values()
    assert [one["name"] for one in result["habits"]] == measured[:-1] == suspects[1::2]
    assert {(one["cost"], one["confirmed"]) for one in result["habits"]} == {(-0.12, False)}
    assert set(suspects[::2]) <= {one["name"] for one in result["unconfirmed"]}
    assert result["mistakes"] == []


@pytest.mark.slow
def test_when_time_runs_out_it_says_what_it_could_not_confirm(monkeypatch):
    options = ["--seed", 1, "--workers", 1, "--minutes", 0.0001]
    said = call("review", "random", "--games", 100, *options).stdout
    assert "Suspected, but not confirmed: " in said
    assert "That was not confirmed." in said
    assert "Time ran out." in said
    assert "gained" not in said
    monkeypatch.setattr(f"{REVIEW}._JUDGING_SECONDS", 0)
    result = json.loads(call("review", "random", "--json", *options).stdout)
    assert (result["games"], result["out_of_time"]) == (2, True)


def test_forfeits_come_first(tmp_path):
    bot = write_bot(tmp_path, "assert self.asked < 2 or self.unlucky(4)")
    result = lab.review(bot, games=24, minutes=0, seed=1, workers=1)
    assert result.faults == [{"crash": result.endings["forfeit"]["losses"]}, {}]
    assert "AssertionError" in result.first_faults[0]
    assert "Mend mine's faults first" in str(result)


@pytest.mark.slow
def test_played_games_are_judged_round_by_round_and_bad_ones_are_named(tmp_path):
    bot = write_bot(tmp_path)
    name = play([bot, "random", "greedy"], 3, seats=3, rules=Rules(target_score=500))
    lines, file = call("export", name).stdout.splitlines(), tmp_path / "games.jsonl"
    rounds = sum(len(json.loads(line)["rounds"]) for line in lines)
    said = call("review", bot, "--from", name).stdout
    assert f" of {rounds} games at 3 seats" in said
    assert "These costs are estimates" in said

    def refusal(*more):
        return call("review", "mine", "--from", file, *more, status=2).stderr

    assert "cannot be read" in refusal()
    file.write_text("\n".join([*lines, "game,seat,bot"]))
    assert f"games.jsonl:{len(lines) + 1}: this is not a game" in refusal()
    file.write_text("\n".join(lines).replace('"moves": [', '"moves": ["catch", '))
    assert "cannot have been played" in refusal()
    assert "no bot 'gredy'" in refusal("--against", "gredy")
    assert "--from plays no games" in refusal("--seats", 2)
    file.write_text(lines[0])
    assert "too few games" in refusal()


def test_a_bot_that_does_not_start_gets_no_review(tmp_path):
    bot = write_bot(tmp_path, top="1 / 0")
    assert "mine does not start" in call("review", bot, "--workers", 1, status=1).stderr


def test_every_bad_option_is_named():
    options = ["--against", "random,x=1", "--games", 1, "--rule", "target_score=500"]
    said = call("review", "gredy", *options, "--minutes", "soon", status=2).stderr
    words = "'greedy'", "parameter 'x'", "--games", "target_score", "--minutes"
    assert all(word in said for word in words)
