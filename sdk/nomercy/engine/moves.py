"""Every move, as a `Move` value for people. The engine works on their codes.

Codes are permanent, since the protocol and stored games use them. They fit in seven bits,
and the eighth marks a silent play.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final

from nomercy.engine.cards import CARDS, Card, Color, Face
from nomercy.engine.rules import MAX_SEATS

_SILENT_BIT: Final = 128


class MoveKind(StrEnum):
    PLAY = "play"
    DRAW = "draw"
    COLOR = "color"
    CATCH = "catch"
    PASS = "pass"
    FORFEIT = "forfeit"


_Parts = tuple[MoveKind, Card | None, Color | None, int | None]


def _in_code_order() -> Iterator[_Parts]:
    for card in CARDS.values():
        yield MoveKind.PLAY, card, None, None
        if card.face is Face.SEVEN:
            for seat in range(MAX_SEATS):
                yield MoveKind.PLAY, card, None, seat
        elif card.color is None and card.draw_value:
            for color in Color:
                yield MoveKind.PLAY, card, color, None
    yield MoveKind.DRAW, None, None, None
    for color in Color:
        yield MoveKind.COLOR, None, color, None
    for kind in (MoveKind.CATCH, MoveKind.PASS, MoveKind.FORFEIT):
        yield kind, None, None, None


_PARTS: Final = list(_in_code_order())
_CODES: Final = {parts: code for code, parts in enumerate(_PARTS, start=1)}


@dataclass(frozen=True, repr=False)
class Move:
    """One decision's outcome, such as `play red-7 2` or `draw`.

    `color` is the color named, `target` the seat to swap with, and `silent` a play that
    does not call UNO.
    """

    kind: MoveKind = field(compare=False)
    card: Card | None = field(default=None, compare=False)
    color: Color | None = field(default=None, compare=False)
    target: int | None = field(default=None, compare=False)
    silent: bool = field(default=False, compare=False)
    code: int = field(init=False)

    def __post_init__(self) -> None:
        code = _CODES.get((self.kind, self.card, self.color, self.target))
        if code is None or (self.silent and self.kind != MoveKind.PLAY):
            raise ValueError(_not_a_move(str(self)))
        kind, _, color, _ = _PARTS[code - 1]
        object.__setattr__(self, "kind", kind)
        object.__setattr__(self, "color", color)
        object.__setattr__(self, "code", code + _SILENT_BIT if self.silent else code)

    @staticmethod
    def parse(text: str) -> "Move":
        """The inverse of `str(move)`."""
        move = _BY_TEXT.get(" ".join(str(text).lower().split()))
        if move is None:
            raise ValueError(_not_a_move(text))
        return move

    def __str__(self) -> str:
        words = (self.kind, self.card, self.color, self.target, "silent" if self.silent else None)
        return " ".join(str(word) for word in words if word is not None)

    def __repr__(self) -> str:
        return f"Move.parse('{self}')"


def _not_a_move(text: str) -> str:
    return (
        f"{text!r} is not a move. Moves look like 'play red-5', 'play wild-draw6 green', "
        "'play red-7 2', 'play red-5 silent', 'draw', 'color blue', 'catch' and 'pass'."
    )


_CALLED: Final = [Move(*parts) for parts in _PARTS]
_SILENCED: Final = [Move(*parts, silent=True) for parts in _PARTS if parts[0] is MoveKind.PLAY]
MOVES: Final = {move.code: move for move in _CALLED + _SILENCED}
_BY_TEXT: Final = {str(move): move for move in MOVES.values()}
