"""Cuts a schedule into units: runs of games that one worker referees together."""

import math
from typing import Final, NamedTuple

from nomercy.referee.outcomes import Fixture, Outcome
from nomercy_runner.conduct import Conduct
from nomercy_runner.schedule import Schedule

_SECONDS: Final = 2.0  # long enough for large batches, short enough to share out evenly
_FIRST_GUESS: Final = 0.01  # seconds a game, for a bot that has not played yet
_MOST_GAMES: Final = 2000
_MOST_BOTS: Final = 12


class Unit(NamedTuple):
    fixtures: list[Fixture]
    conduct: Conduct  # as far as it was known when the unit was sent

    @property
    def bots(self) -> list[int]:
        return sorted({bot for fixture in self.fixtures for bot in fixture.bots})


class UnitResult(NamedTuple):
    outcomes: list[Outcome]
    seconds: dict[int, float]  # a game, by bot


class Cutter:
    """Sizes units by how slow their bots have been. Where it cuts has no effect on any game."""

    def __init__(self, schedule: Schedule, start: int) -> None:
        self._schedule = schedule
        self._next = start
        self._seconds: dict[int, float] = {}

    def learn(self, result: UnitResult) -> None:
        self._seconds |= result.seconds

    def cut(self, conduct: Conduct, workers: int) -> list[Fixture]:
        """The next games that are not dropped, or none at the end."""
        most = min(_MOST_GAMES, math.ceil(self._schedule.games / workers))
        fixtures: list[Fixture] = []
        bots: set[int] = set()
        seconds = 0.0
        while (
            self._next <= self._schedule.last_game and len(fixtures) < most and seconds < _SECONDS
        ):
            fixture = self._schedule.fixture(self._next)
            if not conduct.drops(fixture):
                bots.update(fixture.bots)
                if len(bots) > _MOST_BOTS:
                    break
                fixtures.append(fixture)
                seconds += sum([self._seconds.get(bot, _FIRST_GUESS) for bot in fixture.bots])
            self._next += 1
        return fixtures
