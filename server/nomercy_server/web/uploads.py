"""Takes a submission off the wire, for the API and the form alike."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Final
from zlib import crc32

from fastapi import Request
from starlette.datastructures import UploadFile

from nomercy.bundles.bundle import pack
from nomercy.bundles.clutter import wanted
from nomercy.bundles.files import MAX_FILES, refuse_clashes, safe_path
from nomercy.errors import InputError
from nomercy_runner.store.rows import key_of
from nomercy_server.accounts.models import Account
from nomercy_server.contests.contest import contest_of
from nomercy_server.log import log
from nomercy_server.refusals import RefusalError
from nomercy_server.submissions.receiving import Arrival, check_may_submit, receive
from nomercy_server.web import threads
from nomercy_server.web.access import read_form, store_of, too_large, visiting
from nomercy_server.web.arrivals import Stamp
from nomercy_server.web.sent_forms import once

_MOST_BYTES: Final = 200 * 2**20  # that one account may have on the way at once


async def take_upload(request: Request, name: str, account: Account) -> int:
    """Returns the submission's id."""
    stamp: Stamp = request.state.stamp
    try:
        return await _take(request, name, account, stamp)
    except InputError as error:
        log.info("%s: an upload from %r was refused. %s", name, account.name, error)
        raise
    finally:
        stamp.release()


async def _take(request: Request, name: str, account: Account, stamp: Stamp) -> int:
    """What can be refused before the file is read, is."""

    def size_limit() -> int:
        with visiting(request, name, account, with_entries=False) as (session, tournament):
            check_may_submit(session, tournament, account, stamp.at())
            return contest_of(session, tournament).max_upload

    limit = await threads.look_up(request, size_limit)
    with _memory_for(request, account, limit * 2**20):
        async with read_form(request, limit, files=MAX_FILES) as form:
            parts, bot_name = form.getlist("file"), form.get("name", "")
            sent = [part for part in parts if isinstance(part, UploadFile) and part.filename]
            if not sent or len(sent) < len(parts) or not isinstance(bot_name, str):
                raise RefusalError(
                    400, "Send the bot's files or zip itself, each in a multipart field 'file'."
                )
            if sum(file.size or 0 for file in sent) > limit * 2**20:
                raise too_large(limit)
            files = [(file.filename or "", await file.read()) for file in sent]
        one = files[0] if len(files) == 1 else await threads.compress(request, partial(_zip, files))
        arrival = Arrival(stamp.at(), *one, bot_name.strip())
        return await store_upload(request, name, account, arrival)


async def store_upload(request: Request, name: str, account: Account, arrival: Arrival) -> int:
    """Returns the submission's id."""
    store = partial(receive, store_of(request), name, account, arrival)
    content = arrival.file_name, crc32(arrival.content), arrival.wanted_name
    return await once(request, content, partial(threads.write, request, store))


def _zip(sent: Sequence[tuple[str, bytes]]) -> tuple[str, bytes]:
    """Its name and content. The same files make the same bytes, so a form sent twice is known."""
    files: dict[str, bytes] = {}
    for name, content in sent:
        if not (path := safe_path(name)):
            raise InputError(f"{name[:60]!r} is not a file's name. Give each file its own.")
        if path in files:
            raise InputError(
                f"Two of the files are called {path}. Send one, or their whole folder."
            )
        files[path] = content
    refuse_clashes(files)
    if not (kept := wanted(files, files.__getitem__)):
        raise InputError("These are all files of tools or of a build. Send the bot's source code.")
    first, *others = sorted({path.partition("/")[0] for path in kept})
    name = f"{len(kept)} files" if others else first
    return f"{name}.zip", pack({path: files[path] for path in kept}).archive


@contextmanager
def _memory_for(request: Request, account: Account, most: int) -> Iterator[None]:
    """An upload is held in memory until it is stored."""
    on_the_way: Counter[int] = request.app.state.bytes_on_the_way
    length = request.headers.get("content-length", "")
    size = min(int(length), most) if length.isdecimal() else most
    if on_the_way[key_of(account)] + size > _MOST_BYTES:
        raise RefusalError(429, "You have other large uploads on the way. Let them finish.", 10)
    on_the_way[key_of(account)] += size
    try:
        yield
    finally:
        on_the_way[key_of(account)] -= size
