"""A game in flight, and what each of its seats has yet to be told."""

from collections.abc import Callable
from typing import ClassVar, Final

from nomercy.engine import core
from nomercy.engine.codes import FORFEIT, NOBODY
from nomercy.engine.game import Game, seeded_game
from nomercy.engine.keyed import keyed_words
from nomercy.engine.record import pack_rounds
from nomercy.engine.rules import Rules
from nomercy.referee.outcomes import Fault, Fixture, Forfeit, Played, SeatResult

_SPARE_BITS: Final = 11  # leaves 53, which any language's numbers hold exactly


def seat_keys(seed: int, number: int, seats: int) -> list[tuple[int, int]]:
    """By seat, the game's handle and the seed of the bot's `rng`."""
    words = [word >> _SPARE_BITS for word in keyed_words(seed, f"seats/{number}", 2 * seats)]
    return [(words[2 * seat], words[2 * seat + 1]) for seat in range(seats)]


class Seat(core.QuickSeat):
    __slots__ = ("bot", "forfeit", "index", "life", "live", "number")

    def __init__(self, live: "LiveGame", index: int, handle: int, rng_seed: int) -> None:
        self.live = live
        self.index = index
        self.number = live.fixture.number
        self.bot = live.fixture.bots[index]
        self.handle = handle
        self.forfeit: Forfeit | None = None
        self.life = 0  # which of its bot's processes was last told about this game
        self.notices = core.game_start(handle, index, live.game.seats, rng_seed)

    def replay(self) -> bytes:
        """Its question, as one that was answered before."""
        return self.notices + core.decision(self.live.game.round, self.handle, self.told, True)


class LiveGame(core.QuickGame):
    __slots__ = ("_deal", "_seed", "fixture", "game")
    seats: list[Seat]
    asked: Seat
    seat_class: ClassVar[type[Seat]] = Seat

    def __init__(self, fixture: Fixture, rules: Rules, seed: int, deal: int | None = None) -> None:
        """With `deal`, it has the cards and the bots' random numbers of that game."""
        count = len(fixture.bots)
        self.fixture = fixture
        self._deal = fixture.number if deal is None else deal
        self.game: Game = seeded_game(count, rules, seed, self._deal, fixture.stacked)
        self._seed = seed
        keys = seat_keys(seed, fixture.number, count)
        if deal is not None:  # its handles stay its own, since both games may be in flight
            dealt = seat_keys(seed, deal, count)
            keys = [(own[0], other[1]) for own, other in zip(keys, dealt, strict=True)]
        seats = [self.seat_class(self, index, *keys[index]) for index in range(count)]
        self.start(seats, self.game.round)

    def forfeit(self, fault: Fault) -> None:
        self.asked.forfeit = Forfeit(len(self.game.moves()) + 1, fault)
        self.answer(FORFEIT)

    def retell(self, seat: Seat) -> list[bytes]:
        """The replays that bring a restarted bot back to its last accepted answer."""
        again = LiveGame(self.fixture, self.game.rules, self._seed, self._deal)
        replays = []
        for move in self.answers():
            if again.asked.index == seat.index:
                replays.append(again.asked.replay())
            again.answer(move)
        return replays

    def farewell(self, seat: Seat) -> bytes:
        """The seat's last notices, whether the game is over or called off."""
        return seat.notices + core.game_end(seat.handle, self.game.winner, self.game.scores)

    def result(self) -> Played:
        game = self.game
        seats = [
            SeatResult(
                seat.bot,
                game.scores[seat.index],
                game.knockouts[seat.index],
                game.knocked_out[seat.index],
                seat.decisions,
                seat.forfeit,
            )
            for seat in self.seats
        ]
        return Played(self.fixture.number, game.winner, tuple(seats), pack_rounds(game.records))

    def _next_round(self) -> core.State | None:
        state = self.game.round
        for seat in self.seats:
            if not state.absent >> seat.index & 1:
                seat.notices += core.round_end(state, seat.handle, seat.told, seat.index)
            seat.told = 0
        self.game.end_round()
        return self.game.round if self.game.winner == NOBODY else None


NewGame = Callable[[Fixture, Rules, int], LiveGame]  # the last is the seed
