"""Keeps bots warm from one set of games to the next."""

import asyncio
import shutil
import sys
import tempfile
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Self

from nomercy.bundles.bundle import unpack
from nomercy.bundles.program import Program
from nomercy.engine.rules import Rules
from nomercy.launch.connection import Connection
from nomercy.launch.instance import Instance, Remote
from nomercy.launch.limits import Limits
from nomercy.launch.plain import PlainChild
from nomercy.referee.link import NoStartError
from nomercy.referee.outcomes import Fault, FaultKind


class Pool:
    """Use it from one thread that outlives it. Two bots never share a process."""

    def __init__(
        self,
        programs: Mapping[int, Program],
        fetch: Callable[[str], bytes],
        rules: Rules,
        limits: Limits,
        memory: int | None = None,
    ) -> None:
        """`fetch` gives a bundle's archive by hash. `memory` bounds the bytes of idle bots."""
        self._fetch = fetch
        self._limits = limits
        self._memory = memory
        self._scratch = Path(tempfile.mkdtemp(prefix="nomercy-"))
        self._loop = asyncio.new_event_loop()
        self._connections = {  # the most recently used last
            bot: Connection(partial(self._launch, program), self._loop, rules, limits)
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
        for connection in self._connections.values():
            connection.close_unless_rested()
        return links

    def close(self) -> None:
        for connection in self._connections.values():
            connection.close()
        self._loop.close()
        shutil.rmtree(self._scratch, ignore_errors=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _launch(self, program: Program) -> Instance:
        if program.address:
            return Remote(program.address)
        folder = self._folder(program.bundle) if program.bundle else self._scratch
        command = list(program.command or _python_command(program))
        if not shutil.which(str(folder / command[0]) if "/" in command[0] else command[0]):
            message = f"The command in bot.toml names {command[0]!r}, which is not installed."
            raise NoStartError(Fault(FaultKind.CRASH, message))
        return PlainChild(command, folder, self._scratch, self._limits)

    def _folder(self, bundle: str) -> Path:
        folder = self._scratch / bundle
        if not folder.exists():
            unpack(self._fetch(bundle), folder)
        return folder


def _python_command(program: Program) -> list[str]:
    arguments = filter(None, [program.built_in, program.file, program.class_name])
    return [sys.executable, "-P", "-m", "nomercy.player", *arguments]
