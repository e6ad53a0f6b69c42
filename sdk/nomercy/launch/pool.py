"""Keeps bots warm from one set of games to the next."""

import time
from collections.abc import Container, Mapping
from functools import partial
from typing import Final, Self

from nomercy.bundles.program import Program
from nomercy.engine.rules import Rules
from nomercy.launch.connection import Connection
from nomercy.launch.launcher import Launcher
from nomercy.v1 import player_pb2 as pb
from nomercy.wire import PROTOCOL_VERSION, encode_rules

_PATROL_SECONDS: Final = 0.5
_PATROL_SECONDS_A_BOT: Final = 0.02  # keeps it to a few hundredths of the time in a large field
_LEAST_MEMORY: Final = 48 * 2**20  # of a bot that has yet to start


class Pool:
    """Use it from one thread that outlives it. Two bots never share a process."""

    def __init__(self, launcher: Launcher, rules: Rules, memory: int | None = None) -> None:
        """`memory` bounds the bytes of all live bots, by stopping those that are not in use."""
        self._launcher = launcher
        self._memory = memory
        self._next_patrol = 0.0
        limits = launcher.limits
        self._hello = pb.Hello(
            protocol_version=PROTOCOL_VERSION,
            rules=encode_rules(rules),
            move_time=limits.move_time,
            reserve=limits.reserve,
        )
        self._connections: dict[int, Connection] = {}  # the most recently used last

    def links(self, programs: Mapping[int, Program]) -> dict[int, Connection]:
        """Links to these bots, which start when first asked. Others may be stopped for room."""
        links = {
            bot: self._connections.pop(bot) if bot in self._connections else self._connect(program)
            for bot, program in programs.items()
        }
        used = sum(connection.peak_memory or _LEAST_MEMORY for connection in links.values())
        for connection in reversed(self._connections.values()):
            used += connection.memory()
            if self._memory is not None and used > self._memory:
                connection.close()
        self._connections |= links
        for connection in links.values():
            connection.refresh()
        return links

    def keep_only(self, bots: Container[int]) -> None:
        for bot in [bot for bot in self._connections if bot not in bots]:
            self._connections.pop(bot).close()

    def close(self) -> None:
        self.keep_only(())
        self._launcher.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _connect(self, program: Program) -> Connection:
        launch = partial(self._launcher.launch, program)
        return Connection(launch, self._hello, self._launcher.limits, self._patrol)

    def _patrol(self) -> None:
        if time.monotonic() > self._next_patrol:
            for connection in self._connections.values():
                connection.check_idle()
            pause = max(_PATROL_SECONDS, _PATROL_SECONDS_A_BOT * len(self._connections))
            self._next_patrol = time.monotonic() + pause
