"""What builds have made, kept for every process of this user on this machine."""

import hashlib
import os
import stat
import sys
import tempfile
import time
import uuid
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Final

from filelock import FileLock, Timeout

from nomercy.errors import HostError

CACHE_VARIABLE: Final = "NOMERCY_BUILDS"
_MOST_BYTES: Final = 2**30
_MARK: Final = 32  # a file's name has 64 characters, and so many tell its bundle
_POLL_SECONDS: Final = 0.05
_LOCK_SECONDS: Final = 24 * 3600  # after which its file goes. At worst, that costs one more build


def cache_folder() -> Path:
    """Not under the home folder, which a service may lack and unlike machines may share."""
    user = "" if sys.platform == "win32" else f"-{os.getuid()}"
    usual = Path(tempfile.gettempdir(), f"nomercy-builds{user}")
    return Path(os.environ.get(CACHE_VARIABLE) or usual).absolute()


def inner_cache(name: str) -> Path:
    """For `CACHE_VARIABLE`. It has its own locks and its own room, and is forgotten with this."""
    return _private(cache_folder()) / name


def cached(
    bundle: str, key: object, build: Callable[[], bytes], patrol: Callable[[], None]
) -> bytes:
    """While one process builds, the others that want the same wait for it.

    If it fails they all try at once, or a slow failure would hold up each of them in turn.
    """
    name = f"{_mark_of(bundle)}{hashlib.sha256(repr(key).encode()).hexdigest()[_MARK:]}.zip"
    file = _private(cache_folder()) / name
    lock = FileLock(file.with_suffix(".lock"))
    try:
        if _wait_for(lock, patrol):
            lock.release()
        with suppress(FileNotFoundError):
            os.utime(file)
            return file.read_bytes()
        archive = build()
        _trim(file.parent)
        _keep(archive, file)
        return archive
    finally:
        lock.release()


def forget_builds(but_of: Iterable[str]) -> None:
    """Delete all builds, but for those of these bundles."""
    kept = set(map(_mark_of, but_of))
    for file in cache_folder().rglob(f"{'?' * 64}.*"):
        if file.name[:_MARK] not in kept and file.suffix != ".lock":
            file.unlink(missing_ok=True)


def _mark_of(bundle: str) -> str:
    return hashlib.sha256(bundle.encode()).hexdigest()[:_MARK]


def _wait_for(lock: FileLock, patrol: Callable[[], None]) -> bool:
    """Take it, and return whether another process had it."""
    waited = False
    while True:
        try:
            lock.acquire(timeout=_POLL_SECONDS if waited else 0)
        except Timeout:
            waited = True
            patrol()
        else:
            return waited


def _keep(archive: bytes, file: Path) -> None:
    """With no room for it, the bot can still play, and is built again next time."""
    part = file.with_suffix(f".{uuid.uuid4().hex}.part")
    try:
        with suppress(OSError):
            part.write_bytes(archive)
            part.replace(file)
    finally:
        part.unlink(missing_ok=True)


def _private(folder: Path) -> Path:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    found = folder.lstat()
    if sys.platform != "win32" and (
        found.st_uid != os.getuid() or not stat.S_ISDIR(found.st_mode) or found.st_mode & 0o077
    ):
        raise HostError(
            f"Other users can change {folder}, so built bots cannot be kept there. "
            f"Delete it, or set {CACHE_VARIABLE} to a new folder of your own."
        )
    return folder


def _trim(folder: Path) -> None:
    """The longest unused go first."""
    with suppress(OSError):  # another process is trimming it, or on Windows using it
        size = 0
        for file in sorted(folder.glob(f"{'?' * 64}.zip"), key=os.path.getmtime, reverse=True):
            size += file.stat().st_size
            if size > _MOST_BYTES:
                file.unlink()
        for lock in folder.glob(f"{'?' * 64}.lock"):
            if time.time() - lock.stat().st_mtime > _LOCK_SECONDS:
                lock.unlink()
