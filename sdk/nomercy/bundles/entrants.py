"""Turns the BOT arguments of a command into entrants."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from nomercy.bots import BUILT_IN
from nomercy.bundles.borrowing import uses_built_ins
from nomercy.bundles.bundle import Bundle, files_of, pack
from nomercy.bundles.classes import find_class, find_parameters
from nomercy.bundles.clutter import EXTRACTED
from nomercy.bundles.commands import as_compilers_need, completed, program_of
from nomercy.bundles.files import MAIN_NOTEBOOK, as_shown
from nomercy.bundles.folders import read_file, read_folder
from nomercy.bundles.layout import Arranged, alone, arrange
from nomercy.bundles.manifest import read_manifest, write_manifest
from nomercy.bundles.naming import Naming, exists, parse_naming, with_parameters
from nomercy.bundles.needed_files import refuse_if_not_alone
from nomercy.bundles.program import Program
from nomercy.bundles.zips import read_zip
from nomercy.errors import Cause, InputError, refusal
from nomercy.languages.records import LANGUAGES, language_of
from nomercy.parameters import Value, as_text, parameters_of, read_values
from nomercy.player.notebooks.document import is_notebook
from nomercy.text import clean_name, did_you_mean, printable
from nomercy.version import __version__


class Entrant(NamedTuple):
    name: str
    program: Program
    bundle: Bundle | None = None
    name_is_chosen: bool = False  # by a label or bot.toml, and not taken from a file
    warnings: tuple[str, ...] = ()  # what its author should know about how its files were read
    main: str | None = None  # the file that plays
    extracted: bool = False  # by `extract`, so it is a stranger's code
    uses_built_ins: bool = False  # as far as its source shows


def read_entrant(argument: str, in_place: bool = False) -> Entrant:
    """Read a BOT argument. Each problem of the InputError begins with it.

    A .py file that will run `in_place` may import the files beside it.
    """
    try:
        naming = parse_naming(argument)
        entrant = _read(naming, in_place)
        if naming.label is not None:
            entrant = entrant._replace(name=naming.label, name_is_chosen=True)
        else:
            entrant = entrant._replace(name=with_parameters(entrant.name, naming.parameters))
        extracted = bool(entrant.bundle) and is_extracted(Path(naming.source).expanduser())
        return entrant._replace(name=clean_name(entrant.name, "The name"), extracted=extracted)
    except OSError as error:
        raise InputError(f"Cannot read {error.filename or argument}: {error.strerror}.") from None
    except InputError as error:
        raise error.about(argument[:300]) from None


def numbered(names: Sequence[str]) -> list[str]:
    """The names, with a number after each that is repeated."""
    return [
        f"{name} {names[: place + 1].count(name)}" if names.count(name) > 1 else name
        for place, name in enumerate(names)
    ]


def defaults_of(entrant: Entrant) -> Mapping[str, Value] | None:
    """Its parameters' defaults, or None if only running the bot would tell."""
    program = entrant.program
    if program.built_in:
        return parameters_of(BUILT_IN[program.built_in])
    if entrant.bundle is None:
        return None
    files = files_of(entrant.bundle.archive)
    if program.file and program.class_name:
        return find_parameters(files, program.file, program.class_name)
    return read_manifest(files["bot.toml"]).parameters


def bundle_of(path: Path) -> Path:
    """A main file stands for its folder if a bot.toml is there, which may change how it plays."""
    is_main = path.name in ("bot.py", *(language.main for language in LANGUAGES.values()))
    is_main |= path.name == MAIN_NOTEBOOK and not path.with_name("bot.py").exists()
    return path.parent if is_main and path.with_name("bot.toml").is_file() else path


def folder_of(main: Path) -> dict[str, bytes]:
    """The files that a main file stands for. Among several bots, it is the one that is meant."""
    files = read_folder(main.parent)
    try:
        arrange(files)
    except InputError as error:
        if error.problem.cause is Cause.SEVERAL_BOTS:
            for path in [path for path in files if path.lower() == "bot.toml"]:
                files[path] = write_manifest(read_manifest(files[path])._replace(file=main.name))
    return files


def is_extracted(path: Path) -> bool:
    real = path.resolve()
    return any((folder / EXTRACTED).is_file() for folder in (real, *real.parents))


def is_source(name: str) -> bool:
    """Whether a file of that name may be a bot by itself."""
    return name.lower().endswith(".py") or is_notebook(name) or language_of(name) is not None


def read_path(
    path: Path, class_name: str | None = None, parameters: Mapping[str, str] = {}
) -> Entrant:
    """Read a source file, a folder or a zip."""
    shown = as_shown(path)
    try:
        if path.is_dir():
            name, arranged = as_shown(path.resolve()).name, arrange(read_folder(path), class_name)
        elif not path.is_file():
            raise InputError("This is not a file or a folder.")
        elif shown.suffix and is_source(shown.name):
            name, arranged = shown.stem, alone(*read_file(path), class_name)
        else:
            name, arranged = shown.stem, arrange(read_zip(path), class_name)
    except OSError as error:
        raise InputError(f"Cannot read {error.filename or path}: {error.strerror}.") from None
    return entrant_of(arranged, name, class_name, parameters)


