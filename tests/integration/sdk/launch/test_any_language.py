"""Bots that do not come through the SDK's loader: raw gRPC, JavaScript, and addresses."""

import json
import socket

import pytest

from nomercy import Rules
from nomercy.referee.live_game import LiveGame
from tests.support import (
    ROOT,
    bot_source,
    export,
    faults_of,
    fixtures,
    need,
    need_sandbox,
    play,
    referee,
    run,
    write_bot,
)
from tests.support.bots import raw_bot, running

GAMES = 40


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    return referee([raw_bot(tmp_path_factory.mktemp("raw"), "none"), "random"], GAMES)


@pytest.mark.parametrize(
    ("mode", "kind", "message"),
    [
        ("garbage", "protocol", "not a PlayResponse"),
        ("oversized", "protocol", "larger than 4 MiB"),
        ("duplicate", "protocol", "a decision twice"),
        ("missing", "protocol", "only 0 of"),
        ("unasked", "protocol", "not asked"),
        ("stale", "protocol", "when asked for"),
        ("wrong-message", "protocol", "did not answer a Batch with Answers"),
        ("hang-up", "protocol", "ended the stream"),
        ("index", "illegal", "index 99"),
    ],
)
@pytest.mark.slow
def test_a_bad_answer_forfeits_its_game_alone(tmp_path, undisturbed, mode, kind, message):
    seats = [seat for f in fixtures(2, GAMES) for seat in LiveGame(f, Rules(), 1).seats]
    bad = {seat.live.fixture.number for seat in seats if seat.bot == 0 and seat.handle % 20 == 0}
    games = referee([raw_bot(tmp_path, mode), "random"], GAMES)
    faults = faults_of(games)
    assert set(faults) == bad != set()
    assert all(fault.kind == kind and message in fault.message for fault in faults.values()), faults
    assert all(a == b for a, b in zip(games, undisturbed, strict=True) if a.number not in bad)


@pytest.mark.parametrize(
    ("mode", "cause"), [("version", "version 2"), ("service", "UNIMPLEMENTED")]
)
def test_a_failed_handshake_is_explained(tmp_path, mode, cause):
    (no_show,) = referee([raw_bot(tmp_path, mode), "random"], 1)
    assert no_show.fault.kind == "protocol"
    assert cause in no_show.fault.message


def test_a_flood_of_output_neither_blocks_nor_is_kept(tmp_path):
    choose = """
        print('x' * 2**20)
        if self.unlucky(2) and self.asked == 3: print('last words'); os._exit(1)
    """
    games = referee([write_bot(tmp_path, choose), "random"], 10, log_size=2)
    faults = faults_of(games).values()
    assert 0 < len(faults) < 10
    assert all(fault.message.endswith("Its last output: last words") for fault in faults)
    assert all(fault.kind == "crash" and len(fault.detail) < 3000 for fault in faults)


@pytest.mark.slow
def test_the_javascript_example_plays_a_sandboxed_tournament():
    need_sandbox()
    need("node", "nodejs")
    need("npm")
    bots = [ROOT / "examples/javascript", "random", "greedy"]
    standings = json.loads(run(*bots, "--seats", 3, "--games", 300, "--seed", 1, "--json").stdout)
    assert standings["limits"]["sandbox"]
    rows = {row["bot"]: row for row in standings["standings"]}
    assert (rows["javascript"]["games"], rows["javascript"]["faults"]) == (300, {})
    assert rows["javascript"]["wins"] > rows["random"]["wins"]


def test_a_bot_at_an_address_plays_like_any_other():
    with running(bot_source()) as address:
        remote = export(play([f"a={address}", "greedy", "random"], games=60))
    assert remote == export(play(["a=random", "greedy", "random"], games=60))


def test_a_bot_at_an_address_is_charged_wall_clock_time():
    with running(bot_source("if self.unlucky(20): time.sleep(1.8)")) as address:
        faults = faults_of(referee([address, "random"], 20, move_time=0.01))
    assert 0 < len(faults) < 5
    assert all("used more than" in fault.message for fault in faults.values())


def test_an_address_where_nothing_listens_is_a_no_show():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        (no_show,) = referee([f"grpc://{address}", "random"], 1, start_time=1)
    assert f"Nothing answered at {address}" in no_show.fault.message
