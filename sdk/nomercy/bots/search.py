"""The built-in `search`. It uses only public names."""

from typing import Final

from nomercy.bot import Bot
from nomercy.bots.counter import CounterBot
from nomercy.engine.moves import Move
from nomercy.engine.round import View

_HEAD_START: Final = 1.0  # in wins, for the choice of `counter`. It settles close calls
_USUAL_ROOM: Final = 50  # two hands at the default mercy limit


class SearchBot(Bot):
    """Deals the hidden cards many times over, and takes the move that plays out best."""

    samples = 300  # playouts a decision, at most
    depth = 10  # moves in each, before the position is estimated

    def choose(self, view: View) -> Move:
        """Each heat gets an equal share of the playouts, and drops the worse half of the moves."""
        moves, samples, seat = view.legal_moves, _affordable(self.samples, view), view.seat
        wins = dict.fromkeys(moves, 0.0)
        wins[CounterBot().choose(view)] = _HEAD_START
        heats = (len(moves) - 1).bit_length()
        for _ in range(heats):
            for _ in range(samples // (heats * len(moves))):
                world = view.sample(self.rng, inferred=True)  # all moves meet the same luck
                for move in moves:
                    future = world.clone()
                    future.apply(move)
                    future.playout("sensible", self.depth)
                    wins[move] += future.estimate(seat)
            moves.sort(key=lambda move: -wins[move])
            del moves[(len(moves) + 1) // 2 :]
        return moves[0]


def _affordable(samples: int, view: View) -> int:
    """A playout costs more where the hands can hold more, so such a table gets fewer."""
    room = (len(view.hand_sizes) - len(view.out)) * view.rules.mercy_limit
    return min(samples, 2 * _USUAL_ROOM * samples // (_USUAL_ROOM + room))
