"""Starting a private Ray on a machine that is too busy for it, or only partly ours."""

import os

import pytest

from tests.support import NOMERCY, cli, cli_json, write_bot

SLOW_ONCE = """
import os, sys, time
mark = os.path.join(os.path.dirname(__file__), "was slow")
if "runtime_env/agent" in " ".join(sys.orig_argv[:4]) and not os.path.exists(mark):
    open(mark, "w").close()
    time.sleep(20)
"""


@pytest.mark.slow
def test_ray_is_started_again_if_its_agent_is_late(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(SLOW_ONCE)
    words = ("run", "random", "greedy", "--games", 10, "--workers", 1, "--json")
    table = cli_json(*words, env=os.environ | {"PYTHONPATH": str(tmp_path)})
    assert (table["games"], (tmp_path / "was slow").exists()) == (10, True)


@pytest.mark.slow
def test_a_runner_that_may_use_one_core_has_one_worker(tmp_path):
    notes = tmp_path / "workers"
    top = f"print(os.getppid(), file=open({str(notes)!r}, 'a'), flush=True)"
    pinned = ["taskset", "--cpu-list", str(min(os.sched_getaffinity(0))), NOMERCY]
    bot = write_bot(tmp_path, "time.sleep(0.002)", top=top)
    cli("run", bot, "random", "--games", 200, "--no-sandbox", command=pinned)
    assert len(set(notes.read_text().split())) == 1
