"""The Try button, its result and its replays."""

from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse

from nomercy.viewer.page import Link
from nomercy_server.web import threads
from nomercy_server.web.access import Viewer
from nomercy_server.web.api import Number
from nomercy_server.web.pages.links import Links
from nomercy_server.web.pages.watching import graph_of
from nomercy_server.web.pages.workbench import entering
from nomercy_server.web.pages.workbench.editing import as_upload
from nomercy_server.web.pages.workbench.entering import ROOT, Key, at_bench, with_bench
from nomercy_server.workbench import tries
from nomercy_server.workbench.models import Progress
from nomercy_server.workbench.reports import Report

router = APIRouter(prefix=ROOT, include_in_schema=False, default_response_class=HTMLResponse)


@router.post("/drafts/{draft}/try")
async def ask(request: Request, name: str, draft: Key, viewer: Viewer) -> Response:
    account = await entering.let_in(request, name, viewer)
    opponent = await entering.read_field(request, "opponent")
    request.state.stamp.release()  # it is no upload, so no deadline need wait for it
    check = partial(tries.check_may_try, opponent=opponent)
    await threads.look_up(request, partial(with_bench, request, name, account, check))
    archive, _ = await as_upload(request, name, account, draft)
    add = partial(tries.ask_for_try, draft=draft, archive=archive, opponent=opponent)
    tryout = await entering.change(request, name, account, add)
    return JSONResponse({"address": Links(name).tryout(tryout.id)}, 202)


@router.get("/tries/{tryout}")
def result(request: Request, name: str, tryout: Key, viewer: Viewer) -> str:
    """A part of the editor's page."""
    with at_bench(request, name, viewer) as bench:
        found = tries.try_called(bench, tryout)
        if found.status != Progress.DONE:
            place = tries.place_of(bench, found)
            return entering.render(request, bench, "workbench/waiting.html", place=place)
        values = {"report": Report(**found.report), "left": tries.tries_left(bench)}
        return entering.render(request, bench, "workbench/result.html", tryout=found, **values)


@router.get("/tries/{tryout}/games/{number}")
def game(request: Request, name: str, tryout: Key, number: Number, viewer: Viewer) -> str:
    with at_bench(request, name, viewer) as bench:
        links, replay = Links(name), tries.replay_of_try(bench, tryout, number)
        here, parent = links.tryout(tryout, number), Link("Workbench", links.workbench())
        return entering.replay_page(request, bench, replay, here, parent)


@router.get("/tries/{tryout}/games/{number}/chances")
async def chances(
    request: Request, name: str, tryout: Key, number: Number, viewer: Viewer
) -> Response:
    read = partial(tries.replay_of_try, key=tryout, number=number)
    replay = await threads.look_up(request, partial(with_bench, request, name, viewer, read))
    return await graph_of(request, replay)
