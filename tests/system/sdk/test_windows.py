"""An author's way on Windows' Python, under Wine. `make test-windows` installs both, and runs this.

Wine does not tell a process's CPU time to another, so nothing here tests a bot's clock.
"""

import html
import json
import os
import re
from pathlib import Path

import pytest

from nomercy.bundles.entrants import read_entrant
from tests.support import cli, write_bot
from tests.support.server import Server
from tests.support.windows import Windows

PYTHON = os.environ.get("NOMERCY_TEST_WINDOWS")
BOT = "my bots\\zoë"
PATIENT = ("--move-time", 10)

pytestmark = [
    pytest.mark.slow,
    pytest.mark.timeout(900),
    pytest.mark.skipif(PYTHON is None, reason="`make test-windows` runs it"),
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CI", "true")  # so that the lack of a sandbox is no reason to skip
        with Server(tmp_path_factory.mktemp("served") / "home", "") as server:
            yield server


@pytest.fixture(scope="module")
def windows(server, tmp_path_factory):
    """With nomercy installed as the server says, and the bot that `new` writes."""
    with Windows(Path(PYTHON).resolve(), tmp_path_factory.mktemp("windows")) as windows:
        shown = re.search(r"pip install .*", html.unescape(server.get("/start").text))[0]
        windows.paste(f"python -m {shown}")
        windows.nomercy("new", BOT)
        yield windows


@pytest.fixture
def on_linux(windows):
    """The same bot's folder."""
    return windows.documents / BOT.replace("\\", "/")


def test_pip_takes_the_compiled_engine_and_doctor_is_content(windows):
    (wheel,) = windows.documents.glob("venv/Lib/site-packages/nomercy-*.dist-info/WHEEL")
    assert "Tag: cp311-abi3-win_amd64" in wheel.read_text()
    report = windows.nomercy("doctor").stdout
    assert ", Windows, " in report
    assert "Engine: compiled" in report
    assert not re.search("Linux|WSL|Debian|Ubuntu|sudo|apt|bubblewrap|sandbox|NOT", report)


def test_the_check_that_new_suggests_can_be_pasted_and_passes(windows):
    before = set(windows.temporary.iterdir())
    suggested = windows.nomercy("new", "my bots\\R&D").stdout.partition("Next: ")[2].strip()
    report = windows.paste(f"{suggested} --move-time 10").stdout
    assert "R&D passed." in report
    assert "warning" not in report.lower()
    assert set(windows.temporary.glob("nomercy-*")) <= before


def test_compare_gives_what_it_gives_on_linux(windows, on_linux):
    options = ("greedy", "--games", 20, "--seed", 1, "--workers", 2, "--json", *PATIENT)
    result = json.loads(windows.nomercy("compare", BOT, *options).stdout)
    assert (result["games"], result["faults"]) == (20, [{}, {}])
    assert result == json.loads(cli("compare", on_linux, *options).stdout)


def test_play_tells_and_writes_the_game_that_it_does_on_linux(windows, on_linux, tmp_path):
    options = ("search", "--seed", 2, "--html", "game.html", *PATIENT)
    told = windows.nomercy("play", BOT, *options).stdout
    assert "wins the game" in told
    assert told == cli("play", on_linux, *options, cwd=tmp_path).stdout
    assert (windows.documents / "game.html").read_bytes() == (tmp_path / "game.html").read_bytes()


def test_a_submission_is_accepted_with_the_hash_that_it_has_on_linux(
    windows, on_linux, server, contest, account, monkeypatch
):
    monkeypatch.setenv("NOMERCY_HOME", str(server.home))
    name = contest(*PATIENT)
    windows.nomercy("login", "--server", server.address, f"--token={account()}")
    receipt = windows.nomercy("submit", BOT, "--to", name).stdout
    assert receipt.startswith("Accepted")
    assert f"Content hash: {read_entrant(str(on_linux)).bundle.hash}" in receipt


def test_an_error_keeps_the_letters_that_the_code_page_lacks(windows):
    assert "бот.py" in windows.nomercy("check", "бот.py", status=2).stderr


@pytest.mark.parametrize(
    ("top", "verdict"),
    [
        ("os._exit(0xC0000005 - 2**32)", "killed by an access violation"),
        ("hoard = b'x' * 300 * 2**20", "used more than 200 MiB"),
    ],
    ids=["crash", "memory"],
)
def test_a_bot_that_breaks_down_is_told_why(windows, top, verdict):
    write_bot(windows.documents, top=top)
    checked = windows.nomercy("check", "mine.py", "--memory", 200, *PATIENT, status=1)
    assert verdict in checked.stdout


KILLS_A_GAME = """
import pathlib, psutil, subprocess, sys, time
game = subprocess.Popen([sys.executable, "-m", "nomercy", *sys.argv[1:]])
note = pathlib.Path("pid")
while not (note.exists() and note.read_text()):
    assert game.poll() is None
    time.sleep(0.1)
bot = psutil.Process(int(note.read_text()))
psutil.Process(bot.ppid()).kill()
print("The bot exited with", bot.wait(120))
"""


def test_a_bot_does_not_outlive_a_command_that_is_killed(windows):
    note = windows.path(windows.documents / "pid")
    stall = f"import pathlib; pathlib.Path({note!r}).write_text(str(os.getpid())); time.sleep(600)"
    write_bot(windows.documents, stall, "stalls")
    (windows.documents / "kill.py").write_text(KILLS_A_GAME)
    said = windows.python("kill.py", "play", "stalls.py", "stalls.py", "--seed", 1, *PATIENT).stdout
    assert "The bot exited" in said
