"""The organiser's commands. Each imports Ray and the database only when it runs."""

from typing import TYPE_CHECKING

import typer

from nomercy_runner.commands import node
from nomercy_runner.commands.backup import backup, restore
from nomercy_runner.commands.collusion import collusion
from nomercy_runner.commands.listing import list_tournaments
from nomercy_runner.commands.run import resume, run
from nomercy_runner.commands.verify import verify

if TYPE_CHECKING:
    from nomercy.authoring.results import Results


def register(app: typer.Typer) -> None:
    app.info.context_settings = {"obj": _stored_results}  # for nomercy.cli.results
    panel = "Tournaments"
    for command in (run, resume, verify, collusion):
        app.command(rich_help_panel=panel)(command)
    app.command("list", rich_help_panel=panel)(list_tournaments)
    app.add_typer(node.app, name="node", rich_help_panel=panel)
    for command in (backup, restore):
        app.command(rich_help_panel="The store")(command)


def _stored_results(name: str, required: bool) -> "Results | None":
    """None if the store has no such tournament, unless it is `required`."""
    from nomercy_runner.results.stored import StoredResults
    from nomercy_runner.tournaments.tournament import is_stored

    return StoredResults(name) if required or is_stored(name) else None
