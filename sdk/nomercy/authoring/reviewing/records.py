"""Reads from a game's record what one seat decided, and how the game ended."""

from enum import StrEnum
from typing import NamedTuple

from nomercy.engine.codes import DRAW, FORFEIT
from nomercy.engine.game import recorded_game
from nomercy.engine.moves import MOVES, Move
from nomercy.engine.record import unpack_rounds
from nomercy.engine.round import View, round_of
from nomercy.engine.rules import Rules
from nomercy.referee.outcomes import Played


class Ending(StrEnum):
    PENALTY = "penalty"  # the first three are knockouts
    ROULETTE = "roulette"
    DRAWING = "drawing"
    EMPTIED = "emptied"
    FORFEIT = "forfeit"
    MOVE_LIMIT = "move_limit"


class Decision(NamedTuple):
    """It holds nothing that the seat could not know, so nothing that judges it has hindsight."""

    game: int
    move: int  # from 1
    view: View
    played: Move


def read_game(played: Played, seat: int, rules: Rules) -> tuple[list[Decision], Ending]:
    """Of a game of one round at two seats. A forced move is no decision."""
    (record,) = unpack_rounds(played.record)
    game = recorded_game(2, rules, [record])
    state, decisions = game.round, []
    round_ = round_of(state, 0)  # follows the game, since they share the state
    for number, code in enumerate(record.moves, start=1):
        view = round_.view(seat)
        game.apply(code)
        if len(view.legal_moves) > 1:
            decisions.append(Decision(played.number, number, view, MOVES[code]))
    last = record.moves[-1]
    if last == FORFEIT:
        return decisions, Ending.FORFEIT
    if not any(game.knocked_out):
        return decisions, Ending.MOVE_LIMIT if state.hand_size(record.winner) else Ending.EMPTIED
    if last == DRAW:
        return decisions, Ending.PENALTY if view.penalty else Ending.DRAWING
    return decisions, Ending.ROULETTE
