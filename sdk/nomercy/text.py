"""Users' text, kept as text wherever it is shown."""

import re
import shlex
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Final

from nomercy.errors import InputError

MAX_NAME: Final = 255  # as long as a file's, since bots are named after those
_DIRECTION_OVERRIDES: Final = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_DIRECTION_MARKS: Final = dict.fromkeys(map(ord, f"\u061c\u200e\u200f{_DIRECTION_OVERRIDES}"))


def _is_control(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") or char in _DIRECTION_OVERRIDES


def printable(text: str) -> str:
    """The text with everything that could steer a terminal written as an escape."""
    return "".join(
        ascii(char)[1:-1] if char not in "\n\t" and _is_control(char) else char
        for char in text.replace("\r\n", "\n")
    )


def without_direction_marks(file_name: str) -> str:
    """Right-to-left systems put them around a name or its parts, where nobody sees them."""
    return file_name.translate(_DIRECTION_MARKS)


def normal_name(name: str) -> str:
    """A name as it is stored and looked up, however its accents were typed."""
    storable = name.encode(errors="replace").decode().replace("\0", "?")
    return unicodedata.normalize("NFC", storable).strip()


def clean_name(name: str, what: str) -> str:
    """A new bot's or tournament's name, or an InputError."""
    if any(_is_control(char) for char in name.strip()):
        raise InputError(f"{what} {name!r} holds a control character or a broken one. Rename it.")
    name = normal_name(name)
    if not 1 <= len(name) <= MAX_NAME:
        raise InputError(f"{what} must have 1 to {MAX_NAME} characters, not {len(name)}.")
    return name


def address_name(name: str, what: str) -> str:
    """A clean name that can also be one part of a web address."""
    name = clean_name(name, what)
    if "/" in name or "\\" in name or not name.strip("."):
        raise InputError(f"{what} goes into web addresses, so it cannot be dots or hold a slash.")
    return name


def some(names: Sequence[str]) -> str:
    return ", ".join(names[:5]) + (f" and {len(names) - 5} more" if len(names) > 5 else "")


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence to append to an error, or nothing if no choice is close."""
    close = get_close_matches(word.lower(), list(choices), n=1)
    return f" Did you mean '{close[0]}'?" if close else ""


def listed(names: Sequence[str], most: int = 50) -> str:
    """With semicolons, since a name may hold a comma."""
    more = len(names) - most
    return "; ".join(names[:most]) + (f"; and {more} more" if more > 0 else "")


def command_line(*words: object, program: str = "nomercy") -> str:
    """A command to paste into a shell."""
    return " ".join([program, *(_quoted(str(word)) for word in words)])


def _quoted(word: str) -> str:
    """In double quotes where it can be, since Windows' Command Prompt knows no others, and a
    server's commands are pasted there too."""
    if re.fullmatch(r"[\w+=:./-]+", word, re.ASCII):
        return word
    if sys.platform == "win32":  # where a backslash is itself, unless a quote follows
        return '"' + re.sub(r'(\\+)(?="|\Z)', r"\1\1", word).replace('"', '""') + '"'
    return shlex.quote(word) if re.search(r'["$`\\!]', word) else f'"{word}"'


def spreadsheet_cell(value: object) -> object:
    """The value, with an apostrophe before text that a spreadsheet would run as a formula."""
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{value}"
    return value
