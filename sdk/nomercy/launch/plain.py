"""A bot as an ordinary child process, for built-ins and for code that the user trusts."""

import os
import re
import shutil
import signal
import socket
import sys
import time
import uuid
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Final

import psutil

from nomercy.errors import HostError
from nomercy.launch.child import ENVIRONMENT, Child
from nomercy.launch.instance import Ending
from nomercy.launch.limits import Limits
from nomercy.launch.threads import LISTS_CHILDREN, descendants
from nomercy.sandbox.inside import Usage

if sys.platform == "linux":
    from nomercy.launch import ulimits

_LONGEST_SOCKET_PATH: Final = 100
_CENSUS_SECONDS: Final = 0.25  # listing a process's children costs more than a batch does
_CENSUS_SHARE: Final = 0.01  # of the time at most, where it means reading everybody's processes


class PlainChild(Child):
    def __init__(
        self,
        command: Sequence[str],
        folder: Path,
        scratch: Path,
        limits: Limits,
        variables: Mapping[str, str],
        piped: bool = False,
    ) -> None:
        if sys.platform == "linux":
            ulimits.require_room(limits, sandboxed=False)
        path = scratch / f"{uuid.uuid4().hex[:8]}.sock"
        usable = _has_unix_sockets() and suits_an_address(str(path), _LONGEST_SOCKET_PATH)
        self._scratch = scratch
        self._socket = path if usable else None
        self._address = f"unix:{path}" if usable else f"127.0.0.1:{_free_port()}"
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("NOMERCY_", "RAY_"))}
        address = {} if piped else {"NOMERCY_ADDRESS": self._address}
        environment = {**inherited, **ENVIRONMENT, **variables, **address}
        if sys.platform == "win32" and command[0] == sys.executable:
            # A virtual environment's python.exe only starts the real one, whose time and memory
            # would go unseen until the next census. `multiprocessing` skips it in the same way.
            command = (getattr(sys, "_base_executable", sys.executable), *command[1:])
            environment["__PYVENV_LAUNCHER__"] = sys.executable
        super().__init__(command, folder, environment, limits, piped)
        self._root = psutil.Process(self._process.pid)
        self._descendants: list[psutil.Process] = []
        self._next_census = 0.0
        if sys.platform == "linux":
            with suppress(psutil.Error):  # it has ended already
                ulimits.lift(self._root.pid)

    def target(self) -> str | None:
        return self._address if self._socket is None or self._socket.exists() else None

    def ending(self, patience: float = 0.0) -> Ending | None:
        ending = super().ending(patience)
        if ending and self.target() is None and not shutil.disk_usage(self._scratch).free:
            self.stop()
            raise HostError(f"The disk of {self._scratch} is full, so no bot can listen there.")
        return ending

    def _tree(self, fresh: bool = False) -> list[psutil.Process]:
        if (fresh or time.monotonic() > self._next_census) and self._root.is_running():
            began, self._descendants = time.thread_time(), []
            for pid in descendants(self._root.pid):
                with suppress(psutil.Error):
                    self._descendants.append(psutil.Process(pid))
            cost = 0.0 if LISTS_CHILDREN else time.thread_time() - began
            self._next_census = time.monotonic() + max(_CENSUS_SECONDS, cost / _CENSUS_SHARE)
        return [self._root, *self._descendants]

    def _measure(self) -> Usage:
        cpu, memory = 0.0, 0
        for process in self._tree():
            with suppress(psutil.Error):
                cpu += sum(process.cpu_times()[:4])
                memory += process.memory_info().rss
        return Usage(cpu, memory)

    def _processes(self) -> list[str]:
        """Fresh, or a bot that waits for a new child would seem to sleep."""
        tree = self._tree(fresh=LISTS_CHILDREN) if psutil.LINUX else []
        return [f"/proc/{process.pid}" for process in tree]

    def _kill(self) -> None:
        tree = self._tree(fresh=True)
        if hasattr(os, "killpg"):
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        for process in tree:
            with suppress(psutil.Error):
                process.kill()
        if self._socket:
            self._socket.unlink(missing_ok=True)


def suits_an_address(path: str, longest: int) -> bool:
    """gRPC reads `unix:PATH` as a URI, and its languages differ on `#`, `?`, `%` and escapes."""
    return len(path) <= longest and re.fullmatch(r"[\w./-]+", path, re.ASCII) is not None


def _has_unix_sockets() -> bool:
    return sys.platform != "win32" and hasattr(socket, "AF_UNIX")  # gRPC has none on Windows


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])
