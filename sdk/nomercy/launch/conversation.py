"""Talks to one instance of a bot, while watching its clock and its memory."""

import socket
import time
from collections.abc import Callable, Iterable
from typing import Final, NoReturn

from nomercy.errors import Cause, Problem
from nomercy.languages.diagnostics import last_words_in, place_in_trace, problem_in
from nomercy.launch.channel import Channel, ChannelError
from nomercy.launch.clock import Clock, Time
from nomercy.launch.instance import (
    ACCESS_VIOLATION,
    DIVISION_BY_ZERO,
    ILLEGAL_INSTRUCTION,
    STACK_OVERFLOW,
    Instance,
)
from nomercy.launch.limits import Limits
from nomercy.launch.pipes import LineChannel
from nomercy.launch.stream import Stream
from nomercy.player.failures import failure_in
from nomercy.protocol import PROTOCOL_VERSION
from nomercy.referee.answers import fault_of
from nomercy.referee.link import BreakdownError
from nomercy.referee.outcomes import Charge, Fault, FaultKind
from nomercy.v1 import player_pb2 as pb

_POLL_SECONDS: Final = 0.05
_LOOKS_A_POLL: Final = 8  # for a starting bot's socket, which is cheaper to see than its usage
_LONGEST_POLL: Final = 2 * _POLL_SECONDS  # the rest of a longer one was the host's doing
# After such a gap in our watch, the kernel's CPU times may be wrong: a paused virtual machine can
# charge the whole pause to whatever was running.
_PAUSE_SECONDS: Final = 1.0
# This share of a core is not charged between batches, since a gRPC server is never quite still.
_IDLE_SHARE: Final = 0.02
_TICK_SECONDS: Final = 0.01  # of the kernel's CPU times
_BRIEF_SECONDS: Final = 0.5  # what a bot uses in a shorter pause is charged with its next batch
_FRESH_SECONDS: Final = 1.0
_OUT_OF_MEMORY: Final = (
    *("MemoryError", "out of memory", "bad_alloc", "Cannot allocate memory"),
    "memory allocation of",  # Rust's
)
_SIGNALS: Final = {
    **dict.fromkeys(("SIGFPE", DIVISION_BY_ZERO), Cause.BY_ZERO),
    **dict.fromkeys(("SIGSEGV", "SIGBUS", "SIGILL", "SIGTRAP"), Cause.BAD_POINTER),
    **dict.fromkeys((ACCESS_VIOLATION, ILLEGAL_INSTRUCTION, STACK_OVERFLOW), Cause.BAD_POINTER),
}


