"""The 168 cards, as `Card` values for people. The engine works on their codes.

Codes are permanent, since the protocol and stored games use them. Code 0 means "none".
"""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final


class Color(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"


class Face(StrEnum):
    ZERO = "0"
    ONE = "1"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    SKIP = "skip"
    REVERSE = "reverse"
    DISCARD_ALL = "discard-all"
    SKIP_ALL = "skip-all"
    DRAW2 = "draw2"
    DRAW4 = "draw4"
    REVERSE_DRAW4 = "reverse-draw4"
    DRAW6 = "draw6"
    DRAW10 = "draw10"
    ROULETTE = "roulette"


_FACES: Final = list(Face)
_KINDS: Final[list[tuple[Color | None, Face]]] = [
    *((color, face) for color in Color for face in _FACES[:16]),
    *((None, face) for face in _FACES[16:]),
]
_CARD_CODES: Final = {kind: code for code, kind in enumerate(_KINDS, start=1)}
_DRAW_VALUES: Final = {
    Face.DRAW2: 2,
    Face.DRAW4: 4,
    Face.REVERSE_DRAW4: 4,
    Face.DRAW6: 6,
    Face.DRAW10: 10,
}
_COPIES: Final = {  # of each color; two where not listed
    Face.SKIP: 3,
    Face.REVERSE: 3,
    Face.DISCARD_ALL: 3,
    Face.DRAW2: 3,
    Face.REVERSE_DRAW4: 8,
    Face.DRAW6: 4,
    Face.DRAW10: 4,
    Face.ROULETTE: 8,
}


@dataclass(frozen=True, order=True, repr=False)
class Card:
    """A card, such as `red-5` or `wild-draw6`. A wild's `color` is None."""

    color: Color | None = field(compare=False)
    face: Face = field(compare=False)
    code: int = field(init=False)
    points: int = field(init=False, compare=False)
    draw_value: int = field(init=False, compare=False)

    def __post_init__(self) -> None:
        code = _CARD_CODES.get((self.color, self.face))
        if code is None:
            raise ValueError(f"There is no card with color {self.color} and face {self.face}.")
        color, face = _KINDS[code - 1]
        points = int(face) if face.isdigit() else 20 if color else 50
        object.__setattr__(self, "color", color)
        object.__setattr__(self, "face", face)
        object.__setattr__(self, "code", code)
        object.__setattr__(self, "points", points)
        object.__setattr__(self, "draw_value", _DRAW_VALUES.get(face, 0))

    @staticmethod
    def parse(text: str) -> "Card":
        """The inverse of `str(card)`."""
        card = _BY_TEXT.get(str(text).strip().lower())
        if card is None:
            raise ValueError(
                f"{text!r} is not a card. Write COLOR-FACE, as in red-5, blue-skip or wild-draw6."
            )
        return card

    def __str__(self) -> str:
        return f"{self.color or 'wild'}-{self.face}"

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"


CARDS: Final = {code: Card(*kind) for kind, code in _CARD_CODES.items()}
_BY_TEXT: Final = {str(card): card for card in CARDS.values()}
DECK: Final = [code for code, card in CARDS.items() for _ in range(_COPIES.get(card.face, 2))]

COLORS: Final = dict(enumerate(Color, start=1))
COLOR_CODES: Final = {color: code for code, color in COLORS.items()}
