"""Three ways to divide a bot's decisions, to find a flaw that is none of the habits."""

from typing import Final, NamedTuple

from nomercy.bots import CounterBot
from nomercy.engine.moves import Move
from nomercy.engine.round import DecisionKind, View

_SIZES: Final = ("1 to 4 cards", "5 to 9 cards", "10 to 14 cards", "15 cards or more")
_KINDS: Final = {
    DecisionKind.TURN: "on an ordinary turn",
    DecisionKind.PENALTY: "facing a penalty",
    DecisionKind.DRAWN: "playing a card just drawn",
    DecisionKind.ROULETTE: "naming a roulette's color",
}


class Part(NamedTuple):
    by: str
    name: str


_BY_HAND: Final = [Part("hand", f"holding {size}") for size in _SIZES]
_BY_KIND: Final = {kind: Part("kind", name) for kind, name in _KINDS.items()}
_BY_OPPONENT: Final = [Part("opponent", f"when the next player holds {size}") for size in _SIZES]
PARTS: Final = (*_BY_HAND, *_BY_KIND.values(), *_BY_OPPONENT)


def parts_of(view: View) -> tuple[Part, ...]:
    """One of each division. Catching is left to its habit, and is in none."""
    if view.kind not in _BY_KIND:
        return ()
    sizes = view.hand_sizes
    own, other = (min(sizes[seat] // 5, len(_SIZES) - 1) for seat in (view.seat, view.next_seat))
    return _BY_HAND[own], _BY_KIND[view.kind], _BY_OPPONENT[other]


def yardstick(view: View) -> Move:
    """The move that a part's cost is reckoned against."""
    return CounterBot().choose(view)
