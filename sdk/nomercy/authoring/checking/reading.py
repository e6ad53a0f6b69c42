"""What `check` and a receipt both tell from reading a bot, and how long that may take."""

import ast
import sys
from collections.abc import Iterator
from itertools import chain

from nomercy.bundles.bundle import files_of
from nomercy.bundles.classes import find_lineage, find_parameters, modules_imported
from nomercy.bundles.entrants import Entrant
from nomercy.bundles.files import MIB
from nomercy.errors import Cause, InputError, refusal
from nomercy.player.cells import place_in_notebook


def seconds_to_read(size: int) -> int:
    """The CPU time that a server allows for an upload of so many bytes."""
    return 4 + size // (2 * MIB)


def too_costly(limit: str) -> InputError:
    return refusal(
        Cause.TOO_LARGE,
        f"Reading its files takes more than {limit}. Keep data in files of its own and not in "
        "code, and leave out what the bot does not need.",
    )


def warnings_about_files(entrant: Entrant) -> list[str]:
    found = (overwritten_parameters(entrant), _standard_names(entrant), _built_ins(entrant))
    return [*entrant.warnings, *chain(*found)]


def _built_ins(entrant: Entrant) -> Iterator[str]:
    """A trial may not reach the line that uses one."""
    if entrant.program.no_built_ins and entrant.uses_built_ins:
        yield (
            "Its code uses nomercy.bots, which this contest does not allow. It forfeits any game "
            "in which it turns to a built-in bot."
        )


def _standard_names(entrant: Entrant) -> Iterator[str]:
    """Whichever module wins, the bot may play on without an error, and not as it was meant to."""
    if entrant.bundle and (main := entrant.program.file):
        files = files_of(entrant.bundle.archive)
        for name in sorted(modules_imported(files, main) & sys.stdlib_module_names):
            if (own := f"{name}.py") in files and own != main:
                yield (
                    f"{own} has the name of a standard module, so 'import {name}' may give either. "
                    f"Rename {own}, and change its imports to match."
                )


def overwritten_parameters(entrant: Entrant) -> Iterator[str]:
    """A warning for each that `__init__` sets again, so that giving it does nothing."""
    program = entrant.program
    if not (entrant.bundle and program.file and program.class_name):
        return
    files = files_of(entrant.bundle.archive)
    defaults = find_parameters(files, program.file, program.class_name) or {}
    # `model = None` only declares an attribute, unless somebody sets it.
    names = {name for name, default in defaults.items() if default is not None}
    names |= dict(program.parameters or ()).keys()
    classes = filter(None, find_lineage(files, program.file, program.class_name).values())
    inits = [(file, node) for file, found in classes for node in found.body if _is_init(node)]
    names -= {name for _, init in inits for name in _read_in(init)}
    for file, init in inits:
        for name, line in _assigned_in(init):
            if name in names:
                names.remove(name)
                lines = files.get(file, b"").decode(errors="replace").split("\n")
                where, number = place_in_notebook(lines, line) or (file, line)
                yield (
                    f"{where}:{number} sets {name} in __init__, so the parameter {name} has no "
                    "effect. Keep its default in one place: in the class, or as an argument that "
                    "__init__ uses."
                )


def _is_init(node: ast.stmt) -> bool:
    return isinstance(node, ast.FunctionDef) and node.name == "__init__"


def _read_in(init: ast.stmt) -> Iterator[str]:
    """As in `self.depth = depth`, or `self.depth = max(1, self.depth)`."""
    for node in ast.walk(init):
        if isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Load):
            yield node.id if isinstance(node, ast.Name) else node.attr
        elif isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Attribute):
            yield node.target.attr


def _assigned_in(init: ast.stmt) -> Iterator[tuple[str, int]]:
    for node in ast.walk(init):
        match node:
            case ast.Attribute(ast.Name("self"), name, ast.Store()):
                yield name, node.lineno
