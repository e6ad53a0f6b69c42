"""A tournament's results, which read alike from a server and from the full install's store."""

from abc import ABC, abstractmethod
from collections.abc import Generator
from contextlib import closing
from textwrap import indent
from typing import Any, NamedTuple, TextIO

from nomercy.authoring.client import Remote
from nomercy.errors import HostError, InputError
from nomercy.ranking.standings import Sort, StandingsRow, StandingsTable
from nomercy.referee.outcomes import Charge
from nomercy.text import did_you_mean, normal_name, printable


class FaultReport(NamedTuple):
    game: int
    seat: int
    move: int
    bot: str
    kind: str
    message: str | None  # a server tells this and the rest only to the bot's owner and to staff
    detail: str | None
    debug: str | None
    node: str | None = None
    cpu_seconds: float | None = None
    wall_seconds: float | None = None

    def __str__(self) -> str:
        heading = f"game {self.game}, move {self.move}, {self.bot} (seat {self.seat}): {self.kind}"
        if self.debug is None:
            return _entry(heading, "Only its author and the staff can see the cause.", None)
        charge = self.node and Charge(self.node, self.cpu_seconds or 0, self.wall_seconds or 0)
        lines = self.message, str(charge or ""), f"Its author can run: {self.debug}"
        return _entry(heading, "\n".join(filter(None, lines)), self.detail)


class WithdrawalReport(NamedTuple):
    game: int | None
    bot: str
    reason: str | None
    message: str | None = None
    detail: str | None = None

    def __str__(self) -> str:
        heading = f"game {self.game}, {self.bot}: withdrawn, as it {self.reason}"
        return _entry(heading, self.message, self.detail)


def _entry(heading: str, message: str | None, detail: str | None) -> str:
    """What the bot wrote is set off, so that it cannot pass for another bot's fault."""
    quoted = indent((detail or "").rstrip(), "  | ", lambda _: True)
    return printable("\n".join(filter(None, [heading, indent(message or "", "  "), quoted])))


class Results(ABC):
    server = ""  # blank for the store

    @abstractmethod
    def standings(self, sort: Sort) -> StandingsTable: ...

    @abstractmethod
    def export(self, out: TextIO, as_csv: bool, everything: bool) -> str:
        """Returns the tournament's status."""

    @abstractmethod
    def faults(self, bot: str | None) -> Generator[FaultReport | WithdrawalReport]:
        """In the order of the games, and then the withdrawals."""

    @abstractmethod
    def game(self, number: int) -> dict[str, Any]:
        """As the export has it, with `rng_seeds` added."""

    @abstractmethod
    def games_of(self, bot_id: int, opponent: int | None) -> Generator[dict[str, Any]]:
        """Those of the bot's current version, in order, as the export has them."""


class ServerResults(Results):
    def __init__(self, remote: Remote) -> None:
        self._remote = remote
        self.server = remote.server

    def standings(self, sort: Sort) -> StandingsTable:
        table = self._remote.get(f"/standings?sort={sort}", {"standings"})
        try:
            return StandingsTable.from_json(table)
        except ValueError:
            raise HostError(
                "These standings are newer than this SDK. Install the server's."
            ) from None

    def export(self, out: TextIO, as_csv: bool, everything: bool) -> str:
        if everything:
            raise InputError(
                "A server sends only the games that count. Leave out --all, or run this on the "
                "server's machine."
            )
        status = self._remote.get("", {"status"})["status"]
        with closing(self._remote.lines(f"/export.{'csv' if as_csv else 'jsonl'}")) as lines:
            for line in lines:
                out.write(f"{line if line.isprintable() else printable(line)}\n")
        return printable(str(status))

    def faults(self, bot: str | None) -> Generator[FaultReport | WithdrawalReport]:
        table = self.standings(Sort.ELO)
        rows = {row.bot: row for row in table.standings}
        if bot is not None:
            if normal_name(bot) not in rows:
                raise InputError(
                    f"There is no bot {bot!r} in {table.tournament}.{did_you_mean(bot, rows)} "
                    "'nomercy standings' shows their names."
                )
            rows = {normal_name(bot): rows[normal_name(bot)]}
        faults = [fault for row in rows.values() if row.faults for fault in self._faults_of(row)]
        yield from sorted(faults, key=lambda fault: (fault.game, fault.move))
        for entry in table.schedule.entries:
            if entry.withdrawn_game is not None and entry.bot in rows:
                yield WithdrawalReport(entry.withdrawn_game, entry.bot, rows[entry.bot].withdrawn)

    def game(self, number: int) -> dict[str, Any]:
        return self._remote.get(f"/games/{number}", {"rng_seeds"})

    def games_of(self, bot_id: int, opponent: int | None) -> Generator[dict[str, Any]]:
        return self._items(f"/bots/{bot_id}/games", "" if opponent is None else f"&{opponent=}")

    def _faults_of(self, row: StandingsRow) -> Generator[FaultReport]:
        for item in self._items(f"/bots/{row.bot_id}/faults"):
            yield FaultReport._make(map((item | {"bot": row.bot}).get, FaultReport._fields))

    def _items(self, path: str, filters: str = "") -> Generator[dict[str, Any]]:
        after = 0
        while after is not None:
            page = self._remote.get(f"{path}?limit=200&after={after}{filters}", {"items", "next"})
            yield from page["items"]
            after = page["next"]
