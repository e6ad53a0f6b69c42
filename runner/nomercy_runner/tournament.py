"""Plays a stored tournament, from wherever it has got to."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from nomercy.errors import HostError
from nomercy.referee.referee import IN_FLIGHT
from nomercy_runner.conduct import Conduct
from nomercy_runner.crew import RayCrew
from nomercy_runner.dispatch import Dispatcher, Step
from nomercy_runner.standings import rate, refit
from nomercy_runner.store.database import Store
from nomercy_runner.store.entries import read_archive
from nomercy_runner.store.queries import read_tallies
from nomercy_runner.store.results import mark_finished, set_status, store_step
from nomercy_runner.store.tournaments import Status, add_pass, open_tournament, read_schedule
from nomercy_runner.worker import Setup


@contextmanager
def claimed(store: Store, name: str) -> Iterator[None]:
    """Be the tournament's only runner. It is marked as stopped if the block fails."""
    with open_tournament(store, name) as (_, tournament):
        refusal = f"Another runner is playing {name}. Wait for it, or stop it first."
    with store.claim(tournament.id, refusal):
        try:
            with store.writing() as session:
                set_status(session, tournament.id, Status.RUNNING)
            yield
        except BaseException:
            with suppress(HostError), store.writing() as session:
                set_status(session, tournament.id, Status.STOPPED)
            raise


def play_tournament(
    store: Store,
    name: str,
    crew: RayCrew,
    on_progress: Callable[[int, int], None] = lambda reached, planned: None,
    workers: int | None = None,
    in_flight: int = IN_FLIGHT,
) -> None:
    """`on_progress` is told how many games are played or dropped, and how many are planned."""
    try:
        while True:
            with open_tournament(store, name) as (_, tournament):
                setup = Setup(tournament.terms, store.folders(), in_flight)
            if tournament.status is Status.FINISHED:
                return
            for reached in play_round_robin(store, name, crew, setup, workers):
                on_progress(reached, tournament.last_game)
            extend_or_finish(store, name)
    finally:
        crew.stand_down()


def play_round_robin(
    store: Store, name: str, crew: RayCrew, setup: Setup, workers: int | None
) -> Iterator[int]:
    """Play what is left of the tournament's current round robin.

    Yields the last game's number each time some are stored. If you stop early, stand the crew down.
    """
    with open_tournament(store, name) as (session, tournament):
        schedule = read_schedule(session, tournament)
    entries, reached = tournament.entries, tournament.reached
    field = {number: entry.program for number, entry in entries.items() if not entry.withdrawn}
    gone = {number for table in schedule.tables for number in table} - field.keys()
    conduct = Conduct({number: entries[number].conduct for number in field}, gone)
    remote = [number for number, program in field.items() if program.address]
    yield reached
    crew.enter(setup, field, partial(read_archive, store), workers)
    for step in Dispatcher(schedule, reached + 1, conduct, crew, remote).steps():
        with store.writing() as session:
            store_step(session, tournament.id, schedule, step)
        yield (reached := step.reached)
    with store.writing() as session:  # its last games may have been dropped
        store_step(
            session, tournament.id, schedule, Step([], {}, {}, reached + 1, schedule.last_game)
        )
    yield schedule.last_game


def extend_or_finish(store: Store, name: str) -> None:
    """Once all planned games are played. It goes by stored results, so a resume decides alike."""
    with open_tournament(store, name, write=True) as (session, tournament):
        if tournament.plan.precision:
            tables = read_schedule(session, tournament).tables
            ratings = rate(tournament, read_tallies(session, tournament.id, tournament.terms.seats))
            if games := tournament.plan.next_pass(tournament.passes, tables, ratings):
                add_pass(session, tournament.id, games, len(tables))
                return
        mark_finished(session, tournament.id)
        refit(session, tournament)
