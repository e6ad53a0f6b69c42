"""Sends the scores that are due, for as long as the server runs."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any, Final

from sqlmodel import Session, col, func, select

from nomercy_runner import clock
from nomercy_runner.store.database import Store
from nomercy_runner.store.rows import key_of
from nomercy_runner.tournaments.models import Tournament
from nomercy_runner.tournaments.tournament import find_tournament
from nomercy_server.accounts.models import Account, Action
from nomercy_server.contests.contest import contest_of
from nomercy_server.grading.class_list import class_list
from nomercy_server.grading.scores import own_score
from nomercy_server.log import describe, log
from nomercy_server.lti.contact import PlatformError
from nomercy_server.lti.models import Assignment, LinkedPerson, SentScore
from nomercy_server.lti.people import link_of
from nomercy_server.lti.scores import Delivery, Mark, deliveries
from nomercy_server.lti.services import Services
from nomercy_server.lti.signing import key_in
from nomercy_server.submissions.situation import situation_of

_TICK_SECONDS: Final = 2
_LOOK_SECONDS: Final = 30  # for what comes with time alone. A line in any log brings a look at once
_FIRST_WAIT: Final = timedelta(seconds=15)
_LONGEST_WAIT: Final = timedelta(hours=1)


@contextmanager
def sending_scores(store: Store) -> Iterator[None]:
    stop = threading.Event()
    threading.Thread(target=_keep_sending, args=(store, stop), daemon=True).start()
    try:
        yield
    finally:
        stop.set()


def _keep_sending(store: Store, stop: threading.Event) -> None:
    seen, looked = None, time.monotonic()
    while not stop.wait(_TICK_SECONDS):
        try:
            with store.reading() as session:
                last = session.exec(select(func.max(Action.id))).one()
            if last != seen or time.monotonic() - looked > _LOOK_SECONDS:
                seen, looked = last, time.monotonic()
                send_scores(store)
        except Exception as error:
            log.error("Scores could not be sent to a platform. %s", describe(error))
            stop.wait(_LOOK_SECONDS)


def send_scores(store: Store) -> None:
    """One try for each that is due."""
    with store.reading() as session:
        query = select(Assignment, Tournament.name).filter_by(released=True)
        released = session.exec(query.where(col(Assignment.tournament_id) == Tournament.id)).all()
    for assignment, name in released:
        _send_to(store, assignment, name)


def _send_to(store: Store, assignment: Assignment, name: str) -> None:
    with store.reading() as session:
        if not _is_released(session, assignment):
            return
        tournament = find_tournament(session, name)
        found = deliveries(session, tournament, class_list(session, tournament))
        services = Services(link_of(session, assignment.course).platform, key_in(session))
    # Those that have failed come last, in case it is their own score that breaks the platform.
    due = sorted(filter(_is_due, found.values()), key=_failures)
    outage = None  # so that a platform which is down is asked once, and not for each
    for delivery in due:
        with store.writing() as session:
            sent = _note_sending(session, assignment, name, delivery)
        if sent is None or delivery.person is None:
            continue
        failure, last = outage, delivery.sent
        if outage is None:
            is_correction = bool(last and last.arrived and last.submitted_at == sent.submitted_at)
            try:
                services.send(assignment.line_item, delivery.person.subject, sent, is_correction)
            except PlatformError as error:
                failure, outage = error, error if error.is_general else None
                sent.failures += 1
        failures = sum(map(_failures, due)) if outage else _failures(delivery)
        with store.writing() as session:
            _note_outcome(session, sent, failure, _FIRST_WAIT * 2 ** min(failures, 10))


def _failures(delivery: Delivery) -> int:
    return delivery.sent.failures if delivery.sent else 0


def _is_released(session: Session, assignment: Assignment) -> bool:
    now = session.get(Assignment, assignment.id)
    return bool(now and now.released and now.line_item == assignment.line_item)


def _is_due(delivery: Delivery) -> bool:
    sent = delivery.sent
    waits = (
        sent and Mark.of(sent) == delivery.mark and sent.next_try and sent.next_try > clock.now()
    )
    return not (delivery.has_arrived or delivery.held or waits)


def _note_sending(
    session: Session, assignment: Assignment, name: str, delivery: Delivery
) -> SentScore | None:
    """None unless it is still the very score that its student's own page shows."""
    person = delivery.person and session.get(LinkedPerson, delivery.person.id)
    account: Account | None = person.account if person else None
    if not (person and account and delivery.mark and _is_released(session, assignment)):
        return None
    tournament = find_tournament(session, name, with_entries=False)
    contest = contest_of(session, tournament)
    shown = own_score(session, contest, situation_of(session, tournament, contest, account))
    if account.id != delivery.account.id or shown != delivery.mark.score:
        return None
    key: dict[str, Any] = {"assignment_id": key_of(assignment), "person_id": key_of(person)}
    return session.merge(SentScore(**key, **delivery.mark._asdict(), failures=_failures(delivery)))


def _note_outcome(
    session: Session, sent: SentScore, failure: PlatformError | None, wait: timedelta
) -> None:
    if row := session.get(SentScore, (sent.assignment_id, sent.person_id)):
        row.arrived, row.problem = failure is None, str(failure) if failure else None
        row.failures = sent.failures if failure else 0
        row.next_try = clock.now() + min(wait, _LONGEST_WAIT) if failure else None
