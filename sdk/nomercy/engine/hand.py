"""A seat's cards."""

from collections.abc import Iterable

from nomercy.engine.codes import CARD_CODES, HALF, POINTS_OF, lowest


class Hand:
    """It counts the copies of each card, so that nothing is ever searched or sorted."""

    def __init__(self, copies: list[int] | None = None) -> None:
        self.copies = [0] * CARD_CODES if copies is None else copies
        self.size = 0
        self.low = self.high = 0  # the `CardSet` of what it holds

    def add(self, card: int) -> None:
        copies = self.copies[card]
        self.copies[card] = copies + 1
        self.size += 1
        if not copies:
            self._flip(card)

    def remove(self, card: int) -> None:
        copies = self.copies[card] - 1
        self.copies[card] = copies
        self.size -= 1
        if not copies:
            self._flip(card)

    def cards(self) -> list[int]:
        """In ascending order."""
        cards: list[int] = []
        self.append_to(cards)
        return cards

    def append_to(self, cards: list[int]) -> None:
        self._append_half(cards, self.low, 0)
        self._append_half(cards, self.high, HALF)

    def points(self) -> int:
        return sum([POINTS_OF[card] for card in self.cards()]) if self.size else 0

    def copy(self) -> "Hand":
        twin = Hand(self.copies.copy())
        twin.size, twin.low, twin.high = self.size, self.low, self.high
        return twin

    def _flip(self, card: int) -> None:
        if card < HALF:
            self.low ^= 1 << card
        else:
            self.high ^= 1 << (card - HALF)

    def _append_half(self, cards: list[int], bits: int, first: int) -> None:
        while bits:
            card = first + lowest(bits)
            bits &= bits - 1
            for _ in range(self.copies[card]):
                cards.append(card)


def hand_of(cards: Iterable[int]) -> Hand:
    hand = Hand()
    for card in cards:
        hand.add(card)
    return hand
