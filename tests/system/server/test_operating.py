"""A real server on deadline night, with stuck or killed processes, and as a service."""

import os
import select
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta

import httpx
import psutil
import pytest

from nomercy_runner.store.database import Store
from tests.support import (
    ROOT,
    bot_source,
    call,
    cli,
    eventually,
    is_alive,
    need,
    need_sandbox,
    standings_of,
    write_bot,
)
from tests.support.contests import in_seconds
from tests.support.server import GOOD, Server


@pytest.mark.only("postgresql")
@pytest.mark.slow
def test_a_killed_server_carries_on_with_the_same_games(tmp_path, home, database):
    need_sandbox()
    for name in ("calm", "rough"):
        call("open", name, "--games", 250, "--seed", 1, "--workers", 1)
        call("enter", name, write_bot(tmp_path, "time.sleep(0.002)"), "greedy")
    call("open", "waiting")
    token = call("user", "add", "al").stdout.strip()
    call("close", "calm")
    call("deadline", "rough", in_seconds(0.5))
    time.sleep(1)  # both are past closing, so neither gets provisional games
    with Server(home) as server:
        eventually(lambda: standings_of("rough")["games"], seconds=180)
        receipt = server.upload("waiting", token, bot_source(top="time.sleep(1)"), wait=0).json()
        started = psutil.Process(server.process.pid).children(recursive=True)
        server.process.kill()
    eventually(lambda: not any(map(is_alive, started)))
    assert standings_of("rough")["status"] == "stopped"
    with Server(home) as server:
        assert "Another 'nomercy serve'" in call("serve", "--port", 0, status=1).stderr
        tried = server.api("waiting", f"/submissions/{receipt['id']}", token, wait=60).json()
        assert tried["status"] == "accepted"
        for name in ("calm", "rough"):
            assert server.table(name, "finished")["games"] == 250
        call("close", "waiting")
        assert server.table("waiting", "finished")["games"] == 0
    assert call("export", "calm").stdout == call("export", "rough").stdout


def test_serve_refuses_to_go_without_the_sandbox(tmp_path):
    refusal = cli("serve", "--port", 0, status=2, env=os.environ | {"PATH": str(tmp_path)}).stderr
    assert "bubblewrap" in refusal
    assert "--no-sandbox" in refusal


IMPATIENT = """
import nomercy_server.background.supervisor, nomercy.cli.main
nomercy_server.background.supervisor.STUCK_SECONDS = 6
nomercy_server.background.supervisor.PROCESS_NUMBERS = (1, 2)  # Ray would not start in time
nomercy.cli.main.main()
"""


