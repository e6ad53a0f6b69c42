"""Compares moves by playing each of them out in the same sampled worlds."""

from nomercy.bots.beliefs import Beliefs
from nomercy.bots.evaluation import Evaluation
from nomercy.bots.tactics import Tactics
from nomercy.engine.dice import scramble
from nomercy.engine.state import FACING_TURN, State


class Playouts:
    """In a playout every seat follows `tactics` for `depth` moves, blind to the other hands."""

    def __init__(self, tactics: Tactics, evaluation: Evaluation, depth: int) -> None:
        self._tactics = tactics
        self._evaluation = evaluation
        self._depth = depth

    def best(self, beliefs: Beliefs, head_starts: dict[int, int], samples: int, seed: int) -> int:
        """The best of these moves after about that many playouts in all.

        Each heat gets an equal share of them and drops the worse half of the moves.
        """
        totals, moves = head_starts.copy(), list(head_starts)
        heats = (len(moves) - 1).bit_length()
        for heat in range(heats):
            for number in range(samples // (heats * len(moves))):
                world = beliefs.sample(scramble(seed + heat, number))
                for move in moves:
                    totals[move] += self._chance_after(move, world.clone())
            moves.sort(key=lambda move: -totals[move])
            del moves[(len(moves) + 1) // 2 :]
        return moves[0]

    def _chance_after(self, move: int, world: State) -> int:
        seat = world.turn
        world.apply(move)
        play_on(world, self._tactics, self._depth)
        return self._evaluation.chance(world, seat)


def play_on(state: State, tactics: Tactics, moves: int) -> None:
    """Make that many moves, and then go on to a plain turn, which can be evaluated."""
    while state.legal and (moves > 0 or state.facing() != FACING_TURN):
        state.apply(tactics.choose(state))
        moves -= 1
