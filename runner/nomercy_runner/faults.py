"""A tournament's faults and withdrawals, written out for people."""

from textwrap import indent
from typing import TextIO

from nomercy.errors import InputError
from nomercy.text import did_you_mean, normal_name
from nomercy_runner.store.database import Store
from nomercy_runner.store.queries import read_faults, read_withdrawn
from nomercy_runner.store.tournaments import StoredTournament, open_tournament


def write_faults(store: Store, name: str, bot: str | None, out: TextIO) -> None:
    with open_tournament(store, name) as (session, tournament):
        only = None if bot is None else _entry_of(tournament, bot)
        found = 0
        for entry, fault in read_faults(session, tournament.id, only):
            who = f"{tournament.entries[entry].name} (seat {fault.seat})"
            heading = f"game {fault.game}, move {fault.move}, {who}: {fault.kind}"
            _write(out, heading, fault.message, fault.detail)
            found += 1
        for row in read_withdrawn(session, tournament.id, only):
            who = tournament.entries[row.entry].name
            heading = f"game {row.withdrawn_game}, {who}: withdrawn, as it {row.withdrawn}"
            _write(out, heading, row.withdrawn_message, row.withdrawn_detail)
            found += 1
    if not found:
        out.write("No faults.\n")


def _entry_of(tournament: StoredTournament, bot: str) -> int:
    numbers = {entry.name: number for number, entry in tournament.entries.items()}
    if normal_name(bot) not in numbers:
        raise InputError(
            f"There is no bot {bot!r} in {tournament.name}.{did_you_mean(bot, numbers)} "
            "'nomercy standings' shows their names."
        )
    return numbers[normal_name(bot)]


def _write(out: TextIO, heading: str, message: str | None, detail: str | None) -> None:
    """What the bot wrote is set off, so that it cannot pass for another bot's fault."""
    quoted = indent((detail or "").rstrip(), "  | ", lambda _: True)
    out.write("\n".join(filter(None, [heading, indent(message or "", "  "), quoted])) + "\n\n")
