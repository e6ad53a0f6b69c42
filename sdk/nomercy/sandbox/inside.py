"""Looks into a running sandbox from outside, trusting nothing that a bot can write."""

import os
import stat
from contextlib import suppress
from typing import Final, NamedTuple

_INODE_BYTES: Final = 1024  # of kernel memory for each file, however empty
_WRITABLE: Final = ("tmp", "dev/shm")


class Usage(NamedTuple):
    cpu: float  # seconds, ended children included
    memory: int  # resident bytes


class Inside:
    def __init__(self, root: int) -> None:
        self._root = root
        self._socket: int | None = None

    @staticmethod
    def open(pid: int, marker: str) -> "Inside | None":
        """None until the sandbox is set up. Before that, its root is the host's."""
        try:
            root = os.open(f"/proc/{pid}/root", os.O_PATH | os.O_DIRECTORY)
        except OSError:
            return None
        if os.access(marker.lstrip("/"), os.F_OK, dir_fd=root):
            return Inside(root)
        os.close(root)
        return None

    def socket_path(self, path: str) -> str | None:
        """A path of ours to the socket in /tmp. A link there cannot point us somewhere else."""
        if self._socket is None:
            try:
                found = os.open(path.lstrip("/"), os.O_PATH | os.O_NOFOLLOW, dir_fd=self._root)
            except OSError:
                return None
            if not stat.S_ISSOCK(os.fstat(found).st_mode):
                os.close(found)
                return None
            self._socket = found
        return f"/proc/self/fd/{self._socket}"

    def usage(self) -> Usage:
        """The sandbox's first process adopts orphans, so its totals include theirs."""
        ticks = resident = peak = 0
        for pid in self._numbered("proc"):
            with suppress(OSError, IndexError):  # it has just ended
                ticks += sum(map(int, self._stat(f"proc/{pid}")[11:15]))
                now, most = self._kibibytes(pid)
                resident, peak = resident + now, max(peak, most)
        files = 0
        for folder in _WRITABLE:
            with suppress(OSError):
                disk = os.statvfs(f"/proc/self/fd/{self._root}/{folder}")
                files += disk.f_files - disk.f_ffree
        memory = 1024 * max(resident, peak) + _INODE_BYTES * files
        return Usage(ticks / os.sysconf("SC_CLK_TCK"), memory)

    def processes(self) -> list[str]:
        """Paths of ours to their folders in its /proc."""
        return [f"/proc/self/fd/{self._root}/proc/{pid}" for pid in self._numbered("proc")]

    def close(self) -> None:
        os.close(self._root)
        if self._socket is not None:
            os.close(self._socket)

    def _kibibytes(self, pid: int) -> tuple[int, int]:
        """Resident now, and at its peak."""
        status = self._read(f"proc/{pid}/status")
        if b"\nVmRSS:" not in status:  # its first thread has ended, but others may live
            threads = self._numbered(f"proc/{pid}/task")
            status = self._read(f"proc/{pid}/task/{threads[-1]}/status")
        now, most = (status.partition(key)[2].split()[0] for key in (b"\nVmRSS:", b"\nVmHWM:"))
        return int(now), int(most)

    def _stat(self, folder: str) -> list[bytes]:
        """The fields after the process's name, which may itself hold anything."""
        return self._read(f"{folder}/stat").rpartition(b")")[2].split()

    def _read(self, path: str) -> bytes:
        file = os.open(path, os.O_RDONLY, dir_fd=self._root)
        try:
            return os.read(file, 4096)
        finally:
            os.close(file)

    def _numbered(self, folder: str) -> list[int]:
        try:
            names = os.listdir(f"/proc/self/fd/{self._root}/{folder}")  # noqa: PTH208
        except OSError:
            return []
        return [int(name) for name in names if name.isdecimal()]
