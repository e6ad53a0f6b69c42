"""Adds people one at a time, and looks after their tokens and teams."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Final

from sqlmodel import Session, func, select

from nomercy.errors import InputError
from nomercy.text import clean_name
from nomercy_runner import clock
from nomercy_runner.store.database import Store
from nomercy_runner.tournaments.models import Tournament
from nomercy_runner.tournaments.tournament import StoredTournament, find_tournament
from nomercy_server.accounts.actions import Actor, note
from nomercy_server.accounts.courses import course_called, find_account, members, namesakes
from nomercy_server.accounts.models import Account, Action, Role
from nomercy_server.accounts.sheets import Issued
from nomercy_server.accounts.tokens import issue_token, shut_out
from nomercy_server.contests.competitors import competitor_of, part_of, take_part
from nomercy_server.contests.contest import Phase, course_of
from nomercy_server.contests.lateness import deadline_of, extensions_of, may_still_upload
from nomercy_server.contests.models import Contest
from nomercy_server.organising.changes import Change, contests_in
from nomercy_server.organising.teams import (
    follow_the_course,
    set_teams,
    team_called,
)
from nomercy_server.platforms.columns import EMAIL
from nomercy_server.refusals import RefusalError
from nomercy_server.submissions.entering import update_entry

_MOST_JOINED: Final = 2000  # in a course, so that a link that has got out cannot fill the disk
# For each link, and not each address: a lecture hall has one address, and a script may have many.
_JOINS_AT_ONCE: Final = 5
_JOIN_WINDOW: Final = timedelta(seconds=5)
_JOINED: Final = "joined by the link"


def add_account(store: Store, course: str | None, by: Actor, name: str, role: Role) -> str:
    """Returns its token, which is never shown again."""
    with store.writing() as session:
        account = _named(session, course_called(session, course), name, role)
        note(session, by, account.course, f"added the {role}", subject=account.name)
        return issue_token(account)


def invited_to(session: Session, key: str) -> StoredTournament:
    """The contest that a link to join is for."""
    names = select(Tournament.name).join(Contest).filter_by(join_key=key)
    name = session.exec(names).first() if key.isascii() and key.isprintable() else None
    tournament = find_tournament(session, name, with_entries=False) if name else None
    if not (tournament and may_still_upload(session, tournament, None)):
        raise RefusalError(404, "This link to join is not valid any more. Ask the organiser.")
    return tournament


def join(store: Store, key: str, name: str) -> str:
    """As a student of the contest's course. Returns the token."""
    if "@" in name:  # or it could pass for someone who is on a roster
        raise InputError("Your name is shown with your bot, so it cannot be an email address.")
    with store.writing() as session:
        tournament = invited_to(session, key)
        course = course_of(session, tournament.id)
        count = select(func.count()).select_from(Account).filter_by(course=course, joined=True)
        if session.exec(count).one() >= _MOST_JOINED:
            raise RefusalError(409, f"{_MOST_JOINED:,} have joined already. Ask the organiser.")
        if course in namesakes(session, name):
            raise RefusalError(409, "That name is taken. Choose another, or sign in if it is you.")
        account = _named(session, course, name, Role.STUDENT)
        _refuse_if_busy(session, course, tournament.name)
        account.joined = True
        note(session, Actor(account.name), course, _JOINED, tournament.name)
        return issue_token(account)


def _refuse_if_busy(session: Session, course: str, contest: str) -> None:
    now = clock.now()
    joins = select(Action.at).filter_by(course=course, tournament=contest, what=_JOINED)
    times = session.exec(joins.where(Action.at > now - _JOIN_WINDOW, Action.at <= now)).all()
    if len(times) >= _JOINS_AT_ONCE:
        wait = math.ceil((min(times) + _JOIN_WINDOW - now).total_seconds())
        problem = "Many people are joining just now. Try again in a few seconds."
        raise RefusalError(429, problem, retry_after=wait)


def reissue_token(store: Store, course: str | None, by: Actor, name: str) -> str:
    with store.writing() as session:
        account = find_account(session, course, name)
        if account.name != by.name:  # who must stay signed in, to be shown it
            shut_out(session, account)
        note(session, by, account.course, "reissued the token", subject=account.name)
        return issue_token(account)


