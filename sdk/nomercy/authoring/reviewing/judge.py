"""Estimates what each habit and each situation costs, from a bot's decisions."""

from collections import Counter, defaultdict
from random import Random
from typing import Any, Final

from nomercy.authoring.reviewing.breakdown import PARTS, Part, parts_of, yardstick
from nomercy.authoring.reviewing.cases import Case, typical_case
from nomercy.authoring.reviewing.costs import Cost, best, chances
from nomercy.authoring.reviewing.habits import HABITS, Habit, habits_in
from nomercy.authoring.reviewing.records import Decision, Ending, SeatsRound
from nomercy.engine.moves import Move

_WORLDS: Final = 16  # few, since the noise of single decisions averages out over the games
_WORLDS_TO_CHOOSE: Final = 8
_CASES_KEPT: Final = 100  # of each habit

_Subject = Habit | Part


class Judge:
    def __init__(self, seed: int) -> None:
        self.games = self.decisions = 0
        self.wins: Counter[Ending] = Counter()
        self.losses: Counter[Ending] = Counter()
        subjects: list[_Subject] = [*HABITS, *PARTS]
        self.costs = {subject: Cost() for subject in subjects}  # by the game
        self.times: Counter[_Subject] = Counter()
        self._cases: defaultdict[Habit, list[Case]] = defaultdict(list)
        self._seed = seed

    def add(self, game: SeatsRound) -> None:
        self.games += 1
        self.decisions += len(game.decisions)
        (self.wins if game.won else self.losses)[game.ending] += 1
        rng, lost = self._rng(self.games), dict.fromkeys(self.costs, 0.0)
        for decision in game.decisions:
            for subject, points in self._judge(decision, rng).items():
                lost[subject] += points
                self.times[subject] += 1
        for subject, points in lost.items():
            self.costs[subject].add(points)

    def suspects(self) -> list[Habit]:
        """The habits that clearly seem to cost games, the costliest first."""
        clear = [habit for habit in HABITS if self.costs[habit].is_clear]
        return sorted(clear, key=lambda habit: -self.costs[habit].mean)

    def worst_part(self) -> Part | None:
        """The one that costs most beyond its share, or the commonest would always be named."""
        every = [part for part in PARTS if part.by == "kind"]
        total = sum(self.costs[part].total for part in every)
        usual = total / max(1, sum(self.times[part] for part in every))
        return max(
            (part for part in PARTS if self.costs[part].is_clear),
            key=lambda part: self.costs[part].total - usual * self.times[part],
            default=None,
        )

    def typical_case(self, habit: Habit) -> dict[str, Any] | None:
        return typical_case(habit.name, self._cases[habit], self._rng(habit.name))

    def _judge(self, decision: Decision, rng: Random) -> dict[_Subject, float]:
        """The best of several noisy figures is too high, so other worlds say what it is worth."""
        view, played = decision.view, decision.played
        habits, parts = habits_in(view, played), parts_of(view)
        rivals = dict.fromkeys(move for moves in habits.values() for move in moves)
        is_choice = any(len(moves) > 1 for moves in habits.values())
        glance = chances(view, rivals, _WORLDS_TO_CHOOSE, rng) if is_choice else {}
        instead: dict[_Subject, Move] = {
            habit: best(moves, glance) if glance else moves[0] for habit, moves in habits.items()
        }
        if parts:
            instead |= dict.fromkeys(parts, yardstick(view))
        tried = dict.fromkeys([played, *instead.values()])
        chance = chances(view, tried, _WORLDS, rng) if len(tried) > 1 else {played: 0.0}
        lost = {subject: chance[move] - chance[played] for subject, move in instead.items()}
        for habit, moves in habits.items():
            if len(self._cases[habit]) < _CASES_KEPT:
                self._cases[habit].append(Case(lost[habit], decision, instead[habit], moves))
        return lost

    def _rng(self, purpose: object) -> Random:
        return Random(f"review/{self._seed}/{purpose}")
