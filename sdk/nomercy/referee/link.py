"""What the referee needs of a connection to a bot."""

from typing import Final, Protocol

from nomercy.referee.outcomes import Charge, Fault
from nomercy.v1 import player_pb2 as pb

ANY_NUMBER: Final = 10**9


class BreakdownError(Exception):
    """The bot gave no usable reply. `game` is the handle of the game to blame, if known.

    It is `doubtful` if the host could have done this to a sound bot.
    """

    def __init__(self, fault: Fault, game: int | None = None, doubtful: bool = False) -> None:
        super().__init__(fault.message)
        self.fault = fault
        self.game = game
        self.doubtful = doubtful


class NoStartError(Exception):
    """The bot cannot be started. If it `listened`, it was the handshake that failed."""

    def __init__(self, fault: Fault, listened: bool = False) -> None:
        super().__init__(fault.message)
        self.listened = listened
        self.fault = fault


class Link(Protocol):
    most_games: int  # that fit in its memory at once. One referee leaves it for the next

    def exchange(self, batch: bytes, credits: int) -> pb.Answers:
        """Start the bot if need be, send the serialized Batch and wait for its reply.

        `credits` is how many times the move time the batch adds to the bot's bank.
        Raises BreakdownError or NoStartError, and never hangs.
        """

    def took(self) -> float:
        """The seconds that the bot was charged for the latest exchange. A busy host adds none."""

    def charge(self) -> Charge | None:
        """For the latest exchange, if it was timed."""

    def close(self) -> None:
        """Stop the bot. The next exchange starts it afresh."""
