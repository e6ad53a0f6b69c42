"""The options that `run` and `open` share.

Numbers arrive as text, so that every bad one can be reported at once.
"""

import inspect
import os
import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Annotated, Any, Final

import typer

from nomercy.cli.checks import Checks
from nomercy.launch.limits import Limits
from nomercy_runner.terms import Terms

_WORKERS_PER_CORE: Final = 16


def option(flag: str, metavar: str | None, text: str, panel: str | None = None) -> Any:
    return typer.Option(flag, metavar=metavar, help=text, rich_help_panel=panel)


def _game(flag: str, metavar: str, text: str) -> Any:
    return option(flag, metavar, text, "The games")


def _limit(flag: str, metavar: str | None, text: str) -> Any:
    return option(flag, metavar, text, "Limits for each bot")


Name = Annotated[str, typer.Argument(metavar="NAME", help="The tournament's name.")]
Workers = Annotated[str | None, option("--workers", "N", "How many cores to use. By default all.")]
RayAddress = Annotated[
    str | None, option("--ray", "ADDRESS", "Use this Ray cluster, not a private Ray.")
]
NoSandbox = Annotated[
    bool, _limit("--no-sandbox", None, "Run the bots with your own rights. For trusted code.")
]


@dataclass(frozen=True)
class GameOptions:
    seats: Annotated[str, _game("--seats", "N", "Bots at each table, 2 to 6.")] = "2"
    games: Annotated[
        str | None, _game("--games", "N", "Games at each table: 1,000, or fewer in a big field.")
    ] = None
    seed: Annotated[
        str | None, _game("--seed", "N", "Fixes every deal. By default secret and random.")
    ] = None
    target: Annotated[
        str | None, _game("--target", "POINTS", "Play each game to this score, not one round.")
    ] = None
    rule: Annotated[
        list[str] | None, _game("--rule", "KEY=VALUE", "Change a rule, as in stacking=off.")
    ] = None
    move_time: Annotated[
        str, _limit("--move-time", "SECONDS", "CPU time for a decision, on average.")
    ] = f"{Limits.move_time:g}"
    start_time: Annotated[str, _limit("--start-time", "SECONDS", "CPU time to start.")] = (
        f"{Limits.start_time:g}"
    )
    memory: Annotated[str, _limit("--memory", "MIB", "Memory.")] = str(Limits.memory)
    log_size: Annotated[str, _limit("--log-size", "KIB", "Output kept.")] = str(Limits.log_size)
    processes: Annotated[str, _limit("--processes", "N", "Threads too.")] = str(Limits.processes)
    disk: Annotated[str, _limit("--disk", "MIB", "Its temporary folder.")] = str(Limits.disk)
    packages: Annotated[
        str, _limit("--packages", "NAME,...", "Installed Python packages to allow, or none.")
    ] = ",".join(Limits.packages)
    no_sandbox: NoSandbox = False

    def games_per_table(self, checks: Checks) -> int | None:
        return None if self.games is None else checks.whole("--games", self.games, 1, 10**9)

    def terms(self, checks: Checks) -> Terms:
        seats = checks.whole("--seats", self.seats, 2, 6)
        seed = str(secrets.randbits(128)) if self.seed is None else self.seed
        limits = Limits(
            move_time=checks.seconds("--move-time", self.move_time, 0.0001, 3600),
            start_time=checks.seconds("--start-time", self.start_time, 1, 3600),
            memory=checks.whole("--memory", self.memory, 64, 2**20),
            log_size=checks.whole("--log-size", self.log_size, 1, 1024),
            sandbox=not self.no_sandbox,
            processes=checks.whole("--processes", self.processes, 16, 10_000),
            disk=checks.whole("--disk", self.disk, 1, 2**20),
            packages=checks.packages(self.packages),
        )
        rules = checks.rules(self.rule or [], self.target, seats)
        return Terms(seats, checks.whole("--seed", seed, 0, 2**256), rules, limits)


def with_game_options(command: Callable[..., None]) -> Callable[..., None]:
    """Show Typer each field of GameOptions in place of the command's `options` parameter."""
    shared = inspect.signature(GameOptions).parameters
    own = [p for p in inspect.signature(command).parameters.values() if p.name != "options"]

    @wraps(command)
    def expanded(**values: Any) -> None:
        command(options=GameOptions(**{name: values.pop(name) for name in shared}), **values)

    parameters = [*own, *shared.values()]
    expanded.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    expanded.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return expanded


def read_workers(checks: Checks, workers: str | None, ray: str | None) -> int | None:
    """Check --workers and --ray together."""
    address = re.fullmatch(r"auto|(?:[\w.-]+|\[[0-9A-Fa-f:.]+\]):([0-9]{1,5})", ray or "")
    if ray is not None and (not address or int(address[1] or 1) not in range(1, 65536)):
        checks.problems.append(f"--ray takes a cluster's HOST:PORT, or auto, not {ray!r}.")
    most = 10_000 if ray else _WORKERS_PER_CORE * (os.cpu_count() or 1)
    return None if workers is None else checks.whole("--workers", workers, 1, most)
