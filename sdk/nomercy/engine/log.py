"""A round's events as the engine keeps them, with nothing hidden yet.

The log is one `Row` of small numbers. Each event is its kind, its seat, its value, how many
cards it has, and those cards. The value is a move, a seat or a count, by kind.
"""

from collections.abc import Iterable
from typing import Final

from nomercy.engine.integers import Int
from nomercy.engine.row import Row

RawEvent = tuple[int, int, int, tuple[int, ...]]
HEADER: Final = 4  # the numbers before an event's cards

# These are the protocol's EventKind values.
DEALT: Final = 1
TURNED_UP: Final = 2
MOVED: Final = 3
DREW: Final = 4
REVEALED: Final = 5
DISCARDED: Final = 6
HANDED: Final = 7
WENT_OUT: Final = 8
RESHUFFLED: Final = 9


def note(log: Row, kind: Int, seat: Int, value: Int, cards: Int) -> None:
    """Begin an event. The caller appends that many cards."""
    log.append(kind)
    log.append(seat)
    log.append(value)
    log.append(cards)


def shows_cards(kind: Int, seat: Int, value: Int, viewer: Int) -> bool:
    """Whether the viewer may know the event's cards."""
    if kind == HANDED:
        return viewer in (seat, value)
    return viewer == seat or (kind != DEALT and kind != DREW)


def events_in(log: bytes, viewer: int | None = None) -> list[RawEvent]:
    """In a stretch of a log, as the viewer saw them. With no viewer, nothing is hidden."""
    start = 0
    events: list[RawEvent] = []
    while start < len(log):
        kind, seat, value = log[start], log[start + 1], log[start + 2]
        end = start + HEADER + log[start + 3]
        shown = viewer is None or shows_cards(kind, seat, value, viewer)
        events.append((kind, seat, value, tuple(log[start + HEADER : end]) if shown else ()))
        start = end
    return events


def log_of(events: Iterable[RawEvent]) -> Row:
    log = Row()
    for kind, seat, value, cards in events:
        note(log, kind, seat, value, len(cards))
        for card in cards:
            log.append(card)
    return log
