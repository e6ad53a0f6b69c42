"""Finds the games that a bot really played, in a tournament or in its export."""

import json
from collections.abc import Collection, Generator, Mapping
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path
from typing import Any, Final, NamedTuple

from nomercy.authoring.debugging.case import read_round
from nomercy.authoring.results import Results
from nomercy.authoring.reviewing.records import SeatsRound, read_rounds
from nomercy.bundles.entrants import read_entrant
from nomercy.engine.record import RoundRecord
from nomercy.engine.rules import Rules, check_seats
from nomercy.errors import InputError
from nomercy.ranking.standings import Sort
from nomercy.text import did_you_mean, normal_name

_MOST_READ: Final = 20_000  # or as many as were asked for
_DAMAGE: Final = (AttributeError, IndexError, KeyError, TypeError, ValueError, RecursionError)


class ExportedGame(NamedTuple):
    number: int
    names: list[str]  # by seat
    rules: Rules
    records: list[RoundRecord]
    faults: dict[int, str]  # their kinds, by seat

    @staticmethod
    def of(game: Mapping[str, Any]) -> "ExportedGame":
        names, rules = [str(name) for name in game["seats"]], Rules(**game["rules"])
        check_seats(len(names), rules)
        faults = {fault["seat"]: str(fault["kind"]) for fault in game.get("faults", [])}
        records = [read_round(values) for values in game["rounds"]]
        return ExportedGame(int(game["game"]), names, rules, records, faults)

    def rounds_of(self, bot: str) -> list[SeatsRound]:
        try:
            seats, seat = len(self.names), self.names.index(bot)
            return read_rounds(self.number, self.records, seats, seat, self.rules)
        except _DAMAGE:
            raise InputError(
                f"Game {self.number} cannot have been played as it is written. Export it again."
            ) from None


class PlayedGames(NamedTuple):
    bot: str
    rival: str | None
    games: list[ExportedGame]


def is_file(source: str) -> bool:
    """Or else it is a tournament's name."""
    return Path(source).is_file() or source.endswith(".jsonl") or Path(source).name != source


def find_games(
    source: Path | Results, bot: str, rival: str | None, wanted: int | None
) -> PlayedGames:
    """`bot` is its name there, or the path of a bot with that name."""
    if Path(bot).exists():
        with suppress(InputError):
            bot = read_entrant(bot).name
    bot, rival = normal_name(bot), rival and normal_name(rival)
    if bot == rival:
        raise InputError(f"{bot} never played against itself. Name another bot as its rival.")
    found = (
        _in_file(source, bot, rival)
        if isinstance(source, Path)
        else _in_results(source, bot, rival)
    )
    with closing(found):
        games = list(islice(found, max(_MOST_READ, wanted or 0)))
    if len(games) < 2:
        against = f" against {rival}" if rival else ""
        raise InputError(f"{bot} has played too few games{against} there. A review needs two.")
    return PlayedGames(bot, rival, games)


def _in_results(results: Results, bot: str, rival: str | None) -> Generator[ExportedGame]:
    table = results.standings(Sort.ELO)
    ids = {row.bot: row.bot_id for row in table.standings}
    _require(bot, rival, ids, table.tournament)
    with closing(results.games_of(ids[bot], ids[rival] if rival else None)) as games:
        for game in games:
            try:
                yield ExportedGame.of(game)
            except _DAMAGE:
                raise InputError(
                    "This game is newer than this SDK. Install the server's."
                ) from None


def _in_file(file: Path, bot: str, rival: str | None) -> Generator[ExportedGame]:
    names: set[str] = set()
    number = 0
    try:
        with file.open("rb") as lines:
            for line in lines:
                number += 1
                if line.strip():
                    game = json.loads(line)
                    names.update(map(str, game["seats"]))
                    if bot in game["seats"] and (not rival or rival in game["seats"]):
                        yield ExportedGame.of(game)
    except OSError as error:
        raise InputError(f"{file} cannot be read: {error.strerror}. Check its path.") from None
    except _DAMAGE:
        raise InputError(
            f"{file}:{number}: this is not a game as 'nomercy export' writes it in JSON lines, "
            "in UTF-8. Export it again."
        ) from None
    _require(bot, rival, names, str(file))


def _require(bot: str, rival: str | None, names: Collection[str], place: str) -> None:
    for name in (bot, rival):
        if name and name not in names:
            raise InputError(
                f"There is no bot {name!r} in {place}.{did_you_mean(name, names)} "
                "Give its name as the ranking has it."
            )
