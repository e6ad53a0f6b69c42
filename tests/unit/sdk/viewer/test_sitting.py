"""A person at the table is told what their seat may know, and nothing else."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nomercy.bots import RandomBot
from nomercy.engine import log
from nomercy.engine.codes import CARD_PLAYED, SILENT
from nomercy.engine.game import seeded_game
from nomercy.engine.record import unpack_rounds
from nomercy.engine.rules import Rules
from nomercy.errors import InputError
from nomercy.viewer.sitting import Sitting

NO_CARDS = {"index", "text", "turn", "color", "penalty", "direction", "pile"}
NO_CARDS |= {"sizes", "out", "scores", "round"}


class Quiet(RandomBot):
    def should_call_uno(self, view, move):
        return False


def played(seats, rules, seed):
    """The sitting, and all that it sent."""
    sitting, rng = Sitting(["x"] * seats, Quiet, rules, seed), Random(seed)
    sent = [sitting.news()]
    while not sitting.is_over:
        with pytest.raises(InputError):
            sitting.replay()
        move, seen = rng.choice(sent[-1]["moves"]), sitting.frames_told
        sitting.move(rng.choice([move["code"], move["silent"] or move["code"]]))
        sent.append(sitting.news(seen))
    return sitting, json.loads(json.dumps(sent))


def truth_of(seats, rules, seed, record):
    """For each frame, the round and what the last seat saw happen in it."""
    game = seeded_game(seats, rules, seed, 1)
    for moves in (one.moves for one in unpack_rounds(record)):
        state = game.round
        yield state, []
        for move in moves:
            before = len(state.log_seen_by(seats - 1))
            game.apply(move)
            yield state, log.events_in(state.log_seen_by(seats - 1)[before:])


@settings(max_examples=25)
@given(
    seats=st.integers(2, 6),
    seed=st.integers(2**100, 2**128),
    target=st.sampled_from([None, 400]),
    voluntary=st.booleans(),
)
def test_no_hidden_card_is_ever_sent(seats, seed, target, voluntary):
    rules = Rules(target_score=target, voluntary_draw=voluntary)
    sitting, sent = played(seats, rules, seed)
    assert str(seed) not in json.dumps([sent, sitting.setting()])
    truth = truth_of(seats, rules, seed, sitting.replay().record)
    for news in sent:
        assert news.keys() == {"frames", "moves", "winner"}
        for frame in news["frames"]:
            state, events = next(truth)
            assert frame.keys() == NO_CARDS | {"hand", "top", "changes"}
            assert (frame["hand"], frame["top"]) == (sorted(state.hand(seats - 1)), state.top)
            face_up = [CARD_PLAYED[e[2] % SILENT] for e in events if e[0] == log.MOVED]
            face_up += [card for e in events if e[0] == log.DISCARDED for card in e[3]]
            laid = [card for kind, _, what in frame["changes"] if kind != "hand" for card in what]
            assert laid == list(filter(None, face_up))
            assert all(what in range(seats) for kind, _, what in frame["changes"] if kind == "hand")
        legal = state.legal_moves() if news["moves"] else b""
        assert sorted(move["code"] for move in news["moves"]) == sorted(legal)
        assert not legal or state.turn == seats - 1
    assert next(truth, None) is None


def test_no_move_is_left_out_however_many_come_between_two_turns(monkeypatch):
    monkeypatch.setattr("nomercy.viewer.sitting._OLD_FRAMES", 2)
    sitting, sent = played(6, Rules(), 1)
    told = [frame["index"] for news in sent for frame in news["frames"]]
    assert told == list(range(sitting.frames_told))
    assert len(sitting.news()["frames"]) == 2 + len(sent[-1]["frames"])


def test_every_kind_of_choice_is_offered():
    sent = [news for seed in range(20) for news in played(4, Rules(), seed)[1]]
    moves = [move for news in sent for move in news["moves"]]
    assert {move["kind"] for move in moves} == {"play", "draw", "color", "catch", "pass"}
    assert all(any(move[key] is not None for move in moves) for key in ("target", "silent"))
