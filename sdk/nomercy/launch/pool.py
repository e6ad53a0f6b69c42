"""Keeps bots warm from one set of games to the next."""

import time
from collections.abc import Mapping
from functools import partial
from typing import Final, Self

from nomercy.bundles.program import Program
from nomercy.engine.rules import Rules
from nomercy.launch.connection import Connection
from nomercy.launch.launcher import Launcher
from nomercy.v1 import player_pb2 as pb
from nomercy.wire import PROTOCOL_VERSION, encode_rules

_PATROL_SECONDS: Final = 0.5


class Pool:
    """Use it from one thread that outlives it. Two bots never share a process."""

    def __init__(
        self,
        programs: Mapping[int, Program],
        launcher: Launcher,
        rules: Rules,
        memory: int | None = None,
    ) -> None:
        """`memory` bounds the bytes of the bots that are kept warm but not in use."""
        self._launcher = launcher
        self._memory = memory
        self._patrolled = time.monotonic()
        limits = launcher.limits
        hello = pb.Hello(
            protocol_version=PROTOCOL_VERSION,
            rules=encode_rules(rules),
            move_time=limits.move_time,
            reserve=limits.reserve,
        )
        self._connections = {  # the most recently used last
            bot: Connection(partial(launcher.launch, program), hello, limits, self._patrol)
            for bot, program in programs.items()
        }

    def links(self, bots: list[int]) -> dict[int, Connection]:
        """Links to these bots, which start when first asked. Others may be stopped for room."""
        links = {bot: self._connections.pop(bot) for bot in bots}
        idle = 0
        for connection in reversed(self._connections.values()):
            idle += connection.memory()
            if self._memory is not None and idle > self._memory:
                connection.close()
        self._connections |= links
        for connection in links.values():
            connection.close_if_dead()
        return links

    def close(self) -> None:
        for connection in self._connections.values():
            connection.close()
        self._launcher.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _patrol(self) -> None:
        if time.monotonic() - self._patrolled > _PATROL_SECONDS:
            for connection in self._connections.values():
                connection.check_idle()
            self._patrolled = time.monotonic()
