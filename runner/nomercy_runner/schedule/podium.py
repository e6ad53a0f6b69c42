"""Who may still be in the first places, and which play-off would tell. It is permanent.

All is worked out afresh from the totals at each look, so a resume and `verify` decide alike, and a
bot comes back if one above it is withdrawn. docs/contests/podium.md gives the method.
"""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from statistics import NormalDist, median
from typing import Final, NamedTuple

import numpy as np

from nomercy.ranking.plan import Plan
from nomercy.ranking.ratings import TableWins, gaps
from nomercy.ranking.tables import Table

_ERROR: Final = 0.05
_LOOKS: Final = 24  # independent ones that all the looks are worth, since each shares most games
_GROWTH: Final = 0.4  # of a bot's games so far, which a play-off adds
_FEWEST_GAMES: Final = 100  # for each bot in a play-off


class Race(NamedTuple):
    order: list[int]  # every bot that may take a place, the strongest first
    places: list[list[int]]  # for each, the bots that may hold it
    undecided: list[int]  # those with a rival that is neither surely apart nor surely tied
    may_miss: list[int]  # those that may hold a place, but also none


class PlayOff(NamedTuple):
    tables: list[Table]
    games: int  # at each


def race(plan: Plan, results: Sequence[TableWins]) -> Race:
    """A gauntlet's opponents take no place."""
    played = [table for table in results if any(table.wins)]
    bots = sorted({bot for table in played for bot in table.bots})
    eligible = [n for n, bot in enumerate(bots) if bot not in plan.against]
    if not eligible or not plan.podium:
        return Race([], [], [], [])
    gap, error = gaps(bots, played)
    # Rounded, so that another machine's arithmetic gives equal bots the same order.
    left = order = sorted(eligible, key=lambda n: -round(gap[n, 0], 6))
    while True:
        among = np.ix_(left, left)
        doubt = _sureness(plan.podium, len(left)) * error[among]
        tied = np.abs(gap[among]) + doubt <= plan.margin
        beats = (gap[among] > doubt) & ~tied
        above, below = beats.sum(axis=0), beats.sum(axis=1)
        if above.max() < plan.podium:
            break
        left = [n for n, count in zip(left, above, strict=True) if count < plan.podium]
    decided = tied | beats | beats.T
    return Race(
        order=[bots[n] for n in order],
        places=[
            [bots[n] for i, n in enumerate(left) if above[i] <= place < len(left) - below[i]]
            for place in range(min(plan.podium, len(left)))
        ],
        undecided=[bots[n] for i, n in enumerate(left) if not decided[i].all()],
        may_miss=[bots[n] for i, n in enumerate(left) if len(left) - below[i] > plan.podium],
    )


def next_play_off(plan: Plan, results: Sequence[TableWins], room: int) -> PlayOff | None:
    """Of at most `room` games. None if the places are settled, or no game could be added."""
    order, _, undecided, _ = race(plan, results)
    if not undecided:
        return None
    games_of: Counter[int] = Counter()
    for table in results:
        games_of.update(dict.fromkeys(table.bots, sum(table.wins)))
    seats = len(results[0].bots)
    tables = _tables_for(plan, undecided, order, games_of.keys(), seats)
    tables_each = sum(undecided[0] in table for table in tables)
    if not tables_each:
        return None
    each = max(_FEWEST_GAMES, _GROWTH * median(games_of[bot] for bot in undecided))
    games = min(math.ceil(each / tables_each / seats), room // len(tables) // seats) * seats
    return PlayOff(tables, games) if games > 0 else None


def _tables_for(
    plan: Plan, undecided: list[int], order: list[int], playing: Collection[int], seats: int
) -> list[Table]:
    """If they are too few for a table, the strongest of the others fill it."""
    spare = 0 if plan.against else max(0, seats - len(undecided))
    others = [bot for bot in order if bot not in undecided][:spare]
    tables = plan.tables(sorted([*undecided, *others]), seats)
    return [table for table in tables if all(bot in playing for bot in table)]


def _sureness(places: int, contenders: int) -> float:
    """In standard errors. Any contender could be wrongly put above each place's holder."""
    comparisons = min(places, contenders) * max(1, contenders - 1)
    return -NormalDist().inv_cdf(_ERROR / (_LOOKS * comparisons))
