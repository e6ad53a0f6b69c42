"""A Ray cluster of several machines, each in its own namespaces."""

import json
import os
import re
import shutil
import sys
import tempfile

import cloudpickle
import pytest

from nomercy.bundles.program import Program
from nomercy.errors import HostError
from nomercy.launch.limits import Limits
from nomercy_runner.fitness import Needs, inspection
from nomercy_runner.nodes import Nodes
from tests.support import (
    ROOT,
    cli,
    eventually,
    export,
    need,
    need_sandbox,
    play,
    unshare,
    write_bot,
)

GAMES = 3000


def test_nodes_die_are_cut_off_join_and_are_left_out_without_changing_a_game(tmp_path, ray):
    need("ip", "iproute2")
    need_sandbox()
    bots = [write_bot(tmp_path, "assert not (self.asked == 3 and self.unlucky(50))"), "random"]
    isolated = unshare("--net", "--mount", "--pid", "--fork", "--kill-child", "--mount-proc")
    with tempfile.TemporaryDirectory(dir="/tmp") as short:
        (tmp_path / "ray_bootstrap_config.yaml").write_text("max_workers: 0\n")
        variables = {
            "HOME": str(tmp_path),
            "TMPDIR": short,
            "RAY_AUTH_MODE": "token",
            "RAY_AUTH_TOKEN": "0123456789abcdef",
            "RAY_USAGE_STATS_REPORT_URL": "http://127.0.0.1:9/",
            # Sooner than by default, but not so soon that a busy machine's nodes seem dead.
            "RAY_health_check_period_ms": "500",
            "RAY_health_check_timeout_ms": "2500",
            "RAY_health_check_failure_threshold": "4",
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
    assert export("far") == export(play(bots, GAMES))


def inspected_with(folder, **needs):
    """By a Python that finds this folder first, or with None has no nomercy at all."""
    packed = cloudpickle.dumps(
        inspection(Needs.of([Program(bundle="x", **needs.pop("program", {}))], Limits(**needs)))
    )
    script = "import pickle, sys\n"
    script += (
        f"sys.path.insert(0, {str(folder)!r})\n"
        if folder
        else "sys.modules['nomercy_runner'] = None\n"
    )
    return cli("-c", f"{script}print(pickle.loads({packed!r})())", command=[sys.executable]).stdout


def test_a_node_says_what_it_lacks(tmp_path):
    assert inspected_with(tmp_path, sandbox=False) == "None\n"
    assert "lacks nomercy's full install" in inspected_with(None)
    assert "'absent' is not installed" in inspected_with(tmp_path, packages=("absent",))
    assert "program 'absent'" in inspected_with(tmp_path, program={"command": ("absent",)})
    (tmp_path / "numpy-1.0.dist-info").mkdir()
    (tmp_path / "numpy-1.0.dist-info/METADATA").write_text(
        "Name: numpy\nVersion: 1.0\nRequires-Dist: psutil"
    )
    assert "It has numpy 1.0, and the runner numpy 2" in inspected_with(tmp_path)
    shutil.copytree(ROOT / "sdk/nomercy", tmp_path / "nomercy")
    (tmp_path / "nomercy/version.py").write_text("__version__ = '0.0.1'")
    assert "It has nomercy 0.0.1 (" in inspected_with(tmp_path)


def test_with_no_fit_node_the_tournament_stops_with_their_reasons(ray, monkeypatch):
    monkeypatch.setattr("nomercy_runner.nodes._PATIENCE_SECONDS", 0)
    said = []
    nodes = Nodes(sys.modules["ray"], said.append, private=False)
    nodes.require(Needs.of([Program(bundle="x")], Limits(packages=("absent",))))
    with pytest.raises(HostError, match=r"No node can play these games.\n.*'absent'"):
        eventually(nodes.survey)
    assert "is left out" in said[0]
