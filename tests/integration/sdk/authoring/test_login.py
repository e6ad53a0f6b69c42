"""`login`, and the commands that use what it remembers."""

import io
import json
import stat
from contextlib import nullcontext

import pytest
from fastapi.testclient import TestClient

from nomercy import lab
from nomercy.logins import Login, login_file, remember, remembered
from tests.support import call, play, write_bot

SERVER = "https://contest.example.org"


@pytest.fixture(autouse=True)
def sent(site, monkeypatch):
    """Every address leads to the site. These are the requests that were made."""
    requests = []

    def client(timeout, **options):
        made = TestClient(site.http.app, **options)
        made.portal = site.http.portal
        made.event_hooks = {"request": [requests.append]}
        return nullcontext(made)

    monkeypatch.setattr("nomercy.authoring.client.httpx.Client", client)
    monkeypatch.delenv("NOMERCY_SERVER", raising=False)
    monkeypatch.delenv("NOMERCY_TOKEN", raising=False)
    return requests


@pytest.fixture
def token():
    return call("user", "add", "ada").stdout.strip()


def test_login_asks_for_the_token_and_keeps_it_from_other_users(token, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(f"\n {token} \n"))
    assert "No token was given" in call("login", "--server", SERVER, status=2).stderr
    said = call("login", "--server", SERVER)
    assert f"Logged in to {SERVER} as ada." in said.stdout
    assert token not in said.stdout + said.stderr
    assert remembered() == (SERVER, token)
    assert stat.S_IMODE(login_file().stat().st_mode) == 0o600
    assert SERVER in call("logout").stdout
    assert list(login_file().parent.iterdir()) == []
    assert "not logged in" in call("logout").stdout


def test_a_bad_token_leaves_the_earlier_login(token):
    assert "--server URL" in call("login", "--token", token, status=2).stderr
    call("login", "--server", SERVER, "--token", token)
    assert "not valid" in call("login", "--token", "nm_wrong", status=1).stderr
    assert remembered() == (SERVER, token)


def test_a_private_contests_commands_work_after_login_and_ask_for_it_before(token, tmp_path):
    call("open", "spring", "--private", "--no-sandbox")
    check = ["check", "random", "--for", "spring", "--server", SERVER]
    submit = ["submit", write_bot(tmp_path), "--to", "spring", "--server", SERVER]
    for command in (check, submit, ["verify", "spring", "--server", SERVER]):
        assert f"nomercy login --server {SERVER}" in call(*command, status=(1, 2)).stderr
    call("login", "--server", SERVER, "--token", token)
    assert "random passed" in call(*check).stdout
    call("user", "reissue", "ada")
    assert f"nomercy login --server {SERVER}" in call(*submit[:-2], status=1).stderr


@pytest.mark.parametrize(
    ("flags", "variables", "host", "token"),
    [
        ([], {}, "contest.example.org", "kept"),
        (["--server", "HTTPS://Contest.example.org/"], {}, "contest.example.org", "kept"),
        (["--server", "http://contest.example.org"], {}, "contest.example.org", None),
        (["--server", f"{SERVER}:8443"], {}, "contest.example.org", None),
        ([], {"NOMERCY_SERVER": "https://other.example"}, "other.example", None),
        ([], {"NOMERCY_TOKEN": "set"}, "contest.example.org", "set"),
        (
            ["--server", "https://given.example", "--token", "given"],
            {"NOMERCY_SERVER": "https://other.example", "NOMERCY_TOKEN": "set"},
            "given.example",
            "given",
        ),
    ],
)
def test_flags_come_first_and_a_remembered_token_goes_only_to_its_server(
    sent, monkeypatch, flags, variables, host, token
):
    remember(Login(SERVER, "kept"))
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    call("check", "random", "--for", "spring", *flags, status=1)
    call("verify", "spring", *flags, status=1)
    found = [(request.url.host, request.headers.get("authorization")) for request in sent]
    assert found == [(host, token and f"Bearer {token}")] * 2


def test_a_local_tournament_comes_before_the_remembered_server(sent, monkeypatch):
    monkeypatch.setattr("nomercy.cli.debug._fix_hash_seed", lambda: None)
    name = play(["random", "greedy"], 2)
    remember(Login(SERVER, "kept"))
    call("verify", name)
    call("debug", name, 1, "greedy")
    assert sent == []
    call("debug", "elsewhere", 1, "greedy", status=1)
    assert [request.headers["authorization"] for request in sent] == ["Bearer kept"]


