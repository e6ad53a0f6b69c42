"""Measuring uploads against goals, from practice to the gradebook."""

import logging

import pytest

from tests.support import bot_source, call, sql, write_bot
from tests.support.contests import in_seconds, table_of
from tests.support.server import Site

SECRET = "s3cret"
CRASHING = f"raise ValueError('{SECRET}')"


def account(name, *options):
    return call("user", "add", name, *options).stdout.strip()


def open_with(*goals, options=()):
    call("open", "spring", "--games", 2, "--no-sandbox", *(f"--goal={g}" for g in goals), *options)
    sql("UPDATE contest SET goal_seed = '1'")


def goals_of(site, token, receipt=None):
    path = f"/submissions/{receipt['id']}" if receipt else ""
    return site.api("spring", path, token).json()["goals"]


def measured(site, token, receipt=None, graded=False):
    def done():
        goals = goals_of(site, token, receipt)
        return all(one["met"] is not None and one["graded"] == graded for one in goals) and goals

    return site.until(done)


def once(flag, statement):
    """Source that runs the statement only when the file is there, so as to get past its trial."""
    return f"if os.path.exists({str(flag)!r}): {statement}"


def gradebook():
    rows = table_of(call("gradebook", "spring").stdout)
    return {row["account"]: (row["score"], row["days_late"]) for row in rows}


@pytest.mark.only("postgresql")
@pytest.mark.slow
def test_from_practice_through_late_days_to_the_gradebook(server):
    goals = ("--goal", "random:10:7", "--goal", "random:95:3")
    call("open", "spring", "--games", 2, "--deadline", in_seconds(3600), "--late-days", 1, *goals)
    sql("UPDATE contest SET goal_seed = '1'")
    ada, bo, staff = account("ada"), account("bo"), account("ta", "--role", "assistant")
    assert [(one["percent"], one["submission"]) for one in goals_of(server, None)] == [
        (10, None),
        (95, None),
    ]
    receipt = server.upload("spring", ada).json()
    practice = measured(server, ada)
    assert [one["met"] for one in practice] == [True, False]

    server.skip(hours=2)
    server.table("spring", "finished")
    assert gradebook() == {"ada": ("7", "0"), "bo": ("0", "")}
    grade = goals_of(server, staff, receipt)
    assert [(one["graded"], one["met"]) for one in grade] == [(True, True), (True, False)]
    assert [one["games"] for one in grade] != [one["games"] for one in practice]
    assert goals_of(server, ada) == goals_of(server, ada, receipt) == practice
    assert server.api("spring", "/submissions", ada).json()["items"][0]["goals"] == practice

    pages = ("", "/submit", f"/submissions/{receipt['id']}")
    shown = [server.get(f"/tournaments/spring{page}", ada).text for page in pages]
    assert all("<th>Practice</th>" in page and "7 of 7" not in page for page in shown)

    late = server.upload("spring", bo).json()
    assert gradebook()["bo"] == ("", "1")
    same = measured(server, staff, late, graded=True)
    assert same == [one | {"submission": late["id"]} for one in grade]
    assert (gradebook()["bo"], goals_of(server, bo)[0]["graded"]) == (("7", "1"), False)
    server.skip(days=1)
    assert goals_of(server, ada) == grade
    assert "7 of 7" in server.get("/tournaments/spring", ada).text
    assert sql("SELECT count(*) FROM game") == [(0,)]


@pytest.mark.slow
def test_a_restart_changes_nothing_and_staff_get_practice():
    open_with("random:90:1", options=("--seats", 3))
    staff = account("ta", "--role", "assistant")
    with Site() as site:
        site.upload("spring", staff, bot_source("return view.legal_moves[0]"))
        site.until(lambda: goals_of(site, staff)[0]["games"])
        assert goals_of(site, staff)[0]["met"] is None
    with Site() as site:
        resumed = measured(site, staff)
    sql("DELETE FROM measurement")
    with Site() as site:
        assert measured(site, staff) == resumed
    assert resumed[0]["games"] % 3 == 0


