"""The organiser's commands. Each imports Ray and the database only when it runs."""

import typer

from nomercy_runner.commands.doctor import doctor
from nomercy_runner.commands.results import disqualify, export, faults, list_tournaments, standings
from nomercy_runner.commands.run import run


def register(app: typer.Typer) -> None:
    app.command()(run)
    app.command()(standings)
    app.command()(export)
    app.command()(faults)
    app.command()(disqualify)
    app.command("list")(list_tournaments)
    app.command()(doctor)
