"""Quick random numbers for playouts. Never for the cards of a game that counts."""

from typing import Final

from nomercy.engine.integers import Int

_30_BITS: Final = 2**30 - 1  # compiled code multiplies numbers of this size without allocating
_32_BITS: Final = 2**32 - 1


class Dice:
    """A 32-bit xorshift generator, which costs next to nothing to seed."""

    def __init__(self, seed: int) -> None:
        self._bits: Int = scramble(seed, 0) + 1

    def roll(self, sides: Int) -> Int:
        """From 0 to `sides` - 1."""
        bits = self._bits
        bits ^= (bits << 13) & _32_BITS
        bits ^= bits >> 17
        bits ^= (bits << 5) & _32_BITS
        self._bits = bits
        return bits % sides


def scramble(seed: int, number: int) -> int:
    """A seed that is unrelated to those made of neighbouring seeds and numbers."""
    return _mix(_mix(seed % _30_BITS) + number)


def _mix(bits: int) -> int:
    for _ in range(2):
        bits = ((bits ^ (bits >> 15)) & _30_BITS) * 0x2C1B3C6D + 1 & _30_BITS
    return bits ^ (bits >> 15)
