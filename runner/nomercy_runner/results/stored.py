"""A stored tournament's results, for `standings`, `export`, `faults`, `debug` and `review`."""

from collections.abc import Generator
from contextlib import closing
from typing import Any, Final, TextIO

from nomercy.authoring.debugging.case import debug_command
from nomercy.authoring.results import FaultReport, Results, WithdrawalReport
from nomercy.errors import InputError
from nomercy.ranking.standings import Sort, StandingsTable
from nomercy_runner.results.debugging import case_of
from nomercy_runner.results.export import Export
from nomercy_runner.results.finding import GameFilter, find_games
from nomercy_runner.results.standings import read_standings
from nomercy_runner.store.database import Store
from nomercy_runner.tournaments.queries import read_faults, read_games, read_withdrawn
from nomercy_runner.tournaments.tournament import open_tournament

_PAGE: Final = 200


class StoredResults(Results):
    def __init__(self, name: str) -> None:
        self._name = name

    def standings(self, sort: Sort) -> StandingsTable:
        with closing(Store()) as store:
            return read_standings(store, self._name, sort)

    def export(self, out: TextIO, as_csv: bool, everything: bool) -> str:
        with closing(Store()) as store, open_tournament(store, self._name) as (session, found):
            games = Export(session, found, everything)
            with closing(games.games(session)) as stored:
                (games.write_csv if as_csv else games.write_jsonl)(stored, out)
        return found.status

    def faults(self, bot: str | None) -> Generator[FaultReport | WithdrawalReport]:
        with closing(Store()) as store, open_tournament(store, self._name) as (session, found):
            only = list(found.entries) if bot is None else [found.entry_called(bot)]
            with closing(read_faults(session, found.id, only)) as faults:
                for number, fault in faults:
                    entry, place = found.entries[number], (fault.game, fault.seat, fault.move)
                    command = debug_command(found.name, *place, entry.program)
                    what = fault.kind, fault.message, fault.detail, command
                    charge = fault.node, fault.cpu_seconds, fault.wall_seconds
                    yield FaultReport(*place, entry.name, *what, *charge)
            for row in read_withdrawn(session, found.id, only):
                name, said = found.entries[row.entry].name, row.withdrawn_message
                yield WithdrawalReport(
                    row.withdrawn_game, name, row.withdrawn, said, row.withdrawn_detail
                )

    def game(self, number: int) -> dict[str, Any]:
        with closing(Store()) as store, open_tournament(store, self._name) as (session, found):
            games = list(read_games(session, found.id, numbers=[number]))
            if not games:
                raise InputError(
                    f"Game {number} of {self._name} has not been played. Check its number."
                )
            return case_of(session, found, games[0])

    def games_of(self, bot_id: int, opponent: int | None) -> Generator[dict[str, Any]]:
        with closing(Store()) as store, open_tournament(store, self._name) as (session, found):
            entry = next(key for key, one in found.entries.items() if one.competitor == bot_id)
            export, wanted, after = Export(session, found, everything=True), GameFilter(opponent), 0
            while numbers := find_games(session, found, entry, wanted, after, _PAGE):
                yield from map(
                    export.as_object, list(read_games(session, found.id, numbers=numbers))
                )
                after = numbers[-1]
