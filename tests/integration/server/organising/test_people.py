"""Courses, their accounts, joining by a link, and the log."""

import base64
import json
import subprocess

import pytest

from tests.support import NOMERCY, call
from tests.support.contests import table_of
from tests.support.courses import Course

DEFAULT = "courses/default"


def test_namesakes_in_two_courses_are_two_people(site, tmp_path):
    course = Course(site)
    assert "no course 'cs2'" in call("user", "add", "ada", "--course", "cs2", status=2).stderr
    call("course", "add", "cs2")
    (tmp_path / "class.csv").write_text("name,room\nada,7\ndi,8\n")
    added = table_of(
        call("user", "add", "--roster", tmp_path / "class.csv", "--course", "cs2").stdout
    )
    assert site.get("/api/v1/me", added[0]["token"]).json()["course"] == "cs2"
    assert list(course.grades()) == ["ada", "bo", "cy"]
    assert "room" not in course.grades()["ada"]
    call("open", "theirs", "--course", "cs2")
    assert list(course.grades("theirs")) == ["ada", "di"]
    assert "no account 'bo'" in call("enter", "theirs", "random", "--user", "bo", status=2).stderr

    call("user", "revoke", "ada")  # the default course's
    assert site.get("/api/v1/me", added[0]["token"]).status_code == 200
    assert site.get("/api/v1/me", course.tokens["ada"]).status_code == 401
    assert "Give --course" in call("user", "erase", "ada", "--yes", status=2).stderr
    call("user", "erase", "di", "--yes")
    assert list(course.grades("theirs")) == ["ada"]
    assert call("course", "list").stdout.split()[-4:] == ["cs2", "1", "default", "5"]


def test_all_tokens_are_reissued_but_those_of_staff_and_the_revoked(site):
    course = Course(site)
    call("user", "revoke", "cy")
    assert "2 students stop working" in course.do("reissue-all", 409, at=DEFAULT)["detail"]
    assert site.get("/api/v1/me", course.tokens["ada"]).status_code == 200
    sheet = course.do("reissue-all", at=DEFAULT, yes=True)["file"]["content_base64"]
    rows = table_of(base64.b64decode(sheet).decode("utf-8-sig"))
    assert [site.get("/api/v1/me", row["token"]).json()["name"] for row in rows] == ["ada", "bo"]
    assert site.get("/api/v1/me", course.tokens["ada"]).status_code == 401
    again = json.loads(call("user", "reissue", "--all", "--json", "--yes").stdout)["users"]
    assert site.get("/api/v1/me", again[1]["token"]).json()["name"] == "bo"


def test_an_organiser_cannot_lock_themselves_out(site):
    course = Course(site)
    for action in ("revoke", "erase"):
        assert "another organiser" in course.do(action, 409, at=DEFAULT, account="olga")["detail"]


def test_a_link_lets_people_join_while_the_contest_is_open(site):
    course = Course(site, "--private")
    link = "/join/" + call("edit", "spring", "--join").stdout.split("/join/")[1].strip()
    assert site.get(link + "x").status_code == site.get("/join/%00").status_code == 404
    for name, cause in {"ada": "is taken", "ada@example.org": "email address", " ": "1 to"}.items():
        assert cause in site.http.post(link, data={"name": name}).text
    page = site.http.post(link, data={"name": "di"}).text
    course.tokens["di"] = page.partition('class="secret">')[2].partition("<")[0]
    assert course.submit("di", bot="")["bot"] == "di"
    call("close", "spring")
    assert site.http.post(link, data={"name": "ed"}).status_code == 404


def test_the_log_says_who_did_what(site):
    course = Course(site, "--deadline", "2999-01-01 UTC")
    course.do("extend", who="tia", account="ada", deadline="2999-02-02 12:00 UTC")
    course.do("extend", 409, who="tia", account="ada", deadline="2998-01-01")
    call("disqualify", "spring", "--user", "bo", "--reason", "copied")
    lines = site.get("/api/v1/courses/default/log", course.tokens["olga"], limit=3).json()["items"]
    assert [(line["actor"], line["subject"], line["what"]) for line in lines] == [
        (None, "bo", "disqualified it"),
        ("tia", "ada", "extended the deadline"),
        (None, None, "opened it"),
    ]
    was, now = "Tue 1 Jan 2999, 23:59:59 UTC", "Sat 2 Feb 2999, 12:00 UTC"
    assert (lines[1]["old"], lines[1]["new"]) == (was, now)
    assert f"From <bdi>{was}</bdi> to <bdi>{now}</bdi>" in course.page("/courses/default/log")
    call("edit", "spring", "--late-days", 2, "--seed", 424242)
    printed = call("course", "log").stdout
    assert ("changed late_days 0 2" in " ".join(printed.split()), "424242" in printed) == (
        True,
        False,
    )


@pytest.mark.slow
def test_a_second_redirection_loses_no_token(site, tmp_path):
    def tokens_after(command):
        subprocess.run(f"{NOMERCY} user {command} > tokens.csv", shell=True, cwd=tmp_path)
        rows = table_of((tmp_path / "tokens.csv").read_text())
        return [site.get("/api/v1/me", row["token"]).json().get("name") for row in rows]

    (tmp_path / "first.csv").write_text("name\nada\nbo\n")
    (tmp_path / "second.csv").write_text("name\nbo\ncy\n")
    assert tokens_after("add --roster first.csv") == ["ada", "bo"]
    assert tokens_after("add --roster second.csv") == ["ada", "bo", "cy"]
    assert tokens_after("reissue --all --yes") == ["ada", "bo", "cy"]
    assert (tmp_path / "tokens.csv.bak").stat().st_mode & 0o777 == 0o600
