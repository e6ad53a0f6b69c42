"""Corrections to a contest whose games have been played."""

import json

import pytest

from nomercy_runner.store.rows import Row
from tests.support import call, sql, standings_of
from tests.support.contests import in_seconds
from tests.support.courses import Course


def finish(course):
    call("close", "spring")
    return course.site.table("spring", "finished")


def everything_stored():
    return repr([sql(f'SELECT * FROM "{name}"') for name in Row.metadata.tables])


@pytest.mark.slow
def test_a_final_is_replayed_and_reopened_on_new_deals(site):
    course = Course(site, "--against", "random", "--anchor", "random")
    old, new = course.submit("ada", 1), course.submit("ada", 2)
    course.submit("bo")
    assert site.table("spring", bots=3)["anchor"] == "random"
    first = finish(course)
    assert [(row["games"], row["elo"]) for row in first["standings"] if row["bot"] == "random"] == [
        (8, 1500)
    ]
    assert course.entries()["ada"] == new["version"]
    game = first["schedule"]["first_game"]
    case = site.api("spring", f"/games/{game}").json()

    assert "8 games so far stop counting" in call("choose", "spring", old["id"], status=2).stderr
    assert standings_of("spring") == first
    call("choose", "spring", old["id"], "--yes")
    second = site.table("spring", "finished")
    assert (course.entries()["ada"], second["games"]) == (old["version"], 8)
    call("replay", "spring", "--yes")
    third = site.table("spring", "finished")
    assert third["schedule"]["first_game"] == second["schedule"]["reached"] + 1
    call("verify", "spring")

    call("reopen", "spring", "--yes")
    assert standings_of("spring")["seed_hash"] != first["seed_hash"]
    assert site.api("spring", f"/games/{game}").json() == case
    ((on_record,),) = sql("SELECT count(*) FROM game")  # though none of them counts now
    assert (
        f"Its {on_record} games so far are deleted"
        in course.do("edit", 409, stacking="off")["detail"]
    )
    assert f"Games: {on_record}." in course.do("delete", 409)["detail"]
    course.submit("cy")
    assert site.table("spring", bots=4)["status"] == "open"
    assert finish(course)["games"] == 12
    call("verify", "spring")


def test_changing_the_rules_under_its_games_starts_the_ranking_afresh(site, caplog):
    course = Course(site, "--games", 200)
    course.submit("ada"), course.submit("bo")
    site.until(lambda: standings_of("spring")["games"])
    assert "games so far are deleted" in course.do("edit", 409, stacking="off")["detail"]
    course.do("edit", yes=True, stacking="off", games=4)
    site._games.play()  # what a worker had begun under the old rules
    assert site.table("spring", bots=2)["games"] == 4
    games = call("export", "spring", "--all").stdout.splitlines()
    assert [json.loads(game)["rules"]["stacking"] for game in games] == ["off"] * 4
    assert "ERROR" not in caplog.text


def test_erasing_reaches_what_was_uploaded_before_joining_a_team(site):
    course = Course(site, "--deadline", in_seconds(60), students=["bo", "lovejoy"])
    course.submit("bo", 1)
    first = course.submit("lovejoy", 2)
    call("user", "team", "bo", "T", "--yes"), call("user", "team", "lovejoy", "T", "--yes")
    call("deadline", "spring", "2999-01-01", "--user", "bo")
    call("user", "erase", "lovejoy", "--yes")
    assert "lovejoy" not in everything_stored()
    assert list(course.entries().values()) == [first["version"]]
    call("user", "erase", "bo", "--yes")
    assert sql("SELECT hash FROM bundle") == []
    site.skip(hours=1)
    site.move_on()
    assert standings_of("spring")["status"] != "open"  # it waits for nobody's extension


@pytest.mark.slow
def test_renaming_erasing_and_deleting_leave_the_rest_intact(database, site):
    course = Course(site, students=["ada lovejoy", "bo", "cy", "di"])
    call("user", "team", "cy", "T"), call("user", "team", "di", "T")
    lovejoy = course.submit("ada lovejoy", "by lovejoy", file="lovejoy.py")
    course.submit("bo"), course.submit("cy", bot="team")
    call("disqualify", "spring", "--user", "ada lovejoy", "--reason", "lovejoy copied")
    call("disqualify", "spring", "--user", "ada lovejoy", "--undo")
    call("close", "spring")
    site.move_on()
    assert "once it is finished" in call("user", "erase", "bo", "--yes", status=2).stderr
    before = site.table("spring", "finished")
    sql(
        "INSERT INTO fault (tournament_id, game, seat, move, kind, message, detail) "
        "SELECT tournament_id, game, seat, 1, 'crash', :m, :m FROM seat "
        "JOIN entry USING (tournament_id, entry) WHERE competitor = 0",
        m="lovejoy.py:3",
    )

    assert "is taken" in call("rename", "spring", "bo", "--to", "Team", status=2).stderr
    call("rename", "spring", "--user", "bo", "--to", "polite")
    assert "its uploads (1)" in call("user", "erase", "ada lovejoy", status=2).stderr
    call("user", "erase", "ada lovejoy", "--yes")
    call("user", "erase", "cy", "--yes")
    stored = everything_stored()
    assert ("lovejoy" in stored, lovejoy["content_hash"] in stored) == (False, False)
    sql("DELETE FROM fault")
    names = {"ada lovejoy": "erased bot 0", "bo": "polite", "team": "team"}
    after = site.table("spring", "finished")
    assert after["standings"] == [row | {"bot": names[row["bot"]]} for row in before["standings"]]
    call("verify", "spring", "--schedule-hash", before["schedule_hash"])
    assert [row["status"] for row in course.grades().values()] == ["accepted"] * 2
    call("replay", "spring", "--yes")
    assert len(site.table("spring", "finished")["standings"]) == 2

    call("open", "autumn", "--no-sandbox")
    kept = course.submit("bo", contest="autumn", bot="polite")
    assert "for good" in call("delete", "spring", status=2).stderr
    call("delete", "spring", "--yes")
    assert site.api("spring").status_code == 404
    assert sql("SELECT hash FROM bundle") == [(kept["content_hash"],)]
    assert sql("SELECT name FROM bot") == [("polite",)]
