"""Decides which bots are withdrawn, from outcomes taken in schedule order."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from nomercy.referee.outcomes import Fault, Fixture, NoShow, Outcome

_FEWEST_FAULTS: Final = 10
_SHARE: Final = 0.9
_IN_A_ROW: Final = 30  # for a bot that breaks down after a good start


class Withdrawal(NamedTuple):
    game: int
    reason: str  # public, so it holds nothing that the bot wrote
    fault: Fault  # the last one


class _Record(NamedTuple):
    games: int = 0
    faults: int = 0
    in_a_row: int = 0


class Conduct:
    def __init__(self) -> None:
        self.withdrawn: dict[int, Withdrawal] = {}
        self._records: dict[int, _Record] = {}

    def copy(self, bots: Iterable[int]) -> "Conduct":
        twin = Conduct()
        twin.withdrawn = dict(self.withdrawn)
        twin._records = {bot: self._records[bot] for bot in bots if bot in self._records}
        return twin

    def drops(self, fixture: Fixture) -> bool:
        return not self.withdrawn.keys().isdisjoint(fixture.bots)

    def record(self, outcome: Outcome) -> list[int]:
        """Take the next outcome, and return the bots that it withdraws."""
        if isinstance(outcome, NoShow):
            reason = f"could not be started ({outcome.fault.kind})"
            self.withdrawn[outcome.bot] = Withdrawal(outcome.number, reason, outcome.fault)
            return [outcome.bot]
        # A game says nothing for a bot that was never asked, or whose opponent faulted first.
        clean = not any(seat.forfeit for seat in outcome.seats)
        withdrawn = []
        for seat in outcome.seats:
            games, faults, in_a_row = self._records.get(seat.bot, _Record())
            if seat.forfeit:
                record = self._records[seat.bot] = _Record(games + 1, faults + 1, in_a_row + 1)
                if reason := _reason(record):
                    fault = seat.forfeit.fault
                    reason = f"{reason} (last: {fault.kind})"
                    self.withdrawn[seat.bot] = Withdrawal(outcome.number, reason, fault)
                    withdrawn.append(seat.bot)
            elif clean and seat.decisions:
                self._records[seat.bot] = _Record(games + 1, faults, 0)
        return withdrawn


def _reason(record: _Record) -> str:
    if record.faults >= max(_FEWEST_FAULTS, _SHARE * record.games):
        return f"faulted in {record.faults} of {record.games} games"
    return f"faulted in {record.in_a_row} games in a row" if record.in_a_row >= _IN_A_ROW else ""