def entrant_of(
    arranged: Arranged,
    name: str,
    class_name: str | None = None,
    parameters: Mapping[str, str] = {},
) -> Entrant:
    """`name` is the bot's unless it has chosen one."""
    files, main, warnings = completed(*arranged)
    manifest = read_manifest(files.get("bot.toml", b""))
    if manifest.language or language_of(main):
        files = as_compilers_need(files)
    bundle = pack(files)
    given = {name: as_text(value) for name, value in manifest.parameters.items()} | dict(parameters)
    if main == "bot.toml" or language_of(main):
        program = program_of(manifest, files, main)
        settings = _checked(given, manifest.parameters, "bot.toml")
    else:
        found = find_class(files, main, class_name or manifest.class_name)
        settings = _checked(given, find_parameters(files, main, found) if given else {}, found)
        program = Program(file=main, class_name=found, build=manifest.build)
    program = replace(program, bundle=bundle.hash, parameters=settings)
    name, shown = class_name or manifest.name or name, None if main == "bot.toml" else main
    uses = _uses_built_ins(files, program)
    return Entrant(name, program, bundle, bool(manifest.name), warnings, shown, uses_built_ins=uses)


def without_built_ins(entrant: Entrant) -> Entrant:
    """As it plays in a contest that does not allow them."""
    if name := entrant.program.built_in:
        words = f"This contest does not allow the built-in bots, and {name} is one."
        raise refusal(Cause.BUILT_IN, words)
    return entrant._replace(program=replace(entrant.program, no_built_ins=True))


def _uses_built_ins(files: Mapping[str, bytes], program: Program) -> bool:
    file, class_name = program.file, program.class_name
    return bool(file and class_name and uses_built_ins(files, file, class_name))


def _checked(
    given: Mapping[str, str], defaults: Mapping[str, Value] | None, bot: str
) -> tuple[tuple[str, str], ...] | None:
    """As a `Program` keeps them. With no defaults to go by, they are checked when it starts."""
    try:
        if defaults is not None:
            read_values(given, defaults, bot)
    except ValueError as error:
        raise refusal(Cause.PARAMETER, str(error)) from None
    return tuple(sorted((name, printable(text)) for name, text in given.items())) or None


def _read(naming: Naming, in_place: bool) -> Entrant:
    bot = naming.source
    if bot in BUILT_IN and not naming.class_name:
        settings = _checked(naming.parameters, parameters_of(BUILT_IN[bot]), bot)
        program = Program(built_in=bot, release=__version__, parameters=settings)
        return Entrant(bot, program, uses_built_ins=True)
    if bot.startswith("grpc://"):
        if naming.parameters:
            raise InputError("A running bot takes no parameters. Set them where it is started.")
        address = bot.removeprefix("grpc://").rstrip("/")
        match = re.fullmatch(r"(?:[\w.-]+|\[[0-9A-Fa-f:.]+\]):([0-9]{1,5})", address)
        if not match or not 0 < int(match[1]) < 65536:
            raise InputError("Write a running bot's address as grpc://HOST:PORT.")
        return Entrant(address, Program(address=address))
    if not exists(bot):
        remedy = " Write a parameter as ,KEY=VALUE, with no comma in it." if "," in bot else ""
        raise InputError(
            f"There is no such file or folder.{did_you_mean(bot, BUILT_IN)} A bot is a source "
            "file, a notebook, a folder, a zip, grpc://HOST:PORT or one of "
            f"{', '.join(BUILT_IN)}.{remedy}"
        )
    source = Path(bot).expanduser()
    whole = bundle_of(source)
    if (whole / EXTRACTED).is_file() and not naming.class_name:
        return _as_stored(whole, naming.parameters)
    if whole != source:
        arranged = arrange(folder_of(source), naming.class_name)
        entrant = entrant_of(arranged, "", naming.class_name, naming.parameters)
        return entrant._replace(name=naming.class_name or source.stem)
    entrant = read_path(source, naming.class_name, naming.parameters)
    is_alone = is_source(as_shown(source).name) and not (in_place and source.suffix == ".py")
    if is_alone and source.is_file() and entrant.bundle and entrant.program.file:
        refuse_if_not_alone(source, files_of(entrant.bundle.archive), entrant.program.file)
    return entrant


def _as_stored(folder: Path, parameters: Mapping[str, str]) -> Entrant:
    """Whatever the rules for what plays were when it was accepted."""
    files = read_folder(folder, keep_built=True)
    bundle = pack(files)
    try:
        stored = Program.from_json(json.loads((folder / EXTRACTED).read_bytes()))
    except (ValueError, TypeError, AttributeError):
        raise InputError(f"Its file {EXTRACTED} is damaged. Extract it again.") from None
    given = _checked(dict(stored.parameters or ()) | dict(parameters), None, "")
    program = replace(stored, bundle=bundle.hash, parameters=given, built_in=None, address=None)
    name, uses = as_shown(folder.resolve()).name, _uses_built_ins(files, program)
    return Entrant(name, program, bundle, main=program.file, uses_built_ins=uses)
