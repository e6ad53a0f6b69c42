"""When `nomercy resume` refuses."""

from contextlib import closing

import pytest

from nomercy.errors import HostError
from nomercy.execution.round_robin import Step
from nomercy.execution.scoresheet import Scoresheet
from nomercy_runner.store.database import Store
from nomercy_runner.tournaments.recording import store_step
from tests.support import (
    call,
    play,
    sql,
    standings_of,
    write_bot,
)


@pytest.mark.slow
def test_resume_is_refused_while_another_runner_lives(database):
    name = play(["random", "greedy"], 2)
    sql("UPDATE tournament SET status = 'running'")
    with closing(Store()) as store, store.claim(1, ""):
        assert "Another runner is playing" in call("resume", name, status=1).stderr
        with pytest.raises(HostError, match="Another runner"), store.writing() as session:
            store_step(session, 1, None, Step(Scoresheet(), {}, {}, start=1, reached=2))
        assert standings_of(name)["status"] == "running"
        assert " running " in call("list").stdout
    assert standings_of(name)["status"] == "stopped"
    assert " stopped " in call("list").stdout


def test_resume_will_not_go_on_without_the_sandbox_that_it_began_with(tmp_path, monkeypatch):
    name = play([write_bot(tmp_path), "greedy"], 2, sandbox=True)
    sql("UPDATE tournament SET status = 'stopped'")
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "bubblewrap" in call("resume", name, status=2).stderr
