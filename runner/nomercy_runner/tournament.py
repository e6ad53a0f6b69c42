"""Plays a stored tournament, from wherever it has got to."""

from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial

from nomercy.errors import HostError
from nomercy.referee.referee import IN_FLIGHT
from nomercy_runner.conduct import Conduct
from nomercy_runner.dispatch import Dispatcher, Step
from nomercy_runner.ray_workers import RayCrew
from nomercy_runner.standings import refit
from nomercy_runner.store.database import Store
from nomercy_runner.store.entries import read_archive
from nomercy_runner.store.results import mark_finished, mark_stopped, store_step
from nomercy_runner.store.tournaments import (
    find_tournament,
    open_tournament,
    read_schedule,
)
from nomercy_runner.worker import Setup


def play_tournament(
    store: Store,
    name: str,
    workers: int | None = None,
    on_progress: Callable[[int], None] = lambda reached: None,
    in_flight: int = IN_FLIGHT,
) -> None:
    """Needs a `ray_session`. `on_progress` is told how many games are played or dropped."""
    with open_tournament(store, name) as (_, tournament):
        setup = Setup(tournament.terms, store.folders(), in_flight)
    try:
        with closing(RayCrew(setup, workers)) as crew:
            for reached in play_round_robin(store, name, crew):
                on_progress(reached)
    except BaseException:
        with suppress(HostError), store.writing() as session:
            mark_stopped(session, tournament.id)
        raise
    finish(store, name)


def play_round_robin(store: Store, name: str, crew: RayCrew) -> Iterator[int]:
    """Play what is left of the tournament's current round robin.

    Yields the last game's number each time some are stored. Close the crew if you stop early.
    """
    with open_tournament(store, name) as (session, tournament):
        schedule = read_schedule(session, tournament)
    entries = tournament.entries
    field = {number: entry.program for number, entry in entries.items() if not entry.withdrawn}
    gone = {number for table in schedule.tables for number in table} - field.keys()
    conduct = Conduct({number: entries[number].conduct for number in field}, gone)
    remote = [number for number, program in field.items() if program.address]
    crew.enter(field, partial(read_archive, store))
    for step in Dispatcher(schedule, tournament.reached + 1, conduct, crew, remote).steps():
        with store.writing() as session:
            store_step(session, tournament.id, schedule, step)
        yield step.reached
    with store.writing() as session:  # its last games may have been dropped
        store_step(session, tournament.id, schedule, Step([], {}, {}, schedule.last_game))
    yield schedule.last_game


def finish(store: Store, name: str) -> None:
    with store.writing() as session:
        tournament = find_tournament(session, name)
        mark_finished(session, tournament.id)
        refit(session, tournament)
