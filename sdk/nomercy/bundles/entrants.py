"""Turns the BOT arguments of a command into entrants."""

import os
import posixpath
import re
import sys
from pathlib import Path
from typing import Final, NamedTuple

from nomercy.bots import BUILT_IN
from nomercy.bundles.bundle import Bundle, pack
from nomercy.bundles.classes import Source, find_class
from nomercy.bundles.folders import read_file, read_folder
from nomercy.bundles.layout import arrange
from nomercy.bundles.manifest import Manifest, read_manifest
from nomercy.bundles.program import Program
from nomercy.bundles.zips import read_zip
from nomercy.errors import InputError
from nomercy.text import clean_name, did_you_mean
from nomercy.version import __version__

_SCRIPTS: Final = (".js", ".mjs", ".cjs", ".py", ".sh", ".rb")


class Entrant(NamedTuple):
    name: str
    program: Program
    bundle: Bundle | None = None
    name_is_chosen: bool = False  # by a label or bot.toml, and not taken from a file


def read_entrant(argument: str) -> Entrant:
    """Read `[LABEL=]BOT[:Class]`. Each problem of the InputError begins with the argument."""
    label, equals, bot = argument.partition("=")
    labelled = equals and not _exists(_split_class(argument)[0])
    try:
        entrant = _read(bot if labelled else argument)
        if labelled:
            entrant = entrant._replace(name=label, name_is_chosen=True)
        return entrant._replace(name=clean_name(entrant.name, "The name"))
    except InputError as error:
        raise error.about(argument) from None


def read_path(path: Path, class_name: str | None = None) -> Entrant:
    """Read a .py file, a folder or a zip."""
    try:
        if path.is_dir():
            name, (files, main) = path.resolve().name, arrange(read_folder(path))
        elif not path.is_file():
            raise InputError("This is not a file or a folder.")
        elif path.suffix.lower() == ".py":
            name, files = path.stem, read_file(path)
            (main,) = files
        else:
            name, (files, main) = path.stem, arrange(read_zip(path))
    except OSError as error:
        raise InputError(f"Cannot read {error.filename or path}: {error.strerror}.") from None
    manifest = read_manifest(files["bot.toml"]) if "bot.toml" in files else Manifest()
    bundle = pack(files)
    if manifest.command and not class_name:
        _check_command(manifest.command, files)
        program = Program(bundle=bundle.hash, command=manifest.command)
    elif main in files:
        found = find_class(files, main, class_name)
        program = Program(bundle=bundle.hash, file=main, class_name=found)
    else:
        raise InputError("It has a bot.toml with no command, and no bot.py. Add one of them.")
    return Entrant(class_name or manifest.name or name, program, bundle, bool(manifest.name))


def _check_command(command: tuple[str, ...], files: dict[str, bytes]) -> None:
    """Catch a misspelt file. Anything that does not look like one is the command's own affair."""
    for index, word in enumerate(command):
        is_file = "/" in word if index == 0 else index == 1 and word.endswith(_SCRIPTS)
        path = posixpath.normpath(word)
        if is_file and not path.startswith(("/", "-")) and path not in files:
            raise InputError(
                f"bot.toml: the command names {word!r}, which is not among the bot's files."
                f"{did_you_mean(path, files)}"
            )


def _read(bot: str) -> Entrant:
    if bot in BUILT_IN:
        return Entrant(bot, Program(built_in=bot, release=__version__))
    if bot.startswith("grpc://"):
        address = bot.removeprefix("grpc://").rstrip("/")
        match = re.fullmatch(r"(?:[\w.-]+|\[[0-9A-Fa-f:.]+\]):([0-9]{1,5})", address)
        if not match or not 0 < int(match[1]) < 65536:
            raise InputError("Write a running bot's address as grpc://HOST:PORT.")
        return Entrant(address, Program(address=address))
    path, class_name = _split_class(bot)
    if not _exists(path):
        raise InputError(
            f"There is no such file or folder.{did_you_mean(bot, BUILT_IN)} A bot is a .py file, "
            f"a folder, a zip, grpc://HOST:PORT or one of {', '.join(BUILT_IN)}."
        )
    source = Path(path).expanduser()
    entrant = read_path(source, class_name)
    if source.is_file() and source.suffix.lower() == ".py":
        _refuse_helpers_left_behind(source)
    return entrant


def _refuse_helpers_left_behind(file: Path) -> None:
    ((name, content),) = read_file(file).items()
    for module in Source(name, content).modules:
        top = module.partition(".")[0]
        beside = top != file.stem and (file.parent / f"{top}.py").is_file()
        if beside and top not in (*sys.stdlib_module_names, "nomercy"):
            raise InputError(
                f"It imports {top}.py, but a .py file is entered without the files beside it. "
                "Put both in a folder, call this one bot.py, and enter the folder."
            )


def _split_class(bot: str) -> tuple[str, str | None]:
    path, colon, class_name = bot.rpartition(":")
    if colon and class_name.isidentifier() and not _exists(bot):
        return path, class_name
    return bot, None


def _exists(path: str) -> bool:
    # Unlike Path's, these raise nothing, whatever the text. A shell leaves `LABEL=~/x` unexpanded.
    return os.path.exists(os.path.expanduser(path))  # noqa: PTH110, PTH111
