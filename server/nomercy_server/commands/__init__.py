"""The commands for running a contest. Each imports the database and the web stack when it runs."""

import typer

from nomercy_runner.commands.options import with_game_flags
from nomercy_server.commands import (
    contest,
    corrections,
    courses,
    handouts,
    lti,
    opening,
    similar,
    status,
    users,
)


def register(app: typer.Typer) -> None:
    panel = "Contests"
    app.command("open", rich_help_panel=panel)(with_game_flags(opening.open_contest))
    for command in (contest.serve, contest.enter, contest.deadline, contest.close, contest.retry):
        app.command(rich_help_panel=panel)(command)
    for general in (status.status, contest.finish):
        app.command(rich_help_panel="Tournaments")(general)
    for handout in (handouts.gradebook, handouts.extract, similar.similar, handouts.report):
        app.command(rich_help_panel=panel)(handout)
    app.add_typer(courses.app, name="course", rich_help_panel=panel)
    app.add_typer(users.app, name="user", rich_help_panel=panel)
    app.add_typer(lti.app, name="lti", rich_help_panel=panel)
    app.command(rich_help_panel="Corrections")(with_game_flags(opening.edit, defaults=False))
    for correction in corrections.COMMANDS:
        app.command(rich_help_panel="Corrections")(correction)
