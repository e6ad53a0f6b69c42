"""The steps. Every bot gets the same deals, which have nothing to do with any tournament's."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Final, NamedTuple

from nomercy.authoring.checking.scenes import SCENES, Partner, scene_fixtures
from nomercy.bundles.program import Program
from nomercy.engine.game import recorded_game
from nomercy.engine.record import unpack_rounds
from nomercy.engine.round import round_of
from nomercy.engine.rules import Rules
from nomercy.errors import HostError
from nomercy.execution.withdrawal import FaultTracker
from nomercy.launch.building import NoBuildError
from nomercy.launch.connection import Connection, Relay
from nomercy.launch.instance import Instance
from nomercy.launch.launcher import Launcher
from nomercy.launch.pool import Pool
from nomercy.launch.room import Room
from nomercy.player.local import LocalLink
from nomercy.player.session import TOO_LATE
from nomercy.referee.link import BreakdownError, Link, NoStartError
from nomercy.referee.outcomes import (
    Fault,
    FaultKind,
    Fixture,
    Outcome,
    Played,
    turning_fixtures,
)
from nomercy.referee.referee import Referee
from nomercy.v1 import player_pb2 as pb

BUILDS: Final = "builds"
LOADS: Final = "loads"
HANDSHAKE: Final = "answers the handshake"
EVERY_KIND: Final = "handles every kind of decision"
LIMITS: Final = "stays within the limits"
KEEPS_PLAYING: Final = "keeps playing"

_FURTHER: Final = 1000  # the number of the first further game
_SEAT_GAMES: Final = 12  # in all, shared among the table sizes
_LONGEST_TARGET: Final = 500  # still makes games of several rounds
_KILLED: Final = (
    "The bot was {}, as happens when a machine runs short of memory. Free some, and try again."
)


class Failure(NamedTuple):
    step: str
    fault: Fault
    position: dict[str, object] | None = None  # for `Round.from_position`, when the bot was asked


class StepFailedError(Exception):
    def __init__(self, failure: Failure) -> None:
        super().__init__(failure.fault.message)
        self.failure = failure


class Cost(NamedTuple):
    move_seconds: float  # computing or asleep
    game_seconds: float  # with its share of the round trips
    peak_memory: int  # bytes


class _WatchedLink(Relay):
    """Remembers which faults may be the host's doing, which an outcome does not tell."""

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection)
        self.doubtful: set[Fault] = set()

    def exchange(self, batch: bytes, credits: int) -> pb.Answers:
        try:
            return self._connection.exchange(batch, credits)
        except BreakdownError as error:
            if error.doubtful:
                self.doubtful.add(error.fault)
            raise


