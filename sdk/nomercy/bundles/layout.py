"""Finds the bot among the files of a folder or zip, however they were wrapped."""

from typing import Final

from nomercy.bundles.classes import has_bot_class
from nomercy.bundles.zips import open_lone_archive
from nomercy.errors import InputError

_MAIN_FILES: Final = ("bot.py", "bot.toml")
_MOST_TO_SEARCH: Final = 20


def arrange(files: dict[str, bytes]) -> tuple[dict[str, bytes], str]:
    """The files with the bot's own folder as their root, and its Python file's name."""
    files = open_lone_archive(files)
    if not files:
        raise InputError("It holds no files. Put bot.py in it.")
    mains = [path for path in files if path.rpartition("/")[2].lower() in _MAIN_FILES]
    if not mains:
        root, _, name = _only_file_with_a_bot(files).rpartition("/")
        return _under(files, root), name
    depth = min(path.count("/") for path in mains)
    mains = sorted(path for path in mains if path.count("/") == depth)
    root = mains[0].rpartition("/")[0]
    names = {path.rpartition("/")[2].lower() for path in mains}
    if len(names) < len(mains) or any(path.rpartition("/")[0] != root for path in mains):
        raise _several(mains)
    files = _under(files, root)
    return {p.lower() if p.lower() in _MAIN_FILES else p: c for p, c in files.items()}, "bot.py"


def _only_file_with_a_bot(files: dict[str, bytes]) -> str:
    sources = sorted(path for path in files if path.endswith(".py"))
    depth = min((path.count("/") for path in sources), default=0)
    found = []
    for path in [path for path in sources if path.count("/") == depth][:_MOST_TO_SEARCH]:
        root, _, name = path.rpartition("/")
        if has_bot_class(_under(files, root), name):
            found.append(path)
    if len(found) > 1:
        raise _several(found)
    if not found:
        raise InputError(
            f"It has no bot.py or bot.toml, but {_some(sorted(files))}. Call the bot's file bot.py."
        )
    return found[0]


def _under(files: dict[str, bytes], root: str) -> dict[str, bytes]:
    prefix = f"{root}/" if root else ""
    return {p.removeprefix(prefix): c for p, c in files.items() if p.startswith(prefix)}


def _several(paths: list[str]) -> InputError:
    return InputError(f"It holds more than one bot: {_some(paths)}. Keep one.")


def _some(paths: list[str]) -> str:
    return ", ".join(paths[:5]) + (f" and {len(paths) - 5} more" if len(paths) > 5 else "")
