"""Compare bots, rank them and study their games, from a script or a notebook.

A bot's own notebook may import this, even in the sandbox. So the rest loads only when it is called.
"""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from nomercy.bot import Bot
from nomercy.engine.moves import Move
from nomercy.engine.round import View
from nomercy.engine.rules import Rules
from nomercy.errors import HostError, InputError
from nomercy.lab.results import Comparison, Review, Tournament, Tuning
from nomercy.text import printable

__all__ = [
    "Comparison",
    "Review",
    "Tournament",
    "Tuning",
    "compare",
    "replay",
    "review",
    "tournament",
    "tune",
]

_Bot = type[Bot] | str | os.PathLike[str]


def compare(
    first: _Bot,
    second: _Bot,
    *,
    margin: float | None = None,
    games: int | None = None,
    max_games: int | None = None,
    seats: int | None = None,
    contest: str | None = None,
    seed: int | str | None = None,
    rules: Rules | None = None,
    workers: int | None = None,
    move_time: float | None = None,
    memory: int | None = None,
) -> Comparison:
    """Play until it is clear that the first is better, worse or equal, as `nomercy compare` does.

    A bot is a class, a built-in's name or a path. The options have the command's defaults.
    """
    given = {"margin": margin, "games": games, "max_games": max_games, "seed": seed}
    with _playing():
        from nomercy.lab.entrants import entrants_of
        from nomercy.lab.playing import Table, play_comparison

        table = Table(contest, rules, seats, move_time, memory)
        return play_comparison(entrants_of([first, second]), table, given | {"workers": workers})


def review(
    bot: _Bot,
    against: _Bot | None = None,
    *,
    played_in: str | os.PathLike[str] | None = None,
    games: int | None = None,
    minutes: float | None = None,
    seats: int | None = None,
    contest: str | None = None,
    seed: int | str | None = None,
    rules: Rules | None = None,
    workers: int | None = None,
    move_time: float | None = None,
    memory: int | None = None,
) -> Review:
    """Find what costs a bot games, as `nomercy review` does. By default it plays `counter`.

    `played_in` is its `--from`: an export, or a tournament on the server that you logged in to.
    """
    given = {"games": games, "minutes": minutes, "seed": seed, "workers": workers}
    with _playing():
        from nomercy.lab.entrants import entrants_of
        from nomercy.lab.playing import Table
        from nomercy.lab.reviewing import play_review, read_review

        table = Table(contest, rules, seats, move_time, memory)
        if played_in is not None:
            return read_review(played_in, bot, against, table, given)
        return play_review(entrants_of([bot, against or "counter"]), table, given)


def tune(
    bot: _Bot,
    parameters: Mapping[str, tuple[float, float]],
    against: _Bot | None = None,
    *,
    max_games: int | None = None,
    seats: int | None = None,
    contest: str | None = None,
    seed: int | str | None = None,
    rules: Rules | None = None,
    workers: int | None = None,
    move_time: float | None = None,
    memory: int | None = None,
) -> Tuning:
    """Search for the values that win most, as `nomercy tune` does. Each parameter has its range.

    By default the opponent is the bot as it is now.
    """
    given = {"max_games": max_games, "seed": seed, "workers": workers}
    with _playing():
        from nomercy.lab.entrants import entrants_of
        from nomercy.lab.playing import Table, play_tuning

        entrants = entrants_of([bot] if against is None else [bot, against])
        return play_tuning(
            bot, entrants, parameters, Table(contest, rules, seats, move_time, memory), given
        )


def tournament(
    bots: Iterable[_Bot] | Mapping[str, _Bot],
    games: int | None = None,
    *,
    seats: int | None = None,
    contest: str | None = None,
    seed: int | str | None = None,
    rules: Rules | None = None,
    workers: int | None = None,
    move_time: float | None = None,
    memory: int | None = None,
) -> Tournament:
    """Play a round robin of `games` at each table, as `nomercy run` does, but store nothing.

    A bot is a class, a built-in's name or a path. A dict gives the bots your own names.
    """
    given = {"games": games, "seed": seed, "workers": workers}
    with _playing():
        from nomercy.lab.entrants import entrants_of
        from nomercy.lab.playing import Table, play_tournament

        return play_tournament(
            entrants_of(bots), Table(contest, rules, seats, move_time, memory), given
        )


def replay(game: Mapping[str, Any]) -> Iterator[tuple[View, Move]]:
    """Each move of one parsed line of an export, with the view of the seat that made it.

    The move is one of `view.legal_moves`. Forced moves are included, and forfeits are not.
    """
    from nomercy.lab.exports import views_and_moves

    return iter(views_and_moves(game))


@contextmanager
def _playing() -> Iterator[None]:
    """A script gets Python's own kinds of error."""
    if "NOMERCY_PARAMETERS" in os.environ:  # or a file that enters itself would never stop
        raise RuntimeError(
            'A bot cannot play games of its own. Put this under if __name__ == "__main__":'
        )
    try:
        yield
    except InputError as error:
        raise ValueError(printable(str(error))) from None
    except HostError as error:
        raise RuntimeError(printable(str(error))) from None
