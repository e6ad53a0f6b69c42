"""What the engine knows of each card and move, in tables by code.

Most tables are `bytes`, which compiled code reads fastest.
"""

from collections.abc import Callable
from typing import Final

from nomercy.engine.cards import CARDS, COLOR_CODES, DECK, Card, Face
from nomercy.engine.integers import Int
from nomercy.engine.moves import MOVES, Move, MoveKind

CARD_CODES: Final = 69  # 0 stands for no card
WILD: Final = 0  # as a color

# A bit for each card below HALF, and one for each of the rest. One number would be too big for
# an `Int`.
CardSet = tuple[Int, Int]
HALF: Final = 35

# A face's code is its place in `Face`, so a number card's is its number.
SKIP: Final = 10
REVERSE: Final = 11
DISCARD_ALL: Final = 12
SKIP_ALL: Final = 13
REVERSE_DRAW4: Final = 16
ROULETTE: Final = 19

# The plays come before these.
DRAW: Final = 105  # the four that name a color for a roulette follow it
CATCH: Final = 110
PASS: Final = 111
FORFEIT: Final = 112
SILENT: Final = 128  # added to a play


def _by_card(value: Callable[[Card], int]) -> bytes:
    return bytes([0, *map(value, CARDS.values())])


def _by_move(value: Callable[[Move], int]) -> bytes:
    return bytes([0, *(value(MOVES[code]) for code in range(1, FORFEIT + 1))])


def _cards_that(test: Callable[[Card], bool]) -> CardSet:
    bits = sum([1 << code for code, card in CARDS.items() if test(card)])
    return bits % (1 << HALF), bits >> HALF


def _matching(color: int, face: Face) -> CardSet:
    return _cards_that(lambda card: COLOR_OF[card.code] in (WILD, color) or card.face is face)


def _drawing(least: int) -> CardSet:
    return _cards_that(lambda card: card.draw_value >= least)


FULL_DECK: Final = bytes(DECK)
COLOR_OF: Final = _by_card(lambda card: COLOR_CODES[card.color] if card.color else WILD)
FACE_OF: Final = _by_card(lambda card: list(Face).index(card.face))
POINTS_OF: Final = _by_card(lambda card: card.points)
DRAW_VALUE_OF: Final = _by_card(lambda card: card.draw_value)
# The plays that name a color or a seat have the codes just after the plain one.
PLAIN_PLAY: Final = _by_card(lambda card: Move(MoveKind.PLAY, card).code)

CARD_PLAYED: Final = _by_move(lambda move: move.card.code if move.card else 0)
COLOR_NAMED: Final = _by_move(lambda move: COLOR_CODES[move.color] if move.color else WILD)
SEAT_NAMED: Final = _by_move(lambda move: move.target or 0)

DRAWING_AT_LEAST: Final = [_drawing(least) for least in range(11)]
MATCHING: Final = [[_matching(color, face) for face in Face] for color in range(5)]  # by top face

# Powers of two leave distinct remainders on division by 37.
_PLACE_OF_BIT: Final = bytes(
    [[2**n % 37 for n in range(36)].index(r) if r else 0 for r in range(37)]
)


def lowest(bits: Int) -> Int:
    """The place of the lowest bit in half of a `CardSet`. `bits &= bits - 1` then clears it."""
    return _PLACE_OF_BIT[(bits & -bits) % 37]
