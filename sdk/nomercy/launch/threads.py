"""What Linux tells of a process's threads: their children, and their waits for a core.

A process is named by its folder, such as /proc/7, since a sandbox has a /proc of its own.
"""

import os
import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Final, NamedTuple

import psutil

OURSELVES: Final = "/proc/self"
LISTS_CHILDREN: Final = Path("/proc/thread-self/children").exists()


class Turns(NamedTuple):
    """Seconds, summed over threads."""

    ran: float = 0.0
    queued: float = 0.0  # for a core. The kernel adds a wait only once it is over


class TurnMeter:
    def __init__(self) -> None:
        self._last: dict[str, Turns] = {}

    def read(self, processes: Iterable[str]) -> Turns:
        """Since the last reading. It is nothing on a kernel that keeps no such figures."""
        before, self._last = self._last, {}
        ran = queued = 0.0
        for thread in _threads_of(processes):
            if figures := _read(f"{thread}/schedstat").split():
                now = self._last[thread] = Turns(int(figures[0]) / 1e9, int(figures[1]) / 1e9)
                then = before.get(thread, Turns())
                ran += max(0.0, now.ran - then.ran)
                queued += max(0.0, now.queued - then.queued)
        return Turns(ran, queued)


def wants_a_core(processes: Iterable[str], or_a_disk: bool) -> bool:
    """Whether any thread but the caller is running, or waiting to."""
    states = (b"R", b"D") if or_a_disk else (b"R",)
    caller = f"{OURSELVES}/task/{threading.get_native_id()}"
    return any(
        _read(f"{thread}/stat").rpartition(b") ")[2][:1] in states  # a name may hold anything
        for thread in _threads_of(processes)
        if thread != caller
    )


def descendants(pid: int) -> list[int]:
    """With `LISTS_CHILDREN` it reads only these. psutil reads every process of the machine."""
    if not LISTS_CHILDREN:
        with suppress(psutil.Error):
            return [child.pid for child in psutil.Process(pid).children(recursive=True)]
        return []
    found = [pid]
    for parent in found:
        for thread in _threads_of([f"/proc/{parent}"]):
            with suppress(OSError):
                children = map(int, Path(thread, "children").read_bytes().split())
                found += set(children).difference(found)
    return found[1:]


def _threads_of(processes: Iterable[str]) -> Iterator[str]:
    for process in processes:
        with suppress(OSError):  # it has ended
            yield from (f"{process}/task/{n}" for n in os.listdir(f"{process}/task"))  # noqa: PTH208


def _read(path: str) -> bytes:
    """Nothing, if the thread has ended."""
    with suppress(OSError), open(path, "rb", buffering=0) as file:  # noqa: PTH123
        return file.read(4096)
    return b""
