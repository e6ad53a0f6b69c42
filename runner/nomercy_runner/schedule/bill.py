"""What a round robin will cost, and how much of it fits in a time limit."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from statistics import fmean
from typing import Any, Final, NamedTuple

from nomercy.ranking.plan import Plan
from nomercy.ranking.ratings import margin_among_equals
from nomercy.ranking.tables import Table
from nomercy_runner.clock import length_text, roughly

# Of a worker's time. In shorter legs, round trips and starting the bots would take over.
_LEG_SECONDS: Final = 0.2
_FEWEST_LAPS: Final = 20  # in a time limit, so that little of it is left unused
_ROUND_ROBINS_SHARE: Final = 2 / 3  # of a time limit, where play-offs follow


class Speeds(NamedTuple):
    """Seconds of a worker's time."""

    by_entry: Mapping[int, float]  # for a game. An entry that will not play is left out
    starts: float = 0.0  # for starting each bot once

    @staticmethod
    def of(known: Mapping[int, float | None]) -> "Speeds":
        """An entry that has not been timed is taken for an average one."""
        usual = fmean([seconds for seconds in known.values() if seconds is not None] or [0])
        return Speeds({n: usual if seconds is None else seconds for n, seconds in known.items()})

    def of_a_game_at(self, tables: Iterable[Table]) -> float:
        """One at each."""
        each, playing = self.by_entry, frozenset(self.by_entry)
        return sum(each[bot] for table in tables if playing.issuperset(table) for bot in table)


class Bill(NamedTuple):
    games: int
    games_per_table: int
    wanted_per_table: int  # with no time limit
    core_seconds: float
    seconds: float  # on the workers
    workers: int
    precision: float  # in Elo, if the bots are about equal
    limit: timedelta | None
    fits: bool  # or else even its shortest form is too long
    may_grow: bool  # by further passes or play-offs

    def as_json(self) -> dict[str, Any]:
        figures = self._asdict() | {"limit": self.limit and self.limit.total_seconds()}
        return {k: round(v, 1) if isinstance(v, float) else v for k, v in figures.items()}

    def sentences(self) -> list[str]:
        workers = f"{self.workers:,} worker{'s' * (self.workers != 1)}"
        said = [
            f"{self.games:,} games, {self.games_per_table:,} at each table, give about "
            f"±{self.precision:.0f} Elo. They take about {roughly(self.core_seconds)} of one core, "
            f"or {roughly(self.seconds)} on {workers}."
        ]
        limit = self.limit and length_text(self.limit)
        if not self.fits:
            said.append(f"That is the fewest that it can play, and it does not fit in {limit}.")
        elif self.games_per_table < self.wanted_per_table:
            said.append(f"That is what fits in {limit}, of {self.wanted_per_table:,} a table.")
        if self.may_grow and self.fits:
            said.append(f"More may follow{f', within those {limit}' if limit else ''}.")
        return said


def round_robins_share(plan: Plan) -> float:
    """Of a time limit."""
    return _ROUND_ROBINS_SHARE if plan.podium else 1.0


def with_measured_leg(
    plan: Plan, tables: Sequence[Table], speeds: Speeds, workers: int, limit: timedelta | None
) -> Plan:
    """The shorter the legs, the sooner all tables are at the same count again."""
    plan, lap = plan.with_leg_for(tables), speeds.of_a_game_at(tables)
    if not lap:
        return plan
    leg, seats = _LEG_SECONDS * len(tables) / lap, len(tables[0])
    if limit:
        leg = min(leg, limit.total_seconds() * workers / _FEWEST_LAPS / lap)
    return replace(plan, leg=min(plan.leg, max(1, int(leg / seats)) * seats))


def bill_for(
    plan: Plan,
    tables: Sequence[Table],
    speeds: Speeds,
    workers: int,
    limit: timedelta | None,
    passed: float = 0.0,
) -> Bill:
    """Of the first pass, when so many seconds have `passed`. Each worker starts every bot."""
    waiting = passed + speeds.starts
    games = wanted = plan.first_pass(tables)
    each, room = speeds.of_a_game_at(tables), math.inf
    if limit and each:
        room = (limit.total_seconds() * round_robins_share(plan) - waiting) * workers
        games = min(wanted, max(1, int(room / each / plan.leg)) * plan.leg)
        games = wanted if wanted * each <= room else games
    bots = {bot for table in tables for bot in table}
    rivals = len(bots) - len(plan.against)
    seats = len(tables[0]) if tables else 2
    own = games * len(tables) * (1 if plan.against else seats) / max(1, rivals)
    return Bill(
        games=games * len(tables),
        games_per_table=games,
        wanted_per_table=wanted,
        core_seconds=games * each + speeds.starts * workers,
        seconds=games * each / workers + waiting,
        workers=workers,
        precision=margin_among_equals(max(len(bots), seats), seats, own),
        limit=limit,
        fits=games * each <= room,
        may_grow=plan.is_open_ended,
    )
