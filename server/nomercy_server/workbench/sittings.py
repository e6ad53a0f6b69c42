"""The games that people are playing by hand. They count for nothing, so they are only in memory."""

import secrets
from typing import Final

from nomercy.bots import BUILT_IN
from nomercy.bundles.entrants import numbered
from nomercy.errors import InputError
from nomercy.viewer.sitting import Sitting
from nomercy_server.refusals import RefusalError
from nomercy_server.workbench.bench import Bench
from nomercy_server.workbench.models import new_key
from nomercy_server.workbench.opponents import built_ins

_MOST_EACH: Final = 3
_MOST: Final = 1000


class Sittings:
    """Use it, and its games, from one thread at a time."""

    def __init__(self) -> None:
        self._games: dict[str, tuple[object, Sitting]] = {}  # the one that was used last is last

    def deal(self, bench: Bench, opponent: str) -> str:
        """Returns the game's key."""
        if opponent not in built_ins():
            raise InputError(f"Choose one of {', '.join(built_ins())} to play against.")
        settings, owner = bench.tournament.settings, _owner_of(bench)
        names = [*numbered([opponent] * (settings.seats - 1)), bench.account.name]
        own = [key for key, (whose, _) in self._games.items() if whose == owner]
        for key in own[: 1 - _MOST_EACH] or list(self._games)[: 1 - _MOST]:
            del self._games[key]
        key, seed = new_key(), secrets.randbits(128)
        self._games[key] = owner, Sitting(names, BUILT_IN[opponent], settings.rules, seed)
        return key

    def find(self, bench: Bench, key: str) -> Sitting:
        if key not in self._games or self._games[key][0] != _owner_of(bench):
            raise RefusalError(
                404,
                f"That game is gone. The server keeps your last {_MOST_EACH} until it restarts. "
                "Deal another on the Play tab.",
            )
        self._games[key] = self._games.pop(key)
        return self._games[key][1]


def _owner_of(bench: Bench) -> object:
    """With the names, since SQLite may give the numbers of deleted rows to others."""
    return bench.owner, bench.tournament.name, bench.account.name
