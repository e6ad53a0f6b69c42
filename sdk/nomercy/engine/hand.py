"""A seat's cards."""

from collections.abc import Iterable
from typing import Final

from nomercy.engine.codes import CARD_CODES, HALF, POINTS_OF, lowest
from nomercy.engine.integers import Int
from nomercy.engine.row import Row

_NO_COPIES: Final = bytearray(CARD_CODES)


class Hand:
    """It counts the copies of each card, so that nothing is ever searched or sorted."""

    def __init__(self, copies: bytearray | None = None) -> None:
        self.copies = _NO_COPIES[:] if copies is None else copies
        self.size: Int = 0
        self.low: Int = 0  # this and the next are the `CardSet` of what it holds
        self.high: Int = 0

    def add(self, card: Int) -> None:
        copies: Int = self.copies[card]
        self.copies[card] = copies + 1
        self.size += 1
        if not copies:
            self._flip(card)

    def remove(self, card: Int) -> None:
        copies: Int = self.copies[card]
        self.copies[card] = copies - 1
        self.size -= 1
        if copies == 1:
            self._flip(card)

    def cards(self) -> Row:
        """In ascending order."""
        cards = Row()
        self.append_to(cards)
        return cards

    def append_to(self, cards: Row) -> None:
        self._append_half(cards, self.low, 0)
        self._append_half(cards, self.high, HALF)

    def points(self) -> Int:
        cards = self.cards()
        points: Int = 0
        for place in range(cards.size):
            points += POINTS_OF[cards[place]]
        return points

    def copy(self) -> "Hand":
        twin = Hand(self.copies[:])
        twin.size, twin.low, twin.high = self.size, self.low, self.high
        return twin

    def _flip(self, card: Int) -> None:
        if card < HALF:
            self.low ^= 1 << card
        else:
            self.high ^= 1 << (card - HALF)

    def _append_half(self, cards: Row, bits: Int, first: Int) -> None:
        while bits:
            card = first + lowest(bits)
            bits &= bits - 1
            copies: Int = self.copies[card]
            while copies:
                cards.append(card)
                copies -= 1


def hand_of(cards: Iterable[int]) -> Hand:
    hand = Hand()
    for card in cards:
        hand.add(card)
    return hand
