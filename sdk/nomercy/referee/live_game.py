"""A game in flight, and what each of its seats has yet to be told."""

from typing import Final

from nomercy.engine.game import seeded_game
from nomercy.engine.moves import FORFEIT
from nomercy.engine.record import pack_rounds
from nomercy.engine.rules import Rules
from nomercy.engine.shuffle import keyed_words
from nomercy.engine.state import NOBODY
from nomercy.referee import messages
from nomercy.referee.outcomes import Fault, Fixture, Forfeit, Played, SeatResult
from nomercy.v1 import player_pb2 as pb

_SPARE_BITS: Final = 11  # leaves 53, which any language's numbers hold exactly


class Seat:
    def __init__(self, live: "LiveGame", index: int, handle: int, rng_seed: int) -> None:
        self.live = live
        self.index = index
        self.bot = live.fixture.bots[index]
        self.handle = handle
        self.decisions = 0
        self.forfeit: Forfeit | None = None
        self.life = 0  # which of its bot's processes was last told about this game
        # These two move on only when an answer is accepted, so a decision can be sent again.
        self.told = 0  # events of this round
        start = pb.GameStart(seat=index, seats=len(live.fixture.bots), rng_seed=rng_seed)
        self.notices = [pb.Notice(game=handle, game_start=start)]

    def write_decision(self, decision: pb.Decision) -> None:
        messages.write_decision(decision, self.live.game.round, self.handle, self.told)


class LiveGame:
    """Always either over, or waiting for the seat `asked` to pick among several moves."""

    def __init__(self, fixture: Fixture, rules: Rules, seed: int) -> None:
        count = len(fixture.bots)
        self.fixture = fixture
        self.game = seeded_game(count, rules, seed, fixture.number)
        self._seed = seed
        self._answers = bytearray()
        words = keyed_words(seed, f"seats/{fixture.number}", 2 * count)
        self.seats = [
            Seat(self, seat, words[2 * seat] >> _SPARE_BITS, words[2 * seat + 1] >> _SPARE_BITS)
            for seat in range(count)
        ]
        self._make_forced_moves()

    @property
    def over(self) -> bool:
        return self.game.winner != NOBODY

    @property
    def asked(self) -> Seat:
        return self.seats[self.game.round.turn]

    def answer(self, move: int) -> None:
        """Make a legal move for the seat that was asked."""
        seat = self.asked
        seat.decisions += 1
        seat.told = len(self.game.round.events)
        seat.notices = []
        self._answers.append(move)
        self._apply(move)
        self._make_forced_moves()

    def forfeit(self, fault: Fault) -> None:
        self.asked.forfeit = Forfeit(len(self.game.moves()) + 1, fault)
        self.answer(FORFEIT)

    def retell(self, seat: Seat) -> list[pb.Notice]:
        """The notices that bring a restarted bot back to its last accepted answer."""
        again = LiveGame(self.fixture, self.game.rules, self._seed)
        twin = again.seats[seat.index]
        notices = []
        for move in self._answers:
            if again.asked is twin:
                replay = pb.Notice(game=seat.handle)
                twin.write_decision(replay.replay)
                notices += [*twin.notices, replay]
            again.answer(move)
        return notices

    def farewell(self, seat: Seat) -> list[pb.Notice]:
        """The seat's last notices, whether the game is over or called off."""
        end = pb.GameEnd(winner=self.game.winner if self.over else None, scores=self.game.scores)
        return [*seat.notices, pb.Notice(game=seat.handle, game_end=end)]

    def result(self) -> Played:
        game = self.game
        seats = tuple(
            SeatResult(
                seat.bot,
                game.scores[seat.index],
                game.knockouts[seat.index],
                game.knocked_out[seat.index],
                seat.decisions,
                seat.forfeit,
            )
            for seat in self.seats
        )
        return Played(self.fixture.number, game.winner, seats, pack_rounds(game.records))

    def _make_forced_moves(self) -> None:
        while len(self.game.round.legal) == 1:
            self._apply(self.game.round.legal[0])

    def _apply(self, move: int) -> None:
        state = self.game.round
        self.game.apply(move)
        if state.winner != NOBODY:
            for seat in self.seats:
                if seat.index not in state.absent:
                    end = messages.round_end(state, seat.index, seat.handle, seat.told)
                    seat.notices.append(end)
                seat.told = 0
