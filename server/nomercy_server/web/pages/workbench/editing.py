"""The editor's page, and what it does with drafts."""

from datetime import datetime
from functools import partial
from typing import Final

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse

from nomercy_server.accounts.models import Account
from nomercy_server.submissions.receiving import Arrival
from nomercy_server.submissions.situation import situation_of
from nomercy_server.web import threads
from nomercy_server.web.access import Viewer, too_large
from nomercy_server.web.pages.links import Links
from nomercy_server.web.pages.workbench import entering
from nomercy_server.web.pages.workbench.entering import ROOT, Key, at_bench, change, let_in
from nomercy_server.web.uploads import store_upload
from nomercy_server.workbench import drafts, origins, tries
from nomercy_server.workbench.bench import Bench
from nomercy_server.workbench.files import Files
from nomercy_server.workbench.models import Draft
from nomercy_server.workbench.opponents import opponents_of
from nomercy_server.workbench.trying import FILE_NAME

_EDIT_MEBIBYTES: Final = 2  # the most text that a draft holds, with JSON's escapes

router = APIRouter(prefix=ROOT, include_in_schema=False, default_response_class=HTMLResponse)


@router.get("")
def latest(request: Request, name: str, viewer: Viewer) -> str:
    with at_bench(request, name, viewer) as bench:
        return _page(request, bench, next(iter(drafts.drafts_of(bench)), None))


@router.get("/drafts/{draft}")
def editor(request: Request, name: str, draft: Key, viewer: Viewer) -> str:
    with at_bench(request, name, viewer) as bench:
        return _page(request, bench, drafts.draft_called(bench, draft))


@router.post("/drafts")
async def start(request: Request, name: str, viewer: Viewer) -> Response:
    account = await let_in(request, name, viewer)
    find = partial(origins.origin_called, key=await entering.read_field(request, "origin"))
    request.state.stamp.release()  # it is no upload, so no deadline need wait for it
    async with request.app.state.threads.for_code:
        origin = await run_in_threadpool(entering.with_bench, request, name, account, find)
        files = await run_in_threadpool(origin.read)
    add = partial(drafts.start_draft, origin=origin.title, files=files)
    return RedirectResponse(Links(name).draft((await change(request, name, account, add)).id), 303)


@router.post("/drafts/{draft}")
async def save(request: Request, name: str, draft: Key, viewer: Viewer) -> Response:
    account = await let_in(request, name, viewer)
    edit = await entering.read_json(request, drafts.Edit, _EDIT_MEBIBYTES)
    saved = await change(request, name, account, partial(drafts.save_draft, key=draft, edit=edit))
    return JSONResponse({"address": Links(name).draft(saved.id), "revision": saved.revision})


@router.post("/drafts/{draft}/discard")
async def discard(request: Request, name: str, draft: Key, viewer: Viewer) -> Response:
    account = await let_in(request, name, viewer)
    await change(request, name, account, partial(drafts.discard_draft, key=draft))
    return RedirectResponse(Links(name).workbench(), 303)


@router.post("/drafts/{draft}/submit")
async def submit(request: Request, name: str, draft: Key, viewer: Viewer) -> Response:
    account = await let_in(request, name, viewer)
    content, saved_at = await as_upload(request, name, account, draft)
    # While this waited its turn, another tab may have saved, perhaps after the deadline.
    arrival = Arrival(max(request.state.stamp.at(), saved_at), FILE_NAME, content)
    number = await store_upload(request, name, account, arrival)
    return JSONResponse({"address": Links(name).submission(number)}, 201)


async def as_upload(
    request: Request, name: str, account: Account, key: str
) -> tuple[bytes, datetime]:
    """The draft's zip, and when it was saved."""

    def zipped() -> tuple[bytes, datetime]:
        with at_bench(request, name, account) as bench:
            draft, limit = drafts.draft_called(bench, key), bench.contest.max_upload
            files = Files(draft.texts, draft.archive)
        if len(content := files.zipped()) > limit * 2**20:
            raise too_large(limit)
        return content, draft.saved_at

    return await threads.compress(request, zipped)


def _page(request: Request, bench: Bench, draft: Draft | None) -> str:
    return entering.render(
        request,
        bench,
        "workbench/editor.html" if draft else "workbench/first.html",
        draft=draft,
        drafts=drafts.drafts_of(bench),
        other_files=draft and drafts.other_files(draft),
        templates=origins.templates(),
        uploads=origins.uploads(bench),
        opponents=opponents_of(bench),
        tryout=draft and tries.latest_try(bench, draft.id),
        games=tries.GAMES,
        you=situation_of(bench.session, bench.tournament, bench.contest, bench.account),
    )
