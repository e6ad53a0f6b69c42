"""Batching, and faults: each is named, and forfeits exactly one game."""

import pytest

from nomercy import Rules
from nomercy.engine.codes import FORFEIT
from nomercy.engine.record import unpack_rounds
from nomercy.referee.outcomes import NoShow
from nomercy.referee.referee import Referee
from nomercy.v1 import player_pb2 as pb
from tests.support import (
    bot_source,
    faults_of,
    fixtures,
    pool_of,
    referee,
    sandbox_trouble,
    write_bot,
)

GAMES = 150
# The choices depend on all the earlier ones, so a game that is restored wrongly goes differently.
MISBEHAVING = """
    self.seen = getattr(self, 'seen', 0) + len(view.history) + len(view.known(1 - view.seat))
    self.rng.randbytes(self.seen % 7)
    if self.asked == 4 and self.unlucky(50):
        {}
"""


def misbehave(folder, how, **limits):
    return referee([write_bot(folder, MISBEHAVING.format(how)), "greedy"], GAMES, **limits)


@pytest.fixture(scope="module")
def expected(tmp_path_factory):
    """The games of a bot that behaves, and those in which the other bots misbehave."""
    folder = tmp_path_factory.mktemp("bots")
    marks = folder / "marks"
    games = misbehave(folder, f"open({str(marks)!r}, 'a').write('x')")
    unlucky = set(faults_of(misbehave(folder, "raise ValueError")))
    assert not faults_of(games)
    assert len(unlucky) == len(marks.read_text()) >= 2
    return games, unlucky


@pytest.mark.parametrize(
    ("how", "kind", "message"),
    [
        ("1 / 0", "crash", "mine.py:14: ZeroDivisionError: division by zero"),
        ("sys.exit(3)", "crash", "SystemExit: 3"),
        ("os._exit(3)", "crash", "exited with status 3"),
        ("import ctypes; ctypes.string_at(0)", "crash", "killed by SIGSEGV"),
        ("return Move.parse('forfeit')", "illegal", "returned 'forfeit', which is not legal here"),
        ("return 'draw'", "illegal", "returned 'draw', which is not a Move"),
        ("return None", "illegal", "Legal moves: "),
        ("while True: pass", "timeout", "used more than"),
        ("time.sleep(3600)", "timeout", "slept or was blocked"),
        ("sum(range(10**14))", "timeout", "used more than"),  # holds the interpreter's lock
        ("bytearray(2**50)", "memory", "MemoryError"),
        ("Mine.kept = b'x' * 300 * 2**20", "memory", "more than 256 MiB"),
        ("x = [b'x' * 2**20 for _ in range(10**6)]", "memory", ""),
    ],
)
@pytest.mark.slow
def test_one_bad_game_in_fifty_loses_only_those(tmp_path, expected, how, kind, message):
    normal, unlucky = expected
    sandbox = not sandbox_trouble()  # a machine with none still tests the referee
    games = misbehave(tmp_path, how, move_time=0.005, memory=256, sandbox=sandbox)
    faults = faults_of(games)
    assert set(faults) == unlucky
    assert all(fault.kind == kind and message in fault.message for fault in faults.values()), faults
    assert not faults_of(games, bot=1)
    for game, undisturbed in zip(games, normal, strict=True):
        if game.number in unlucky:
            assert game.seats[game.winner].bot == 1
            moves = unpack_rounds(game.record)[0].moves
            assert moves[game.seats[1 - game.winner].forfeit.move - 1 :] == bytes([FORFEIT])
        else:
            assert game == undisturbed


def test_a_fault_shows_the_authors_own_lines(tmp_path):
    for how in ("1 / 0", "while True: pass"):
        games = referee([write_bot(tmp_path, how), "random"], 1)
        (fault,) = faults_of(games).values()
        assert fault.detail.startswith('Traceback (most recent call last):\n  File "mine.py"')
        assert how in fault.detail


