"""Notes what a bot prints at each move. That can be told only while it has one game at a time."""

from typing import Final

from nomercy.engine.rules import Rules
from nomercy.launch.connection import Connection, Relay
from nomercy.referee.live_game import LiveGame
from nomercy.referee.outcomes import Fixture
from nomercy.text import printable
from nomercy.v1 import player_pb2 as pb

_MOST_A_MOVE: Final = 2000  # characters
_MOST_A_GAME: Final = 20_000


class Overheard(Relay):
    """A `Link`. Give the referee its `new_game` too."""

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection)
        self.printed: dict[int, str] = {}  # in the latest game
        self._room = _MOST_A_GAME

    def new_game(self, fixture: Fixture, rules: Rules, seed: int) -> LiveGame:
        self._live, self.printed, self._room = LiveGame(fixture, rules, seed), {}, _MOST_A_GAME
        return self._live

    def exchange(self, batch: bytes, credits: int) -> pb.Answers:
        answers = self._connection.exchange(batch, credits)
        self.note(self._connection.take_output())
        return answers

    def note(self, output: str, move: int | None = None) -> None:
        """By default at the move that it was asked for, or at the last if the game is over."""
        if not output.strip() or (move is None and self._room <= 0):
            return
        text = printable(output[-_MOST_A_MOVE:].rstrip())
        self._room -= len(text)
        if len(output) > _MOST_A_MOVE:
            text = f"[Only the end is kept.]\n{text}"
        if move is None:
            text += "\n[No more is kept of this game.]" if self._room <= 0 else ""
            move = len(self._live.game.moves()) + (not self._live.over)
        self.printed[move] = "\n".join(filter(None, [self.printed.get(move), text]))
