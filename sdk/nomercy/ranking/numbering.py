"""Numbers the games of a round robin. Any game is worked out from its number alone."""

import math
from collections.abc import Sequence
from functools import cache
from typing import Final

from nomercy.execution.legs import Leg
from nomercy.ranking.tables import Table, seatings
from nomercy.referee.outcomes import Fixture

LONGEST_LEG: Final = 240
_GAMES_PER_TABLE: Final = 1000
_GAMES_PER_BOT: Final = 5000  # places a bot to about 10 Elo


class Schedule:
    """One round robin. A tournament may play several, and numbers their games and tables on."""

    def __init__(
        self,
        tables: Sequence[Table],
        passes: Sequence[int],
        first_game: int = 1,
        first_table: int = 0,
        leg: int = LONGEST_LEG,
    ) -> None:
        """`passes` are games at each table. Adding one changes no earlier game.

        The tables take turns, each with a `leg` of so many games. A *lap* is a leg of each, so a
        pass can be cut short after any lap, and no earlier game changes.
        """
        self.tables = tables
        self.passes = passes
        self.games = len(tables) * sum(passes)
        self.first_game = first_game
        self.last_game = first_game + self.games - 1
        self._first_table = first_table
        self._leg = leg

    def table_of(self, number: int) -> int:
        return self._first_table + self._locate(number)[0]

    def fixture(self, number: int) -> Fixture:
        return self.leg_from(number).fixture(number)

    def leg_from(self, number: int) -> Leg:
        index, before, left = self._locate(number)
        table = self.tables[index]
        # Tables start at different turns of the circle, or odd games would favor the first bots.
        orders = _orders(len(table), sum(table) % len(table))
        return Leg(range(number, number + left), table, orders, before - number)

    def lap_of(self, number: int) -> range:
        """The games in which every table plays one leg, with this game among them."""
        tables, first = len(self.tables), self.first_game
        for games in self.passes:
            stop = first + games * tables
            if number < stop:
                start = number - (number - first) % (self._leg * tables)
                return range(start, min(start + self._leg * tables, stop))
            first = stop
        raise IndexError(f"Game {number} is not in the schedule.")

    def _locate(self, number: int) -> tuple[int, int, int]:
        """The table's index, its games before this one, and those of the leg from this one on."""
        place, before = number - self.first_game, 0
        for games in self.passes:
            if place < games * len(self.tables):
                leg, within = divmod(place, self._leg * len(self.tables))
                length = min(self._leg, games - leg * self._leg)
                index, game = divmod(within, length)
                return index, before + leg * self._leg + game, length - game
            place, before = place - games * len(self.tables), before + games
        raise IndexError(f"Game {number} is not in the schedule.")


@cache
def _orders(seats: int, first_turn: int) -> list[tuple[int, ...]]:
    turns = [(first_turn + game) % seats for game in range(seats)]
    return [circle[turn:] + circle[:turn] for circle in seatings(seats)[::seats] for turn in turns]


def default_games_per_table(tables: Sequence[Table], bots: int) -> int:
    seats = len(tables[0])
    games = min(_GAMES_PER_TABLE, _GAMES_PER_BOT * bots / (len(tables) * seats))
    return math.ceil(games / seats) * seats
