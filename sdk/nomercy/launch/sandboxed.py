"""A bot inside bubblewrap."""

import json
import os
import shutil
import uuid
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Final

import psutil

from nomercy.errors import HostError
from nomercy.launch import ulimits
from nomercy.launch.child import ENVIRONMENT, Child
from nomercy.launch.instance import Ending
from nomercy.launch.limits import Limits
from nomercy.launch.niceness import pass_on_niceness
from nomercy.sandbox import mounts
from nomercy.sandbox.inside import Inside, Usage
from nomercy.sandbox.syscalls import seccomp_filter
from nomercy.sandbox.users import User

OWN_BUBBLEWRAP: Final = "/usr/local/lib/nomercy/bwrap"  # the copy that the AppArmor profile is for
_MIB: Final = 2**20
_ISOLATION: Final = (
    *("--unshare-ipc", "--unshare-pid", "--unshare-net", "--unshare-uts", "--unshare-cgroup-try"),
    # --die-with-parent fires when the launching thread ends, so launch from one that lasts.
    *("--die-with-parent", "--new-session", "--hostname", "sandbox"),
)


class SandboxedChild(Child):
    def __init__(
        self,
        command: Sequence[str],
        bundle: Path,
        limits: Limits,
        hidden: Iterable[Path],
        variables: Mapping[str, str] = {},
        piped: bool = False,
        built_ins: bool = True,
    ) -> None:
        """`hidden` folders stay out of sight even if they lie among the system's files."""
        ulimits.require_room(limits, sandboxed=True)
        name = uuid.uuid4().hex
        self._socket = f"/tmp/{name}.sock"
        self._marker = f"/run/{name}"
        self._inside: Inside | None = None
        self._is_nice = False
        self._first: psutil.Process | None = None  # the sandbox's process 1
        self._reports = b""
        with ExitStack() as on_failure, ExitStack() as for_the_child:
            self._user = User()
            on_failure.callback(self._user.release)
            self._status, status = os.pipe()
            on_failure.callback(os.close, self._status)
            for_the_child.callback(os.close, status)
            os.set_blocking(self._status, False)
            seccomp = _pipe_holding(seccomp_filter())
            for_the_child.callback(os.close, seccomp)
            line = [
                *(_program("choom"), "-n", "1000", "--"),  # if the host runs short, bots go first
                # A user namespace keeps the limit on processes that its maker had.
                *(_program("prlimit"), *ulimits.lifting_options(), "--"),
                *(
                    shutil.which(OWN_BUBBLEWRAP) or _program("bwrap"),
                    *_ISOLATION,
                    *self._user.options,
                ),
                *("--seccomp", str(seccomp), "--json-status-fd", str(status)),
                *mounts.mount_arguments(
                    bundle, limits.disk * _MIB, limits.packages, hidden, built_ins
                ),
                *("--dir", self._marker, "--remount-ro", "/dev", "--remount-ro", "/", "--"),
                *self._user.prefix,
                *("prlimit", *ulimits.sandbox_options(limits), "--", *command),
            ]
            address = {} if piped else {"NOMERCY_ADDRESS": f"unix:{self._socket}"}
            environment = {**_environment(limits), **variables, **address}
            super().__init__(line, Path("/"), environment, limits, piped, [seccomp, status])
            on_failure.pop_all()

    def target(self) -> str | None:
        inside = self._look_inside()
        path = inside and inside.socket_path(self._socket)
        return f"unix:{path}" if path else None

    def ending(self, patience: float = 0.0) -> Ending | None:
        ending = super().ending(patience)
        # Bubblewrap reports an exit code only if it got as far as running the command.
        if ending and self._report("exit-code") is None:
            self.stop()
            if self._process.returncode < 0:  # the output may be the bot's, which is private
                raise HostError(f"The sandbox {ending}.")
            raise HostError(f"The sandbox {ending}: {self.output().strip()[-500:]}")
        return ending

    def _measure(self) -> Usage:
        inside = self._look_inside()
        return inside.usage() if inside else Usage(0.0, 0)

    def _processes(self) -> list[str]:
        return self._inside.processes() if self._inside else []

    def _kill(self) -> None:
        """When process 1 dies the kernel kills the rest, and only then does bubblewrap return."""
        self._look_inside()
        if self._first:
            with suppress(psutil.Error):
                self._first.kill()
        else:
            self._process.kill()
        if self._inside:
            self._inside.close()
        os.close(self._status)
        self._user.release()

    def _look_inside(self) -> Inside | None:
        if self._first is None and self.is_running() and (pid := self._report("child-pid")):
            with suppress(psutil.Error):
                self._first = psutil.Process(pid)
        if self._inside is None and self._first:
            self._inside = Inside.open(self._first.pid, self._marker)
        if self._inside and self._first and not self._is_nice:
            with suppress(OSError):  # its session begins a moment after its files are there
                self._is_nice = os.getsid(self._first.pid) == self._first.pid
            if self._is_nice:
                pass_on_niceness(self._first.pid)
        return self._inside

    def _report(self, key: str) -> int | None:
        with suppress(BlockingIOError):
            self._reports += os.read(self._status, 4096)
        lines = self._reports.split(b"\n")[:-1]
        return next((report[key] for report in map(json.loads, lines) if key in report), None)


def _pipe_holding(data: bytes) -> int:
    """The end to read. The data must fit in a page, which is the least that a pipe holds."""
    reading, writing = os.pipe()
    with os.fdopen(writing, "wb") as pipe:
        pipe.write(data)
    return reading


def _program(name: str) -> str:
    return shutil.which(name) or name


def _environment(limits: Limits) -> dict[str, str]:
    return {
        **ENVIRONMENT,
        "NOMERCY_PACKAGES": ",".join(limits.packages),
        "PATH": mounts.PATH,
        "PYTHONPATH": mounts.PACKAGES,
        "HOME": "/tmp",
        "TMPDIR": "/tmp",
        "USER": "bot",
        "LANG": "C.UTF-8",
    }
