"""What a contest plays before its deadline, in which order, and what its final leaves out."""

import json

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support import call, sql, standings_of
from tests.support.server import rows


def account(name, *options):
    return call("user", "add", name, *options).stdout.strip()


def open_with(bots, *options):
    """Their entries are copies of the first, so that there is only one trial."""
    call("open", "spring", "--no-sandbox", *options)
    call("enter", "spring", "first=random")
    each = f"WITH RECURSIVE each(n) AS (SELECT 1 UNION SELECT n + 1 FROM each WHERE n < {bots - 1})"
    sql(f"{each} INSERT INTO competitor SELECT 1, n, 'baseline', NULL FROM each")
    sql(
        "INSERT INTO entry (tournament_id, entry, version_id, competitor, retired, faults, conduct)"
        " SELECT 1, competitor, 1, competitor, false, '{}', '[]' FROM competitor WHERE competitor"
    )


def latest_stage():
    """Its kind, games at a table, and the entries at each table."""
    kind, passes, first = sql("SELECT kind, passes, first_table FROM stage ORDER BY stage")[-1]
    query = (
        "SELECT group_concat(entry) FROM tally WHERE table_number >= :first GROUP BY table_number"
    )
    tables = [set(map(int, seated.split(","))) for (seated,) in sql(query, first=first)]
    return kind, json.loads(passes)[0], tables


@pytest.mark.parametrize(("bots", "seats"), [(12, 2), (300, 2), (300, 6)])
def test_a_newcomer_s_games_cost_the_same_in_any_field(site, bots, seats):
    open_with(bots, "--seats", seats)
    sql("UPDATE entry SET guess = 0.2")
    sql("UPDATE contest SET introduced = :last", last=bots - 1)
    site.move_on()
    kind, games, tables = latest_stage()
    assert (kind, all(bots - 1 in table for table in tables)) == ("provisional", True)
    assert 2 < games * len(tables) * seats * 0.2 < 8


def test_one_slow_entry_does_not_cut_a_quick_newcomer_s_games(site):
    open_with(5)
    sql("UPDATE entry SET guess = CASE entry WHEN 1 THEN 1.0 ELSE 0.001 END")
    sql("UPDATE contest SET introduced = 4")
    site.move_on()
    assert latest_stage() == ("provisional", 200, [{0, 4}, {2, 4}, {3, 4}])


@pytest.mark.slow
def test_the_least_sure_is_refined_until_all_rest_and_a_newcomer_does_not_wait(site):
    open_with(3, "--games", 12)
    sql("UPDATE entry SET guess = 0.9")
    site.until(lambda: sql("SELECT 1 FROM stage WHERE kind = 'refining'"))
    earlier = "table_number < (SELECT max(first_table) FROM stage)"
    games = dict(sql(f"SELECT entry, sum(games) FROM tally WHERE {earlier} GROUP BY entry"))
    (refined,) = set.intersection(*latest_stage()[2])
    assert games[refined] == min(games.values()) == 2
    call("enter", "spring", "late=random")
    site.move_on()
    assert latest_stage()[0] == "provisional"

    def has_enough():
        table = standings_of("spring")
        rests = table["games"] == table["planned_games"]
        return rests and all(row["games"] >= 36 for row in table["standings"])

    site.until(has_enough)
    before = sql("SELECT * FROM stage")
    for _ in range(3):
        site.move_on()
    assert sql("SELECT * FROM stage") == before


def test_a_disqualified_bot_gets_no_table_until_that_is_lifted(site):
    call("open", "spring", "--no-sandbox", "--games", 4)
    opening = standings_of("spring")["schedule_hash"]
    call("enter", "spring", "a=random", "b=random", "cheat=random")
    call("disqualify", "spring", "cheat")
    call("close", "spring")
    table = site.table("spring", "finished")
    assert (table["games"], rows(table)["cheat"]["withdrawn"]) == (4, "was disqualified")
    call("verify", "spring", "--schedule-hash", opening)
    assert "played afresh" in call("disqualify", "spring", "cheat", "--undo", status=2).stderr
    call("disqualify", "spring", "cheat", "--undo", "--yes")
    assert site.table("spring", "finished")["games"] == 12
    call("verify", "spring")


