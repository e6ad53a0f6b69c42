"""What `nomercy run` and `resume` do once their options are read."""

import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, redirect_stdout
from dataclasses import replace
from datetime import datetime
from functools import cache
from typing import Final, NamedTuple

from nomercy.cli.checks import Checks
from nomercy.errors import HostError, InputError
from nomercy.execution.executor import Executor
from nomercy.execution.workload import Workload
from nomercy.player.garbage import collect_less_often
from nomercy.ranking.plan import Plan
from nomercy.ranking.standings import StandingsTable, Status
from nomercy.ranking.tables import Table
from nomercy.text import command_line, printable
from nomercy_runner import clock
from nomercy_runner.cluster.executor import ray_executor
from nomercy_runner.cluster.fitness import Needs, unmet
from nomercy_runner.cluster.ray_session import check_reachable
from nomercy_runner.commands.field import Field, Lineup, read_field
from nomercy_runner.commands.progress import ProgressBar
from nomercy_runner.playing import claimed, play_tournament, workload_for
from nomercy_runner.results.standings import read_standings
from nomercy_runner.sampling import CAREFUL, ROUGH, Effort, measure
from nomercy_runner.schedule.bill import Bill, Speeds, bill_for, with_measured_leg
from nomercy_runner.schedule.hashes import seed_hash
from nomercy_runner.store.database import Store
from nomercy_runner.tournaments.options import RunOptions
from nomercy_runner.tournaments.tournament import (
    Timing,
    check_new_name,
    check_size,
    create_tournament,
    open_tournament,
)

_TOO_LONG: Final = "Allow more time, add workers, or play a gauntlet with --against."


class Request(NamedTuple):
    name: str | None
    field: Field
    options: RunOptions
    has_a_seed: bool
    workers: int | None
    ray: str | None

    @property
    def is_measured(self) -> bool:
        """Whether its bots' speeds set the length of its legs. A seed must keep its games."""
        return bool(self.options.finish_in) or not self.has_a_seed


class _Draft(NamedTuple):
    """A tournament that is checked, but not yet stored."""

    name: str | None
    lineup: Lineup
    plan: Plan
    tables: list[Table]


def run_tournament(checks: Checks, request: Request) -> StandingsTable:
    began, options = clock.now(), request.options
    with closing(Store()) as store, ExitStack() as stack:
        draft = _draft(checks, request, store)
        workload, bar = workload_for(store, options.settings()), ProgressBar()

        @cache
        def executor() -> Executor:
            return stack.enter_context(_workers(request.ray, request.workers, bar))

        plan, timing = draft.plan, Timing(options.finish_in, began)
        if request.is_measured:
            store.make_folder()  # the bots stay running, and only a folder that is there is hidden
            plan, speeds, bill = _measure(request, draft, executor(), workload, began, ROUGH)
            if not bill.fits:
                raise InputError(" ".join([*bill.sentences(), _TOO_LONG]))
            timing = timing._replace(game_seconds=speeds.by_entry)
            print(*bill.sentences(), file=sys.stderr)
        entrants, handed = draft.lineup.entrants, draft.lineup.handed
        name = create_tournament(
            store, draft.name, options.settings(), entrants, plan, handed, timing
        )
        print(f"{name}: the seed's hash is {seed_hash(options.seed)}", file=sys.stderr)
        with open_tournament(store, name) as (_, tournament):
            print(f"{name}: the schedule's hash is {tournament.schedule_hash}", file=sys.stderr)
        with _stopping_safely(store, name, request.workers, request.ray), bar.showing(tournament):
            play_tournament(store, name, executor(), bar.update, workload)
        stack.close()
        return read_standings(store, name)


def bill_of_a_run(checks: Checks, request: Request) -> Bill:
    """It stores nothing."""
    began = clock.now()
    with closing(Store()) as store:
        draft = _draft(checks, request, store)
        with _workers(request.ray, request.workers, ProgressBar()) as executor:
            workload = workload_for(store, request.options.settings())
            try:
                return _measure(request, draft, executor, workload, began, CAREFUL)[2]
            finally:
                executor.release(workload)


