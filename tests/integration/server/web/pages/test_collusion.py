"""`nomercy collusion`, its page, and the pointer on *Manage*."""

import json
import re
from html import unescape

import pytest

from tests.support import call, eventually, sql
from tests.support.courses import Course
from tests.support.fields import create_field, store_games

MANAGE, PAGE = "/tournaments/spring/manage", "/tournaments/spring/collusion"
POINTER = "See the evidence of collusion"


def give(giver, taker):
    """Make the tallies of four or more bots even, but for 9 in 10 from one to another."""
    sql("UPDATE tally SET games = 1000, wins = 500")
    current = dict(sql("SELECT competitor, entry FROM entry WHERE NOT retired"))
    giver, taker = current[giver], current[taker]
    theirs = "SELECT table_number FROM tally WHERE entry = :other"
    for entry, other, wins in ((giver, taker, 100), (taker, giver, 900)):
        change = (
            f"UPDATE tally SET wins = :wins WHERE entry = :entry AND table_number IN ({theirs})"
        )
        sql(change, entry=entry, other=other, wins=wins)


def test_the_command_names_a_pair_with_its_gain_and_its_games(database):
    create_field("t", bots=6, games=10)
    assert "Nothing can be told" in call("collusion", "t").stdout
    store_games("t")
    assert json.loads(call("collusion", "t", "--json").stdout)["pairs"] == []
    assert "Games: 150. Pairs that stand out: 0." in call("collusion", "t").stdout

    give(4, 3)
    report = json.loads(call("collusion", "t", "--json").stdout)
    (pair,), (taker,) = report["pairs"], report["takers"]
    assert (pair["giver"], pair["taker"], pair["taker_wins"]) == ("bot4", "bot3", 900)
    assert (pair["expected_share"], pair["pooled"]) == (0.5, False)
    elos = [
        r["elo"] for r in json.loads(call("standings", "t", "--format", "json").stdout)["standings"]
    ]
    assert pair["elo"] == taker["elo"] == pytest.approx(elos[0] - elos[1], abs=0.2)
    games = {g["game"]: g for g in map(json.loads, call("export", "t").stdout.splitlines())}
    assert pair["examples"]
    for game in map(games.get, pair["examples"]):
        assert (sorted(game["seats"]), game["seats"][game["winner"]]) == (["bot3", "bot4"], "bot3")
    assert re.search(r"bot3 +bot4 +1,000 +900 to 100 +90% +50%", call("collusion", "t").stdout)

    call("disqualify", "t", "bot4")
    assert json.loads(call("collusion", "t", "--json").stdout)["pairs"] == []
    assert "no tournament" in call("collusion", "absent", status=2).stderr


@pytest.mark.parametrize("few", [40, 0])
@pytest.mark.slow
def test_manage_points_to_the_page_once_there_is_something(site, monkeypatch, few):
    monkeypatch.setattr("nomercy_server.web.suspicions.FEW_BOTS", few)
    students = ("ada", "bo", "cy", "di", "ed")
    course = Course(site, students=students)
    for student in students:
        course.submit(student)
    assert "Nothing can be told" in course.page(PAGE, "tia")
    assert POINTER not in course.page(MANAGE)
    call("close", "spring")
    site.move_on()
    store_games("spring")
    give(1, 0)
    call("rename", "spring", "bo", "--to", "wombat")
    assert ("being searched" in course.page(MANAGE)) == (not few)  # a large field never waits
    eventually(lambda: POINTER in course.page(MANAGE))

    page = course.page(PAGE, "tia")
    assert re.search(r"<bdi>ada</bdi></a> gains \d+ ±\d+ Elo from 1 bot.*wombat.*900 to 100", page)
    links = set(re.findall(r'href="([^"#]*/(?:games|bots)/[^"#]*)', page))
    assert any("/games/" in link for link in links)
    for link in links:
        course.page(unescape(link), "tia")
    call("disqualify", "spring", "wombat")
    assert POINTER not in course.page(MANAGE)
    assert "No pair stands out" in course.page(PAGE, "tia")
