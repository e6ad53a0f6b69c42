"""The final that a contest's entries would play, as they now are."""

from dataclasses import replace

from nomercy.ranking.plan import Plan
from nomercy.ranking.tables import Table
from nomercy_runner.schedule.bill import Bill, Speeds, bill_for, with_measured_leg
from nomercy_runner.tournaments.tournament import StoredTournament


def plan_the_final(tournament: StoredTournament, workers: int) -> tuple[Plan, list[Table], Bill]:
    """A disqualified bot gets no table, unless it is one that the others must play."""
    plan, entries, limit = (
        tournament.plan.before_the_final(),
        tournament.entries,
        tournament.finish_in,
    )
    absent = [n for n, entry in entries.items() if entry.disqualified and n not in plan.against]
    plan = replace(plan, absent=tuple(absent))
    tables = plan.tables(list(entries), tournament.settings.seats)
    speeds = Speeds.of({number: entry.game_seconds for number, entry in entries.items()})
    plan = with_measured_leg(plan, tables, speeds, workers, limit)
    return plan, tables, bill_for(plan, tables, speeds, workers, limit)
