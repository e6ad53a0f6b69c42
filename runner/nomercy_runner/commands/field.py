"""Gathers a tournament's entrants, and checks that this machine can run them."""

import sys
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Final, NamedTuple

from nomercy.bundles.downloads import list_submissions
from nomercy.bundles.entrants import Entrant, read_entrant
from nomercy.cli.checks import Checks
from nomercy.errors import InputError
from nomercy.launch.availability import sandbox_problem
from nomercy.launch.launcher import missing_program
from nomercy.launch.limits import Limits
from nomercy.text import printable

_MOST_BOTS: Final = 1000

_Source = tuple[str, Callable[[], Entrant]]


class Field(NamedTuple):
    arguments: list[str]
    folders: list[str]
    skip_invalid: bool


def read_field(
    checks: Checks, field: Field, seats: int, limits: Limits, plays_here: bool
) -> list[Entrant]:
    sources = _sources(checks, field)
    rejects = Checks() if field.skip_invalid else checks
    entrants = []
    by_name: defaultdict[str, list[str]] = defaultdict(list)
    for source, read in sources:
        with rejects.noting():
            entrant = read()
            if plays_here and (missing := missing_program(entrant.program, limits)):
                raise InputError(
                    f"{source}: bot.toml: the command needs {missing!r}, which bots do not have "
                    "here. Check its spelling, or install it for the whole system. "
                    'A command is a list of words, as in ["node", "bot.js"].'
                )
            entrants.append(entrant)
            by_name[entrant.name].append(source)
    if field.skip_invalid:
        for reject in rejects.problems:
            print(f"skipped: {printable(reject)}", file=sys.stderr)
    elif field.folders and len(entrants) < len(sources):
        checks.problems.append(
            f"{len(sources) - len(entrants)} of {len(sources)} bots were refused. "
            "Mend them, or add --skip-invalid to play the rest."
        )
    _check_names(checks, by_name)
    count = len(entrants if field.skip_invalid else sources)
    if count < seats:
        checks.problems.append(
            f"{seats} seats need at least {seats} bots, not {count}. "
            "Add bots, such as random or greedy, or use fewer --seats."
        )
    needs_sandbox = limits.sandbox and any(entrant.bundle for entrant in entrants)
    if plays_here and needs_sandbox and (problem := sandbox_problem()):
        checks.problems.append(f"{problem}\nIf you trust every bot, add --no-sandbox instead.")
    return entrants


def _sources(checks: Checks, field: Field) -> list[_Source]:
    sources: list[_Source] = [(text, partial(read_entrant, text)) for text in field.arguments]
    for folder in field.folders:
        with checks.noting():
            sources += [(str(found.path), found.read) for found in list_submissions(Path(folder))]
    if len(sources) > _MOST_BOTS:
        raise InputError(f"A tournament takes at most {_MOST_BOTS:,} bots. Split the field.")
    return sources


def _check_names(checks: Checks, by_name: dict[str, list[str]]) -> None:
    for name, same in by_name.items():
        if len(same) > 1:
            checks.problems.append(
                f"{len(same)} bots are called {name!r}: {', '.join(same)}. "
                f"Name them apart, as in other={same[0]}."
            )
