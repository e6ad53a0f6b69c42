"""Which background processes the supervisor takes for stuck."""

import os
import subprocess
import sys
import time
from contextlib import ExitStack
from datetime import UTC, datetime

import psutil
import pytest

from nomercy_server.background import supervisor
from nomercy_server.background.processes import BackgroundOptions
from tests.support import eventually, is_alive

SPIN = "while True: pass"
STARVE = "import os; os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))\n" + SPIN


@pytest.fixture
def supervised(monkeypatch):
    """Runs a script that never shows a sign of work, on one core, with or without a rival."""
    monkeypatch.setattr(supervisor, "STUCK_SECONDS", 1.5)
    monkeypatch.setattr(supervisor, "_REPLACING", 1.5)
    monkeypatch.setattr(supervisor, "PROCESS_NUMBERS", [0])
    monkeypatch.setattr(supervisor, "EXTRA_NUMBERS", [])
    popen, core, started = subprocess.Popen, max(os.sched_getaffinity(0)), []

    def start(script):
        pin = f"import os; os.sched_setaffinity(0, [{core}])\n"
        started.append(popen([sys.executable, "-S", "-c", pin + script]))
        stack.callback(end, started[-1])
        return started[-1]

    def end(process):
        if process.poll() is None:
            for child in psutil.Process(process.pid).children():
                child.kill()
            process.kill()
            process.wait()

    def run(script, rival):
        monkeypatch.setattr(supervisor.subprocess, "Popen", lambda *_, **__: start(script))
        if rival:
            start(SPIN)
        options = BackgroundOptions(False, 1, None)
        watching = stack.enter_context(supervisor.Supervisor(options, lambda: datetime.now(UTC)))
        stack.callback(end, started[-1])
        return watching, psutil.Process(started[-1].pid)

    with ExitStack() as stack:
        yield run


@pytest.mark.parametrize(
    "script",
    [STARVE, f"if os.fork(): os.wait()\nelse: exec({STARVE!r})"],
    ids=["itself", "the child that it waits for, as when Ray starts"],
)
@pytest.mark.slow
def test_waiting_for_a_core_is_not_being_stuck(supervised, script):
    watching, process = supervised(script, rival=True)
    time.sleep(3)
    assert is_alive(process)
    assert watching.problems() == []


@pytest.mark.parametrize(
    ("script", "rival"),
    [("import time; time.sleep(600)", True), (SPIN, False)],
    ids=["hangs", "spins"],
)
@pytest.mark.slow
def test_a_process_that_could_work_and_does_not_is_replaced(supervised, script, rival):
    watching, process = supervised(script, rival)
    assert "has been stuck" in eventually(watching.problems)[0]
    eventually(lambda: not is_alive(process))
