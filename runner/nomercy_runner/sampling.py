"""Times each bot in a few games that count for nothing."""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Final, NamedTuple

from nomercy.bundles.entrants import read_entrant
from nomercy.execution.dispatcher import play
from nomercy.execution.executor import Executor
from nomercy.execution.round_robin import RoundRobin
from nomercy.execution.withdrawal import FaultTracker
from nomercy.execution.workload import Workload
from nomercy.ranking.numbering import Schedule
from nomercy.ranking.tables import Table
from nomercy_runner.schedule.bill import Speeds

_SHARE: Final = 1 / 20  # of a bot's games in the tournament, at most
_LEAST_SECONDS: Final = 0.4  # for each bot, if that share allows
_MOST_ROUNDS: Final = 6
_PARTNER: Final = "greedy"


class Effort(NamedTuple):
    decisions: int  # of all the bots, at least. Games differ much in length
    seconds: float  # shared among the bots. A quick one shows its speed only in large batches


ROUGH: Final = Effort(400, 1.0)  # enough for the length of a leg
CAREFUL: Final = Effort(1500, 6.0)


class _Sample(NamedTuple):
    games: int
    decisions: int
    seconds: float  # the partners' are left out

    def without_overhead(self, earlier: "_Sample | None") -> "_Sample":
        """Any sample's last games travel in small batches. A much smaller one shows that cost."""
        if earlier is None or 3 * earlier.decisions > self.decisions:
            return self
        each = (self.seconds - earlier.seconds) / (self.decisions - earlier.decisions)
        seconds = min(self.seconds, max(each * self.decisions, self.seconds / 2))
        return self._replace(seconds=seconds)


def measure(executor: Executor, workload: Workload, games_each: float, effort: Effort) -> Speeds:
    """The workload's bots stay warm. One that forfeits every game is taken to be withdrawn soon."""
    setup, field, seats = workload.setup, workload.field, workload.setup.settings.seats
    partners = range(len(field), len(field) + seats - 1)
    workload.field = {**field, **dict.fromkeys(partners, read_entrant(_PARTNER).program)}
    samples: dict[int, _Sample] = {}
    starts: dict[int, float] = {}
    bots, turns, games, decisions = list(field), 1, 0, 0
    try:
        for _ in range(_MOST_ROUNDS):
            seed = secrets.randbits(128)  # so that no bot sees a deal of the tournament
            workload.setup = setup._replace(settings=replace(setup.settings, seed=seed))
            tables = [(bot, *partners) for bot in bots]
            for bot, sample in _play(executor, workload, tables, turns * seats, starts):
                samples[bot] = sample.without_overhead(samples.get(bot))
                games, decisions = games + sample.games, decisions + sample.decisions
            short = effort._replace(decisions=effort.decisions - decisions)
            bots, turns = _next_round(samples, games_each, short, seats)
            if not bots:
                break
    finally:
        workload.setup, workload.field = setup, field
    return Speeds(
        {bot: one.seconds / one.decisions * decisions / games for bot, one in samples.items()},
        starts=sum(starts.get(bot, 0) for bot in samples),
    )


def _next_round(
    samples: dict[int, _Sample], games_each: float, short: Effort, seats: int
) -> tuple[list[int], int]:
    """The bots that would show more in a larger sample, and its turns of the seats."""
    seconds = max(_LEAST_SECONDS, short.seconds / max(1, len(samples)))
    wanted = {
        bot: min(_SHARE * games_each, seconds * one.games / one.seconds)
        for bot, one in samples.items()
    }
    if bots := [bot for bot, games in wanted.items() if games > 2 * samples[bot].games]:
        return bots, round(min(wanted[bot] for bot in bots) / seats)
    if short.decisions <= 0 or not samples:
        return [], 0
    each = sum(one.decisions / one.games for one in samples.values())
    games = min(short.decisions / each, games_each / 2)
    return list(samples) * (games >= seats), round(games / seats)


def _play(
    executor: Executor,
    workload: Workload,
    tables: Sequence[Table],
    games: int,
    starts: dict[int, float],
) -> Iterator[tuple[int, _Sample]]:
    """Of the bots that finished a game. It keeps each bot's longest start in `starts`."""
    bots = [table[0] for table in tables]
    seconds, sound = dict.fromkeys(bots, 0.0), set[int]()
    played, decisions = dict.fromkeys(bots, 0), dict.fromkeys(bots, 0)
    schedule = Schedule(tables, [games], leg=games)
    for step in play(executor, RoundRobin(workload, schedule, 1, FaultTracker())):
        for bot in step.spent.keys() & seconds.keys():
            seconds[bot] += step.spent[bot].seconds
            starts[bot] = max(starts.get(bot, 0), step.spent[bot].start)
        sheet = step.games
        for row, bot in enumerate(sheet.bots):
            if bot in played:
                played[bot] += 1
                decisions[bot] += sheet.decisions[row]
                if sheet.decisions[row] and row not in sheet.forfeits:
                    sound.add(bot)
    for bot in sorted(sound):
        yield bot, _Sample(played[bot], decisions[bot], seconds[bot])
