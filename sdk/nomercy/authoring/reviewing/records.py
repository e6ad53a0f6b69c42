"""Reads from a game's record what one seat decided, and how the game ended."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from nomercy.engine.codes import DRAW, FORFEIT, SILENT
from nomercy.engine.game import recorded_game
from nomercy.engine.moves import MOVES, Move
from nomercy.engine.record import RoundRecord
from nomercy.engine.round import View, round_of
from nomercy.engine.rules import Rules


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


class SeatsRound(NamedTuple):
    decisions: list[Decision]  # a forced move is none, and nor is a forfeit
    ending: Ending
    won: bool


def read_rounds(
    game_number: int, records: Sequence[RoundRecord], seats: int, seat: int, rules: Rules
) -> list[SeatsRound]:
    """The rounds that the seat took part in. Raises ValueError or IndexError for a false record."""
    game, rounds, number = recorded_game(seats, rules, records), [], 0
    for record in records:
        state, decisions = game.round, []
        round_ = round_of(state, 0)  # follows the game, since they share the state
        penalty = 0
        for code in record.moves:
            number += 1
            view = round_.view(seat)
            game.apply(code)
            penalty = view.penalty
            if len(view.legal_moves) > 1 and code != FORFEIT:
                could_be_caught = round_.view(seat).offender == seat
                move = MOVES[code if could_be_caught else code % SILENT]
                decisions.append(Decision(game_number, number, view, move))
        if not state.absent >> seat & 1:
            ending = _ending(round_.view(seat), record, penalty)
            rounds.append(SeatsRound(decisions, ending, record.winner == seat))
    # The moves are left out, since a stored game may have a needless `silent`.
    if [one._replace(moves=b"") for one in game.records] != [
        one._replace(moves=b"") for one in records
    ]:
        raise ValueError("its cards and moves do not lead to its result.")
    return rounds


def _ending(final: View, record: RoundRecord, penalty: int) -> Ending:
    """`penalty` is what the last move faced."""
    last = record.moves[-1]
    if len(final.out) < len(final.hand_sizes) - 1:
        return Ending.MOVE_LIMIT if final.hand_sizes[record.winner] else Ending.EMPTIED
    if last == FORFEIT:
        return Ending.FORFEIT
    if last == DRAW:
        return Ending.PENALTY if penalty else Ending.DRAWING
    return Ending.ROULETTE
