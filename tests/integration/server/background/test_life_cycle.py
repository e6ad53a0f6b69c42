"""A contest from its opening to its gradebook."""

import json
import logging
import re
from datetime import datetime

import pytest

from tests.support import call, sql, standings_of, write_bot
from tests.support.contests import in_seconds, table_of
from tests.support.server import GOOD, rows


@pytest.mark.only("postgresql")
def test_a_final_plays_to_a_precision(server):
    call("open", "precise", "--precision", 40, "--workers", 1)
    call("enter", "precise", "random", "greedy")
    call("close", "precise")
    table = server.table("precise", "finished")
    assert len(table["schedule"]["passes"]) > 1
    assert all(33 < row["elo_high"] - row["elo"] <= 40 for row in table["standings"])


ROSTER = "Name;Group\nAda Lovejoy;A\nBo Quill;=1+1\nCy Ng;B\nDi Oak;B\nEd Pike;B\nFlo Rae;B\n"


@pytest.mark.only("sqlite")
@pytest.mark.slow
def test_a_class_contest(server, tmp_path, caplog):
    caplog.set_level(logging.INFO, "nomercy")
    call("open", "spring", "--deadline", "2999-01-01", "--games", 30)
    (tmp_path / "class.csv").write_text(ROSTER)
    people = table_of(call("user", "add", "--roster", tmp_path / "class.csv").stdout)
    ada, bo, cy, _, ed, _ = (person["token"] for person in people)
    call("enter", "spring", "greedy")
    call("enter", "spring", write_bot(tmp_path, name="di_oak"), "--user", "Di Oak")
    assert server.upload("spring", ed, "oops(").json()["status"] == "rejected"
    old = server.upload("spring", ada, GOOD + "# old", file="ada_lovejoy.py").json()
    server.upload("spring", bo, bot="=cmd")
    provisional = server.table("spring", bots=4)
    assert [row["games"] > 0 for row in provisional["standings"]] == [True] * 4
    early = call("export", "spring").stdout.splitlines()

    # Ada's last upload still waits for its trial at the deadline, and Cy has an extension.
    newer = GOOD + "# newer"
    last = server.upload("spring", ada, newer, wait=0).json()
    call("deadline", "spring", in_seconds(3600))
    call("deadline", "spring", "2999-01-01", "--user", "Cy Ng")
    server.skip(hours=1)
    late = server.upload("spring", bo)
    assert (late.status_code, "deadline has passed" in late.text) == (409, True)
    assert "2999" in server.get("/tournaments/spring", cy).text
    assert server.upload("spring", cy, GOOD + "# cy", wait=0).status_code == 202
    call("close", "spring", "--yes")
    assert server.upload("spring", cy).status_code == 409
    server.move_on()
    assert server.api("spring", f"/submissions/{last['id']}", ada).json()["status"] == "pending"
    assert server.api("spring").json()["status"] == "open"
    assert server.try_all() == []

    final = server.table("spring", "finished")
    assert [row["games"] for row in final["standings"]] == [120] * 5
    assert (final["games"], final["planned_games"], bool(final["seed"])) == (300, 300, True)
    assert rows(final)[old["bot"]]["version"] != old["version"]
    games = call("export", "spring").stdout.splitlines()
    deals = {tuple(json.loads(game)["rounds"][0]["cards"][:14]) for game in early + games}
    assert len(deals) == len(early) + 300
    assert "frozen" in call("deadline", "spring", "2999-01-01", status=2).stderr

    call("disqualify", "spring", "=cmd", "--reason", "copied")
    refitted = server.table("spring", "finished")["standings"]
    assert [row["games"] for row in refitted[:4]] == [90] * 4
    assert (refitted[4]["bot"], refitted[4]["elo"]) == ("=cmd", None)
    assert table_of(call("gradebook", "spring").stdout)[1]["status"] == "disqualified"

    assert call("verify", "spring").stdout.startswith("All 300 games follow")
    call("report", "spring", "--out", tmp_path / "site")
    public = [file.read_text() for file in (tmp_path / "site").glob("*.*")]
    paths = ["", "/head-to-head", "/submit", "/games/1", *(f"/bots/{n}" for n in (0, 1, 3, 4))]
    public += [server.get(f"/tournaments/spring{path}").raise_for_status().text for path in paths]
    secrets = ("lovejoy", "quill", "cy ng", "oak", "pike", "copied")
    assert [word for word in secrets if any(word in page.lower() for page in public)] == []

    call("disqualify", "spring", "=cmd", "--undo")
    assert server.table("spring", "finished") == final
    log = caplog.text
    for words, count in [
        (r"submission \d arrived from '\w+ \w+'", 5),
        (r"submission \d is accepted", 4),
        ("submission 3 is rejected", 1),
        ("its 5 entries are frozen", 1),
        (f"schedule's hash is {final['schedule_hash']}", 1),
        ("the final is finished", 1),
        ("upload from 'Bo Quill' was refused. The deadline has passed", 1),
        ("Traceback|ERROR|WARNING|nm_|oops|# newer", 0),
    ]:
        assert len(re.findall(words, log)) == count, f"{words}\n{log}"
    assert "provisional games begin" in log

    book = table_of(call("gradebook", "spring").stdout)
    assert [(row["Name"], row["Group"], row["status"]) for row in book] == [
        ("Ada Lovejoy", "A", "accepted"),
        ("Bo Quill", "'=1+1", "accepted"),
        ("Cy Ng", "B", "accepted"),
        ("Di Oak", "B", "accepted"),
        ("Ed Pike", "B", "rejected"),
        ("Flo Rae", "B", "no submission"),
    ]
    assert float(book[0]["elo_low"]) == rows(final)[old["bot"]]["elo_low"]
    assert datetime.fromisoformat(book[0]["submitted_at"]).timestamp() == int(
        datetime.fromisoformat(last["received_at"]).timestamp()
    )
    assert (book[1]["bot"], book[1]["faults"], book[5]["elo"]) == ("'=cmd", "0", "")
    assert all(word in book[1]["note"] for word in ("disqualified", "lifted", "copied"))

    extracted = call("extract", "spring", "--out", tmp_path / "code").stdout
    assert extracted.splitlines()[1:] == ["Identical: Bo Quill, Di Oak"]
    assert (tmp_path / "code/Ada Lovejoy/bot.py").read_text() == newer
    assert "not empty" in call("extract", "spring", "--out", tmp_path / "code", status=2).stderr


