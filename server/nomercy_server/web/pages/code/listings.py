"""What the page of a submission's files shows: the files, or how they changed."""

from difflib import SequenceMatcher
from typing import Final, NamedTuple

from nomercy.errors import InputError
from nomercy.languages.sources import is_installed
from nomercy_server.grading.cpu_time import TooSlowError, cpu_limit
from nomercy_server.grading.sources import in_reading_order, text_of, with_notebooks_as_code
from nomercy_server.submissions.reading import files_in
from nomercy_server.web.pages.code.lines import Allowance, Line, first_lines, split

MOST_FILES: Final = 300
_CONTEXT: Final = 3


class Stored(NamedTuple):
    """A submission's file, as the store has it."""

    name: str
    content: bytes
    is_bundle: bool


class File(NamedTuple):
    path: str
    size: int
    change: str  # in a comparison: "added", "removed", "changed" or "same"
    parts: list[list[Line]] | None = None  # None if it is only listed
    note: str = ""


class Listing(NamedTuple):
    files: list[File]
    more_files: int
    problems: list[str]


def listing_of(stored: Stored, older: Stored | None, only: str | None) -> Listing:
    """With `only`, all other files are just listed."""
    new, problem = _open(stored)
    old, old_problem = _open(older) if older else ({}, "")
    if len(new) == len(old) == 1:  # bot.py, then bot (2).py
        old = dict(zip(new, old.values(), strict=True))
    changes = {
        path: _change(old.get(path), new.get(path)) if older else ""
        for path in in_reading_order(new.keys() | old.keys())
    }
    paths = sorted(changes, key=lambda path: changes[path] == "same")
    listed = [path for place, path in enumerate(paths) if place < MOST_FILES or path == only]
    allowance, files = Allowance(), []
    for path in listed:
        file = File(path, len(new[path] if path in new else old[path]), changes[path])
        wanted = file.change != "same" and not is_installed(path)
        if path == only or (only is None and wanted):
            file = _shown(file, old.get(path, b""), new.get(path, b""), allowance)
        files.append(file)
    return Listing(files, len(paths) - len(listed), [p for p in (problem, old_problem) if p])


def _open(stored: Stored) -> tuple[dict[str, bytes], str]:
    """Its files, and why they cannot be read. What was rejected may be any bytes."""
    try:
        return with_notebooks_as_code(files_in(*stored)), ""
    except InputError as error:
        return {}, f"{stored.name} cannot be opened. {error}"


def _change(old: bytes | None, new: bytes | None) -> str:
    if old is None or new is None:
        return "added" if old is None else "removed"
    return "same" if old == new else "changed"


def _shown(file: File, old: bytes, new: bytes, allowance: Allowance) -> File:
    old_text, new_text = text_of(old), text_of(new)
    if old_text is None or new_text is None:
        return file._replace(parts=[], note="This file is not text. Download it to look inside.")
    before, after = first_lines(old_text), first_lines(new_text)
    if not allowance.take(max(before, after, key=len)):
        return file
    note = ""
    if before != split(old_text) or after != split(new_text):
        note = (
            "This file is too long for a page, which has only its start. Download it for the rest."
        )
    if file.change in ("", "same"):
        lines = [Line(*line) for line in enumerate(allowance.highlighted(file.path, after), 1)]
        return file._replace(parts=[lines], note=note if lines else "This file is empty.")
    try:
        parts = _differences(file.path, before, after, allowance)
    except TooSlowError:
        return file._replace(parts=[], note="It would take too long to compare these two files.")
    return file._replace(parts=parts, note=note or ("" if parts else "No line differs."))


def _differences(
    path: str, before: list[str], after: list[str], allowance: Allowance
) -> list[list[Line]]:
    with cpu_limit(allowance.seconds):
        groups = list(SequenceMatcher(None, before, after).get_grouped_opcodes(_CONTEXT))
    old, new = allowance.highlighted(path, before), allowance.highlighted(path, after)
    parts = []
    for group in groups:
        lines = []
        for tag, old_start, old_end, start, end in group:
            if tag == "equal":
                shift = old_start - start
                lines += [Line(i + 1, new[i], "", i + shift + 1) for i in range(start, end)]
            else:
                lines += [Line(None, old[i], "removed", i + 1) for i in range(old_start, old_end)]
                lines += [Line(i + 1, new[i], "added") for i in range(start, end)]
        parts.append(lines)
    return parts
