"""What a large field's readers may be shown while its results are worked out anew."""

import pytest

from tests.support import call, eventually
from tests.support.courses import Course
from tests.support.fields import create_field, store_games
from tests.support.server import rows


@pytest.mark.slow
def test_a_large_ranking_may_lack_the_latest_games_but_never_a_ruling(database, site):
    create_field("t", bots=41, games=2)
    store_games("t", 100)
    assert site.api("t", "/standings").json()["games"] == 100
    store_games("t", 100)
    assert site.api("t", "/standings").json()["games"] == 100  # nobody waits for the new one
    eventually(lambda: site.api("t", "/standings").json()["games"] == 200)

    store_games("t", 100)
    call("disqualify", "t", "bot1")
    table = site.api("t", "/standings").json()
    assert (table["games"], rows(table)["bot1"]["elo"]) == (300, None)

    call("delete", "t", "--yes")
    create_field("t", bots=41, games=4)
    assert "300 games" not in site.get("/").text
    assert site.api("t", "/standings").json()["games"] == 0


def test_a_new_name_an_erasure_and_privacy_hold_at_once(site, monkeypatch):
    monkeypatch.setattr("nomercy_server.web.cache.FEW_BOTS", 0)
    course = Course(site)
    course.submit("ada", bot="wombat"), course.submit("bo", bot="numbat")

    def ranking(who=None):
        return site.get("/tournaments/spring", course.tokens.get(who))

    assert [ranking(who).text.count("Yours") for who in ("ada", None, "cy", "bo")] == [1, 0, 0, 1]
    call("rename", "spring", "wombat", "--to", "quoll")
    assert ("wombat" in ranking().text, "quoll" in ranking().text) == (False, True)
    call("user", "erase", "bo", "--yes")
    assert "numbat" not in ranking().text
    call("edit", "spring", "--private")
    assert [ranking(who).status_code for who in ("ada", None)] == [200, 404]
