"""Settles which file plays, and which folder is the bot's, however they were wrapped."""

import posixpath
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Final, NamedTuple

from nomercy.bundles.candidates import essence, find_candidates, is_starter, own_work
from nomercy.bundles.classes import source_of
from nomercy.bundles.files import MAIN_FILES, UNREADABLE, under
from nomercy.bundles.manifest import Manifest, read_manifest, write_manifest
from nomercy.bundles.needed_files import refuse_if_out_of_reach
from nomercy.bundles.notebooks import with_written_files, without_outputs
from nomercy.bundles.zips import open_lone_archive
from nomercy.errors import Cause, InputError, refusal
from nomercy.languages.records import LANGUAGES, language_of
from nomercy.languages.sources import is_test, own_sources
from nomercy.player.notebooks.document import text_of
from nomercy.text import did_you_mean, some

_MOST_MANIFESTS: Final = 20
_MOST_COMPARED: Final = 20
_DOCUMENTS: Final = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages", ".ppt", ".pptx")


class Arranged(NamedTuple):
    files: dict[str, bytes]  # with the bot's own folder as their root
    main: str  # the file that plays, or bot.toml if its commands say it all


def arrange(files: dict[str, bytes], class_name: str | None = None) -> Arranged:
    """`class_name` picks a Python class, as bot.toml could."""
    if not files:
        raise refusal(Cause.NO_BOT, "It holds no files. Put bot.py in it.")
    files = with_written_files(without_outputs(files))
    beside: list[str] = []
    if not (found := find_candidates(files)) and (opened := open_lone_archive(files)) is not files:
        beside, files = list(files), with_written_files(without_outputs(opened))
        found = find_candidates(files)
    manifests = _manifests(files)
    main = _the_one(files, _narrowed(files, found, manifests, class_name), manifests)
    return _around(files, main, manifests, beside)


def alone(name: str, content: bytes, class_name: str | None) -> Arranged:
    """A source file that is given by itself is the bot, unless it is a notebook that writes one."""
    files = with_written_files(without_outputs({name: content}))
    return arrange(files, class_name) if len(files) > 1 else Arranged(files, name)


def is_document(path: str) -> bool:
    return path.lower().endswith(_DOCUMENTS)


def _manifests(files: Mapping[str, bytes]) -> dict[str, str]:
    """The path of each bot.toml by its folder, the shallowest first."""
    paths = [p for p in own_sources(files) if posixpath.basename(p).lower() == "bot.toml"]
    found = {posixpath.dirname(path): path for path in sorted(paths, key=lambda p: p.count("/"))}
    if copy := next((path for path in files if path.lower().endswith("bot.toml.txt")), None):
        raise refusal(Cause.MANIFEST, f"{copy} was saved as text. Rename it to bot.toml.", copy)
    if len(found) < len(paths) or len(found) > _MOST_MANIFESTS:
        raise refusal(Cause.SEVERAL_BOTS, f"It holds more than one bot: {some(paths)}. Keep one.")
    return found


def _narrowed(
    files: dict[str, bytes], paths: list[str], manifests: Mapping[str, str], class_name: str | None
) -> dict[str, bool]:
    """The candidates that each bot.toml leaves in its folder, and whether it names them."""
    found = dict.fromkeys(paths, False)
    settled: list[str] = []
    for home, path in ({"": ""} | dict(manifests)).items():
        if any(_is_in(home, folder) for folder in settled):
            continue
        manifest = read_manifest(files[path]) if path else Manifest()
        inside = [one for one in found if _is_in(one, home)]
        if picked := _picked(files, path, manifest, class_name):
            found = {one: named for one, named in found.items() if one not in inside}
            found[picked] = True
            settled.append(home)
            continue
        fitting = inside
        if wanted := class_name or manifest.class_name:
            fitting = _with_class(files, inside, wanted) or inside
        elif manifest.language:
            fitting = [one for one in inside if _language(one) == manifest.language]
            started = [one for one in fitting if _starts(manifest, one.removeprefix(f"{home}/"))]
            found |= dict.fromkeys(started, True)
            fitting = started or fitting
        found = {one: named for one, named in found.items() if one in fitting or one not in inside}
    return found


def _picked(files: dict[str, bytes], path: str, manifest: Manifest, class_name: str | None) -> str:
    if not manifest.file:
        return path if manifest.says_it_all() and not class_name else ""
    own = under(files, posixpath.dirname(path))
    if manifest.file not in own:
        words = f"bot.toml names {manifest.file}, which is not among the bot's files."
        raise refusal(Cause.MANIFEST, words + did_you_mean(manifest.file, own), "bot.toml")
    return posixpath.join(posixpath.dirname(path), manifest.file)


def _starts(manifest: Manifest, path: str) -> bool:
    """Whether its command names the file, or in Java the file's class."""
    words = [word.removeprefix("./") for word in manifest.command or ()]
    classes = tuple(f"/{word.replace('.', '/')}.java" for word in words)
    return path in words or f"/{path}".endswith(classes)


