"""`--precision`, `--against` and `--anchor`."""

import json
from collections import Counter

import pytest

from nomercy.ranking.plan import Plan
from tests.support import call, export, play, resume, run, sql, standings_of, write_bot

BOTS = ["greedy", "random", "b=random"]


@pytest.mark.slow
def test_whole_round_robins_are_played_until_every_interval_is_narrow():
    name = play(BOTS, Plan(precision=30))
    standings = standings_of(name)
    rows = standings["standings"]
    assert 25 < max(row["elo_high"] - row["elo_low"] for row in rows) / 2 <= 30
    assert len({row["games"] for row in rows}) == 1
    assert (len(standings["schedule"]["passes"]) > 1, standings["too_wide"]) == (True, [])
    call("verify", name)

    first = play(BOTS, standings["schedule"]["passes"][0])  # as if stopped after the first pass
    plan = sql("SELECT plan FROM tournament WHERE id = 1")[0][0]
    sql("UPDATE tournament SET status = 'stopped', plan = :plan WHERE id = 2", plan=plan)
    assert export(resume(first)) == export(name)


def test_the_command_foretells_stops_at_the_most_games_and_runs_a_gauntlet():
    options = ["--against", "greedy", "--against", "random", "--anchor", "greedy", "--seed", 1]
    done = run("a=random", "b=random", "random", *options, "--precision", 5, "--max-games", 203)
    assert "about 200 games for ±5 Elo" in done.stderr
    assert "still wider than ±5: a, b, random." in done.stdout
    rows = {row["bot"]: row for row in standings_of("run-1")["standings"]}
    assert [rows["greedy"][key] for key in ("elo", "elo_low", "elo_high")] == [1500] * 3
    pairs = Counter(
        "-".join(sorted(json.loads(game)["seats"])) for game in export("run-1").splitlines()
    )
    assert pairs == dict.fromkeys(["a-greedy", "a-random", "b-greedy", "b-random"], 50)
    call("verify", "run-1")


def test_a_precision_that_no_game_can_reach_ends(tmp_path):
    standings = standings_of(play([write_bot(tmp_path, "1 / 0"), "random"], Plan(precision=50)))
    assert (standings["status"], len(standings["schedule"]["passes"])) == ("finished", 1)


def stopped_at(monkeypatch, games, *arguments):
    """The standings of a run that is interrupted once it has stored so many games."""

    def update(self, done, planned):
        if done >= games:
            raise KeyboardInterrupt

    # Or a quick machine would play all the rest in one unit, and leave nothing to interrupt.
    monkeypatch.setattr("nomercy.execution.units._MOST_GAMES", 300)
    monkeypatch.setattr("nomercy_runner.commands.progress.ProgressBar.update", update)
    run(*arguments, "--name", "early", status=130)
    return standings_of("early")


def test_a_sweep_that_is_stopped_has_played_its_entrants_alike(monkeypatch):
    sweep = ["a=random", "b=random", "c=random", "--against", "counter"]
    standings = stopped_at(monkeypatch, 10, *sweep)
    games = [row["games"] for row in standings["standings"] if row["bot"] != "counter"]
    assert 0 < min(games) >= max(games) - 2
    assert standings["games"] < standings["planned_games"]
    call("verify", "early")


def test_a_bot_with_no_games_has_no_rank_or_elo(monkeypatch):
    rows = stopped_at(monkeypatch, 1, "random", "greedy", "a=random", "--seed", 1)["standings"]
    assert [(row["bot"], row["rank"], row["games"] > 0) for row in rows[1:]] == [
        ("random", 2, True),
        ("a", None, False),
    ]
    assert [rows[2][key] for key in ("rank_low", "rank_high", "elo", "elo_low")] == [None] * 4
    assert max(row["rank_high"] for row in rows[:2]) == 2
    assert call("standings", "early").stdout.splitlines()[6].split()[:4] == ["-", "-", "a", "-"]
    assert ",,,a," in call("standings", "early", "--format", "csv").stdout
    call("verify", "early")
