"""Ray's workers, also when they die or freeze."""

import os
import signal
from pathlib import Path

import psutil
import pytest

from nomercy.errors import HostError
from tests.support import (
    ROOT,
    call,
    cli,
    eventually,
    export,
    is_alive,
    play,
    run,
    standings_of,
    write_bot,
)

pytestmark = pytest.mark.usefixtures("ray")
EXAMPLES = sorted((ROOT / "examples").glob("*.py"))


def by_name(standings):
    return {row["bot"]: row for row in standings["standings"]}


@pytest.mark.slow
def test_the_export_is_the_same_for_any_number_of_workers(tmp_path):
    flaky = write_bot(tmp_path, "if self.asked == 3 and self.unlucky(10): raise ValueError")
    hopeless = write_bot(tmp_path, "if not self.unlucky(25): raise ValueError", name="hopeless")
    bots = ["random", flaky, "greedy", hopeless, EXAMPLES[1]]
    exports = [export(play(bots, games=50, workers=workers)) for workers in (1, 2)]
    assert exports[0] == exports[1]
    assert '"faults"' in exports[0]
    assert len({export(play(["random", "greedy"], games=2, seed=seed)) for seed in (1, 2)}) == 2


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.slow
def test_workers_that_fill_the_machine_take_a_core_each(tmp_path, workers):
    cores, notes = os.sched_getaffinity(0), tmp_path / "cores"
    top = f"print(sorted(os.sched_getaffinity(0)), file=open({str(notes)!r}, 'a'), flush=True)"
    command = [write_bot(tmp_path, top=top), "random", "--games", 400, "--no-sandbox"]
    run(*command) if workers == 2 else cli("run", *command, "--workers", workers)
    shares = [[core] for core in cores] if workers == len(cores) else [sorted(cores)]
    assert set(notes.read_text().splitlines()) == set(map(str, shares))


@pytest.mark.slow
def test_a_killed_workers_unit_is_played_again(tmp_path):
    flag = tmp_path / "flag"
    bot = write_bot(
        tmp_path,
        f"""
        if self.unlucky(40) and os.path.exists({str(flag)!r}):
            os.remove({str(flag)!r})
            os.kill(os.getppid(), 9)
        """,
    )
    undisturbed = export(play([bot, "random"], games=200, workers=1))
    flag.touch()
    assert export(play([bot, "random"], games=200, workers=1)) == undisturbed
    assert not flag.exists()


@pytest.fixture
def impatient(ray, monkeypatch):
    """What the executor says, now that it takes a worker for frozen after six seconds."""
    said = []
    monkeypatch.setattr("nomercy_runner.cluster.remote_worker.SILENT_SECONDS", 6)
    monkeypatch.setattr(ray, "_say", said.append)
    return said


@pytest.mark.slow
def test_a_frozen_worker_is_replaced_and_its_unit_played_again(tmp_path, impatient):
    flag, notes = tmp_path / "flag", tmp_path / "notes"
    choose = f"""
        if self.unlucky(40) and os.path.exists({str(flag)!r}):
            os.remove({str(flag)!r})
            open({str(notes)!r}, 'w').write(f"{{os.getppid()}} {{os.getcwd()}}")
            os.kill(os.getppid(), {signal.SIGSTOP})
    """
    bots = [write_bot(tmp_path, choose), "random"]
    undisturbed = export(play(bots, games=200))
    flag.touch()
    assert export(play(bots, games=200)) == undisturbed
    assert "has stopped answering. It is replaced" in impatient[0]
    worker, folder = notes.read_text().split()
    eventually(
        lambda: not psutil.pid_exists(int(worker)) or not is_alive(psutil.Process(int(worker)))
    )
    eventually(lambda: not Path(folder).exists())


@pytest.mark.slow
def test_a_worker_whose_bot_is_merely_slow_is_left_alone(tmp_path, impatient):
    bot = write_bot(tmp_path, "if self.asked == 1: time.sleep(12)")
    standings = standings_of(play([bot, "random"], games=1, move_time=10))
    assert (standings["games"], by_name(standings)["mine"]["faults"], impatient) == (1, {}, [])


@pytest.mark.slow
def test_a_unit_that_keeps_failing_stops_the_tournament(tmp_path):
    # The parent of an orphan is no worker, and may be the desktop's session.
    top = "if (up := __import__('psutil').Process().parent()).name()[:5] == 'ray::': up.kill()"
    with pytest.raises(HostError, match="Games 1 to 4 failed 3 times"):
        play([write_bot(tmp_path, top=top), "random"], games=4, workers=1)
    assert "unfinished (stopped), 0 of 4 games" in call("standings", "run-1").stdout
    assert "unfinished" in call("export", "run-1").stderr
    assert standings_of("run-1")["seed"] is None
