"""The table of results on goals. A change here needs a migration."""

from sqlalchemy import JSON
from sqlmodel import Field

from nomercy_runner.store.rows import Row


class Measurement(Row, table=True):
    """An upload's games against one goal's bot."""

    submission_id: int = Field(primary_key=True, foreign_key="submission.id")
    goal: int = Field(primary_key=True)
    graded: bool = Field(primary_key=True)  # or else it is practice
    games: int = 0
    wins: int = 0
    forfeits: int = 0
    void: int = 0  # further games, which do not count since the goal's bot faulted in them
    seconds: float = 0.0  # of the workers' time
    fault_record: list[int] = Field(default_factory=list, sa_type=JSON)
    met: bool | None = None  # None until the answer is sure
    withdrawn: str | None = None  # why the upload's bot was, which fails the goal
    waiting: str | None = None  # why its games cannot be played

    @property
    def reached(self) -> int:
        return self.games + self.void