def _with_class(files: dict[str, bytes], paths: list[str], class_name: str) -> list[str]:
    """Parsing is slow, so past the first few, any file that spells the name is taken to have it."""
    word = re.compile(rb"(?<!\w)%b(?!\w)" % re.escape(class_name.encode(errors="replace")))
    spelling = [p for p in paths if not language_of(p) and word.search(text_of(p, files[p]))]
    read, unread = spelling[:_MOST_COMPARED], spelling[_MOST_COMPARED:]
    return [path for path in read if _has(files, path, class_name)] + unread


def _has(files: dict[str, bytes], path: str, class_name: str) -> bool:
    with suppress(InputError):
        return source_of(path, files[path]).has(class_name)
    return True


def _the_one(files: dict[str, bytes], found: dict[str, bool], manifests: Mapping[str, str]) -> str:
    wrapper = posixpath.commonpath([posixpath.dirname(path) for path in files])
    compared = list(found)[:_MOST_COMPARED]
    starters = [path for path in compared if not found[path] and is_starter(path, files[path])]
    own = [path for path in found if path not in starters]
    real = [path for path in own if found[path] or not is_test(path.removeprefix(wrapper))]
    real = _without_copies(files, real or ([] if starters else own))
    if len(real) > 1:
        home = next((f for f in manifests if all(_is_in(path, f) for path in real)), wrapper)
        pick = real[0].removeprefix(f"{home}/")
        raise refusal(
            Cause.SEVERAL_BOTS,
            f"It holds more than one bot: {some(real)}. Keep one, or say which plays with a first "
            f'line such as main = "{pick}" in bot.toml.',
        )
    if real:
        return real[0]
    if not starters:
        raise _nothing_in(files, manifests)
    if work := own or own_work(under(files, wrapper)):
        name = posixpath.basename(starters[0])
        raise refusal(
            Cause.NO_BOT,
            f"{starters[0]} is the untouched starter, and no other bot was found in {some(work)}. "
            f'Put your bot in {name}. To enter the starter itself, write main = "{name}" as the '
            "first line of bot.toml.",
        )
    return starters[0]


def _without_copies(files: dict[str, bytes], paths: list[str]) -> list[str]:
    """Of files in one folder that say the same, the one with the shortest name."""
    first: dict[tuple[str, bytes], str] = {}
    for path in sorted(paths, key=len):
        content = essence(files[path]) if language_of(path) else files[path].strip()
        first.setdefault((posixpath.dirname(path), content), path)
    return sorted(first.values(), key=lambda path: (path.count("/"), len(path), path))


def _nothing_in(files: dict[str, bytes], manifests: Mapping[str, str]) -> InputError:
    for path in own_sources(files, (".py", ".ipynb"))[:1]:
        source_of(path, files[path])  # if it cannot be read, that says more
    declared = [read_manifest(files[path]).language for path in manifests.values()]
    if language := next(filter(None, [*declared, *map(_language, files)]), None):
        cure = (
            f"A bot in {LANGUAGES[language].title} needs the starter's last lines, which call play."
        )
    elif any(path.endswith((".py", ".ipynb")) for path in files):
        cure = "None of them has a subclass of Bot."
    else:
        cure = "Add bot.py. A program in another language needs a command in bot.toml."
    return refusal(Cause.NO_BOT, f"It has no bot, but {some(sorted(files))}. {cure}")


def _around(
    files: dict[str, bytes], main: str, manifests: Mapping[str, str], beside: list[str]
) -> Arranged:
    """Python's folder is that of its file. A project's is that of its bot.toml, or above src."""
    home = next((folder for folder in reversed([*manifests]) if _is_in(main, folder)), None)
    root = posixpath.dirname(main)
    if language_of(main):
        root = re.sub(r"(^|/)src(/.*)?$", "", root) if home is None else home
    inside, name = under(files, root), main.removeprefix(f"{root}/" if root else "")
    refuse_if_out_of_reach(inside, beside + [path for path in files if not _is_in(path, root)])
    if name.lower() in MAIN_FILES and name.lower() not in inside:
        inside[name.lower()], name = inside.pop(name), name.lower()
    if home is not None:
        inside = {path: content for path, content in inside.items() if path.lower() != "bot.toml"}
        inside["bot.toml"] = files[manifests[home]]
        if (manifest := read_manifest(inside["bot.toml"])).file not in (None, name):
            inside["bot.toml"] = write_manifest(manifest._replace(file=name))
    for path in inside:
        if UNREADABLE in path and not is_document(path):
            raise refusal(
                Cause.BAD_NAME,
                f"The zip does not say how the name {path} is spelt, as happens when Windows zips "
                "a name that is not in English. Rename it in plain letters, and zip it again.",
            )
    return Arranged(inside, name)


def _is_in(path: str, folder: str) -> bool:
    return not folder or path.startswith(f"{folder}/")


def _language(path: str) -> str | None:
    language = language_of(path)
    return language and language.name
