"""Every request to a platform. It goes only to an address that the operator has registered."""

import re
import time
from collections.abc import Collection
from functools import cache
from typing import Any, Final, NamedTuple, TypeVar

import httpx
from pydantic import BaseModel, ValidationError

from nomercy.errors import InputError
from nomercy.text import printable
from nomercy_server.refusals import RefusalError

Model = TypeVar("Model", bound=BaseModel)

TIMEOUT_SECONDS = 10.0  # of silence. A whole answer may take three times as long
_MOST_BYTES: Final = 8 * 2**20
_URL: Final = re.compile(
    r"(https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d{1,5})?([/?][!-~]*)?", re.IGNORECASE | re.ASCII
)
_LOOPBACK: Final = re.compile(r"localhost|127(\.\d+){3}|\[::1\]")
_TROUBLE_OF_ITS_OWN: Final = (401, 408, 429)  # and all from 500
_tls: Final = cache(
    httpx.create_ssl_context
)  # reading the certificates takes longer than a request


class PlatformError(RefusalError):
    """`is_general` if any other request would now fail too."""

    def __init__(self, problem: str, is_general: bool = True) -> None:
        super().__init__(502, problem)
        self.is_general = is_general


class Answer(NamedTuple):
    content: bytes
    next_page: str | None

    def read(self, model: type[Model]) -> Model:
        try:
            return model.model_validate_json(self.content)
        except ValidationError as error:
            raise PlatformError(f"The platform's answer is not LTI: {flaw_in(error)}.") from None


def flaw_in(error: ValidationError) -> str:
    first = error.errors()[0]
    return ": ".join([*(str(part).rpartition("/")[2] for part in first["loc"]), first["msg"]])


def origin_of(url: str) -> str:
    """Its scheme, host and port, in the form that is stored and compared."""
    found = _URL.fullmatch(url)
    if not found or (found[1].lower() == "http" and not _LOOPBACK.fullmatch(found[2].lower())):
        raise InputError(f"{url[:200]!r} is not an address that begins with https://.")
    scheme, host, port = found[1].lower(), found[2].lower(), found[3] or ""
    return f"{scheme}://{host}{port * (port != {'http': ':80', 'https': ':443'}[scheme])}"


def check_address(url: str, addresses: Collection[str]) -> None:
    try:
        origin = origin_of(url)
    except InputError as error:
        raise PlatformError(f"The platform gave a wrong address. {error}") from None
    if origin not in addresses:
        raise PlatformError(
            f"{origin} is not among the platform's registered addresses. If it is the platform's, "
            f"the server's operator must give it to 'nomercy lti' as --address {origin}"
        )


def ask(addresses: Collection[str], method: str, url: str, **request: Any) -> Answer:
    """It follows no redirect, which could lead anywhere."""
    check_address(url, addresses)
    content, give_up = b"", time.monotonic() + 3 * TIMEOUT_SECONDS
    try:
        with httpx.stream(
            method, url, timeout=TIMEOUT_SECONDS, verify=_tls(), **request
        ) as response:
            for chunk in response.iter_bytes():
                content += chunk
                if len(content) > _MOST_BYTES or time.monotonic() > give_up:
                    raise PlatformError("The platform's answer is too long, or too slow.")
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        cause = str(error) or type(error).__name__
        raise PlatformError(f"The platform does not answer ({cause}).") from None
    if not response.is_success:
        status = response.status_code
        is_page = "html" in response.headers.get("content-type", "")
        said = "" if is_page else printable(" ".join(content.decode(errors="replace").split()))
        raise PlatformError(
            f"The platform answered {status} {response.reason_phrase}. {said[:200]}".strip(),
            is_general=status >= 500 or status in _TROUBLE_OF_ITS_OWN,
        )
    return Answer(content, response.links.get("next", {}).get("url"))
