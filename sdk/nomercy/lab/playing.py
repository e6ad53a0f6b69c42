"""Plays a comparison, a search or a round robin for a script, and keeps nothing but the result."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import NamedTuple, TypeVar

from pydantic import Field

from nomercy.authoring.client import Remote
from nomercy.authoring.comparing import comparison
from nomercy.authoring.comparing.match import Match, local_executor
from nomercy.authoring.comparing.options import ComparisonOptions
from nomercy.authoring.tuning.options import TuningOptions
from nomercy.authoring.tuning.ranges import read_ranges
from nomercy.authoring.tuning.result import findings, require_the_extra, search
from nomercy.bundles.entrants import Entrant
from nomercy.engine.rules import Rules
from nomercy.errors import InputError
from nomercy.execution.dispatcher import play
from nomercy.execution.round_robin import RoundRobin, Step
from nomercy.execution.withdrawal import FaultTracker, Withdrawal
from nomercy.lab.results import Comparison, Display, Tournament, Tuning
from nomercy.options.games import GameOptions, WorkerOptions
from nomercy.options.model import read_what_is_valid
from nomercy.ranking.numbering import Schedule
from nomercy.ranking.plan import Plan
from nomercy.ranking.printing import HEADINGS, cells_of, faults_text
from nomercy.ranking.rows import ranked_rows, totals_by_entry
from nomercy.ranking.standings import Sort, StandingsRow
from nomercy.ranking.totals import Totals, fit_tallies, tally_up, total

_Options = TypeVar("_Options", bound=GameOptions)


class _TournamentOptions(WorkerOptions, GameOptions):
    games: int | None = Field(None, ge=1, le=10**9)


class Table(NamedTuple):
    """What a contest would set, or else the script has."""

    contest: str | None
    rules: Rules | None
    seats: int | None
    move_time: float | None
    memory: int | None

    def read(self, model: type[_Options], given: Mapping[str, object]) -> _Options:
        if not isinstance(self.rules, Rules | None):
            raise TypeError(
                f"rules takes a Rules, as in Rules(stacking='off'), not {self.rules!r}."
            )
        game = asdict(self.rules or Rules()) | {
            "seats": self.seats,
            "move_time": self.move_time,
            "memory": self.memory,
        }
        if self.contest is not None:
            if any(self[1:]):
                raise InputError("A contest sets the seats, rules and limits. Leave those out.")
            game = Remote.of("", "", self.contest).game_options()
        chosen = {name: value for name, value in {**given, **game}.items() if value is not None}
        options, problems = read_what_is_valid(model, chosen)
        if problems:
            raise InputError(*(problem.message for problem in problems))
        return options


def play_comparison(
    entrants: Sequence[Entrant], table: Table, given: Mapping[str, object]
) -> Comparison:
    options = table.read(ComparisonOptions, given)
    played = comparison.Comparison(Match.of(entrants, options), options)
    played.play(lambda: None)
    result = played.result()
    cells = [
        [bot, f"{wins:,}", f"{100 * wins / played.games:.1f}", faults_text(faults)]
        for bot, wins, faults in zip(result["bots"], result["wins"], result["faults"], strict=True)
    ]
    said = played.describe(str).splitlines()
    return Comparison(Display(said, ("Bot", "Wins", "Win %", "Faults"), cells), **result)


def play_tuning(
    bot: object,
    entrants: Sequence[Entrant],
    parameters: Mapping[str, tuple[float, float]],
    table: Table,
    given: Mapping[str, object],
) -> Tuning:
    """`bot` is the first entrant as it was given. The last is the opponent."""
    require_the_extra()
    options = table.read(TuningOptions, given)
    texts = [f"{name}={low}:{high}" for name, (low, high) in parameters.items()]
    ranges = read_ranges(texts, entrants[0], bot)
    result = search(Match.of([entrants[0], entrants[-1]], options), ranges, options, lambda _: None)
    title, *lines = findings(result, ranges)
    cells = [[one.name, str(result["parameters"][one.name])] for one in ranges]
    verdict = "The gain is confirmed." if result["confirmed"] else "No gain is confirmed."
    display = Display([title], ("Parameter", "Value"), cells, [*lines[len(ranges) :], verdict])
    return Tuning(display, **result)


def play_tournament(
    entrants: Sequence[Entrant], table: Table, given: Mapping[str, object]
) -> Tournament:
    options = table.read(_TournamentOptions, given)
    if len(entrants) < options.seats:
        raise InputError(f"Give at least {options.seats} bots, to fill {options.seats} seats.")
    plan = Plan(options.games)
    tables = plan.tables(range(len(entrants)), options.seats)
    schedule = Schedule(tables, [plan.first_pass(tables)])
    round_robin = RoundRobin(Match.of(entrants, options).workload(), schedule, 1, FaultTracker())
    scores = _Scores(entrants, schedule)
    with local_executor(options.workers) as executor:
        for step in play(executor, round_robin):
            scores.add(step)
    rows = scores.rows()
    title = f"{scores.games:,} games, {options.seats} seats, seed {options.seed}"
    display = Display([title], HEADINGS, [cells_of(row) for row in rows], scores.notes())
    standings = [row.model_dump(mode="json") for row in rows]
    return Tournament(display, standings, scores.games, options.seats, str(options.seed))


class _Entry(NamedTuple):
    name: str
    version: str
    competitor: int
    faults: dict[str, int]
    unrated: str | None


class _Scores:
    """What the store would keep of a tournament, less its games."""

    def __init__(self, entrants: Sequence[Entrant], schedule: Schedule) -> None:
        self.games = 0
        self._entrants = entrants
        self._schedule = schedule
        self._tallies = [dict.fromkeys(table, Totals()) for table in schedule.tables]
        self._faults: defaultdict[int, Counter[str]] = defaultdict(Counter)
        self._first_faults: dict[int, str] = {}
        self._withdrawals: dict[int, Withdrawal] = {}

    def add(self, step: Step) -> None:
        self.games += len(step.games)
        for (table, bot), more in tally_up(self._schedule, step.games).items():
            self._tallies[table][bot] = total([self._tallies[table][bot], more])
        for row, forfeit in step.games.forfeits.items():
            self._faults[step.games.bots[row]][str(forfeit.fault.kind)] += 1
            self._first_faults.setdefault(step.games.bots[row], forfeit.fault.message)
        self._withdrawals |= step.withdrawals

    def rows(self) -> list[StandingsRow]:
        reasons = {bot: withdrawal.reason for bot, withdrawal in self._withdrawals.items()}
        entries = {
            bot: _Entry(
                one.name, one.program.version, bot, dict(self._faults[bot]), reasons.get(bot)
            )
            for bot, one in enumerate(self._entrants)
        }
        ratings = fit_tallies(list(filter(reasons.keys().isdisjoint, self._tallies)), None)
        totals = totals_by_entry(entries, self._tallies)
        return ranked_rows(entries, ratings, totals, totals, Sort.ELO)

    def notes(self) -> list[str]:
        notes = ["Ranked by Elo. Range is the ranks that these games cannot rule out."]
        for bot, entrant in enumerate(self._entrants):
            if gone := self._withdrawals.get(bot):
                notes.append(
                    f"{entrant.name} was withdrawn: it {gone.reason}. Its games are not rated. "
                    f"{gone.fault.message}"
                )
            elif bot in self._first_faults:
                notes.append(f"The first fault of {entrant.name}: {self._first_faults[bot]}")
        return notes
