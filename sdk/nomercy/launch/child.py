"""What every bot process has, sandboxed or not: an exit status, output and a time meter."""

import os
import select
import subprocess
import sys
import threading
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Final

from nomercy.languages.diagnostics import without_noise
from nomercy.languages.records import runtime_variables
from nomercy.launch.clock import Time
from nomercy.launch.instance import Ending, Instance
from nomercy.launch.limits import Limits
from nomercy.launch.pipes import Pipes
from nomercy.launch.threads import OURSELVES, TurnMeter, wants_a_core
from nomercy.sandbox.inside import Usage

_CATCH_UP_SECONDS: Final = 0.005
_PIPE_BYTES: Final = 65536
ENVIRONMENT: Final = {
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "MALLOC_TOP_PAD_": "16777216",  # or each batch's memory is given back, and faulted in again
    "MALLOC_ARENA_MAX": "4",  # or that padding, which each arena has, would grow with the cores
    "PYTHONUNBUFFERED": "1",
    "GRPC_VERBOSITY": "NONE",
    "GRPC_ENABLE_FORK_SUPPORT": "0",  # with it, a bot that forks can hang
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
}


class Child(Instance):
    def __init__(
        self,
        command: Sequence[str],
        folder: Path,
        environment: Mapping[str, str],
        limits: Limits,
        piped: bool,
        pass_fds: Sequence[int] = (),
    ) -> None:
        """If `piped`, whoever takes `pipes` must close them, and its output is standard error."""
        with ExitStack() as on_failure, ExitStack() as for_the_child:
            self._log, log = _pipe(on_failure, for_the_child)
            stdin, stdout = subprocess.DEVNULL, log
            if piped:
                stdin, to_bot = _pipe(for_the_child, on_failure)
                from_bot, stdout = _pipe(on_failure, for_the_child)
                self.pipes = Pipes(to_bot, from_bot)
            self._process = subprocess.Popen(
                command,
                cwd=folder,
                env={**runtime_variables(limits.memory), **environment},
                stdin=stdin,
                stdout=stdout,
                stderr=log,
                pass_fds=pass_fds,
                # Ctrl-C is for the runner, and must not fault a bot. Windows has no sessions.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
            on_failure.pop_all()
        self._usage = Usage(0.0, 0)
        self._turns = TurnMeter()
        self._seen_asleep = False
        self._slept = 0.0
        self._tail = b""
        self._lock = threading.Lock()
        self._stopped = False
        self._kept_bytes, self._log_has_ended = 1024 * limits.log_size, False
        if sys.platform == "linux":
            os.set_blocking(self._log, False)
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    @abstractmethod
    def _measure(self) -> Usage:
        """The whole process tree's usage."""

    @abstractmethod
    def _processes(self) -> list[str]:
        """The tree's folders in /proc, or none if it cannot be seen there."""

    @abstractmethod
    def _kill(self) -> None:
        """Kill the whole tree."""

    def spent(self, waited: float, answered: bool) -> Time:
        before, self._usage = self._usage, self._measure()
        if self._usage.cpu < before.cpu:  # a child was reaped as we read, or the bot lost one
            self._usage = self._measure()
        cpu = max(0.0, self._usage.cpu - before.cpu)
        return Time(cpu, self._blocked(waited - cpu, answered), waited)

    def memory(self) -> int:
        return self._usage.memory

    def seconds(self) -> float:
        return self._usage.cpu + self._slept

    def is_running(self) -> bool:
        return self._process.poll() is None

    def ending(self, patience: float = 0.0) -> Ending | None:
        try:
            status = self._process.wait(patience) if patience else self._process.poll()
        except subprocess.TimeoutExpired:
            return None
        return None if status is None else Ending.of(status)

    def output(self) -> str:
        return without_noise(self._tail.decode(errors="replace"))

    def take_output(self) -> str:
        if sys.platform == "linux":
            self._read_what_is_there()
        else:
            self._reader.join(_CATCH_UP_SECONDS)
        with self._lock:
            taken, self._tail = self._tail, b""
        return without_noise(taken.decode(errors="replace"))

    def stop(self) -> None:
        if not self._stopped:
            self._stopped = True
            self._kill()
            self._process.wait()
            self._reader.join(1)

    def _blocked(self, seconds: float, answered: bool) -> float:
        """How many of these seconds, in which it did not run, were its own doing.

        None are, unless it is seen asleep. Our own threads count with its, since a bot is idle
        while its question or its answer is held up in one of them.
        """
        was_asleep, self._seen_asleep = self._seen_asleep, False
        if (answered and not was_asleep) or not (its_own := self._processes()):
            return 0.0
        both = [*its_own, OURSELVES]
        if not answered:
            if wants_a_core(both, or_a_disk=True):
                return 0.0
            self._seen_asleep = True
        blocked = max(0.0, seconds - self._turns.read(both).queued)
        self._slept += blocked
        return blocked

    def _read(self) -> None:
        """Drain the pipe, so that a flood neither blocks the bot nor piles up."""
        if sys.platform == "linux":
            readable = select.poll()
            readable.register(self._log, select.POLLIN)
            while not self._log_has_ended and readable.poll():
                self._read_what_is_there()
        else:
            while chunk := os.read(self._log, _PIPE_BYTES):
                with self._lock:
                    self._keep(chunk)
        os.close(self._log)

    def _read_what_is_there(self) -> None:
        """It reads under the lock, so that afterwards all that was printed before is kept."""
        with self._lock, suppress(BlockingIOError):
            if not self._log_has_ended:
                self._keep(os.read(self._log, _PIPE_BYTES))

    def _keep(self, chunk: bytes) -> None:
        self._tail, self._log_has_ended = (self._tail + chunk)[-self._kept_bytes :], not chunk


def _pipe(reader: ExitStack, writer: ExitStack) -> tuple[int, int]:
    """Each stack closes its end."""
    reading, writing = os.pipe()
    reader.callback(os.close, reading)
    writer.callback(os.close, writing)
    if sys.platform == "linux":  # or a bot that runs as another user could not open /dev/stdin
        os.fchmod(reading, 0o666)
    return reading, writing