@pytest.mark.slow
def test_grades_come_before_the_final_which_a_button_ends(site):
    call("open", "spring", "--no-sandbox", "--games", 10**6, "--goal", "random:90:1")
    boss = account("boss", "--organiser")
    site.upload("spring", account("ada"))
    call("enter", "spring", "greedy")
    manage = site.get("/tournaments/spring/manage", boss).text
    assert "The grades come first" in manage and "The final: 1,000,000 games" in manage
    assert "12h" in manage and "Finish early" not in manage
    call("close", "spring")
    site.until(lambda: sql("SELECT 1 FROM measurement WHERE graded AND games > 0"))
    assert sql("SELECT reached - first_game, timed_from FROM stage WHERE kind = 'final'") == [
        (-1, None)
    ]
    assert "grades are measured first" in site.get("/tournaments/spring").text
    site.until(lambda: standings_of("spring")["games"])
    assert sql("SELECT count(*) FROM measurement WHERE graded AND met IS NULL") == [(0,)]
    assert "Finish early" in site.get("/tournaments/spring/manage", boss).text
    assert "Which bots take the time" in site.get("/tournaments/spring/status", boss).text
    headers = {"Authorization": f"Bearer {boss}"}
    asked = site.http.post("/api/v1/tournaments/spring/finish?yes=true", headers=headers)
    assert "same count" in asked.json()["detail"]
    assert site.table("spring", "finished")["ended_early"] == "organiser"
    assert "ended early by an organiser" in site.get("/tournaments/spring").text
    call("verify", "spring")


@pytest.mark.slow
def test_a_running_final_can_be_given_less_time(site):
    call("open", "spring", "--no-sandbox", "--games", 10**6, "--finish-in", "30s")
    call("enter", "spring", "random", "greedy")
    call("close", "spring")
    site.until(
        lambda: standings_of("spring")["status"] != "open" and standings_of("spring")["games"]
    )
    call("edit", "spring", "--finish-in", "1s")
    assert site.table("spring", "finished")["ended_early"] == "organiser"
    call("verify", "spring")


def test_metrics_name_nobody_and_no_private_contest(site):
    for name, options in (("spring", ()), ("hidden", ("--private",))):
        call("open", name, "--no-sandbox", *options)
        call("enter", name, "lovelace=random", "babbage=random")
    site.move_on()
    text = site.get("/metrics").text
    samples = [one for family in text_string_to_metric_families(text) for one in family.samples]
    found = {(one.name, *one.labels.values()): one.value for one in samples}
    assert found["nomercy_queue", "games"] == 400 and found["nomercy_seconds_left", "spring"] > 0
    assert not any(word in text for word in ("hidden", "lovelace", "babbage"))
    assert "hidden" in site.get("/metrics", account("ada")).text
    assert site.get("/tournaments/spring/status", account("bo")).status_code == 403


def test_a_gauntlet_that_nobody_enters_has_no_bill_and_finishes(site):
    call("open", "spring", "--no-sandbox", "--against", "greedy")
    assert site.get("/tournaments/spring/manage", account("boss", "--organiser")).status_code == 200
    call("close", "spring")
    assert site.table("spring", "finished")["games"] == 0


@pytest.mark.slow
def test_neither_a_cheat_nor_an_unapproved_joiner_holds_up_the_final(site):
    options = ("--games", 4, "--goal", "random:95:1", "--require-approval")
    call("open", "spring", "--no-sandbox", *options)
    call("enter", "spring", "a=random", "cheat=random")
    site.upload("spring", account("ada"))
    stranger = account("di")
    sql("UPDATE account SET joined = true WHERE name = 'di'")
    site.upload("spring", stranger)
    call("close", "spring", "--yes")
    site.move_on()
    assert json.loads(call("status", "spring", "--json").stdout)["queue"]["grades"] == 1
    call("disqualify", "spring", "cheat")
    assert site.table("spring", "finished")["games"] == 4
