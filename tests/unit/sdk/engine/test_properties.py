"""What must hold throughout random rounds, under any rules."""

import copy
import json
import pickle
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given

from nomercy import Card, IllegalMoveError, Move, Moved, Reshuffled, Round
from nomercy.engine.cards import CARDS, DECK
from nomercy.engine.moves import MOVES
from tests.support.engine import setups

FULL_DECK = Counter(str(CARDS[card]) for card in DECK)
FORFEIT = Move.parse("forfeit")


def random_move(round_, rng):
    catching = Move.parse("catch") in round_.legal_moves()
    if rng.random() < (0.1 if catching else 0.003):
        return FORFEIT
    move = rng.choice(round_.legal_moves())
    return replace(move, silent=True) if move.card and rng.random() < 0.5 else move


def moments(setup, share=1.0):
    """Yield the round before some share of its moves, and before every catch."""
    round_, rng = Round(*setup), Random(setup[1])
    while round_.winner is None:
        if rng.random() < share or Move.parse("catch") in round_.legal_moves():
            yield round_, rng
        round_.apply(random_move(round_, rng))


def all_cards(position):
    places = [*position["hands"], position["pile"], position["discards"], position.get("aside", [])]
    return Counter([position["top"], *(card for place in places for card in place)])


@given(setups)
def test_168_cards_are_always_accounted_for(setup):
    for round_, _ in moments(setup):
        assert all_cards(round_.position()) == FULL_DECK
    assert all_cards(round_.position()) == FULL_DECK


@given(setups)
def test_the_seat_to_move_is_active_and_has_distinct_moves_in_order(setup):
    for round_, _ in moments(setup):
        codes = [move.code for move in round_.legal_moves()]
        assert codes
        assert codes == sorted(set(codes))
        assert round_.turn not in round_.view(0).out
    assert round_.legal_moves() == []


@given(setups)
def test_every_unlisted_move_is_refused(setup):
    for round_, rng in moments(setup, 0.2):
        before = round_.position()
        for move in rng.sample(list(MOVES.values()), 10):
            if replace(move, silent=False) not in [*round_.legal_moves(), FORFEIT]:
                with pytest.raises(IllegalMoveError):
                    round_.apply(move)
        assert round_.position() == before


@given(setups)
def test_a_clone_is_the_same_and_independent(setup):
    for round_, _ in moments(setup, 0.05):
        before = round_.position(), round_.view(0)
        clone = round_.clone()
        assert (clone.position(), clone.view(0)) == before
        assert clone.playout() > 0
        assert (round_.position(), round_.view(0)) == before


@given(setups)
def test_a_written_position_carries_on_alike_until_a_reshuffle(setup):
    for round_, rng in moments(setup, 0.05):
        first = round_.clone()
        second = Round.from_position(json.loads(json.dumps(first.position())), setup[2])
        for _ in range(15):
            if first.winner is not None or any(
                isinstance(event, Reshuffled) for event in second.view(0).history
            ):
                break
            assert (second.position(), second.legal_moves()) == (
                first.position(),
                first.legal_moves(),
            )
            move = random_move(first, rng)
            first.apply(move)
            second.apply(move)
    over = Round(*setup)
    over.playout()
    assert Round.from_position(over.position(), setup[2]).position() == over.position()


@given(setups)
def test_a_view_does_not_change_when_only_hidden_cards_change(setup):
    for round_, rng in moments(setup, 0.1):
        seat, real = round_.turn, round_.position()
        other = copy.deepcopy(real)
        places = [hand for index, hand in enumerate(other["hands"]) if index != seat]
        places += [other["pile"], other.get("aside", [])]
        hidden = [card for place in places for card in place]
        rng.shuffle(hidden)
        for place in places:
            place[:] = [hidden.pop() for _ in place]
        views = [Round.from_position(p, setup[2]).view(seat) for p in (real, other)]
        assert views[0] == views[1]
        assert views[0].unseen() == views[1].unseen()


def test_history_does_not_change_when_only_hidden_cards_change():
    def views(hand, drawn):
        hands = [["blue-1", "blue-2"], ["red-draw2", "red-7", hand], ["green-1", "green-2"]]
        start = {"hands": hands, "top": "red-5", "turn": 1, "pile": [drawn, "green-9", "red-8"]}
        round_ = Round.from_position(start)
        for move in ("play red-draw2", "draw", "draw", "play red-8", "play red-7 2"):
            round_.apply(Move.parse(move))
        return [round_.view(seat) for seat in range(3)]

    one, other = views("yellow-1", "yellow-2"), views("yellow-3", "yellow-4")
    assert one[0] == other[0]
    assert one[1].history != other[1].history
    assert one[2].history != other[2].history