def resume_tournament(name: str, workers: int | None, ray: str | None) -> StandingsTable:
    with closing(Store()) as store:
        with open_tournament(store, name) as (_, tournament):
            finished = tournament.status is Status.FINISHED
        if finished:
            return read_standings(store, name)
        if tournament.served:
            raise InputError(f"{name} takes submissions, so 'nomercy serve' plays it. Start that.")
        programs = [entry.program for entry in tournament.entries.values() if not entry.withdrawn]
        if not ray and (problem := unmet(Needs.of(programs, tournament.settings.limits))):
            raise InputError(f"{name} cannot go on here as it began. {problem}")
        check_reachable(ray)
        name, bar = tournament.name, ProgressBar()
        with (
            _stopping_safely(store, name, workers, ray),
            bar.showing(tournament),
            _workers(ray, workers, bar) as executor,
        ):
            play_tournament(store, name, executor, bar.update)
        return read_standings(store, name)


def _draft(checks: Checks, request: Request, store: Store) -> _Draft:
    name, options = request.name, request.options
    lineup = read_field(checks, request.field, options.seats, options.limits(), not request.ray)
    if name is not None:
        with checks.noting():
            name = check_new_name(store, name, "--name")
    checks.finish()
    check_reachable(request.ray)
    plan = replace(options.plan(), against=lineup.against, anchor=lineup.anchor)
    tables = plan.tables(range(len(lineup.entrants)), options.seats)
    check_size(plan, tables, len(lineup.entrants))
    plan = replace(plan, leg=options.leg) if options.leg else plan.with_leg_for(tables)
    return _Draft(name, lineup, plan, tables)


def _measure(
    request: Request,
    draft: _Draft,
    executor: Executor,
    workload: Workload,
    began: datetime,
    effort: Effort,
) -> tuple[Plan, Speeds, Bill]:
    """The bill's time includes the start of the command, but not a dry run's longer sample."""
    (_, lineup, plan, tables), options = draft, request.options
    archives = dict(one.bundle for one in lineup.entrants if one.bundle)
    workload.field = {number: one.program for number, one in enumerate(lineup.entrants)}
    workload.fetch = archives.__getitem__
    games_each = plan.first_pass(tables) * len(tables) * options.seats / len(lineup.entrants)
    ready = clock.now()
    print("Timing each bot in a few games that do not count.", file=sys.stderr)
    speeds, workers = measure(executor, workload, games_each, effort), max(1, executor.size)
    if request.is_measured and not options.leg:
        plan = with_measured_leg(plan, tables, speeds, workers, options.finish_in)
    passed = ((clock.now() if effort is ROUGH else ready) - began).total_seconds()
    return plan, speeds, bill_for(plan, tables, speeds, workers, options.finish_in, passed)


@contextmanager
def _workers(ray: str | None, workers: int | None, bar: ProgressBar) -> Iterator[Executor]:
    _stop_on_termination()
    # Ray prints news of its nodes.
    with redirect_stdout(sys.stderr), ray_executor(ray, workers, bar.say) as executor:
        _stop_on_termination()  # again, since Ray sets its own handler
        collect_less_often()
        yield executor


@contextmanager
def _stopping_safely(
    store: Store, name: str, workers: int | None, ray: str | None
) -> Iterator[None]:
    options = [*(["--ray", ray] if ray else []), *(["--workers", workers] if workers else [])]
    words = [*options, "--", name] if name.startswith("-") else [name, *options]
    advice = f"Stored games are safe. To go on: {command_line('resume', *words)}"
    with claimed(store, name):
        try:
            yield
        except (HostError, OSError) as error:
            raise HostError(f"{error}\n{advice}") from error
        except KeyboardInterrupt:
            print(printable(f"Stopped. {advice}"), file=sys.stderr)
            raise


def _stop_on_termination() -> None:
    """As on Ctrl-C. It is how a batch system or a shutdown asks."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
