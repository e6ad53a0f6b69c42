"""A tournament's bill, its time limit, and `finish`."""

import json
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from nomercy.execution.executor import NodeSize
from nomercy.ranking.plan import Plan
from nomercy_runner import clock
from nomercy_runner.playing import claimed, play_tournament
from nomercy_runner.store.database import Store
from tests.support import call, export, play, resume, run, sql, standings_of, write_bot
from tests.support.fields import create_field, store_games
from tests.support.paper import PacedWorkers

THINKING = "end = time.process_time() + 0.002\nwhile time.process_time() < end: pass"


def games_by_table(name):
    return Counter(tuple(sorted(json.loads(game)["seats"])) for game in export(name).splitlines())


@pytest.mark.slow
def test_a_dry_run_stores_nothing_and_sizes_a_limit(home, tmp_path):
    bots = [write_bot(tmp_path, THINKING), write_bot(tmp_path, "1 / 0", "broken"), "random"]
    whole = json.loads(run(*bots, "--games", 9000, "--dry-run", "--json").stdout)
    assert (whole["games"], whole["fits"], home.exists()) == (27_000, True, False)
    assert whole["seconds"] > whole["core_seconds"] * 0.9 > 9000 * 0.002  # it thinks that long
    said = run(*bots, "--games", 10**6, "--finish-in", "10m", "--dry-run").stdout
    assert "what fits in 10m, of 1,000,000 a table" in said and "Elo" in said


def test_what_cannot_fit_is_refused_at_the_start(home, tmp_path):
    slow = write_bot(tmp_path, THINKING)
    error = run(slow, "random", "--leg", 240, "--finish-in", "1s", status=2).stderr
    assert ("does not fit in 1s" in error, list(home.iterdir())) == (True, [])


@pytest.mark.parametrize("given", ["8", "soon", "0s", "-5m", "9999h", "1h 2h", "\u0661h"])
def test_a_time_is_given_with_its_unit(given):
    assert "as in 8h, 90m or 45s" in call("open", "x", f"--finish-in={given}", status=2).stderr


def test_thinking_bots_get_short_legs_unless_a_seed_must_keep_its_games(tmp_path):
    bots = [write_bot(tmp_path, THINKING), "random", "--games", 2]
    legs = [
        json.loads(run(*bots, *more, "--json").stdout)["plan"]["leg"]
        for more in ([], ["--seed", 1])
    ]
    assert legs[0] < 100 < legs[1] == 240


def on_paper(name, minutes, nodes, lose_at=None, outage=0):
    """Each game takes a second. Returns the minutes that it all took."""
    workers, began = PacedWorkers(nodes), datetime.now(UTC)
    sql("UPDATE tournament SET finish_in = :seconds", seconds=60 * minutes)

    def progress(reached, planned):
        if not reached and not workers.now:
            workers.now = 60 * outage
        if lose_at and workers.now > 60 * lose_at:
            workers.sizes = dict(list(nodes.items())[1:])

    with (
        clock.replaced_by(lambda: began + timedelta(seconds=workers.now)),
        closing(Store()) as store,
        claimed(store, name),
    ):
        play_tournament(store, name, workers, progress)
    return workers.now / 60


@pytest.mark.parametrize("lose_at", [None, 0.5, 1.7])
@pytest.mark.slow
def test_a_limit_holds_even_if_the_largest_node_is_lost(lose_at):
    create_field("x", 6, 1000, leg=2)
    minutes = on_paper("x", 2, {"large": NodeSize(3, 3), "small": NodeSize(1, 1)}, lose_at)
    assert 1.2 < minutes <= 2
    assert len(set(games_by_table("x").values())) == 1 and len(games_by_table("x")) == 15
    assert "ended early by its time limit" in call("verify", "x").stdout


def test_a_podium_keeps_a_third_of_the_time_for_its_play_offs():
    create_field("x", 4, 1000, leg=2, podium=1, margin=1)
    assert 2.5 < on_paper("x", 3, {"one": NodeSize(2, 2)}) <= 3
    table = standings_of("x")
    later = sum(play_off["games"] for play_off in table["podium"]["play_offs"])
    assert 0.25 < later / table["games"] < 0.45
    trusted = json.loads(call("verify", "x", "--json").stdout)["on_trust"]
    assert ["pass 1" in trusted[-1], "play-off 1" in trusted[1]] == [True, True]


@pytest.mark.parametrize(("stored", "each"), [(0, 4), (5, 4), (11, 4), (13, 8)])
@pytest.mark.slow
def test_finish_ends_where_every_table_has_had_the_same(stored, each):
    create_field("x", 3, 400, leg=4, podium=1)
    if stored:
        store_games("x", stored)
    assert "--yes" in call("finish", "x", status=2).stderr
    assert "nomercy resume x" in call("finish", "x", "--yes").stdout
    table = standings_of(resume("x"))
    assert (table["status"], table["ended_early"]) == ("finished", "organiser")
    assert set(games_by_table("x").values()) == {each} and table["planned_games"] == 3 * each
    said = call("verify", "x").stdout
    assert "ended early by an organiser" in said and f"pass 1 has {each} games at every" in said
    assert "already finished" in call("finish", "x", "--yes", status=2).stderr


def test_an_early_end_that_is_not_owned_up_to_fails_verify():
    create_field("x", 3, 400, leg=4)
    call("finish", "x", "--yes")
    resume("x")
    sql("UPDATE stage SET ended_early = NULL")
    assert "the published plan gives 400" in call("verify", "x", status=1).stdout


def test_finish_says_so_if_it_would_change_nothing():
    create_field("x", 3, 100)
    assert "300 games away" in call("finish", "x", "--yes", status=2).stderr
    assert standings_of(resume("x"))["ended_early"] is None


@pytest.mark.slow
def test_status_tells_which_bots_take_the_time(tmp_path):
    run("random", write_bot(tmp_path, THINKING), "--games", 20, "--name", "x")
    status = json.loads(call("status", "x", "--json").stdout)
    assert (status["nodes"], status["seconds_left"]) == ([], 0)
    thinker = next(bot for bot in status["bots"] if bot["bot"] == "mine")
    assert thinker["seconds"] > 20 * 0.002
    sql("UPDATE tournament SET status = 'stopped'")
    sql("UPDATE stage SET last_game = 20000, passes = '[20000]'")
    assert json.loads(call("status", "x", "--json").stdout)["seconds_left"] > 20
    assert "Games that are planned: 19,980" in call("status").stdout
    assert "45m from its start" in call("edit", "x", "--finish-in", "45m").stdout


def test_an_outage_uses_only_five_minutes_of_a_limit():
    create_field("x", 3, 1000, leg=2)
    assert 2.3 < on_paper("x", 8, {"one": NodeSize(1, 1)}, outage=900) - 900 <= 3
    assert standings_of("x")["games"] > 120


@pytest.mark.slow
def test_the_ranges_of_an_older_table_are_checked_by_its_own_rule(tmp_path):
    name = play(["greedy", "counter", "random"], Plan(300, podium=3, margin=400))
    (tmp_path / "games").write_text(export(name))
    table, plain = standings_of(name), standings_of(play(["greedy", "counter", "random"], 300))
    del table["ended_early"]
    for rows, status in ((table["standings"], 1), (plain["standings"], 0)):
        (tmp_path / "table").write_text(json.dumps(table | {"standings": rows}))
        call(
            "verify",
            "--standings",
            tmp_path / "table",
            "--export",
            tmp_path / "games",
            status=status,
        )
