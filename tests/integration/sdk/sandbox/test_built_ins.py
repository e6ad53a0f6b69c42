"""A bot in a contest that does not allow the built-in bots."""

import pickle

import pytest

from nomercy import Rules
from nomercy.authoring.checking import report as reporting
from nomercy.authoring.checking.report import Conditions, check_bot
from nomercy.authoring.scaffold import named_starter
from nomercy.bots import GreedyBot
from nomercy.launch.limits import Limits
from tests.support import bot_source, need_sandbox
from tests.support.bundles import save
from tests.support.docs import blocks
from tests.support.notebooks import bot_cell, notebook

SUBCLASS = "from nomercy.bots import SearchBot\nclass Mine(SearchBot): samples = 1"
CHILD = "from nomercy import Round, bots; bots.GreedyBot().choose((r := Round(2)).view(r.turn))"
FOLDER = "import nomercy, pathlib; BOTS = pathlib.Path(nomercy.__file__).with_name('bots')"
IMPORTS = {
    "importlib": "importlib.import_module('nomercy.' + 'bots').GreedyBot()",
    "dunder": "__import__('nomercy.bots.greedy', fromlist=['x']).GreedyBot.choose(self, view)",
    "part": "from nomercy.bots.counting import Counting",
    "pickle": f"pickle.loads({pickle.dumps(GreedyBot())!r})",
    "testing": "testing.choice_in(nomercy.bots.GreedyBot, {'hands': [['red-1', 'red-2'], "
    "['red-3']], 'top': 'red-5'})",
}
TOP = "import importlib, pickle, subprocess, sys, nomercy.bots; from nomercy import testing"
AT_HOME = """
from nomercy.bots.search import SearchBot
from nomercy.bots import *
from nomercy.testing import play_games
QUICK = SearchBot.with_parameters(samples=5)
def try_it():
    print(play_games([Mine, QUICK, GreedyBot], 2))
if __name__ == "__main__":
    try_it()
"""


@pytest.fixture
def check(tmp_path, monkeypatch):
    monkeypatch.setattr(reporting, "_MORE_GAMES", range(100, 102))

    def checked(files, sandbox=True, built_ins=False):
        if sandbox:
            need_sandbox()
        files = files if isinstance(files, dict) else {"bot.py": files}
        save(
            tmp_path / "bot", {k: v.encode() if isinstance(v, str) else v for k, v in files.items()}
        )
        conditions = Conditions([2], Rules(), Limits(sandbox=sandbox), True, None, built_ins)
        return check_bot(str(tmp_path / "bot"), conditions, print)

    return checked


@pytest.mark.parametrize("sandbox", [True, False])
def test_a_subclass_is_refused_in_plain_words(check, sandbox):
    failure = check(SUBCLASS, sandbox)["failure"]
    assert "does not allow the built-in bots, and Mine extends SearchBot" in failure["message"]
    assert "your own work" in failure["remedy"]
    assert check(SUBCLASS, sandbox, built_ins=True)["ok"]


@pytest.mark.slow
@pytest.mark.parametrize("sandbox", [True, False])
@pytest.mark.parametrize("way", IMPORTS)
def test_no_import_reaches_them(check, way, sandbox):
    failure = check(bot_source(IMPORTS[way], TOP), sandbox)["failure"]
    assert "does not allow the built-in bots" in failure["message"]
    assert failure["file"] == "bot.py"


@pytest.mark.slow
@pytest.mark.parametrize("sandbox", [True, False])
def test_nor_does_another_process(check, sandbox):
    source = bot_source(top=f"{TOP}; subprocess.run([sys.executable, '-c', {CHILD!r}], check=True)")
    assert "does not allow the built-in bots" in check(source, sandbox)["failure"]["detail"]


def test_their_files_are_not_there(check):
    names = "{file.name.split('.')[0] for file in BOTS.rglob('*.*')}"
    source = bot_source(top=f"{FOLDER}; assert {names} == {{'__init__'}}")
    assert check(source)["ok"]
    assert not check(source, built_ins=True)["ok"]


@pytest.mark.slow
def test_a_build_cannot_copy_them_nor_reuse_a_copy(check):
    files = {
        "bot.py": bot_source(),
        "make.py": f"{FOLDER}; pathlib.Path('g.py').write_text((BOTS / 'greedy.py').read_text())",
        "bot.toml": 'build = ["python", "make.py"]',
    }
    assert check(files, built_ins=True)["ok"]
    assert check(files)["failure"]["step"] == "builds"


def test_a_use_that_the_trial_misses_is_warned_of(check):
    report = check(bot_source("if len(view.hand) > 99: from nomercy.bots import GreedyBot"))
    assert report["ok"]
    assert "which this contest does not allow" in report["warnings"][0]


def test_the_name_of_one_is_refused():
    report = check_bot("search", Conditions([2], Rules(), Limits(), True, None, False), print)
    assert report["failure"]["message"].endswith("built-in bots, and search is one.")


def tutorial(first, last):
    return "\n".join(blocks("docs/bots/tutorial.md", "python")[first:last])


@pytest.mark.parametrize(
    "files",
    [
        named_starter("Mine"),
        {"bot.py": bot_source() + AT_HOME},
        {"bot.ipynb": notebook(bot_cell(), AT_HOME, "try_it()")},
        {"bot.py": tutorial(0, 3)},
        pytest.param(
            {
                "bot.py": named_starter("Mine")["bot.py"].decode() + tutorial(0, None),
                "bot.toml": 'class = "Searcher"\n[parameters]\nworlds = 2',
            },
            marks=pytest.mark.slow,
        ),
    ],
    ids=["starter", "main", "notebook", "tutorial's start", "whole tutorial"],
)
def test_test_games_at_home_do_no_harm(check, files):
    report = check(files)
    assert report["ok"], report["failure"]
    assert not [warning for warning in report["warnings"] if "built-in" in warning]
