"""Who may read and send what."""

import io
import zipfile

import pytest

from tests.support import bot_source, call
from tests.support.server import bearer, rows

FLAKY = bot_source(  # only after more games than a trial has
    "if self.number > 18 and self.number % 3 == 0: raise KeyError('top secret')",
    top="import itertools; numbers = itertools.count()",
    methods="def __init__(self): self.number = next(numbers)",
)


def test_a_field_that_is_not_a_file_is_refused(server, contest, account):
    route = f"/api/v1/tournaments/{contest()}/submissions"
    for body in ({"data": {"file": "/tmp/bot.py"}}, {"json": {"file": "greedy"}}):
        assert server.http.post(route, headers=bearer(account()), **body).status_code == 400


@pytest.mark.slow
def test_one_author_cannot_read_or_replace_anothers_bot(server, contest, account):
    name, owner, other, organiser = (
        contest("--games", 60),
        account(),
        account(),
        account("--organiser"),
    )
    receipt = server.upload(name, owner, FLAKY, bot="champion").json()
    assert server.upload(name, other, bot="Champion").json()["bot"] == "Champion 2"
    row = rows(server.table(name, bots=2))["champion"]
    assert (row["version"], bool(row["faults"])) == (receipt["version"], True)
    own = f"/submissions/{receipt['id']}"
    for token, status in ((owner, 200), (organiser, 200), (other, 404), (None, 401)):
        for path in (own, f"{own}/code"):
            assert server.api(name, path, token).status_code == status
            assert server.get(f"/tournaments/{name}{path}", token).status_code == status
        faults = server.api(name, f"/bots/{row['bot_id']}/faults", token).text
        page = server.get(f"/tournaments/{name}/bots/{row['bot_id']}", token).text
        assert ["crash" in faults, "crash" in page] == [True, True]
        assert ["top secret" in faults, "top secret" in page] == [status == 200] * 2
    assert [r["bot"] for r in server.api(name, "/submissions", other).json()["items"]] == [
        "Champion 2"
    ]
    code = zipfile.ZipFile(io.BytesIO(server.api(name, f"{own}/code", owner).content))
    assert code.read("bot.py").decode() == FLAKY
    assert "top secret" not in server.api(name, "/export.jsonl").text


def test_a_token_can_be_revoked_and_reissued(server):
    old = call("user", "add", "forgetful").stdout.strip()
    new = call("user", "reissue", "forgetful").stdout.strip()
    assert [server.get("/api/v1/me", token).status_code for token in (old, new)] == [401, 200]
    call("user", "revoke", "forgetful")
    assert server.get("/api/v1/me", new).status_code == 401


def test_a_private_tournament_shows_nothing_to_strangers(server, contest, account):
    name, token = contest("--private"), account()
    for bot in ("random", "greedy"):
        call("enter", name, bot)
    server.table(name, bots=2, token=token)
    api = ["", "/standings", "/standings.csv", "/export.csv", "/games", "/games/1", "/bots/0/games"]
    paths = [f"/api/v1/tournaments/{name}{path}" for path in [*api, "/bots/0/faults"]]
    paths += [
        f"/tournaments/{name}{p}" for p in ("", "/head-to-head", "/bots/0", "/games/1", "/submit")
    ]
    for path in paths:
        assert (server.get(path).status_code, server.get(path, token).status_code) == (404, 200)
    for listing in ("/", "/api/v1/tournaments?limit=200"):
        assert [name in server.get(listing, who).text for who in (None, token)] == [False, True]


def test_a_name_that_no_database_can_hold_is_just_not_found(server):
    assert server.api("a%00b").status_code == 404


def test_sign_in_leads_only_to_our_own_pages(server, account):
    for wanted in ("//other.example", "/\\other.example", "https://other.example"):
        answer = server.http.post("/sign-in", data={"token": account(), "next": wanted})
        assert answer.headers["location"] == "/"
        assert "HttpOnly" in answer.headers["set-cookie"]
    server.http.cookies.clear()


def test_the_receipt_of_a_built_in_links_to_no_files(site):
    call("open", "spring")
    assert "Rejected" in call("enter", "spring", "search,samples=99999999", status=1).stdout
    call("open", "summer")
    call("enter", "summer", "random")
    organiser = bearer(call("user", "add", "teacher", "--organiser").stdout.strip())
    for path in ("/tournaments/spring/submissions/1", "/tournaments/summer/submissions/2"):
        assert "/code" not in site.http.get(path, headers=organiser).text.replace("</code", "")
        for root in ("", "/api/v1"):
            assert site.http.get(f"{root}{path}/code", headers=organiser).status_code == 404


def test_an_unexpected_error_gets_a_page_and_a_line_in_the_log(site, monkeypatch, caplog):
    monkeypatch.setattr("nomercy_server.web.pages.routes.store_of", lambda request: {}["secret"])
    answer = site.http.get("/")
    assert (answer.status_code, "Tell the organiser" in answer.text) == (500, True)
    assert "GET / failed. An unexpected KeyError at" in caplog.text
    assert "secret" not in caplog.text + answer.text
