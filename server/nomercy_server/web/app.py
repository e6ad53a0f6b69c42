"""Puts the routes together, with the error pages that they share."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from nomercy.errors import HostError, InputError
from nomercy.version import __version__
from nomercy_runner.store.database import Store
from nomercy_server.log import describe, log
from nomercy_server.lti.launches import Launches
from nomercy_server.refusals import RefusalError
from nomercy_server.web import access, api, health, metrics, similar
from nomercy_server.web.arrivals import Arrivals
from nomercy_server.web.cache import ResultsCache
from nomercy_server.web.comparisons import Comparisons
from nomercy_server.web.graphs import Graphs
from nomercy_server.web.pages import (
    account,
    actions,
    archives,
    joining,
    lti,
    routes,
    signing_in,
    staff,
    watching,
)
from nomercy_server.web.pages.code import files, pairs
from nomercy_server.web.pages.tournament import STATIC
from nomercy_server.web.pages.visits import visit_of
from nomercy_server.web.pages.workbench import editing, playing, trying
from nomercy_server.web.protection import protected
from nomercy_server.web.provider_settings import read_provider_settings
from nomercy_server.web.sent_forms import SentForms
from nomercy_server.web.staff import routes as staff_api
from nomercy_server.web.suspicions import Suspicions
from nomercy_server.web.threads import Threads
from nomercy_server.workbench.sittings import Sittings


def create_app(
    store: Store, arrivals: Arrivals, sandbox: bool, background_problems: Callable[[], list[str]]
) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.threads = Threads()
        app.state.cache = ResultsCache(store)
        app.state.suspicions = Suspicions(store)
        ticking = asyncio.create_task(arrivals.keep_time())
        yield
        ticking.cancel()

    app = FastAPI(
        title="nomercy",
        version=__version__,
        description="Tournaments of bots that play UNO Show 'Em No Mercy.",
        docs_url=None,  # these two pages load their scripts from another host
        redoc_url=None,
        lifespan=lifespan,
    )
    app.state.store = store
    app.state.comparisons = Comparisons(store)
    app.state.graphs = Graphs(store.home / "graphs")
    app.state.sent_forms = SentForms()
    app.state.launches = Launches(store)
    app.state.sittings = Sittings()
    app.state.sandbox = sandbox
    app.state.background_problems = background_problems
    app.state.bytes_on_the_way = Counter[int]()
    for_staff = (staff_api, archives, staff, actions, similar, pairs)
    for_all = (api, routes, signing_in, joining, lti, account, files, watching, health, metrics)
    for module in (*for_all, *for_staff, editing, trying, playing):
        app.include_router(module.router)
    app.state.university = read_provider_settings()
    if app.state.university:
        from nomercy_server.web.pages import university  # Authlib is slow to import

        university.add_to(app)
    app.mount("/static", StaticFiles(directory=STATIC))
    app.add_middleware(protected, explain=_explain)
    app.add_middleware(arrivals.stamping)
    for kind in (HTTPException, RequestValidationError):  # which FastAPI would answer itself
        app.add_exception_handler(kind, _explain)
    return app


async def _explain(request: Request, error: Exception) -> Response:
    status, problem, headers = _describe(error)
    problem = problem.encode(errors="replace").decode()
    if status >= 500:
        log.error("%s %s failed. %s", request.method, request.scope["path"], describe(error))
    is_for_a_script = request.headers.get("accept") == "application/json"
    if is_for_a_script or request.scope["path"].startswith("/api/"):
        return JSONResponse({"detail": problem}, status, headers)
    viewer = await access.cookie_holder(request) if status < 500 else None
    ended = status in (401, 404) and viewer is None and access.COOKIE in request.cookies
    page = visit_of(request, viewer).render(
        "problem.html", status=status, problem=problem, session_has_ended=ended
    )
    return HTMLResponse(page, status, headers)


def _describe(error: Exception) -> tuple[int, str, Mapping[str, str] | None]:
    if isinstance(error, RefusalError):
        headers = {"Retry-After": str(error.retry_after)} if error.retry_after else None
        return (
            error.status,
            str(error),
            {"WWW-Authenticate": "Bearer"} if error.status == 401 else headers,
        )
    if isinstance(error, HTTPException):
        return error.status_code, error.detail, error.headers
    if isinstance(error, RequestValidationError):
        return 422, " ".join(f"{e['loc'][-1]}: {e['msg']}." for e in error.errors()), None
    if isinstance(error, InputError):
        return 400, str(error), None
    if isinstance(error, HostError):
        return 503, "The server cannot use its database. Try again, or tell the organiser.", None
    return 500, "The server failed at this, and has logged why. Tell the organiser.", None
