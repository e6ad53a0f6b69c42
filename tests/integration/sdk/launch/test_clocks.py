"""Time is the CPU time of a bot's whole tree, and nobody else's."""

import hashlib
import os
import subprocess
import sys
import threading
from contextlib import ExitStack

import psutil
import pytest

from nomercy import Rules
from nomercy.launch.limits import Limits
from nomercy.launch.plain import PlainChild
from nomercy.launch.threads import LISTS_CHILDREN
from tests.support import call, eventually, faults_of, referee, write_bot

BURN = """
import subprocess, threading
def burn(seconds):
    end = time.thread_time() + seconds
    while time.thread_time() < end:
        pass
"""
FOREVER = "['sh', '-c', 'while :; do :; done']"


@pytest.mark.slow
def test_half_the_budget_is_safe_on_a_host_oversubscribed_four_times(tmp_path):
    cores = sorted(os.sched_getaffinity(0))
    bot = write_bot(tmp_path, "burn(0.01)", top=BURN)
    with ExitStack() as stack:
        os.sched_setaffinity(0, cores[:1])  # all that this thread starts inherits the one core
        stack.callback(os.sched_setaffinity, 0, cores)
        for _ in range(4):
            hog = subprocess.Popen([sys.executable, "-c", "while True: pass"], process_group=0)
            stack.callback(hog.wait)
            stack.callback(hog.kill)
        games = referee([bot, "random"], 26, sandbox=True, move_time=0.02)
    assert sum(seat.decisions for game in games for seat in game.seats if seat.bot == 0) > 200
    assert not faults_of(games)
    assert not faults_of(games, bot=1)


def test_start_up_short_naps_and_one_long_thought_are_allowed(tmp_path):
    choose = """
        time.sleep(0.005)
        if not hasattr(Mine, 'thought'):
            Mine.thought = burn(0.6)
    """
    bot = write_bot(tmp_path, choose, top=BURN + "burn(1.5)")
    assert not faults_of(referee([bot, "random"], 12, sandbox=True, move_time=0.01))


@pytest.mark.parametrize(
    "how",
    [
        "burn(0.15)",
        "subprocess.run(['timeout', '0.2', *FOREVER])",
        "subprocess.run(['setsid', '-f', 'timeout', '0.2', *FOREVER]); time.sleep(0.2)",
    ],
    ids=["itself", "in children that have ended", "in orphans"],
)
def test_overspending_is_a_timeout(tmp_path, how):
    bot = write_bot(tmp_path, how, top=f"{BURN}FOREVER = {FOREVER}")
    games = referee([bot, "random"], 1, Rules(target_score=10**5), sandbox=True, move_time=0.02)
    assert faults_of(games)[1].kind == "timeout"
    assert "used" in faults_of(games)[1].message


@pytest.mark.parametrize(
    ("background", "kind"),
    [
        ("threading.Thread(target=burn, args=[3600]).start()", "timeout"),
        (f"subprocess.Popen({FOREVER})", "timeout"),
        ("threading.Timer(0.3, lambda: setattr(Mine, 'x', b'x' * 2**28)).start()", "memory"),
    ],
)
@pytest.mark.slow
def test_working_while_others_move_is_charged_to_the_worker(
    tmp_path, monkeypatch, background, kind
):
    monkeypatch.setattr("nomercy.launch.clock._WITH_SLEEP", 5)  # for long turns that need no core
    sly = write_bot(tmp_path, f"if self.asked == 1: {background}", top=BURN, name="sly")
    patient = write_bot(tmp_path, "time.sleep(0.3)")
    rules = Rules(target_score=10**5)
    games = referee([sly, patient], 1, rules, sandbox=True, move_time=0.08, memory=200)
    assert faults_of(games)[1].kind == kind
    assert not faults_of(games, bot=1)


