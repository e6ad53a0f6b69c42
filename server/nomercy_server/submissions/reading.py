"""Makes an entrant of an upload, in a process of its own, since the file may be made to be slow."""

import gc
import io
import posixpath
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Final

from nomercy.authoring.checking.reading import seconds_to_read, too_costly, warnings_about_files
from nomercy.bots import BUILT_IN
from nomercy.bundles.bundle import files_of
from nomercy.bundles.clutter import is_clutter
from nomercy.bundles.entrants import Entrant, is_source, read_entrant, read_path, without_built_ins
from nomercy.bundles.files import Listing, safe_path
from nomercy.bundles.naming import parse_naming
from nomercy.bundles.zips import open_lone_archive, unzip
from nomercy.errors import InputError
from nomercy_server.subprocesses import OverLimitError, call_capped

_MEBIBYTES: Final = 1536


def read_under_a_cap(
    file_name: str, content: bytes | None, barred: bool = False
) -> tuple[Entrant, list[str]]:
    """With its warnings. If `barred`, it may not use the built-in bots."""
    seconds = seconds_to_read(len(content or b""))
    try:
        return call_capped(seconds, _MEBIBYTES, _with_warnings, file_name, content, barred)
    except OverLimitError as error:
        raise too_costly(error.limit) from None


def _with_warnings(
    file_name: str, content: bytes | None, barred: bool
) -> tuple[Entrant, list[str]]:
    gc.disable()  # which would double the time to parse a large file
    entrant = read_upload(file_name, content)
    entrant = without_built_ins(entrant) if barred else entrant
    return entrant, warnings_about_files(entrant)


def files_in(name: str, content: bytes, is_bundle: bool) -> dict[str, bytes]:
    """Of a submission as the store has it, whether or not they make a bot."""
    if is_bundle:
        return files_of(content)
    if is_source(name) or not content.startswith(b"PK"):
        reader = Listing()
        reader.add(name or "upload", len(content), lambda: io.BytesIO(content))
        return reader.read()
    files = open_lone_archive(unzip(content))
    # An accepted bundle has lost the folders that it was wrapped in, and the two must compare.
    wrapper = posixpath.commonpath([posixpath.dirname(path) for path in files] or [""])
    return {path.removeprefix(f"{wrapper}/"): file for path, file in files.items()}


def read_upload(file_name: str, content: bytes | None) -> Entrant:
    """A file's content, or with none a built-in bot, so that nobody can name an address or path."""
    if content is None:
        if parse_naming(file_name).source not in BUILT_IN:
            raise InputError(f"{file_name!r} is not one of {', '.join(BUILT_IN)}. Upload its file.")
        return read_entrant(file_name)
    name = "bot.zip"
    if is_source(file_name):
        stem, _, suffix = file_name.rpartition(".")
        name = f"bot.{suffix}"  # unless its own name, which its errors should show, will do
        with suppress(InputError):
            if Path(safe_path(file_name)).stem == stem and not is_clutter(file_name):
                name = file_name
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, name)
        path.write_bytes(content)
        return read_path(path)
