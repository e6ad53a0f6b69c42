"""Puts the routes together, with the headers and the error pages that they share."""

import logging
from collections.abc import Mapping
from pathlib import Path
from typing import Final

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from nomercy.errors import HostError, InputError
from nomercy.version import __version__
from nomercy_runner.store.database import Store
from nomercy_server.refusals import RefusalError
from nomercy_server.web import api, guard, site
from nomercy_server.web.board import Board

STATIC: Final = Path(__file__).with_name("static")
_HEADERS: Final = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "private, no-cache",
}


def create_app(store: Store) -> FastAPI:
    app = FastAPI(
        title="nomercy",
        version=__version__,
        description="Tournaments of bots that play UNO Show 'Em No Mercy.",
        docs_url=None,  # these two pages load their scripts from another host
        redoc_url=None,
    )
    app.state.store = store
    app.state.board = Board()
    app.include_router(api.router)
    app.include_router(site.router)
    app.mount("/static", StaticFiles(directory=STATIC))
    app.add_middleware(_with_headers)
    for kind in (InputError, HostError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _explain)
    return app


def _with_headers(app: ASGIApp) -> ASGIApp:
    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        async def add(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        await app(scope, receive, add)

    return wrapped


def _explain(request: Request, error: Exception) -> Response:
    status, problem, headers = _describe(error)
    problem = problem.encode(errors="replace").decode()
    if request.scope["path"].startswith("/api/"):
        return JSONResponse({"detail": problem}, status, headers)
    viewer = guard.cookie_holder(request) if status < 500 else None
    page = site.visit_of(request, viewer).render("problem.html", status=status, problem=problem)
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
    logging.getLogger("uvicorn.error").error("%s", error)
    return 503, "The server cannot use its database. Try again, or tell the organiser.", None
