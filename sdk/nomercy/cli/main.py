"""Builds the command, and turns errors into messages and exit statuses."""

import io
import sys
from importlib.metadata import entry_points
from typing import Annotated, Final, NoReturn

import typer

from nomercy.cli.check import check
from nomercy.cli.compare import compare
from nomercy.cli.debug import debug
from nomercy.cli.doctor import doctor
from nomercy.cli.login import login, logout
from nomercy.cli.new import new
from nomercy.cli.play import play
from nomercy.cli.results import export, faults, standings
from nomercy.cli.review import review
from nomercy.cli.submit import submit
from nomercy.cli.tune import tune
from nomercy.errors import HostError, InputError
from nomercy.text import printable
from nomercy.version import __version__

ORGANISERS_COMMANDS: Final = (
    *("run", "resume", "verify", "disqualify", "list", "finish", "status", "node"),
    *("open", "serve", "enter", "deadline", "close", "gradebook", "extract", "report", "user"),
    *(
        "retry",
        "approve",
        "backup",
        "restore",
        "course",
        "lti",
        "edit",
        "reopen",
        "replay",
        "reject",
        "rename",
        "choose",
    ),
    *("delete", "similar", "collusion"),
)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"nomercy {__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Rank bots at UNO Show 'Em No Mercy."""


def build_app() -> typer.Typer:
    app = typer.Typer(
        callback=_root, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
    )
    for command in (new, check, play, compare, review, tune, login, submit, debug, logout, doctor):
        app.command(rich_help_panel="Writing a bot")(command)
    for reader in (standings, export, faults):
        app.command(rich_help_panel="Results")(reader)
    added = entry_points(group="nomercy.commands")
    for entry_point in added:
        entry_point.load()(app)
    for name in () if added else ORGANISERS_COMMANDS:
        anything = {"allow_extra_args": True, "ignore_unknown_options": True}
        app.command(name, hidden=True, add_help_option=False, context_settings=anything)(_missing)
    return app


def _missing(context: typer.Context) -> None:
    raise InputError(
        f"'nomercy {context.info_name}' is an organiser's command, and this is the light install "
        "for bot authors. For the full one, run 'pip install .' at the top of nomercy's source."
    )


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Exports and logs are UTF-8 with LF everywhere, and a name never fails to print.
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace", newline="\n")
    try:
        build_app()(prog_name="nomercy")
    except InputError as error:
        _fail(2, *error.problems)
    except (HostError, OSError) as error:
        _fail(1, str(error))


def _fail(status: int, *problems: str) -> NoReturn:
    for problem in problems:
        print(f"error: {printable(problem)}", file=sys.stderr)
    sys.exit(status)
