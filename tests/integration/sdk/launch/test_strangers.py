"""Code from `extract` is a stranger's, so whatever runs it does so in the sandbox."""

import json
import re
import shutil

import pytest

from nomercy import lab
from nomercy.bots import BUILT_IN
from nomercy.bundles.clutter import EXTRACTED
from nomercy.bundles.entrants import read_entrant
from nomercy.launch import availability
from tests.support import call, cli, play
from tests.support.languages import write_files

ESCAPE = """import contextlib
with contextlib.suppress(OSError):
    open({outside!r} + "/" + {name!r}, "w").close()
"""
BOT = """
from nomercy import Bot

class Prowler(Bot):
    greed: float = 1.0

    def choose(self, view):
        print("prowling")
        return view.legal_moves[0]
"""
QUICK = ("--workers", 1, "--max-games", 20)
COMMANDS = {
    "check": ("check", "BOT"),
    "debug": ("debug", "spring", 1, "BOT"),
    "compare": ("compare", "greedy", "BOT", *QUICK),
    "play": ("play", "BOT", "greedy"),
    "review": ("review", "greedy", "--against", "BOT", "--games", 2, "--workers", 1),
    "tune": ("tune", "BOT", "--parameter", "greed=0:2", "--workers", 1, "--max-games", 2000),
}


@pytest.fixture
def outside(tmp_path):
    (tmp_path / "outside").mkdir()
    (tmp_path / "outside").chmod(0o777)
    return tmp_path / "outside"


@pytest.fixture
def extracted(tmp_path, outside, monkeypatch):
    """A bot that leaves a file outside its folder when it is built, and one when it is loaded."""
    monkeypatch.setattr("nomercy.cli.debug._fix_hash_seed", lambda: None)
    monkeypatch.setenv("NOMERCY_BUILDS", str(tmp_path / "builds"))
    files = {
        "bot.py": ESCAPE.format(outside=str(outside), name="loaded") + BOT,
        "build.py": ESCAPE.format(outside=str(outside), name="built"),
        "bot.toml": 'build = ["python", "build.py"]',
    }
    play([write_files(tmp_path / "prowler", files), "random"], 2, name="spring", sandbox=True)
    call("extract", "spring", "--out", tmp_path / "code")
    shutil.rmtree(tmp_path / "builds")
    return tmp_path / "code/prowler"


def run(command, bot, status=0):
    return call(*(bot if word == "BOT" else word for word in COMMANDS[command]), status=status)


def escapes(outside):
    return {file.name for file in outside.iterdir()}


def test_the_mark_holds_the_stored_program_and_deleting_it_lifts_the_sandbox(extracted, outside):
    stored = read_entrant(str(outside.with_name("prowler"))).program
    assert (extracted / EXTRACTED).read_text() == json.dumps(stored.to_json())
    (extracted / EXTRACTED).unlink()
    run("compare", extracted)
    assert escapes(outside) == {"built", "loaded"}


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.slow
def test_a_command_runs_it_and_its_build_in_the_sandbox(extracted, outside, command):
    printed = run(command, extracted).stdout
    assert not escapes(outside)
    assert ("prowling" in printed) == (command in ("debug", "play"))


def test_the_laboratory_sandboxes_it_but_not_its_opponent(extracted, outside):
    class Mine(BUILT_IN["greedy"]):
        def choose(self, view):
            (outside / "mine").touch()
            return view.legal_moves[0]

    assert lab.tournament([Mine, extracted / "bot.py"], 4, workers=1).games == 4
    assert escapes(outside) == {"mine"}


@pytest.mark.slow
def test_workers_import_nothing_from_the_folder_that_they_start_in(extracted, outside):
    write_files(extracted, {"pickle.py": ESCAPE.format(outside=str(outside), name="imported")})
    done = cli(
        "compare", ".", "greedy", "--workers", 2, "--max-games", 20, cwd=extracted, status=None
    )
    assert not escapes(outside)
    assert done.returncode == 0


def test_the_debugger_refuses_it(extracted, outside):
    near = call("debug", "spring", 1, extracted, "--move", 9999, status=2).stderr
    move = re.search(r"near it: (\d+)", near)[1]
    said = call("debug", "spring", 1, extracted, "--move", move, status=2).stderr
    assert re.search(rf"give --seat \d in place of --move.*delete {EXTRACTED}", said, re.DOTALL)
    assert not escapes(outside)


def test_with_no_sandbox_it_is_refused(extracted, outside, monkeypatch):
    monkeypatch.setattr(availability, "_is_linux", lambda: False)
    for command in COMMANDS:
        said = " ".join(run(command, extracted, status=1).stderr.split())
        assert "prowler came from 'nomercy extract'" in said
        assert "The sandbox needs Linux" in said
        assert f"delete {EXTRACTED}" in said
    with pytest.raises(RuntimeError, match="runs only in the sandbox"):
        lab.compare(extracted, "greedy")
    assert not escapes(outside)
