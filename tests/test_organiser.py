"""Unvetted bots through the real command: downloads, machines with no sandbox, and kill -9."""

import json
import os
import subprocess
import uuid
from pathlib import Path

import psutil
import pytest

from nomercy.launch import availability
from tests.support import (
    NOMERCY,
    bot_source,
    call,
    eventually,
    is_alive,
    need_sandbox,
    processes_with,
    run,
    write_bot,
)
from tests.test_bundles import CLEAN, save, toml, zipped


def test_a_download_lists_every_reject_and_can_play_without_them(tmp_path, home, ray):
    need_sandbox()
    download = {
        "ann_1_bot.zip": zipped(CLEAN),
        "Bo Li_2_assignsubmission_file_": {"mine.py": bot_source().encode()},
        "cy_3_bot.zip": b"Rar!\x1a\x07\x00",
        "di_4_bot.py": b"def f(:",
        "ed_5_bot.zip": zipped(toml('command = ["nodee"]')),
    }
    command = ["--from", save(tmp_path / "download", download), "greedy", "--games", 10]
    causes = ["cy_3_bot.zip: This is a RAR", "di_4_bot.py:1: syntax error", "needs 'nodee'"]
    refused = run(*command, status=2).stderr
    assert all(cause in refused for cause in [*causes, "3 of 6 bots", "--skip-invalid"])
    assert not home.exists()
    done = run(*command, "--skip-invalid", "--json")
    assert all(cause in done.stderr for cause in causes)
    standings = json.loads(done.stdout)
    assert {row["bot"]: (row["games"], row["faults"]) for row in standings["standings"]} == {
        name: (20, {}) for name in ("ann_1_bot", "Bo Li_2_assignsubmission_file_", "greedy")
    }
    assert (standings["limits"]["sandbox"], standings["limits"]["packages"]) == (True, ["numpy"])


def test_with_no_sandbox_run_refuses_and_an_override_is_recorded(tmp_path, home, ray, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    command = [write_bot(tmp_path), "random", "--games", 10]
    refusal = run(*command, status=2).stderr
    assert "apt-get install bubblewrap" in refusal
    assert "--no-sandbox" in refusal
    assert not home.exists()
    report = call("doctor", status=1).stdout
    assert "NOT enforced  No network" in report
    assert "apt-get install bubblewrap" in report
    assert json.loads(run(*command, "--no-sandbox", "--json").stdout)["limits"]["sandbox"] is False
    assert "Played with --no-sandbox" in call("standings", "run-1").stdout


def test_a_sandbox_that_is_installed_but_forbidden_is_noticed(tmp_path, monkeypatch):
    need_sandbox()
    (tmp_path / "bwrap").write_text("#!/bin/sh\necho 'bwrap: No permissions' >&2; exit 1")
    (tmp_path / "bwrap").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    assert "No permissions. It needs namespaces" in availability.sandbox_problem()


@pytest.mark.parametrize("platform", ["darwin", "win32"])
def test_other_systems_are_pointed_to_linux(monkeypatch, platform):
    monkeypatch.setattr("sys.platform", platform)
    problem = availability.sandbox_problem()
    assert all(word in problem for word in ("virtual machine", "WSL 2", "untested"))


def test_doctor_on_a_healthy_machine():
    need_sandbox()
    report = call("doctor").stdout
    assert "NOT" not in report
    assert "Python packages: numpy " in report


def test_an_unknown_package_is_refused():
    problem = call("run", "random", "greedy", "--packages", "numpy,nonesuch", status=2).stderr
    assert "'nonesuch' is not installed" in problem


def test_nothing_outlives_a_runner_that_is_killed(tmp_path):
    need_sandbox()
    tag = uuid.uuid4().hex
    top = f"os.system('setsid -f python -c \"import time; time.sleep(600)\" {tag}')"
    bot = write_bot(tmp_path, "sum(range(10**14))", top=top)  # and deaf to everything
    command = [NOMERCY, "run", bot, "random", "--move-time", "60", "--workers", "1"]
    with subprocess.Popen(command) as runner:
        try:
            (grandchild,) = eventually(lambda: processes_with(tag))
            started = psutil.Process(runner.pid).children(recursive=True)
            (raylet,) = [process for process in started if process.name() == "raylet"]
            folder = Path(raylet.environ()["HOME"])
        finally:
            runner.kill()
    assert grandchild in started
    eventually(lambda: not any(map(is_alive, started)), seconds=15)
    assert not folder.exists()
