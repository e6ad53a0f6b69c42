"""What goes into the referee and what comes out. All of it is plain data."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from nomercy.errors import Problem


class FaultKind(StrEnum):
    CRASH = "crash"
    TIMEOUT = "timeout"
    MEMORY = "memory"
    ILLEGAL = "illegal"
    PROTOCOL = "protocol"


@dataclass(frozen=True)
class Charge:
    """What a bot had taken when it faulted: for that batch, or for its start, to within 10 ms.

    Faults that differ only in this are the same fault.
    """

    node: str = field(compare=False)
    cpu_seconds: float = field(compare=False)
    wall_seconds: float = field(compare=False)

    def __str__(self) -> str:
        return (
            f"It was charged {self.cpu_seconds:.2f} s of CPU time, in {self.wall_seconds:.2f} s "
            f"by the clock, on {self.node}."
        )


class Fault(NamedTuple):
    kind: FaultKind
    message: str  # one line
    detail: str = ""  # the bot's traceback or last output
    problem: Problem = Problem()  # which is not stored
    charge: Charge | None = None


class Fixture(NamedTuple):
    """A game to be played. `bots` are by seat, and are the keys of the referee's links."""

    number: int
    bots: tuple[int, ...]
    stacked: bytes = b""  # cards put on top of the first deal, to bring about a position


def turning_fixtures(seats: int, numbers: range) -> list[Fixture]:
    """Games at one table, at which bots 0, 1... move on one seat with each game."""
    return [Fixture(n, tuple([(n + seat) % seats for seat in range(seats)])) for n in numbers]


class Forfeit(NamedTuple):
    move: int  # which of the game's moves the forfeit was, from 1
    fault: Fault


class SeatResult(NamedTuple):
    bot: int
    points: int
    knockouts: int
    knocked_out: int
    decisions: int
    forfeit: Forfeit | None


class Played(NamedTuple):
    number: int
    winner: int
    seats: tuple[SeatResult, ...]
    record: bytes  # see nomercy.engine.record


class NoShow(NamedTuple):
    """A game that was called off, because one of its bots could not be started."""

    number: int
    bot: int
    fault: Fault


Outcome = Played | NoShow
