"""Which of an upload's files could be its bot. docs/bots/bundles.md has the rules."""

import posixpath
import re
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from typing import Final

from nomercy import bots
from nomercy.bundles import classes
from nomercy.bundles.files import under
from nomercy.errors import InputError
from nomercy.languages.records import LANGUAGES, SUFFIXES, Language, language_of
from nomercy.languages.sources import has_main, is_test, own_sources, without_comments
from nomercy.languages.starter import kit_files, untouched_bots
from nomercy.player.notebooks.document import text_of

_MOST_READ: Final = 20  # Python files that may hold a bot. Any more are taken to, unread
_CALL: Final = rb"\((?:[^()]|\([^()]{0,300}\)){0,300}\)"  # its brackets, with one more pair inside
_CLASS: Final = re.compile(rb"\bclass +(\w+) *\(((?:[^()]|%b){0,300})\)" % _CALL)
_RENAMED: Final = re.compile(rb"\b(\w{1,80}) +as +(\w+)")
_IMPORT: Final = re.compile(
    rb"^[ \t]*(?:from|import) ((?:\([^()]{0,2000}\)|[^#\n])*)", re.MULTILINE
)
_PLAY: Final = re.compile(rb"\bplay\s*(::)?[<(]|\.main\s*\(")
_CODE: Final = (
    *(".py", ".ipynb", *SUFFIXES, ".c", ".cs", ".go", ".kt", ".scala", ".ts"),
    *(".zip", ".rar", ".7z", ".tar", ".tgz"),
)


def find_candidates(files: Mapping[str, bytes]) -> list[str]:
    """The shallowest first."""
    python = _python_bots(files)
    programs = [path for language in LANGUAGES.values() for path in _programs(files, language)]
    if python:  # beside which a program may be a tool
        programs = [path for path in programs if b"nomercy" in files[path].lower()]
    return sorted(python + programs, key=lambda path: (path.count("/"), path))


def is_starter(path: str, content: bytes) -> bool:
    """Whether it is one of ours, but for its layout, its comments and a `package` line."""
    if (language := language_of(path)) is None:
        return classes.is_starter(path, content)
    return essence(content) in map(essence, untouched_bots(language.name))


def essence(content: bytes) -> bytes:
    return re.sub(rb"\s+", b"", re.sub(rb"(?m)^package .*", b"", without_comments(content)))


def own_work(files: Mapping[str, bytes]) -> list[str]:
    """Code that no starter has, and whatever may hide some, such as bot.py.txt or final.zip."""
    kits = {name for language in LANGUAGES for name in kit_files(language)}
    return [
        path
        for path in own_sources(files)
        if _may_be_code(posixpath.basename(path).lower(), files[path])
        and posixpath.basename(path) not in kits
        and files[path].strip()
        and not (is_test(path) or is_starter(path, files[path]))
    ]


def _may_be_code(name: str, content: bytes) -> bool:
    return any(f"{suffix}." in f"{name}." for suffix in _CODE) or b'"nbformat"' in content


def _programs(files: Mapping[str, bytes], language: Language) -> list[str]:
    """Those with a main function. If each call of `play` is in one of them, only those."""
    kit = kit_files(language.name)
    paths = [p for p in own_sources(files, language.suffixes) if posixpath.basename(p) not in kit]
    mains = [path for path in paths if has_main(language, files[path])]
    playing = [path for path in paths if _PLAY.search(without_comments(files[path]))]
    stems = {path: posixpath.basename(path).lower().partition(".")[0] for path in paths}
    found = playing if playing and {*playing} <= {*mains} else mains
    if found and language.name == "javascript":  # which is what Node would start
        folder = posixpath.dirname(found[0])
        above = (p for p in paths if folder.startswith(posixpath.dirname(p)) and p not in found)
        return found + [path for path in above if stems[path] == "index"]
    return found or [path for path in paths if stems[path] in ("bot", "main", "index")]


def _python_bots(files: Mapping[str, bytes]) -> list[str]:
    """Each bot.py, and what defines a Bot subclass and is no helper of another."""
    code = {path: text_of(path, files[path]) for path in own_sources(files, (".py", ".ipynb"))}
    named = [path for path in code if posixpath.basename(path).lower() == "bot.py"]
    helpers = _imported_by([path for path in named if not is_starter(path, files[path])], code)
    suspects = [path for path in _with_a_subclass(code) if path not in (*named, *helpers)]
    size = sum(len(code[path]) for path in suspects)
    if len(suspects) > _MOST_READ or size > classes.MAX_SOURCE_BYTES:
        return named + suspects
    whole = dict.fromkeys(suspects, True)  # one that cannot be read may be the newest
    for path in suspects:
        folder, name = posixpath.split(path)
        with suppress(InputError):
            if defined := classes.classes_defined(under(files, folder), name):
                whole[path] = any(defined.values())
            else:
                del whole[path]
    bases = _imported_by(whole, code)
    return named + [path for path in whole if whole[path] or path not in bases]


def _with_a_subclass(code: Mapping[str, bytes]) -> list[str]:
    """At a glance, since parsing is slow."""
    known = {name.encode() for name in ("Bot", *bots.__all__)}
    defined = {
        path: [(name, set(re.findall(rb"\w+", bases))) for name, bases in _CLASS.findall(text)]
        for path, text in code.items()
    }
    heirs = [one for found in defined.values() for one in found]
    for lines in map(_IMPORT.findall, code.values()):
        heirs += [(new, {old}) for old, new in _RENAMED.findall(b" ".join(lines))]
    for _ in range(_MOST_READ):
        if not (new_heirs := {name for name, bases in heirs if bases & known} - known):
            break
        known |= new_heirs
    return [path for path, found in defined.items() if any(bases & known for _, bases in found)]


def _imported_by(paths: Iterable[str], code: Mapping[str, bytes]) -> Collection[str]:
    """Directly or not, and wherever in them the `import` stands."""
    by_module: dict[bytes, list[str]] = {}
    for path in code:
        if path.endswith(".py"):
            module = posixpath.basename(path.removesuffix("/__init__.py").removesuffix(".py"))
            by_module.setdefault(module.encode(), []).append(path)
    found: list[str] = []
    importers = [(path, posixpath.dirname(path)) for path in paths]
    for importer, home in importers:
        for module in re.findall(rb"\w+", b" ".join(_IMPORT.findall(code[importer]))):
            new = [p for p in by_module.get(module, ()) if p.startswith(home) and p != importer]
            by_module[module] = [path for path in by_module.get(module, ()) if path not in new]
            found += new
            importers += [(path, home) for path in new]
    return set(found)
