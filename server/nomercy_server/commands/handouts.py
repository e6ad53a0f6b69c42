"""`nomercy gradebook`, `extract` and `report`."""

import io
import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

from nomercy.cli.options import option
from nomercy.cli.results import warn_if_unfinished
from nomercy.errors import InputError
from nomercy.text import command_line
from nomercy_runner.commands.options import Name
from nomercy_server.commands.columns import (
    EmailColumn,
    Encoding,
    IdColumn,
    LoginColumn,
    NumberColumn,
)

Out = Annotated[Path, option("--out", "DIR", "A new or empty folder.")]


def gradebook(
    name: Name,
    into: Annotated[
        Path | None, option("--into", "FILE", "Fill in this export of a platform's.")
    ] = None,
    column: Annotated[str | None, option("--column", "HEADING", "Its column to fill.")] = None,
    value: Annotated[
        str | None, option("--value", "COLUMN", "What to fill it with, if not the score.")
    ] = None,
    out: Annotated[Path | None, option("--out", "FILE", "Write it to this new file.")] = None,
    overwrite: Annotated[
        bool, option("--overwrite", None, "Replace grades that the column already has.")
    ] = False,
    email_column: EmailColumn = None,
    login_column: LoginColumn = None,
    number_column: NumberColumn = None,
    id_column: IdColumn = None,
    encoding: Encoding = None,
) -> None:
    """Print a CSV with a row for every student, those who submitted nothing too."""
    from nomercy_runner.store.database import Store
    from nomercy_runner.tournaments.tournament import open_tournament
    from nomercy_server.grading.grade_export import fill_in
    from nomercy_server.grading.gradebook import write_gradebook
    from nomercy_server.platforms.columns import chosen_columns
    from nomercy_server.platforms.grade_files import Target
    from nomercy_server.platforms.roster import read_file

    chosen = chosen_columns(email_column, login_column, number_column, id_column)
    for_filling = column or value or encoding or overwrite or any(chosen.values())
    if (into is None and for_filling) or (into and column is None):
        raise InputError("To fill in a platform's file, give --into FILE and --column HEADING.")
    with closing(Store()) as store, open_tournament(store, name) as (session, tournament):
        if into and column is not None:
            target = Target(column, overwrite, encoding, chosen)
            try:
                filled = fill_in(session, tournament, read_file(into), target, value or "score")
            except InputError as error:
                raise error.about(str(into)) from None
            _write(filled.content, out)
            print(*(f"note: {note}" for note in filled.notes), sep="\n", file=sys.stderr)
        elif out:
            write_gradebook(session, tournament, text := io.StringIO())
            _write(text.getvalue().encode("utf-8-sig"), out)
        else:
            write_gradebook(session, tournament, sys.stdout)
    warn_if_unfinished(name, tournament.status)


def _write(content: bytes, out: Path | None) -> None:
    from nomercy_runner.store.files import new_private_file

    if out:
        with new_private_file(out) as partial:
            partial.write_bytes(content)
    elif sys.stdout.isatty():  # it is not made safe to show, and may not even be text
        raise InputError("This makes a file to upload. Name a new one, as in --out filled.csv.")
    else:
        sys.stdout.buffer.write(content)


def extract(name: Name, out: Out) -> None:
    """Write out everyone's code, and name the bundles that are identical."""
    from nomercy_runner.store.database import Store
    from nomercy_server.grading.extraction import extract_code

    with closing(Store()) as store:
        folders, identical = extract_code(store, name, out)
    print(f"Bundles written to {out}: {len(folders)}")
    print(
        *[f"Identical: {', '.join(same)}" for same in identical] or ["No two are identical."],
        sep="\n",
    )
    print(f"To find copies that were changed: {command_line('similar', name)}", file=sys.stderr)


def report(name: Name, out: Out) -> None:
    """Write the tables and a sample of replays as a static site."""
    from rich.console import Console
    from rich.progress import Progress

    from nomercy_runner.store.database import Store
    from nomercy_server.web.pages.report import write_report

    console = Console(stderr=True)
    with (
        closing(Store()) as store,
        Progress(console=console, transient=True, disable=not console.is_terminal) as bar,
    ):
        task = bar.add_task("Writing pages", total=None)
        write_report(store, name, out, lambda done, of: bar.update(task, completed=done, total=of))
    print(f"Open {out / 'index.html'} in a browser.")
