"""What a seat saw happen in a round: the items of `View.history`."""

from dataclasses import dataclass

from nomercy.engine import log
from nomercy.engine.cards import CARDS, Card
from nomercy.engine.moves import MOVES, Move


@dataclass(frozen=True)
class Event:
    """The base of all events. Later releases may add kinds."""


@dataclass(frozen=True)
class Dealt(Event):
    """A seat took its first hand. `cards` is empty unless the seat is yours."""

    seat: int
    count: int
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class TurnedUp(Event):
    """These cards were turned up to start the discards. The last is the top card."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Moved(Event):
    """A seat made a move, asked or not. The events that follow are its effects."""

    seat: int
    move: Move


@dataclass(frozen=True)
class Drew(Event):
    """A seat drew face down. `cards` is empty unless the seat is yours."""

    seat: int
    count: int
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Revealed(Event):
    """A seat drew these cards face up, under a roulette."""

    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Discarded(Event):
    """These cards went under a seat's Discard All."""

    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Handed(Event):
    """A seat gave its hand to another. All the hands of one 7 or 0 move at the same moment.

    `cards` is empty unless you gave or took the hand.
    """

    seat: int
    to: int
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class WentOut(Event):
    """A seat reached the mercy limit or forfeited, and its hand was set aside."""

    seat: int


@dataclass(frozen=True)
class Reshuffled(Event):
    """The discards and set-aside hands became a new pile of `count` cards."""

    count: int


def readable(event: log.RawEvent) -> Event:
    kind, seat, value, codes = event
    cards = tuple([CARDS[code] for code in codes])
    if kind == log.MOVED:
        return Moved(seat, MOVES[value])
    if kind == log.DREW:
        return Drew(seat, value, cards)
    if kind == log.HANDED:
        return Handed(seat, value, cards)
    if kind == log.REVEALED:
        return Revealed(seat, cards)
    if kind == log.DISCARDED:
        return Discarded(seat, cards)
    if kind == log.DEALT:
        return Dealt(seat, value, cards)
    if kind == log.TURNED_UP:
        return TurnedUp(cards)
    if kind == log.WENT_OUT:
        return WentOut(seat)
    if kind == log.RESHUFFLED:
        return Reshuffled(value)
    return Event()  # a kind from a later referee