@given(setups)
def test_known_cards_are_really_there(setup):
    for round_, rng in moments(setup, 0.2):
        view, position = round_.view(rng.randrange(setup[0])), round_.position()
        for seat, hand in enumerate(position["hands"]):
            assert Counter(map(str, view.known(seat))) <= Counter(hand)
        assert Counter(map(Card.parse, position["pile"])) <= view.unseen()


def test_a_seat_knows_what_it_gave_away_and_follows_it():
    hands = [["red-7", "red-0", "blue-1", "blue-2"], ["blue-3", "blue-4"], ["blue-6", "blue-8"]]
    round_ = Round.from_position({"hands": hands, "top": "red-5"})
    round_.apply(Move.parse("play red-7 1"))
    round_.apply(Move.parse("play red-0"))
    view = round_.view(0)
    assert [list(map(str, view.known(seat))) for seat in range(3)] == [
        ["blue-6", "blue-8"],
        ["blue-3", "blue-4"],
        ["blue-1", "blue-2"],
    ]
    assert view.unseen().total() == 168 - 6 - 3


@given(setups)
def test_a_sample_shows_the_seat_the_same_view(setup):
    for round_, rng in moments(setup, 0.1):
        view = round_.view(rng.randrange(setup[0]))
        sample = view.sample(rng)
        assert sample.view(view.seat) == view
        assert all_cards(sample.position()) == FULL_DECK
        assert sample.playout() > 0


@given(setups)
def test_a_sample_tells_nothing_of_the_hidden_cards(setup):
    for round_, rng in moments(setup, 0.05):
        view = round_.view(round_.turn)
        another_world = view.sample(rng).view(view.seat)
        assert view.sample(Random(1)).position() == another_world.sample(Random(1)).position()


def test_a_sample_deals_each_unseen_card_equally_often():
    view, rng = Round(2, seed=1).view(0), Random(1)
    dealt = Counter(card for _ in range(4000) for card in view.sample(rng).view(1).hand)
    expected = {card: 4000 * 7 * n / view.unseen().total() for card, n in view.unseen().items()}
    chi_squared = sum((dealt[card] - mean) ** 2 / mean for card, mean in expected.items())
    assert chi_squared < 110  # 67 degrees of freedom


def test_notation_round_trips():
    assert len({str(move) for move in MOVES.values()}) == len(MOVES)
    assert all(Move.parse(str(move)) == move for move in MOVES.values())
    assert all(Card.parse(str(card)) == card for card in CARDS.values())
    move = Move.parse(" Play  RED-7 2 silent")
    assert move == Move("play", Card("red", "7"), target=2, silent=True)
    assert (move.kind, move.card.color, move.color, move.target) == ("play", "red", None, 2)


@pytest.mark.parametrize("text", ["", "play", "play red-5 blue", "draw silent", "play red-7 6"])
def test_bad_notation_is_refused(text):
    with pytest.raises(ValueError, match="is not a move"):
        Move.parse(text)


def test_values_survive_pickling():
    round_ = Round(3, 1)
    for value in (round_.view(0), round_.legal_moves(), round_.view(0).hand, round_.rules):
        assert pickle.loads(pickle.dumps(value)) == value
    assert copy.deepcopy(round_).position() == round_.position()


def test_playouts_repeat_by_seed_but_differ_between_clones():
    def lengths():
        round_ = Round(3, seed=5)
        return [round_.clone().playout() for _ in range(10)]

    assert lengths() == lengths()
    assert len(set(lengths())) > 5


@given(setups)
def test_silence_leaves_a_trace_only_where_a_call_was_due(setup):
    for round_, _ in moments(setup, 0.3):
        for move in filter(lambda move: move.card, round_.legal_moves()):
            seat, calling, silent = round_.turn, round_.clone(), round_.clone()
            calling.apply(move)
            silent.apply(replace(move, silent=True))
            due = calling.view(seat).hand_sizes[seat] == 1
            for viewer in range(round_.seats):
                shown = silent.view(viewer)
                assert (shown != calling.view(viewer)) == due
                assert [e for e in shown.history if isinstance(e, Moved)][-1].move.silent == due
