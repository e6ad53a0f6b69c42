"""Reads a bot's zip, which may be hostile, without writing any of it to disk."""

import io
import stat
import struct
import zipfile
import zlib
from functools import partial
from pathlib import Path
from typing import Final

from nomercy.bundles.files import (
    CLUTTER_MARKERS,
    MAX_FILES,
    MAX_ZIP_BYTES,
    MIB,
    Listing,
    is_clutter,
    link_error,
    safe_path,
)
from nomercy.errors import InputError

_MAX_ENTRIES: Final = 10 * MAX_FILES  # leaves room for a stray .venv
_ENTRY_SIGNATURE: Final = b"PK\x01\x02"
_ENCRYPTED: Final = 0x1
_UTF8_NAME: Final = 0x800
_OTHER_FORMATS: Final = {
    b"Rar!": "a RAR archive",
    b"7z\xbc\xaf": "a 7-Zip archive",
    b"\x1f\x8b": "a gzip archive",
    b"BZh": "a bzip2 archive",
    b"\xfd7zXZ": "an xz archive",
    b"%PDF": "a PDF document",
}
_DAMAGE: Final = (
    *(zipfile.BadZipFile, zlib.error, struct.error),
    *(EOFError, ValueError, OverflowError, NotImplementedError),
)


def read_zip(file: Path) -> dict[str, bytes]:
    if file.stat().st_size > MAX_ZIP_BYTES:
        raise InputError(
            f"The file is larger than {MAX_ZIP_BYTES // MIB} MiB. Zip only what the bot needs."
        )
    data = file.read_bytes()
    if not data.startswith(b"PK"):
        raise InputError(f"This is {_what_it_is(data)}. Send a .py file, or a real .zip.")
    if data.count(_ENTRY_SIGNATURE) > _MAX_ENTRIES:  # zipfile would take seconds to list them
        raise InputError(f"It has more than {MAX_FILES:,} files. Keep only what the bot needs.")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return _list(archive).read()
    except _DAMAGE as error:
        raise InputError(f"The zip is damaged or cut short ({error}). Make it afresh.") from None


def _what_it_is(data: bytes) -> str:
    for signature, name in _OTHER_FORMATS.items():
        if data.startswith(signature):
            return f"{name}, not a zip, whatever its name says"
    if data[257:262] == b"ustar":
        return "a tar archive, not a zip, whatever its name says"
    return "neither a .py file nor a zip" if data else "an empty file"


def _list(archive: zipfile.ZipFile) -> Listing:
    named = [(_name(entry), entry) for entry in archive.infolist()]
    entries = [
        (safe_path(name), entry)
        for name, entry in named
        if not name.endswith("/") and not is_clutter(name)
    ]
    split = [path.rpartition("/") for path, _ in entries]
    cluttered = {folder for folder, _, name in split if folder and name in CLUTTER_MARKERS}
    listing = Listing()
    for path, entry in entries:
        parts = path.split("/")
        if not path or any("/".join(parts[:end]) in cluttered for end in range(len(parts))):
            continue
        if stat.S_IFMT(entry.external_attr >> 16) not in (0, stat.S_IFREG):
            raise link_error(path)
        if entry.flag_bits & _ENCRYPTED:
            raise InputError("The zip is protected by a password. Make it again without one.")
        # zipfile puts no bound on what one read of bzip2 or LZMA expands to.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise InputError(
                "The zip uses an unusual compression method. Make it again with the usual Deflate."
            )
        listing.add(path, entry.file_size, partial(archive.open, entry))
    return listing


def _name(entry: zipfile.ZipInfo) -> str:
    """macOS and `zip` write UTF-8 names without saying so."""
    name = entry.filename.replace("\\", "/")
    if entry.flag_bits & _UTF8_NAME:
        return name
    try:
        return name.encode("cp437").decode()
    except UnicodeError:
        return name
