"""One `Bot` instance in one game: turns messages into calls of its methods."""

import reprlib
from dataclasses import replace

from nomercy.bot import Bot, GameResult, RoundResult, new_bot
from nomercy.engine.cards import Face
from nomercy.engine.codes import FACING_CATCH
from nomercy.engine.core import Decision, Reply, read_decision
from nomercy.engine.events import readable
from nomercy.engine.illegal import IllegalMoveError
from nomercy.engine.log import events_in
from nomercy.engine.moves import Move
from nomercy.engine.round import View
from nomercy.engine.rules import Rules
from nomercy.v1 import player_pb2 as pb


class IllegalChoiceError(IllegalMoveError):
    """`choose` returned something other than a legal move."""


class SeatedBot:
    def __init__(self, bot_class: type[Bot], start: pb.GameStart, rules: Rules) -> None:
        self.bot = new_bot(bot_class, start.rng_seed)
        self.replayed = False
        self._seat = start.seat
        self._rules = rules
        self._log = b""  # of this round
        self._decides_uno = bot_class.should_call_uno is not Bot.should_call_uno

    def view_of(self, decision: Decision) -> View:
        self._log += decision.events
        return View(decision, self._log, self._rules, self._seat)

    def decide(self, decision: Decision, reply: Reply) -> None:
        view = self.view_of(decision)
        if decision.kind == FACING_CATCH:
            reply.answer(decision.game, 0 if self.bot.should_catch(view) else 1, False)
        else:
            self.settle(decision, reply, view, self.bot.choose(view))

    def settle(self, decision: Decision, reply: Reply, view: View, move: object) -> None:
        """Check what the bot chose, and ask it about calling UNO."""
        if self._decides_uno and isinstance(move, Move) and move in view.legal_moves:
            calls = not leaves_one_card(move, view) or self.bot.should_call_uno(view, move)
            move = move if calls else replace(move, silent=True)
        if not reply.answer_with(decision, move):
            raise IllegalChoiceError(_describe_choice(move, view))

    def end_round(self, message: bytes) -> None:
        log, self._log = self._log, b""
        if type(self.bot).on_round_end is not Bot.on_round_end:
            end = pb.RoundEnd.FromString(message)
            history = tuple(map(readable, events_in(log + read_decision(message).events)))
            self.bot.on_round_end(RoundResult(self._seat, end.winner, end.points, history))

    def end_game(self, message: bytes) -> None:
        if type(self.bot).on_game_end is not Bot.on_game_end:
            end = pb.GameEnd.FromString(message)
            if end.HasField("winner"):
                self.bot.on_game_end(GameResult(self._seat, end.winner, tuple(end.scores)))


def leaves_one_card(move: Move, view: View) -> bool:
    card, sizes = move.card, view.hand_sizes
    if card is None or sizes[view.seat] == 1:
        return False
    if move.target is not None:
        return sizes[move.target] == 1
    if card.face is Face.ZERO:
        behind = (sizes[(view.seat - n * view.direction) % len(sizes)] for n in range(1, 6))
        return next(filter(None, behind)) == 1
    if card.face is Face.DISCARD_ALL:
        return sum(held.color != card.color for held in view.hand) == 1
    return sizes[view.seat] == 2


def _describe_choice(choice: object, view: View) -> str:
    if isinstance(choice, Move):
        problem = f"'{choice}', which is not legal here (top card {view.top}, {view.color} in play)"
    else:
        problem = f"{reprlib.repr(choice)}, which is not a Move. Return one of view.legal_moves"
    legal = ", ".join(map(str, view.legal_moves))
    return f"choose() returned {problem}. Legal moves: {legal}."
