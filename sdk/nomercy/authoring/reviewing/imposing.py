"""Games in which the referee holds a bot to a rule, so that a bot in any language can try it."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Final, NamedTuple, cast

from nomercy.authoring.reviewing.breakdown import PARTS, Part, parts_of, yardstick
from nomercy.authoring.reviewing.habits import HABITS, Habit
from nomercy.authoring.reviewing.situation import Situation
from nomercy.engine import core
from nomercy.engine.codes import DRAW, FORFEIT, SILENT
from nomercy.engine.moves import MOVES, Move
from nomercy.engine.round import View, round_of
from nomercy.engine.rules import Rules
from nomercy.execution.legs import Leg, OneTable
from nomercy.referee.live_game import LiveGame, Seat
from nomercy.referee.outcomes import Fault, FaultKind, Fixture
from nomercy.v1 import player_pb2 as pb

ANY_OTHER_MOVE: Final = "any other move"  # a rule that shows whether a bot can choose again

_Rule = Callable[[View, Move], list[Move]]  # the moves to make instead, or none if that one will do


def _keeping_to(habit: Habit, view: View, played: Move) -> list[Move]:
    return habit.allows(Situation(view), played)


def _handing_over(part: Part, view: View, played: Move) -> list[Move]:
    return [yardstick(view)] if part in parts_of(view) else []


def _any_other(view: View, played: Move) -> list[Move]:
    return [move for move in view.legal_moves if move.code != played.code % SILENT]


_RULES: Final[dict[str, _Rule]] = {
    **{habit.name: partial(_keeping_to, habit) for habit in HABITS},
    **{part.name: partial(_handing_over, part) for part in PARTS},
    ANY_OTHER_MOVE: _any_other,
}


class Experiment(NamedTuple):
    """Each deal is played once under each of some rules, by games that follow one another.

    It serves as their `Fixtures`. It names its rules, so that it can travel to a worker.
    """

    rules: tuple[str | None, ...]  # None leaves the bot as it is
    deals: int
    seats: int
    asks_again: bool  # or else a move is drawn at random from those that a rule allows

    @property
    def last_game(self) -> int:
        return self.deals * len(self.rules)

    def leg_from(self, number: int) -> Leg:
        leg = OneTable(self.seats, self.last_game).leg_from(number)
        return leg._replace(orders=[order for order in leg.orders for _ in self.rules], shift=-1)

    def new_game(self, fixture: Fixture, rules: Rules, seed: int) -> LiveGame:
        deal, place = divmod(fixture.number - 1, len(self.rules))
        name = self.rules[place]
        if name is None:
            return LiveGame(fixture, rules, seed, deal)
        return _HeldGame(fixture, rules, seed, deal, _RULES[name], self.asks_again)


class _HeldSeat(Seat):
    """It can be asked again, with fewer moves to choose from."""

    __slots__ = ()
    live: "_HeldGame"

    @property
    def is_asked_again(self) -> bool:
        return bool(self.live.shortlist) and self is self.live.asked

    @property
    def decisions(self) -> int:  # type: ignore[override]
        """The first asking counts, so that a restarted bot is told of this game again."""
        return super().decisions + self.is_asked_again

    @property
    def question(self) -> bytes:  # type: ignore[override]
        return self._second_asking(is_replay=False) if self.is_asked_again else super().question

    def replay(self) -> bytes:
        return self._second_asking(is_replay=True) if self.is_asked_again else super().replay()

    def _second_asking(self, is_replay: bool) -> bytes:
        """It has no events, since those came with the first."""
        state = self.live.game.round
        batch = pb.Batch.FromString(core.decision(state, self.handle, state.log_size(), is_replay))
        decision = batch.notices[0].replay if is_replay else batch.decisions[0]
        decision.legal_moves[:] = cast("list[pb.Move.ValueType]", list(self.live.shortlist))
        return batch.SerializeToString()


class _HeldGame(LiveGame):
    """A move of bot 0 that breaks the rule is not made. The bot learns that from the history."""

    __slots__ = ("_asks_again", "_given", "_rule", "shortlist")
    seat_class = _HeldSeat

    def __init__(
        self, fixture: Fixture, rules: Rules, seed: int, deal: int, rule: _Rule, asks_again: bool
    ) -> None:
        super().__init__(fixture, rules, seed, deal)
        self._rule = rule
        self._asks_again = asks_again
        self._given: list[int] = []  # every answer, also those that were overruled
        self.shortlist = b""  # the moves that the bot is being asked to choose among again

    def answer(self, move: int) -> None:
        seat, shortlist, self.shortlist = self.asked, self.shortlist, b""
        # A bot answers with an index, which the referee has looked up among all legal moves.
        index = seat.legal.index(move % SILENT) if shortlist and move != FORFEIT else 0
        if index >= len(shortlist) > 0:
            self.forfeit(Fault(FaultKind.ILLEGAL, "The bot answered an index beyond its choices."))
            return
        self._given.append(move)
        if seat.bot != 0 or move == FORFEIT:
            super().answer(move)
        elif shortlist:
            chosen = shortlist[index]
            super().answer(chosen + SILENT if move >= SILENT and chosen < DRAW else chosen)
        else:
            view = round_of(self.game.round, 0).view(seat.index)
            allowed = bytes([one.code for one in self._rule(view, MOVES[move])])
            if len(allowed) > 1 and self._asks_again:
                self.shortlist = allowed
            else:
                super().answer(self._one_of(allowed, move) if allowed else move)

    def retell(self, seat: Seat) -> list[bytes]:
        again = _HeldGame(
            self.fixture, self.game.rules, self._seed, self._deal, self._rule, self._asks_again
        )
        replays = []
        for move in self._given:
            if again.asked.index == seat.index:
                replays.append(again.asked.replay())
            again.answer(move)
        return replays

    def _one_of(self, allowed: bytes, played: int) -> int:
        move = allowed[0]
        if len(allowed) > 1:
            move = Random(f"{self._seed}/{self._deal}/{self.asked.told}").choice(allowed)
        # A bot that does not call UNO gains nothing from a rule about something else.
        stays_silent = played >= SILENT and move < DRAW and move != played - SILENT
        return move + SILENT if stays_silent else move
