"""Bots that are withdrawn from real tournaments."""

import json

import pytest

from tests.support import call, export, play, standings_of, write_bot


@pytest.mark.slow
def test_withdrawn_bots_rank_last_and_change_no_rating(tmp_path):
    stillborn = write_bot(tmp_path, top="print('\\x1b[2Jhello'); 1 / 0", name="stillborn")
    hopeless = write_bot(tmp_path, "if self.asked == 2: os._exit(1)", name="hopeless")
    name = play(["greedy", "random", hopeless, stillborn], games=40)
    standings = standings_of(name)
    rows = standings["standings"]
    assert [row["bot"] for row in rows] == ["greedy", "random", "hopeless", "stillborn"]
    assert rows[:2] == standings_of(play(["greedy", "random"], 40))["standings"]
    assert [(row["elo"], row["elo_low"], row["elo_high"]) for row in rows[2:]] == [(None,) * 3] * 2
    assert rows[2]["withdrawn"].startswith("faulted in 10 of 1")
    assert rows[3]["withdrawn"] == "could not be started (crash)"
    games = [json.loads(line) for line in export(name).splitlines()]
    assert len(games) == standings["games"] == 40 + rows[2]["games"] <= 51
    assert "hopeless was withdrawn" in call("standings", name).stdout

    first = next(game for game in games if "faults" in game)
    listed = call("faults", name).stdout
    assert listed.startswith(f"game {first['game']}, move {first['faults'][0]['move']}, hopeless")
    assert listed.count(": crash\n  The bot exited with status 1.") == 10
    only = call("faults", name, "--bot", "stillborn").stdout
    assert "hopeless" not in only
    assert "  | \\x1b[2Jhello\n" in only
    assert 'File "stillborn.py", line 3' in only
    assert call("faults", name, "--bot", "greedy").stdout == "No faults.\n"
    assert "Did you mean 'greedy'?" in call("faults", name, "--bot", "gredy", status=2).stderr


@pytest.mark.slow
def test_a_bot_that_always_hangs_is_asked_about_few_games(tmp_path):
    tries = tmp_path / "tries"
    choose = f"open({str(tries)!r}, 'a').write('x')\nwhile True: pass"
    play([write_bot(tmp_path, choose), "random", "greedy"], games=500, move_time=0.01)
    assert len(tries.read_text()) <= 12


def test_faulting_never_raises_a_bots_elo_or_points(tmp_path):
    quitter = "if view.hand_sizes[view.seat] > 19: raise SystemExit"
    rows = []
    for choose in ("", quitter):
        name = play([write_bot(tmp_path, choose), "greedy", "random"], seats=3, games=300)
        standings = standings_of(name)["standings"]
        rows += [row for row in standings if row["bot"] == "mine"]
    assert rows[1]["faults"]["crash"] > 50
    assert rows[1]["elo"] < rows[0]["elo"]
    assert rows[1]["points"] < rows[0]["points"]


def test_broken_opponents_do_not_get_a_bot_withdrawn(tmp_path):
    alice = write_bot(tmp_path, "if self.unlucky(3): raise ValueError", name="alice")
    broken = write_bot(tmp_path, "return view.hand[0]")
    name = play([alice, *(f"{n}={broken}" for n in range(5)), "random"], games=60, workers=1)
    rows = standings_of(name)["standings"]
    assert sorted(row["bot"] for row in rows if not row["withdrawn"]) == ["alice", "random"]


def test_one_failure_to_restart_does_not_withdraw_a_bot_that_has_played(tmp_path):
    starts = tmp_path / "starts"
    top = f"""
        open({str(starts)!r}, 'a').write('x')
        START, asked = os.path.getsize({str(starts)!r}), []
        assert START not in (2, 3)
    """
    choose = "asked.append(1)\nif START == 1 and len(asked) == 400: os._exit(1)"
    standings = standings_of(play([write_bot(tmp_path, choose, top=top), "random"], games=100))
    assert (standings["games"], starts.read_text()) == (100, "xxxx")
