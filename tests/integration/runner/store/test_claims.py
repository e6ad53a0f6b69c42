"""A claim outlasts a restart of PostgreSQL, or its holder stops."""

import os
import signal
import time
from contextlib import closing
from pathlib import Path

import pytest

from nomercy.errors import HostError
from nomercy_runner.store.database import SERVER_CLAIM, Store, is_claimed
from tests.support import call, eventually
from tests.support.postgres import Postgres
from tests.support.server import Server


@pytest.fixture(scope="module")
def postgres():
    """Its own, since others' servers would not expect a restart."""
    with Postgres() as server:
        yield server


@pytest.fixture
def store(postgres, monkeypatch):
    monkeypatch.setenv("NOMERCY_DATABASE_URL", postgres.new_database())
    monkeypatch.setattr("nomercy_runner.store.claims._PATIENCE_SECONDS", 0.3)
    with closing(Store()) as store:
        yield store


def is_held(store, key):
    with store.reading() as session:
        return is_claimed(session, key)


@pytest.mark.slow
def test_a_claim_is_taken_again_after_a_restart(postgres, store):
    with closing(Store()) as other:
        with store.claim(1, "") as lost:
            postgres.restart(meanwhile=lambda: time.sleep(1))
            eventually(lambda: is_held(other, 1), seconds=10)
            with pytest.raises(HostError, match="taken"), other.claim(1, "taken"):
                pass
            with store.writing():
                assert not lost.is_set()
        eventually(lambda: not is_held(other, 1))


@pytest.mark.slow
def test_a_holder_that_was_beaten_to_its_claim_writes_no_more(postgres, store, monkeypatch):
    monkeypatch.setattr("nomercy_runner.store.claims._RENEWAL_SECONDS", 600)
    with closing(Store()) as other, store.claim(1, "Another runner") as lost:
        postgres.restart()
        with other.claim(1, ""), pytest.raises(HostError, match="Another runner"), store.writing():
            pass
        with pytest.raises(HostError, match="Another runner"), store.writing():
            pass
        assert lost.is_set()


def test_a_session_that_only_the_client_knows_to_be_dead_is_no_rival(store):
    with store._backend.lock(1) as take:
        assert take()
        socket_number = take.__self__._connection.fileno()
        kept_open = os.dup(socket_number)
        with Path(os.devnull).open() as nothing:
            os.dup2(nothing.fileno(), socket_number)
        eventually(take, seconds=5)
        os.close(kept_open)


@pytest.mark.slow
def test_there_is_one_server_after_a_restart(postgres, store, home):
    with Server(home) as server:
        postgres.restart()
        eventually(lambda: is_held(store, SERVER_CLAIM), seconds=20)
        assert "Another 'nomercy serve'" in call("serve", "--port", 0, status=1).stderr
        server.process.send_signal(signal.SIGSTOP)
        try:
            postgres.restart()
            with store.claim(SERVER_CLAIM, ""):
                server.process.send_signal(signal.SIGCONT)
                assert server.process.wait(60) == 1
        finally:
            server.process.send_signal(signal.SIGCONT)
    assert "error: Another 'nomercy serve' took over" in server.log.read_text()
