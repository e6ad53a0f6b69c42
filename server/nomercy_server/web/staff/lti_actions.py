"""What an organiser can do with a course that is linked to a learning platform."""

from typing import Final

from pydantic import Field
from sqlmodel import Session

from nomercy_runner.tournaments.tournament import StoredTournament
from nomercy_server.lti import courses, people, scores
from nomercy_server.web import threads
from nomercy_server.web.staff.action import Action, Call, Done, Enrolled, Form


class Fetching(Form):
    preview: bool = False


class Linking(Form):
    person: int = Field(ge=1, lt=2**31)
    to_account: str | None = None


class Releasing(Form):
    assignment: int | None = None


def _fetch(call: Call, form: Fetching) -> Done:
    admitted, notes = people.fetch_roster(call.store, call.name, call.by, form.preview)
    rows = [
        Enrolled(
            account=account.name,
            name=account.full_name,
            email=account.email,
            login=account.login,
            team=account.team_name,
            change=change,
        )
        for link, change in admitted
        if (account := link.account)
    ]
    return Done.of_roster(rows, notes, form.preview)


def _assignments(session: Session, tournament: StoredTournament) -> list[str]:
    return [
        f"Assignment {one.id} is {one.title!r}.{' The scores go to it now.' * one.released}"
        for one in scores.assignments_of(session, tournament.id)
    ]


COURSE_ACTIONS: Final = (
    Action(
        "courses",
        "fetch-roster",
        "Fetch the roster",
        "The platform's students, also those who have not opened a link yet.",
        Fetching,
        _fetch,
        thread=threads.ask_platform,
    ),
    Action(
        "courses",
        "link",
        "Link a student",
        "Say which account belongs to a student of the platform.",
        Linking,
        lambda call, form: people.link_by_hand(
            call.store, call.name, call.by, form.person, form.to_account
        ),
    ),
    Action(
        "courses",
        "disconnect",
        "Disconnect the platform",
        "End signing in from it, and sending scores to it.",
        Form,
        lambda call, _: courses.disconnect(call.store, call.name, call.by),
    ),
)
CONTEST_ACTIONS: Final = (
    Action(
        "tournaments",
        "release",
        "Release scores",
        "Send each score to the platform once its student may see it, and again if it changes.",
        Releasing,
        lambda call, form: scores.release(call.store, call.name, call.by, form.assignment),
        facts=_assignments,
    ),
    Action(
        "tournaments",
        "hold",
        "Stop sending scores",
        "The platform keeps those that it has.",
        Form,
        lambda call, _: scores.hold(call.store, call.name, call.by),
    ),
)
