"""A Ray cluster of several machines, each in its own namespaces."""

import json
import os
import re
import sys
import tempfile

import pytest

from nomercy.errors import HostError
from tests.support import (
    RAYS_OWN_WORDS,
    ROOT,
    bot_source,
    call,
    cli,
    export,
    need,
    need_sandbox,
    play,
    standings_of,
    unshare,
    write_bot,
)
from tests.support.languages import starter
from tests.support.server import Site

GAMES = 3000


@pytest.mark.slow
def test_nodes_die_are_cut_off_for_two_minutes_and_are_left_out_without_changing_a_game(tmp_path):
    need("ip", "iproute2")
    need_sandbox()
    faulty = write_bot(tmp_path, "assert not (self.asked == 3 and self.unlucky(50))")
    bots = [faulty, starter(tmp_path, "javascript")]
    isolated = unshare("--net", "--mount", "--pid", "--fork", "--kill-child", "--mount-proc")
    with tempfile.TemporaryDirectory(dir="/tmp") as short:
        variables = {
            "HOME": str(tmp_path),
            "TMPDIR": short,
            "NOMERCY_BUILDS": f"{short}/builds",  # which each node has to itself
            "RAY_AUTH_TOKEN": "0123456789abcdef",
        }
        done = cli(
            *(ROOT / "tests/data/cluster.py", tmp_path, short),
            *(*bots, "--games", GAMES, "--seed", 1, "--name", "far", "--json"),
            command=[*isolated, sys.executable],
            env=os.environ | variables,
        )
    assert json.loads(done.stdout)["games"] == GAMES
    assert re.search(r"Node node4 \(192.0.2.4\) is left out. The sandbox needs bwrap", done.stderr)
    assert all(f"(192.0.2.{number}) " in done.stderr for number in (2, 3))
    assert "Until that is mended, this node plays only tournaments with --no-sandbox" in done.stderr
    assert done.stderr.count("Joined the cluster") == 4
    assert not re.search(RAYS_OWN_WORDS, done.stderr)
    assert export("far") == export(play(bots, GAMES))


@pytest.fixture
def inspecting(ray, monkeypatch):
    """The tests' Ray, with its one node inspected as a cluster's is. Gives what is said of it."""
    said = []
    monkeypatch.setattr(ray._nodes, "private", False)
    monkeypatch.setattr(ray._nodes, "_say", said.append)
    monkeypatch.setattr("nomercy_runner.cluster.nodes._PATIENCE_SECONDS", 0)
    return said


@pytest.mark.slow
def test_with_no_fit_node_the_tournament_stops_with_their_reasons(inspecting, tmp_path):
    with pytest.raises(HostError, match=r"No node can play these games.\n.*'absent'"):
        play([write_bot(tmp_path), "random"], 2, packages=("absent",))
    assert "is left out" in inspecting[0]


@pytest.mark.slow
def test_a_bot_that_no_node_can_run_waits_alone_until_its_program_is_there(
    inspecting, ray, tmp_path, monkeypatch
):
    monkeypatch.setattr("nomercy_runner.cluster.nodes._REST_SECONDS", 1)
    program, folder = tmp_path / "special", tmp_path / "needy"
    script = f'#!/bin/sh\nexec {sys.executable} "$@"'
    program.write_text(script)
    program.chmod(0o755)
    folder.mkdir()
    (folder / "bot.py").write_text(bot_source() + "serve(Mine)")
    (folder / "bot.toml").write_text(f'command = ["{program}", "bot.py"]')
    call("open", "spring", "--no-sandbox", "--games", 10)
    call("enter", "spring", folder, "random", "greedy")
    away = program.rename(tmp_path / "away")

    def games():
        return {row["bot"]: row["games"] for row in standings_of("spring")["standings"]}

    with Site() as site:
        site.until(lambda: games()["greedy"])
        assert games() == {"random": 10, "greedy": 10, "needy": 0}
        assert "left out of some games" in inspecting[0]
        assert "Waiting for a machine" in site.get("/tournaments/spring").text
        assert "A bot needs the program" in site.get("/tournaments/spring/bots/0").text
        assert site.get("/healthz").status_code == 200
        away.rename(program)
        site.until(lambda: games()["needy"] == 20)
        assert "Waiting for a machine" not in site.get("/tournaments/spring").text

        program.rename(away)  # a final cannot do without it
        call("close", "spring")
        ray._nodes.require([])
        ray._nodes.survey()
        site.until(lambda: "A bot needs the program" in site.get("/tournaments/spring").text)
        assert site.get("/healthz").status_code == 503
        away.rename(program)
        site.until(lambda: standings_of("spring")["status"] == "finished")
    assert set(games().values()) == {20}
    assert call("faults", "spring").stdout == "No faults.\n"


def requested_cores():
    """What an autoscaler would read."""
    from ray.autoscaler._private.constants import AUTOSCALER_RESOURCE_REQUEST_CHANNEL as KEY
    from ray.experimental.internal_kv import _internal_kv_get

    return sum(bundle["CPU"] for bundle in json.loads(_internal_kv_get(KEY) or "[]"))


@pytest.mark.slow
def test_a_busy_server_asks_for_more_cores_and_an_idle_one_gives_all_back(
    inspecting, ray, tmp_path, monkeypatch
):
    monkeypatch.setattr("nomercy_runner.cluster.executor._IDLE_SECONDS", 1)
    monkeypatch.setattr("nomercy_runner.cluster.appetite._PERIOD_SECONDS", 0.5)
    monkeypatch.setattr(ray._appetite, "_most", None)
    call("open", "spring", "--no-sandbox", "--games", 60)
    call("enter", "spring", write_bot(tmp_path, "time.sleep(0.01)"), "random")

    def games():
        return min(row["games"] for row in standings_of("spring")["standings"])

    with Site() as site:
        site.until(lambda: requested_cores() == 4)
        assert list(ray.nodes().values()) == [(2, 2)]
        site.until(lambda: ray._ray.available_resources().get("CPU") == 2)
        assert (games() >= 60, requested_cores(), [*ray.nodes().values()]) == (True, 0, [(0, 2)])
        with monkeypatch.context() as shrunk:
            shrunk.setattr(ray._ray, "nodes", list)
            site.until(lambda: not ray.nodes())
            looks = iter(range(5, -1, -1))
            site.until(lambda: not next(looks))
            assert site.get("/healthz").status_code == 200
        call("close", "spring")
        site.until(lambda: standings_of("spring")["status"] == "finished")