@contextmanager
def reissuing_all(store: Store, course: str | None, by: Actor) -> Iterator[list[Issued]]:
    """Every student's token but those that are revoked, unless the block fails."""
    with store.writing() as session:
        course = course_called(session, course)
        students = [
            a
            for a in members(session, course)
            if a.role == Role.STUDENT and a.token_hash and not a.dropped
        ]
        by.confirm(
            f"The tokens of {len(students):,} students stop working, and all are signed out."
        )
        for account in students:
            shut_out(session, account)
        note(session, by, course, f"reissued the tokens of {len(students):,} students")
        yield [Issued(one.roster, one.name, issue_token(one)) for one in students]


def revoke_token(store: Store, course: str | None, by: Actor, name: str) -> str:
    with store.writing() as session:
        account = find_account(session, course, name)
        if account.name == by.name:
            raise RefusalError(409, "That would lock you out. Ask another organiser to do it.")
        shut_out(session, account)
        note(session, by, account.course, "revoked the token", subject=account.name)
    return "The token is revoked. To let them in again, reissue it."


def set_team(store: Store, course: str | None, by: Actor, name: str, team: str | None) -> str:
    with store.writing() as session:
        account = _student(session, course, name, "have teams")
        wanted = team_called(session, account.course, team) if team else None
        by.confirm(*set_teams(session, by, account.course, [(account, wanted)]))
    where = f"in the team {wanted.name}" if wanted else "in no team"
    return (
        f"{account.name} is now {where}. That changes nothing in a contest that is past its "
        "deadline, or that they are disqualified from."
    )


def drop(store: Store, course: str | None, by: Actor, name: str, undo: bool = False) -> str:
    """They leave each contest whose deadline is still to come for them. Nothing is deleted."""
    with store.writing() as session:
        account, losses = _student(session, course, name, "can be dropped"), []
        if account.dropped != undo:
            state = "is in the course" if undo else "has already left the course"
            raise RefusalError(409, f"{account.name} {state}, so nothing has changed.")
        account.dropped = not undo
        for tournament in contests_in(session, account.course, *Phase):
            change = Change(session, tournament, by)
            _set_gone(change, account)
            losses += change.finish()
        by.confirm(*losses)
        what = "took the student back" if undo else "dropped the student"
        note(session, by, account.course, what, subject=account.name)
    if undo:
        return f"{account.name} is in the course again, with the same token."
    return f"{account.name} has left the course, and cannot sign in. Their earlier grades stay."


def _set_gone(change: Change, account: Account) -> None:
    session, number = change.session, change.tournament.id
    change.is_for.add(account.name)
    part = part_of(session, number, account)
    if part is None:
        if change.phase is Phase.OPEN:
            follow_the_course(change)
        return
    deadline = deadline_of(change.contest, extensions_of(session, number, account))
    has_a_grade = not change.phase.takes_entries or (deadline and deadline.moment < clock.now())
    part.gone = account.dropped and not has_a_grade
    frozen = change.phase in (Phase.FINAL, Phase.FINISHED)
    if not frozen and (competitor := competitor_of(session, part)):
        update_entry(session, competitor)


def _student(session: Session, course: str | None, name: str, what: str) -> Account:
    account = find_account(session, course, name)
    if account.role != Role.STUDENT:
        raise InputError(f"Only students {what}, and {account.name} is {account.role}.")
    return account


def _named(session: Session, course: str, name: str, role: Role) -> Account:
    """A name that is an address is its email too."""
    name = clean_name(name, "An account's name")
    if course in namesakes(session, name):
        raise RefusalError(409, f"There is already an account {name!r}. Reissue its token instead.")
    email = name.casefold() if EMAIL.fullmatch(name) else None
    same = select(Account.name).filter_by(course=course, email=email, role=role)
    if email and (other := session.exec(same).first()):
        raise RefusalError(409, f"The account {other!r} has that email. Reissue its token instead.")
    return new_account(session, course, name, role, email)


def new_account(session: Session, course: str, name: str, role: Role, email: str | None) -> Account:
    """A student takes part in the contests that are open."""
    session.add(account := Account(course=course, name=name, role=role, email=email))
    for tournament in contests_in(session, course, Phase.OPEN) if role is Role.STUDENT else []:
        take_part(session, tournament.id, account)
    return account
