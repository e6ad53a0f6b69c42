"""The referee's link to a real bot: starts it, and watches its clock and memory."""

import asyncio
import time
from collections.abc import Callable
from typing import Final, NoReturn

from nomercy.engine.rules import Rules
from nomercy.launch.clock import Clock
from nomercy.launch.instance import Instance
from nomercy.launch.limits import Limits
from nomercy.launch.stream import Stream, StreamEndedError
from nomercy.referee.link import BreakdownError, NoStartError
from nomercy.referee.outcomes import Fault, FaultKind
from nomercy.v1 import player_pb2 as pb
from nomercy.wire import PROTOCOL_VERSION, encode_rules

_POLL_SECONDS: Final = 0.05
_LONGEST_POLL: Final = 1.0  # a poll that takes longer was the host's doing, such as Ctrl-Z
_OUT_OF_MEMORY: Final = ("MemoryError", "out of memory", "bad_alloc", "Cannot allocate memory")


class Connection:
    """A `Link` over gRPC."""

    def __init__(
        self,
        launch: Callable[[], Instance],
        loop: asyncio.AbstractEventLoop,
        rules: Rules,
        limits: Limits,
    ) -> None:
        self._launch = launch
        self._loop = loop
        self._limits = limits
        self._hello = pb.Hello(
            protocol_version=PROTOCOL_VERSION,
            rules=encode_rules(rules),
            move_time=limits.move_time,
            reserve=limits.reserve,
        )
        self._run: _Run | None = None
        self._no_start: Fault | None = None

    def open(self) -> None:
        """Start the bot unless it is running. A bot that would not start is not tried again."""
        attempts = 2
        while self._run is None:
            if self._no_start:
                raise NoStartError(self._no_start)
            self._run = _Run(self._launch(), self._limits)
            try:
                self._run.greet(self._loop, self._hello)
            except BreakdownError as error:
                self.close()
                attempts -= 1
                if not attempts or error.fault.kind is FaultKind.TIMEOUT:
                    self._no_start = error.fault

    def exchange(self, batch: pb.Batch, credits: int) -> pb.Answers:
        self.open()
        assert self._run
        return self._run.exchange(batch, credits)

    def close(self) -> None:
        if self._run:
            self._run.stop()
            self._run = None

    def close_unless_rested(self) -> None:
        """Between units there is no game to forfeit, so a bot that died or worked is restarted."""
        if self._run and not self._run.rested():
            self.close()

    def memory(self) -> int:
        return self._run.instance.memory() if self._run else 0


class _Run:
    """One instance, with its stream and its clocks."""

    def __init__(self, instance: Instance, limits: Limits) -> None:
        self.instance = instance
        self._limits = limits
        self._clock = Clock.for_start(limits)
        self._stream: Stream | None = None
        self._batches = 0
        self._progress: pb.Progress | None = None
        self._step_clock = Clock.for_moves(limits)  # for the step in `_progress` alone

    def greet(self, loop: asyncio.AbstractEventLoop, hello: pb.Hello) -> None:
        while (target := self.instance.target()) is None:
            time.sleep(_POLL_SECONDS / 4)
            self._watch(_POLL_SECONDS / 4, answered=False)
        self._stream = Stream(loop, target)
        self._stream.send(pb.PlayRequest(hello=hello))
        response = self._receive()
        if not response.HasField("ready"):
            self._fail(FaultKind.PROTOCOL, "The bot did not answer Hello with Ready.")
        if response.ready.protocol_version != PROTOCOL_VERSION:
            self._fail(
                FaultKind.PROTOCOL,
                f"The bot speaks protocol version {response.ready.protocol_version}, "
                f"and the referee version {PROTOCOL_VERSION}.",
            )
        self._clock = Clock.for_moves(self._limits)

    def exchange(self, batch: pb.Batch, credits: int) -> pb.Answers:
        assert self._stream
        self._batches += 1
        batch.number = self._batches
        self._progress = None
        self._clock.open_batch(credits)
        self._stream.send(pb.PlayRequest(batch=batch))
        while (response := self._receive()).HasField("progress"):
            if self._progress is None or self._progress.step != response.progress.step:
                self._step_clock = Clock.for_moves(self._limits)
                self._step_clock.open_batch(1)
            self._progress = response.progress
        if not response.HasField("answers"):
            self._fail(FaultKind.PROTOCOL, "The bot did not answer a Batch with Answers.")
        if response.answers.batch != batch.number:
            self._fail(
                FaultKind.PROTOCOL,
                f"The bot answered batch {response.answers.batch} when asked for {batch.number}.",
            )
        return response.answers

    def rested(self) -> bool:
        self._clock.open_batch(0)
        spent = self.instance.spent(0.0, answered=True)
        self._clock.charge(spent)
        return not self.instance.ending() and spent.charged < self._limits.reserve / 4

    def stop(self) -> None:
        self.instance.stop()
        if self._stream:
            self._stream.close()

    def _receive(self) -> pb.PlayResponse:
        assert self._stream
        while True:
            began = time.monotonic()
            try:
                response = self._stream.receive(_POLL_SECONDS)
            except StreamEndedError as error:
                self._check_alive(patience=0.5 if error.fault.kind is FaultKind.CRASH else 0.0)
                self._fail(error.fault.kind, error.fault.message)
            self._watch(min(time.monotonic() - began, _LONGEST_POLL), response is not None)
            if response is not None:
                return response

    def _watch(self, waited: float, answered: bool) -> None:
        spent = self.instance.spent(waited, answered)
        if not answered:
            self._check_alive(patience=0.0)
        if self.instance.memory() > self._limits.memory * 2**20:
            self._fail(FaultKind.MEMORY, f"The bot used more than {self._limits.memory} MiB.")
        self._clock.charge(spent)
        self._step_clock.charge(spent)
        if self._progress and (overdraft := self._step_clock.overdraft()):
            message = f"The bot {overdraft} on one decision."
            self._fail(FaultKind.TIMEOUT, message, self._progress.game)
        if overdraft := self._clock.overdraft():
            self._fail(FaultKind.TIMEOUT, f"The bot {overdraft}.")

    def _check_alive(self, patience: float) -> None:
        ending = self.instance.ending(patience)
        if ending is None:
            return
        self.instance.stop()  # so that its last words have all been read
        output = self.instance.output().strip()
        said = output.rpartition("\n")[2][-500:]
        if any(sign in output[-4000:] for sign in _OUT_OF_MEMORY):
            self._fail(FaultKind.MEMORY, f"The bot ran out of memory ({self._limits.memory} MiB).")
        last_words = f" Its last output: {said}" if said else ""
        self._fail(FaultKind.CRASH, f"The bot {ending}.{last_words}")

    def _fail(self, kind: FaultKind, message: str, game: int | None = None) -> NoReturn:
        stuck_at = self._progress.traceback[-6000:] if self._progress else ""
        detail = "\n".join(filter(None, [self.instance.output().strip(), stuck_at]))
        raise BreakdownError(Fault(kind, message, detail), game)
