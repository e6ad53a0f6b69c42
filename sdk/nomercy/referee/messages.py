"""What a seat is told. Nothing else turns a round into messages.

They are written straight in protobuf's wire format, which compiled code does several times as fast
as protobuf's classes. The field numbers are player.proto's, and a test reads them back through it.
"""

from typing import Final

from nomercy.engine import log
from nomercy.engine.codes import SILENT
from nomercy.engine.integers import Int
from nomercy.engine.state import NOBODY, State

Wire = list[int]  # bytes

_NOTICES: Final = 2  # fields of Batch
_DECISIONS: Final = 3
_GAME_START: Final = 2  # fields of Notice
_REPLAY: Final = 3
_ROUND_END: Final = 4
_GAME_END: Final = 5
_EVENTS: Final = 15  # of Decision and of RoundEnd


def write_game_start(batch: Wire, handle: Int, seat: Int, seats: Int, rng_seed: Int) -> None:
    body: Wire = []
    _number(body, 1, seat)
    _number(body, 2, seats)
    _number(body, 3, rng_seed)
    _notice(batch, handle, _GAME_START, body)


def write_decision(batch: Wire, state: State, handle: Int, told: Int, replay: bool) -> None:
    """For the seat to move, which has been told the log up to that place."""
    seat = state.turn
    body: Wire = []
    _number(body, 1, handle)
    _number(body, 2, seat)
    _number(body, 3, state.facing())
    _nested(body, 4, state.legal.as_bytes())  # a packed number below 128 is its own byte
    _nested(body, 5, state.hands[seat].cards().as_bytes())
    _number(body, 6, state.top)
    _number(body, 7, state.color)
    _number(body, 8, 2 if state.direction == 1 else 1)  # a sint32's zigzag
    _number(body, 9, state.penalty)
    _nested(body, 10, [hand.size for hand in state.hands])
    _number(body, 11, state.pile.size)
    _nested(body, 12, state.discards.as_bytes())
    _packed(body, 13, state.scores)
    _number(body, 14, state.moves_made)
    _events(body, state.log.as_bytes(told), seat)
    if state.out:
        _nested(body, 16, state.out)
        _nested(body, 17, state.absent)
    if state.offender != NOBODY:
        _number(body, 18, state.offender)
        _number(body, 19, state.due)
    _number(body, 20, int(state.roulette))
    if replay:
        _notice(batch, handle, _REPLAY, body)
    else:
        _nested(batch, _DECISIONS, body)


def write_round_end(batch: Wire, state: State, handle: Int, told: Int, seat: Int) -> None:
    body: Wire = []
    _number(body, 1, state.winner)
    _number(body, 2, state.points)
    _events(body, state.log.as_bytes(told), seat)
    _notice(batch, handle, _ROUND_END, body)


def write_game_end(batch: Wire, handle: int, winner: int, scores: list[int]) -> None:
    body = [] if winner == NOBODY else [1 * 8, winner]  # optional, so sent even if it is 0
    _packed(body, 2, scores)
    _notice(batch, handle, _GAME_END, body)


def as_request(batch: bytes, number: Int) -> bytes:
    """A PlayRequest, around a Batch that lacks only its number."""
    start: Wire = []
    _number(start, 1, number)
    head = [2 * 8 + 2]
    _varint(head, len(start) + len(batch))
    return bytes(head + start) + batch


def _notice(batch: Wire, handle: Int, field: Int, body: Wire) -> None:
    notice: Wire = []
    _number(notice, 1, handle)
    _nested(notice, field, body)
    _nested(batch, _NOTICES, notice)


def _events(out: Wire, events: bytes, viewer: Int) -> None:
    start: Int = 0
    while start < len(events):
        kind, seat, value = events[start], events[start + 1], events[start + 2]
        cards, start = start + log.HEADER, start + log.HEADER + events[start + 3]
        out.append(_EVENTS * 8 + 2)
        out.append(0)  # for its length, which is one byte since no event has over 89 cards
        began = len(out)
        _number(out, 1, kind)
        _number(out, 2, seat)
        if kind == log.MOVED:
            _number(out, 3, value % SILENT)
            _number(out, 4, value // SILENT)
        else:
            _number(out, 6 if kind == log.HANDED else 5, value)
        if cards < start and log.shows_cards(kind, seat, value, viewer):
            _nested(out, 7, events[cards:start])
        out[began - 1] = len(out) - began


def _number(out: Wire, field: Int, value: Int) -> None:
    if value:
        _varint(out, field * 8)
        _varint(out, value)


def _packed(out: Wire, field: Int, values: list[int]) -> None:
    content: Wire = []
    for value in values:
        _varint(content, value)
    _nested(out, field, content)


def _nested(out: Wire, field: Int, content: Wire | bytes) -> None:
    _varint(out, field * 8 + 2)
    _varint(out, len(content))
    out.extend(content)


def _varint(out: Wire, value: Int) -> None:
    while value > 127:
        out.append(value & 127 | 128)
        value >>= 7
    out.append(value)
