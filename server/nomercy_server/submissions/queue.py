"""The uploads that wait for a trial. One that the server fails at gets a few more tries."""

from datetime import timedelta
from typing import Final

from sqlalchemy.orm import aliased
from sqlmodel import Session, col, select

from nomercy.languages.toolchains import ToolchainError
from nomercy.launch.room import Room
from nomercy_runner import clock
from nomercy_runner.store.database import Store
from nomercy_runner.tournaments.models import Tournament
from nomercy_server.log import describe, log
from nomercy_server.submissions.entering import note_missing_entries
from nomercy_server.submissions.models import Submission, Verdict
from nomercy_server.submissions.selection import for_the_ranking
from nomercy_server.submissions.trials import as_it_is_now, try_submission

# After each try. One more follows the last, but only when the contest closes.
_PAUSES: Final = tuple(timedelta(seconds=seconds) for seconds in (5, 25, 60))
_MOST_TRIES: Final = len(_PAUSES)
_FAILURES_IN_A_ROW: Final = 3  # which point to the server, and not to an odd upload
_FAILED: Final = (
    "The server could not try this upload. That is not your fault. It is kept with the time that "
    "it arrived, and the organiser can have it tried again."
)
_NO_TOOLCHAIN: Final = (
    "This server cannot build or run bots in {}. That is not your bot's fault. The upload is kept "
    "with the time that it arrived. Ask the organiser to install the language and try it again."
)


def try_next(store: Store, process: int, sandbox: bool, room: Room) -> bool:
    """Try one waiting submission, and say whether there was one. An error is noted and raised."""
    with store.reading() as session:
        if _next_for(session, process, sandbox) is None:
            return False
    with store.writing() as session:
        submission = _next_for(session, process, sandbox)
        if submission is None:
            return False
        name = session.get_one(Tournament, submission.tournament_id).name
        if submission.lane is not None and submission.attempts >= _MOST_TRIES:
            _put_back(session, name, submission, "The process that was trying it died or hung.")
            return True
        submission.lane = process
        submission.attempts += 1
    try:
        try_submission(store, name, submission, sandbox, room)
    except ToolchainError as error:
        with store.writing() as session:
            if waiting := as_it_is_now(session, submission):
                waiting.attempts = max(waiting.attempts, _MOST_TRIES)  # a pause would not help
                _put_back(
                    session, name, waiting, str(error), _NO_TOOLCHAIN.format(error.language.title)
                )
    except Exception as error:
        with store.writing() as session:
            if (waiting := as_it_is_now(session, submission)) is None:
                return True
            _put_back(session, name, waiting, describe(error))
        raise
    return True


def due_a_last_try(session: Session, tournament_id: int) -> list[Submission]:
    failed = session.exec(for_the_ranking(tournament_id, Verdict.FAILED))
    return [one for one in failed if one.attempts <= _MOST_TRIES]


def queue_again(submission: Submission) -> None:
    submission.status, submission.error = Verdict.PENDING, None


def trials_under_way(session: Session) -> bool:
    tried = select(Submission.id).filter_by(status=Verdict.PENDING)
    return session.exec(tried.where(col(Submission.lane).is_not(None))).first() is not None


def trials_keep_failing(session: Session) -> bool:
    tried = select(Submission.status).where(Submission.status != Verdict.PENDING)
    latest = session.exec(tried.order_by(col(Submission.id).desc()).limit(_FAILURES_IN_A_ROW))
    return list(latest).count(Verdict.FAILED) == _FAILURES_IN_A_ROW


def _put_back(
    session: Session, name: str, submission: Submission, cause: str, told: str = _FAILED
) -> None:
    pause = _PAUSES[min(submission.attempts, _MOST_TRIES) - 1]
    submission.lane, submission.next_try = None, clock.now() + pause
    if submission.attempts < _MOST_TRIES:
        log.warning("%s: submission %d will be tried again. %s", name, submission.id, cause)
    else:
        submission.status, submission.error = Verdict.FAILED, told
        words = "%s: the server could not try submission %d. %s 'nomercy retry' queues it again."
        log.error(words, name, submission.id, cause)
        note_missing_entries(session, submission.tournament_id)


def _next_for(session: Session, process: int, sandbox: bool) -> Submission | None:
    """The oldest whose author has none before it, so that one author cannot busy every process."""
    earlier = aliased(Submission)
    queued_behind = select(earlier).where(
        earlier.status == Verdict.PENDING,
        earlier.tournament_id == Submission.tournament_id,
        earlier.competitor == Submission.competitor,
        col(earlier.id) < col(Submission.id),
    )
    query = (
        select(Submission)
        .where(Submission.status == Verdict.PENDING, ~queued_behind.exists())
        .where(col(Submission.lane).is_(None) | (col(Submission.lane) == process))
        .where(col(Submission.next_try).is_(None) | (col(Submission.next_try) < clock.now()))
    )
    if sandbox:  # a contest that was opened without one waits
        sandboxed = select(Tournament.id).where(col(Tournament.limits)["sandbox"].as_boolean())
        query = query.where(col(Submission.tournament_id).in_(sandboxed))
    return session.exec(query.order_by(col(Submission.id)).limit(1)).first()
