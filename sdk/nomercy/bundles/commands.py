"""A bot that is a program of its own: how it is built, started and spoken to."""

import os
import posixpath
import re
import tomllib
from collections.abc import Mapping
from typing import Final

from nomercy.bundles.files import as_plain_text
from nomercy.bundles.manifest import Manifest
from nomercy.bundles.program import Program
from nomercy.errors import Cause, refusal
from nomercy.languages import records
from nomercy.languages.records import LANGUAGES, MAIN, SOURCES, SUFFIXES, Language, language_of
from nomercy.languages.sources import (
    has_main,
    is_test,
    own_sources,
    with_comments_in_utf8,
    without_comments,
)
from nomercy.languages.starter import PLAIN, TEMPLATES, kit_files, searches, starter_manifest
from nomercy.text import did_you_mean

_Words = dict[str, list[str]]

_SCRIPTS: Final = (".js", ".mjs", ".cjs", ".py", ".sh", ".rb")
_MOST_SOURCES: Final = 500
_MOST_FOLDERS: Final = 50
_PACKAGE: Final = re.compile(rb"^package +(\w[\w.]{0,200}) *;", re.MULTILINE)
_2024: Final = re.compile(rb"edition *= *.2024")
_INCLUDE: Final = re.compile(r'[ \t]*#[ \t]*include[ \t]*"([^"]+)"')
_TEST_LIBRARY: Final = re.compile(rb"import (static )?(org\.)?(junit|testng)|<gtest/|TEST_CASE\(")


def completed(files: dict[str, bytes], main: str) -> tuple[dict[str, bytes], str, tuple[str, ...]]:
    """Many hand in only the file that they edited. Returns also a warning, if that was so."""
    language = language_of(main)
    if language is None or "bot.toml" in files:
        return files, main, ()
    folder, name = posixpath.split(main)
    stem, suffix = posixpath.splitext(name)
    is_a_class = language.name == "java" and re.search(
        rb"class +%b\b" % re.escape(stem.encode()), files[main]
    )
    if len(files) == 1 and not is_a_class:  # as in "bot (1).cpp"
        usual = "bot.mjs" if suffix == ".mjs" else language.main
        files, main = {usual: files[main]}, usual
    have = set(map(posixpath.basename, files))
    searching = searches(language.name, files)
    kit = {
        posixpath.join(folder, n): c for n, c in kit_files(language.name).items() if n not in have
    }
    added = kit | {
        "bot.toml": starter_manifest(language.name, *(TEMPLATES if searching else [PLAIN]))
    }
    used = [path for path in added if searching or not path.endswith(language.search)]
    warning = (
        f"It came without {' and '.join(used)}, so the {language.title} starter's are used. "
        "If you changed those, hand in the whole folder."
    )
    return added | files, main, (warning,)


def as_compilers_need(files: Mapping[str, bytes]) -> dict[str, bytes]:
    is_2024 = any(_2024.search(files[path]) for path in files if path.endswith("Cargo.toml"))
    plain = {path: as_plain_text(path, files[path], (*SUFFIXES, ".c")) for path in files}
    for path in own_sources(plain, (".java", ".rs")):
        plain[path] = with_comments_in_utf8(plain[path])
        if is_2024 and posixpath.basename(path) == "nomercy.rs":  # as our earlier starter had it
            plain[path] = plain[path].replace(b'  extern "C" {', b'  unsafe extern "C" {')
    return plain


def program_of(manifest: Manifest, files: Mapping[str, bytes], main: str) -> Program:
    """All but its bundle and parameters. A language gives the commands that bot.toml does not."""
    command, build, protocol = manifest.command, manifest.build, manifest.protocol
    language = language_of(main) or LANGUAGES.get(manifest.language or "")
    if language is None:
        if command and not build:  # or else the build may make its file
            _check_command(command, files)
    else:
        words: _Words = {MAIN: [_as_argument(main)]}
        if not manifest.says_it_all():
            words |= _PROJECTS.get(language.name, _plain)(language, main, files)
        command = command or _filled(language.run, words)
        build = build or _filled(language.build, words)
        if kit_files(language.name).keys() & map(posixpath.basename, files):
            protocol = protocol or "lines"
    protocol = None if protocol == "grpc" else protocol
    name = language.name if language else None
    return Program(command=command, language=name, protocol=protocol, build=build)


def _plain(language: Language, main: str, files: Mapping[str, bytes]) -> _Words:
    if SOURCES not in language.build:
        return {}
    return {SOURCES: list(map(_as_argument, _sources(language, main, files, language.suffixes)))}


def _cpp(language: Language, main: str, files: Mapping[str, bytes]) -> _Words:
    included = _included(files, own_sources(files, (*language.suffixes, *language.headers)))
    sources = _sources(language, main, files, (*language.suffixes, ".c"))
    sources = [path for path in sources if path == main or posixpath.basename(path) not in included]
    headers = own_sources(files, language.headers)
    # With no such line anywhere, a C file can only have been built as C++, as g++ would.
    as_c = any(b'extern "C"' in files[p] for p in headers + sources if "nomercy.hpp" not in p)
    words = []
    for path in map(_as_argument, sources):
        words += ["-xc", path, "-xnone"] if as_c and path.endswith(".c") else [path]
    folders = {"/".join(path.split("/")[:depth]) or "." for path in headers for depth in (0, 1, -1)}
    folders = folders - files.keys() if any("/" in path for path in headers + sources) else set()
    found = sorted(folders, key=lambda folder: (folder.count("/"), folder))[:_MOST_FOLDERS]
    places = [f"-I{f}" if posixpath.basename(f) == "include" else f"-iquote{f}" for f in found]
    return {SOURCES: places + words}


