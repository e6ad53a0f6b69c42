"""What every request and every answer goes through, whichever route it is for."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Final

from fastapi import Request, Response
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from nomercy_server.refusals import RefusalError

_HEADERS: Final = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
_SAFE_METHODS: Final = ("GET", "HEAD", "OPTIONS")
_FROM_PLATFORMS: Final = ("/lti/login", "/lti/launch")  # which go by a signature, and no cookie


def policy(sites: Sequence[str] = ()) -> dict[str, str]:
    """A page's header. These other sites may frame it, and be sent its forms."""
    forms, frames = " ".join(["'self'", *sites]), " ".join(sites) or "'none'"
    rules = f"default-src 'self'; base-uri 'none'; form-action {forms}; frame-ancestors {frames}"
    return {"Content-Security-Policy": rules}


def protected(
    app: ASGIApp, explain: Callable[[Request, Exception], Awaitable[Response]]
) -> ASGIApp:
    """Adds the headers, refuses other sites' forms, and has any error explained."""

    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await app(scope, receive, send)
        request, answering = Request(scope), False
        # Any page can name its reader, so none may be shown again by Back after they sign out.
        caching = "no-cache" if scope["path"].startswith("/static/") else "no-store"

        async def add_headers(message: Message) -> None:
            nonlocal answering
            if message["type"] == "http.response.start":
                answering = True
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS | {"Cache-Control": caching})
                for name, value in policy().items():
                    headers.setdefault(name, value)
            await send(message)

        try:
            is_open = request.method in _SAFE_METHODS or scope["path"] in _FROM_PLATFORMS
            if not is_open and _is_cross_site(request):
                raise RefusalError(
                    403, "This form came from another site. Use the one on these pages."
                )
            await app(scope, receive, add_headers)
        except Exception as error:
            response = await explain(request, error)
            if not answering:
                await response(scope, receive, add_headers)

    return wrapped


def _is_cross_site(request: Request) -> bool:
    """Browsers say where a request comes from, and no page can make them lie or send a token."""
    if request.headers.get("authorization", "").lower().startswith("bearer "):
        return False
    if site := request.headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    origin = request.headers.get("origin")  # all that there is over plain HTTP
    return origin is not None and origin.partition("://")[2] != request.headers.get("host")
