"""A game that a person plays against a built-in bot, told as their seat sees it."""

from collections.abc import Sequence
from typing import Any, Final

from nomercy.authoring.playing.narration import narrate
from nomercy.bot import Bot
from nomercy.engine.codes import NOBODY, SILENT
from nomercy.engine.core import State
from nomercy.engine.game import seeded_game
from nomercy.engine.layout import seats_in
from nomercy.engine.round import round_of
from nomercy.engine.rules import Rules
from nomercy.errors import InputError
from nomercy.player.local import LocalLink
from nomercy.player.seated_bot import leaves_one_card
from nomercy.referee.live_game import LiveGame
from nomercy.referee.outcomes import Fixture
from nomercy.referee.player import Player as Asked
from nomercy.viewer.replay import PLACEHOLDERS, Player, Replay, setting_of, step_of

_OLD_FRAMES: Final = 300  # kept from before the person's last move, for a page that is reloaded


class Sitting:
    """The person has the last seat.

    The referee makes forced moves by itself. A learner should make theirs, so what they are told
    follows its game one move at a time, and stops at each of their turns.
    """

    def __init__(self, names: Sequence[str], bot: type[Bot], rules: Rules, seed: int) -> None:
        self._players = [Player(name) for name in names]
        self._seat = len(names) - 1
        self._live = LiveGame(Fixture(1, tuple(range(len(names)))), rules, seed)
        self._bots = [Asked(LocalLink(bot, rules)) for _ in range(self._seat)]
        for one in self._bots:
            one.join(self._live)
        self._told, self._moves_told = seeded_game(len(names), rules, seed, 1), 0
        self._frames: list[dict[str, Any]] = []
        self.frames_told = 0
        self._tell_deal()
        self._play_on()

    @property
    def is_over(self) -> bool:
        return self._told.winner != NOBODY

    def setting(self) -> dict[str, Any]:
        return setting_of(self._players, self._told.rules) | {"seat": self._seat}

    def news(self, since: int = 0) -> dict[str, Any]:
        """The frames from that one on, and what the person may do now."""
        frames = [frame for frame in self._frames if frame["index"] >= since]
        return {"frames": frames, "moves": self._choices(), "winner": self._told.winner}

    def move(self, code: int) -> None:
        if not any(code in (one["code"], one["silent"]) for one in self._choices() if code):
            raise InputError("That move is not legal here. Choose one of those that are shown.")
        del self._frames[:-_OLD_FRAMES]
        if self._moves_told == len(self._live.game.moves()):
            self._live.answer(code)
        self._tell_move(self._live.game.moves()[self._moves_told])
        self._play_on()

    def replay(self) -> Replay:
        if not self.is_over:
            raise InputError("The replay shows every hand, so finish the game first.")
        return Replay("Your game", self._players, self._told.rules, self._live.result().record)

    def _choices(self) -> list[dict[str, Any]]:
        """`silent` is the same play without the call. As for a bot, a forced move has none."""
        if self.is_over:
            return []
        view = round_of(self._told.round, 0).view(self._seat)
        legal = view.legal_moves
        return [
            {
                "code": move.code,
                "kind": move.kind,
                "card": move.card and move.card.code,
                "color": move.color,
                "target": move.target,
                "uno": (uno := leaves_one_card(move, view)),
                "silent": move.code + SILENT if uno and legal[1:] else None,
            }
            for move in legal
        ]

    def _play_on(self) -> None:
        while not self.is_over and self._told.round.turn != self._seat:
            if self._moves_told == len(self._live.game.moves()):
                bot = self._bots[self._live.asked.index]
                bot.expect(self._live.asked)
                bot.take_turn(lambda _: None)
            self._tell_move(self._live.game.moves()[self._moves_told])

    def _tell_move(self, move: int) -> None:
        state = self._told.round
        told = state.log_size()
        self._told.apply(move)
        self._moves_told += 1
        self._tell(state, told, narrate(state, told, PLACEHOLDERS, None))
        if self._told.round is not state:
            self._tell_deal()

    def _tell_deal(self) -> None:
        state = self._told.round
        self._tell(state, 0, f"The cards are dealt. {PLACEHOLDERS[state.turn]} starts.")

    def _tell(self, state: State, told: int, text: str) -> None:
        """A frame names only the person's own cards, and those that were laid face up."""
        step = step_of(state, told, text)
        seen = {
            "index": self.frames_told,
            "changes": [change for change in step.changes if change[0] in ("lay", "hand")],
            "hand": sorted(state.hand(self._seat)),
            "sizes": [state.hand_size(seat) for seat in range(len(self._players))],
            "out": seats_in(state.out),
            "scores": list(self._told.scores),
            "round": {"isNew": not told, "winner": state.winner},
        }
        self._frames.append(step._asdict() | seen)
        self.frames_told += 1
