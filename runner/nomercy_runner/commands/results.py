"""`nomercy standings`, `export`, `faults` and `list`."""

import sys
from contextlib import closing
from enum import StrEnum
from typing import Annotated, Literal

import typer

from nomercy_runner.commands.render import Format, print_standings, print_table

Name = Annotated[str, typer.Argument(metavar="NAME", help="The tournament's name.")]


class ExportFormat(StrEnum):
    JSONL = "jsonl"
    CSV = "csv"


def standings(
    name: Name,
    style: Annotated[Format, typer.Option("--format", help="How to print them.")] = Format.TABLE,
    sort: Annotated[Literal["elo", "points"], typer.Option(help="What to rank by.")] = "elo",
) -> None:
    """Print a tournament's ranking."""
    from nomercy_runner.standings import Sort, read_standings
    from nomercy_runner.store.database import Store

    with closing(Store()) as store:
        result = read_standings(store, name, Sort(sort))
    print_standings(result, style)
    if style is Format.CSV:
        _warn_if_unfinished(name, result["status"])


def export(
    name: Name,
    style: Annotated[
        ExportFormat,
        typer.Option("--format", help="A line for each game, or a row for each game and seat."),
    ] = ExportFormat.JSONL,
) -> None:
    """Print every game of a tournament, in schedule order."""
    from nomercy_runner.export import write_csv, write_jsonl
    from nomercy_runner.store.database import Store
    from nomercy_runner.store.queries import read_games
    from nomercy_runner.store.tournaments import open_tournament

    write = write_csv if style is ExportFormat.CSV else write_jsonl
    with closing(Store()) as store, open_tournament(store, name) as (session, tournament):
        write(tournament, read_games(session, tournament.id), sys.stdout)
    _warn_if_unfinished(name, tournament.status)


def faults(
    name: Name,
    bot: Annotated[str | None, typer.Option(metavar="NAME", help="Only this bot's.")] = None,
) -> None:
    """List each fault with its game, its move, and the bot's traceback or last output."""
    from nomercy_runner.faults import write_faults
    from nomercy_runner.store.database import Store

    with closing(Store()) as store:
        write_faults(store, name, bot, sys.stdout)


def list_tournaments() -> None:
    """List the tournaments in the store."""
    from nomercy_runner.store import tournaments
    from nomercy_runner.store.database import Store

    with closing(Store()) as store:
        found = tournaments.list_tournaments(store)
    if not found:
        print(f"No tournaments in {store.place} yet. Try: nomercy run random greedy")
        return
    print_table(
        ("Tournament", "Status", "Bots", "Seats", "Games", "Started"),
        [
            (name, status, str(bots), str(seats), f"{games:,}", f"{at.astimezone():%Y-%m-%d %H:%M}")
            for name, status, bots, seats, games, at in found
        ],
    )


def _warn_if_unfinished(name: str, status: str) -> None:
    if status != "finished":
        print(
            f"note: {name} is unfinished ({status}). These are its games so far.", file=sys.stderr
        )
