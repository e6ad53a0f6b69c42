"""The page behind a contest's link to join."""

from functools import partial
from typing import NamedTuple

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from nomercy.errors import InputError
from nomercy_server.accounts.models import Account
from nomercy_server.contests.contest import contest_of
from nomercy_server.organising import people
from nomercy_server.refusals import RefusalError
from nomercy_server.web import access, threads
from nomercy_server.web.access import Viewer, store_of
from nomercy_server.web.pages.visits import visit_of
from nomercy_server.web.sent_forms import once

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)


class _Invitation(NamedTuple):
    contest: str
    require_approval: bool


def _invitation(request: Request, key: str) -> _Invitation:
    with store_of(request).reading() as session:
        tournament = people.invited_to(session, key)
        return _Invitation(tournament.name, contest_of(session, tournament).require_approval)


def _page(request: Request, viewer: Account | None, to: _Invitation, **values: object) -> str:
    given = {"name": "", "problem": "", "token": "", "wait": None} | to._asdict() | values
    return visit_of(request, viewer, to.contest).render("join.html", **given)


@router.get("/join/{key}")
def form(request: Request, key: str, viewer: Viewer) -> str:
    return _page(request, viewer, _invitation(request, key))


@router.post("/join/{key}")
async def join(request: Request, key: str, viewer: Viewer) -> Response:
    to = await threads.look_up(request, partial(_invitation, request, key))
    async with access.read_form(request) as fields:
        name = str(fields.get("name", ""))
    try:
        add = partial(people.join, store_of(request), key, name)
        token = await once(request, name, partial(threads.write, request, add))
    except InputError as error:
        wait = error.retry_after if isinstance(error, RefusalError) else None
        page = _page(request, viewer, to, name=name, problem=str(error), wait=wait)
        return (
            HTMLResponse(page, 429, {"Retry-After": str(wait)}) if wait else HTMLResponse(page, 400)
        )
    return HTMLResponse(_page(request, viewer, to, token=token))