def _included(files: Mapping[str, bytes], paths: list[str]) -> set[str]:
    """The names of included files. Refuses a spelling that only Windows or macOS would find."""
    by_name = {posixpath.basename(path).lower(): path for path in files}
    names = set()
    for path in paths[:_MOST_SOURCES]:
        for number, line in enumerate(files[path].decode(errors="replace").split("\n"), 1):
            if found := _INCLUDE.match(line):
                meant = re.sub(r"^(\.\.?/)+", "", re.sub(r"\\+", "/", found[1]))
                names.add(posixpath.basename(meant))
                real = by_name.get(posixpath.basename(meant).lower(), "")
                is_misspelt = real.lower().endswith(meant.lower()) and not any(
                    own.endswith(meant) for own in (real, *paths)
                )
                if is_misspelt or (real and "\\" in found[1]):
                    words = (
                        f'It includes "{found[1]}", but the file is {real}. A server runs Linux, '
                        "so write its letter case exactly, and / in place of a backslash."
                    )
                    raise refusal(Cause.BAD_NAME, words, path, number)
    return names


def _java(language: Language, main: str, files: Mapping[str, bytes]) -> _Words:
    folder, name = posixpath.split(main)
    declared = _PACKAGE.search(files[main])
    package = declared[1].decode().split(".") if declared else []
    root = f"/{folder}".removesuffix("/".join(["", *package]) if package else "/")[1:]
    resources = posixpath.normpath(f"{root}/../resources")  # as Maven and Gradle have them
    others = [resources] * any(path.startswith(f"{resources}/") for path in files)
    own = {p: c for p, c in files.items() if p.startswith(f"{root}/" if root else "")}
    if not searches(language.name, own):  # so that file costs no time, and needs no package line
        own = {p: c for p, c in own.items() if posixpath.basename(p) != language.search}
    return _plain(language, main, own) | {
        records.PACKAGES: [root or "."],
        records.CLASS_PATH: [os.pathsep.join([".classes", *others, root or "."])],
        records.CLASS: [".".join([*package, posixpath.splitext(name)[0]])],
    }


def _rust(language: Language, main: str, files: Mapping[str, bytes]) -> _Words:
    project = re.sub(r"(^|/)src/.*|[^/]*$", r"\1", main, count=1)
    try:
        cargo = tomllib.loads(files.get(f"{project}Cargo.toml", b"").decode("utf-8-sig"))
        package = cargo.get("package", {})
        crate = str(cargo.get("lib", package).get("name", package.get("name", "bot")))
        edition = package.get("edition")
    except (ValueError, AttributeError, RecursionError) as error:
        raise refusal(Cause.SYNTAX, f"Cargo.toml cannot be read: {error}.", "Cargo.toml") from None
    options = [f"--edition={edition if isinstance(edition, str) else 2021}", *records.RUST_OPTIONS]
    library, crate = f"{project}src/lib.rs", re.sub(r"\W", "_", crate)
    if library in files and re.search(rb"\bmod +lib\b", without_comments(files[main])) is None:
        made = [
            "--crate-type=rlib",
            f"--crate-name={crate}",
            "-olibbot.rlib",
            _as_argument(library),
        ]
        options = [*options, *made, "&&", "rustc", *options, f"--extern={crate}=libbot.rlib"]
    return {records.CRATE: options}


_PROJECTS: Final = {"cpp": _cpp, "java": _java, "rust": _rust}


def _sources(
    language: Language, main: str, files: Mapping[str, bytes], suffixes: tuple[str, ...]
) -> list[str]:
    """All but tests, other programs, and the folders that those have to themselves."""
    paths = [path for path in own_sources(files, suffixes) if path == main or not is_test(path)]
    if len(paths) > _MOST_SOURCES:
        words = f"It has more than {_MOST_SOURCES} source files. Keep only what the bot needs."
        raise refusal(Cause.TOO_LARGE, words)
    others = [path for path in paths if path != main and has_main(language, files[path])]
    folders = (f"{posixpath.dirname(path)}/" for path in others if "/" in path)
    theirs = tuple(folder for folder in folders if not main.startswith(folder) and folder != "src/")
    others += [path for path in paths if path != main and _TEST_LIBRARY.search(files[path])]
    return [path for path in paths if path not in others and not path.startswith(theirs)]


def _as_argument(path: str) -> str:
    return f"./{path}" if path.startswith(("-", "@")) else path


def _filled(command: tuple[str, ...], words: Mapping[str, list[str]]) -> tuple[str, ...]:
    return tuple(part for word in command for part in words.get(word, [word]))


def _check_command(command: tuple[str, ...], files: Mapping[str, bytes]) -> None:
    """Catch a misspelt file. Anything that does not look like one is the command's own affair."""
    for index, word in enumerate(command):
        is_file = "/" in word if index == 0 else index == 1 and word.endswith(_SCRIPTS)
        path = posixpath.normpath(word)
        if is_file and not path.startswith(("/", "-")) and path not in files:
            words = f"bot.toml: the command names {word!r}, which is not among the bot's files."
            raise refusal(Cause.MANIFEST, words + did_you_mean(path, files), "bot.toml")
