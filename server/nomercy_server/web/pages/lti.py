"""Where a learning platform sends a browser. These pages may be shown in the platform's frame."""

import re
import secrets
from collections.abc import Callable, Coroutine, Sequence
from functools import partial
from typing import Any, Final

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse
from fastapi.routing import APIRoute

from nomercy.errors import InputError
from nomercy_server.accounts.models import Account, Role
from nomercy_server.accounts.tokens import hashed
from nomercy_server.lti import courses, registry, signing
from nomercy_server.lti.launches import LOGIN_SECONDS, Launched, Launches
from nomercy_server.refusals import RefusalError
from nomercy_server.web import access, threads
from nomercy_server.web.access import Viewer, store_of
from nomercy_server.web.pages.links import CourseLinks, Links
from nomercy_server.web.pages.signing_in import begin_session
from nomercy_server.web.pages.visits import visit_of
from nomercy_server.web.protection import policy

_COOKIE: Final = "nomercy-launch"


class _Route(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def explained(request: Request) -> Response:
            """The usual page for a problem lets nobody frame it. This one has nothing to click."""
            try:
                return await handle(request)
            except InputError as error:
                problem = str(error).encode(errors="replace").decode()
                status = error.status if isinstance(error, RefusalError) else 400
                return _page(request, "problem", ["*"], status, problem=problem)

        return explained


router = APIRouter(prefix="/lti", include_in_schema=False, route_class=_Route)


@router.get("/keys")
def keys(request: Request) -> Response:
    with store_of(request).reading() as session:
        return JSONResponse(signing.public_keys(session))


@router.get("/register/{secret}")
async def register(
    request: Request, secret: str, openid_configuration: str = "", registration_token: str = ""
) -> Response:
    def run() -> Response:
        store = store_of(request)
        with store.reading() as session:
            invited = registry.invitation_of(session, secret)
        if not openid_configuration:
            raise InputError("This link is for the platform's page that registers a tool.")
        asked = openid_configuration, registration_token, access.address_of(request)
        platform = registry.register(store, invited, *asked)
        return _page(request, "registered", platform.addresses, platform=platform)

    return await threads.ask_platform(request, run)


@router.api_route("/login", methods=["GET", "POST"])
async def login(request: Request) -> Response:
    asked = await _fields(request) if request.method == "POST" else dict(request.query_params)
    browser, back_to = secrets.token_urlsafe(24), f"{access.address_of(request)}/lti/launch"
    onward = await threads.look_up(
        request, partial(_launches(request).begin, asked, browser, back_to)
    )
    response, secure = RedirectResponse(onward, 303), request.url.scheme == "https"
    response.set_cookie(_COOKIE, browser, LOGIN_SECONDS, path="/lti", httponly=True, secure=secure)
    return response


@router.post("/launch")
async def launch(request: Request) -> Response:
    """It leads on by a redirect, since a browser sends no cookie with another site's form."""
    fields = await _fields(request)
    if "error" in fields:
        said = fields.get("error_description", fields["error"])[:200]
        raise RefusalError(400, f"The platform did not sign you in, and said: {said}")
    accept = partial(_launches(request).accept, fields.get("state", ""), fields.get("id_token", ""))
    key = await threads.ask_platform(request, accept)
    return RedirectResponse(f"/lti/enter?launch={key}", 303)


@router.get("/enter")
async def arrive(request: Request, viewer: Viewer, launch: str = "") -> Response:
    """A proxy logs this address, so its key works once. The page's forms carry another."""
    launches = _launches(request)
    return await _next_page(request, launches.keep(launches.use_up(launch)), viewer)


@router.post("/enter")
async def enter(request: Request, viewer: Viewer) -> Response:
    fields = await _fields(request)
    return await _next_page(request, fields.get("launch", ""), viewer, clicked="stay" not in fields)


@router.post("/link")
async def link(request: Request, viewer: Viewer) -> Response:
    fields = await _fields(request)
    key = fields.get("launch", "")
    launched = _launches(request).find(key)
    try:
        to: str | Account
        if "course" in fields:
            to = fields["course"]
        elif "token" in fields:
            to = await access.signed_in(request, fields["token"])
        else:
            to = access.required(viewer)
        await threads.write(request, partial(courses.link_course, store_of(request), launched, to))
    except InputError as error:
        return _linking(request, key, launched, viewer, str(error))
    return await _next_page(request, key, viewer)


async def _next_page(
    request: Request, key: str, viewer: Account | None, clicked: bool = False
) -> Response:
    launched = _launches(request).find(key)
    arrival = await threads.write(request, partial(courses.arrive, store_of(request), launched))
    if arrival is None:
        return _linking(request, key, launched, viewer)
    (account, contest), choosing = arrival, launched.launch.choosing
    page = partial(_page, request, sites=launched.platform.addresses, key=key, **arrival._asdict())
    if choosing and not clicked:
        signed = await threads.look_up(request, partial(_choices, request, launched, arrival))
        return page(template="choose", choices=signed, back=choosing.deep_link_return_url)
    # Another site could send its own launch through this browser, and a frame keeps no session.
    is_own = hashed(request.cookies.get(_COOKIE, "")) == launched.browser
    if not (clicked or (is_own and request.headers.get("sec-fetch-dest") == "document")):
        return page(template="open")
    if not choosing:  # whose page is still needed
        _launches(request).use_up(key)
    home = "/" if account.role == Role.STUDENT else CourseLinks(account.course).manage()
    return await begin_session(request, account, Links(contest).standings() if contest else home)


def _choices(request: Request, launched: Launched, arrival: courses.Arrival) -> dict[str, str]:
    with store_of(request).reading() as session:
        url = f"{access.address_of(request)}/lti/launch"
        return courses.choices(session, launched, arrival.account.course, url)


def _linking(
    request: Request, key: str, launched: Launched, viewer: Account | None, problem: str = ""
) -> Response:
    title = launched.launch.context.title or ""
    return _page(
        request,
        "link",
        launched.platform.addresses,
        400 if problem else 200,
        key=key,
        title=title,
        name="-".join(re.findall(r"\w+", title.lower()))[:60],
        own=viewer if viewer and viewer.role == Role.ORGANISER else None,
        problem=problem,
    )


def _page(
    request: Request, template: str, sites: Sequence[str], status: int = 200, **values: Any
) -> Response:
    page = visit_of(request, None).render(f"lti/{template}.html", **values)
    return HTMLResponse(page, status, policy(sites))


async def _fields(request: Request) -> dict[str, str]:
    async with access.read_form(request, file_mebibytes=1, fields=50) as form:
        return {name: value for name, value in form.items() if isinstance(value, str)}


def _launches(request: Request) -> Launches:
    launches: Launches = request.app.state.launches
    return launches
