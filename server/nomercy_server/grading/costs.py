"""How much of the workers' time a contest's grades will still take."""

import math
from collections.abc import Sequence
from statistics import fmean, variance
from typing import Final

from sqlmodel import Session, col

from nomercy_runner.store.rows import table
from nomercy_server.contests.contest import goals_of
from nomercy_server.contests.models import Contest
from nomercy_server.grading.due import not_awaited
from nomercy_server.grading.models import Measurement
from nomercy_server.grading.stopping import expected_games
from nomercy_server.submissions.selection import graded_submissions

_FEWEST_LEFT: Final = 100  # games, of a measurement that has outlasted its forecast
_FEWEST_RECORDS: Final = 8
_SPREAD: Final = 12  # points around a goal, until the class has shown its own
_LEAST_SPREAD: Final = 2


def seconds_for_grades(session: Session, tournament_id: int) -> float:
    """Of the uploads that count now. Practice tells their speed, and how near a goal they are."""
    goals = goals_of(session, tournament_id)
    out = not_awaited(session, session.get_one(Contest, tournament_id))
    counting = graded_submissions(session, tournament_id) if goals else {}
    uploads = [one for competitor, one in counting.items() if competitor not in out]
    own = col(Measurement.submission_id).in_([one.id for one in uploads])
    rows = session.connection().execute(table(Measurement).select().where(own))
    found = {(row.submission_id, row.goal, row.graded): row for row in rows}
    total = 0.0
    for goal in goals:
        practised = [
            row for row in found.values() if row.goal == goal.goal and row.games and not row.graded
        ]
        prior = _of_the_class([(row.wins, row.games) for row in practised]) or (
            goal.percent,
            _SPREAD,
        )
        for upload in uploads:
            practice, grade = (found.get((upload.id, goal.goal, is_it)) for is_it in (False, True))
            if grade and grade.met is not None:
                continue
            both = [one for one in (practice, grade) if one]
            games, seconds = sum(one.games for one in both), sum(one.seconds for one in both)
            expected = expected_games(goal.percent, sum(one.wins for one in both), games, *prior)
            left = max(expected - (grade.games if grade else 0), _FEWEST_LEFT)
            total += left * (seconds / games if seconds and games else upload.game_seconds or 0)
    return total


def _of_the_class(records: Sequence[tuple[int, int]]) -> tuple[float, float] | None:
    """The mean percentage won, and the spread that luck does not explain, if there are enough."""
    if len(records) < _FEWEST_RECORDS:
        return None
    percents = [100 * wins / games for wins, games in records]
    mean = fmean(percents)
    luck = mean * (100 - mean) * fmean(1 / games for _, games in records)
    return round(mean), round(math.sqrt(max(variance(percents) - luck, _LEAST_SPREAD**2)))
