"""What `nomercy run` does once its options are read."""

import os
import re
from contextlib import closing
from typing import Final, NamedTuple

from nomercy.cli.checks import Checks
from nomercy.engine.rules import Rules
from nomercy.errors import InputError
from nomercy.launch.limits import Limits
from nomercy.text import clean_name
from nomercy_runner.commands.field import Field, read_field
from nomercy_runner.commands.progress import progress_bar
from nomercy_runner.ray_workers import ray_session
from nomercy_runner.schedule import default_games_per_table
from nomercy_runner.standings import Standings, read_standings
from nomercy_runner.store.database import Store
from nomercy_runner.store.tournaments import check_name_is_free, create_tournament
from nomercy_runner.tables import choose_tables
from nomercy_runner.terms import Terms
from nomercy_runner.tournament import play_tournament

_MOST_GAMES: Final = 2 * 10**9  # a game's number is a 32-bit column
_WORKERS_PER_CORE: Final = 16


class Request(NamedTuple):
    name: str | None
    field: Field
    seats: int
    games: int | None
    seed: int
    rules: Rules
    limits: Limits
    workers: int | None
    ray: str | None


def run_tournament(checks: Checks, request: Request) -> Standings:
    entrants = read_field(checks, request.field, request.seats, request.limits, not request.ray)
    with closing(Store()) as store:
        name = request.name
        if name is not None:
            with checks.noting():
                name = clean_name(name, "--name")
                check_name_is_free(store, name)
        _check_workers(checks, request)
        checks.finish()
        tables = choose_tables(len(entrants), request.seats)
        games = request.games or default_games_per_table(tables, len(entrants))
        if games * len(tables) > _MOST_GAMES:
            raise InputError(f"That makes more than {_MOST_GAMES:,} games. Use fewer --games.")
        terms = Terms(request.seats, games, request.seed, request.rules, request.limits)
        with ray_session(request.ray, request.workers):
            name = create_tournament(store, name, terms, entrants, tables)
            with progress_bar(name, games * len(tables)) as on_progress:
                play_tournament(store, name, request.workers, on_progress)
        return read_standings(store, name)


def _check_workers(checks: Checks, request: Request) -> None:
    most = _WORKERS_PER_CORE * (os.cpu_count() or 1)
    if request.ray is None and (request.workers or 0) > most:
        checks.problems.append(f"--workers can be at most {most} on this machine.")
    address = re.fullmatch(r"auto|(?:[\w.-]+|\[[0-9A-Fa-f:.]+\]):([0-9]{1,5})", request.ray or "")
    if request.ray is not None and (not address or int(address[1] or 1) not in range(1, 65536)):
        checks.problems.append(
            f"--ray takes the HOST:PORT of a cluster's head, or auto, not {request.ray!r}."
        )
