"""What an organiser may choose for a contest."""

from datetime import timedelta
from typing import Annotated, Final, NamedTuple

from pydantic import Field, PlainValidator, ValidationInfo, field_validator

from nomercy.errors import InputError
from nomercy.options.games import WorkerOptions
from nomercy.options.model import refusal
from nomercy_runner.clock import length_text
from nomercy_runner.tournaments.options import TimeLimit, TournamentOptions
from nomercy_server.contests.deadlines import Deadline, parse_deadline

_PERCENTS: Final = (4, 99)  # a goal must tell its percentage from one that is 3 points less
_MOST_POINTS: Final = 10_000
_MOST_GOALS: Final = 20


class GoalOption(NamedTuple):
    bot: str
    percent: float
    points: float

    def __str__(self) -> str:
        return f"{self.bot}:{self.percent:g}:{self.points:g}"


def _read_deadline(given: object) -> Deadline | None:
    if given is None or isinstance(given, Deadline):
        return given
    try:
        return parse_deadline(str(given))
    except InputError as error:
        raise refusal(str(error)) from None


def _read_goal(given: object) -> GoalOption:
    if isinstance(given, GoalOption):
        return given
    try:
        bot, percent, points = str(given).rsplit(":", 2)
        goal = GoalOption(bot.strip(), float(percent.strip().removesuffix("%")), float(points))
    except ValueError:
        goal = GoalOption("", 0, 0)
    low, high = _PERCENTS
    if not (goal.bot and low <= goal.percent <= high and 0 <= goal.points <= _MOST_POINTS):
        raise refusal(
            f"{given!r} is not a goal. Write BOT:PERCENT:POINTS, as in greedy:55:10, with a "
            f"percentage from {low} to {high} and at most {_MOST_POINTS:,} points."
        )
    return goal


def _read_goals(given: object) -> tuple[GoalOption, ...]:
    texts = given if isinstance(given, list | tuple) else [given]
    if len(texts) > _MOST_GOALS:
        raise refusal(f"A contest has at most {_MOST_GOALS} goals.")
    return () if list(texts) == ["none"] else tuple(map(_read_goal, texts))


DeadlineOption = Annotated[
    Deadline | None, PlainValidator(_read_deadline, json_schema_input_type=str | None)
]
DeadlineOrNone = Annotated[  # which must be said in so many words
    Deadline | None,
    PlainValidator(
        lambda given: None if given == "none" else _read_deadline(str(given)),
        json_schema_input_type=str,
    ),
]
_Goals = Annotated[
    tuple[GoalOption, ...], PlainValidator(_read_goals, json_schema_input_type=list[str])
]


class ContestOptions(TournamentOptions, WorkerOptions):
    finish_in: TimeLimit = timedelta(hours=12)
    deadline: DeadlineOption = None
    late_days: int = Field(0, ge=0, le=365)
    goals: _Goals = ()
    against: tuple[str, ...] = ()
    anchor: str | None = None
    private: bool = False
    join: bool = False
    require_approval: bool = False
    allow_built_ins: bool = False
    workbench: bool = True
    max_upload: int = Field(20, ge=1, le=50, json_schema_extra={"x-unit": "MiB"})
    uploads_per_hour: int = Field(30, ge=1, le=10_000)

    @field_validator("against")
    @classmethod
    def _fills_a_table(cls, against: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        against = () if against == ("none",) else tuple(dict.fromkeys(against))
        if 0 < len(against) < (others := info.data.get("seats", 2) - 1):
            raise refusal(f"against needs {others} or more bots, to fill a table.", "against")
        return against

    def staff_bots(self) -> list[str]:
        """All that it names."""
        anchor = [self.anchor] if self.anchor else []
        return list(dict.fromkeys([*(goal.bot for goal in self.goals), *self.against, *anchor]))


def as_text(value: object) -> str:
    """An option's value, as a form and the log show it."""
    if isinstance(value, Deadline):
        return value.as_typed()
    if isinstance(value, timedelta):
        return length_text(value)
    if isinstance(value, bool):
        return "on" if value else ""
    if isinstance(value, tuple):
        return "\n".join(map(str, value))
    return "" if value is None else str(value)