class Trial:
    """One bot's games. Close it when done."""

    def __init__(
        self,
        program: Program,
        launcher: Launcher,
        rules: Rules,
        table_sizes: Sequence[int],
        room: Room | None = None,
    ) -> None:
        target = rules.target_score or 0
        self._rules = replace(rules, target_score=min(target, _LONGEST_TARGET) or None)
        self._scale = max(1, target / _LONGEST_TARGET)
        self._table_sizes = table_sizes
        self._built = [BUILDS] if program.build else []
        self._pool = Pool(launcher, self._rules, room)
        self._connection = self._pool.links({0: program})[0]
        self._link = _WatchedLink(self._connection)
        self._played: list[tuple[Fixture, Played]] = []
        self._own = self._seconds = 0.0

    def steps(self) -> Iterator[str]:
        """Yield each step's name once it has passed. Raises StepFailedError or HostError."""
        try:
            self._connection.open()
        except NoBuildError as error:
            raise StepFailedError(self._blamed(Failure(BUILDS, error.fault))) from None
        except NoStartError as error:
            yield from self._built
            if not error.listened:
                raise StepFailedError(self._blamed(Failure(LOADS, error.fault))) from None
            yield LOADS
            raise StepFailedError(self._blamed(Failure(HANDSHAKE, error.fault))) from None
        yield from (*self._built, LOADS, HANDSHAKE)
        for seats in self._table_sizes:
            games = range(100 * seats, 100 * seats + _SEAT_GAMES // len(self._table_sizes))
            self._play(f"plays {seats} seats", turning_fixtures(seats, games))
            yield f"plays {seats} seats"
        self._play(EVERY_KIND, scene_fixtures(self._table_sizes[0], first=1))
        yield f"{EVERY_KIND} ({', '.join(scene.name for scene in SCENES)})"
        yield LIMITS

    def play_on_if_quick(self, games: range, seconds: float) -> Failure | None:
        """Returns their first failure, or raises it if the bot's faults would have it withdrawn.

        A few games of a quick bot are mostly round trips, so these also tell its true cost.
        """
        if not self._can_play(len(games), seconds):
            return None
        sizes, tracker, first = self._table_sizes, FaultTracker(), None
        fixtures = [
            turning_fixtures(sizes[n % len(sizes)], range(_FURTHER + n, _FURTHER + n + 1))[0]
            for n in games
        ]
        with suppress(HostError):  # the verdict then rests on the steps alone
            for outcome, failure in self._outcomes(KEEPS_PLAYING, fixtures):
                first = first or failure
                if (
                    failure and failure.step == LIMITS
                ):  # each costs a restart, and may be the host's
                    break
                if tracker.record(outcome) and first:
                    raise StepFailedError(first)
        return first

    def cost(self) -> Cost:
        seats = [seat for _, game in self._played for seat in game.seats if seat.bot == 0]
        move_seconds = self._own / max(1, sum(seat.decisions for seat in seats))
        game_seconds = self._scale * self._seconds / len(seats)
        return Cost(move_seconds, game_seconds, self._connection.peak_memory)

    def late_error(self) -> str | None:
        """The last that a hook raised after a game's last decision."""
        _, found, rest = self._connection.take_output().rpartition(TOO_LATE)
        return rest.partition("\n")[0].strip() if found else None

    def repeats(self) -> bool:
        """Whether it plays some games the same way again, in another order. Raises if one fails."""
        again = self._played[:100] if self._can_play(100, 1.0) else self._played[:_SEAT_GAMES:2]
        outcomes = list(self._referee().play([fixture for fixture, _ in reversed(again)]))
        for outcome in outcomes:
            with suppress(HostError):
                if failure := self._failure_in(outcome, KEEPS_PLAYING):
                    raise StepFailedError(failure)
        return outcomes == [game for _, game in reversed(again)]

    def close(self) -> None:
        self._pool.close()

    def _can_play(self, games: int, seconds: float) -> bool:
        return games * self._seconds / len(self._played) < seconds

    def _referee(self) -> Referee:
        partners: dict[int, Link] = {bot: LocalLink(Partner, self._rules) for bot in range(1, 6)}
        return Referee({0: self._link, **partners}, self._rules, seed=0)

    def _play(self, step: str, fixtures: list[Fixture]) -> None:
        for _, failure in self._outcomes(step, fixtures):
            if failure:
                raise StepFailedError(failure)

    def _outcomes(
        self, step: str, fixtures: list[Fixture]
    ) -> Iterator[tuple[Outcome, Failure | None]]:
        """The games count towards the cost only if none of them fails."""
        instance, referee = self._running(step), self._referee()
        before, games = instance.seconds(), []
        for outcome in referee.play(fixtures):
            failure = self._failure_in(outcome, step)
            if isinstance(outcome, Played) and not failure:
                games.append(outcome)
            yield outcome, failure
        if len(games) == len(fixtures):
            self._played += zip(fixtures, games, strict=True)
            self._own += instance.seconds() - before
            self._seconds += referee.seconds()[0]

    def _failure_in(self, outcome: Outcome, step: str) -> Failure | None:
        if not isinstance(outcome, Played):
            return self._blamed(Failure(step, outcome.fault))
        for move, fault in filter(None, (seat.forfeit for seat in outcome.seats)):
            limited = fault.kind in (FaultKind.TIMEOUT, FaultKind.MEMORY)
            position = self._position(outcome, move)
            return self._blamed(Failure(LIMITS if limited else step, fault, position))
        return None

    def _running(self, step: str) -> Instance:
        try:
            return self._connection.open().instance
        except NoStartError as error:
            raise StepFailedError(self._blamed(Failure(step, error.fault))) from None

    def _blamed(self, failure: Failure) -> Failure:
        """Raises HostError if it may not be the bot's. A trial, unlike a tournament, can wait."""
        if self._connection.start_in_doubt:
            raise HostError(_KILLED.format("killed twice as it started"))
        if failure.fault in self._link.doubtful:
            raise HostError(_KILLED.format("killed or cut off again and again as it played"))
        return failure

    def _position(self, played: Played, move: int) -> dict[str, object]:
        records = unpack_rounds(played.record)
        game = recorded_game(len(played.seats), self._rules, records)
        for made in b"".join(record.moves for record in records)[: move - 1]:
            game.apply(made)
        return round_of(game.round, 0).position()
