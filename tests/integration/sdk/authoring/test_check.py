"""`nomercy new` and `nomercy check`."""

import json
import sys

import pytest

from nomercy import Rules
from nomercy.authoring.checking.scenes import Partner, scene_fixtures
from nomercy.player.local import LocalLink
from nomercy.referee.referee import Referee
from tests.support import bot_source, call, cli, write_bot
from tests.support.bots import raw_bot


def checked(bot, *options, status=1):
    return json.loads(call("check", bot, "--json", *options, status=status).stdout)


def test_a_new_bot_passes_its_own_tests_and_the_check(tmp_path):
    folder = tmp_path / 'Zoë "new" bot'
    call("new", folder)
    assert "Ran 2 tests" in cli("-m", "unittest", command=[sys.executable], cwd=folder).stderr
    report = checked(folder, status=0)
    assert (report["ok"], report["bot"], report["warnings"]) == (True, folder.name, [])
    assert [step["step"].partition(" (")[0] for step in report["steps"]] == [
        *("loads", "answers the handshake", *(f"plays {n} seats" for n in range(2, 7))),
        *("handles every kind of decision", "stays within the limits"),
    ]
    assert 0 < report["move_time"] < 0.1
    assert 10 < report["peak_memory"] < 512


def test_new_overwrites_nothing(tmp_path):
    (tmp_path / "README.md").write_text("mine")
    assert "already has README.md" in call("new", tmp_path, status=2).stderr
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("README.md", "mine")]
    refusal = call("new", tmp_path / "other", "--template", "serach", status=2).stderr
    assert "--template" in refusal
    assert "Did you mean 'search'" in refusal
    assert "Cannot write" in call("new", tmp_path / "README.md/x", status=2).stderr


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_the_scenes_put_every_kind_of_decision(seats):
    first = []

    class Noting(Partner):
        def choose(self, view):
            if not self.opened:
                first.append((view.kind, view.legal_moves[-1].card, view.penalty))
            return super().choose(view)

        def should_catch(self, view):
            self.choose(view)
            return True

    links = {bot: LocalLink(Partner if bot else Noting, Rules()) for bot in range(seats)}
    list(Referee(links, Rules(), 0, in_flight=1).play(scene_fixtures(seats, 1)))
    assert [(kind, card and str(card), penalty) for kind, card, penalty in first] == [
        ("penalty", None, 2),
        ("turn", "red-7", 0),
        ("turn", "wild-roulette", 0),
        ("drawn", "wild-draw6", 0),
        ("roulette", None, 0),
        ("catch", None, 0),
    ]


@pytest.mark.parametrize(
    ("source", "step", "line", "says"),
    [
        ("def choose(:", "loads", 1, "syntax error"),
        (bot_source(top="import absent"), "loads", 3, "No module named 'absent'"),
        (bot_source("[0, 0, 0, 0][len(view.hand_sizes)]"), "plays 4 seats", 10, "IndexError"),
        (bot_source("return 'draw'"), "plays 2 seats", 8, "not a Move"),
    ],
)
def test_a_failure_names_its_step_file_and_line(tmp_path, source, step, line, says):
    (tmp_path / "bot.py").write_text(source)
    report = checked(tmp_path / "bot.py")
    failure = report["failure"]
    assert (report["ok"], report["steps"][-1]) == (False, {"step": step, "ok": False})
    assert (failure["file"], failure["line"]) == ("bot.py", line)
    assert says in failure["message"]
    assert bool(failure["position"]) == step.startswith("plays")


def test_the_position_of_a_failure_brings_it_about_again(tmp_path):
    bot = write_bot(tmp_path, methods="def should_catch(self, view): raise KeyError(view.offender)")
    said = call("check", bot, "--rule", "mercy_limit=28", status=1).stdout
    assert "Position: a catch decision" in said
    assert "rules=nomercy.Rules(" in said
    test = said.partition("In a test: ")[2].splitlines()[0].replace("YourBot", "Mine")
    with pytest.raises(KeyError):
        exec(f"{(tmp_path / 'mine.py').read_text()}\nimport nomercy.testing\n{test}", {})


@pytest.mark.parametrize(
    ("choose", "option", "kind"),
    [
        ("Mine.kept = b'x' * 2**27", ("--memory", 100), "memory"),
        ("sum(range(10**6))", ("--move-time", 0.0005), "timeout"),
    ],
)
def test_limits_are_checked(tmp_path, choose, option, kind):
    failure = checked(write_bot(tmp_path, choose), *option)["failure"]
    assert (failure["step"], failure["kind"]) == ("stays within the limits", kind)


def test_a_bot_that_does_not_repeat_itself_or_has_a_broken_hook_is_warned(tmp_path):
    bot = write_bot(
        tmp_path,
        "return random.choice(view.legal_moves)",
        top="import random",
        methods="def on_game_end(self, result): 1 / 0",
    )
    said = call("check", bot).stdout
    assert "Warning: The bot does not repeat" in said
    assert "forfeits a game that goes on. mine.py:7: ZeroDivisionError" in said


def test_a_crash_in_a_repeated_game_is_reported_as_a_crash(tmp_path):
    choose = "assert SEEN.setdefault(self._rng_seed, self) is self"
    report = checked(write_bot(tmp_path, choose, top="SEEN = {}"), status=0)
    assert (report["ok"], report["later_failure"]["kind"]) == (True, "crash")
    assert "does not repeat" not in str(report["warnings"])


def test_a_bad_handshake_is_its_own_step(tmp_path):
    steps = checked(raw_bot(tmp_path, "version"))["steps"]
    assert steps == [{"step": "loads", "ok": True}, {"step": "answers the handshake", "ok": False}]
