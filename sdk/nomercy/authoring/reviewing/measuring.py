"""Measures what a bot gains from a rule, by playing the same deals with it and without it."""

import hashlib
import math
import time
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from typing import Final

from nomercy.authoring.comparing.match import Match, play_fixtures
from nomercy.authoring.reviewing.costs import figures
from nomercy.authoring.reviewing.imposing import ANY_OTHER_MOVE, Experiment
from nomercy.execution.units import BotCost
from nomercy.execution.workload import Workload
from nomercy.referee.outcomes import Played

_UNIT_SECONDS: Final = 10.0  # long enough to fill the batches of quick bots
_PROBING_DEALS: Final = 4


@dataclass
class Gain:
    """In points of win rate. Only the deals that the rule turned count for or against it."""

    deals: int = 0
    rescued: int = 0
    spoilt: int = 0

    def add(self, won_without: bool, won_with: bool) -> None:
        self.deals += 1
        self.rescued += won_with > won_without
        self.spoilt += won_with < won_without

    @property
    def mean(self) -> float:
        return 100 * (self.rescued - self.spoilt) / max(1, self.deals)

    @property
    def error(self) -> float:
        """A made-up deal each way keeps it honest when the rule turned few."""
        deals, turned = self.deals + 2, self.rescued + self.spoilt + 2
        return 100 * math.sqrt(turned - (self.rescued - self.spoilt) ** 2 / deals) / deals

    def figures(self) -> dict[str, float]:
        return figures(self.mean, self.error)


def paced_workload(match: Match) -> Workload:
    """Its first units are sized by a guess, so they are small if its bots may think long."""
    guess = BotCost(seconds=max(BotCost().seconds, match.settings.limits.move_time / 2))
    costs = dict.fromkeys(range(match.settings.seats), guess)
    return replace(match.workload(), longest_unit=_UNIT_SECONDS, costs=costs)


class Measurer:
    """Of the match's first bot. Each `stage` has deals of its own."""

    def __init__(self, match: Match, workers: int | None) -> None:
        self._match = match
        self._workers = workers
        # A bot that works out its own moves, and ignores `legal_moves`, fails when asked again.
        probe = Experiment((ANY_OTHER_MOVE,), _PROBING_DEALS, match.settings.seats, asks_again=True)
        with closing(self._play("probe", probe, workers=1)) as games:
            self.asks_again = not any(
                seat.forfeit and seat.bot == 0 for game in games for seat in game.seats
            )

    def gains(
        self,
        stage: str,
        rules: Sequence[str],
        deals: int,
        until: float,
        say: Callable[[str], object],
    ) -> dict[str, Gain]:
        """By rule. It stops early at the time `until`, with as many deals for each."""
        experiment = Experiment((None, *rules), deals, self._match.settings.seats, self.asks_again)
        gains, wins = {rule: Gain() for rule in rules}, []
        with closing(self._play(stage, experiment, self._workers)) as games:
            for game in games:
                wins.append(game.seats[game.winner].bot == 0)
                if len(wins) == len(experiment.rules):
                    for gain, won in zip(gains.values(), wins[1:], strict=True):
                        gain.add(wins[0], won)
                    wins.clear()
                    say(f"{stage}: {game.number:,} of {experiment.last_game:,} games")
                if time.monotonic() > until:
                    break
        return gains

    def _play(self, stage: str, experiment: Experiment, workers: int | None) -> Generator[Played]:
        settings = self._match.settings
        seed = int.from_bytes(hashlib.sha256(f"{settings.seed}/{stage}".encode()).digest())
        match = self._match._replace(settings=replace(settings, seed=seed))
        workload = paced_workload(match)
        workload.setup = workload.setup._replace(new_game=experiment.new_game)
        return play_fixtures(match, workload, experiment, workers)
