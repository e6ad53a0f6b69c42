"""`check` says what a server would refuse, and what to do about each failure."""

import socket
from random import Random

import pytest

from nomercy import Rules
from nomercy.authoring.checking import report as reporting
from nomercy.authoring.checking.report import Conditions, check_bot
from nomercy.launch.limits import Limits
from tests.support import bot_source, call, need_sandbox, write_bot
from tests.support.notebooks import bot_cell, notebook


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(reporting, "_MORE_GAMES", range(100, 102))


@pytest.fixture(params=["sandbox", "none"])
def either_machine(request, monkeypatch):
    if request.param == "sandbox":
        need_sandbox()
    problem = None if request.param == "sandbox" else "none here"
    monkeypatch.setattr(
        "nomercy.authoring.checking.as_on_a_server.sandbox_problem", lambda: problem
    )


def checked(bot, packages=None):
    """With `packages`, as `--for` a contest that allows them."""
    limits = Limits(sandbox=False) if packages is None else Limits(packages=packages)
    return check_bot(str(bot), Conditions([2], Rules(), limits, packages is not None), print)


def test_what_a_server_would_refuse_is_warned_of_once_for_each_line(tmp_path):
    (tmp_path / "w.json").write_text("1")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        top = f"""
            import rich.console
            import logging, socket, sqlite3; logging.basicConfig(filename="bot.log")
            open({str(tmp_path / "w.json")!r}).close()
            sqlite3.connect("memory.db")
            socket.create_connection({listener.getsockname()}).close()
        """
        report = checked(write_bot(tmp_path, "open(f'{self._rng_seed}.txt', 'a').close()", top=top))
    said = [warning.partition(",")[0] for warning in report["warnings"]]
    assert (report["ok"], report["file"], report["class"]) == (True, "mine.py", "Mine")
    assert said[:-1] == [
        "mine.py:4 imports rich",
        "mine.py:5 writes bot.log",
        f"mine.py:6 opens {tmp_path / 'w.json'}",
        "mine.py:7 writes memory.db",
        "mine.py:8 connects to 127.0.0.1",
    ]
    assert said[-1].startswith("mine.py:16 writes ")


def test_an_absolute_path_to_its_own_file_and_a_standard_name_are_warned_of(tmp_path):
    (tmp_path / "random.py").write_text("")
    write_bot(tmp_path, name="bot", top=f"import random; open({str(tmp_path / 'random.py')!r})")
    name, path = checked(tmp_path)["warnings"]
    assert "Rename random.py" in name
    assert path.endswith("The bot has 'random.py'. Open it by exactly that path.")


def test_a_notebook_is_named_with_its_cells(tmp_path):
    own = "\n    depth = 1\n    def __init__(self): self.depth = TRAINED"
    first = "import os\nTRAINED = os.path.exists('w.json') + len([open('log', 'w')])"
    (tmp_path / "hw.ipynb").write_bytes(notebook(first, bot_cell() + own))
    report = checked(tmp_path / "hw.ipynb")
    assert report["file"] == "hw.ipynb"
    assert [warning.partition(",")[0] for warning in report["warnings"]] == [
        "hw.ipynb:cell 2:6 sets depth in __init__",
        "hw.ipynb:cell 1:2 writes log",
    ]


def test_what_a_server_allows_is_not_warned_of(tmp_path, either_machine):
    top = """
        import helper, numpy, pathlib, sqlite3, tempfile
        try:
            import absent
        except ImportError:
            pass
        pathlib.Path(__file__).with_name("helper.py").read_text()
        os.makedirs(".", exist_ok=True)
        sqlite3.connect(":memory:"), open(os.devnull, "w")
        with tempfile.TemporaryDirectory() as folder, tempfile.NamedTemporaryFile() as file:
            numpy.save(f"{folder}/table.npy", [1]), numpy.load(f"{folder}/table.npy")
            open(file.name).close()
        if __name__ == "__main__":
            import rich
            open("bot.log", "w")
    """
    (tmp_path / "helper.py").write_text("")
    write_bot(tmp_path, name="bot", top=top)
    for packages in (None, ("numpy",)):
        report = checked(tmp_path, packages)
        assert (report["failure"], report["warnings"]) == (None, [])


def test_for_a_contest_a_write_beside_the_bot_fails(tmp_path, either_machine):
    failure = checked(write_bot(tmp_path, top="open('bot.log', 'w')"), ())["failure"]
    assert failure["message"].startswith("mine.py:3: OSError: [Errno 30] Read-only file system")
    assert "write under /tmp" in failure["message"]


