"""Rejects a submission, or accepts it and makes it an entry."""

from collections.abc import Iterable

from sqlmodel import Session

from nomercy.bundles.entrants import Entrant
from nomercy.errors import Problem
from nomercy.text import printable
from nomercy_runner.tournaments.entries import store_version
from nomercy_server.contests.models import Competitor
from nomercy_server.submissions.entering import note_missing_entries, update_entry
from nomercy_server.submissions.models import Submission, Upload, Verdict
from nomercy_server.submissions.naming import public_name
from nomercy_server.submissions.quota import OVER_QUOTA_REMEDY, store_within_quota


def reject(
    session: Session,
    submission: Submission,
    error: str,
    remedy: str,
    detail: str = "",
    problem: Problem = Problem(),
) -> None:
    submission.status = Verdict.REJECTED
    submission.error = printable(error)
    submission.detail = printable(detail) or None
    place = {"file": problem.file and printable(problem.file), "line": problem.line}
    submission.findings = submission.findings | place | {"remedy": remedy}
    note_missing_entries(session, submission.tournament_id)


def note_findings(submission: Submission, entrant: Entrant, warnings: Iterable[str]) -> None:
    """Under the receipt's own keys."""
    submission.findings = {
        "bot_file": entrant.main,
        "bot_class": entrant.program.class_name,
        "warnings": [printable(warning) for warning in warnings],
    }


def accept(
    session: Session, submission: Submission, entrant: Entrant, game_seconds: float | None
) -> None:
    """Unless its files would pass the quota, which binds no organiser: then it is rejected."""
    competitor = session.get_one(Competitor, (submission.tournament_id, submission.competitor))
    bundle = None if submission.by_organiser else entrant.bundle
    if bundle and (problem := store_within_quota(session, competitor, bundle)):
        reject(session, submission, problem, OVER_QUOTA_REMEDY)
        return
    chosen = submission.wanted_name or (entrant.name if entrant.name_is_chosen else None)
    entrant = entrant._replace(name=public_name(session, competitor, chosen))
    submission.version_id = store_version(session, entrant)
    submission.game_seconds = game_seconds
    submission.uses_built_ins = entrant.uses_built_ins
    submission.status = Verdict.ACCEPTED
    if upload := session.get(Upload, submission.id):
        session.delete(upload)
    if submission.ranks:
        update_entry(session, competitor)
        note_missing_entries(session, submission.tournament_id)
