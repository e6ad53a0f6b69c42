"""Whom the workbench plays against. It knows nothing of goals, so their bots stay hidden."""

from sqlmodel import col, select

from nomercy.bots import BUILT_IN
from nomercy.bundles.entrants import Entrant
from nomercy.bundles.program import Program
from nomercy.engine.compiled import WHY_PLAIN
from nomercy_runner.tournaments.entries import read_entries
from nomercy_runner.tournaments.models import Entry
from nomercy_server.contests.models import Competitor, Kind
from nomercy_server.workbench.bench import Bench


def built_ins() -> list[str]:
    """On the plain engine, `search` takes seconds over a move."""
    return [name for name in BUILT_IN if not (WHY_PLAIN and name == "search")]


def opponents_of(bench: Bench) -> dict[str, Entrant]:
    """The built-ins, and the baselines that everyone sees in the ranking."""
    found = {name: Entrant(name, Program(built_in=name)) for name in built_ins()}
    baselines = select(Competitor.competitor).filter_by(
        tournament_id=bench.tournament.id, kind=Kind.BASELINE
    )
    playing = col(Entry.competitor).in_(baselines) & ~col(Entry.retired)
    for entry in read_entries(bench.session, bench.tournament.id, playing).values():
        is_listed = entry.program.built_in == entry.name
        if not (is_listed or entry.unrated or entry.program.address):
            found[f"baseline-{entry.competitor}"] = Entrant(entry.name, entry.program)
    return found