@pytest.mark.slow
def test_a_burst_across_the_deadline_counts_however_long_storing_takes(server, contest, account):
    name, tokens = contest("--games", 2), [account() for _ in range(8)]
    url = httpx.URL(f"{server.address}/api/v1/tournaments/{name}/submissions?wait=0")
    body = b'--x\r\nContent-Disposition: form-data; name="file"; filename="a.py"\r\n\r\n'
    body += GOOD.encode() + b"\r\n--x--\r\n"

    def after_the_deadline():
        """Long after, since the benefit of any lag in the server goes to the upload."""
        time.sleep(max(0, (deadline - datetime.now(UTC)).total_seconds() + 5))

    def dawdle():
        """Its body starts once the server asks for it, so none of its time is the server's."""
        head = f"POST {url.raw_path.decode()} HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\n"
        head += f"Authorization: Bearer {tokens[6]}\r\nContent-Length: {len(body)}\r\n"
        head += "Content-Type: multipart/form-data; boundary=x\r\n\r\n"
        with socket.create_connection((url.host, url.port), timeout=120) as connection:
            left = (deadline - datetime.now(UTC)).total_seconds()
            connection.sendall(head.encode())
            assert connection.recv(4096).startswith(b"HTTP/1.1 100")
            connection.sendall(body[:-1])
            time.sleep(left + 5)
            connection.sendall(body[-1:])
            return int(connection.recv(4096).split()[1])

    def send(number):
        if number == 6:
            return dawdle()
        if number == 7:
            after_the_deadline()
        return server.upload(name, tokens[number], f"{GOOD}# {number}", wait=0).status_code

    deadline = datetime.now(UTC) + timedelta(seconds=6)
    call("deadline", name, deadline.isoformat())
    with ThreadPoolExecutor(8) as pool, closing(Store()) as store:
        with store.writing():  # so that nothing can be stored
            answers = pool.map(send, range(8))
            after_the_deadline()
            time.sleep(1)
        assert [status // 100 for status in answers] == [2] * 6 + [4] * 2
    assert [row["games"] for row in server.table(name, "finished")["standings"]] == [10] * 6


@pytest.mark.only("sqlite")
def test_one_account_cannot_fill_the_servers_memory(server, contest, account):
    name, token = contest("--max-upload", 50), account()
    url = httpx.URL(f"{server.address}/api/v1/tournaments/{name}/submissions")
    head = f"POST {url.raw_path.decode()} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {token}\r\n"
    head += f"Content-Type: multipart/form-data; boundary=x\r\nContent-Length: {50 * 2**20}\r\n\r\n"
    held = [socket.create_connection((url.host, url.port)) for _ in range(5)]
    for connection in held:
        connection.sendall(head.encode())
    (refused,), _, _ = select.select(held, [], [], 60)  # so the other four have their room
    assert refused.recv(4096).startswith(b"HTTP/1.1 429")
    assert "on the way" in server.upload(name, token, "", wait=0).text
    assert server.upload(name, account(), "").status_code == 201
    for connection in held:
        connection.close()
    eventually(lambda: server.upload(name, token, "").status_code == 201)


@pytest.mark.slow
def test_stuck_and_dead_background_processes_fail_the_health_check_and_are_replaced(home):
    call("open", "trusting", "--no-sandbox")
    call("open", "spring", "--games", 2, "--start-time", 30)
    token = call("user", "add", "ada").stdout.strip()
    with Server(home, launch=[sys.executable, "-c", IMPATIENT]) as server:
        slow = bot_source(top="time.sleep(8)")  # longer than a process may be silent
        assert server.upload("spring", token, slow).json()["status"] == "accepted"
        eventually(lambda: server.get("/healthz").status_code == 200)
        assert "is replaced" not in server.log.read_text()
        said = call(
            "submit",
            ROOT / "examples/hoarder.py",
            "--to",
            "trusting",
            "--token",
            token,
            "--server",
            server.address,
            status=1,
        )
        assert "Your upload is safe, but the contest waits" in said.stdout

        background_processes = server.background_processes()
        background_processes[1].suspend()
        background_processes[2].kill()
        eventually(lambda: server.get("/healthz").status_code == 503)
        assert "tries uploads has been stuck" in server.get("/healthz").text
        eventually(
            lambda: (
                not is_alive(background_processes[1]) and server.get("/healthz").status_code == 200
            )
        )
        assert server.upload("spring", token).json()["status"] == "accepted"
    log = server.log.read_text()
    assert all(words in log for words in ("is stuck, and is replaced", "ended with status -9"))


@pytest.mark.parametrize("unit", ["nomercy", "nomercy-head", "nomercy-node"])
def test_systemd_accepts_the_unit(unit):
    need("systemd-analyze", "systemd")
    done = cli("verify", ROOT / f"deploy/{unit}.service", command=["systemd-analyze"])
    assert "nomercy" not in done.stdout + done.stderr  # an unknown option is only a warning


@pytest.mark.only("sqlite")
def test_bots_give_way_to_the_pages_even_where_each_session_has_a_share(server, contest, account):
    niceness = os.nice(0) + 5
    choose = f"""
        assert os.nice(0) == {niceness}
        if os.path.exists('/proc/self/autogroup'):
            assert open('/proc/self/autogroup').read().split()[-1] == '{niceness}'
    """
    assert server.upload(contest(), account(), bot_source(choose)).json()["error"] is None
