"""Talks to a tournament's server."""

import os
import time
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from typing import Any, Final, NamedTuple
from urllib.parse import quote

import httpx

from nomercy.bundles.uploads import Upload
from nomercy.errors import HostError, InputError
from nomercy.logins import Login, remembered
from nomercy.text import command_line

Receipt = dict[str, Any]

_TIMEOUT: Final = httpx.Timeout(120, connect=15)
_RECONNECT_SECONDS: Final = 60  # a server that restarts carries on with the trial


class _RefusedError(HostError):
    def __init__(self, status: int, detail: str) -> None:
        super().__init__(f"The server refused ({status}): {detail}")
        self.status = status


def usual_server() -> str:
    """The one to use without --server. Blank if there is none."""
    return os.environ.get("NOMERCY_SERVER", "").strip() or remembered().server


def account_name(login: Login) -> str:
    """Whose token it is, by the server's word."""
    with _client(login) as client:
        return str(_object(client.get("api/v1/me"), {"name"})["name"])


class Remote(NamedTuple):
    """One tournament on a server."""

    server: str
    token: str
    tournament: str

    @staticmethod
    def of(server: str, token: str, tournament: str) -> "Remote":
        """Fills in what was not given. A remembered token goes to its own server only."""
        server, login = server.strip() or usual_server(), remembered()
        if not server:
            raise InputError(
                "Run 'nomercy login --server URL', set NOMERCY_SERVER, or give --server. "
                "The organiser has the address."
            )
        own = login.token if _is_same(server, login.server) else ""
        return Remote(server, token.strip() or own, tournament)

    def get(self, path: str, keys: set[str]) -> dict[str, Any]:
        """The object at this path below the tournament's own, which must have these keys."""
        with self._client() as client:
            return _object(client.get(self._route + path), keys)

    def game_options(self) -> dict[str, Any]:
        """Its seats, rules and limits, by the fields of GameOptions."""
        found = self.get("", {"seats", "rules", "limits"})
        limits = {name: found["limits"].get(name) for name in ("move_time", "memory")}
        return {"seats": found["seats"], **found["rules"], **limits}

    def lines(self, path: str) -> Generator[str]:
        """A download of any size."""
        with self._client() as client, client.stream("GET", self._route + path) as response:
            if not response.is_success:
                response.read()
                _object(response, set())
            yield from response.iter_lines()

    def submit(self, upload: Upload, name: str | None) -> Receipt:
        """Upload the bot, and wait until the server has tried it or says why it cannot yet."""
        route, fields = f"{self._route}/submissions", {"name": name} if name else {}
        with self._client() as client:
            file = {"file": (upload.file_name, upload.content)}
            sent = client.post(route, params={"wait": 0}, data=fields, files=file)
            return _await_verdict(client, route, _receipt(sent))

    def page_of(self, receipt: Receipt) -> str:
        """Its address, for a browser."""
        return f"{self.server.strip().rstrip('/')}/{self._path}/submissions/{receipt['id']}"

    @property
    def _route(self) -> str:
        return f"api/v1/{self._path}"

    @property
    def _path(self) -> str:
        return f"tournaments/{quote(self.tournament, safe='', errors='replace')}"

    @contextmanager
    def _client(self) -> Iterator[httpx.Client]:
        try:
            with _client(Login(self.server, self.token)) as client:
                yield client
        except _RefusedError as error:
            # To a stranger, a private tournament looks like none at all.
            if error.status == 401 or (error.status == 404 and not self.token):
                command = command_line("login", "--server", self.server)
                raise HostError(f"{error}\nTo sign in here, run: {command}") from None
            raise


def _is_same(server: str, other: str) -> bool:
    try:
        return httpx.URL(server.rstrip("/")) == httpx.URL(other.rstrip("/"))
    except (httpx.InvalidURL, UnicodeError):
        return False


@contextmanager
def _client(login: Login) -> Iterator[httpx.Client]:
    server, token = login
    if not (token.isascii() and token.isprintable()):
        raise InputError("The token has a character that no token has. Copy it again.")
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    try:
        with httpx.Client(base_url=server, headers=headers, timeout=_TIMEOUT) as client:
            yield client
    except (httpx.InvalidURL, httpx.UnsupportedProtocol):
        raise InputError(
            f"{server!r} is not a server's address. Write http://HOST:PORT or https://HOST."
        ) from None
    except httpx.HTTPError as error:
        raise HostError(f"No answer from {server}: {error}. Check the address.") from None


def _await_verdict(client: httpx.Client, route: str, receipt: Receipt) -> Receipt:
    heard = time.monotonic()
    while receipt["status"] == "pending" and not receipt.get("waiting"):
        try:
            receipt = _receipt(client.get(f"{route}/{receipt['id']}", params={"wait": 20}))
            heard = time.monotonic()
        except (httpx.TransportError, HostError):
            if time.monotonic() - heard > _RECONNECT_SECONDS:
                raise HostError(
                    f"The server has your upload, as submission {receipt['id']}, but no longer "
                    "answers. Look for the receipt on its pages later."
                ) from None
            time.sleep(1)
    return receipt


def _receipt(response: httpx.Response) -> Receipt:
    return _object(response, {"id", "status"})


def _object(response: httpx.Response, keys: set[str]) -> dict[str, Any]:
    try:
        body = response.json()
    except ValueError:
        body = None
    if response.is_success and isinstance(body, dict) and keys <= body.keys():
        return body
    if isinstance(body, dict) and isinstance(body.get("detail"), str):
        raise _RefusedError(response.status_code, body["detail"])
    moved = (
        f", pointing to {response.headers['location']}" if response.has_redirect_location else ""
    )
    raise HostError(
        f"The server answered {response.status_code} {response.reason_phrase}{moved}, "
        "and not as nomercy would. Check its address."
    )
