"""What each hidden card may be, given the moments at which its holder drew.

A seat that draws is taken to have had nothing to play, so its hidden cards are none of those that
it could have played. Where drawing is a choice that is a guess, dropped once a card disproves it.
"""

from typing import Final

from nomercy.engine import log
from nomercy.engine.codes import (
    CARD_CODES,
    CARD_PLAYED,
    COLOR_NAMED,
    COLOR_OF,
    DRAW,
    DRAW_VALUE_OF,
    FACE_OF,
    FORFEIT,
    SILENT,
    WILD,
)

Cards = frozenset[int]
ANY: Final[Cards] = frozenset(range(1, CARD_CODES))


def _matching(color: int, face: int) -> Cards:
    """Rule 4."""
    return frozenset([c for c in ANY if COLOR_OF[c] in (WILD, color) or FACE_OF[c] == face])


_MATCHING: Final = [[_matching(color, face) for face in range(20)] for color in range(5)]
_DRAWING: Final = [frozenset([c for c in ANY if DRAW_VALUE_OF[c] >= n]) for n in range(11)]


def answers(card: int, color: int, stacking: str | None) -> Cards:
    """What may be played on that card: by that rule of stacking, or with None on a plain turn."""
    if stacking is None:
        return _MATCHING[color][FACE_OF[card]]
    if stacking == "off":
        return frozenset()
    stackable = _DRAWING[DRAW_VALUE_OF[card]]
    return stackable if stacking == "any" else stackable & _MATCHING[color][FACE_OF[card]]


class _Traced:
    """One hand, as followed from outside."""

    def __init__(self) -> None:
        self.seen: list[int] = []
        self.hidden: list[Cards] = []  # what each other card may be, oldest first

    def lose(self, card: int) -> None:
        if card in self.seen:
            self.seen.remove(card)
            return
        # The oldest that fits has the fewest options, so taking it rules out nothing that is true.
        for place, options in enumerate(self.hidden):
            if card in options:
                del self.hidden[place]
                return
        self.hidden = [ANY] * (len(self.hidden) - 1)


class Tracer:
    """Reads a round's events as one seat saw them."""

    def __init__(self, seats: int, stacking: str) -> None:
        self.hands = [_Traced() for _ in range(seats)]
        self._before = self.hands  # as they lay before the last move
        self._stacking = stacking
        self._top = self._color = 0
        self._penalty = False
        self._drawing = ANY  # what the cards now being drawn may be
        self._to_match = False

    def read(self, kind: int, seat: int, value: int, cards: tuple[int, ...]) -> None:
        if kind == log.MOVED:
            self._move(seat, value % SILENT)
        elif kind == log.TURNED_UP:
            self._top, self._color = cards[-1], COLOR_OF[cards[-1]]
        elif kind in (log.DEALT, log.DREW, log.REVEALED):
            self.hands[seat].seen.extend(cards)
            self.hands[seat].hidden.extend([self._drawing] * (0 if cards else value))
        elif kind == log.DISCARDED:
            for card in cards:
                self.hands[seat].lose(card)
        elif kind == log.HANDED:
            self.hands[value] = self._before[seat]
            if cards:
                self.hands[value].seen, self.hands[value].hidden = list(cards), []
        elif kind == log.WENT_OUT:
            self.hands[seat], self._to_match = _Traced(), False

    def _move(self, seat: int, move: int) -> None:
        hand, card = self.hands[seat], CARD_PLAYED[move]
        if card and self._to_match and hand.hidden:
            hand.hidden.pop()  # the last card drawn is the one that matched
        elif card:
            hand.lose(card)
        self._before, self._drawing, self._to_match = self.hands.copy(), ANY, False
        if card:
            self._top, self._penalty = card, DRAW_VALUE_OF[card] > 0
        elif move == DRAW:
            self._draw(hand)
        elif move == FORFEIT:
            self._penalty = False
        self._color = COLOR_OF[card] or COLOR_NAMED[move] or self._color

    def _draw(self, hand: _Traced) -> None:
        playable = answers(self._top, self._color, self._stacking if self._penalty else None)
        hand.hidden = [options - playable for options in hand.hidden]
        if not self._penalty:
            self._drawing, self._to_match = ANY - playable, True
        self._penalty = False
