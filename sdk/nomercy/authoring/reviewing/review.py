"""A review from start to end. docs/reference/formats.md gives the keys of its result.

The judge only nominates. Some deals then choose among its suspects, and other deals measure those.
All that were measured are reported, whatever came out, so no figure is inflated by being picked.
"""

import math
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import replace
from random import Random
from typing import Any, Final

from nomercy.authoring.comparing.match import Match, play_fixtures
from nomercy.authoring.reviewing.breakdown import PARTS
from nomercy.authoring.reviewing.exported import PlayedGames
from nomercy.authoring.reviewing.habits import Habit
from nomercy.authoring.reviewing.judge import Judge
from nomercy.authoring.reviewing.measuring import Gain, Measurer, paced_workload
from nomercy.authoring.reviewing.options import ReviewOptions
from nomercy.authoring.reviewing.records import Ending, SeatsRound, read_rounds
from nomercy.engine.record import unpack_rounds
from nomercy.execution.legs import OneTable
from nomercy.referee.outcomes import Played

_GAMES: Final = 2000  # to judge, unless their number is given
_JUDGING_SECONDS: Final = 60  # and then it stops short of them after this long
_SUSPECTS: Final = 8
_FEWEST_TO_CHOOSE_BY: Final = 400  # deals
_MEASURED: Final = 5
_MEASURED_ON_TRUST: Final = 3  # if deals could not choose them
_DEALS_A_GAME: Final = 4  # that measure, for each game judged
_FEWEST_TO_MEASURE_BY: Final = 30
_CASES: Final = 3

_Say = Callable[[str], object]


class _Faults:
    """Of the reviewed bot, and then of all the others."""

    def __init__(self) -> None:
        self.kinds: list[Counter[str]] = [Counter(), Counter()]
        self.first: list[str | None] = [None, None]

    def add(self, is_own: bool, kind: str, message: str | None = None) -> None:
        side = 0 if is_own else 1
        self.kinds[side][kind] += 1
        self.first[side] = self.first[side] or message


def review_match(match: Match, options: ReviewOptions, say: _Say) -> dict[str, Any]:
    """Of the match's first bot, in games of one round. `say` is told how far it has come."""
    rules = replace(match.settings.rules, target_score=None)
    match = match._replace(settings=replace(match.settings, rules=rules))
    faults, wanted = _Faults(), options.games or _GAMES
    fixtures = OneTable(match.settings.seats, wanted)
    with closing(play_fixtures(match, paced_workload(match), fixtures, options.workers)) as games:
        judge = _judged(_rounds_of(games, match, faults), wanted, options, say)
    result = _result(judge, faults, [one.name for one in match.entrants], options.seed)
    result |= {"seats": match.settings.seats, "measured": True}
    result["out_of_time"] = judge.games < wanted
    gains: dict[str, Gain] = {}
    if options.minutes and (judge.suspects() or judge.worst_part()):
        say("Starting the bots again")
        until = time.monotonic() + 60 * options.minutes
        measurer = Measurer(match, options.workers)
        gains, is_complete = _measure(judge, measurer, wanted, until, say)
        result["out_of_time"] |= not is_complete
        result["asked_again"] = measurer.asks_again
        result["deals"] = max((gain.deals for gain in gains.values()), default=0)
    costs = {
        name: gain.figures() | {"confirmed": gain.figures()["cost_low"] > 0}
        for name, gain in gains.items()
    }
    return result | _advice(judge, costs)


def review_played(played: PlayedGames, options: ReviewOptions, say: _Say) -> dict[str, Any]:
    """Nothing can be played again without the bots, so every cost is the judge's estimate."""
    faults, games = _Faults(), played.games.copy()
    Random(options.seed).shuffle(games)  # in order, they would be against the first few rivals

    def rounds() -> Iterator[SeatsRound]:
        for game in games:
            for seat, name in enumerate(game.names):
                if seat in game.faults:
                    faults.add(name == played.bot, game.faults[seat])
            yield from game.rounds_of(played.bot)

    wanted = options.games or _GAMES
    judge = _judged(rounds(), wanted, options, say)
    result = _result(judge, faults, [played.bot, played.rival], options.seed)
    result |= {"seats": len(games[0].names), "measured": False}
    result["out_of_time"] = judge.games < min(wanted, len(games))
    costs = {
        subject.name: judge.costs[subject].figures() | {"confirmed": False}
        for subject in (*judge.suspects(), judge.worst_part())
        if subject
    }
    return result | _advice(judge, costs)


