"""Which scores a platform should have, and which it has.

What is due is the difference between the two, so a correction needs no code of its own.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlmodel import Session, col, select, update

from nomercy.text import listed
from nomercy_runner.store.database import Store
from nomercy_runner.tournaments.tournament import StoredTournament, open_tournament
from nomercy_server.accounts.actions import Actor, note
from nomercy_server.accounts.models import Account
from nomercy_server.contests.contest import contest_of, goals_of
from nomercy_server.contests.lateness import may_still_upload
from nomercy_server.grading.class_list import Line
from nomercy_server.lti.models import Assignment, LinkedPerson, SentScore
from nomercy_server.lti.people import link_of, people_in
from nomercy_server.refusals import RefusalError


class Mark(NamedTuple):
    score: float
    maximum: float
    submitted_at: datetime | None

    @staticmethod
    def of(sent: SentScore) -> "Mark":
        return Mark(sent.score, sent.maximum, sent.submitted_at)


class Delivery(NamedTuple):
    """Where one student's score stands."""

    account: Account
    person: LinkedPerson | None
    sent: SentScore | None
    mark: Mark | None
    held: str | None  # why it may not be sent

    @property
    def has_arrived(self) -> bool:
        return bool(self.sent and self.sent.arrived and Mark.of(self.sent) == self.mark)

    @property
    def words(self) -> str:
        if self.has_arrived:
            return "Arrived"
        kept = f" The platform has {self.sent.score:g}." if self.sent and self.sent.arrived else ""
        if self.held:
            return f"Not sent: {self.held}.{kept}"
        if self.sent and self.sent.problem:
            return f"Not arrived, and will be sent again. {self.sent.problem}"
        return f"On its way.{kept}"


def assignments_of(session: Session, tournament_id: int) -> Sequence[Assignment]:
    query = select(Assignment).filter_by(tournament_id=tournament_id)
    return session.exec(query.order_by(col(Assignment.id))).all()


def released_in(session: Session, tournament_id: int) -> Assignment | None:
    return next((one for one in assignments_of(session, tournament_id) if one.released), None)


def deliveries(
    session: Session, tournament: StoredTournament, lines: Sequence[Line]
) -> dict[str, Delivery]:
    """By account, for the class list's lines. Empty until the scores are released."""
    if (assignment := released_in(session, tournament.id)) is None:
        return {}
    people = {one.account_id: one for one in people_in(session, assignment.course)}
    rows = session.exec(select(SentScore).filter_by(assignment_id=assignment.id))
    sent: dict[int | None, SentScore] = {one.person_id: one for one in rows}
    maximum = sum(goal.points for goal in goals_of(session, tournament.id))
    found = {}
    for line in lines:
        at = line.graded.received_at if line.graded else None
        mark = Mark(line.score, maximum, at) if line.score is not None and maximum else None
        for account in line.accounts:
            person = people.get(account.id)
            last = sent.get(person.id) if person else None
            delivery = Delivery(account, person, last, mark, None)
            if not delivery.has_arrived:
                delivery = delivery._replace(held=_why_held(session, tournament, line, delivery))
            found[account.name] = delivery
    return found


def _why_held(
    session: Session, tournament: StoredTournament, line: Line, delivery: Delivery
) -> str | None:
    if line.status == "dropped":
        return "they have left the course"
    if delivery.person is None:
        return "their account is not linked to the platform. Fetch the roster"
    if line.part is None:
        return "they came into the course after the deadline, so they have no score"
    if delivery.mark is None:
        return "there is no score yet"
    if any(may_still_upload(session, tournament, one) for one in line.accounts):
        return "they may not see it while they can still upload"
    return None


def release(store: Store, name: str, by: Actor, number: int | None) -> str:
    """`number` picks the assignment, if there are several. What has failed is tried at once."""
    with open_tournament(store, name, write=True) as (session, tournament):
        course = contest_of(session, tournament).course
        link_of(session, course)
        if not sum(goal.points for goal in goals_of(session, tournament.id)):
            raise RefusalError(409, f"{tournament.name} has no goals with points, so no scores.")
        known = assignments_of(session, tournament.id)
        if not known:
            raise RefusalError(
                409,
                f"No graded assignment is known to lead to {tournament.name}. Make one on the "
                "platform, and open it once.",
            )
        chosen = [one for one in known if number in (None, one.id)]
        if len(chosen) != 1:
            options = listed([f"{one.id} for {one.title!r}" for one in known])
            raise RefusalError(409, f"Give the assignment's number: {options}.")
        (assignment,) = chosen
        again = update(SentScore).filter_by(assignment_id=assignment.id)
        if not assignment.released:
            by.confirm(
                f"Each score goes to {assignment.title!r} as soon as its student may see it, and "
                "again after any correction. It replaces what the platform has there."
            )
            session.exec(again.values(arrived=False))
        for one in known:
            one.released = one is assignment
        session.exec(again.values(next_try=None))
        note(session, by, course, "released the scores", tournament.name, new=assignment.title)
    return "The scores are released. The class list shows which have arrived."


def hold(store: Store, name: str, by: Actor) -> str:
    with open_tournament(store, name, write=True) as (session, tournament):
        if (assignment := released_in(session, tournament.id)) is None:
            raise RefusalError(409, "Its scores are not released, so nothing has changed.")
        assignment.released = False
        note(session, by, assignment.course, "stopped sending scores", tournament.name)
    return "No more scores are sent. The platform keeps those that it has."
