"""Works out a tournament's standings afresh, from what anyone may download."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Final

from nomercy.bundles.program import Program
from nomercy.engine.rules import check_seats
from nomercy.errors import InputError
from nomercy.execution.scoresheet import Scoresheet
from nomercy.execution.settings import GameSettings
from nomercy.execution.withdrawal import FaultRecord
from nomercy.launch.limits import Limits
from nomercy.ranking.numbering import Schedule
from nomercy.ranking.standings import ScheduledEntry, StandingsRow, StandingsTable, Status
from nomercy.ranking.totals import Tallies, Totals, tally_up, total
from nomercy.referee.outcomes import Played
from nomercy_runner.results.podium import play_off_at
from nomercy_runner.results.standings import next_pass, rate, standings_from
from nomercy_runner.schedule.hashes import schedule_hash, seed_hash
from nomercy_runner.tournaments.entries import StoredEntry
from nomercy_runner.tournaments.stages import StoredStage
from nomercy_runner.tournaments.tournament import StoredTournament
from nomercy_runner.verifying.games import DifferenceError
from nomercy_runner.verifying.sequence import Claimed, GameSequence

NOT_STANDINGS: Final = "These are not a tournament's standings. Download the table as JSON."
_CHUNK: Final = 5000
_ROUNDING: Final = 0.11  # of an Elo figure, which another machine's arithmetic may tip
_MOST_BOTS: Final = 10_000


class Audit:
    def __init__(self, standings: StandingsTable) -> None:
        """The standings must have their seed."""
        self.games = 0
        self.on_trust: list[str] = []  # what changed the table, though no replay can show it
        self._claimed = standings
        try:
            self._tournament = _tournament_of(standings)
        except (KeyError, ValueError):
            raise InputError(NOT_STANDINGS) from None
        tournament = self._tournament
        tables = tournament.plan.tables(sorted(tournament.entries), tournament.settings.seats)
        self._schedule = Schedule(
            tables, tournament.stage.passes, tournament.stage.first_game, leg=tournament.plan.leg
        )
        stage = tournament.stage._replace(last_game=self._schedule.last_game)
        self._tournament = replace(tournament, stage=stage)
        self._tallies: Tallies = [dict.fromkeys(table, Totals()) for table in tables]
        if tournament.stage.reached > self._schedule.last_game and not tournament.plan.podium:
            raise InputError("These standings count games that their own schedule does not have.")

    def run(
        self, games: Iterable[Claimed], also: Callable[[Played], None] = lambda game: None
    ) -> None:
        """Raises DifferenceError at the first difference. `also` is shown each game as replayed."""
        tournament, tallies = self._tournament, self._tallies
        if seed_hash(tournament.settings.seed) != self._claimed.seed_hash:
            raise DifferenceError("The seed is not the one whose hash was published.")
        if self._claimed.ended_early:
            self.on_trust.append(f"it was {self._claimed.ended_early.words}")
        sequence = GameSequence(tournament, games, self.on_trust)

        def replay(schedule: Schedule, first: int, last: int) -> None:
            numbers = range(first, min(last, self._claimed.schedule.reached) + 1)
            replayed = sequence.replay(map(schedule.fixture, numbers))
            for (table, bot), more in _tally(schedule, map(partial(self._count, also), replayed)):
                tallies[table][bot] = total([tallies[table][bot], more])

        tables, passes = self._schedule.tables, tournament.stage.passes
        due = {0: tournament.plan.first_pass(tables)}  # by how many passes came before
        first = tournament.stage.first_game
        for index, each in enumerate(passes, start=1):
            replay(self._schedule, first, first + each * len(tables) - 1)
            first += each * len(tables)
            due[index] = each and next_pass(tournament, passes[:index], tables, tallies)
        for play_off in self._play_offs():
            replay(play_off, play_off.first_game, play_off.last_game)
        sequence.finish()
        for entry in (tournament.entries[number] for number in tournament.plan.absent):
            if not entry.disqualified:
                raise DifferenceError(f"{entry.name} has no games, though it is not disqualified.")
        tournament = self._tournament
        self._compare(
            standings_from(tournament, tallies, rate(tournament, tallies), self._claimed.sort)
        )
        self._check_schedule(due)

    def _count(self, also: Callable[[Played], None], game: Played) -> Played:
        also(game)
        self.games += 1
        return game

    def _play_offs(self) -> Iterator[Schedule]:
        """Each is worked out from the games before it, which must have been replayed by then."""
        claimed, tallies = self._claimed, self._tallies
        planned = claimed.schedule.first_game + claimed.planned_games
        while (first := self._tournament.stage.last_game + 1) <= claimed.schedule.reached + 1:
            before = self._tournament
            due = play_off_at(before, first, tallies)
            if due is None or (first >= planned and claimed.status is not Status.FINISHED):
                return
            if claimed.ended_early:
                number = len(before.play_offs)
                said = claimed.podium.play_offs[number:] if claimed.podium else []
                games = said[0].games // len(due.tables) if said else 0
                due = due._replace(games=self._cut(f"Play-off {number + 1}", games, due.games))
                if not due.games:
                    return
            schedule = Schedule(due.tables, [due.games], first, len(tallies), before.plan.leg)
            tallies += [dict.fromkeys(table, Totals()) for table in due.tables]
            stage = before.stage._replace(
                passes=[due.games], first_game=first, last_game=schedule.last_game
            )
            self._tournament = replace(before, stage=stage, earlier=(*before.earlier, before.stage))
            yield schedule

    def _check_schedule(self, due: Mapping[int, int]) -> None:
        tournament = self._tournament
        if tournament.schedule_hash is None:
            self.on_trust.append("the order of the entries, and the number of games")
            return
        opening = schedule_hash(tournament.settings, tournament.plan.before_the_final())
        if tournament.schedule_hash == opening:
            self.on_trust.append("the order of the entries, which came after this hash")
        elif tournament.schedule_hash != tournament.hash_schedule():
            raise DifferenceError(
                "The entries, their order, the rules or the number of games are not those whose "
                "hash was published."
            )
        ending = [0] if tournament.status is Status.FINISHED else []
        for index, games in enumerate([*tournament.round_robin.passes, *ending]):
            wanted = due.get(index, 0)
            is_last = index + 1 >= len(tournament.round_robin.passes)
            if self._cut(f"Pass {index + 1}", games, wanted) < wanted and is_last:
                return

    def _cut(self, what: str, games: int, due: int) -> int:
        """Returns the games at each table, if the plan or an early end accounts for them."""
        cause = self._claimed.ended_early
        if games == due:
            return games
        if not (cause and 0 <= games < due and games % self._tournament.plan.leg == 0):
            raise DifferenceError(
                f"{what} has {games} games a table, and the published plan gives {due}."
            )
        self.on_trust.append(
            f"{what.lower()} has {games:,} games at every table, of the {due:,} that were due"
        )
        return games

    def _compare(self, found: StandingsTable) -> None:
        stage = self._tournament.stage
        if stage.reached > stage.last_game:
            raise DifferenceError("it is not due in the schedule.", stage.last_game + 1)
        if found.status is Status.FINISHED and stage.reached < stage.last_game:
            raise DifferenceError("it was never played.", stage.reached + 1)
        said = self._claimed.model_dump(exclude_unset=True)  # an older table lacks newer columns
        due = found.model_dump()
        if said.get("podium") != due["podium"]:
            raise DifferenceError(
                f"The table gives the podium as {said.get('podium')}, not {due['podium']}."
            )
        for key in ("games", "planned_games", "decisions", "anchor", "precision", "too_wide"):
            if said[key] != due[key]:
                raise DifferenceError(f"The table gives {key} as {said[key]}, not {due[key]}.")
        if found.podium and "ended_early" not in said:
            # The second release's ranges took no notice of a podium.
            plain = replace(self._tournament, plan=replace(found.plan, podium=None))
            older = standings_from(plain, self._tallies, rate(plain, self._tallies), found.sort)
            due["standings"] = older.model_dump()["standings"]
        for claimed, row in zip(said["standings"], due["standings"], strict=True):
            for key, value in claimed.items():
                if not _agree(key, value, row[key]):
                    raise DifferenceError(
                        f"The table gives {claimed['bot']}'s {key} as {value}, "
                        f"and the games give {row[key]}."
                    )


def _tally(schedule: Schedule, games: Iterator[Played]) -> Iterator[tuple[tuple[int, int], Totals]]:
    """In parts, so that memory stays flat."""
    while chunk := Scoresheet(islice(games, _CHUNK)):
        yield from tally_up(schedule, chunk).items()


def _agree(key: str, said: object, found: object) -> bool:
    if key.startswith("elo") and isinstance(said, float) and isinstance(found, float):
        return math.isclose(said, found, abs_tol=_ROUNDING)
    return said == found


def _tournament_of(standings: StandingsTable) -> StoredTournament:
    schedule, plan = standings.schedule, standings.plan
    rows = {row.bot: row for row in standings.standings}
    entries = {entry.entry: _entry(entry, rows[entry.bot]) for entry in schedule.entries}
    check_seats(standings.seats, standings.rules)
    if (
        not len(entries) == len(standings.standings) <= _MOST_BOTS
        or min(schedule.passes) < 0
        or not entries.keys() >= set(plan.against)
        or not entries.keys() >= set(plan.absent)
        or list(plan.against) != schedule.against
        or plan.leg < 1
        or (plan.podium or 1) < 1
        or not (plan.precision or 1) >= 0.5
    ):
        raise ValueError
    return StoredTournament(
        id=0,
        name=standings.tournament,
        status=standings.status,
        settings=GameSettings(
            standings.seats, int(standings.seed or ""), standings.rules, Limits()
        ),
        plan=plan,
        entries=entries,
        stage=StoredStage(
            passes=schedule.passes, first_game=schedule.first_game, reached=schedule.reached
        ),
        schedule_hash=standings.schedule_hash,
    )


def _entry(entry: ScheduledEntry, row: StandingsRow) -> StoredEntry:
    disqualified = row.disqualified
    return StoredEntry(
        name=row.bot,
        version=row.version,
        version_id=0,
        program=Program(),
        competitor=row.bot_id,
        retired=False,
        faults={},
        fault_record=FaultRecord(),
        withdrawn=None if disqualified else row.withdrawn,
        withdrawn_game=entry.withdrawn_game,
        disqualified=disqualified,
    )
