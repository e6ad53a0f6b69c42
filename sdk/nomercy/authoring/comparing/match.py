"""Plays one table's games for as long as they are wanted."""

import multiprocessing
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import replace
from typing import Final, NamedTuple

from nomercy.bundles.entrants import Entrant
from nomercy.errors import HostError
from nomercy.execution.dispatcher import play
from nomercy.execution.in_process import InProcessExecutor
from nomercy.execution.legs import Fixtures, OneTable
from nomercy.execution.processes import ProcessExecutor
from nomercy.execution.round_robin import RoundRobin
from nomercy.execution.settings import GameSettings
from nomercy.execution.withdrawal import LenientTracker
from nomercy.execution.workload import Setup, Workload
from nomercy.launch.availability import require_sandbox_for_strangers
from nomercy.launch.launcher import strangers_among
from nomercy.options.games import GameOptions, usable_cores
from nomercy.referee.outcomes import Played

_UNIT_SECONDS: Final = 0.5  # what a stop may have to wait for
_MOST_WORKERS: Final = 60  # Windows cannot wait on more


class Match(NamedTuple):
    """If the entrants are too few for a table, copies of the last take the other seats."""

    entrants: Sequence[Entrant]
    settings: GameSettings

    @staticmethod
    def of(entrants: Sequence[Entrant], options: GameOptions) -> "Match":
        return Match(
            entrants, GameSettings(options.seats, options.seed, options.rules(), options.limits())
        )

    @property
    def bots(self) -> list[Entrant]:
        """By number, with the copies."""
        return [*self.entrants, *[self.entrants[-1]] * (self.settings.seats - len(self.entrants))]

    def workload(self) -> Workload:
        require_sandbox_for_strangers(self.entrants)
        return Workload(
            Setup(self.settings, strangers=strangers_among(self.entrants)),
            dict(entrant.bundle for entrant in self.entrants if entrant.bundle).__getitem__,
            field={number: entrant.program for number, entrant in enumerate(self.bots)},
        )


def local_executor(workers: int | None) -> closing[InProcessExecutor | ProcessExecutor]:
    """By default on every core. A worker of a `multiprocessing.Pool` may start no others."""
    size = min(workers or usable_cores(), _MOST_WORKERS)
    is_alone = size == 1 or multiprocessing.current_process().daemon
    return closing(InProcessExecutor() if is_alone else ProcessExecutor(size))


def play_match(match: Match, games: int, workers: int | None) -> Generator[Played]:
    """In order, so that nothing depends on the workers. Close it to stop."""
    workload = replace(match.workload(), longest_unit=_UNIT_SECONDS)
    return play_fixtures(match, workload, OneTable(match.settings.seats, games), workers)


def play_fixtures(
    match: Match, workload: Workload, fixtures: Fixtures, workers: int | None
) -> Generator[Played]:
    """As `play_match`, for a caller that has its own workload and order of seats."""
    entrants = match.bots
    round_robin = RoundRobin(workload, fixtures, 1, LenientTracker())
    with local_executor(workers) as executor:
        for step in play(executor, round_robin):
            yield from step.games
            for bot, withdrawal in step.withdrawals.items():
                raise HostError(f"{entrants[bot].name} does not start. {withdrawal.fault.message}")
