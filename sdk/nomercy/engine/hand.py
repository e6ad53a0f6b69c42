"""A seat's cards."""

from collections.abc import Iterable

from nomercy.engine.codes import CARD_CODES, HALF, POINTS_OF, lowest
from nomercy.engine.integers import Int


class Hand:
    """It counts the copies of each card, so that nothing is ever searched or sorted."""

    def __init__(self, copies: list[int] | None = None) -> None:
        self.copies = [0] * CARD_CODES if copies is None else copies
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

    def cards(self) -> list[int]:
        """In ascending order."""
        cards: list[int] = []
        self.append_to(cards)
        return cards

    def append_to(self, cards: list[int]) -> None:
        self._append_half(cards, self.low, 0)
        self._append_half(cards, self.high, HALF)

    def points(self) -> Int:
        points: Int = 0
        for card in self.cards():
            points += POINTS_OF[card]
        return points

    def copy(self) -> "Hand":
        twin = Hand(self.copies.copy())
        twin.size, twin.low, twin.high = self.size, self.low, self.high
        return twin

    def _flip(self, card: Int) -> None:
        if card < HALF:
            self.low ^= 1 << card
        else:
            self.high ^= 1 << (card - HALF)

    def _append_half(self, cards: list[int], bits: Int, first: Int) -> None:
        while bits:
            card = first + lowest(bits)
            bits &= bits - 1
            copies: Int = self.copies[card]
            for _ in range(copies):
                cards.append(card)


def hand_of(cards: Iterable[int]) -> Hand:
    hand = Hand()
    for card in cards:
        hand.add(card)
    return hand
