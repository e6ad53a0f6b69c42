"""The manual's examples run."""

import runpy
import shlex
import sqlite3
from contextlib import closing

import pytest

from nomercy import testing
from nomercy.bots import RandomBot
from tests.support import ROOT, need_sandbox, run
from tests.support.docs import blocks


@pytest.mark.parametrize("page", ["docs/reference/sdk.md", "docs/bots/tutorial.md"])
def test_the_pages_python_runs(page):
    code = "\n".join(blocks(page, "python"))
    assert "assert " in code
    starter = runpy.run_path(str(ROOT / "sdk/nomercy/languages/starters/python/bot.py"))["Starter"]
    scope = {"__name__": "__main__", "Starter": starter}  # which a chapter of the tutorial extends
    exec(code, scope)
    written = [value for value in scope.values() if getattr(value, "__module__", "") == "__main__"]
    assert sum(testing.play_games([*written, RandomBot], 5, seed=1).wins) == 5


def test_the_readmes_first_bot_gives_the_readmes_table(tmp_path, home, monkeypatch):
    need_sandbox()
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cautious.py").write_text(blocks("README.md", "python")[0])
    command, _, table = (
        blocks("README.md", "console")[0].partition("$ nomercy run ")[2].partition("\n")
    )
    assert run(*shlex.split(command)).stdout == table
    with closing(sqlite3.connect(home / "nomercy.db")) as database:
        by_seat, stages = blocks("docs/reference/database.md", "sql")
        assert len(database.execute(by_seat).fetchall()) == 6
        assert len(database.execute(stages).fetchall()) == 1
