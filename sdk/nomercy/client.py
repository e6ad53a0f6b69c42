"""Sends a bot to a tournament's server."""

import time
from pathlib import Path
from typing import Any, Final
from urllib.parse import quote

import httpx

from nomercy.bundles.bundle import pack
from nomercy.bundles.files import MAX_ZIP_BYTES, MIB
from nomercy.bundles.folders import read_folder
from nomercy.errors import HostError, InputError

Receipt = dict[str, Any]

_TIMEOUT: Final = httpx.Timeout(120, connect=15)
_RECONNECT_SECONDS: Final = 60  # a server that restarts carries on with the trial


def read_upload(bot: str) -> tuple[str, bytes]:
    """A file's name and content, or a folder's as a zip. The server judges what is in it."""
    path = Path(bot).expanduser()
    try:
        if path.is_dir():
            return "bot.zip", pack(read_folder(path)).archive
        if not path.is_file():
            raise InputError("There is no such file or folder. Give a .py file, a folder or a zip.")
        if path.stat().st_size > MAX_ZIP_BYTES:
            raise InputError(f"It is over {MAX_ZIP_BYTES // MIB} MiB. Zip only what the bot needs.")
        return path.name.encode(errors="replace").decode(), path.read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {bot}: {error.strerror}.") from None
    except InputError as error:
        raise error.about(bot) from None


def send(
    server: str, token: str, tournament: str, upload: tuple[str, bytes], name: str | None
) -> Receipt:
    """Upload the bot, and wait until the server has tried it."""
    if not (token.isascii() and token.isprintable()):
        raise InputError("The token has a character that no token has. Copy it again.")
    route = f"api/v1/tournaments/{quote(tournament, safe='', errors='replace')}/submissions"
    headers = {"Authorization": f"Bearer {token}"}
    try:
        with httpx.Client(base_url=server, headers=headers, timeout=_TIMEOUT) as client:
            fields = {"name": name} if name else {}
            sent = client.post(route, params={"wait": 0}, data=fields, files={"file": upload})
            return _await_verdict(client, route, _receipt(sent))
    except (httpx.InvalidURL, httpx.UnsupportedProtocol):
        raise InputError(
            f"{server!r} is not a server's address. Write it as http://HOST:PORT or https://HOST."
        ) from None
    except httpx.HTTPError as error:
        raise HostError(f"No answer from {server}: {error}. Check the address.") from None


def _await_verdict(client: httpx.Client, route: str, receipt: Receipt) -> Receipt:
    heard = time.monotonic()
    while receipt["status"] == "pending":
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
    try:
        body = response.json()
    except ValueError:
        body = None
    if response.is_success and isinstance(body, dict) and {"id", "status"} <= body.keys():
        return body
    if isinstance(body, dict) and isinstance(body.get("detail"), str):
        raise HostError(f"The server refused ({response.status_code}): {body['detail']}")
    moved = (
        f", pointing to {response.headers['location']}" if response.has_redirect_location else ""
    )
    raise HostError(
        f"The server answered {response.status_code} {response.reason_phrase}{moved}, "
        "and no receipt. Check its address."
    )
