"""Every game of a tournament, as JSON lines or CSV. docs/commands.md gives both formats."""

import csv
import json
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any, Final, TextIO

from nomercy.engine.cards import CARDS
from nomercy.engine.moves import MOVES
from nomercy.engine.record import unpack_rounds
from nomercy.text import spreadsheet_cell
from nomercy_runner.store.queries import StoredGame
from nomercy_runner.store.tournaments import StoredTournament

_FORMAT: Final = 1
_CARD_TEXT: Final = {code: str(card) for code, card in CARDS.items()}
_MOVE_TEXT: Final = {code: str(move) for code, move in MOVES.items()}
_COLUMNS: Final = (
    *("game", "seat", "bot", "version", "result", "points", "fault"),
    *("knockouts", "knocked_out", "rated"),
)


def write_jsonl(tournament: StoredTournament, games: Iterable[StoredGame], out: TextIO) -> None:
    rules = asdict(tournament.terms.rules)
    for game in games:
        line: dict[str, Any] = {
            "format": _FORMAT,
            "game": game.number,
            "seats": [tournament.entries[seat.entry].name for seat in game.seats],
            "rules": rules,
            "winner": game.winner,
            "points": [seat.points for seat in game.seats],
            "rounds": [
                {
                    "first": record.first,
                    "cards": [_CARD_TEXT[card] for card in record.cards],
                    "moves": [_MOVE_TEXT[move] for move in record.moves],
                    "winner": record.winner,
                    "points": record.points,
                }
                for record in unpack_rounds(game.record)
            ],
        }
        faults = [
            {"seat": index, "kind": seat.fault, "move": seat.fault_move}
            for index, seat in enumerate(game.seats)
            if seat.fault
        ]
        if faults:
            line["faults"] = faults
        out.write(json.dumps(line) + "\n")


def write_csv(tournament: StoredTournament, games: Iterable[StoredGame], out: TextIO) -> None:
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(_COLUMNS)
    for game in games:
        entries = [tournament.entries[seat.entry] for seat in game.seats]
        rated = "false" if any(entry.withdrawn for entry in entries) else "true"
        for index, (seat, entry) in enumerate(zip(game.seats, entries, strict=True)):
            result = "win" if index == game.winner else "loss"
            who = (game.number, index, spreadsheet_cell(entry.name), entry.version)
            how = (result, seat.points, seat.fault, seat.knockouts, seat.knocked_out, rated)
            writer.writerow(who + how)
