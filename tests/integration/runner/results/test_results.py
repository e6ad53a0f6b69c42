"""Whole tournaments, from the store to standings and exports."""

import csv
import io
import json
from collections import Counter
from contextlib import closing

import pandas as pd
import pytest

from nomercy import Move, Round, Rules
from nomercy.ranking.standings import Sort
from nomercy_runner.results.standings import read_standings
from nomercy_runner.store.database import Store
from tests.support import (
    ROOT,
    call,
    export,
    play,
    sql,
    standings_of,
    write_bot,
)

EXAMPLES = sorted((ROOT / "examples").glob("*.py"))


def by_name(standings):
    return {row["bot"]: row for row in standings["standings"]}


def test_an_export_replays_through_the_public_engine():
    name = play(["random", "greedy", *EXAMPLES], seats=3, games=15)
    games = [json.loads(line) for line in export(name).splitlines()]
    assert [game["game"] for game in games] == list(range(1, 61))
    assert list(games[0]) == ["format", "game", "seats", "rules", "winner", "points", "rounds"]
    assert len({tuple(game["rounds"][0]["cards"][:21]) for game in games}) == 60
    replayed = 0
    for game in games:
        (record,) = game["rounds"]
        cards = record["cards"]
        top = next(i for i in range(21, 168) if cards[i].rpartition("-")[2].isdigit())
        if len(cards) <= 168:  # no reshuffle
            start = {"hands": [cards[:7], cards[7:14], cards[14:21]], "top": cards[top]}
            start |= {"discards": cards[21:top], "pile": cards[top + 1 :]}
            round_ = Round.from_position(start, Rules(**game["rules"]))
            for move in record["moves"]:
                round_.apply(Move.parse(move))
            assert (round_.winner, round_.points) == (game["winner"], sum(game["points"]))
            assert len(round_.position()["pile"]) == 168 - len(cards)
            replayed += 1
    assert replayed > 50


def test_standings_agree_with_the_games(tmp_path, database):
    flaky = write_bot(tmp_path, "if self.asked == 3 and self.unlucky(10): return None")
    name = play(["random", "greedy", flaky], games=100, rules=Rules(target_score=600))
    standings = standings_of(name)
    seats = pd.read_csv(io.StringIO(call("export", name, "--format", "csv").stdout))
    assert (standings["status"], standings["games"], len(seats)) == ("finished", 300, 600)
    assert [row["rank"] for row in standings["standings"]] == [1, 2, 3]
    assert standings["standings"][0]["bot"] == "greedy"
    assert sum(row["elo"] for row in standings["standings"]) == pytest.approx(4500, abs=0.2)
    for bot, own in seats.groupby("bot"):
        row = by_name(standings)[bot]
        assert set(own.version) == {row["version"]}
        assert (row["games"], row["wins"]) == (len(own), (own.result == "win").sum())
        assert (row["points"], row["knockouts"]) == (own.points.sum(), own.knockouts.sum())
        assert row["mean_points"] == pytest.approx(own.points.mean(), abs=0.06)
        assert row["faults"] == Counter(own.fault.dropna())
    assert by_name(standings)["mine"]["faults"]["illegal"] > 0
    assert seats.rated.dtype == bool


def test_sorting_by_points_ranks_by_the_sheets_scoring(database):
    name = play(["random", "greedy"], games=200)
    sql("UPDATE tally SET points = 10 * points WHERE entry = 0")
    rows = standings_of(name, "--sort", "points")["standings"]
    assert [(row["bot"], row["rank"], row["rank_high"]) for row in rows] == [
        ("random", 1, 1),
        ("greedy", 2, 2),
    ]
    with closing(Store()) as store:
        assert read_standings(store, name, Sort.ELO).standings[0].bot == "greedy"


def test_a_two_seat_game_takes_well_under_a_kilobyte(home):
    play(["random", "greedy"], games=2000)
    assert sum(file.stat().st_size for file in home.iterdir()) / 2000 < 400


@pytest.mark.slow
def test_a_version_is_stored_once_and_an_edit_makes_another(tmp_path, database):
    for choose in ("", "", "pass"):
        play([write_bot(tmp_path, choose), "random"], games=2)
    tables = ("tournament", "bot", "bot_version", "bundle", "rating")
    counts = [sql(f"SELECT count(*) FROM {table}")[0][0] for table in tables]
    assert counts == [3, 2, 3, 2, 6]
    assert [line.split()[:5] for line in call("list").stdout.splitlines()[2:]] == [
        [f"run-{n}", "finished", "2", "2", "2"] for n in (1, 2, 3)
    ]


def test_names_stay_text(database):
    names = ["+cmd|' /C calc'!A0", "[red]a[/] :smile:", "<b>|*x*", 'Zoë, "李"\'; DROP TABLE bot']
    name = play([f"{name}=random" for name in names], games=2, name="[bold]'spring'")
    table = call("standings", name).stdout
    assert all(text in table for text in [name, *names])
    assert "| &lt;b&gt;\\|\\*x\\* |" in call("standings", name, "--format", "md").stdout
    for command in ("standings", "export"):
        rows = csv.DictReader(io.StringIO(call(command, name, "--format", "csv").stdout))
        assert {row["bot"] for row in rows} == {f"'{names[0]}", *names[1:]}
