"""The API over real connections, many at once."""

import hashlib
import json
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.support import call, cli, eventually, standings_of
from tests.support.server import GOOD, bearer


def test_size_and_rate_are_limited(server, contest, account):
    name, token = contest("--max-upload", 1, "--uploads-per-hour", 2), account()
    for size in (2**20 + 1, 30 * 2**20):
        assert server.upload(name, token, bytes(size)).status_code == 413
    part = b'--x\r\nContent-Disposition: form-data; name="file"; filename="a.py"\r\n\r\n'
    of_no_stated_length = server.http.post(
        f"/api/v1/tournaments/{name}/submissions",
        headers=bearer(token) | {"Content-Type": "multipart/form-data; boundary=x"},
        content=iter([part, *[bytes(2**20)] * 6]),  # past the room for parts' headers too
    )
    assert of_no_stated_length.status_code == 413
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda _: server.upload(name, token, "", wait=0), range(6)))
    refused = [answer for answer in answers if answer.status_code == 429]
    assert len(refused) == 4
    assert all(0 < int(answer.headers["Retry-After"]) <= 3601 for answer in refused)
    assert server.upload(name, account(), "").status_code == 201


@pytest.mark.only("postgresql")
def test_lists_are_paged_and_downloads_are_the_commands_own(server, contest):
    name = contest("--games", 54, "--seats", 3)
    call("enter", name, "random", "greedy", "1+1=random", "@b=random")
    provisional = server.table(name, bots=4)
    assert provisional["seed"] is None
    assert provisional["seed_hash"] in server.get(f"/tournaments/{name}").text
    assert "secret until" in call("verify", name, "--server", server.address, status=2).stderr
    assert "'nomercy serve' plays it" in call("resume", name, status=2).stderr
    call("close", name)
    table = server.table(name, "finished")
    assert hashlib.sha256(table["seed"].encode()).hexdigest() == provisional["seed_hash"]
    assert "All 216 games" in call("verify", name, "--server", server.address).stdout
    games, after = [], 0
    while after is not None:
        page = server.api(name, "/games", after=after, limit=170).json()
        games, after = games + page["items"], page["next"]
    exported = call("export", name).stdout
    assert [g["rounds"] for g in games] == [json.loads(x)["rounds"] for x in exported.splitlines()]
    assert len(games) == table["games"] == 216
    assert server.api(name, "/export.jsonl").text == exported
    assert server.api(name, "/export.csv").text == call("export", name, "--format", "csv").stdout
    assert ",'@b," in server.api(name, "/standings.csv").text
    lost = server.api(name, "/bots/1/games", result="loss").json()["items"]
    assert {game["seats"][game["winner"]] for game in lost} - {"@b"} == {"random", "1+1"}


@pytest.mark.only("postgresql")
@pytest.mark.slow
def test_schemathesis_finds_no_server_error(server, tmp_path):
    name = "fuzzed"  # of the course too, so that its routes let the organiser in
    call("course", "add", name)
    call("open", name, "--course", name, "--games", 2)
    student, token = (
        call("user", "add", role, "--course", name, "--role", role).stdout.strip()
        for role in ("student", "organiser")
    )
    call("enter", name, "random")
    server.upload(name, student)
    server.table(name, bots=2)
    checks = "not_a_server_error,status_code_conformance,response_schema_conformance"
    command = ["run", f"{server.address}/openapi.json", "--checks", checks, "--seed", 1]
    command += ["--max-examples", 8, "--phases", "fuzzing"]
    command += ["--suppress-health-check", "all"]
    (tmp_path / "schemathesis.toml").write_text(
        f'[parameters]\n"path.name" = "{name}"\nwait = 0\n'
        '[[operations]]\ninclude-path-regex = "/delete$"\nparameters = { yes = false }'
    )
    schemathesis = [Path(sys.executable).with_name("schemathesis")]
    header = ["--header", f"Authorization: Bearer {token}"]
    assert "passed" in cli(*command, *header, command=schemathesis, cwd=tmp_path).stdout
    call("delete", name, "--yes")  # which also shows that it was there to the end


@pytest.mark.slow
@pytest.mark.only("sqlite")
def test_fifty_uploads_at_once_are_all_answered_and_none_is_lost(server, contest, account):
    name, tokens = contest("--seats", 6), [account() for _ in range(5)]

    def upload(n):
        source = f"{GOOD}# {n}" if n % 4 == 1 else f"# {n}"
        return server.upload(name, tokens[n % 5], source, file=f"{n}.py", wait=0)

    with ThreadPoolExecutor(50) as pool:
        assert {answer.status_code for answer in pool.map(upload, range(50))} <= {201, 202}

    def receipts():
        found = [server.api(name, "/submissions", token).json()["items"] for token in tokens]
        return all(r["status"] != "pending" for own in found for r in own) and found

    found = eventually(receipts, seconds=180)
    verdicts = {r["file_name"]: r["status"] for own in found for r in own}
    assert verdicts == {f"{n}.py": "accepted" if n % 4 == 1 else "rejected" for n in range(50)}
    accepted = [[r for r in own if r["version"]] for own in found]
    latest = {max(own, key=lambda r: r["received_at"])["version"] for own in accepted}
    assert {row["version"] for row in standings_of(name)["standings"]} == latest
