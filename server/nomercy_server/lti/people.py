"""Finds the account of each person on a platform, and never makes a second one for a student.

An account is linked by an email, login or student number that is exactly its own. Whoever only
resembles an account waits for the organiser.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, count
from typing import Literal, NamedTuple

from sqlmodel import Session, col, select

from nomercy.errors import InputError
from nomercy.text import listed
from nomercy_runner.store.database import Store
from nomercy_server.accounts.actions import Actor, first_of, note
from nomercy_server.accounts.courses import find_account, members
from nomercy_server.accounts.models import Account, Role
from nomercy_server.accounts.tokens import issue_token, shut_out
from nomercy_server.lti.messages import Someone
from nomercy_server.lti.models import LinkedCourse, LinkedPerson
from nomercy_server.lti.services import Services
from nomercy_server.lti.signing import key_in
from nomercy_server.organising.people import new_account
from nomercy_server.platforms import roster
from nomercy_server.platforms.columns import Columns, Kind
from nomercy_server.platforms.headings import Row
from nomercy_server.platforms.matching import Matching
from nomercy_server.platforms.newcomers import doubt_newcomers
from nomercy_server.platforms.people import Person, person_of, without_shared_keys, words_of
from nomercy_server.refusals import RefusalError

_Rows = defaultdict[tuple[Kind, str], set[int]]  # of a roster, that have each key


class Admitted(NamedTuple):
    link: LinkedPerson
    change: Literal["new", "changed", "same"]


def link_of(session: Session, course: str) -> LinkedCourse:
    if (linked := session.get(LinkedCourse, course)) is None:
        raise RefusalError(
            409, "This course is not linked to a platform. Open nomercy from its course there."
        )
    return linked


def people_in(session: Session, course: str) -> Sequence[LinkedPerson]:
    query = select(LinkedPerson).filter_by(course=course)
    return session.exec(query.order_by(col(LinkedPerson.id))).all()


def admit(
    session: Session, course: str, someone: Someone, known: Account | None = None
) -> LinkedPerson:
    """One who has launched. `known` is a staff account that they have proved to be theirs."""
    role = someone.role
    assert role, "nobody is let in without one"
    key = {"course": course, "subject": someone.subject, "is_staff": role is not Role.STUDENT}
    link = session.exec(select(LinkedPerson).filter_by(**key)).first()
    if link is None or link.account is None:
        work = _Course(session, course)
        if role is Role.STUDENT:
            link = work.admit_students([someone])[0].link
        else:
            link = work.admit_staff(someone, role, known)
        if link.account:
            note(session, Actor(link.account.name), course, "came in from the platform")
    if link.account and link.account.role != role:
        what, old = "took the platform's role", link.account.role
        note(session, Actor(link.account.name), course, what, old=old, new=role)
        link.account.role = role
    return link


def fetch_roster(
    store: Store, course: str, by: Actor, preview: bool
) -> tuple[list[Admitted], list[str]]:
    """Its students, and notes for the organiser. A preview does it all, and takes it back."""
    with store.reading() as session:
        linked, key = link_of(session, course), key_in(session)
    if linked.roster_url is None:
        raise RefusalError(
            409,
            "The platform has not offered its roster. Have its administrator turn on Names and "
            "Roles for nomercy, and open a link to nomercy from the course again.",
        )
    students = {
        one.subject: one
        for one in Services(linked.platform, key).members(linked.roster_url)
        if one.role is Role.STUDENT and one.status == "Active" and not one.is_a_test
    }
    with store.writing() as session:
        link_of(session, course)
        known = {(one.subject, one.is_staff) for one in people_in(session, course)}
        # Moodle launches a teacher who may not edit as an instructor, but lists them as a learner.
        only_staff = {subject for subject, _ in known if (subject, False) not in known}
        work = _Course(session, course)
        admitted = work.admit_students([students[s] for s in students if s not in only_staff])
        for link in people_in(session, course):
            if link.account is None and link.subject not in students:
                session.delete(link)
        notes = _notes_on(admitted, work.accounts)
        note(session, by, course, f"fetched a roster of {len(admitted):,}")
        session.flush()
        if preview:
            session.expunge_all()
            session.rollback()
    return admitted, notes


def link_by_hand(store: Store, course: str, by: Actor, number: int, name: str | None) -> str:
    """A student of the platform, to the account of that name or else to a new one."""
    with store.writing() as session:
        link = session.get(LinkedPerson, number)
        if link is None or link.course != course or link.is_staff:
            raise RefusalError(404, f"The platform's course has no student number {number}.")
        account = find_account(session, course, name) if name else None
        if account and account.role != Role.STUDENT:
            raise InputError(f"{account.name} is {account.role}. Name a student's account.")
        if account and account is link.account:
            raise RefusalError(409, "They have that account already, so nothing has changed.")
        other = next(
            (o for o in people_in(session, course) if account and o.account is account), None
        )
        by.confirm(
            f"{other.label} loses that account, and waits to be linked again." if other else None,
            f"They lose the account {link.account.name}, with its uploads."
            if link.account
            else None,
        )
        for loser in filter(None, (other, link)):
            _unlink(session, loser)
        work = _Course(session, course)
        pairs = [["Full name", link.full_name or ""], ["Email", link.email or ""]]
        pairs += [["Login", link.login or ""]]
        link.account = account or work.add(person_of(pairs), pairs, Role.STUDENT)
        note(session, by, course, "linked the account to the platform", subject=link.account.name)
        return f"{link.label} now signs in as {link.account.name}."


def _unlink(session: Session, link: LinkedPerson) -> None:
    """They may hold the account's token or a session, so those end."""
    if link.account and link.account.token_hash:
        shut_out(session, link.account)
        issue_token(link.account)
    link.account = None
    session.flush()


