"""What a try found. Of its opponent, it holds only the name and the moves."""

from typing import NamedTuple

from pydantic import BaseModel

from nomercy.authoring.comparing.sequential import wilson
from nomercy.viewer.replay import Player


class Mistake(BaseModel):
    message: str
    remedy: str = ""
    detail: str = ""
    file: str | None = None
    line: int | None = None
    game: int | None = None  # or else it failed the check


class Report(BaseModel):
    trouble: str | None = None  # why it stopped short, other than a mistake
    mistake: Mistake | None = None  # the first
    warnings: list[str] = []
    opponent: str = ""
    seats: int = 2
    rules: dict[str, str | int | bool | None] = {}  # as they were, since a contest's may be edited
    results: list[str] = []  # by game: won, lost or forfeited

    @property
    def wins(self) -> int:
        return self.results.count("won")

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.wins, len(self.results))


class Game(NamedTuple):
    record: bytes
    players: list[Player]
    printed: dict[int, str]  # by move


class Findings(NamedTuple):
    report: Report
    games: list[Game]
