"""The uploads that wait for a trial. One that the server fails at gets a few more tries.

Each contest has a queue of its own, and a slow trial does not hold up the next.
"""

from collections import Counter
from datetime import timedelta
from typing import Final

from sqlalchemy.orm import aliased
from sqlmodel import Session, col, func, select

from nomercy.languages.toolchains import ToolchainError
from nomercy_runner import clock
from nomercy_runner.cluster.trials import ClusterLostError
from nomercy_runner.store.database import SERVER_CLAIM, Store
from nomercy_runner.tournaments.models import Tournament
from nomercy_runner.tournaments.nodes import read_nodes
from nomercy_server.log import describe, log
from nomercy_server.submissions.entering import note_missing_entries
from nomercy_server.submissions.models import Submission, Verdict
from nomercy_server.submissions.selection import for_the_ranking
from nomercy_server.submissions.trials import Judge, as_it_is_now, try_submission

MOST_TRIALS: Final = 8  # at once, each in a process of its own
_KEPT_FREE: Final = 2  # of those, for contests that have no trial under way
_LEAST_AT_ONCE: Final = 2  # for a contest, however few the cores
_SLOW: Final = timedelta(seconds=5)  # after which a trial no longer holds up the next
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


def try_next(store: Store, process: int, sandbox: bool, judge: Judge) -> bool:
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
        submission.lane, submission.next_try = process, clock.now()
        submission.attempts += 1
    try:
        try_submission(store, name, submission, sandbox, judge)
    except ClusterLostError:
        with store.writing() as session:
            if waiting := as_it_is_now(session, submission):
                waiting.lane, waiting.attempts = None, waiting.attempts - 1
        raise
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


def release_trials(session: Session) -> None:
    """Those that the last server left, since this one may never start their processes."""
    for submission in trials_under_way(session):
        name = session.get_one(Tournament, submission.tournament_id).name
        _put_back(session, name, submission, "The server stopped during its trial.")
        submission.next_try = None


def trials_under_way(session: Session) -> list[Submission]:
    tried = select(Submission).filter_by(status=Verdict.PENDING)
    return list(session.exec(tried.where(col(Submission.lane).is_not(None))))


def place_for_trial(session: Session, submission: Submission) -> int | None:
    """Among its contest's uploads that wait, from 1. None once its trial has begun."""
    if submission.status != Verdict.PENDING or submission.lane is not None:
        return None
    waiting = select(func.count()).select_from(Submission)
    waiting = waiting.filter_by(
        tournament_id=submission.tournament_id, status=Verdict.PENDING, lane=None
    )
    return session.exec(waiting.where(col(Submission.id) <= submission.id)).one()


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
    """What this process's forerunner left, or else the next of the contest with fewest trials."""
    under_way = trials_under_way(session)
    if left := next((one for one in under_way if one.lane == process), None):
        return left
    if not (firsts := _first_of_each_contest(session, sandbox)):
        return None
    trials = Counter(one.tournament_id for one in under_way)
    lately = clock.now() - _SLOW
    quick = Counter(one.tournament_id for one in under_way if (one.next_try or lately) > lately)
    cores = sum(node.cores for node in read_nodes(session, SERVER_CLAIM).values())
    at_once = max(cores, _LEAST_AT_ONCE) if len(under_way) < MOST_TRIALS - _KEPT_FREE else 0
    may_begin = [
        one for one in firsts if not trials[one.tournament_id] or quick[one.tournament_id] < at_once
    ]
    return min(may_begin, key=lambda one: trials[one.tournament_id], default=None)


def _first_of_each_contest(session: Session, sandbox: bool) -> list[Submission]:
    """The oldest whose author has none before it, so that one author cannot busy every process."""
    earlier = aliased(Submission)
    queued_behind = select(earlier).where(
        earlier.status == Verdict.PENDING,
        earlier.tournament_id == Submission.tournament_id,
        earlier.competitor == Submission.competitor,
        col(earlier.id) < col(Submission.id),
    )
    query = (
        select(func.min(Submission.id))
        .where(Submission.status == Verdict.PENDING, ~queued_behind.exists())
        .where(col(Submission.lane).is_(None))
        .where(col(Submission.next_try).is_(None) | (col(Submission.next_try) < clock.now()))
    )
    if sandbox:  # a contest that was opened without one waits
        sandboxed = select(Tournament.id).where(col(Tournament.limits)["sandbox"].as_boolean())
        query = query.where(col(Submission.tournament_id).in_(sandboxed))
    firsts = col(Submission.id).in_(query.group_by(col(Submission.tournament_id)).correlate(None))
    return list(session.exec(select(Submission).where(firsts).order_by(col(Submission.id))))
