"""What Try tells, what it keeps to itself, and what it may cost."""

import subprocess
import sys
from contextlib import closing

import pytest

from nomercy.errors import HostError
from nomercy_runner.store.database import Store
from nomercy_server.submissions.models import Submission
from nomercy_server.workbench import tries
from nomercy_server.workbench.reports import Findings, Report
from tests.support import bot_source, call, need, sql, write_bot
from tests.support.courses import Course
from tests.support.server import GOOD
from tests.support.workbench import Student, data_in, run_tries


@pytest.fixture
def course(site):
    return Course(site)


@pytest.fixture
def ada(site, course):
    return Student(site, course.tokens["ada"])


def at_once(job, is_wanted):
    return Findings(Report(trouble="Over."), [])


def printed_moves(student, address, number):
    """What was printed, with the words for the move that it is shown at."""
    game = data_in(student.send("GET", f"{address}/games/{number}").text, "replay")
    seat = [player["name"] for player in game["players"]].index("Your bot")
    steps = [step for round_ in game["rounds"] for step in round_["steps"][1:]]
    shown = {int(move): text for move, text in game.get("printed", {}).items()}
    return [(text, steps[move - 1][0].replace(f"{{{seat}}}", "it")) for move, text in shown.items()]


@pytest.mark.slow
def test_a_sandboxed_try_gives_a_score_and_what_was_printed_at_each_move(server, account):
    call("open", "spring", "--seats", 3, "--rule", "target_score=400")
    ada = Student(server, account())
    choose = """
        assert not os.path.exists(%r)
        move = view.legal_moves[0]
        print(str(move.card).replace("-", " ").replace("draw", "draw ") if move.card else "")
        return move
    """
    address = ada.tried(bot_source(choose % __file__))
    assert "of 6 won against <bdi>random</bdi>" in ada.read(address)
    assert "95% interval" in ada.read(address)
    call("edit", "spring", "--seats", 2, "--rule", "mercy_limit=10", "--yes")
    printed = [pair for number in range(1, 7) for pair in printed_moves(ada, address, number)]
    assert len(printed) > 20
    assert all(words.startswith(f"it plays {text}") for text, words in printed)
    assert sql("SELECT * FROM submission") == sql("SELECT * FROM entry") == []


@pytest.mark.slow
def test_a_mistake_has_its_line_whenever_it_shows(ada, tmp_path):
    assert 'data-file="bot.py" data-line="2"' in ada.read(ada.tried("import os\ndef ("))
    result = ada.read(ada.tried(bot_source("raise ValueError('<b>')")))
    assert 'data-line="10">bot.py:10: ValueError' in result and "does not pass" in result
    second_start = f"MARK = {str(tmp_path / 'started')!r}; AGAIN = os.path.exists(MARK)"
    address = ada.tried(bot_source("assert not AGAIN", f"{second_start}; open(MARK, 'w')"))
    assert 'data-line="10"' in ada.read(address) and "Game 1, forfeited" in ada.read(address)
    assert "AssertionError" in printed_moves(ada, address, 1)[0][0]


@pytest.mark.slow
def test_another_language_is_built_and_heard(site, ada):
    need("node", "nodejs")
    draft = ada.start("javascript-plain")
    source = draft["texts"]["bot.js"]
    talking = source.replace("choose(view) {", "choose(view) { console.log('x'.repeat(5000));")
    address = ada.ask(ada.save(draft, talking, "bot.js"))
    run_tries()
    printed = printed_moves(ada, address, 1)
    assert printed and all(text.startswith("[Only the end") for text, _ in printed)
    address = ada.ask(ada.save(draft, f"\n\nlet let = ;\n{source}", "bot.js"))
    run_tries()
    assert 'data-file="bot.js" data-line="3"' in ada.read(address)


