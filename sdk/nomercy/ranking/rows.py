"""Works out the rows of a ranking table."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Protocol

from nomercy.ranking.ratings import Z95, Rating
from nomercy.ranking.standings import Sort, StandingsRow
from nomercy.ranking.totals import Tallies, Totals, total


class Entry(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def version(self) -> str: ...
    @property
    def competitor(self) -> int: ...
    @property
    def faults(self) -> dict[str, int]: ...
    @property
    def unrated(self) -> str | None:
        """Why its games do not count, in words that follow 'it'."""


def ranked_rows(
    entries: Mapping[int, Entry],
    ratings: dict[int, Rating],
    counts: dict[int, Totals],
    totals: dict[int, Totals],
    sort: Sort,
) -> list[StandingsRow]:
    """Best first. Averages are taken from `totals`, and the other figures from `counts`."""
    rows = []
    for place, number in enumerate(_order(entries, ratings, totals, sort), start=1):
        entry, rating = entries[number], ratings.get(number)
        rank = place if rating or entry.unrated else None
        if rating is None:
            low = high = rank
        elif sort is Sort.POINTS:
            low, high = _rank_range_by_points(totals[number], [totals[n] for n in ratings])
        else:
            low, high = rating.rank_low, rating.rank_high
        rows.append(_row(entry, (rank, low, high), rating, counts[number], totals[number]))
    return rows


def _row(
    entry: Entry,
    ranks: Sequence[int | None],
    rating: Rating | None,
    totals: Totals,
    averaged: Totals,
) -> StandingsRow:
    rank, rank_low, rank_high = ranks
    return StandingsRow(
        rank=rank,
        rank_low=rank_low,
        rank_high=rank_high,
        bot=entry.name,
        bot_id=entry.competitor,
        version=entry.version,
        elo=round(rating.elo, 1) if rating else None,
        elo_low=round(rating.elo_low, 1) if rating else None,
        elo_high=round(rating.elo_high, 1) if rating else None,
        games=totals.games,
        wins=totals.wins,
        win_rate=round(averaged.wins / averaged.games, 4) if averaged.games else None,
        points=totals.points,
        mean_points=round(_mean_points(averaged), 1) if averaged.games else None,
        knockouts=totals.knockouts,
        knocked_out=totals.knocked_out,
        faults=entry.faults,
        withdrawn=entry.unrated,
        averaged_games=averaged.games,
        averaged_wins=averaged.wins,
    )


def totals_by_entry(entries: Mapping[int, Entry], tallies: Tallies) -> dict[int, Totals]:
    """Over rated games, except that a withdrawn bot shows the games that it did play."""
    parts: defaultdict[int, list[Totals]] = defaultdict(list)
    left_out = {number for number, entry in entries.items() if entry.unrated}
    for table in tallies:
        counts = left_out.isdisjoint(table)
        for number, totals in table.items():
            if counts or number in left_out:
                parts[number].append(totals)
    return {n: total(parts[n]) for n in entries}


def _order(
    entries: Mapping[int, Entry], ratings: dict[int, Rating], totals: dict[int, Totals], sort: Sort
) -> list[int]:
    def key(number: int) -> tuple[int, float, float, str]:
        name = entries[number].name
        if number not in ratings:
            return 2 if entries[number].unrated else 1, 0, 0, name
        elo, points = round(ratings[number].elo, 4), _mean_points(totals[number])
        return (0, -elo, -points, name) if sort is Sort.ELO else (0, -points, -elo, name)

    return sorted(entries, key=key)


def _mean_points(totals: Totals) -> float:
    return totals.points / max(totals.games, 1)


def _points_interval(totals: Totals) -> tuple[float, float]:
    if totals.games < 2:
        return -math.inf, math.inf
    mean = _mean_points(totals)
    variance = max(0.0, totals.points_squared / totals.games - mean**2)
    margin = Z95 * math.sqrt(variance / (totals.games - 1))
    return mean - margin, mean + margin


def _rank_range_by_points(own: Totals, field: list[Totals]) -> tuple[int, int]:
    low, high = _points_interval(own)
    intervals = [_points_interval(totals) for totals in field]
    ahead = sum(other_low > high for other_low, _ in intervals)
    behind = sum(other_high < low for _, other_high in intervals)
    return 1 + ahead, len(field) - behind
