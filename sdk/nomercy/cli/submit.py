"""`nomercy submit`."""

import json
from collections.abc import Mapping
from typing import Annotated, Any

import typer

from nomercy.errors import InputError
from nomercy.text import printable


def submit(
    bot: Annotated[str, typer.Argument(metavar="BOT", help="A .py file, a folder or a zip.")],
    to: Annotated[str, typer.Option(metavar="NAME", help="The tournament.")],
    name: Annotated[str | None, typer.Option(help="The bot's public name.")] = None,
    server: Annotated[
        str, typer.Option(metavar="URL", envvar="NOMERCY_SERVER", help="The server's address.")
    ] = "",
    token: Annotated[
        str, typer.Option(envvar="NOMERCY_TOKEN", help="Your token, from the organiser.")
    ] = "",
    as_json: Annotated[bool, typer.Option("--json", help="Print the receipt as JSON.")] = False,
) -> None:
    """Send a bot to a tournament, and wait for its receipt."""
    from nomercy.client import read_upload, send

    missing = [
        f"Set NOMERCY_{key.upper()}, or give --{key}. The organiser has it."
        for key, value in (("server", server), ("token", token))
        if not value.strip()
    ]
    if missing:
        raise InputError(*missing)
    print_receipt(send(server.strip(), token.strip(), to, read_upload(bot), name), as_json)


def print_receipt(receipt: Mapping[str, Any], as_json: bool = False) -> None:
    """Exits with status 1 if the bot was rejected."""
    accepted = receipt["status"] == "accepted"
    if as_json:
        print(json.dumps(receipt))
    elif accepted:
        who = f"{receipt['bot']}, version {receipt['version']}, plays in {receipt['tournament']}"
        print(printable(f"Accepted: {who}."))
        if receipt["content_hash"]:
            print(printable(f"Content hash: {receipt['content_hash']}"))
    else:
        lines = [
            f"Rejected: {receipt['error']}",
            receipt["detail"],
            "Any earlier version plays on.",
        ]
        print(printable("\n".join(filter(None, lines))))
    if not accepted:
        raise typer.Exit(1)
