"""The podium, the ranges under it and the terminal say the same, at any moment."""

from dataclasses import replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from nomercy import Rules
from nomercy.bundles.program import Program
from nomercy.execution.settings import GameSettings
from nomercy.execution.withdrawal import FaultRecord
from nomercy.launch.limits import Limits
from nomercy.ranking.plan import Plan
from nomercy.ranking.printing import cells_of
from nomercy.ranking.standings import Sort, Status
from nomercy.ranking.totals import Totals
from nomercy_runner.results.standings import rate, standings_from
from nomercy_runner.tournaments.entries import StoredEntry
from nomercy_runner.tournaments.stages import StoredStage
from nomercy_runner.tournaments.tournament import StoredTournament


def standings_of(elos, plan, games, played=1.0, out=(), seats=2):
    """Only that share of the tables has played."""
    entries = {
        n: StoredEntry(
            f"bot{n}", "", 0, Program(), n, False, {}, FaultRecord(), None, None, n in out
        )
        for n in range(len(elos))
    }
    status = Status.FINISHED if played == 1 else Status.RUNNING
    game = GameSettings(seats, 1, Rules(), Limits())
    tournament = StoredTournament(1, "x", status, game, plan, entries, StoredStage(), None)
    tables, tallies, random = plan.tables(range(len(elos)), seats), [], Random(games)
    for number, table in enumerate(tables):
        count = games * (number < played * len(tables))
        winners = random.choices(table, [10 ** (elos[bot] / 400) for bot in table], k=count)
        tallies.append({bot: Totals(count, winners.count(bot)) for bot in table})
    return standings_from(tournament, tallies, rate(tournament, tallies), Sort.ELO)


@settings(max_examples=150)
@given(
    elos=st.lists(st.integers(-200, 200), min_size=4, max_size=8),
    plan=st.builds(Plan, podium=st.integers(1, 3), margin=st.sampled_from([10, 100])),
    games=st.sampled_from([10, 300, 3000]),
    played=st.sampled_from([0.2, 0.5, 1]),
    out=st.sampled_from([(), (0,)]),
    seats=st.integers(2, 3),
    is_gauntlet=st.booleans(),
)
def test_a_range_holds_a_place_exactly_if_the_podium_does(
    elos, plan, games, played, out, seats, is_gauntlet
):
    against = tuple(range(1, seats)) * is_gauntlet
    table = standings_of(elos, replace(plan, against=against), games, played, out, seats)
    places = table.podium.places
    for row in (row for row in table.standings if not row.withdrawn):
        held = [place for place, bots in enumerate(places, 1) if row.bot in bots]
        if row.elo is None:
            is_to_come = played < 1 and row.bot_id not in against
            assert held == list(range(1, len(places) + 1)) * is_to_come
            continue
        assert row.rank_low <= row.rank <= row.rank_high <= len(elos)
        assert cells_of(row)[1] in (f"{row.rank_low}-{row.rank_high}", str(row.rank))
        if not against:
            assert held == [
                p for p in range(1, len(places) + 1) if row.rank_low <= p <= row.rank_high
            ]
    if table.status is Status.FINISHED and places and not table.podium.settled:
        assert any(len(bots) > 1 for bots in places)


def test_a_share_is_rounded_once():
    row = standings_of([0, 0], Plan(), 340).standings[0]
    assert cells_of(row.model_copy(update={"averaged_wins": 178}))[7] == "52.4"
