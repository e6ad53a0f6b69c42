"""Links a platform's course to one of ours, and leads each launch to its account and contest."""

from typing import Any, Final, NamedTuple

from sqlmodel import Session, col, delete, select

from nomercy_runner.store.database import Store
from nomercy_runner.tournaments.models import Tournament
from nomercy_server.accounts.actions import Actor, note
from nomercy_server.accounts.courses import add_course
from nomercy_server.accounts.models import Account, Role
from nomercy_server.contests.contest import goals_of
from nomercy_server.contests.models import Contest
from nomercy_server.lti.contact import check_address
from nomercy_server.lti.launches import Launched
from nomercy_server.lti.messages import CHOOSING, CLAIM, Launch
from nomercy_server.lti.models import Assignment, LinkedCourse
from nomercy_server.lti.people import admit, link_of
from nomercy_server.lti.signing import key_in, sign
from nomercy_server.refusals import RefusalError

_CHOOSING_SECONDS: Final = 3600


class Arrival(NamedTuple):
    account: Account
    contest: str | None


def arrive(store: Store, launched: Launched) -> Arrival | None:
    """None for an instructor whose course is not linked yet."""
    launch = launched.launch
    if launch.role is None or (launch.choosing and launch.role is Role.STUDENT):
        who = "its staff" if launch.choosing else "its students, assistants and instructors"
        raise RefusalError(403, f"Your role in this course gives no access. This is for {who}.")
    if launch.is_a_test:
        raise RefusalError(
            403,
            "A test student would be ranked and graded. Leave the student view, and open it again.",
        )
    with store.writing() as session:
        linked = _linked(session, launched)
        if linked is None and launch.role is Role.ORGANISER:
            return None
        if linked is None:
            raise RefusalError(409, "This is not set up yet. An instructor must open it first.")
        linked.title = launch.context.title or linked.title
        if launch.roster:
            linked.roster_url = launch.roster.context_memberships_url
        contest = _contest_of(session, linked.course, launch)
        account = admit(session, linked.course, launch).account
    if account is None:  # after the block, so that the organiser finds them waiting
        raise RefusalError(
            409,
            "You may have an account here already, and only the organiser can say which. Ask them "
            "to link you, on the course's page in nomercy. Then open this link again.",
        )
    if account.dropped or account.token_hash is None:
        raise RefusalError(
            403, "You were dropped from this course, or shut out. Ask the organiser."
        )
    return Arrival(account, contest)


def link_course(store: Store, launched: Launched, to: str | Account) -> None:
    """To a new course of that name, or to that of an organiser who has proved who they are."""
    launch = launched.launch
    if launch.role is not Role.ORGANISER:
        raise RefusalError(403, "Only an instructor can link the course.")
    if isinstance(to, Account) and to.role != Role.ORGANISER:
        raise RefusalError(403, "That account is not an organiser's, so it cannot link its course.")
    with store.writing() as session:
        if _linked(session, launched):  # by a colleague, or by a double click
            return
        course = add_course(session, to) if isinstance(to, str) else to.course
        if other := session.get(LinkedCourse, course):
            raise RefusalError(
                409,
                f"{course} is linked to {other.title!r} already. Disconnect it on its page first, "
                "or make a new course.",
            )
        title = launch.context.title or launch.context.id
        session.add(LinkedCourse(course=course, title=title, **_key_of(launched)))
        session.flush()
        link = admit(session, course, launch, None if isinstance(to, str) else to)
        by = Actor(link.account.name if link.account else None)
        note(session, by, course, "linked the course to a platform", new=title)


def disconnect(store: Store, course: str, by: Actor) -> str:
    with store.writing() as session:
        title = link_of(session, course).title
        by.confirm(
            f"Nobody can then sign in from {title!r}, and no score goes there. Accounts, uploads "
            "and the scores that were sent all stay."
        )
        session.exec(delete(LinkedCourse).filter_by(course=course))
        note(session, by, course, "disconnected the platform", old=title)
    return "The platform is disconnected. An instructor's next launch can link it again."


def choices(session: Session, launched: Launched, course: str, launch_url: str) -> dict[str, str]:
    """By contest, the signed answer that has the platform make an assignment of it."""
    platform, launch, _ = launched
    assert launch.choosing
    check_address(launch.choosing.deep_link_return_url, platform.addresses)
    answer = {
        "iss": platform.client_id,
        "aud": platform.issuer,
        f"{CLAIM}deployment_id": launch.deployment,
        f"{CLAIM}message_type": "LtiDeepLinkingResponse",
        f"{CLAIM}version": "1.3.0",
    } | ({} if launch.choosing.data is None else {f"{CHOOSING}data": launch.choosing.data})
    query = select(Contest.tournament_id, Tournament.name).filter_by(course=course).join(Tournament)
    signed = {}
    for number, name in session.exec(query.order_by(col(Tournament.id).desc())).all():
        item: dict[str, Any] = {
            "type": "ltiResourceLink",
            "title": name,
            "url": launch_url,
            "custom": {"contest": name},
            "window": {"targetName": "_blank"},
        }
        if points := sum(goal.points for goal in goals_of(session, number)):
            item["lineItem"] = {"scoreMaximum": points, "label": name}
        items = {f"{CHOOSING}content_items": [item]}
        signed[name] = sign(key_in(session), answer | items, _CHOOSING_SECONDS)
    return signed


def _key_of(launched: Launched) -> dict[str, Any]:
    platform, launch, _ = launched
    return {
        "platform_name": platform.name,
        "deployment": launch.deployment,
        "context": launch.context.id,
    }


def _linked(session: Session, launched: Launched) -> LinkedCourse | None:
    return session.exec(select(LinkedCourse).filter_by(**_key_of(launched))).first()


def _contest_of(session: Session, course: str, launch: Launch) -> str | None:
    """The one that its link names. The link's column of grades is noted."""
    name, column = launch.custom.contest, launch.grades.lineitem
    if not (name and launch.link):
        return None
    query = select(Contest.tournament_id).filter_by(course=course).join(Tournament)
    number = session.exec(query.filter_by(name=name)).first()
    if number is None:
        raise RefusalError(
            404,
            f"This link leads to the contest {name!r}, which this course does not have. An "
            "instructor must choose a contest again, in the link's settings.",
        )
    if column:
        key = {"course": course, "line_item": column}
        # A column that was given to another contest starts afresh, and unreleased.
        session.exec(
            delete(Assignment).filter_by(**key).where(col(Assignment.tournament_id) != number)
        )
        known = session.exec(select(Assignment).filter_by(**key)).first()
        assignment = known or Assignment(
            course=course, tournament_id=number, line_item=column, title=""
        )
        assignment.title = launch.link.title or name
        session.add(assignment)
    return name
