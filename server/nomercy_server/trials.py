"""Tries a submitted bot in a few real games."""

import tempfile
from contextlib import closing, suppress
from pathlib import Path
from typing import Final

from sqlalchemy.orm import aliased
from sqlmodel import Session, col, select

from nomercy.bundles.entrants import Entrant, read_entrant, read_path
from nomercy.bundles.files import safe_path
from nomercy.checking.trial import StepFailedError, Trial
from nomercy.errors import HostError, InputError
from nomercy.launch.availability import sandbox_problem
from nomercy.launch.launcher import Launcher
from nomercy.referee.outcomes import Fault
from nomercy_runner.store.database import Store
from nomercy_runner.store.models import Competitor, Submission, Tournament, Upload, key_of
from nomercy_runner.store.tournaments import open_tournament
from nomercy_runner.terms import Terms
from nomercy_server.accounts import find_account
from nomercy_server.contests import competitor_for, still_open
from nomercy_server.receipts import Receipt, receipt_of
from nomercy_server.submissions import Verdict, accept, add_submission, reject

_MOST_ATTEMPTS: Final = 3


def try_entrant(store: Store, entrant: Entrant, terms: Terms) -> float | Fault:
    """The seconds that it takes for a game, or its first fault."""
    launcher = Launcher.of([entrant], terms.limits, store.folders())
    with closing(Trial(entrant.program, launcher, terms.rules)) as trial:
        try:
            list(trial.steps([terms.seats]))
        except StepFailedError as error:
            return error.fault
        with suppress(StepFailedError):  # which games these are depends on the machine's speed
            trial.play_on_if_quick([terms.seats], more=100)
        return trial.cost().game_seconds


def try_next(store: Store, lane: int, sandbox: bool) -> bool:
    """Try one waiting submission, and say whether there was one."""
    with store.reading() as session:
        if _next_for(session, lane) is None:
            return False
    with store.writing() as session:
        submission = _next_for(session, lane)
        if submission is None:
            return False
        submission.lane = lane
        submission.attempts += 1
        if submission.attempts > _MOST_ATTEMPTS:
            reject(submission, "Trying this upload broke down three times. Tell the organiser.")
            return True
        name = session.get_one(Tournament, submission.tournament_id).name
    try:
        _try_submission(store, name, key_of(submission), sandbox)
    except (HostError, OSError):  # not the upload's doing, so it waits for the machine to mend
        with store.writing() as session:
            session.get_one(Submission, submission.id).attempts -= 1
        raise
    return True


def enter(store: Store, name: str, bot: str, account_name: str | None) -> Receipt:
    """The organiser's submission, tried here and now: a baseline, or on someone's behalf."""
    with open_tournament(store, name) as (session, tournament):
        still_open(session, tournament)
        account = None if account_name is None else find_account(session, account_name)
    entrant = read_entrant(bot)
    if entrant.bundle and tournament.terms.limits.sandbox and (problem := sandbox_problem()):
        raise InputError(problem)
    result = try_entrant(store, entrant, tournament.terms)
    with open_tournament(store, name, write=True) as (session, tournament):
        still_open(session, tournament)
        competitor = None if account else _baseline_called(session, tournament.id, entrant.name)
        competitor = competitor or competitor_for(session, tournament.id, account)
        wanted = None if account else entrant.name
        submission = add_submission(session, competitor, Path(bot).name, wanted, None)
        if entrant.bundle:
            session.add(Upload(submission_id=key_of(submission), content=entrant.bundle.archive))
        _record(session, submission, entrant, result)
        return receipt_of(session, tournament, submission)


def _next_for(session: Session, lane: int) -> Submission | None:
    """The oldest whose author has none before it, so that one author cannot fill every lane."""
    earlier = aliased(Submission)
    queued_behind = select(earlier).where(
        earlier.status == Verdict.PENDING,
        earlier.tournament_id == Submission.tournament_id,
        earlier.competitor == Submission.competitor,
        col(earlier.id) < col(Submission.id),
    )
    return session.exec(
        select(Submission)
        .where(Submission.status == Verdict.PENDING, ~queued_behind.exists())
        .where(col(Submission.lane).is_(None) | (col(Submission.lane) == lane))
        .order_by(col(Submission.id))
    ).first()


def _try_submission(store: Store, name: str, number: int, sandbox: bool) -> None:
    with open_tournament(store, name) as (session, tournament):
        file_name = session.get_one(Submission, number).file_name
        content = session.get_one(Upload, number).content
    try:
        entrant = _read_upload(file_name, content)
    except InputError as error:
        with store.writing() as session:
            reject(session.get_one(Submission, number), str(error))
        return
    result = try_entrant(store, entrant, tournament.terms.with_sandbox(sandbox))
    with store.writing() as session:
        _record(session, session.get_one(Submission, number), entrant, result)


def _read_upload(file_name: str, content: bytes) -> Entrant:
    """Only ever as a file's content, so that an upload cannot name an address or a path."""
    name = safe_path(file_name) if file_name.lower().endswith(".py") else "bot.zip"
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, name)
        path.write_bytes(content)
        return read_path(path)


def _record(
    session: Session, submission: Submission, entrant: Entrant, result: float | Fault
) -> None:
    if isinstance(result, Fault):
        reject(submission, f"{result.kind}: {result.message}", result.detail)
    else:
        accept(session, submission, entrant, result)


def _baseline_called(session: Session, tournament_id: int, name: str) -> Competitor | None:
    baselines = select(Competitor).filter_by(tournament_id=tournament_id, account_id=None)
    return session.exec(baselines.join(Submission).where(Submission.wanted_name == name)).first()
