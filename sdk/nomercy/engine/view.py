"""What a bot is shown."""

import operator
from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from random import Random
from typing import TYPE_CHECKING, Any, Final

from nomercy.engine.cards import CARDS, COLORS, Card, Color
from nomercy.engine.events import Event, readable
from nomercy.engine.facts import Facts, Snapshot
from nomercy.engine.knowledge import Knowledge
from nomercy.engine.log import RawEvent
from nomercy.engine.moves import MOVES, Move
from nomercy.engine.rules import Rules
from nomercy.engine.state import FACING_CATCH, OVER

if TYPE_CHECKING:
    from nomercy.engine.round import Round


class DecisionKind(StrEnum):
    TURN = "turn"  # play a matching card, or draw
    PENALTY = "penalty"  # stack, or draw the penalty
    DRAWN = "drawn"  # play the card just drawn
    ROULETTE = "roulette"  # name a color as the victim of a roulette
    CATCH = "catch"  # catch a missed UNO call, or pass


_KINDS: Final = (None, *DecisionKind)


class View:
    """What one seat may know at one moment. It never changes, so it is safe to keep.

    Each part is worked out when it is read, so a bot pays only for what it looks at.
    """

    __slots__ = ("_events", "_facts", "_history", "_knowledge", "_rules", "_turn")

    def __init__(self, facts: Facts, events: Iterable[RawEvent], rules: Rules, turn: int) -> None:
        """Not public: views come from the referee and from `Round.view`."""
        self._facts = facts
        self._events = events
        self._rules = rules
        self._turn = turn
        self._history: tuple[Event, ...] | None = None
        self._knowledge: Knowledge | None = None

    @property
    def seat(self) -> int:
        return self._facts.seat

    @property
    def turn(self) -> int:
        """The seat to move. In `choose` that is always your own."""
        return self._turn

    @property
    def kind(self) -> DecisionKind | None:
        """What the seat to move faces, or None once the round is over."""
        return _KINDS[self._facts.kind]

    @property
    def legal_moves(self) -> list[Move]:
        """In order of `Move.code`, and empty unless this seat is to move."""
        return [MOVES[code] for code in self._facts.legal_moves[:]]

    @property
    def hand(self) -> list[Card]:
        """In order of `Card.code`."""
        return [CARDS[code] for code in self._facts.hand[:]]

    @property
    def top(self) -> Card:
        return CARDS[self._facts.top]

    @property
    def color(self) -> Color:
        """The color in play."""
        return COLORS[self._facts.color]

    @property
    def direction(self) -> int:
        return self._facts.direction

    @property
    def penalty(self) -> int:
        return self._facts.penalty

    @property
    def hand_sizes(self) -> list[int]:
        return list(self._facts.hand_sizes[:])

    @property
    def out(self) -> list[int]:
        """The seats that are out, in ascending order."""
        return list(self._facts.out[:])

    @property
    def next_seat(self) -> int:
        """The active seat after this one in the current direction."""
        seats, out = len(self._facts.hand_sizes), self.out
        ahead = ((self.seat + step * self.direction) % seats for step in range(1, seats + 1))
        return next(seat for seat in ahead if seat not in out)

    @property
    def offender(self) -> int | None:
        """The seat that missed its UNO call, while others are asked to catch it."""
        return self._facts.offender if self._facts.kind == FACING_CATCH else None

    @property
    def pile_size(self) -> int:
        return self._facts.pile_size

    @property
    def discards(self) -> list[Card]:
        """The cards under the top card, oldest first."""
        return [CARDS[code] for code in self._facts.discards[:]]

    @property
    def scores(self) -> list[int]:
        """Each seat's points from the game's earlier rounds."""
        return list(self._facts.scores[:])

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def history(self) -> tuple[Event, ...]:
        """This round's events so far, as this seat saw them."""
        if self._history is None:
            self._history = tuple([readable(event) for event in self._events])
        return self._history

    def known(self, seat: int) -> list[Card]:
        """Cards that are surely in that seat's hand, having been seen to go there."""
        seat = check_seat(seat, len(self._facts.hand_sizes))
        return [CARDS[code] for code in self._know().known.hands[seat].cards()]

    def unseen(self) -> Counter[Card]:
        """The cards that this seat cannot place."""
        return Counter([CARDS[code] for code in self._know().unseen])

    def sample(self, rng: Random) -> "Round":
        """A round that shows this seat this view, with the unseen cards dealt at random."""
        from nomercy.engine.round import round_of  # rounds make views, and views make rounds

        if self._facts.kind == OVER:
            raise ValueError("The round is over, so there is nothing to sample.")
        seed = rng.getrandbits(60)
        return round_of(self._know().sample(seed), seed)

    def _know(self) -> Knowledge:
        if self._knowledge is None:
            self._knowledge = Knowledge(self._facts, list(self._events), self._rules, self._turn)
        return self._knowledge

    def _parts(self) -> tuple[Snapshot, list[RawEvent], Rules, int]:
        """The constructor's arguments as plain values, whatever the view was made from."""
        values: dict[str, Any] = {name: getattr(self._facts, name) for name in Snapshot._fields}
        plain: dict[str, Any] = {
            name: value if isinstance(value, int) else tuple(value)
            for name, value in values.items()
        }
        if self._facts.kind != FACING_CATCH:
            plain.update(offender=0, due=0)
        return Snapshot(**plain), list(self._events), self._rules, self._turn

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._parts() == other._parts()

    def __reduce__(self) -> tuple[object, ...]:
        return View, self._parts()

    def __repr__(self) -> str:
        hand = " ".join(str(card) for card in self.hand)
        return f"<View of seat {self.seat}: top {self.top}, {self.color} in play, hand {hand}>"


def check_seat(seat: int, seats: int) -> int:
    """The seat as a plain int, which is all that the compiled engine takes."""
    if not 0 <= seat < seats:
        raise ValueError(f"There is no seat {seat}. The seats are 0 to {seats - 1}.")
    return operator.index(seat)