@pytest.mark.parametrize(
    ("how", "sandbox"),
    [
        ("time.sleep(0.09)", True),
        ("subprocess.run(['sleep', '0.45'])", False),
        ("t = threading.Timer(0.45, int); t.start(); t.join()", True),
    ],
    ids=["itself", "in a child", "in a thread"],
)
@pytest.mark.slow
def test_sleep_counts_towards_the_move_time(tmp_path, how, sandbox):
    bot = write_bot(tmp_path, how, top=BURN)
    rules = Rules(target_score=10**5)
    games = referee([bot, "random"], 1, rules, sandbox=sandbox, move_time=0.02)
    assert "slept or was blocked" in faults_of(games)[1].message


@pytest.mark.slow
def test_check_rejects_a_sleeper_and_says_why(tmp_path):
    said = call("check", write_bot(tmp_path, "time.sleep(0.45)"), status=1).stdout
    assert "Do not sleep" in said


def test_waiting_for_a_new_child_is_not_sleep(tmp_path):
    script = "read line; sh -c 'echo; while :; do :; done'; true"
    bot = PlainChild(["sh", "-c", script], tmp_path, tmp_path, Limits(), {}, piped=True)
    try:
        eventually(lambda: bot.spent(0.05, answered=False).blocked)
        os.write(bot.pipes.to_bot, b"\n")
        os.read(bot.pipes.from_bot, 1)
        assert bot.spent(5, answered=False).blocked == 0
    finally:
        bot.stop()
        for pipe in bot.pipes:
            os.close(pipe)


def test_a_bot_is_not_asleep_while_its_question_waits_for_a_core(tmp_path):
    """One thread of the referee's is starved, as the one that writes to the bot may be."""

    def starved():
        os.sched_setaffinity(0, [core])
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
        began.set()
        hashlib.pbkdf2_hmac("sha256", b"", b"", 300_000)  # without Python's lock

    core, began = min(os.sched_getaffinity(0)), threading.Event()
    bot = PlainChild(["sleep", "60"], tmp_path, tmp_path, Limits(), {})
    try:
        eventually(lambda: bot.spent(0.05, answered=False).blocked)
        thread = threading.Thread(target=starved)
        thread.start()
        began.wait()
        assert bot.spent(0.05, answered=False).blocked == 0
        thread.join()
    finally:
        bot.stop()


@pytest.mark.skipif(not LISTS_CHILDREN, reason="this kernel lists no process's children")
def test_a_bots_children_are_found_without_reading_other_processes(tmp_path, monkeypatch):
    monkeypatch.delattr(psutil.Process, "children")
    monkeypatch.delattr(psutil, "pids")
    grandchild = "['sh', '-c', 'sh -c \"while :; do :; done\"; true']"
    bot = write_bot(tmp_path, f"subprocess.run({grandchild})", top=BURN)
    assert "used more" in faults_of(referee([bot, "random"], 1, move_time=0.01))[1].message


def test_a_crash_buys_no_time(tmp_path):
    """Two long thoughts need more than the bank holds, with or without a crash between them."""
    bot = write_bot(tmp_path, "burn(0.7) if self.asked == 1 else os._exit(1)", top=BURN)
    games = referee(
        [bot, "random"], 2, Rules(target_score=10**4), in_flight=1, sandbox=True, move_time=0.01
    )
    assert [fault.kind for fault in faults_of(games).values()] == ["crash", "timeout"]


@pytest.mark.parametrize("move", [1, 4])
@pytest.mark.slow
def test_one_long_thought_in_every_game_is_within_the_average(tmp_path, move):
    bot = write_bot(tmp_path, f"if self.asked == {move}: burn(0.12)", top=BURN)
    assert not faults_of(referee([bot, "random"], 24, move_time=0.03))


@pytest.mark.slow
def test_a_silent_hang_is_not_blamed_on_the_game_reported_before_it(tmp_path):
    choose = """
        if self.asked == 3:
            burn(0.25) if self.unlucky(5) else self.unlucky(13) and {}
    """
    outcomes = [
        referee([write_bot(tmp_path, choose.format(how), top=BURN), "random"], 20, move_time=0.02)
        for how in ("1 / 0", "sum(range(10**14))")
    ]
    assert set(faults_of(outcomes[0])) == set(faults_of(outcomes[1])) != set()
