"""Chooses an open contest's next games: a newcomer's first, or more for the least sure rating.

Either plays a sample of opponents, so its cost does not grow with the field.
"""

from random import Random
from statistics import median_low
from typing import Final, NamedTuple

from sqlmodel import Session

from nomercy.ranking.rows import totals_by_entry
from nomercy.ranking.tables import Table
from nomercy_runner.results.standings import rate
from nomercy_runner.tournaments.ending import speeds_of
from nomercy_runner.tournaments.queries import read_tallies
from nomercy_runner.tournaments.stages import StageKind
from nomercy_runner.tournaments.tournament import StoredTournament
from nomercy_server.contests.waiting import FIRST_SECONDS

_REFINING_SECONDS: Final = 60.0  # for each worker, between two looks at the ratings
_RESTING_GAMES: Final = 1000  # which place a bot to about 20 Elo
_MOST_TABLES: Final = 8
_MOST_GAMES: Final = 200  # at a table
_REFEREE_SECONDS: Final = 0.0005  # for each seat of a game
_TOO_SLOW: Final = 3  # times the median table's time


class Sample(NamedTuple):
    kind: StageKind
    entry: int
    tables: list[Table]
    games: int  # at each


def for_the_newcomer(tournament: StoredTournament, entry: int) -> Sample:
    """It meets those that came before it, as later ones will meet it. It may have no table."""
    earlier = [n for n in playing(tournament) if n <= entry or n in tournament.plan.against]
    is_opponent = entry in tournament.plan.against
    tables = [] if is_opponent else _tables_with(tournament, entry, earlier)
    return _sample(tournament, StageKind.PROVISIONAL, entry, tables, FIRST_SECONDS, _MOST_GAMES)


def for_the_least_sure(
    session: Session, tournament: StoredTournament, workers: int
) -> Sample | None:
    """None once every bot has had enough games, or as many as the final would give it."""
    field, seats = playing(tournament), tournament.settings.seats
    if len(field) < seats:
        return None
    tallies = read_tallies(session, tournament.id, seats)
    totals = totals_by_entry(tournament.entries, tallies)
    wanting = [
        n for n in field if n not in tournament.plan.against and totals[n].games < _RESTING_GAMES
    ]
    ratings = rate(tournament, tallies) if wanting else {}
    for entry in sorted(
        wanting, key=lambda n: (n in ratings, -ratings[n].margin if n in ratings else 0)
    ):
        tables = _tables_with(tournament, entry, field)
        enough = min(_RESTING_GAMES, (tournament.plan.games or _RESTING_GAMES) * len(tables))
        if (short := enough - totals[entry].games) > 0:
            most = short // min(len(tables), _MOST_TABLES) + seats
            return _sample(
                tournament, StageKind.REFINING, entry, tables, _REFINING_SECONDS * workers, most
            )
    return None


def playing(tournament: StoredTournament) -> list[int]:
    return [n for n, entry in tournament.entries.items() if not (entry.unrated or entry.waiting)]


def _tables_with(tournament: StoredTournament, entry: int, field: list[int]) -> list[Table]:
    """In a new order for each stage. In a round robin, it meets each of the others about once."""
    plan, seats = tournament.plan, tournament.settings.seats
    random = Random(tournament.stage.stage)
    if plan.against:
        tables = [table for table in plan.tables([entry], seats) if set(table) <= set(field)]
        return random.sample(tables, len(tables))
    others = [n for n in field if n != entry]
    if len(others) < seats - 1:
        return []
    circle = random.sample(others, len(others)) * 2
    return [
        tuple(sorted([entry, *circle[first : first + seats - 1]]))
        for first in range(0, len(others), seats - 1)
    ]


def _sample(
    tournament: StoredTournament,
    kind: StageKind,
    entry: int,
    tables: list[Table],
    seconds: float,
    most_games: int,
) -> Sample:
    """As many tables as the time allows, and then as many games.

    An opponent that is far slower than the rest is passed over, as it would use up the time.
    """
    seats, measured = tournament.settings.seats, speeds_of(tournament.entries).by_entry
    each = {n: own + _REFEREE_SECONDS for n, own in measured.items()}
    costs = {table: sum(each[bot] for bot in table) for table in tables}
    usual = median_low(costs.values()) if costs else 0
    chosen, turn = list[Table](), 0.0
    for table, cost in costs.items():
        fits = not chosen or turn + seats * cost <= seconds
        if fits and cost <= _TOO_SLOW * usual and len(chosen) < _MOST_TABLES:
            chosen.append(table)
            turn += seats * cost
    turns = max(1, min(int(seconds / turn), most_games // seats)) if chosen else 0
    return Sample(
        kind, entry, sorted(chosen), min(turns * seats, tournament.plan.games or most_games)
    )
