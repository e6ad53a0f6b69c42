"""The flags that `run` and `open` share.

Numbers arrive as text, so that every bad one can be reported at once.
"""

import inspect
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import wraps
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from nomercy.cli.checks import Checks
from nomercy.cli.options import (
    Memory,
    MoveTime,
    Rule,
    Seed,
    Target,
    game_option,
    limit_option,
    option,
)
from nomercy.launch.limits import Limits

if TYPE_CHECKING:
    from nomercy_runner.tournaments.options import TournamentOptions

_Options = TypeVar("_Options", bound="TournamentOptions")

Against = Annotated[
    list[str] | None, game_option("--against", "BOT", "The others play only this. May be repeated.")
]
Anchor = Annotated[str | None, game_option("--anchor", "BOT", "Pin this bot at 1500.")]
Name = Annotated[str, typer.Argument(metavar="NAME", help="The tournament's name.")]
RayAddress = Annotated[
    str | None, option("--ray", "ADDRESS", "Use this Ray cluster, not a private Ray.")
]
NoSandbox = Annotated[
    bool, limit_option("--no-sandbox", None, "Run the bots with your own rights. For trusted code.")
]


@dataclass(frozen=True)
class GameFlags:
    seats: Annotated[str, game_option("--seats", "N", "Bots at each table, 2 to 6.")] = "2"
    games: Annotated[
        str | None,
        game_option("--games", "N", "Games at each table: 1,000, or fewer in a big field."),
    ] = None
    precision: Annotated[
        str | None,
        game_option("--precision", "ELO", "Play on until every interval is this narrow."),
    ] = None
    podium: Annotated[
        str | None, game_option("--podium", "K", "Add play-offs until the first K places are sure.")
    ] = None
    margin: Annotated[
        str | None, game_option("--margin", "ELO", "With --podium, the gap that is a tie: 10.")
    ] = None
    max_games: Annotated[
        str | None,
        game_option("--max-games", "N", "With --precision or --podium, the most in all."),
    ] = None
    finish_in: Annotated[
        str | None,
        game_option("--finish-in", "TIME", "As in 8h or 90m, or none. A contest's final has 12h."),
    ] = None
    seed: Seed = None
    target: Target = None
    rule: Rule = None
    move_time: MoveTime = None
    start_time: Annotated[str, limit_option("--start-time", "SECONDS", "CPU time to start.")] = (
        f"{Limits.start_time:g}"
    )
    memory: Memory = None
    log_size: Annotated[
        str, limit_option("--log-size", "KIB", "How much of its latest output is kept.")
    ] = str(Limits.log_size)
    processes: Annotated[
        str, limit_option("--processes", "N", "How many processes and threads it may have.")
    ] = str(Limits.processes)
    disk: Annotated[str, limit_option("--disk", "MIB", "The size of its temporary folder.")] = str(
        Limits.disk
    )
    packages: Annotated[
        str, limit_option("--packages", "NAME,...", "Installed Python packages to allow, or none.")
    ] = ",".join(Limits.packages)
    no_sandbox: NoSandbox = False

    def read(self, checks: Checks, model: type[_Options], **more: Any) -> _Options:
        given = asdict(self)
        given["sandbox"] = False if given.pop("no_sandbox") else None
        return checks.read_game(model, **given, **more)


def with_game_flags(command: Callable[..., None], defaults: bool = True) -> Callable[..., None]:
    """Show Typer each field of GameFlags in place of the command's `flags` parameter."""
    shared = inspect.signature(GameFlags).parameters
    own = [p for p in inspect.signature(command).parameters.values() if p.name != "flags"]

    @wraps(command)
    def expanded(**values: Any) -> None:
        command(flags=GameFlags(**{name: values.pop(name) for name in shared}), **values)

    parameters = [*own, *(p if defaults else p.replace(default=None) for p in shared.values())]
    expanded.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    expanded.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return expanded


def read_workers(checks: Checks, workers: str | None, ray: str | None) -> int | None:
    """Check --workers and --ray together."""
    from nomercy.options.games import WorkerOptions
    from nomercy_runner.cluster.options import ClusterOptions

    if ray is None:
        return checks.read(WorkerOptions, workers=workers).workers
    return checks.read(ClusterOptions, ray=ray, workers=workers).workers
