"""Where the order of the cards comes from. docs/rules.md pins the algorithm down."""

import hashlib
import struct
from collections.abc import Sequence


def keyed_words(seed: int | str, label: str, count: int) -> tuple[int, ...]:
    """Unsigned 64-bit words that say nothing about the seed, or about another label's words."""
    stream = hashlib.shake_256(f"nomercy/1/{label}/{seed}".encode())
    return struct.unpack(f">{count}Q", stream.digest(8 * count))


class Shuffler:
    """Orders a round's piles. It has no state, so that clones of a round can share it."""

    def __init__(self, seed: int | str, game: int = 0, round_number: int = 0) -> None:
        self._seed = seed
        self._label = f"deal/{game}/{round_number}"

    def shuffle(self, cards: Sequence[int], dealt: int) -> list[int]:
        """The cards in the order they will be drawn, `dealt` having left the pile so far."""
        left = sorted(cards)
        words = keyed_words(self._seed, f"{self._label}/{dealt}", len(left))
        return [left.pop(word % len(left)) for word in words]


class RecordedShuffler(Shuffler):
    """Deals the cards of a recorded round again, with no need for its seed."""

    def __init__(self, drawn: Sequence[int]) -> None:
        self._drawn = drawn

    def shuffle(self, cards: Sequence[int], dealt: int) -> list[int]:
        known = list(self._drawn[dealt : dealt + len(cards)])
        rest = sorted(cards)
        for card in known:
            rest.remove(card)
        return known + rest
