"""Parts a bot's files into those that the editor shows and those that only travel with them."""

import io
from collections.abc import Mapping
from contextlib import suppress
from typing import Final, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from nomercy.bundles.bundle import pack
from nomercy.bundles.files import safe_path
from nomercy.errors import InputError
from nomercy.languages.sources import is_installed
from nomercy.player.notebooks.document import is_notebook
from nomercy_server.grading.sources import in_reading_order
from nomercy_server.submissions.reading import files_in

MOST_TEXT: Final = 512 * 2**10  # bytes, in all
_TEXT_AT_FIRST: Final = MOST_TEXT // 2  # which leaves room to write
_MOST_TEXTS: Final = 30


class Files(NamedTuple):
    texts: dict[str, str]
    archive: bytes

    def zipped(self) -> bytes:
        """All of them, as an upload. The others stay packed, since they may unpack to far more."""
        whole = io.BytesIO(self.archive)
        with ZipFile(whole, "a") as archive:
            for path, text in self.texts.items():
                archive.writestr(ZipInfo(path), text, ZIP_DEFLATED)
        return whole.getvalue()


def parted(files: Mapping[str, bytes], main: str | None) -> Files:
    texts: dict[str, str] = {}
    room = _TEXT_AT_FIRST
    for path in sorted(in_reading_order(files), key=lambda path: path != main):
        content = files[path]
        fits = len(content) <= room and len(texts) < _MOST_TEXTS
        if fits and not (b"\0" in content or is_notebook(path) or is_installed(path)):
            with suppress(UnicodeDecodeError):
                texts[path] = content.decode()
                room -= len(content)
    if not texts:
        raise InputError(
            "That upload has no file that can be edited here. The editor takes UTF-8 text of up "
            f"to {_TEXT_AT_FIRST // 2**10} KiB, and no notebook. Start from something else."
        )
    return Files(texts, pack({path: files[path] for path in files.keys() - texts.keys()}).archive)


def parted_upload(name: str, content: bytes, is_bundle: bool, main: str | None) -> Files:
    """Call it under a cap, since what was rejected may be any bytes."""
    files = files_in(name, content, is_bundle)
    return parted({safe_path(path): file for path, file in files.items()}, main)


def check_texts(texts: Mapping[str, str], before: Mapping[str, str]) -> None:
    if texts.keys() != before.keys():
        raise InputError("These are not the files of that draft. Copy your changes, and reload.")
    if sum(len(text.encode()) for text in texts.values()) > MOST_TEXT:
        raise InputError(
            f"A draft holds at most {MOST_TEXT // 2**10} KiB of text. Shorten it, or keep the data "
            "in a file of its own, upload that with your bot, and start from the upload."
        )