def _notes_on(admitted: Sequence[Admitted], accounts: Sequence[Account]) -> list[str]:
    listed_ids = {one.link.account.id for one in admitted if one.link.account}
    students = (a for a in accounts if a.role == Role.STUDENT and not a.dropped)
    absent = [one.name for one in students if one.id not in listed_ids]
    notes = []
    if waiting := [one.link.label for one in admitted if one.link.account is None]:
        notes.append(
            "These may have an account already, so they cannot sign in until you link them on the "
            f"course's page: {listed(waiting)}."
        )
    if absent:
        notes.append(f"Not found on this roster, so drop any who have left: {listed(absent)}.")
    gone = (one.link.account for one in admitted)
    return first_of(
        notes + [f"{a.name} was dropped, and stays so." for a in gone if a and a.dropped]
    )


class _Course:
    def __init__(self, session: Session, course: str) -> None:
        self._session, self._course = session, course
        self.accounts = members(session, course)
        links = people_in(session, course)
        self._links = {(one.subject, one.is_staff): one for one in links}
        self._linked = {one.account_id for one in links}
        self._names = {one.name.casefold() for one in self.accounts}
        # The keys of each kind of account. Within one, a key leads to one account.
        self._held = {
            (a.role != Role.STUDENT, key) for a in self.accounts for key in a.person.handles
        }

    def admit_students(self, students: Sequence[Someone]) -> list[Admitted]:
        links = [self._link_for(one, is_staff=False) for one in students]
        rows = [[one.subject] for one in students]
        people, _ = without_shared_keys([one.person for one in students], rows)
        due = [row for row, link in enumerate(links) if link.account is None]
        free = {
            account.name: account
            for account in self.accounts
            if account.role == Role.STUDENT and account.id not in self._linked
        }
        matching, holders = _matching([people[row] for row in due], free), _rows_by_key(people)
        admitted = [Admitted(link, "same") for link in links]
        for place, row in enumerate(due):
            person, name = people[row], matching.accounts.get(place)
            if name and _is_exactly(person, matching.known[name], holders):
                links[row].account = free[name]
                self._complete(free[name], person)
                admitted[row] = Admitted(links[row], "changed")
            elif name or place in matching.doubts or self._is_held(person):
                continue
            elif not any(_resembles(person, one) for one in free.values() if not one.roster):
                links[row].account = self.add(person, students[row].pairs(), Role.STUDENT)
                admitted[row] = Admitted(links[row], "new")
        return admitted

    def admit_staff(self, someone: Someone, role: Role, known: Account | None) -> LinkedPerson:
        """By email alone, since whoever may edit a link can choose the login that it gives."""
        link, person = self._link_for(someone, is_staff=True), someone.person
        email = person.keys.get(Kind.EMAIL)
        free = (a for a in self.accounts if a.role != Role.STUDENT and a.id not in self._linked)
        same = [a for a in free if (a.id == known.id if known else email and a.email == email)]
        link.account = same[0] if len(same) == 1 else self.add(person, [], role)
        return link

    def add(self, person: Person, pairs: list[list[str]], role: Role) -> Account:
        own = [person.keys.get(Kind.LOGIN), person.keys.get(Kind.EMAIL), person.name]
        first = next(filter(None, own), role.value)
        names = chain([first], (f"{first} ({number})" for number in count(2)))
        name = next(one for one in names if one.casefold() not in self._names)
        self._names.add(name.casefold())
        account = new_account(self._session, self._course, name, role, email=None)
        account.roster = pairs
        self._complete(account, person)
        issue_token(account)  # which nobody is shown. An account with none is shut out
        self._session.flush()
        return account

    def _is_held(self, person: Person) -> bool:
        return any((False, key) in self._held for key in person.handles)

    def _complete(self, account: Account, person: Person) -> None:
        """What the account knew stays, and it takes no key that another has."""
        is_staff, old = account.role != Role.STUDENT, account.person
        keys = {k: v for k, v in person.keys.items() if (is_staff, (k, v)) not in self._held}
        account.identify_as(Person(old.name or person.name, {**keys, **old.keys}))
        self._held |= {(is_staff, key) for key in account.person.handles}

    def _link_for(self, someone: Someone, is_staff: bool) -> LinkedPerson:
        link = self._links.get((someone.subject, is_staff))
        link = link or LinkedPerson(course=self._course, subject=someone.subject, is_staff=is_staff)
        person = someone.person
        link.full_name = person.name
        link.email, link.login = (person.keys.get(kind) for kind in (Kind.EMAIL, Kind.LOGIN))
        self._session.add(link)
        return link