@pytest.mark.slow
def test_games_of_several_rounds_are_restored_after_a_restart(tmp_path):
    methods = "def on_round_end(self, result): self.rng.randbytes(len(result.history))"
    rules, results = Rules(target_score=1200), []
    for how in ("raise ValueError", "os._exit(1)"):
        bot = write_bot(
            tmp_path, f"if self.asked == 35 and self.unlucky(3): {how}", methods=methods
        )
        games = referee([bot, "random", "greedy"], 12, rules)
        results.append((set(faults_of(games)), [game.record for game in games]))
    assert results[0][0]
    assert results[0] == results[1]


@pytest.mark.parametrize("method", ["__init__(self)", "on_round_end(self, result)"])
def test_an_error_outside_choose_forfeits_at_the_next_decision(tmp_path, method):
    bot = write_bot(tmp_path, methods=f"def {method}: raise KeyError('oops')")
    faults = faults_of(referee([bot, "random"], 5, Rules(target_score=2000)))
    assert [fault.message.partition(": ")[2] for fault in faults.values()] == [
        "KeyError: 'oops'"
    ] * 5


def test_results_do_not_depend_on_how_many_games_are_in_flight():
    bots = ["random", "greedy", "random"]
    assert referee(bots, 12, in_flight=1) == referee(bots, 12, in_flight=5) == referee(bots, 12)


def test_decisions_travel_in_batches_to_bots_that_stay_warm(tmp_path):
    pids = tmp_path / "pids"
    bot = write_bot(tmp_path, top=f"print(os.getpid(), file=open({str(pids)!r}, 'a'), flush=True)")
    with pool_of([bot, "random"]) as pool:
        links, sizes = pool.links([0, 1]), []
        for link in links.values():
            link.open()
        exchange = links[0].exchange
        links[0].exchange = lambda batch, n: (
            sizes.append(len(pb.Batch.FromString(batch).decisions)) or exchange(batch, n)
        )
        games = list(Referee(links, Rules(), 1).play(fixtures(2, 1000)))
        assert sum(sizes) == sum(s.decisions for g in games for s in g.seats if s.bot == 0)
        assert sum(sizes) / len(sizes) > 10
        assert len(list(Referee(pool.links([0, 1]), Rules(), 2).play(fixtures(2, 10)))) == 10
    assert len(pids.read_text().split()) == 1


def test_idle_bots_make_room_when_memory_is_short():
    with pool_of(["random", "greedy", "random"], memory_for_idle=1) as pool:
        first = pool.links([0, 1])
        list(Referee(first, Rules(), 1).play(fixtures(2, 2)))
        pool.links([1, 2])
        assert (first[0].memory(), first[1].memory() > 0) == (0, True)


@pytest.mark.parametrize(
    ("source", "kind", "message"),
    [
        (bot_source(top="import nonesuch"), "crash", "bot.py:3: ModuleNotFoundError"),
        (
            bot_source(top="time.sleep(3600)"),
            "timeout",
            "slept or was blocked, and so took more than 2 s",
        ),
        (bot_source(top="while True: pass"), "timeout", "used more than the 2 s"),
        (bot_source().replace("choose", "chose"), "crash", "needs a choose(self, view) method"),
    ],
)
def test_a_bot_that_does_not_start_is_a_no_show(tmp_path, source, kind, message):
    (tmp_path / "bot.py").write_text(source)
    outcomes = referee([tmp_path / "bot.py", "random"], 20, start_time=2)
    outcomes = [o for o in outcomes if isinstance(o, NoShow)]  # in the odd game it is never asked
    assert [(o.bot, o.fault.kind) for o in outcomes] == [(0, kind)] * max(18, len(outcomes))
    assert message in outcomes[0].fault.message


def test_loopback_tcp_stands_in_where_a_sockets_path_would_be_too_long(tmp_path, monkeypatch):
    (tmp_path / ("x" * 100)).mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / ("x" * 100)))
    bot = write_bot(tmp_path, "assert os.environ['NOMERCY_ADDRESS'].startswith('127.0.0.1:')")
    games = referee([bot, "random"], 5)
    assert faults_of(games, 0) == faults_of(games, 1) == {}
    assert sum(seat.decisions for game in games for seat in game.seats) > 100
