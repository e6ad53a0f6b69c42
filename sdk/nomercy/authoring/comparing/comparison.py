"""Counts two bots' games as they come, until the test can speak."""

from collections import Counter
from collections.abc import Callable
from contextlib import closing
from typing import Any, Final

from nomercy.authoring.comparing.match import Match, play_match
from nomercy.authoring.comparing.options import ComparisonOptions
from nomercy.authoring.comparing.sequential import Estimate, estimate, estimate_once
from nomercy.referee.outcomes import Fault, Played

_SENTENCES: Final = {
    "better": "{0} is better than {1}.",
    "worse": "{0} is worse than {1}.",
    "equal": "{0} and {1} are equal, to within {margin:g} Elo.",
    "undecided": "{0} against {1} is undecided. Allow more {more}, or a wider {wider}.",
}
_MOST_GAMES: Final = 100_000
_SAMPLED: Final = {"won": 3, "lost": 5, "forfeit": 2}


class Comparison:
    """The second bot's copies count as one."""

    def __init__(self, match: Match, options: ComparisonOptions) -> None:
        self._match, self._options = match, options
        self._seats, self._margin = match.settings.seats, options.margin
        self.games = self.wins = 0
        self.faults: list[Counter[str]] = [Counter(), Counter()]
        self.first_faults: dict[int, Fault] = {}
        # The first few games of each kind. The first bot is the one that won or lost.
        self.samples: dict[str, list[Played]] = {kind: [] for kind in _SAMPLED}

    def play(self, on_progress: Callable[[], None]) -> None:
        most = self._options.games or self._options.max_games or _MOST_GAMES
        with closing(play_match(self._match, most, self._options.workers)) as games:
            for game in games:
                self.games += 1
                won = game.seats[game.winner].bot == 0
                self.wins += won
                kind = "won" if won else "lost"
                for seat in game.seats:
                    if seat.forfeit:
                        kind, side = "forfeit", min(seat.bot, 1)
                        self.faults[side][seat.forfeit.fault.kind] += 1
                        self.first_faults.setdefault(side, seat.forfeit.fault)
                if len(self.samples[kind]) < _SAMPLED[kind]:
                    self.samples[kind].append(game)
                if self.games % self._seats == 0:  # each has had each seat equally often
                    if not self._options.games and self._verdict() != "undecided":
                        return
                    on_progress()

    def result(self) -> dict[str, Any]:
        """docs/reference/formats.md gives the keys."""
        gap = self._estimate()
        return {
            "verdict": self._verdict(),
            "bots": [entrant.name for entrant in self._match.entrants],
            **{key: round(value, 1) for key, value in gap._asdict().items()},
            "margin": self._margin,
            "seats": self._seats,
            "games": self.games,
            "wins": [self.wins, self.games - self.wins],
            "faults": [dict(faults) for faults in self.faults],
            "seed": str(self._match.settings.seed),
        }

    def figures(self) -> str:
        result = self.result()
        return (
            f"Elo gap {result['elo']:+.0f}, 95% interval {result['elo_low']:+.1f} to "
            f"{result['elo_high']:+.1f}, from {self.wins:,} wins in {self.games:,} games"
        )

    def describe(self, flag: Callable[[str], str]) -> str:
        """`flag` gives the user's name for an option."""
        more, wider = flag("games" if self._options.games else "max_games"), flag("margin")
        names, sentence = self.result()["bots"], _SENTENCES[self._verdict()]
        lines = [sentence.format(*names, margin=self._margin, more=more, wider=wider)]
        lines.append(f"{self.figures()}.")
        if self._seats > 2:
            lines.append(
                f"Copies of {names[1]} had the other {self._seats - 1} seats, so an equal bot "
                f"would win {1 / self._seats:.0%}."
            )
        if not self._options.games and self._verdict() in ("better", "worse"):
            lines.append(
                f"It stopped as soon as that was sure. For the gap's size, give {flag('games')}."
            )
        for bot, fault in sorted(self.first_faults.items()):
            count = self.faults[bot].total()
            lines.append(f"{names[bot]} forfeited {count:,} of them. First: {fault.message}")
        return "\n".join(lines)

    def _verdict(self) -> str:
        return self._estimate().verdict(self._margin)

    def _estimate(self) -> Estimate:
        method = estimate_once if self._options.games else estimate
        return method(self.wins, self.games, self._seats)
