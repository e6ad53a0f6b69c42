"""Plays an exported game again, to see what each seat saw."""

from collections.abc import Mapping
from typing import Any

from nomercy.authoring.debugging.case import read_round
from nomercy.engine.codes import FORFEIT, SILENT
from nomercy.engine.game import recorded_game
from nomercy.engine.moves import MOVES, Move
from nomercy.engine.record import RoundRecord
from nomercy.engine.round import View, round_of
from nomercy.engine.rules import Rules, check_seats


def views_and_moves(exported: Mapping[str, Any]) -> list[tuple[View, Move]]:
    """All at once, so that nothing is learnt from a game that turns out to be damaged."""
    if isinstance(exported, str | bytes):
        raise TypeError("replay() takes a parsed line of an export. Give it json.loads(line).")
    try:
        seats, rules = len(exported["seats"]), Rules(**exported["rules"])
        check_seats(seats, rules)
        records = [read_round(values) for values in exported["rounds"]]
        game, pairs = recorded_game(seats, rules, records), []
        for code in b"".join(record.moves for record in records):
            view = round_of(game.round, 0).view(game.round.turn)
            game.apply(code)
            if code != FORFEIT:
                pairs.append((view, MOVES[code - SILENT if code >= SILENT else code]))
        if list(map(_unsilenced, game.records)) != list(map(_unsilenced, records)):
            raise ValueError("its cards and moves do not lead to its result.")
    except (AttributeError, IndexError, KeyError, TypeError, ValueError) as error:
        cause = f"it has no {error}." if isinstance(error, KeyError) else error
        raise ValueError(
            f"This is not a game as 'nomercy export' writes it in JSON lines: {cause}"
        ) from None
    return pairs


def _unsilenced(record: RoundRecord) -> RoundRecord:
    """A stored game may have a needless `silent`, which the engine drops."""
    return record._replace(moves=bytes(code % SILENT for code in record.moves))