def test_a_package_that_is_not_installed_is_told_from_a_forbidden_one(tmp_path, either_machine):
    allowed = ("numpy", "Not-Here")
    absent = checked(write_bot(tmp_path, top="import not_here"), allowed)["failure"]
    assert "allows Not-Here, but it is not installed on this machine" in absent["message"]
    assert "may import only" not in str(absent)
    assert "Install it with pip" in absent["remedy"]
    (tmp_path / "mine.py").unlink()
    (tmp_path / "helper.py").write_text("import numpy, sqlite3\nimport rich")
    (tmp_path / "bot.py").write_text(bot_source(top="import helper"))
    forbidden = checked(tmp_path, allowed)["failure"]
    assert (forbidden["file"], forbidden["line"]) == ("helper.py", 2)
    assert "standard library, nomercy, numpy, Not-Here." in forbidden["message"]
    assert "ask the organiser" in forbidden["remedy"]


def test_a_lone_file_that_would_play_on_without_its_data_is_refused(tmp_path):
    (tmp_path / "w.json").write_text("1")
    bot = write_bot(tmp_path, top="TRAINED = os.path.exists('w.json')")
    assert "It uses w.json, but one file is entered without" in call("check", bot, status=1).stdout
    assert "Plays: the class Mine in mine.py" in call("check", tmp_path).stdout


def test_for_a_contest_its_largest_upload_is_a_limit(tmp_path):
    write_bot(tmp_path, name="bot")
    (tmp_path / "weights").write_bytes(Random(1).randbytes(3 * 2**19))
    (tmp_path / "zeros").write_bytes(bytes(2**23))

    def failure(mebibytes):
        conditions = Conditions([2], Rules(), Limits(sandbox=False), True, mebibytes)
        return check_bot(str(tmp_path), conditions, print)["failure"]

    assert failure(1)["message"] == "Its upload has 1.5 MiB, and the contest takes at most 1 MiB."
    assert failure(2) is None


@pytest.mark.parametrize(
    ("cell", "line", "said", "cure"),
    [
        ("\nT = np.load('w.npy')", 2, "FileNotFoundError", "whole folder"),
        ("\nT += [best]", 2, "NameError: name 'best'", "# nomercy: skip"),
        ("import torch\nT = torch.ones(1)", 1, "No module named 'torch'", "Do without"),
        ("T = play_games([Mine] * 2, 10**6)", 1, "This statement plays games", "# nomercy: run"),
    ],
)
@pytest.mark.slow
def test_a_notebook_that_needs_what_cannot_run_is_refused_at_that_cell(
    tmp_path, cell, line, said, cure
):
    top = "import numpy as np\nfrom nomercy.testing import play_games\nT = [0]"
    cells = top, bot_cell("view.legal_moves[len(T) - 1]"), cell
    (tmp_path / "hw.ipynb").write_bytes(notebook(*cells))
    failure = checked(tmp_path / "hw.ipynb", ("numpy",))["failure"]
    assert (failure["step"], failure["file"], failure["line"]) == ("loads", "hw.ipynb:cell 3", line)
    assert said in failure["message"]
    assert cure in failure["remedy"]


@pytest.mark.slow
def test_each_failure_to_load_has_its_own_remedy(tmp_path):
    tops = {
        "import absent": "Install it",
        "open('w.json')": "upload the folder",
        "import argparse; argparse.ArgumentParser().parse_args(['-x'])": "reads arguments",
        "print(TABLE)": "Define or import that name",
        "1 / 0": "only trains or tries the bot",
        "def on_load(self): pass\nBot.on_load = on_load": "@classmethod",
        "os._exit(3)": "os._exit",
        "raise MemoryError": "Load less",
        "def f(:": "Open the file at that place",
        "class Other(Bot): pass": "says which plays",
    }
    remedies = [checked(write_bot(tmp_path, top=top))["failure"]["remedy"] for top in tops]
    assert [[says for says in tops.values() if says in remedy] for remedy in remedies] == [
        [says] for says in tops.values()
    ]


@pytest.mark.parametrize("part", ["top", "choose"])
def test_what_was_printed_before_an_exception_is_shown(tmp_path, part):
    bot = write_bot(tmp_path, **{part: "print('so far', 6 * 7)\n1 / 0"})
    said = call("check", bot, status=1).stdout
    assert said.index("so far 42") < said.index("Traceback")
    assert "Tried: the class Mine in mine.py" in said


def test_a_bot_with_a_command_is_told_nothing_of_the_sdk(tmp_path):
    serving = bot_source("print('so far'); return None") + "serve(Mine)"
    (tmp_path / "main.py").write_text(serving)
    (tmp_path / "bot.toml").write_text('command = ["python", "main.py"]')
    report = checked(tmp_path)
    assert (report["file"], report["class"]) == (None, None)
    assert report["failure"]["remedy"].startswith("Answer each decision with one of the legal")
    assert "so far" in report["failure"]["detail"]
    assert "In a test" not in call("check", tmp_path, status=1).stdout
