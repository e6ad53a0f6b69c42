"""`nomercy run`: its options, its bots, and what it prints."""

import json
import re
import socket
import sys

import pytest

from tests.support import (
    NOMERCY,
    ROOT,
    bot_source,
    call,
    cli,
    need_sandbox,
    run,
    sandbox_flags,
    standings_of,
    write_bot,
)
from tests.support.bundles import CLEAN, save, toml, zipped


def test_help_imports_neither_ray_nor_the_database():
    timed = (sys.executable, "-X", "importtime", NOMERCY)
    done = cli("--help", command=timed)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "nomercy_runner.commands.run" in imported
    assert not imported & {"ray", "sqlalchemy", "sqlmodel", "alembic", "numpy", "grpc"}
    assert all(command in done.stdout for command in ("run", "standings", "export", "list"))


@pytest.mark.slow
def test_run_prints_the_standings_and_keeps_the_name():
    bots = ["random", "greedy", f"mine={ROOT / 'examples/hoarder.py'}"]
    options = ["--name", "spring", "--seats", 3, "--games", 12, "--seed", 7, "--workers", 1]
    options += sandbox_flags()
    done = run(*bots, *options, "--target", 800, "--rule", "stacking=off", "--json")
    standings = json.loads(done.stdout)
    assert re.match(r"spring: the seed's hash is [0-9a-f]{64}\n", done.stderr)
    assert re.search(r"spring: 12/12 games, [\d.]+ games/s, [\d:]+ left\n$", done.stderr)
    assert standings == standings_of("spring")
    assert [standings[key] for key in ("tournament", "games", "seed")] == ["spring", 12, "7"]
    game = json.loads(call("export", "spring").stdout.splitlines()[0])
    assert (game["rules"]["stacking"], game["rules"]["target_score"]) == ("off", 800)
    assert sorted(game["seats"]) == ["greedy", "mine", "random"]
    problems = call("run", "random", "--name", "spring", status=2).stderr
    assert "already a tournament called 'spring'" in problems
    assert "at least 2 bots" in problems
    assert "Did you mean 'spring'?" in call("standings", "sprig", status=2).stderr
    pipe = f"'{NOMERCY}' export spring | head -c 1"
    assert cli("-c", pipe, command=["sh"]).stderr == ""


def test_every_problem_is_listed_before_anything_is_stored(tmp_path, home, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty.py").write_text("x = 1\n")
    (tmp_path / "broken.py").write_text("from nomercy import Bot\nclass A(Bot)\n")
    done = call(
        *("run", "missing.py", "empty.py", "broken.py", "random", "random", "--seats", 6),
        *("--rule", "stackng=off", "--rule", "mercy_limit=40", "--games", "many", "--seed", -1),
        *("--move-time", "nan", "--workers", 0, "--target", "1.5", "--name", "\x1b[2J"),
        status=2,
    )
    expected = [
        "missing.py: There is no such file",
        "empty.py has no subclass of Bot",
        "broken.py:2: syntax error",
        "2 bots are called 'random'",
        "6 seats need at least 6 bots, not 5",
        "no rule 'stackng'. Did you mean 'stacking'?",
        "mercy_limit of 40 the deck could run dry. Use at most 28",
        "--games must be a whole number",
        "--seed must be a whole number",
        "--move-time must be from",
        "--workers must be a whole number",
        "--target 1.5: target_score must be a whole number",
        "--name '\\x1b[2J' holds a control character",
    ]
    assert [problem for problem in expected if problem not in done.stderr] == []
    assert (len(done.stderr.splitlines()), done.stdout) == (len(expected), "")
    assert not home.exists()


@pytest.mark.parametrize("command", ["standings", "export"])
def test_reading_an_absent_store_creates_nothing(home, command):
    assert "no tournament 'spring'" in call(command, "spring", status=2).stderr
    assert "No tournaments" in call("list").stdout
    assert not home.exists()


def test_an_unreachable_cluster_is_reported_before_anything_is_stored(home):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        error = call("run", "random", "greedy", "--ray", address, status=1).stderr
    assert f"No Ray cluster answers at {address}" in error
    assert not home.exists()


def test_a_download_lists_every_reject_and_can_play_without_them(tmp_path, home):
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


def test_with_no_sandbox_run_refuses_and_an_override_is_recorded(tmp_path, home, monkeypatch):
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


def test_an_unknown_package_is_refused():
    problem = call("run", "random", "greedy", "--packages", "numpy,nonesuch", status=2).stderr
    assert "'nonesuch' is not installed" in problem
