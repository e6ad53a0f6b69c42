"""In which contests, and in whose uploads, the built-in bots may be used."""

import json
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import URL

from nomercy_runner.store.formats import migrate, tables_of
from nomercy_runner.store.sqlite import Sqlite
from tests.support import ROOT, bot_source, call, sql
from tests.support.courses import Course
from tests.support.server import Site

SUBCLASS = "from nomercy.bots import GreedyBot\nclass Mine(GreedyBot): pass"
GOAL = ("--goal", "random:20:5")


def send(course, who, source=SUBCLASS):
    return course.site.upload("spring", course.tokens[who], source).json()


def marked(course):
    lines = course.site.api("spring", "/class", course.tokens["olga"]).json()
    return [line["accounts"][0] for line in lines if line["uses_built_ins"]]


@pytest.mark.slow
def test_goals_bar_students_alone(site, tmp_path):
    course = Course(site, *GOAL)
    receipt = send(course, "ada")
    assert (receipt["status"], "your own work" in receipt["remedy"]) == ("rejected", True)
    assert "does not allow the built-in bots" in receipt["error"]
    assert send(course, "tia")["status"] == "accepted"
    (bot := tmp_path / "mine.py").write_text(SUBCLASS)
    call("enter", "spring", bot)
    assert "Mine extends" in call("enter", "spring", bot, "--user", "bo", status=1).stdout
    assert "search is one" in call("enter", "spring", "search", "--user", "bo", status=2).stderr
    number = course.do("enter", built_in="search", account="bo")["submission"]
    site.try_all()
    assert "search is one" in course.receipt(number)["error"]


def test_the_rule_is_shown_and_can_be_lifted(site):
    course = Course(site, *GOAL)
    assert site.api("spring").json()["allow_built_ins"] is False
    assert "<b>Not allowed</b>" in course.page("/tournaments/spring/submit", "ada")
    assert "may use the built-in bots" in course.do("edit", allow_built_ins=True)["detail"]
    assert site.api("spring").json()["allow_built_ins"] is True
    assert send(course, "ada")["status"] == "accepted"
    assert marked(course) == ["ada"]
    assert course.page("/tournaments/spring/class").count("Uses the built-in bots") == 1
    assert course.column("note") == {"ada": "uses the built-in bots", "bo": "", "cy": ""}


@pytest.mark.slow
def test_an_upload_keeps_the_rule_that_it_was_tried_under(site, tmp_path):
    course = Course(site)
    assert send(course, "ada")["status"] == "accepted"
    said = call("edit", "spring", *GOAL).stdout
    assert "cannot use the built-in bots" in said
    assert "These use them: ada." in said
    assert send(course, "bo")["status"] == "rejected"
    tried = tmp_path / "tried"
    lazy = f"if os.path.exists({str(tried)!r}): __import__('nomercy.bots').bots.GreedyBot()"
    assert send(course, "cy", bot_source(lazy, "import os"))["status"] == "accepted"
    tried.touch()
    call("edit", "spring", "--allow-built-ins")
    call("close", "spring")
    site.table("spring", "finished")
    assert course.column("score") == {"ada": "5", "bo": "0", "cy": "0"}


def test_a_contest_from_before_the_rule_allows_them_and_marks_their_users(home, tmp_path):
    with Site() as site:
        course = Course(site, *GOAL, "--allow-built-ins")
        site.upload("spring", course.tokens["ada"], SUBCLASS, wait=False)
        course.submit("bo")
        course.do("enter", built_in="search", account="cy")
        course.accept_all()
    older = Sqlite(URL.create("sqlite", database=str(tmp_path / "older.db")), patience=0).engine
    with older.execution_options(migrates=True).begin() as connection:
        migrate(connection, "0007")
        tables = tables_of(connection)
    older.dispose()
    with closing(sqlite3.connect(tmp_path / "older.db")) as database:
        database.execute("ATTACH ? AS newer", [str(home / "nomercy.db")])
        for name, table in tables.items():
            columns = ", ".join(f'"{column}"' for column in table.columns.keys())  # noqa: SIM118
            database.execute(f'INSERT INTO "{name}" SELECT {columns} FROM newer."{name}"')
        database.commit()
    (tmp_path / "older.db").replace(home / "nomercy.db")
    assert sql("SELECT allow_built_ins, require_approval FROM contest") == [(True, False)]
    with Site() as course.site:
        assert marked(course) == ["ada", "cy"]


@pytest.mark.slow
def test_similar_names_what_was_copied_from_nomercy(site):
    course = Course(site)
    copy = (ROOT / "sdk/nomercy/bots/greedy.py").read_text().replace("GreedyBot", "Mine")
    for who, source in {"ada": copy, "bo": SUBCLASS, "cy": SUBCLASS}.items():
        site.upload("spring", course.tokens[who], source, wait=False)
    course.accept_all()
    pairs = json.loads(call("similar", "spring", "--json").stdout)["pairs"]
    assert [(p["accounts"], p["published"], p["identical"]) for p in pairs] == [
        (["ada", "built-in greedy"], True, False),
        (["bo", "cy"], False, True),
    ]
    assert site.api("spring", "/similar", course.tokens["tia"]).json()["pairs"] == pairs
    assert "/similar/0/-2" in course.page("/tournaments/spring/similar")
    assert "Passage 1" in course.page("/tournaments/spring/similar/0/-2")
    assert ">Identical<" in course.page("/tournaments/spring/similar/1/2")
    assert "alike" not in course.page("/tournaments/spring/similar/0/1")
