"""Builds the command, and turns errors into messages and exit statuses."""

import io
import sys
from importlib.metadata import entry_points
from typing import Annotated, NoReturn

import typer

from nomercy.cli.submit import submit
from nomercy.errors import HostError, InputError
from nomercy.text import printable
from nomercy.version import __version__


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
    app.command()(submit)
    for entry_point in entry_points(group="nomercy.commands"):
        entry_point.load()(app)
    return app


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Exports are UTF-8 with LF everywhere, and a name never fails to print.
        encoding = None if sys.stdout.isatty() else "utf-8"
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace", newline="\n")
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
