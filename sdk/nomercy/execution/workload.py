"""One tournament or match as workers see it, through all its round robins."""

import dataclasses
import math
from collections.abc import Callable, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from nomercy.bundles.program import Program
from nomercy.execution.settings import GameSettings
from nomercy.execution.units import BotCost
from nomercy.referee.live_game import LiveGame, NewGame


class Setup(NamedTuple):
    """What a worker must know of every game."""

    settings: GameSettings
    hidden: Sequence[Path] = ()  # folders that no bot may see
    strangers: frozenset[str] = frozenset()  # bundles that get the sandbox, whatever the settings
    new_game: NewGame = LiveGame  # a review has games in which a bot is held to a rule


@dataclasses.dataclass(eq=False)
class Workload:
    setup: Setup
    fetch: Callable[[str], bytes]  # a bundle's archive, by its hash
    workers: int | None = None  # the most that may play it at once
    field: Mapping[int, Program] = dataclasses.field(default_factory=dict)  # by entry
    can_wait: bool = False  # nobody is waiting for it, so it gets only workers that are idle
    parts: int = 1  # so many workloads like this one have one tournament's share between them
    longest_unit: float = math.inf  # seconds, for a caller that may stop at any game
    costs: dict[int, BotCost] = dataclasses.field(default_factory=dict)
    share: float = 0.0  # how much of the workers' time it has had
    key: int = dataclasses.field(default_factory=count().__next__)
