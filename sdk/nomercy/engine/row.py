"""A growing list of numbers below 256: cards, moves or events."""

from collections.abc import Iterable, Iterator
from typing import Final

from nomercy.engine.integers import Int

_ROOM: Final = bytearray(200)  # slicing this is the quickest way to a new one


class Row:
    """Compiled code fills it with no call to Python, which `append` on a list or bytearray is."""

    def __init__(self, room: bytearray | None = None) -> None:
        self._data = _ROOM[:] if room is None else room
        self.size: Int = 0

    def append(self, value: Int) -> None:
        if self.size == len(self._data):
            self._data = self._data + self._data
        self._data[self.size] = value
        self.size += 1

    def extend(self, other: "Row") -> None:
        for place in range(other.size):
            self.append(other[place])

    def clear(self) -> None:
        self.size = 0

    def copy(self) -> "Row":
        twin = Row(self._data[:])
        twin.size = self.size
        return twin

    def __len__(self) -> int:
        return self.size

    def __getitem__(self, place: Int) -> Int:
        """The place is not checked, and must be from 0 to `size` - 1."""
        return self._data[place]

    def __setitem__(self, place: Int, value: Int) -> None:
        self._data[place] = value

    def __iter__(self) -> Iterator[int]:
        return iter(self._data[: self.size])

    def as_bytes(self, start: int = 0) -> bytes:
        return bytes(self._data[start : self.size])


def row_of(values: Iterable[int]) -> Row:
    data = bytearray(values)
    row = Row(data + _ROOM)
    row.size = len(data)
    return row
