"""Tries a submitted bot in a few real games."""

from collections.abc import Callable

from sqlmodel import Session

from nomercy.authoring.checking.remedies import remedy_for, remedy_for_cause
from nomercy.authoring.checking.trial import BUILDS
from nomercy.authoring.checking.verdict import Rejected, Verdict, warnings_about_games
from nomercy.bundles.entrants import Entrant
from nomercy.errors import InputError
from nomercy.execution.settings import GameSettings
from nomercy.launch.room import Room
from nomercy_runner.cluster.actor import Candidate
from nomercy_runner.store.database import Store
from nomercy_runner.tournaments.tournament import open_tournament
from nomercy_server.contests.built_ins import is_barred
from nomercy_server.log import log
from nomercy_server.submissions.models import Submission, Upload
from nomercy_server.submissions.reading import read_under_a_cap
from nomercy_server.submissions.verdicts import accept, note_findings, reject

Judge = Callable[[Candidate], Verdict]


def try_entrant(store: Store, entrant: Entrant, settings: GameSettings, room: Room) -> Verdict:
    return Candidate(entrant, settings, store.folders()).judge(room)


def try_submission(
    store: Store, name: str, submission: Submission, sandbox: bool, judge: Judge
) -> None:
    """Give it its verdict."""
    with open_tournament(store, name) as (session, tournament):
        upload = session.get(Upload, submission.id)
        barred = is_barred(session, tournament.id, submission.competitor)
    try:
        content = upload.content if upload else None
        entrant, warnings = read_under_a_cap(submission.file_name, content, barred)
    except InputError as error:
        with store.writing() as session:
            if waiting := as_it_is_now(session, submission):
                remedy = remedy_for_cause(error.problem.cause, uploaded=True)
                reject(session, waiting, str(error), remedy, problem=error.problem)
        log.info("%s: submission %d is rejected, as its files make no bot.", name, submission.id)
        return
    verdict = judge(Candidate(entrant, tournament.settings.with_sandbox(sandbox), store.folders()))
    warnings += warnings_about_games(verdict, tournament.settings.limits)
    with store.writing() as session:
        if (waiting := as_it_is_now(session, submission)) is None:
            return
        record_verdict(session, waiting, entrant, verdict, warnings, uploaded=True)
        status = waiting.status
    fault = f" ({verdict.failure.fault.kind})" if isinstance(verdict, Rejected) else ""
    log.info("%s: submission %d is %s%s.", name, submission.id, status, fault)


def as_it_is_now(session: Session, submission: Submission) -> Submission | None:
    """None if it has been deleted, even if SQLite has given its id to another."""
    now = session.get(Submission, submission.id)
    return now if now and now.received_at == submission.received_at else None


def record_verdict(
    session: Session,
    submission: Submission,
    entrant: Entrant,
    verdict: Verdict,
    warnings: list[str],
    uploaded: bool,
) -> None:
    note_findings(submission, entrant, warnings)
    if isinstance(verdict, Rejected):
        kind, message, detail, problem, _ = verdict.failure.fault
        remedy = remedy_for(verdict.failure, entrant.program, uploaded)
        said = message if verdict.failure.step == BUILDS else f"{kind}: {message}"
        reject(session, submission, said, remedy, detail, problem)
    else:
        accept(session, submission, entrant, verdict.cost.game_seconds)
