"""How much a tournament plays, among whom, and what its ratings are measured from."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Final

from nomercy.ranking.numbering import LONGEST_LEG, default_games_per_table
from nomercy.ranking.ratings import Rating, TableWins, fit
from nomercy.ranking.tables import Table, choose_tables, gauntlet_tables

MOST_GAMES: Final = 2 * 10**9  # a game's number is a 32-bit column
_SPARE: Final = 1.03  # saves one more small pass
_MOST_GROWTH: Final = 4  # a lopsided start says little of how many games are needed
_TABLES_A_TURN: Final = 4


@dataclass(frozen=True)
class Plan:
    """A round robin goes in *passes*, each of some games at every table."""

    games: int | None = None  # at each table, in the first pass
    precision: float | None = None  # more passes follow until every interval is this narrow
    max_games: int = 10_000_000  # in all, with a precision or a podium
    against: tuple[int, ...] = ()  # entries that the others play, in place of each other
    anchor: int | None = None  # the entry that is pinned at 1500
    leg: int = LONGEST_LEG  # games that a table plays before the next one's turn
    podium: int | None = None  # play-offs follow until so many places are settled
    margin: float = 10.0  # in Elo, within which they call bots tied
    absent: tuple[int, ...] = ()  # entries that have no table, as they were disqualified by then

    @staticmethod
    def from_json(values: dict[str, Any]) -> "Plan":
        entries = {key: tuple(values.get(key, ())) for key in ("against", "absent")}
        return Plan(**{**values, **entries})

    def before_the_final(self) -> "Plan":
        """Without what a contest settles only when its entries are frozen."""
        return replace(self, leg=LONGEST_LEG, absent=())

    @property
    def is_open_ended(self) -> bool:
        """Whether its results decide how long it goes on, up to `max_games`."""
        return bool(self.precision or self.podium)

    def tables(self, field: Sequence[int], seats: int) -> list[Table]:
        """`field` are the entries, in ascending order."""
        field = [entry for entry in field if entry not in self.absent]
        if self.against:
            return gauntlet_tables([n for n in field if n not in self.against], self.against, seats)
        return [
            tuple(field[place] for place in table) for table in choose_tables(len(field), seats)
        ]

    def with_leg_for(self, tables: Sequence[Table]) -> "Plan":
        """A gauntlet's entrants advance together, so that they can be compared at any moment.

        Many entrants need longer legs, or each one's games would be too few to batch.
        """
        if not (self.against and tables):
            return self
        turns = math.ceil(len(tables) / _TABLES_A_TURN)
        return replace(self, leg=min(LONGEST_LEG, turns * len(tables[0])))

    def first_pass(self, tables: Sequence[Table]) -> int:
        """With a precision, what a field of equals would need. Any other needs more."""
        if not tables:
            return 0
        bots, seats = sorted({bot for table in tables for bot in table}), len(tables[0])
        if self.precision is None:
            wanted = self.games or default_games_per_table(tables, len(bots))
        else:
            wins = 1000
            even = fit(bots, [TableWins(table, (wins,) * seats) for table in tables], self.anchor)
            wanted = self.games or _whole_turns(wins * seats * self._shortfall(even), seats)
        return max(1, min(wanted, self.max_games // len(tables))) if self.is_open_ended else wanted

    def next_pass(
        self, passes: Sequence[int], tables: Sequence[Table], ratings: Mapping[int, Rating]
    ) -> int:
        """The games at each table, or 0 if the tournament is done."""
        if not self.too_wide(ratings) or not any(ratings.keys() >= set(table) for table in tables):
            return 0
        more = sum(passes) * (min(self._shortfall(ratings), _MOST_GROWTH) - 1)
        room = self.max_games // len(tables) - sum(passes)
        return max(0, min(_whole_turns(more, len(tables[0])), room))

    def too_wide(self, ratings: Mapping[int, Rating]) -> list[int]:
        """Judged as the standings show them, to a tenth of a point."""
        return [
            bot
            for bot, rating in ratings.items()
            if self.precision and rating.margin + 0.1 > self.precision
        ]

    def _shortfall(self, ratings: Mapping[int, Rating]) -> float:
        """How many times as many games would do, since intervals narrow with their root."""
        assert self.precision
        widest = max(rating.margin for rating in ratings.values())
        return _SPARE * (widest / (self.precision - 0.1)) ** 2


def _whole_turns(games: float, seats: int) -> int:
    return max(1, math.ceil(games / seats)) * seats
