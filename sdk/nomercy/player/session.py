"""The games of one stream, as the bot's process keeps them."""

import sys
from typing import Final

from nomercy.bot import Bot
from nomercy.player.failures import failure_of
from nomercy.player.seated_bot import SeatedBot
from nomercy.v1 import player_pb2 as pb
from nomercy.wire import decode_rules

_AFTER_A_REPLAY: Final = (
    "This game was replayed after a fault in another one. If the bot's choices depend on more than "
    "its views and self.rng, it may remember moves that were not played.\n"
)


class Session:
    """Answers batches. Whatever a bot raises, `SystemExit` included, costs only that game."""

    def __init__(self, bot_class: type[Bot], hello: pb.Hello) -> None:
        self._bot_class = bot_class
        self._rules = decode_rules(hello.rules)
        self._seated: dict[int, SeatedBot] = {}
        self._failed: dict[int, pb.Failure] = {}  # held until the game's next decision
        self.busy_with = (0, 0)  # the step and its game, for another thread to read

    def answer(self, batch: pb.Batch) -> pb.Answers:
        reply = pb.Answers(batch=batch.number)
        for notice in batch.notices:
            self._take(notice)
        for decision in batch.decisions:
            game = decision.game
            self.busy_with = (self.busy_with[0] + 1, game)
            if game not in self._failed:
                try:
                    index, silent = self._seated[game].decide(decision)
                    reply.answers.add(game=game, index=index, silent=silent)
                    continue
                except BaseException as error:
                    self._fail(game, error)
            failure = self._failed.pop(game)
            reply.answers.add(game=game, failure=failure)
            if failure.kind == pb.FAILURE_KIND_MEMORY:
                break  # the next game would fail for this one's sake
        return reply

    def _take(self, notice: pb.Notice) -> None:
        game, kind = notice.game, notice.WhichOneof("body")
        self.busy_with = (self.busy_with[0] + 1, game)
        seated = self._seated.get(game)
        try:
            if kind == "game_start":
                self._failed.pop(game, None)
                self._seated[game] = SeatedBot(self._bot_class, notice.game_start, self._rules)
            elif seated and kind == "replay":
                seated.replayed = True
                seated.decide(notice.replay)
            elif seated and kind == "round_end":
                seated.end_round(notice.round_end)
            elif seated and kind == "game_end":
                del self._seated[game]
                seated.end_game(notice.game_end)
        except BaseException as error:
            self._fail(game, error)
        if kind == "game_end" and game in self._failed:
            print(self._failed.pop(game).traceback, file=sys.stderr)  # too late to forfeit

    def _fail(self, game: int, error: BaseException) -> None:
        seated = self._seated.pop(game, None)
        self._failed[game] = failure_of(error, self._bot_class)
        if seated and seated.replayed:
            self._failed[game].traceback += _AFTER_A_REPLAY