@pytest.mark.slow
def test_a_broken_upload_fails_and_is_told_why(site, tmp_path):
    open_with("random:10:1")
    ada, bo, flag = account("ada"), account("bo"), tmp_path / "flag"
    site.upload("spring", ada, bot_source(once(flag, CRASHING)))
    site.upload("spring", bo, bot_source(top=once(flag, CRASHING)))
    flag.touch()
    [crashing] = measured(site, ada)
    assert (crashing["met"], crashing["forfeits"]) == (False, 10)
    assert crashing["withdrawn"].startswith("faulted in 10 of")
    assert "another try" in site.until(lambda: goals_of(site, bo)[0]["waiting"])
    site.skip(seconds=6)
    [absent] = measured(site, bo)
    assert (absent["met"], absent["withdrawn"]) == (False, "could not be started (crash)")


@pytest.mark.slow
def test_a_broken_goal_bot_decides_nothing_and_gives_nothing_away(site, tmp_path, caplog):
    flag = tmp_path / "flag"
    open_with(write_bot(tmp_path, once(flag, CRASHING), name="rival") + ":10:5")
    ada = account("ada")
    receipt = site.upload("spring", ada).json()
    flag.touch()
    call("close", "spring")
    site.until(lambda: sql("SELECT count(waiting) FROM measurement WHERE graded") == [(1,)])
    site.skip(seconds=6)
    assert "rival keeps faulting" in site.until(lambda: site.api("spring").json()["waiting"])
    assert (site.api("spring").json()["status"] != "finished", gradebook()["ada"][0]) == (True, "")
    page = site.get(f"/tournaments/spring/submissions/{receipt['id']}", ada).text
    assert "Win at least 10% against" in page and "keeps faulting" in page and "data-live" in page
    assert SECRET not in page + site.api("spring", "", ada).text + caplog.text
    flag.unlink()
    site.skip(seconds=11)
    site.table("spring", "finished")
    assert gradebook()["ada"][0] == "5"


@pytest.mark.slow
def test_every_first_reading_comes_before_the_rest_and_a_replaced_upload_gets_none(site):
    open_with("random:50:1")
    ada, bo = account("ada"), account("bo")
    slow = bot_source("time.sleep(0.002)")
    first, old, new = (
        site.upload("spring", token, f"{slow}# {n}").json()
        for n, token in enumerate([bo, ada, ada])
    )
    sql(
        "INSERT INTO measurement (submission_id, goal, graded, games, wins, forfeits, void, "
        "fault_record, seconds) VALUES (:id, 0, false, 2, 1, 0, 0, '[]', 99)",
        id=new["id"],
    )
    site.until(lambda: goals_of(site, bo, first)[0]["games"])
    assert goals_of(site, ada, new)[0]["games"] == 2
    [dropped] = goals_of(site, ada, old)
    assert (dropped["dropped"], dropped["games"]) == (True, 0)
    page = site.get(f"/tournaments/spring/submissions/{old['id']}", ada).text
    assert "Not measured further" in page
    site.until(lambda: goals_of(site, ada, new)[0]["games"] > 2)


@pytest.mark.parametrize(
    "correction",
    [
        ("delete", "spring", "--yes"),
        ("user", "erase", "ada", "--yes"),
        ("edit", "spring", "--goal", "none", "--yes"),
    ],
    ids=lambda words: words[0],
)
@pytest.mark.slow
def test_a_correction_drops_a_measurement_quietly(site, caplog, correction):
    open_with("random:50:1")
    ada = account("ada")
    site.upload("spring", ada)
    site.move_on()
    assert sql("SELECT games FROM measurement") == [(0,)]
    call(*correction)
    site.play()
    site.move_on()
    assert sql("SELECT * FROM measurement") == []
    assert [record for record in caplog.records if record.levelno >= logging.WARNING] == []
