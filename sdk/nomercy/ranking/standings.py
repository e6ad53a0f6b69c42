"""The ranking table, as commands print it and the API sends it.

It is public: fields may be added, but not changed.
"""

import csv
import json
from enum import StrEnum
from itertools import groupby
from typing import Any, Final, TextIO

from pydantic import BaseModel, Field

from nomercy.engine.rules import Rules
from nomercy.launch.limits import Limits
from nomercy.ranking.plan import Plan
from nomercy.referee.outcomes import FaultKind
from nomercy.text import spreadsheet_cell

DISQUALIFIED: Final = "was disqualified"  # as a row's `withdrawn`


class Status(StrEnum):
    OPEN = "open"
    RUNNING = "running"
    STOPPED = "stopped"
    FINISHED = "finished"


class EarlyEnd(StrEnum):
    ORGANISER = "organiser"
    TIME_LIMIT = "time limit"

    @property
    def words(self) -> str:
        return f"ended early by {'an' if self is EarlyEnd.ORGANISER else 'its'} {self}"


class Sort(StrEnum):
    ELO = "elo"
    POINTS = "points"


class StandingsRow(BaseModel):
    rank: int | None = Field(description="Null for a bot that has yet to play a rated game.")
    rank_low: int | None
    rank_high: int | None
    bot: str
    bot_id: int = Field(description="Stays the same through a bot's versions and names.")
    version: str
    elo: float | None
    elo_low: float | None
    elo_high: float | None
    games: int
    wins: int
    win_rate: float | None
    points: int
    mean_points: float | None
    knockouts: int
    knocked_out: int
    faults: dict[str, int]
    withdrawn: str | None
    averaged_games: int = Field(0, description="Those that `win_rate` and `mean_points` are of.")
    averaged_wins: int = 0

    @property
    def percent_won(self) -> float | None:
        """Unlike `win_rate`, it is not rounded."""
        return 100 * self.averaged_wins / self.averaged_games if self.averaged_games else None

    @property
    def disqualified(self) -> bool:
        return self.withdrawn == DISQUALIFIED

    @property
    def margin(self) -> float | None:
        """Half the width of its interval."""
        if self.elo_low is None or self.elo_high is None:
            return None
        return (self.elo_high - self.elo_low) / 2


class ScheduledEntry(BaseModel):
    entry: int
    bot: str
    withdrawn_game: int | None


class ScheduleSummary(BaseModel):
    first_game: int
    reached: int
    passes: list[int]
    against: list[int]
    entries: list[ScheduledEntry]


class PlayOffSummary(BaseModel):
    first_game: int
    games: int
    bots: list[str]


class Podium(BaseModel):
    places: list[list[str]] = Field(
        description="For each place, the bots that may hold it. Once settled, several are a tie."
    )
    settled: bool
    play_offs: list[PlayOffSummary]

    def steps(self) -> list[tuple[str, list[str]]]:
        """Places that the same bots share are one step, such as 1-2."""
        steps = []
        for bots, run in groupby(enumerate(self.places, start=1), lambda place: place[1]):
            first, *rest = (number for number, _ in run)
            steps.append((f"{first}-{rest[-1]}" if rest else str(first), bots))
        return steps


class StandingsTable(BaseModel):
    tournament: str
    status: Status
    games: int
    planned_games: int
    decisions: int
    seats: int
    seed: str | None = Field(description="Null until the tournament is finished.")
    seed_hash: str = Field(description="SHA-256 of the seed's decimal digits.")
    schedule_hash: str | None = Field(description="Binds the entries and the plan as well.")
    plan: Plan
    rules: Rules
    limits: Limits
    anchor: str | None = Field(description="The bot that is pinned at 1500.")
    precision: float | None
    too_wide: list[str] = Field(description="Bots whose intervals are wider than the precision.")
    schedule: ScheduleSummary
    sort: Sort
    standings: list[StandingsRow]
    podium: Podium | None = Field(
        None, description="If one was asked for, and the final has begun."
    )
    missing_entries: int = Field(
        0, description="Entries whose upload came in time, but which the server could not try."
    )
    ended_early: EarlyEnd | None = Field(
        None, description="What left it with fewer games than its plan gives."
    )
    # Why bots were disqualified, by `bot_id`. That is not public, so it is never written out.
    reasons: dict[int, str] = Field(default_factory=dict, exclude=True)

    @staticmethod
    def from_json(table: Any) -> "StandingsTable":
        """As any release wrote it. Raises ValueError."""
        try:
            if "plan" not in table:  # the first release gave only these parts of it
                schedule = table["schedule"]
                anchors = (e["entry"] for e in schedule["entries"] if e["bot"] == table["anchor"])
                plan = {"precision": table["precision"], "against": schedule["against"]}
                table = {"plan": plan | {"anchor": next(anchors, None)}, **table}
            return StandingsTable.model_validate({"schedule_hash": None, **table})
        except (KeyError, TypeError) as error:
            raise ValueError("These are not standings.") from error

    def as_json(self) -> str:
        """In ASCII, so that no name can steer a terminal."""
        return json.dumps(self.model_dump(mode="json"))

    def write_csv(self, out: TextIO) -> None:
        """Each field of a row is a column, and its faults are several: in all and by kind."""
        last = ("averaged_games", "averaged_wins")
        columns = [name for name in StandingsRow.model_fields if name not in ("faults", *last)]
        writer = csv.writer(out, lineterminator="\n")
        writer.writerow([*columns, "faults", *(f"faults_{kind}" for kind in FaultKind), *last])
        for row in self.standings:
            faults = [row.faults.get(kind, 0) for kind in FaultKind]
            cells = [spreadsheet_cell(getattr(row, name)) for name in columns]
            writer.writerow([*cells, sum(faults), *faults, *(getattr(row, name) for name in last)])
