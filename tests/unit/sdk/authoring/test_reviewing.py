"""How a review reads games, names habits and costs moves."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from nomercy import Bot, Card, Move, Round, Rules
from nomercy.authoring.reviewing.cases import Case, position_of, typical_case
from nomercy.authoring.reviewing.costs import Cost
from nomercy.authoring.reviewing.habits import HABITS, habits_in
from nomercy.authoring.reviewing.judge import Judge
from nomercy.authoring.reviewing.records import Decision, Ending, read_rounds
from nomercy.bots import RandomBot
from nomercy.engine.game import seeded_game
from nomercy.engine.record import pack_rounds, unpack_rounds
from nomercy.player.local import LocalLink
from nomercy.referee.outcomes import Played, SeatResult
from nomercy.referee.referee import Referee
from nomercy.testing import choice_in
from tests.support import fixtures

FILLER = [f"{color}-{n}" for color in ("green", "yellow") for n in (1, 2, 3, 4, 6, 8, 9)] * 2
STACK = {"top": "red-draw2", "penalty": 2}
CATCH = {"offender": 1, "due": 0}
ODD = Rules(stacking="matching", voluntary_draw=True, mercy_limit=14)
TABLES = [(2, Rules()), (2, ODD), (4, ODD), (3, Rules(target_score=400))]
# The habit, the bot's hand, how many cards the opponent has, its move, the advice, and other keys.
CASES = [
    ("taking a penalty", "blue-draw2 red-1", 5, "draw", "play blue-draw2", STACK),
    ("stacking a Draw 6", "wild-draw6 red-1", 5, "play wild-draw6 red", "draw", STACK),
    ("stacking a bigger", "red-draw2 red-draw4", 5, "play red-draw4", "play red-draw2", STACK),
    ("passing up a knockout", "red-draw2 red-1", 23, "play red-1", "play red-draw2", {}),
    ("spending a Draw 6", "wild-draw10 red-1", 14, "play wild-draw10 red", "play red-1", {}),
    ("playing a Wild", "wild-reverse-draw4 red-1", 5, "play wild-reverse-draw4 red",
     "play red-1", {}),
    ("spending its last", "red-draw2 red-1", 5, "play red-draw2", "play red-1", {}),
    ("passing up a swap", "red-0 red-1 red-2", 1, "play red-1", "play red-0", {}),
    ("swapping for", "red-7 red-1", 3, "play red-7 1", "play red-1", {}),
    ("swapping with", "red-7 red-1", 5, "play red-7 1", "play red-7 2",
     {"hands": [["red-7", "red-1"], FILLER[:5], FILLER[5:7]]}),
    ("swapping away", "red-0 wild-roulette wild-draw6", 1, "play red-0", "play wild-roulette", {}),
    ("passing up a roulette", "wild-roulette red-1", 17, "play red-1", "play wild-roulette", {}),
    ("spending a roulette", "wild-roulette red-1", 12, "play wild-roulette", "play red-1", {}),
    ("passing up another", "red-reverse red-1", 5, "play red-1", "play red-reverse", {}),
    ("passing up a big", "red-discard-all red-1", 5, "play red-1", "play red-discard-all", {}),
    ("leaving a nearly", "red-draw2 red-1", 2, "play red-1", "play red-draw2", {}),
    ("naming a color", "wild-draw6 blue-1", 5, "play wild-draw6 red", "play wild-draw6 blue", {}),
    ("naming a scarce", "red-1 green-5 yellow-5", 5, "color red", "color blue",
     {"top": "wild-roulette", "color": "red", "roulette": True}),
    ("drawing when", "red-1 blue-2", 5, "draw", "play red-1", {}),
    ("not calling", "red-1 red-2", 5, "play red-1 silent", "play red-1", {}),
    ("letting a missed", "red-1 red-2", 1, "pass", "catch", CATCH),
]  # fmt: skip


def view_of(hand, rival_size, rules=None, **keys):
    position = {"hands": [hand.split(), FILLER[:rival_size]], "top": "red-5"} | keys
    return Round.from_position(position, rules, seed=1).view(0)


def advice(view, move):
    return {habit.name: moves for habit, moves in habits_in(view, move).items()}


def watched_games(rules, seats=2):
    """Games of a random bot, and all that it was asked in them, with its answers."""
    asked = []

    class Watched(Bot):
        def choose(self, view):
            asked.append((view, self.rng.choice(view.legal_moves)))
            return asked[-1][1]

    links = {bot: LocalLink(RandomBot if bot else Watched, rules) for bot in range(seats)}
    return list(Referee(links, rules, 1).play(fixtures(seats, 48 // seats**2))), asked


def rounds_of(game, rules):
    seat = [seat.bot for seat in game.seats].index(0)
    return read_rounds(game.number, unpack_rounds(game.record), len(game.seats), seat, rules)


def scripted(number, hands, moves):
    """A game that begins with these hands and a red 5."""
    cards = [Card.parse(name).code for name in [*hands[0], *hands[1], "red-5"]]
    game = seeded_game(2, Rules(), 1, number, bytes(cards))
    for move in moves:
        game.apply(Move.parse(move).code)
    seats = tuple(SeatResult(bot, 0, 0, 0, 0, None) for bot in (0, 1))
    return Played(number, game.winner, seats, pack_rounds(game.records))


def judged(games):
    judge = Judge(1)
    for game in games:
        judge.add(*rounds_of(game, Rules()))
    return judge


@pytest.mark.parametrize(
    ("habit", "case"), [*zip(HABITS, CASES, strict=True)], ids=[c[0] for c in CASES]
)
def test_each_habit_is_seen_and_its_advice_ends_it(habit, case):
    start, hand, rival_size, played, advised, keys = case
    view = view_of(hand, rival_size, Rules(voluntary_draw=True), **keys)
    assert habit.name.startswith(start)
    assert Move.parse(advised) in advice(view, Move.parse(played))[habit.name]
    assert habit.name not in advice(view, Move.parse(advised))


@pytest.mark.parametrize(("seats", "rules"), TABLES)
def test_the_decisions_are_what_the_bot_was_shown_and_chose(seats, rules):
    games, asked = watched_games(rules, seats)
    read = [round_ for game in games for round_ in rounds_of(game, rules)]
    found = [(one.view, one.played) for round_ in read for one in round_.decisions]
    assert Counter(found) == Counter(asked)
    for view, move in asked:
        for name, moves in advice(view, move).items():
            assert all(one in view.legal_moves and name not in advice(view, one) for one in moves)


def test_an_ending_agrees_with_the_games_last_moves():
    rules, lasts = Rules(mercy_limit=10), []

    class Told(RandomBot):
        def on_round_end(self, result):
            moves = [event.move for event in result.history if hasattr(event, "move")]
            lasts.extend([moves[-2:]] * (result.seat == 0))

    links = {bot: LocalLink(Told, rules) for bot in (0, 1)}
    games = Referee(links, rules, 1).play(fixtures(2, 600))
    expected = Counter()
    endings = Counter(rounds_of(game, rules)[0].ending for game in games)
    for *before, last in lasts:
        attacked = any(move.card and move.card.draw_value for move in before)
        drawing = Ending.PENALTY if attacked else Ending.DRAWING
        expected[Ending.EMPTIED if last.card else Ending.ROULETTE if last.color else drawing] += 1
    assert endings == expected
    assert len(endings) == 4
    short = Rules(move_limit=1)
    assert {rounds_of(game, short)[0].ending for game in watched_games(short)[0]} == {
        Ending.MOVE_LIMIT
    }


@pytest.mark.parametrize(
    ("card", "direction", "habits"),
    [
        ("red-skip", 1, set()),
        ("red-skip-all", 1, {"passing up another turn"}),
        ("red-0", 1, set()),
        ("red-0", -1, {"passing up a swap for a smaller hand"}),
        ("red-draw4", 1, {"leaving a nearly empty hand in peace"}),
        ("red-draw4", -1, {"passing up a knockout"}),
        ("wild-reverse-draw4", 1, {"passing up a knockout"}),
    ],
)
def test_at_three_seats_a_habit_knows_whom_a_card_reaches(card, direction, habits):
    hands = [[card, "red-1", "blue-2", "blue-3"], FILLER[:1], FILLER[1:23]]
    view = view_of("", 0, hands=hands, direction=direction)
    assert set(advice(view, Move.parse("play red-1"))) == habits


def test_a_winning_move_shows_no_habit():
    view = view_of("wild-draw10", 9, Rules(voluntary_draw=True))
    assert advice(view, view.legal_moves[0]) == {}


def test_a_move_is_judged_only_by_what_its_seat_could_know():
    """With hindsight, the swap would be right for a hand with three Draw 10s in it."""
    hand = ["wild-draw10", "wild-draw6", "red-1", "red-7", "blue-2", "blue-3", "blue-4"]
    moves = ["play red-7 1", "forfeit"]
    one, other = (
        judged([scripted(number, [hand, hidden], moves) for number in range(1, 13)])
        for hidden in (FILLER[:7], ["wild-draw10"] * 3 + FILLER[:4])
    )
    assert one.costs == other.costs
    (habit,) = one.suspects()
    assert habit.name == "swapping away a Draw 6 or 10"
    assert one.typical_case(habit) == other.typical_case(habit) is not None


def test_a_missed_call_is_a_habit_but_no_test():
    hand = ["red-discard-all", "red-1", "red-2", "red-3", "red-4", "red-6", "blue-1"]
    moves = ["play red-discard-all silent", "catch", "forfeit"]
    judge = judged([scripted(number, [hand, FILLER[:7]], moves) for number in range(1, 91)])
    (habit,) = judge.suspects()
    assert (habit.name, judge.times[habit], judge.typical_case(habit)) == (
        "not calling UNO",
        90,
        None,
    )


def test_a_move_that_only_looked_bad_is_no_case():
    view = view_of("red-1 red-2 blue-3 blue-4", 5)
    played, other = view.legal_moves
    case = Case(50.0, Decision(1, 1, view, played), other, [other])
    assert typical_case("a habit", [case], Random(1)) is None


def test_a_case_is_neither_the_worst_nor_the_least():
    view, better = view_of("wild-draw10 red-1 blue-1", 7), Move.parse("play red-1")
    played = Move.parse("play wild-draw10 red")
    cases = [Case(n, Decision(n, 1, view, played), better, [better]) for n in range(100, -50, -1)]
    assert 25 < typical_case("a habit", cases, Random(1))["game"] <= 75


def test_an_interval_is_that_of_the_mean():
    points, cost = np.random.default_rng(1).normal(0.5, 4, 100), Cost()
    for one in points:
        cost.add(one)
    reach = 1.96 * points.std(ddof=1) / 10
    expected = [points.mean(), points.mean() - reach, points.mean() + reach]
    assert list(cost.figures().values()) == pytest.approx(expected, abs=0.01)
    assert not cost.is_clear


@pytest.mark.parametrize(("seats", "rules"), TABLES)
def test_a_position_puts_the_same_choice(seats, rules):
    def essentials(view):
        return view.hand, view.legal_moves, view.hand_sizes, view.penalty, view.color, view.kind

    for view, _ in watched_games(rules, seats)[1]:
        position = position_of(view, Random(1))
        again = Round.from_position(position, rules, seed=0).view(view.seat)
        assert essentials(again) == essentials(view)
        assert again.next_seat == view.next_seat
        assert choice_in(RandomBot, position, rules=rules) in view.legal_moves
