"""Which cards may be played, and the moves that play them."""

from nomercy.engine.codes import (
    COLOR_OF,
    DRAW_VALUE_OF,
    DRAWING_AT_LEAST,
    FACE_OF,
    HALF,
    MATCHING,
    PLAIN_PLAY,
    WILD,
    CardSet,
    lowest,
)
from nomercy.engine.hand import Hand
from nomercy.engine.integers import Int
from nomercy.engine.row import Row


def stackable(top: Int, color: Int, stacking: str) -> CardSet:
    """Rule 13."""
    low, high = DRAWING_AT_LEAST[DRAW_VALUE_OF[top]]
    if stacking == "any":
        return low, high
    matching = MATCHING[color][FACE_OF[top]]
    return (0, 0) if stacking == "off" else (low & matching[0], high & matching[1])


def list_held(legal: Row, cards: CardSet, hands: list[Hand], turn: Int) -> None:
    """Add the plays of those of these cards that the seat to move holds."""
    hand = hands[turn]
    low, high = hand.low & cards[0], hand.high & cards[1]
    while low:
        list_plays(legal, lowest(low), hands, turn)
        low &= low - 1
    while high:
        list_plays(legal, HALF + lowest(high), hands, turn)
        high &= high - 1


def list_plays(legal: Row, card: Int, hands: list[Hand], turn: Int) -> None:
    """Add the distinct ways to play the card."""
    plain: Int = PLAIN_PLAY[card]
    if hands[turn].size == 1:  # rule 20: the last card names nothing
        legal.append(plain)
    elif FACE_OF[card] == 7:
        for seat in range(len(hands)):
            if seat != turn and hands[seat].size:
                legal.append(plain + 1 + seat)
    elif COLOR_OF[card] == WILD and DRAW_VALUE_OF[card]:
        list_colors(legal, plain)
    else:
        legal.append(plain)


def list_colors(legal: Row, before: Int) -> None:
    """Add the four moves after that one, which name a color each."""
    for move in range(before + 1, before + 5):
        legal.append(move)
