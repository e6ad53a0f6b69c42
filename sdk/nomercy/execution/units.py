"""Cuts a schedule into units: runs of games that one worker referees together."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Final, NamedTuple

from nomercy.execution.legs import Fixtures, Leg, fixtures_of
from nomercy.execution.scoresheet import Scoresheet
from nomercy.execution.withdrawal import FaultTracker
from nomercy.referee.outcomes import Fixture, NoShow, Outcome, Played

_SECONDS: Final = 3.0  # long enough for large batches, short enough to share out evenly
# Quick games cost mostly round trips, and a unit's last games travel in small batches.
_QUICK_GAME: Final = 0.02  # seconds
_SECONDS_IF_QUICK: Final = 15.0
_SECONDS_A_WORKER: Final = 0.03  # with many workers: keeps it to some 30 units a second
_LEAST_SECONDS: Final = 0.5  # near the end, units shrink so that all workers finish together
_DOUBTS: Final = 3  # the cautious guess at a bot's time weighs as much as so many bots that played
_MOST_GAMES: Final = 24_000
_MOST_BOTS: Final = 128  # where tables have few games, only many bots together fill batches


class BotCost(NamedTuple):
    """What one bot takes. The default is the cautious guess for one that has not played yet."""

    seconds: float = 0.05  # a game
    memory: int = 256 * 2**20
    start: float = 0.0  # seconds that it took to start, unless it was running


class Unit(NamedTuple):
    legs: list[Leg]
    tracker: FaultTracker  # as far as it was known when the unit was sent

    @property
    def bots(self) -> list[int]:
        return sorted({bot for leg in self.legs for bot in leg.table})

    @property
    def fixtures(self) -> list[Fixture]:
        return list(fixtures_of(self.legs))

    def games_by_bot(self) -> Counter[int]:
        games: Counter[int] = Counter()
        for leg in self.legs:
            for bot in leg.table:
                games[bot] += len(leg.numbers)
        return games


class UnitResult(NamedTuple):
    games: Scoresheet
    no_shows: list[NoShow]
    costs: dict[int, BotCost]
    room: int  # bytes that the worker has for bots

    @staticmethod
    def of(outcomes: Sequence[Outcome], costs: dict[int, BotCost], room: int) -> "UnitResult":
        games = Scoresheet(one for one in outcomes if isinstance(one, Played))
        return UnitResult(games, [one for one in outcomes if isinstance(one, NoShow)], costs, room)


def seconds_of(unit: Unit, costs: Mapping[int, BotCost]) -> float:
    games, unknown = unit.games_by_bot(), _guess(costs)
    return sum(count * costs.get(bot, unknown).seconds for bot, count in games.items())


def _guess(costs: Mapping[int, BotCost]) -> BotCost:
    """For a bot that has not played. The more bots have proved quick, the less it is feared."""
    known = [cost.seconds for cost in costs.values()]
    return BotCost(seconds=(_DOUBTS * BotCost().seconds + sum(known)) / (_DOUBTS + len(known)))


class UnitCutter:
    """Sizes units by how slow and large their bots are. Where it cuts has no effect on any game."""

    def __init__(
        self, schedule: Fixtures, start: int, costs: dict[int, BotCost], longest: float
    ) -> None:
        """It adds what it learns to `costs`. A unit is full at `longest` seconds, if not before."""
        self._schedule = schedule
        self._next = start
        self._costs = costs
        self._longest = longest
        self._room: int | None = None

    @property
    def is_done(self) -> bool:
        return self._next > self._schedule.last_game

    def learn(self, result: UnitResult) -> None:
        self._costs |= result.costs
        self._room = min(self._room or result.room, result.room)

    def cut(
        self, tracker: FaultTracker, workers: int, could_play: Callable[[Collection[int]], bool]
    ) -> list[Leg]:
        """The next games that are not dropped, or none at the end."""
        share = (self._schedule.last_game - self._next + 1) / workers
        longest = max(_SECONDS, _SECONDS_A_WORKER * workers)
        legs: list[Leg] = []
        bots: dict[int, BotCost] = {}
        unknown = _guess(self._costs)
        games, seconds, seconds_a_game = 0, 0.0, 0.0

        def is_full_with(more: int) -> bool:
            count, time = games + more, seconds + more * seconds_a_game
            quick = time < min(_SECONDS_IF_QUICK, _QUICK_GAME * count)
            return (
                time >= self._longest
                or (time >= longest and not quick)
                or count >= _MOST_GAMES
                or (count >= share and time > _LEAST_SECONDS)
            )

        while not (self.is_done or is_full_with(0)):
            leg = self._schedule.leg_from(self._next)
            if not tracker.drops(leg.table):
                if new := [bot for bot in leg.table if bot not in bots]:
                    bots |= {bot: self._costs.get(bot, unknown) for bot in new}
                    if legs and not (self._fit(bots) and could_play(bots)):
                        break
                seconds_a_game = sum([bots[bot].seconds for bot in leg.table])
                taken = len(leg.numbers)
                if is_full_with(taken):
                    taken = bisect_left(range(taken), True, 1, key=is_full_with)
                    leg = leg.within(self._next, self._next + taken)
                legs.append(leg)
                games, seconds = games + taken, seconds + taken * seconds_a_game
            self._next = leg.numbers.stop
        return legs

    def _fit(self, bots: dict[int, BotCost]) -> bool:
        memory = sum(cost.memory for cost in bots.values())
        return len(bots) <= _MOST_BOTS and memory <= (self._room or 0)
