"""What `nomercy run` does once its options are read."""

from contextlib import closing
from typing import Final, NamedTuple

from nomercy.cli.checks import Checks
from nomercy.errors import InputError
from nomercy_runner.commands.field import Field, read_field
from nomercy_runner.commands.progress import progress_bar
from nomercy_runner.ray_workers import ray_session
from nomercy_runner.schedule import default_games_per_table
from nomercy_runner.standings import Standings, read_standings
from nomercy_runner.store.database import Store
from nomercy_runner.store.tournaments import check_new_name, create_tournament
from nomercy_runner.tables import choose_tables
from nomercy_runner.terms import Terms
from nomercy_runner.tournament import play_tournament

_MOST_GAMES: Final = 2 * 10**9  # a game's number is a 32-bit column


class Request(NamedTuple):
    name: str | None
    field: Field
    terms: Terms
    games: int | None
    workers: int | None
    ray: str | None


def run_tournament(checks: Checks, request: Request) -> Standings:
    name, terms = request.name, request.terms
    entrants = read_field(checks, request.field, terms.seats, terms.limits, not request.ray)
    with closing(Store()) as store:
        if name is not None:
            with checks.noting():
                name = check_new_name(store, name, "--name")
        checks.finish()
        tables = choose_tables(len(entrants), terms.seats)
        games = request.games or default_games_per_table(tables, len(entrants))
        if games * len(tables) > _MOST_GAMES:
            raise InputError(f"That makes more than {_MOST_GAMES:,} games. Use fewer --games.")
        with ray_session(request.ray, request.workers):
            name = create_tournament(store, name, terms, entrants, tables, games)
            with progress_bar(name, games * len(tables)) as on_progress:
                play_tournament(store, name, request.workers, on_progress)
        return read_standings(store, name)
