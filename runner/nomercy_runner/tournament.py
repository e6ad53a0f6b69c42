"""Plays a stored tournament to its end."""

from collections.abc import Callable
from contextlib import closing, suppress

from nomercy.errors import HostError
from nomercy.referee.referee import IN_FLIGHT
from nomercy_runner.dispatch import Dispatcher
from nomercy_runner.ray_workers import RayCrew
from nomercy_runner.schedule import Schedule
from nomercy_runner.standings import rate
from nomercy_runner.store.database import Store
from nomercy_runner.store.queries import read_tallies
from nomercy_runner.store.results import mark_finished, mark_stopped, store_step
from nomercy_runner.store.tournaments import open_tournament, read_bundles, read_tables
from nomercy_runner.worker import Setup


def play_tournament(
    store: Store,
    name: str,
    workers: int | None = None,
    on_progress: Callable[[int], None] = lambda reached: None,
    in_flight: int = IN_FLIGHT,
) -> None:
    """Needs a `ray_session`. `on_progress` is told how many games are played or dropped."""
    with open_tournament(store, name) as (session, tournament):
        terms = tournament.terms
        schedule = Schedule(read_tables(session, tournament.id), terms.games_per_table)
    programs = {number: entry.program for number, entry in tournament.entries.items()}
    remote = [number for number, program in programs.items() if program.address]
    setup = Setup(terms, programs, store.folders(), in_flight)
    try:
        bundles = read_bundles(store, tournament)
        with closing(RayCrew(setup, bundles, workers)) as crew:
            for step in Dispatcher(schedule, crew, remote).steps():
                with store.writing() as session:
                    store_step(session, tournament.id, schedule, step)
                on_progress(step.reached)
    except BaseException:
        with suppress(HostError), store.writing() as session:
            mark_stopped(session, tournament.id)
        raise
    with open_tournament(store, name) as (session, tournament):
        ratings = rate(tournament, read_tallies(session, tournament.id))
    with store.writing() as session:
        mark_finished(session, tournament.id, ratings)
    on_progress(schedule.games)
