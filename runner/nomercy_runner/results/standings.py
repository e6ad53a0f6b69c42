"""Works out the ranking table from a tournament's tallies."""

from collections.abc import Sequence

from sqlmodel import Session, select

from nomercy.ranking.ratings import Rating
from nomercy.ranking.rows import ranked_rows, totals_by_entry
from nomercy.ranking.standings import (
    ScheduledEntry,
    ScheduleSummary,
    Sort,
    StandingsTable,
    Status,
)
from nomercy.ranking.tables import Table
from nomercy.ranking.totals import Tallies, fit_tallies
from nomercy_runner.results.podium import before_play_offs, podium_of
from nomercy_runner.results.tallies import playing_before, rated
from nomercy_runner.schedule.hashes import seed_hash
from nomercy_runner.store.database import Store
from nomercy_runner.tournaments.models import Disqualification
from nomercy_runner.tournaments.queries import read_ratings, read_tallies
from nomercy_runner.tournaments.recording import store_ratings
from nomercy_runner.tournaments.tournament import StoredTournament, open_tournament


def rate(tournament: StoredTournament, tallies: Tallies) -> dict[int, Rating]:
    """Ratings of the bots that are not withdrawn, from the games that only they sat in."""
    return fit_tallies(rated(tournament, tallies), tournament.plan.anchor)


def next_pass(
    tournament: StoredTournament, passes: Sequence[int], tables: Sequence[Table], tallies: Tallies
) -> int:
    """The games at each table that follow these passes, whose `tallies` these are."""
    if not tournament.plan.precision:
        return 0
    end = tournament.round_robin.first_game + len(tables) * sum(passes)
    ratings = fit_tallies(playing_before(tournament, end, tallies), tournament.plan.anchor)
    return tournament.plan.next_pass(passes, tables, ratings)


def refit(session: Session, tournament: StoredTournament) -> None:
    """Store the ratings that a finished tournament's standings are read from."""
    tallies = read_tallies(session, tournament.id, tournament.settings.seats)
    store_ratings(session, tournament.id, rate(tournament, tallies))


def read_standings(store: Store, name: str, sort: Sort = Sort.ELO) -> StandingsTable:
    """For whoever has the store. In a tournament from `run`, that is its organiser."""
    with open_tournament(store, name) as (session, tournament):
        standings = standings_of(session, tournament, sort)
        if not tournament.served:
            in_force = select(Disqualification.competitor, Disqualification.reason)
            found = session.exec(in_force.filter_by(tournament_id=tournament.id, lifted_at=None))
            standings.reasons = dict(found.all())
        return standings


def standings_of(
    session: Session, tournament: StoredTournament, sort: Sort, tallies: Tallies | None = None
) -> StandingsTable:
    """A caller that has read the tallies can save that time."""
    if tallies is None:
        tallies = read_tallies(session, tournament.id, tournament.settings.seats)
    finished = tournament.status is Status.FINISHED
    ratings = read_ratings(session, tournament.id) if finished else rate(tournament, tallies)
    return standings_from(tournament, tallies, ratings, sort)


def standings_from(
    tournament: StoredTournament, tallies: Tallies, ratings: dict[int, Rating], sort: Sort
) -> StandingsTable:
    finished, plan = tournament.status is Status.FINISHED, tournament.plan
    counts = totals = totals_by_entry(tournament.entries, tallies)
    if tournament.play_offs:  # whose strong opponents would pull down a bot's averages
        totals = totals_by_entry(tournament.entries, before_play_offs(tournament, tallies))
    if not all(totals[number].games for number in ratings):  # as the first release stored them
        ratings = rate(tournament, tallies)
    podium, ratings = podium_of(tournament, tallies, ratings)
    games = sum(totals.wins for table in tallies for totals in table.values())
    settings, stage = tournament.settings, tournament.stage
    planned = stage.last_game - tournament.round_robin.first_game + 1
    return StandingsTable(
        tournament=tournament.name,
        status=tournament.status,
        games=games,
        planned_games=games + stage.games_left if tournament.status is Status.OPEN else planned,
        decisions=sum(totals.decisions for table in tallies for totals in table.values()),
        seats=settings.seats,
        seed=str(settings.seed) if finished else None,  # it gives away every deal
        seed_hash=seed_hash(settings.seed),
        schedule_hash=tournament.schedule_hash,
        plan=plan,
        rules=settings.rules,
        limits=settings.limits,
        anchor=next((tournament.entries[n].name for n in ratings if n == plan.anchor), None),
        precision=plan.precision,
        too_wide=sorted(tournament.entries[number].name for number in plan.too_wide(ratings)),
        schedule=_schedule_of(tournament),
        sort=sort,
        standings=ranked_rows(tournament.entries, ratings, counts, totals, sort),
        podium=podium,
        missing_entries=tournament.missing_entries,
        ended_early=tournament.ended_early,
    )


def _schedule_of(tournament: StoredTournament) -> ScheduleSummary:
    """Enough to work out who sits where in every game."""
    return ScheduleSummary(
        first_game=tournament.round_robin.first_game,
        reached=tournament.stage.reached,
        passes=list(tournament.round_robin.passes),
        against=list(tournament.plan.against),
        entries=[
            ScheduledEntry(entry=number, bot=entry.name, withdrawn_game=entry.withdrawn_game)
            for number, entry in tournament.entries.items()
        ],
    )
