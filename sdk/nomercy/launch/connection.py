"""The referee's link to a real bot, through all its restarts."""

from collections.abc import Callable
from typing import Final

from nomercy.bundles.program import Program
from nomercy.languages.diagnostics import problem_in
from nomercy.launch.building import NoBuildError
from nomercy.launch.clock import Clock
from nomercy.launch.conversation import Conversation
from nomercy.launch.instance import Instance
from nomercy.launch.limits import Limits
from nomercy.player.printed import last_lines
from nomercy.referee.link import ANY_NUMBER, BreakdownError, NoStartError
from nomercy.referee.outcomes import Charge, FaultKind
from nomercy.v1 import player_pb2 as pb

_ROOMY: Final = 1 / 3  # of its memory. A bot that stayed below it can take twice the games


class Connection:
    """A `Link` to a process. The clock outlives the process, so a restart earns a bot no time."""

    def __init__(
        self,
        launch: Callable[[], Instance],
        hello: pb.Hello,
        program: Program,
        limits: Limits,
        patrol: Callable[[], None],
    ) -> None:
        self.most_games = ANY_NUMBER
        self.start_in_doubt = False  # whether the host may be why it would not start
        self._launch = launch
        self._hello = hello
        self._program = program
        self._limits = limits
        self._patrol = patrol
        self._clock = Clock.for_moves(limits)
        self._conversation: Conversation | None = None
        self._idle = self._has_started = False
        self._last_peak = 0
        self._caught: BreakdownError | None = None  # while idle; due at the next exchange
        self._no_start: NoStartError | None = None

    def open(self) -> Conversation:
        """Start the bot unless it is running. A bot that never started is not tried again."""
        attempts = 2
        while self._conversation is None:
            if self._no_start:
                raise self._no_start.with_traceback(None)
            try:
                instance = self._launch()
            except NoBuildError as error:
                self._no_start, self.start_in_doubt = error, error.doubtful
                raise
            self._conversation = Conversation(instance, self._limits, self._patrol)
            try:
                self._conversation.greet(self._hello, self._program.parameters or (), self._clock)
                self._idle = self._has_started = True
            except BreakdownError as error:
                listened = self._conversation.reached
                self.close()
                attempts -= 1
                if not attempts or (error.fault.kind is FaultKind.TIMEOUT and not error.doubtful):
                    fault = error.fault._replace(message=instance.explain(error.fault))
                    self._no_start = NoStartError(fault, listened)
                    self.start_in_doubt = error.doubtful and not listened
        return self._conversation

    def exchange(self, batch: bytes, credits: int) -> pb.Answers:
        if self._caught:
            caught, self._caught = self._caught, None
            raise caught
        conversation = self.open()
        self._idle = False
        try:
            answers = conversation.exchange(batch, credits)
        except BreakdownError:
            self._clock.roll_back()
            raise
        self._idle = True
        if self._program.command:  # the SDK does this itself
            self._add_what_was_printed(answers)
        return answers

    def close(self) -> None:
        self._idle = False
        if self._conversation:
            self._last_peak = self._conversation.peak_memory
            self._conversation.stop()
            self._conversation = None

    def check_idle(self) -> None:
        """Stop a bot that breaks its limits out of turn, before it can harm the others."""
        if self._conversation and self._idle:
            try:
                self._conversation.check_idle()
            except BreakdownError as error:
                self._caught = error
                self.close()

    def refresh(self) -> None:
        """For between units, when a bot holds no game and its end costs nothing."""
        if self._has_started:
            self._no_start, self._has_started = None, self._conversation is not None
        if self._conversation and not self._conversation.instance.is_running():
            self.close()
        if self.peak_memory < _ROOMY * self._limits.memory * 2**20:
            self.most_games = min(2 * self.most_games, ANY_NUMBER)

    @property
    def peak_memory(self) -> int:
        """Of its current process, or else of its last."""
        return self._conversation.peak_memory if self._conversation else self._last_peak

    def took(self) -> float:
        return self._conversation.took if self._conversation else 0.0

    def charge(self) -> Charge | None:
        return self._conversation.charge() if self._conversation else None

    def take_output(self) -> str:
        return self._conversation.instance.take_output() if self._conversation else ""

    def memory(self) -> int:
        return self._conversation.instance.memory() if self._conversation else 0

    def _add_what_was_printed(self, reply: pb.Answers) -> None:
        failures = [answer.failure for answer in reply.answers if answer.HasField("failure")]
        printed = last_lines(self.take_output()) if failures else ""
        for failure in failures:
            failure.traceback = printed + failure.traceback
            if not (failure.cause or failure.file):
                cause, file, line, _ = problem_in(failure.message)
                failure.cause, failure.file, failure.line = cause, file or "", line or 0


class Relay:
    """The base of a `Link` that watches a connection. A subclass has its own `exchange`."""

    def __init__(self, connection: Connection) -> None:
        self.most_games = ANY_NUMBER
        self._connection = connection

    def took(self) -> float:
        return self._connection.took()

    def charge(self) -> Charge | None:
        return self._connection.charge()

    def close(self) -> None:
        self._connection.close()