@pytest.mark.parametrize("content", [b"", b"[]", b'{"server": "x"}', b"\xff\xfe\xfd"])
def test_a_damaged_file_counts_as_no_login(content):
    remember(Login(SERVER, "kept"))
    login_file().write_bytes(content)
    assert "nomercy login" in call("check", "random", "--for", "spring", status=2).stderr


def test_results_read_from_a_server_as_from_the_store(sent, tmp_path, monkeypatch):
    shaky = write_bot(tmp_path, "assert not self.unlucky(2), '\\x1b[2J'", name="=shaky")
    name = play([shaky, write_bot(tmp_path, "1 / 0", name="broken"), "random"], 460, name="a b")
    commands = [("standings", name, "--format", style) for style in ("json", "csv")]
    commands += [("standings", name, "--sort", "points", "--format", "json")]
    commands += [("export", name, "--format", style) for style in ("jsonl", "csv")]
    for command in commands:
        assert call(*command, "--server", SERVER).stdout == call(*command).stdout
    assert f'faults "a b" --server {SERVER}' in call("standings", name, "--server", SERVER).stdout

    def headings(*options):
        said = call("faults", name, *options).stdout
        assert "\x1b" not in said
        return [line for line in said.splitlines() if line.startswith("game ")]

    stored = headings()
    assert sum("=shaky" in line for line in stored) > 200  # more than a page
    assert "broken: withdrawn" in stored[-1]
    assert headings("--server", SERVER) == stored
    assert headings("--server", SERVER, "--bot", "broken") == headings("--bot", "broken")
    assert "Only its author" in call("faults", name, "--server", SERVER).stdout
    assert call("faults", name, "--bot", "random", "--server", SERVER).stdout == "No faults.\n"
    assert (
        "'broken'?" in call("faults", name, "--bot", "brokn", "--server", SERVER, status=2).stderr
    )
    assert "Leave out --all" in call("export", name, "--all", "--server", SERVER, status=2).stderr

    token = call("user", "add", "grace", "--role", "organiser").stdout.strip()
    remember(Login(SERVER, token))
    sent.clear()
    call("standings", name)
    assert not sent  # the store comes first
    monkeypatch.setenv("NOMERCY_HOME", str(tmp_path / "elsewhere"))
    said = call("faults", name).stdout
    assert "broken.py:10: ZeroDivisionError" in said
    assert not (tmp_path / "elsewhere").exists()


def test_compare_and_the_lab_take_a_contest_s_table(token):
    call("open", "spring", "--seats", 3, "--rule", "move_limit=1", "--no-sandbox")
    call("login", "--server", SERVER, "--token", token)
    words = ["compare", "greedy", "random", "--for", "spring", "--games", 6, "--workers", 1]
    assert "the other 2 seats" in call(*words).stdout
    assert "--for sets the seats" in call(*words, "--seats", 2, status=2).stderr
    assert lab.compare("greedy", "random", games=6, contest="spring", workers=1).seats == 3
    words = ["review", "random", "--for", "spring", "--games", 2, "--minutes", 0, "--workers", 1]
    assert "at 3 seats" in call(*words).stdout
    with pytest.raises(ValueError, match="A contest sets"):
        lab.compare("greedy", "random", contest="spring", seats=2)


@pytest.mark.slow
def test_a_review_reads_the_same_games_from_a_server_the_store_and_an_export(token, tmp_path):
    name = play(["random", "greedy", "counter"], 210)  # more than a page
    (tmp_path / "games").write_text(call("export", name).stdout)
    words = ["review", "random", "--against", "greedy", "--seed", 1, "--json", "--from"]
    stored = json.loads(call(*words, name).stdout)
    assert json.loads(call(*words, name, "--server", SERVER).stdout) == stored
    assert json.loads(call(*words, tmp_path / "games").stdout) == stored
    games = [json.loads(line) for line in (tmp_path / "games").read_text().splitlines()]
    winners = [game["seats"][game["winner"]] for game in games if "counter" not in game["seats"]]
    assert stored["wins"] == [winners.count("random"), winners.count("greedy")]
    assert stored["habits"]
    assert not any(one["confirmed"] for one in stored["habits"])
    call("login", "--server", SERVER, "--token", token)
    shown = lab.review("random", played_in=name, games=20)
    assert (shown.bots, shown.games, shown.measured) == (["random", None], 20, False)
    assert "These costs are estimates" in str(shown)
    assert "'greedy'?" in call("review", "gredy", "--from", name, status=2).stderr
