"""`nomercy submit`."""

import json
from collections.abc import Mapping
from typing import Annotated, Any

import typer

from nomercy.cli.options import AsJson, Server, Token
from nomercy.cli.warnings import what_plays
from nomercy.errors import InputError
from nomercy.text import command_line, printable


def submit(
    bot: Annotated[str, typer.Argument(metavar="BOT", help="A .py file, notebook, folder or zip.")],
    to: Annotated[str, typer.Option(metavar="NAME", help="The tournament.")],
    name: Annotated[str | None, typer.Option(help="The bot's public name.")] = None,
    server: Server = "",
    token: Token = "",
    as_json: AsJson = False,
) -> None:
    """Send a bot to a tournament, and wait for its receipt."""
    from nomercy.authoring.client import Remote
    from nomercy.bundles.uploads import read_upload

    remote = Remote.of(server, token, to)
    if not remote.token:
        login = command_line("login", "--server", remote.server)
        raise InputError(
            f"Submitting takes your token. Set NOMERCY_TOKEN, give --token, or run: {login}"
        )
    upload = read_upload(bot)
    receipt = remote.submit(upload, name or upload.label)
    again = command_line("check", bot, "--for", to, "--server", remote.server)
    print_receipt(receipt, as_json, again)
    if receipt["status"] != "accepted":
        raise typer.Exit(1)
    if receipt["goals"] and not as_json:
        print(printable(f"Its results on the goals will appear at {remote.page_of(receipt)}"))


def print_receipt(receipt: Mapping[str, Any], as_json: bool = False, again: str = "") -> None:
    """`again` is a command that shows why the bot was rejected."""
    if as_json:
        print(json.dumps(receipt))
    elif receipt["status"] == "accepted":
        who = f"{receipt['bot']}, version {receipt['version']}"
        print(printable(f"Accepted: {who}, {_part_of(receipt)}."))
        if receipt["content_hash"]:
            print(printable(f"Content hash: {receipt['content_hash']}"))
    elif receipt["status"] == "pending":
        print(printable(f"Your upload is safe, but the contest waits. {receipt['waiting']}"))
    elif receipt["status"] == "failed":
        print(printable(f"{receipt['error']} Any earlier accepted version still counts."))
    else:
        lines = [
            f"Rejected: {receipt['error']}",
            receipt["detail"] and receipt["detail"].rstrip(),
            receipt["remedy"] and f"What to do: {receipt['remedy']}",
            again and f"To see it on this machine: {again}",
            "Any earlier accepted version still counts.",
        ]
        print(printable("\n".join(filter(None, lines))))
    if not as_json:
        _print_findings(receipt)


def _print_findings(receipt: Mapping[str, Any]) -> None:
    if receipt["bot_file"]:
        accepted = receipt["status"] == "accepted"
        print(printable(what_plays(receipt["bot_file"], receipt["bot_class"], accepted)))
    for warning in receipt["warnings"]:
        print(printable(f"Warning: {warning}"))


def _part_of(receipt: Mapping[str, Any]) -> str:
    if receipt["disqualified"]:
        return f"is disqualified from {receipt['tournament']}, and does not count"
    if (days := receipt["days_late"]) is not None:
        late = f". Days late: {days}" if days else ""
        return f"is graded but not ranked in {receipt['tournament']}{late}"
    if receipt.get("awaits_approval"):
        return f"is not ranked in {receipt['tournament']} until an organiser approves you"
    verb = "plays" if receipt["ranked"] else "is not ranked"
    return f"{verb} in {receipt['tournament']}"