@pytest.mark.slow
def test_a_goals_bot_stays_hidden_and_a_baseline_keeps_its_words(site, course, ada, tmp_path):
    marker = tmp_path / "misbehave"
    choose = f"print('top secret'); assert not os.path.exists({str(marker)!r}), 'top secret'"
    call("enter", "spring", f"open={write_bot(tmp_path, choose, name='baseline')}")
    call("edit", "spring", "--goal", f"hidden={write_bot(tmp_path, name='goal')}:50:10")
    course.submit("tia", bot="staffs"), course.submit("bo", bot="classmate")
    draft = ada.start()
    page = ada.read(ada.root).partition('<select id="opponent">')[2].partition("</select>")[0]
    assert "open (baseline)" in page and page.count("baseline-") == 1
    for opponent in ("hidden", "staffs", "baseline-1", "baseline-2", "greedy,x=1", str(tmp_path)):
        assert "from the list" in ada.refusal(
            f"{draft['address']}/try", 400, data={"opponent": opponent}
        )
    marker.touch()
    address = ada.tried(GOOD, "baseline-0")
    assert "won against <bdi>open</bdi>" in ada.read(address)
    assert any("forfeits (crash)" in ada.read(f"{address}/games/{n}") for n in range(1, 7))
    assert "secret" not in repr([sql(f"SELECT * FROM {t}") for t in ("tryout", "tryout_game")])

    borrowed = "from nomercy.bots import GreedyBot\nclass Mine(GreedyBot): pass\n"
    assert "does not pass the check" in ada.read(ada.tried(borrowed, "greedy"))
    call("edit", "spring", "--allow-built-ins")
    assert "of 6 won" in ada.read(ada.tried(borrowed, "greedy"))


@pytest.mark.slow
def test_a_try_stops_at_its_cap(ada, monkeypatch):
    monkeypatch.setattr(tries, "SECONDS", 1)
    call("edit", "spring", "--move-time", 3600)
    assert "ran out before the check was over" in ada.read(
        ada.tried(bot_source("while True: pass"))
    )


def test_sleep_counts_against_the_cap():
    script = (
        "import time; from nomercy_server.workbench.budget import Budget\n"
        "budget = Budget(0.3)\n"
        "for _ in range(10): time.sleep(0.25); budget.check()"
    )
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "SpentError" in ended.stderr


def test_tries_have_an_allowance_of_their_own(database, site, course, ada, monkeypatch):
    monkeypatch.setattr(tries, "TRIES_AN_HOUR", 4)
    draft, addresses = ada.start(), []
    again = {"address": f"{draft['address']}/try", "status": 429, "data": {"opponent": "random"}}
    for _ in range(4):
        addresses.append(ada.ask(draft))
        assert "not over yet" in ada.refusal(**again)
        run_tries(run=at_once)
    assert "4 tries for this hour" in ada.refusal(**again)
    assert "last 3 are kept" in ada.send("GET", addresses[0], 404).text
    ada.send("POST", f"{draft['address']}/submit", 201)
    site.skip(hours=1)
    ada.ask(draft)
    assert len(sql("SELECT * FROM tryout")) == 3


def test_tries_take_turns_and_leave_the_cores_to_trials(site, course, ada):
    bo = Student(site, course.tokens["bo"])
    first, second = ada.ask(ada.start()), bo.ask(bo.start())
    assert "Number 2 in the queue" in bo.read(second)
    site.upload("spring", course.tokens["cy"], wait=False)
    with closing(Store()) as store, store.writing() as session:
        session.get_one(Submission, 1).lane = 1
    assert run_tries(run=at_once, cores=1) == 0
    assert run_tries(run=at_once, cores=2) == 2
    assert "Over." in ada.read(first)


def test_a_try_outlasts_a_stop_and_a_failure_is_told_plainly(site, ada):
    address = ada.ask(ada.start())

    def stopped(job, is_wanted):
        raise SystemExit

    with pytest.raises(SystemExit):
        run_tries(run=stopped)
    assert "Trying your draft" in ada.read(address)
    assert run_tries(run=lambda *_: HostError("words of a baseline")) == 1
    assert "not your bot's fault" in ada.read(address) and "words" not in ada.read(address)

    address = ada.ask(ada.start())
    run_tries(run=lambda job, is_wanted: (site.skip(hours=1), is_wanted()))
    assert "too busy" in ada.read(address)
