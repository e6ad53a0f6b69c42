"""The referee's dealings with one bot: batches its decisions, and pins each fault on one game."""

import time
from collections.abc import Callable
from contextlib import suppress
from operator import attrgetter
from typing import Final

from nomercy.referee.answers import Verdict, is_out_of_memory, judge
from nomercy.referee.intake import Intake
from nomercy.referee.link import BreakdownError, Link, NoStartError
from nomercy.referee.live_game import LiveGame, Seat
from nomercy.referee.outcomes import Fault
from nomercy.referee.pace import LARGEST_BATCH, Pace

_MOST_REPLAYS: Final = 2000  # keeps a message under 4 MiB
_MOST_DOUBTS: Final = 3  # a bot can fake the host's trouble, and must not hold up its games so
# Counted beside a bot's games in its claim. Or a newcomer's only game would always be a full batch,
# and its table would be played one game at a time while all others waited.
_HANDFUL: Final = 16
_SCHEDULE_ORDER: Final = attrgetter("number")


class Player:
    def __init__(self, link: Link) -> None:
        self.waiting: list[Seat] = []
        self.games: dict[int, LiveGame] = {}  # in flight, the earliest first
        self.absent: Fault | None = None  # why the bot cannot be started
        self.seconds = 0.0  # spent on this bot's turns
        self._link = link
        self._life = 1  # goes up with each restart
        self._pace = Pace()
        self._intake = Intake(link)
        self._doubts = 0
        self._farewells: list[bytes] = []  # of ended games, to go with the next batch

    def has_room(self) -> bool:
        return self._intake.has_room()

    def join(self, live: LiveGame) -> None:
        self.games[live.fixture.number] = live
        self._intake.add(live.fixture.number)

    def expect(self, seat: Seat) -> None:
        """The seat is to move."""
        if not self._intake.outside or self._intake.lets_in(seat):
            self.waiting.append(seat)

    def batch_size(self) -> int:
        return min(len(self.waiting), self._pace.limit)

    def claim(self) -> float:
        """How full its batch would be, of all that waiting for its other games could make it.

        That is the batch that it gets once trusted, so that a newcomer's games do not pile up.
        """
        if not self.waiting:
            return 0
        fullest = min(len(self.games), LARGEST_BATCH) + _HANDFUL
        return min(len(self.waiting), self._pace.ceiling) / fullest

    def take_turn(self, route: Callable[[LiveGame], None]) -> None:
        """Ask the bot, and apply its answers. Each game is routed on, even if unanswered."""
        began = time.monotonic()
        size = self.batch_size()
        if size < len(self.waiting):
            self.waiting.sort(key=_SCHEDULE_ORDER)
        seats, self.waiting = self.waiting[:size], self.waiting[size:]
        verdicts: dict[Seat, Verdict] = {}
        try:
            self._collect(seats, verdicts)
        except NoStartError as error:
            self.absent = error.fault
            seats, self.waiting = seats + self.waiting, []
        for seat in seats:
            verdict = verdicts.get(seat)
            if isinstance(verdict, int):
                seat.live.answer(verdict)
            elif verdict is not None:
                seat.live.forfeit(verdict)
            route(seat.live)
        self.seconds += time.monotonic() - began

    def dismiss(self, seat: Seat) -> None:
        """Let the bot know that the game has ended, unless it lost the game in a restart."""
        if seat.life == self._life or not (seat.decisions or self.absent):
            self._farewells.append(seat.live.farewell(seat))
        del self.games[seat.number]
        self._intake.remove(seat.number, seat.life == self._life)
        self.waiting.extend(self._intake.refill())

    def send_farewells(self) -> None:
        """With no game left to forfeit, a breakdown here costs the bot only a restart."""
        with suppress(BreakdownError, NoStartError):
            while self._farewells:
                self._ask([])

    def _collect(self, seats: list[Seat], verdicts: dict[Seat, Verdict]) -> None:
        """Gather verdicts. A breakdown of the whole batch forfeits at most one game."""
        try:
            verdicts.update(self._ask(seats))
            return
        except BreakdownError as breakdown:
            fault, handle = breakdown.fault, breakdown.game
        named = [seat for seat in seats if seat.handle == handle or len(seats) == 1]
        if named:
            verdicts[named[0]] = fault
            return
        seats.sort(key=_SCHEDULE_ORDER)
        for seat in seats:
            life = self._life
            try:
                verdicts.update(self._ask([seat]))
            except BreakdownError as alone:
                verdicts[seat] = alone.fault
            if self._life != life:
                return
        if not any(isinstance(verdict, Fault) for verdict in verdicts.values()):
            verdicts[seats[0]] = fault  # none fails alone

    def _ask(self, seats: list[Seat]) -> dict[Seat, Verdict]:
        """A seat gets no verdict if the bot failed through no fault of its own."""
        try:
            self._restore(seats)
            farewells = self._farewells[:LARGEST_BATCH]
            del self._farewells[:LARGEST_BATCH]
            batch = b"".join(farewells + [seat.question for seat in seats])
            sent = time.monotonic()
            reply = self._link.exchange(batch, len(seats) + len(farewells))
            self._pace.note(len(seats), min(time.monotonic() - sent, self._link.took()))
            verdicts = judge(reply, seats)
        except BreakdownError as breakdown:
            breakdown.fault = self._charged(breakdown.fault)
            excused = self._excuses(breakdown)
            self._restart()
            if excused:
                return {}
            raise
        faults = {seat: self._charged(v) for seat, v in verdicts.items() if isinstance(v, Fault)}
        verdicts |= faults
        if any(map(is_out_of_memory, faults.values())):
            if self._make_room():
                verdicts = {s: v for s, v in verdicts.items() if not is_out_of_memory(v)}
            self._restart()
        return verdicts

    def _charged(self, fault: Fault) -> Fault:
        return fault._replace(charge=fault.charge or self._link.charge())

    def _excuses(self, breakdown: BreakdownError) -> bool:
        if is_out_of_memory(breakdown.fault):
            return self._make_room()
        if breakdown.doubtful:
            self._doubts += 1
        return breakdown.doubtful and self._doubts <= _MOST_DOUBTS

    def _make_room(self) -> bool:
        crowded = self._intake.make_room()
        self.waiting = [seat for seat in self.waiting if self._intake.lets_in(seat)]
        self.waiting.extend(self._intake.refill())
        return crowded

    def _restore(self, seats: list[Seat]) -> None:
        """Replay games that began with an earlier process.

        Replays travel without decisions, so that a bot cannot spend their time on a new move.
        """
        replays: list[bytes] = []
        for seat in seats:
            if seat.life != self._life:
                seat.life = self._life
                self._intake.note_told()
                if seat.decisions:
                    replays += seat.live.retell(seat)
        for start in range(0, len(replays), _MOST_REPLAYS):
            chunk = replays[start : start + _MOST_REPLAYS]
            judge(self._link.exchange(b"".join(chunk), len(chunk)), [])

    def _restart(self) -> None:
        self._link.close()
        self._life += 1
        self._pace.start_again()
        self._intake.note_restart()
        self._farewells = []