def _rows_by_key(people: Sequence[Person]) -> _Rows:
    rows: _Rows = defaultdict(set)
    for row, person in enumerate(people):
        for key in person.handles:
            rows[key].add(row)
    return rows


def _is_exactly(person: Person, known: Person, rows: _Rows) -> bool:
    """People can type their own student number, so it counts only if nothing speaks against it."""
    shared = {kind for kind, _ in person.handles & known.handles}
    if shared - {Kind.NUMBER}:
        return len({row for key in _logins(known) for row in rows[key]}) == 1
    claims = {row for key in known.handles for row in rows[key]}
    return bool(shared) and len(claims) == 1 and person.lasting & known.lasting == shared


def _logins(person: Person) -> set[tuple[Kind, str]]:
    return {key for key in person.handles if key[0] is not Kind.NUMBER}


def _resembles(person: Person, account: Account) -> bool:
    """Of an account that no roster has listed, little is known but its name."""
    starts = (value.partition("@")[0] for _, value in _logins(person))
    return not set(words_of(account.name.partition("@")[0])).isdisjoint(
        [*person.words, *(word for start in starts for word in words_of(start))]
    )


def _matching(people: Sequence[Person], accounts: dict[str, Account]) -> Matching:
    """As a file's rows are matched. An account that joined by a link is known by its name alone."""
    rows = [Row(number, []) for number in range(len(people))]
    table = roster.Roster([], rows, [], [], None, Columns([], {}, set()), list(people))
    known = {name: Person(name) if one.joined else one.person for name, one in accounts.items()}
    matching = Matching(table, known, [""] * len(people))
    matching.by_full_name(known)
    doubt_newcomers(matching, {name for name, one in accounts.items() if not one.roster})
    return matching
