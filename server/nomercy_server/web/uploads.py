"""Takes a submission off the wire, for the API and the form alike."""

from collections.abc import Callable
from datetime import UTC, datetime

from fastapi import Request
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData, UploadFile

from nomercy_runner.store.models import Account
from nomercy_server.refusals import RefusalError
from nomercy_server.submissions import Arrival, check_may_submit, receive
from nomercy_server.web.guard import read_form, store_of, too_large, visiting


async def take_upload(
    request: Request,
    name: str,
    account: Account,
    check_form: Callable[[Request, FormData], None] = lambda request, form: None,
) -> int:
    """Returns the submission's id. What can be refused before the file is read, is."""

    def size_limit() -> int:
        with visiting(request, name, account) as (session, tournament):
            return check_may_submit(session, tournament, account, datetime.now(UTC)).max_upload

    limit = await run_in_threadpool(size_limit)
    async with read_form(request, limit) as form:
        arrived = datetime.now(UTC)
        check_form(request, form)
        file, wanted = form.get("file"), form.get("name", "")
        if not isinstance(file, UploadFile) or not isinstance(wanted, str) or not file.filename:
            raise RefusalError(
                400, "Send the bot's .py file or zip itself, in the multipart field 'file'."
            )
        if (file.size or 0) > limit * 2**20:
            raise too_large(limit)
        arrival = Arrival(arrived, file.filename, await file.read(), wanted.strip())
    return await run_in_threadpool(receive, store_of(request), name, account, arrival)
