"""The pairs of a tournament that look like a feeder and its taker, with what each taker gained."""

import math
from contextlib import closing
from typing import Final, NamedTuple

from pydantic import BaseModel
from sqlmodel import Session

from nomercy.ranking.ratings import Estimate, TableWins, fit
from nomercy_runner.results.feeders import Counts, Feeding, find_feeders, leeway_for, tables_with
from nomercy_runner.results.finding import GameFilter, find_games
from nomercy_runner.results.tallies import rated
from nomercy_runner.store.database import Store
from nomercy_runner.store.settings import StoreSettings
from nomercy_runner.tournaments.queries import read_tallies
from nomercy_runner.tournaments.tournament import StoredTournament, open_tournament

# isort: split
import numpy as np  # after `ratings`, which limits its threads

_EXAMPLES: Final = 3


class Pair(BaseModel):
    giver: str
    taker: str
    giver_id: int
    taker_id: int
    elo: float  # this giver's part of the taker's gain
    games: int
    taker_wins: int
    giver_wins: int
    expected_share: float  # the taker's, of the games that one of the two won
    pooled: bool
    examples: list[int]  # games that the taker won

    @property
    def share(self) -> float:
        return self.taker_wins / (self.taker_wins + self.giver_wins)


class Taker(BaseModel):
    taker: str
    taker_id: int
    elo: float
    margin: float  # half the width of the gain's 95% interval
    givers: int


class Collusion(BaseModel):
    tournament: str
    bots: int
    games: int
    comparable: bool  # whether any pair has other games to be judged by
    pairs: list[Pair]
    takers: list[Taker]


class _Results(NamedTuple):
    """A row for each table that has played."""

    entries: list[int]
    bots: Counts  # as places in `entries`
    wins: Counts

    def together(self, feeding: Feeding) -> tuple[int, int, int]:
        """The pair's games, the taker's wins and the giver's."""
        tables = tables_with(self.bots, feeding.taker, feeding.giver)
        bots, wins = self.bots[tables], self.wins[tables]
        taken, kept = (int(wins[bots == bot].sum()) for bot in (feeding.taker, feeding.giver))
        return int(wins.sum()), taken, kept


def read_collusion(name: str, settings: StoreSettings | None = None) -> Collusion:
    with closing(Store(settings)) as store, open_tournament(store, name) as (session, tournament):
        return collusion_of(session, tournament)


def collusion_of(session: Session, tournament: StoredTournament) -> Collusion:
    """In the games that count for the ranking."""
    settings, results = tournament.settings, _read_results(session, tournament)
    found = find_feeders(results.bots, results.wins, leeway_for(settings.rules, settings.seats))
    gains, pairs = _gains(results, found), []
    gifts = [_gift(results, one) for one in found]
    for feeding, gift in zip(found, gifts, strict=True):
        all_gifts = sum(
            g for one, g in zip(found, gifts, strict=True) if one.taker == feeding.taker
        )
        entry = results.entries[feeding.taker]
        taker, giver = tournament.entries[entry], tournament.entries[results.entries[feeding.giver]]
        games, taker_wins, giver_wins = results.together(feeding)
        given = GameFilter(giver.competitor, "win", rated=True)
        pairs.append(
            Pair(
                giver=giver.name,
                taker=taker.name,
                giver_id=giver.competitor,
                taker_id=taker.competitor,
                elo=round(gains[feeding.taker].elo * gift / all_gifts, 1),
                games=games,
                taker_wins=taker_wins,
                giver_wins=giver_wins,
                expected_share=round(feeding.expected, 4),
                pooled=feeding.pooled,
                examples=find_games(session, tournament, entry, given, 0, _EXAMPLES),
            )
        )
    return Collusion(
        tournament=tournament.name,
        bots=len(results.entries),
        games=int(results.wins.sum()),
        comparable=len(np.unique(results.bots, axis=0)) > 1,
        pairs=pairs,
        takers=[
            Taker(
                taker=tournament.entries[results.entries[bot]].name,
                taker_id=tournament.entries[results.entries[bot]].competitor,
                elo=round(gain.elo, 1),
                margin=round(gain.margin, 1),
                givers=sum(one.taker == bot for one in found),
            )
            for bot, gain in gains.items()
        ],
    )


def _read_results(session: Session, tournament: StoredTournament) -> _Results:
    seats = tournament.settings.seats
    tables = rated(tournament, read_tallies(session, tournament.id, seats))
    bots = np.array([entry for one in tables for entry in one], np.int64).reshape(-1, seats)
    wins = np.array([t.wins for one in tables for t in one.values()], np.int64).reshape(-1, seats)
    played = wins.any(axis=1)
    entries, places = np.unique(bots[played], return_inverse=True)
    return _Results(entries.tolist(), places.reshape(-1, seats), wins[played])


def _gains(results: _Results, found: list[Feeding]) -> dict[int, Estimate]:
    """By taker, what its rating loses without the pairs' tables."""
    if not found:
        return {}
    field = range(len(results.entries))
    fed = np.any([tables_with(results.bots, one.taker, one.giver) for one in found], axis=0)
    tables = list(
        map(TableWins, map(tuple, results.bots.tolist()), map(tuple, results.wins.tolist()))
    )
    with_them = fit(field, tables)
    without = fit(field, [table for table, out in zip(tables, fed, strict=True) if not out])
    lift = np.array([with_them[bot].elo - without[bot].elo for bot in field])
    # Against the bots with no part in it, since the givers' fall moves the mean.
    others = np.delete(lift, [bot for one in found for bot in (one.taker, one.giver)])
    lift -= others.mean() if len(others) else 0
    gains = {}
    for bot in (one.taker for one in found):
        variance = max(0, without[bot].margin ** 2 - with_them[bot].margin ** 2)
        gains[bot] = Estimate(float(lift[bot]), math.sqrt(variance))
    return gains


def _gift(results: _Results, feeding: Feeding) -> float:
    """The taker's wins beyond those expected."""
    _, taken, kept = results.together(feeding)
    return max(1, taken - feeding.expected * (taken + kept))
