"""`nomercy new`."""

from pathlib import Path
from typing import Annotated

import typer

from nomercy.cli.options import option
from nomercy.errors import InputError
from nomercy.languages.records import NAMES, PYTHON, language_named
from nomercy.languages.starter import PLAIN, template_named
from nomercy.text import command_line, printable


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to put it.")],
    language: Annotated[str, option("--language", "NAME", f"One of {', '.join(NAMES)}.")] = PYTHON,
    template: Annotated[
        str, option("--template", "NAME", "plain, or search for a bot that looks ahead.")
    ] = PLAIN,
) -> None:
    """Write a working bot, with a README."""
    from nomercy.authoring.scaffold import write_starter

    try:
        language = language_named(language)
    except InputError as error:
        raise error.about("--language") from None
    try:
        template = template_named(template)
    except InputError as error:
        raise error.about("--template") from None
    written = write_starter(folder, language, template)
    print(printable(f"Wrote {', '.join(written)} in {folder}."))
    print(printable(f"Next: {command_line('check', folder)}"))