def stages():
    return sql("SELECT stage, kind, first_game, last_game, reached FROM stage ORDER BY stage")


@pytest.mark.slow
def test_a_contest_remembers_each_of_its_stages(database, site):
    call("open", "spring", "--games", 4, "--no-sandbox")
    opening = standings_of("spring")["schedule_hash"]
    call("enter", "spring", "a=random", "b=random")
    site.table("spring", bots=2)
    call("enter", "spring", "c=random")
    site.move_on()
    assert standings_of("spring")["schedule_hash"] == opening
    call("close", "spring")  # before the newcomer's games are played
    site.move_on()
    final = site.table("spring", "finished")
    assert stages() == [
        (1, "provisional", 1, 4, 4),
        (2, "provisional", 5, 12, 4),
        (3, "final", 13, 24, 24),
    ]
    assert sql("SELECT schedule_hash FROM stage WHERE stage = 3") == [(final["schedule_hash"],)]
    assert sql("SELECT schedule_hash FROM tournament") == [(opening,)]
    assert opening != final["schedule_hash"]


def test_the_final_begins_by_itself_after_the_last_extension(site):
    call("open", "spring", "--deadline", in_seconds(86_400), "--no-sandbox")
    call("user", "add", "ada")
    call("deadline", "spring", in_seconds(3 * 86_400), "--user", "ada")
    found = []
    for _ in range(2):
        site.skip(days=2)
        site.move_on()
        found.append([kind for _, kind, *_ in stages()])
    assert found == [[], ["final"]]
