"""A finished round, in enough detail to replay it, and its compact stored form."""

import struct
from collections.abc import Iterable
from typing import Final, NamedTuple

_HEADER: Final = struct.Struct("<BBHII")  # first, winner, points, number of cards, of moves


class RoundRecord(NamedTuple):
    first: int
    cards: bytes  # the code of every card that left the pile, from the deal on
    moves: bytes  # the code of every move, forced ones included
    winner: int
    points: int


def pack_rounds(rounds: Iterable[RoundRecord]) -> bytes:
    return b"".join(
        _HEADER.pack(first, winner, points, len(cards), len(moves)) + cards + moves
        for first, cards, moves, winner, points in rounds
    )


def unpack_rounds(data: bytes) -> list[RoundRecord]:
    rounds = []
    end = 0
    while end < len(data):
        first, winner, points, card_count, move_count = _HEADER.unpack_from(data, end)
        start = end + _HEADER.size
        middle = start + card_count
        end = middle + move_count
        rounds.append(RoundRecord(first, data[start:middle], data[middle:end], winner, points))
    return rounds
