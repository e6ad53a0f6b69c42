"""Keeps hold of a lock that may be lost with a connection, as when PostgreSQL restarts."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Final, Self

from nomercy.errors import HostError

_PATIENCE_SECONDS: Final = 2  # a killed runner's claim takes a moment to go
_RENEWAL_SECONDS: Final = 0.5


class Claim:
    def __init__(self, take: Callable[[], bool], refusal: str) -> None:
        """`take` tries for the lock, even if we have it. It raises HostError if it cannot tell."""
        self.lost = threading.Event()  # for good, since the other holder may have changed anything
        self._take = take
        self._refusal = refusal
        self._taking = threading.Lock()
        self._ended = threading.Event()
        self._keeper = threading.Thread(target=self._keep, daemon=True)

    def __enter__(self) -> Self:
        self.confirm()
        self._keeper.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._ended.set()
        self._keeper.join()

    def confirm(self) -> None:
        """Have the lock now, or raise HostError."""
        with self._taking:
            deadline = time.monotonic() + _PATIENCE_SECONDS
            while not self.lost.is_set():
                if self._take():
                    return
                if time.monotonic() > deadline:
                    self.lost.set()
                else:
                    time.sleep(0.1)
        raise HostError(self._refusal)

    def _keep(self) -> None:
        while not self._ended.wait(_RENEWAL_SECONDS):
            with suppress(HostError):
                self.confirm()
