"""One run of a bot, from its start until it is stopped."""

import signal
import sys
from abc import ABC, abstractmethod
from typing import Final, NamedTuple

from nomercy.launch.clock import Time
from nomercy.launch.pipes import Pipes
from nomercy.referee.outcomes import Fault, FaultKind

# Windows has no signals. It ends a process that crashes with one of these statuses.
ACCESS_VIOLATION: Final = "an access violation"
ILLEGAL_INSTRUCTION: Final = "an illegal instruction"
DIVISION_BY_ZERO: Final = "a division by zero"
STACK_OVERFLOW: Final = "a stack overflow"
_WINDOWS_CRASHES: Final = {
    0xC0000005: ACCESS_VIOLATION,
    0xC000001D: ILLEGAL_INSTRUCTION,
    0xC0000094: DIVISION_BY_ZERO,
    0xC00000FD: STACK_OVERFLOW,
    0xC0000135: "the lack of a DLL",
    0xC0000374: "a corrupted heap",
    0xC0000409: "an abort",
}


class Ending(NamedTuple):
    status: int
    signal: str = ""  # the name of the one that killed the process, or of Windows' reason

    @staticmethod
    def of(status: int) -> "Ending":
        if sys.platform == "win32":
            return Ending(status, _WINDOWS_CRASHES.get(status, ""))
        number = -status if status < 0 else status - 128  # the sandbox reports a signal as a shell
        return Ending(status, signal.Signals(number).name if number in list(signal.Signals) else "")

    def __str__(self) -> str:
        return (
            f"was killed by {self.signal}" if self.signal else f"exited with status {self.status}"
        )

    @property
    def is_from_outside(self) -> bool:
        """As when the machine runs short, or shuts down."""
        return self.signal in ("SIGKILL", "SIGTERM")


class Instance(ABC):
    """The defaults suit a bot that we cannot see into."""

    pipes: Pipes | None = None  # if it talks on standard input and output, and does not listen

    @abstractmethod
    def target(self) -> str | None:
        """The address for gRPC to dial, or None until the bot listens."""

    @abstractmethod
    def spent(self, waited: float, answered: bool) -> Time:
        """The time that it has used since the last call, of which we waited so long for it."""

    def memory(self) -> int:
        """Bytes in use at the last call of `spent`."""
        return 0

    def seconds(self) -> float:
        """All that it had spent by then, computing or asleep."""
        return 0.0

    def is_running(self) -> bool:
        return True

    def ending(self, patience: float = 0.0) -> Ending | None:
        """None while it runs."""
        return None

    def output(self) -> str:
        """The last of what it printed."""
        return ""

    def take_output(self) -> str:
        """The same, and forget it."""
        return ""

    def explain(self, failed_start: Fault) -> str:
        if failed_start.kind is FaultKind.TIMEOUT:
            return f"{failed_start.message} It must answer the handshake within its start time."
        return failed_start.message

    def stop(self) -> None:  # noqa: B027
        """End it and everything that it started."""


class Remote(Instance):
    """A bot that somebody else runs. It plays on wall-clock time."""

    def __init__(self, address: str) -> None:
        self._address = address
        self._waited = 0.0

    def target(self) -> str:
        return f"dns:///{self._address}"  # so that a host called `unix` is still a host

    def spent(self, waited: float, answered: bool) -> Time:
        self._waited += waited
        return Time(charged=waited)

    def seconds(self) -> float:
        return self._waited

    def explain(self, failed_start: Fault) -> str:
        if failed_start.kind is FaultKind.TIMEOUT:
            return f"Nothing answered at {self._address}. Start the bot there first."
        return failed_start.message
