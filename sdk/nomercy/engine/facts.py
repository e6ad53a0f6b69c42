"""What one seat can see at one moment, in codes."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from nomercy.engine.state import State


class Facts(Protocol):
    """A `Snapshot`, or the protocol's Decision, which a view then reads with no copying."""

    @property
    def seat(self) -> int: ...
    @property
    def kind(self) -> int: ...
    @property
    def legal_moves(self) -> Sequence[int]: ...
    @property
    def hand(self) -> Sequence[int]: ...
    @property
    def top(self) -> int: ...
    @property
    def color(self) -> int: ...
    @property
    def direction(self) -> int: ...
    @property
    def penalty(self) -> int: ...
    @property
    def hand_sizes(self) -> Sequence[int]: ...
    @property
    def out(self) -> Sequence[int]: ...
    @property
    def absent(self) -> Sequence[int]: ...
    @property
    def pile_size(self) -> int: ...
    @property
    def discards(self) -> Sequence[int]: ...
    @property
    def scores(self) -> Sequence[int]: ...
    @property
    def moves_made(self) -> int: ...
    @property
    def offender(self) -> int: ...
    @property
    def due(self) -> int: ...
    @property
    def roulette(self) -> bool: ...


class Snapshot(NamedTuple):
    seat: int
    kind: int
    legal_moves: Sequence[int]
    hand: Sequence[int]
    top: int
    color: int
    direction: int
    penalty: int
    hand_sizes: Sequence[int]
    out: Sequence[int]
    absent: Sequence[int]
    pile_size: int
    discards: Sequence[int]
    scores: Sequence[int]
    moves_made: int
    offender: int  # this and `due` count only when the kind is a catch
    due: int
    roulette: bool


def snapshot(state: State, seat: int) -> Snapshot:
    return Snapshot(
        seat=seat,
        kind=state.facing(),
        legal_moves=tuple(state.legal) if seat == state.turn else (),
        hand=tuple(state.hands[seat].cards()),
        top=state.top,
        color=state.color,
        direction=state.direction,
        penalty=state.penalty,
        hand_sizes=tuple([hand.size for hand in state.hands]),
        out=tuple(state.out),
        absent=tuple(state.absent),
        pile_size=state.pile.size,
        discards=tuple(state.discards),
        scores=tuple(state.scores),
        moves_made=state.moves_made,
        offender=state.offender,
        due=state.due,
        roulette=state.roulette,
    )