def _rounds_of(games: Iterable[Played], match: Match, faults: _Faults) -> Iterator[SeatsRound]:
    for game in games:
        for one in game.seats:
            if one.forfeit:
                faults.add(one.bot == 0, one.forfeit.fault.kind, one.forfeit.fault.message)
        seat, records = [one.bot for one in game.seats].index(0), unpack_rounds(game.record)
        yield from read_rounds(game.number, records, len(game.seats), seat, match.settings.rules)


def _judged(rounds: Iterable[SeatsRound], wanted: int, options: ReviewOptions, say: _Say) -> Judge:
    judge = Judge(options.seed)
    until = math.inf if options.games else time.monotonic() + _JUDGING_SECONDS
    for round_ in rounds:
        judge.add(round_)
        say(f"Judged {judge.games:,} games")
        if judge.games == wanted or (judge.games > 1 and time.monotonic() > until):
            break
    return judge


def _measure(
    judge: Judge, measurer: Measurer, games: int, until: float, say: _Say
) -> tuple[dict[str, Gain], bool]:
    """The gains by name, and whether there was time for every deal."""
    suspects = [habit.name for habit in judge.suspects()[:_SUSPECTS]]
    chosen, is_complete = suspects[:_MEASURED_ON_TRUST], True
    if len(suspects) > len(chosen) and judge.games >= _FEWEST_TO_CHOOSE_BY:
        sooner = until - (until - time.monotonic()) * 2 / 3
        first = measurer.gains("Choosing habits", suspects, games, sooner, say)
        is_complete = first[suspects[0]].deals == games
        if first[suspects[0]].deals >= _FEWEST_TO_CHOOSE_BY:
            likely = [name for name in suspects if first[name].mean > first[name].error]
            chosen = sorted(likely, key=lambda name: -first[name].mean)[:_MEASURED]
    if part := judge.worst_part():
        chosen.append(part.name)
    if not chosen:
        return {}, is_complete
    gains = measurer.gains("Measuring gains", chosen, _DEALS_A_GAME * games, until, say)
    deals = gains[chosen[0]].deals
    is_complete &= deals == _DEALS_A_GAME * games
    return gains if deals >= _FEWEST_TO_MEASURE_BY else {}, is_complete


def _result(judge: Judge, faults: _Faults, bots: list[str | None], seed: int) -> dict[str, Any]:
    return {
        "bots": bots,
        "games": judge.games,
        "wins": [judge.wins.total(), judge.losses.total()],
        "decisions": judge.decisions,
        "endings": {
            str(ending): {"wins": judge.wins[ending], "losses": judge.losses[ending]}
            for ending in Ending
        },
        "situations": [
            {"by": part.by, "name": part.name, "times": judge.times[part]}
            | judge.costs[part].figures()
            for part in PARTS
            if judge.times[part]
        ],
        "faults": [dict(kinds) for kinds in faults.kinds],
        "first_faults": faults.first,
        "deals": 0,
        "asked_again": None,
        "seed": str(seed),
    }


def _advice(judge: Judge, costs: Mapping[str, Mapping[str, float]]) -> dict[str, Any]:
    """`costs` are by name. A suspect that has none is unconfirmed."""

    def named(habit: Habit) -> dict[str, Any]:
        return {"name": habit.name, "advice": habit.advice, "times": judge.times[habit]}

    suspects, part = judge.suspects(), judge.worst_part()
    costly = [habit for habit in suspects if habit.name in costs]
    costly.sort(key=lambda habit: -costs[habit.name]["cost"])
    sure = [habit for habit in costly if costs[habit.name]["cost_low"] > 0]
    return {
        "habits": [{**named(habit), **costs[habit.name]} for habit in costly],
        "unconfirmed": [named(habit) for habit in suspects if habit not in costly],
        "worst_situation": part and {"by": part.by, "name": part.name, **costs.get(part.name, {})},
        "mistakes": list(filter(None, map(judge.typical_case, sure[:_CASES]))),
    }
