"""Keeps many games in flight, and asks one bot at a time for all that it has to decide."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from typing import Final

from nomercy.engine.rules import Rules
from nomercy.referee.link import Link
from nomercy.referee.live_game import LiveGame, NewGame
from nomercy.referee.outcomes import Fixture, NoShow, Outcome
from nomercy.referee.pace import LARGEST_BATCH
from nomercy.referee.player import Player

IN_FLIGHT: Final = 1000  # games of any one bot
_MOST_CROWDS: Final = 4  # times that many in all, where many bots share them


class Referee:
    """Only one of its bots thinks at a time, so a referee and its bots use one core."""

    def __init__(
        self,
        links: Mapping[int, Link],
        rules: Rules,
        seed: int,
        in_flight: int = IN_FLIGHT,
        new_game: NewGame = LiveGame,
    ) -> None:
        self._players = {bot: Player(link) for bot, link in links.items()}
        self._rules = rules
        self._seed = seed
        self._in_flight = in_flight
        self._new_game = new_game
        self._live: dict[int, LiveGame] = {}
        self._ended: dict[int, Outcome | None] = {}
        self._withdrawn: set[int] = set()

    def play(self, fixtures: Iterable[Fixture]) -> Iterator[Outcome]:
        """Yield the outcomes in the fixtures' order, leaving out games of withdrawn bots."""
        upcoming = deque(fixtures)
        unreported = upcoming.copy()
        while unreported:
            while upcoming and self._has_room_for(upcoming[0]):
                self._start(upcoming.popleft())
            if self._live:
                self._next_player().take_turn(self._route)
            while unreported and unreported[0].number in self._ended:
                fixture = unreported.popleft()
                outcome = self._ended.pop(fixture.number)
                if outcome and self._withdrawn.isdisjoint(fixture.bots):
                    yield outcome
        for bot, player in self._players.items():
            if bot not in self._withdrawn:
                player.send_farewells()

    def withdraw(self, bot: int) -> None:
        """Drop the bot's games that have not been yielded yet."""
        self._withdrawn.add(bot)
        for live in [live for live in self._live.values() if bot in live.fixture.bots]:
            self._end(live, None)
        for player in self._players.values():
            player.waiting = [seat for seat in player.waiting if bot not in seat.live.fixture.bots]

    def seconds(self) -> dict[int, float]:
        """How long each bot's turns have taken."""
        return {bot: player.seconds for bot, player in self._players.items()}

    def _has_room_for(self, fixture: Fixture) -> bool:
        if len(self._live) >= _MOST_CROWDS * self._in_flight:
            return False
        for bot in fixture.bots:
            player = self._players[bot]
            if len(player.games) >= self._in_flight or not player.has_room():
                return False
        return True

    def _next_player(self) -> Player:
        """The one with the fullest batch. If that is held back, its earliest game goes first."""
        player = max(self._players.values(), key=Player.claim)
        if player.batch_size() < min(len(player.waiting), LARGEST_BATCH):
            due = self._players[next(iter(player.games.values())).asked.bot]
            if due.waiting:  # or else it has no room for that game yet
                return due
        return player

    def _start(self, fixture: Fixture) -> None:
        if self._withdrawn.isdisjoint(fixture.bots):
            live = self._live[fixture.number] = self._new_game(fixture, self._rules, self._seed)
            for bot in fixture.bots:
                self._players[bot].join(live)
            self._route(live)
        else:
            self._ended[fixture.number] = None

    def _route(self, live: LiveGame) -> None:
        if live.over:
            self._end(live, live.result())
            return
        seat = live.asked
        player = self._players[seat.bot]
        if player.absent:
            self._end(live, NoShow(live.fixture.number, seat.bot, player.absent))
        else:
            player.expect(seat)

    def _end(self, live: LiveGame, outcome: Outcome | None) -> None:
        del self._live[live.fixture.number]
        self._ended[live.fixture.number] = outcome
        for seat in live.seats:
            self._players[seat.bot].dismiss(seat)
        live.unseat()
