"""Plays units in one process. It knows nothing of where they come from, or of the database."""

import random
import sys
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple

from nomercy.bundles.program import Program
from nomercy.errors import HostError, InputError
from nomercy.execution.units import BotCost, Unit, UnitResult
from nomercy.execution.workload import Setup, Workload
from nomercy.launch.launcher import Launcher
from nomercy.launch.pool import Pool
from nomercy.launch.room import Room
from nomercy.referee.link import NoStartError
from nomercy.referee.referee import Referee


class Assignment(NamedTuple):
    """A unit, with what a worker must know of its workload. It can travel to any process."""

    unit: Unit
    workload: int  # its key
    setup: Setup
    programs: Mapping[int, Program]  # the unit's
    field: frozenset[int]  # the bots that are worth keeping warm

    @staticmethod
    def of(workload: Workload, unit: Unit) -> "Assignment":
        programs = {bot: workload.field[bot] for bot in unit.bots}
        return Assignment(unit, workload.key, workload.setup, programs, frozenset(workload.field))

    @property
    def bundles(self) -> set[str]:
        return {program.bundle for program in self.programs.values() if program.bundle}


class Worker:
    def __init__(self, fetch: Callable[[str], bytes], room: Room, prefix: str = "nomercy-") -> None:
        """It goes past the room's memory only to seat one table. The rest is as for a launcher."""
        self._fetch = fetch
        self._room = room
        self._prefix = prefix
        self._pools: dict[int, Pool] = {}  # by workload

    def play(self, assignment: Assignment) -> UnitResult:
        try:
            return self._play(assignment)
        except BaseException:
            self.forget([assignment.workload])  # its bots hold half-played games
            raise

    def forget(self, workloads: Iterable[int]) -> None:
        """Stop their bots, and delete their files."""
        for key in workloads:
            if pool := self._pools.pop(key, None):
                pool.close()

    def close(self) -> None:
        self.forget(list(self._pools))

    def _play(self, assignment: Assignment) -> UnitResult:
        """Stops playing a bot that looks due for withdrawal. The round robin has the last word."""
        unit, key, (settings, hidden, strangers, new_game), programs, field = assignment
        if key not in self._pools:
            launcher = Launcher(self._fetch, settings.limits, hidden, self._prefix, strangers)
            self._pools[key] = Pool(launcher, settings.rules, self._room)
        self._pools[key].keep_only(field)
        links = self._pools[key].links(programs)
        referee = Referee(links, settings.rules, settings.seed, new_game=new_game)
        outcomes, starts = [], {}
        # Each worker has an order of its own, or they would all wait for the same build.
        for bot in random.sample(list(links), len(links)):
            began = time.monotonic()
            with suppress(NoStartError):  # the referee reports it, game by game
                links[bot].open()  # now, so that start-up does not count as the cost of a game
            starts[bot] = time.monotonic() - began
        for outcome in referee.play(unit.fixtures):
            outcomes.append(outcome)
            for bot in unit.tracker.record(outcome):
                referee.withdraw(bot)
        games = unit.games_by_bot()
        costs = {
            bot: BotCost(seconds / games[bot], links[bot].peak_memory, starts[bot])
            for bot, seconds in referee.seconds().items()
        }
        return UnitResult.of(outcomes, costs, self._room.memory or sys.maxsize)


def describe_failure(error: BaseException) -> str:
    """What went wrong in a worker, without its traceback."""
    ours = isinstance(error, HostError | InputError)
    return str(error) if ours else f"{type(error).__name__}: {error}"
