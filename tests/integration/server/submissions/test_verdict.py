"""`check --for`, the server's trial and `enter` give a bot one verdict."""

import json
from pathlib import Path

import pytest

from nomercy.authoring.checking.trial import Trial
from nomercy.errors import HostError
from tests.support import call, standings_of, write_bot
from tests.support.contests import upload

COUNTING = {
    "top": "import itertools; GAMES = itertools.count(1)",
    "methods": "def __init__(self): self.number = next(GAMES)",
}


def crashing_from(game):
    return f"assert self.number < {game}, 'worn out'"


def thinking(seconds):
    return f"until = time.process_time() + {seconds}\nwhile time.process_time() < until: pass"


@pytest.fixture(autouse=True)
def remote(site, monkeypatch):
    """`check --for` asks the site."""
    monkeypatch.setattr("nomercy.authoring.client.Remote.get", lambda *_: site.api("spring").json())
    monkeypatch.setenv("NOMERCY_SERVER", "http://testserver")


def agreed(site, bot, accepted, *options):
    """The check's report and the upload's receipt, once all three have given this verdict."""
    status = 0 if accepted else 1
    call("open", "spring", "--no-sandbox", *options)
    report = json.loads(call("check", bot, "--for", "spring", "--json", status=status).stdout)
    call("enter", "spring", bot, status=status)
    receipt = upload(site, "ada", Path(bot).read_text(), file="mine.py")
    assert site.try_all() == []
    receipt = receipt().json()
    assert (report["ok"], receipt["status"]) == (accepted, "accepted" if accepted else "rejected")
    return report, receipt


def test_a_crash_in_the_last_of_the_fixed_games_is_rejected_in_the_same_words(site, tmp_path):
    report, receipt = agreed(site, write_bot(tmp_path, crashing_from(18), **COUNTING), False)
    assert receipt["error"] == f"crash: {report['failure']['message']}"


@pytest.fixture
def quick(monkeypatch):
    """However busy this machine is."""
    monkeypatch.setattr(Trial, "_can_play", lambda *_: True)


def test_a_bot_that_crashes_from_its_21st_game_is_rejected(site, tmp_path, quick):
    report, receipt = agreed(site, write_bot(tmp_path, crashing_from(21), **COUNTING), False)
    assert receipt["error"] == f"crash: {report['failure']['message']}"
    assert report["steps"][-1] == {"step": "keeps playing", "ok": False}


def test_a_bot_too_slow_for_further_games_is_judged_without(site, tmp_path):
    choose = f"{crashing_from(19)}\ntime.sleep(0.06 * (self.asked == 1))"
    bot = write_bot(tmp_path, choose, **COUNTING)
    call("open", "spring", "--no-sandbox")
    assert "Accepted" in call("enter", "spring", bot).stdout


def test_a_rejected_baseline_does_not_keep_the_next_one_out(site, tmp_path):
    bot = write_bot(tmp_path, "raise ValueError")
    call("open", "spring", "--no-sandbox")
    assert f"Not entered: {bot}." in call("enter", "spring", bot, "greedy", status=1).stdout
    assert [row["bot"] for row in standings_of("spring")["standings"]] == ["greedy"]


@pytest.mark.parametrize("game", [30, 200])
@pytest.mark.slow
def test_a_rare_later_crash_is_accepted_and_warned_of(site, tmp_path, quick, game):
    bot = write_bot(tmp_path, f"assert self.number != {game}, 'worn out'", **COUNTING)
    report, _ = agreed(site, bot, True)
    assert any("worn out" in warning for warning in report["warnings"])
    assert (report["failure"], report["later_failure"]["file"]) == (None, "mine.py")
    assert "In a test: " in call("check", bot).stdout


@pytest.mark.slow
def test_a_slow_bot_that_its_reserve_carries_is_accepted_and_warned(site, tmp_path):
    bot = write_bot(tmp_path, thinking("0.02 * (self.asked == 1)"))
    report, _ = agreed(site, bot, True, "--move-time", 0.0002)
    assert "the limit is 0.0002 s" in report["warnings"][0]


@pytest.mark.slow
def test_a_slow_bot_that_empties_its_reserve_is_rejected(site, tmp_path):
    report, receipt = agreed(site, write_bot(tmp_path, thinking(0.05)), False, "--move-time", 0.001)
    assert (report["failure"]["kind"], receipt["error"][:8]) == ("timeout", "timeout:")


def test_a_bot_that_keeps_being_killed_gets_no_verdict(site, tmp_path):
    bot = write_bot(tmp_path, "os.kill(os.getpid(), 9)")
    call("open", "spring", "--no-sandbox")
    assert "short of memory" in call("check", bot, "--for", "spring", status=1).stderr
    receipt = upload(site, "ada", Path(bot).read_text(), file="mine.py")
    assert [type(error) for error in site.try_all()] == [HostError]
    assert receipt().json()["status"] == "pending"
