"""The files of a new bot."""

from pathlib import Path

from nomercy.bundles.manifest import Manifest, write_manifest
from nomercy.errors import InputError
from nomercy.languages.records import PYTHON
from nomercy.languages.starter import PLAIN, starter_files
from nomercy.text import clean_name


def named_starter(
    name: str | None, language: str = PYTHON, template: str = PLAIN
) -> dict[str, bytes]:
    files = starter_files(language, template)
    line = write_manifest(Manifest(name)) if name else b'# name = "My bot"\n'
    manifest = b"# The name that the tables show.\n" + line + files.get("bot.toml", b"")
    return files | {"bot.toml": manifest}


def write_starter(folder: Path, language: str, template: str = PLAIN) -> list[str]:
    """Returns the files' names. Nothing that is there already is overwritten."""
    try:
        name = clean_name(folder.resolve().name or "bot", "The folder's name")
        files = named_starter(name, language, template)
        if taken := [name for name in files if (folder / name).exists()]:
            raise InputError(f"{folder} already has {', '.join(taken)}. Choose another folder.")
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            (folder / name).write_bytes(content)
    except OSError as error:
        raise InputError(
            f"Cannot write in {folder}: {error.strerror}. Choose another folder."
        ) from None
    return list(files)
