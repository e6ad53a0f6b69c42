"""What the commands of a cluster refuse before they start Ray."""

import socket
from unittest import mock

import pytest

from tests.support import call


@pytest.fixture(autouse=True)
def no_token(monkeypatch):
    monkeypatch.setenv("RAY_AUTH_TOKEN", " ")
    monkeypatch.setattr("signal.signal", mock.Mock())
    monkeypatch.setattr("nomercy_runner.commands.doctor.node_cautions", list)
    for step in ("_await_head", "_run_ray"):  # so that a broken guard contacts nothing
        monkeypatch.setattr(f"nomercy_runner.cluster.membership.{step}", None)


@pytest.mark.parametrize(
    ("words", "says"),
    [
        ("node head --address 192.0.2.1", "needs a token to listen beyond loopback"),
        ("node head --address 127.0.0.2", "needs a token"),  # Ray would listen everywhere
        ("node join 192.0.2.1:6379", "Set RAY_AUTH_TOKEN"),
        ("node head --address 0.0.0.0", "--address takes the one IP address"),
        ("node head --address head", "--address takes the one IP address"),
        ("node head --address 127.0.0.1 --port 0", "--port must be a whole number from 1"),
        ("node join head", "'node join' takes HOST:PORT"),
        ("node join a..b:1", "'node join' takes HOST:PORT"),
        ("node join 127.0.0.1:6379 --workers 0", "--workers must be a whole number from 1"),
        ("run random greedy --ray ray://127.0.0.1:10001", "--ray cannot use Ray Client"),
    ],
)
def test_bad_input_is_refused(words, says):
    assert says in call(*words.split(), status=2).stderr


def test_a_head_does_not_start_on_a_port_that_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        said = call("node", "head", "--address", "127.0.0.1", "--port", port, status=1).stderr
    assert f"cannot listen at 127.0.0.1:{port}: Address already in use" in said