class Conversation:
    """Every method but `stop` raises BreakdownError when the bot misbehaves."""

    def __init__(self, instance: Instance, limits: Limits, patrol: Callable[[], None]) -> None:
        """`patrol` is called often, to keep an eye on the other bots meanwhile."""
        self.instance = instance
        self.peak_memory = 0
        self.took = 0.0  # seconds of its own for the latest batch, to within a tick or two
        self._unwatched = self._cpu = 0.0
        self._watched_at = self._asked_at = time.monotonic()
        self._limits = limits
        self._patrol = patrol
        self._clock = Clock.for_start(limits)
        self._reported = 0.0
        self._idle_since = 0.0
        self._idle_cpu = 0.0
        self._channel: Channel | None = None
        self._batches = 0
        self._progress: pb.Progress | None = None
        self._step_clock = Clock.for_moves(limits)  # for the step in `_progress` alone

    @property
    def reached(self) -> bool:
        """Whether the bot got as far as listening."""
        return self._channel is not None and self._channel.connected

    def greet(self, hello: pb.Hello, parameters: Iterable[tuple[str, str]], clock: Clock) -> None:
        """Wait for the handshake, and then go over to the clock for moves."""
        pipes = self.instance.pipes
        self._channel = LineChannel(pipes, parameters) if pipes else Stream(self._await_target())
        self._channel.send_hello(hello)
        response = self._receive()
        if not response.HasField("ready"):
            self._fail(FaultKind.PROTOCOL, "The bot did not answer Hello with Ready.")
        if response.ready.protocol_version != PROTOCOL_VERSION:
            self._fail(
                FaultKind.PROTOCOL,
                f"The bot speaks protocol version {response.ready.protocol_version}, "
                f"and the referee version {PROTOCOL_VERSION}.",
            )
        self._clock = clock
        self._idle_since = time.monotonic()

    def exchange(self, batch: bytes, credits: int) -> pb.Answers:
        assert self._channel
        self._batches += 1
        self._watched_at = self._asked_at = time.monotonic()
        self._cpu = 0.0
        self._clock.open_batch(credits)
        if time.monotonic() - self._idle_since > _BRIEF_SECONDS or self._idle_cpu:
            self._cpu = self._used_while_idle()
            self._clock.charge(Time(self._cpu))
        self.took = 0.0
        self._channel.send_batch(batch, self._batches)
        while (response := self._receive()).HasField("progress"):
            self._note_progress(response.progress)
        if not response.HasField("answers"):
            self._fail(FaultKind.PROTOCOL, "The bot did not answer a Batch with Answers.")
        if response.answers.batch != self._batches:
            self._fail(
                FaultKind.PROTOCOL,
                f"The bot answered batch {response.answers.batch} when asked for {self._batches}.",
            )
        self._progress = None
        self._idle_since, self._idle_cpu = time.monotonic(), 0.0
        return response.answers

    def check_idle(self) -> None:
        """Hold the bot to its limits while it is not being asked anything."""
        self._cpu, self._asked_at = self._used_while_idle(), self._idle_since
        if self._cpu > self._clock.saved():
            self._fail(FaultKind.TIMEOUT, "The bot used up its time while it was not its turn.")
        self._check_memory()

    def charge(self) -> Charge:
        return Charge(socket.gethostname(), self._cpu, time.monotonic() - self._asked_at)

    def stop(self) -> None:
        self.instance.stop()
        if self._channel:
            self._channel.close()

    def _await_target(self) -> str:
        while True:
            for _ in range(_LOOKS_A_POLL):
                if (target := self.instance.target()) is not None:
                    return target
                time.sleep(_POLL_SECONDS / _LOOKS_A_POLL)
            self._watch(_POLL_SECONDS, answered=False)

    def _receive(self) -> pb.PlayResponse:
        assert self._channel
        looked = False
        while True:
            began = time.monotonic()
            try:
                response = self._channel.receive(_POLL_SECONDS)
            except ChannelError as error:
                self._check_alive(patience=0.5 if error.fault.kind is FaultKind.CRASH else 0.0)
                self._check_last_words(error.fault.message)
                self._fail(error.fault.kind, error.fault.message, doubtful=error.lost)
            # A bot is awake as it reports progress, so we go by the last look, if there was one.
            answered = response is not None and (looked or not response.HasField("progress"))
            self._watch(min(time.monotonic() - began, _LONGEST_POLL), answered)
            if response is not None:
                return response
            looked = True

    def _watch(self, waited: float, answered: bool) -> None:
        """Reading a bot's usage costs as much as a quick reply, so those are read in bulk."""
        self._unwatched += waited
        if self._batches and self._unwatched < _TICK_SECONDS:
            return
        spent, self._unwatched = self.instance.spent(self._unwatched, answered), 0.0
        before, self._watched_at = self._watched_at, time.monotonic()
        paused = self._watched_at - before > _PAUSE_SECONDS
        self.took += spent.charged + spent.blocked
        self._cpu += spent.charged
        if not answered:
            self._check_alive(patience=0.0)
        self._check_memory()
        self._clock.charge(spent)
        if not paused:
            self._step_clock.charge(spent)
        if overdraft := self._clock.overdraft():
            idle = spent.blocked > spent.charged and self._progress is None
            reason = self._channel.why_silent() if self._channel and idle else ""
            waits = self.instance.pipes and spent.blocked > spent.charged
            problem = Problem(Cause.WAITING if waits else Cause.UNKNOWN)
            message = f"The bot {overdraft}. {reason}".strip()
            self._fail(FaultKind.TIMEOUT, message, doubtful=paused, problem=problem)
        self._patrol()

    def _note_progress(self, progress: pb.Progress) -> None:
        """A game is blamed only by a fresh report. A bot that has gone quiet may have moved on."""
        same_step = self._progress is not None and self._progress.step == progress.step
        self._progress, self._reported = progress, time.monotonic()
        if not same_step:
            self._step_clock = Clock.for_moves(self._limits)
            self._step_clock.open_batch(1)
        elif overdraft := self._step_clock.overdraft():
            self._fail(FaultKind.TIMEOUT, f"The bot {overdraft} on one decision.", progress.game)

    def _used_while_idle(self) -> float:
        spent, self._unwatched = self.instance.spent(self._unwatched, answered=True), 0.0
        self._idle_cpu += spent.charged
        return max(0.0, self._idle_cpu - _IDLE_SHARE * (time.monotonic() - self._idle_since))

    def _check_memory(self) -> None:
        self.peak_memory = max(self.peak_memory, self.instance.memory())
        if self.instance.memory() > self._limits.memory * 2**20:
            self._fail(FaultKind.MEMORY, f"The bot used more than {self._limits.memory} MiB.")

    def _check_alive(self, patience: float) -> None:
        ending = self.instance.ending(patience)
        if ending is None:
            return
        self.instance.stop()  # so that its last words have all been read
        output = self.instance.output().strip()
        if failure := failure_in(output):
            raise BreakdownError(fault_of(failure)._replace(charge=self.charge()))
        said = last_words_in(output)
        self._check_last_words(output[-4000:])
        last_words = f" Its last output: {said}" if said else ""
        problem = problem_in(said)
        cause = _SIGNALS.get(ending.signal, Cause.UNKNOWN) if ending.status else Cause.ENDED_EARLY
        problem = problem._replace(cause=problem.cause or cause)
        message = f"The bot {ending}.{last_words}"
        self._fail(FaultKind.CRASH, message, doubtful=ending.is_from_outside, problem=problem)

    def _check_last_words(self, words: str) -> None:
        if any(sign in words for sign in _OUT_OF_MEMORY):
            self._fail(FaultKind.MEMORY, f"The bot ran out of memory ({self._limits.memory} MiB).")

    def _fail(
        self,
        kind: FaultKind,
        message: str,
        game: int | None = None,
        doubtful: bool = False,
        problem: Problem = Problem(),
    ) -> NoReturn:
        fresh = kind is FaultKind.TIMEOUT and time.monotonic() - self._reported < _FRESH_SECONDS
        stuck_at = self._progress.traceback[-6000:] if self._progress and fresh else ""
        detail = "\n".join(filter(None, [self.instance.output().strip(), stuck_at]))
        problem = place_in_trace(stuck_at)._replace(cause=problem.cause) if stuck_at else problem
        raise BreakdownError(Fault(kind, message, detail, problem, self.charge()), game, doubtful)
