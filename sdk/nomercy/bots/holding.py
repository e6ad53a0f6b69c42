"""A hand summed up by what it can do."""

from typing import Final

from nomercy.engine.cards import Card
from nomercy.engine.hand import Hand

# A color's sixteen cards have consecutive codes, so a face comes again every sixteenth code.
_FACES: Final = 16
_ZERO: Final = Card.parse("red-0").code
_SEVEN: Final = Card.parse("red-7").code
_DISCARD_ALL: Final = Card.parse("red-discard-all").code
_DRAW2: Final = Card.parse("red-draw2").code
_DRAW4: Final = Card.parse("red-draw4").code
_REVERSE_DRAW4: Final = Card.parse("wild-reverse-draw4").code
_DRAW6: Final = Card.parse("wild-draw6").code
_DRAW10: Final = Card.parse("wild-draw10").code
_ROULETTE: Final = Card.parse("wild-roulette").code


class Holding:
    """Counts of a hand's cards by kind."""

    def __init__(self, hand: Hand) -> None:
        self._copies = copies = hand.copies
        self.size = hand.size
        self.colors = [  # by color code, which puts the wilds first
            sum(copies[65:]),
            sum(copies[1:17]),
            sum(copies[17:33]),
            sum(copies[33:49]),
            sum(copies[49:65]),
        ]
        self.swaps = _in_any_color(copies, _ZERO) + _in_any_color(copies, _SEVEN)
        self.draw2 = _in_any_color(copies, _DRAW2)
        self.draw4 = _in_any_color(copies, _DRAW4) + copies[_REVERSE_DRAW4]
        self.draw6 = copies[_DRAW6]
        self.draw10 = copies[_DRAW10]
        self.roulettes = copies[_ROULETTE]

    def drawing_at_least(self, value: int) -> int:
        count = self.draw10
        if value <= 6:
            count += self.draw6
        if value <= 4:
            count += self.draw4
        return count + self.draw2 if value <= 2 else count

    def best_draw(self) -> int:
        """The highest draw value, or 0."""
        if self.draw10 or self.draw6:
            return 10 if self.draw10 else 6
        return 4 if self.draw4 else 2 if self.draw2 else 0

    def swaps_in(self, color: int) -> int:
        shift = _FACES * (color - 1)
        return self._copies[_ZERO + shift] + self._copies[_SEVEN + shift]

    def discardable(self) -> int:
        """The cards that could go under a Discard All."""
        count = 0
        for color in range(4):
            if self._copies[_DISCARD_ALL + _FACES * color]:
                count += self.colors[color + 1] - 1
        return count


def _in_any_color(copies: bytearray, red: int) -> int:
    return copies[red] + copies[red + _FACES] + copies[red + 2 * _FACES] + copies[red + 3 * _FACES]
