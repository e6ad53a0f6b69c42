"""How much of the workers' time a contest's grades will still take."""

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
    for upload in uploads:
        for goal in goals:
            practice, grade = (found.get((upload.id, goal.goal, is_it)) for is_it in (False, True))
            if grade and grade.met is not None:
                continue
            both = [one for one in (practice, grade) if one]
            games, seconds = sum(one.games for one in both), sum(one.seconds for one in both)
            expected = expected_games(goal.percent, sum(one.wins for one in both), games)
            left = max(expected - (grade.games if grade else 0), _FEWEST_LEFT)
            total += left * (seconds / games if seconds and games else upload.game_seconds or 0)
    return total
