"""Late days, extensions, closing and reopening."""

from tests.support import call, standings_of
from tests.support.contests import in_seconds
from tests.support.courses import Course
from tests.support.server import GOOD

DAY = 24 * 3600


def test_a_late_upload_is_graded_but_changes_no_ranking(site, tmp_path):
    course = Course(site, "--deadline", in_seconds(60), "--late-days", 2, "--goal", "random:50:1")
    on_time = course.submit("ada", 1)
    site.skip(hours=1)
    site.upload("spring", course.tokens["bo"], wait=False)
    site.move_on()
    assert standings_of("spring")["status"] != "open"  # though Bo's is still to be tried
    site.skip(days=1)
    late = course.submit("ada", 2)
    assert (late["days_late"], late["graded"], late["ranked"]) == (2, True, False)
    assert course.entries() == {"ada": on_time["version"]}
    rows = course.grades()
    assert [(row["status"], row["days_late"]) for row in rows.values()] == [
        *(("accepted", "2"), ("accepted", "1"), ("no submission", ""))
    ]
    assert "is graded, 2 days late. The ranking has" in course.page("/tournaments/spring", "ada")
    call("extract", "spring", "--out", tmp_path / "code")
    marks = [(tmp_path / "code" / who / "bot.py").read_text()[-3:] for who in ("ada", "bo")]
    assert marks == ["# 2", GOOD[-3:]]
    site.skip(days=1)
    assert "deadline has passed" in course.refusal("cy")

    said = call("deadline", "spring", in_seconds(60), "--user", "ada").stdout
    assert "for the goals only" in said
    assert course.grades()["ada"]["days_late"] == "0"
    assert (course.submit("ada", 3)["days_late"], course.entries()["ada"]) == (
        0,
        on_time["version"],
    )


def test_an_extension_brings_a_late_upload_into_a_ranking_that_is_still_open(site):
    course = Course(site, "--deadline", in_seconds(60), "--late-days", 1)
    call("deadline", "spring", in_seconds(DAY), "--user", "bo")
    site.skip(hours=1)
    late = course.submit("ada")
    assert course.entries() == {}
    call("deadline", "spring", in_seconds(DAY), "--user", "ada")
    assert course.entries() == {"ada": late["version"]}
    assert course.receipt(late["id"])["days_late"] is None


def test_closing_names_the_extensions_that_it_cancels(site):
    course = Course(site, "--deadline", "2999-01-01")
    call("deadline", "spring", "2999-02-02", "--user", "ada")
    assert "wait for the last, which ends" in course.page("/tournaments/spring/manage")
    assert "cancels these extensions: ada (Sat 2 Feb" in course.do("close", 409)["detail"]
    course.submit("ada")
    assert "To go ahead, add --yes" in call("close", "spring", status=2).stderr
    course.submit("ada")
    call("close", "spring", "--yes")
    site.skip(seconds=1)  # a server that lags gives an upload the benefit of the doubt
    assert "is closed" in course.refusal("ada")


def test_reopening_for_one_account_lets_nobody_else_in(site):
    course = Course(site)
    assert "is open" in call("reopen", "spring", status=2).stderr
    call("close", "spring")
    site.skip(seconds=5)
    assert "give that one a deadline" in call("reopen", "spring", "--user", "ada", status=2).stderr
    call("reopen", "spring", "--user", "ada", "--deadline", in_seconds(60))
    assert "deadline has passed" in course.refusal("bo")
    assert course.submit("ada")["ranked"]
    site.skip(hours=1)
    site.move_on()
    assert standings_of("spring")["status"] != "open"


def test_staff_may_try_a_bot_at_any_time_and_are_never_ranked(site):
    course = Course(site, "--deadline", "2999-01-01")
    assert (
        "no extension" in course.do("extend", 409, account="tia", deadline="2999-02-02")["detail"]
    )
    assert not course.submit("tia", bot="secret")["ranked"]
    call("close", "spring")
    site.move_on()
    assert course.submit("olga")["status"] == "accepted"
    assert (course.entries(), list(course.grades())) == ({}, ["ada", "bo", "cy"])
    assert standings_of("spring")["status"] != "open"
