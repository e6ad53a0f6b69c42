"""The class that an author writes."""

from dataclasses import dataclass
from functools import cached_property
from random import Random

from nomercy.engine.events import Event
from nomercy.engine.moves import Move
from nomercy.engine.view import View


@dataclass(frozen=True)
class RoundResult:
    """How a round ended. `seat` is yours, and `history` is the whole round as you saw it."""

    seat: int
    winner: int
    points: int
    history: tuple[Event, ...]


@dataclass(frozen=True)
class GameResult:
    """How a game ended. `seat` is yours."""

    seat: int
    winner: int
    scores: tuple[int, ...]


class Bot:
    """Subclass this and write `choose`. Each game gets its own instance, made with no arguments.

    A seat with one legal move is not asked: the referee makes the move and calls UNO.
    """

    _rng_seed: int | None = None

    @cached_property
    def rng(self) -> Random:
        """This game's random numbers. Use only these, and the bot's games can be repeated."""
        return Random(self._rng_seed)

    def choose(self, view: View) -> Move:
        """Return one of `view.legal_moves`."""
        raise NotImplementedError(f"{type(self).__name__} needs a choose(self, view) method.")

    def should_call_uno(self, view: View, move: Move) -> bool:
        """Whether to call UNO. Asked when the move you chose will leave you one card."""
        return True

    def should_catch(self, view: View) -> bool:
        """Whether to catch `view.offender`, who did not call UNO. Asked in place of `choose`."""
        return True

    def on_round_end(self, result: RoundResult) -> None:
        """Called after each round."""

    def on_game_end(self, result: GameResult) -> None:
        """Called once, after the last round."""


def new_bot(bot_class: type[Bot], rng_seed: int) -> Bot:
    """An instance whose `rng` is seeded before its `__init__` runs."""
    bot = bot_class.__new__(bot_class)
    bot._rng_seed = rng_seed
    bot_class.__init__(bot)
    return bot
