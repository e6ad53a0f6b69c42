"""Plays versions of a bot against one opponent, each time on deals that no trial has had."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from nomercy.authoring.comparing.match import Match
from nomercy.bundles.naming import with_parameters
from nomercy.errors import HostError
from nomercy.execution.dispatcher import play
from nomercy.execution.executor import Executor
from nomercy.execution.round_robin import RoundRobin
from nomercy.execution.withdrawal import LenientTracker
from nomercy.parameters import as_text
from nomercy.ranking.numbering import Schedule

Values = Mapping[str, float]


class Trials:
    def __init__(self, match: Match, executor: Executor, on_games: Callable[[int], None]) -> None:
        """The match has the bot, and then its opponent. `on_games` is told the games so far."""
        self.games = self.forfeits = 0
        self.first_fault: str | None = None
        self._bot, self._opponent = match.entrants
        self.seats = match.settings.seats
        self._workload = match.workload()  # one for all, so that the opponent keeps running
        self._executor = executor
        self._on_games = on_games

    @property
    def is_against_itself(self) -> bool:
        return self._bot.program == self._opponent.program

    def wins(self, versions: Sequence[Values], games: int) -> list[int]:
        """Of each version, in so many games."""
        copies = range(self.seats - 1)
        program, names = self._bot.program, [self._opponent.name for _ in copies]
        field = dict.fromkeys(copies, self._opponent.program)
        for bot, values in enumerate(versions, start=len(copies)):
            texts = {name: as_text(value) for name, value in values.items()}
            settings = tuple(sorted((dict(program.parameters or ()) | texts).items()))
            field[bot] = replace(program, parameters=settings or None)
            names.append(with_parameters(self._bot.name, texts))
        self._workload.field = field
        # A table plays all its games in one leg, so that few workers have to start its version.
        tables, first = [(*copies, bot) for bot in field if bot not in copies], self.games + 1
        schedule = Schedule(tables, [games], first, leg=games)
        wins: Counter[int] = Counter()
        for step in play(
            self._executor, RoundRobin(self._workload, schedule, first, LenientTracker())
        ):
            for bot, withdrawal in step.withdrawals.items():
                raise HostError(f"{names[bot]} does not start. {withdrawal.fault.message}")
            sheet = step.games
            wins.update(sheet.bots[self.seats * n + seat] for n, seat in enumerate(sheet.winners))
            for row, forfeit in sheet.forfeits.items():
                self.forfeits += 1
                said = f"{names[sheet.bots[row]]}: {forfeit.fault.message}"
                self.first_fault = self.first_fault or said
            self.games += len(sheet)
            self._on_games(self.games)
        return [wins[bot] for *_, bot in tables]
