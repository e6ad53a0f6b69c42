"""Finds the compilers and runtimes that this machine has."""

import os
import re
import shutil
import subprocess
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Final

from nomercy.errors import HostError
from nomercy.languages.records import LANGUAGES, Language

_OWNERS: Final = {name: one for one in LANGUAGES.values() for name in one.programs}


class ToolchainError(HostError):
    """This machine cannot build or run a language, so trying again soon is of no use."""

    def __init__(self, message: str, language: Language) -> None:
        super().__init__(message, language)
        self.language = language

    def __str__(self) -> str:
        return str(self.args[0])


def locate(name: str) -> Path | None:
    """The real file of a program on our PATH."""
    found, language = shutil.which(name), _OWNERS.get(name)
    if found and language and language.home_query and name == language.programs[0]:
        home = _ask(found, language.home_query, _age(found))
        found = home and shutil.which(name, path=Path(home, "bin"))
    return Path(found).resolve() if found else None


def programs() -> dict[str, Path]:
    """Those of all languages that are installed, and that can be shown in the sandbox."""
    found = {name: path for name in _OWNERS if (path := locate(name))}
    return {name: path for name, path in found.items() if not _is_a_stand_in(name, path)}


def _is_a_stand_in(name: str, path: Path) -> bool:
    """As asdf, Volta and snap put on the PATH. It would look for files that are out of sight."""
    return name not in path.name or path.parent.name == "shims"


def search_path() -> str:
    """PATH for a process with another home folder, where a stand-in would find no toolchain."""
    found = (locate(one.programs[0]) for one in LANGUAGES.values() if one.home_query)
    usual = os.get_exec_path()
    real = [str(path.parent) for path in found if path and str(path.parent) not in usual]
    return os.pathsep.join([*real, *usual])


def folders_of(name: str, program: Path) -> list[Path]:
    """What it needs beside itself. A program that is in no `bin` has no such home."""
    if program.parent.name != "bin":
        return []
    return sorted(f for part in _OWNERS[name].folders for f in program.parent.parent.glob(part))


def identity(name: str) -> str:
    """It changes when the program is replaced."""
    path = locate(name)
    return f"{path} {_age(path)}" if path else ""


def versions() -> list[tuple[Language, str | None]]:
    """Of every language's toolchain, with None if any of its programs is missing."""
    return [(language, _version(language)) for language in LANGUAGES.values()]


def _version(language: Language) -> str | None:
    path, *others = map(locate, language.programs)
    said = path and all(others) and _ask(str(path), (language.version_flag,), _age(path))
    if not said:
        return None
    number = re.search(r"(?<![\w.(-])(?:v|go)?(\d+(?:\.\d+)*)(?![\w.)-])", said)
    return f"{language.programs[0]} {number[1] if number else ''}".strip()


def lack_of(name: str) -> ToolchainError | None:
    """For a missing program, if it is a language's and so the host's to install."""
    if (language := _OWNERS.get(name)) is None:
        return None
    return ToolchainError(
        f"This machine has no {name}, which bots in {language.title} need. That is no fault of "
        f"the bot's. {language.how_to_install}",
        language,
    )


def _age(path: str | Path) -> int:
    return Path(path).stat().st_mtime_ns


def _ask(program: str, arguments: tuple[str, ...], age: int) -> str:
    """The first line that it prints, or nothing if it fails."""
    try:
        return _answer(program, arguments, age)
    except OSError:  # not remembered, since the machine may be short of processes only for now
        return ""


@cache
def _answer(program: str, arguments: tuple[str, ...], age: int) -> str:
    offline = os.environ | {"RUSTUP_AUTO_INSTALL": "0"}
    with suppress(subprocess.SubprocessError):
        return subprocess.check_output(
            [program, *arguments],
            cwd=Path(program).anchor,  # where no project chooses a version of its own
            env=offline,
            stdin=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            errors="replace",
            timeout=60,
        ).partition("\n")[0]
    return ""
