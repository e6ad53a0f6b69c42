"""What the host does to a bot, or how many games we give it, is never the bot's fault."""

import os
import signal
import socket
import threading
import time
from contextlib import suppress

import pytest

from nomercy import Rules
from nomercy.launch.clock import Time
from nomercy.launch.plain import PlainChild
from nomercy.referee.referee import Referee
from tests.support import (
    bot_source,
    faults_of,
    fixtures,
    pool_of,
    referee,
    sandbox_trouble,
    write_bot,
)
from tests.support.bots import running

TWO_MEGABYTES = "def __init__(self): self.table = b'x' * 2 * 2**20"
IN_BATCHES = """
    @classmethod
    def choose_batch(cls, bots, views):
        if len(bots) > 40: raise MemoryError
        return [bot.rng.choice(view.legal_moves) for bot, view in zip(bots, views)]
"""


@pytest.fixture(scope="module")
def undisturbed():
    return referee(["random", "random"], 400)


@pytest.mark.parametrize(
    "parts",
    [
        {"methods": TWO_MEGABYTES},
        {"methods": "def __init__(self): kept.append(b'x' * 2**20)", "top": "kept = []"},
        {"methods": IN_BATCHES},
    ],
    ids=["for each game", "leaked by each game", "for a batch"],
)
@pytest.mark.slow
def test_memory_that_many_games_take_together_forfeits_none(tmp_path, undisturbed, parts):
    bot = write_bot(tmp_path, **parts)
    assert referee([bot, "random"], 400, memory=200, sandbox=not sandbox_trouble()) == undisturbed


def test_how_many_games_fit_is_remembered_for_the_next_ones(tmp_path):
    starts = tmp_path / "starts"
    bot = write_bot(tmp_path, top=f"open({str(starts)!r}, 'a').write('x')", methods=TWO_MEGABYTES)
    with pool_of([bot, "random"], memory=200) as pool:
        counts = []
        for seed in (1, 2):
            list(Referee(pool.links([0, 1]), Rules(), seed).play(fixtures(2, 300)))
            counts.append(len(starts.read_text()))
    assert 1 < counts[0] == counts[1]


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGTERM])
def test_a_bot_that_the_host_kills_is_asked_again_but_one_that_kills_itself_forfeits(
    tmp_path, undisturbed, number
):
    with pool_of([write_bot(tmp_path), "random"]) as pool:
        links, games = pool.links([0, 1]), []
        for game in Referee(links, Rules(), 1, in_flight=50).play(fixtures(2, 400)):
            games.append(game)
            if game.number == 100:
                os.kill(links[0].open().instance._process.pid, number)
    assert games == undisturbed
    games = referee([write_bot(tmp_path, f"os.kill(os.getpid(), {number})"), "random"], 1)
    assert number.name in faults_of(games)[1].message


def test_a_connection_that_the_host_drops_costs_no_game(undisturbed):
    """As after a laptop's sleep. A relay stands between, and cuts its first connection."""

    def carry(source, target, most):
        with suppress(OSError):
            while most > 0 and (data := source.recv(65536)):
                target.sendall(data)
                most -= len(data)
        for end in (source, target):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def relay(listener, port):
        with suppress(OSError):
            while near := listener.accept()[0]:
                with suppress(ConnectionRefusedError):
                    far = socket.create_connection(("127.0.0.1", port))
                    carried.append((near, far))
                    most = 20_000 if len(carried) == 1 else 2**40
                    for ends in ((near, far), (far, near)):
                        threading.Thread(target=carry, args=[*ends, most], daemon=True).start()
                    continue
                near.close()

    carried = []
    with running(bot_source()) as address, socket.create_server(("127.0.0.1", 0)) as listener:
        port = int(address.rpartition(":")[2])
        threading.Thread(target=relay, args=[listener, port], daemon=True).start()
        games = referee([f"grpc://127.0.0.1:{listener.getsockname()[1]}", "random"], 400)
        listener.shutdown(socket.SHUT_RDWR)
    assert (games, len(carried)) == (undisturbed, 2)


def test_a_pause_that_the_kernel_charges_to_a_bot_is_no_timeout(tmp_path, undisturbed, monkeypatch):
    """A virtual machine cannot be paused from inside, so the meter is made to jump as it would."""
    spent, flag = PlainChild.spent, tmp_path / "flag"
    choose = f"""
        if self.unlucky(50) and not os.path.exists({str(flag)!r}):
            open({str(flag)!r}, 'w').write(str(os.getpid()))
            time.sleep(60)
    """

    def jumping(child, waited, answered):
        if flag.exists() and flag.read_text() == str(child._process.pid):
            time.sleep(1.2)
            return Time(charged=900)
        return spent(child, waited, answered)

    monkeypatch.setattr(PlainChild, "spent", jumping)
    assert referee([write_bot(tmp_path, choose), "random"], 400) == undisturbed
    assert flag.exists()


def test_a_pool_follows_a_bots_new_program_and_deletes_the_old_files(tmp_path, monkeypatch):
    (tmp_path / "scratch").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "scratch"))
    with pool_of([write_bot(tmp_path, "1 / 0", name="old"), "random", write_bot(tmp_path)]) as pool:
        assert faults_of(Referee(pool.links([0, 1]), Rules(), 1).play(fixtures(2, 2)))
        pool.programs[0] = pool.programs[2]
        assert not faults_of(Referee(pool.links([0, 1]), Rules(), 1).play(fixtures(2, 2)))
        assert [file.name for file in tmp_path.glob("scratch/*/*/*.py")] == ["mine.py"]
        pool.keep_only([1])
        assert list(tmp_path.glob("scratch/*/*/*.py")) == []
