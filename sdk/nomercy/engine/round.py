"""A round to play by hand, to test on or to search in."""

import operator
import secrets
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Final

from nomercy.engine.dice import scramble
from nomercy.engine.facts import snapshot
from nomercy.engine.illegal import illegal_move
from nomercy.engine.log import RawEvent, events_in
from nomercy.engine.moves import Move
from nomercy.engine.position import read_position, write_position
from nomercy.engine.row import Row
from nomercy.engine.rules import Rules, check_seats
from nomercy.engine.shuffle import Shuffler
from nomercy.engine.state import NOBODY, State
from nomercy.engine.view import View, check_seat

_SHEETS_RULES: Final = Rules()


class Round:
    """One deal, played until a seat wins it. The same seed gives the same cards."""

    def __init__(self, seats: int, seed: int | None = None, rules: Rules | None = None) -> None:
        rules = rules or _SHEETS_RULES
        check_seats(seats, rules)
        self._seed = _seed_or_secret(seed)
        self._clones = 0
        self._state = State(seats, rules, Shuffler(self._seed))
        self._state.deal(first=0)

    @staticmethod
    def from_position(
        position: Mapping[str, Any], rules: Rules | None = None, *, seed: int | None = None
    ) -> "Round":
        """A round at a written position. `seed` shuffles the cards that it does not name."""
        seed = _seed_or_secret(seed)
        return round_of(read_position(position, rules or _SHEETS_RULES, seed), seed)

    def position(self) -> dict[str, Any]:
        """The whole round, hidden cards too, as plain values for `from_position`."""
        return write_position(self._state)

    @property
    def seats(self) -> int:
        return self._state.seats

    @property
    def rules(self) -> Rules:
        return self._state.rules

    @property
    def turn(self) -> int:
        """The seat to move, or being asked to catch."""
        return self._state.turn

    @property
    def winner(self) -> int | None:
        """None until the round is over."""
        return None if self._state.winner == NOBODY else self._state.winner

    @property
    def points(self) -> int:
        """What the winner scored, or 0 until the round is over."""
        return self._state.points

    def legal_moves(self) -> list[Move]:
        """The distinct moves of the seat to move, in order of `Move.code`."""
        return self._state.readable_moves()

    def apply(self, move: Move) -> None:
        """Make the move, or raise IllegalMoveError and change nothing."""
        if not isinstance(move, Move):
            raise TypeError(f"apply() takes a Move, not {move!r}. Move.parse() reads text.")
        if not self._state.apply_if_allowed(move.code):
            raise illegal_move(self._state, move)

    def view(self, seat: int) -> View:
        state = self._state
        seat = check_seat(seat, state.seats)
        events = _EventsSoFar(state.log, len(state.log), seat)
        return View(snapshot(state, seat), events, state.rules, state.turn)

    def clone(self) -> "Round":
        """An independent copy with the same cards to come. Each clone plays out differently."""
        self._clones += 1
        return round_of(self._state.clone(), scramble(self._seed, self._clones))

    def playout(self) -> int:
        """Make uniformly random legal moves to the end of the round, and return how many."""
        return self._state.playout(self._seed)


@dataclass(slots=True)
class _EventsSoFar:
    """Read only if a bot asks. The log may grow meanwhile, but never changes."""

    log: Row
    end: int
    viewer: int

    def __iter__(self) -> Iterator[RawEvent]:
        return iter(events_in(self.log.as_bytes()[: self.end], self.viewer))


def _seed_or_secret(seed: int | None) -> int:
    return secrets.randbits(128) if seed is None else operator.index(seed)


def round_of(state: State, seed: int) -> Round:
    """Wrap a state. `seed` drives playouts."""
    wrapper = Round.__new__(Round)
    wrapper._state, wrapper._seed, wrapper._clones = state, seed, 0
    return wrapper
