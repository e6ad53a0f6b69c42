"""A needless `silent` reaches no other bot, and records that have one still hold."""

import json

import pytest

from nomercy import Rules, lab
from nomercy.engine.codes import DRAW, SILENT
from nomercy.engine.game import recorded_game
from nomercy.engine.record import pack_rounds, unpack_rounds
from tests.support import call, play, sql, write_bot

MARKING = """
    move = view.legal_moves[0]
    harmless = move.card and len(view.hand) > 2 and move.card.face not in ("discard-all", "7", "0")
    return type(move).parse(f"{move} silent") if harmless else move
"""
WATCHING = """
    assert not any(event.move.silent for event in view.history if hasattr(event, "move"))
    return view.legal_moves[0]
"""


def marked(record):
    """As the first releases stored it, with a mark on every harmless play."""
    (played,) = unpack_rounds(record)
    game, moves = recorded_game(2, Rules(), [played]), []
    for move in played.moves:
        seat, chose = game.round.turn, len(game.round.legal_moves()) > 1
        game.apply(move)
        moves.append(move + SILENT * (chose and move < DRAW and game.round.hand_size(seat) > 1))
    return pack_rounds([played._replace(moves=bytes(moves))])


@pytest.mark.slow
def test_a_needless_silent_is_dropped_and_is_no_difference_in_old_games(tmp_path, monkeypatch):
    monkeypatch.setattr("nomercy.cli.debug._fix_hash_seed", lambda: None)
    bots = [write_bot(tmp_path, MARKING, name="a"), write_bot(tmp_path, WATCHING, name="b")]
    name = play(bots, games=10)
    table = json.loads(call("standings", name, "--format", "json").stdout)
    assert [row["faults"] for row in table["standings"]] == [{}, {}]
    assert "silent" not in call("export", name).stdout
    assert "the same in all" in call("debug", name, 1, bots[0]).stdout

    for game, record in sql("SELECT game, record FROM game"):
        sql("UPDATE game SET record = :record WHERE game = :game", record=marked(record), game=game)
    first = call("export", name).stdout.splitlines()[0]
    assert "silent" in first
    assert len(list(lab.replay(json.loads(first)))) == len(json.loads(first)["rounds"][0]["moves"])
    assert "All 10 games follow" in call("verify", name).stdout
    for bot in bots:
        assert "the same in all" in call("debug", name, 1, bot).stdout
