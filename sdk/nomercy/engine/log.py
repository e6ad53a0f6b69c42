"""A round's events as the engine keeps them: tuples of codes, with nothing hidden yet."""

from typing import Final

# Kind, seat, value and cards. The value is a move, a seat or a count, by kind.
RawEvent = tuple[int, int, int, tuple[int, ...]]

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


def as_seen_by(viewer: int, event: RawEvent) -> RawEvent:
    """The event without the cards that this seat may not know."""
    kind, seat, value, cards = event
    if cards and seat != viewer and (kind in (DEALT, DREW) or (kind == HANDED and value != viewer)):
        return kind, seat, value, ()
    return event
