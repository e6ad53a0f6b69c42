"""What an organiser can do to a course."""

from functools import partial
from typing import Final, Literal

from nomercy_server.accounts.models import Role
from nomercy_server.accounts.sheets import Issued, token_sheet
from nomercy_server.contests.options import ContestOptions
from nomercy_server.organising import erasing, opening, people
from nomercy_server.organising.enrolment import enrolling
from nomercy_server.platforms.columns import FLAGS, Kind
from nomercy_server.platforms.roster import read_roster
from nomercy_server.web.staff.action import (
    ROSTER_MEBIBYTES,
    Action,
    Call,
    Columns,
    Done,
    Enrolled,
    File,
    Form,
)


class Opening(ContestOptions):
    name: str


class Person(Form):
    account: str


class NewPerson(Person):
    role: Literal["student", "assistant", "organiser"] = "student"


class TeamChoice(Person):
    team: str | None = None


class Importing(Columns):
    team_column: str | None = None
    name_column: str | None = None
    preview: bool = False


def _import(call: Call, form: Importing) -> Done:
    with call.reading_its_file() as (_, content):
        roster = read_roster(content, form.encoding, form.name_column, form.chosen())
        columns = form.name_column, form.team_column
        with enrolling(call.store, call.name, roster, *columns, call.by, form.preview) as enrolled:
            sheet = _sheet([one.issued for one in enrolled.people])
    has_tokens = not form.preview and any(one.change == "new" for one in enrolled.people)
    return Done.of_roster(
        notes=enrolled.notes,
        preview=form.preview,
        file=sheet if has_tokens else None,
        people=[
            Enrolled(
                account=issued.account,
                name=person.name,
                email=person.keys.get(Kind.EMAIL),
                login=person.keys.get(Kind.LOGIN),
                team=team,
                change=change,
            )
            for issued, person, team, change in enrolled.people
        ],
        columns={
            FLAGS[kind].removeprefix("--").replace("-", "_"): heading
            for kind, heading in roster.mapping().items()
        },
        headings=roster.headings,
    )


def _sheet(tokens: list[Issued]) -> File:
    return File.of("tokens.csv", token_sheet(tokens).encode("utf-8-sig"))


def _open(call: Call, form: Opening) -> Done:
    name = opening.open_contest(call.store, form.name, call.by, call.name, form).name
    until = form.deadline.text if form.deadline else "you close it"
    return Done(detail=f"{name} is open until {until}.", tournament=name)


def _add(call: Call, form: NewPerson) -> Done:
    token = people.add_account(call.store, call.name, call.by, form.account, Role(form.role))
    return Done(detail="The account is added.", token=token)


def _reissue(call: Call, form: Person) -> Done:
    token = people.reissue_token(call.store, call.name, call.by, form.account)
    return Done(detail="The old token no longer works.", token=token)


def _reissue_all(call: Call, _: Form) -> Done:
    with people.reissuing_all(call.store, call.name, call.by) as tokens:
        sheet = _sheet(tokens)
    return Done(detail=f"{len(tokens):,} students have new tokens.", file=sheet)


_action: Final = partial(Action, "courses")
ACTIONS: Final = (
    _action(
        "roster",
        "Import a roster",
        "From Canvas, Moodle, Blackboard or Brightspace, as CSV or .xlsx, or a list of emails.",
        Importing,
        _import,
        file_mebibytes=ROSTER_MEBIBYTES,
    ),
    _action("open", "Open a contest", "With a deadline and goals, if you wish.", Opening, _open),
    _action("add", "Add a person", "A student, an assistant or an organiser.", NewPerson, _add),
    _action(
        "team",
        "Set a team",
        "Students in a team share one entry in each contest whose deadline has not passed.",
        TeamChoice,
        lambda call, form: people.set_team(call.store, call.name, call.by, form.account, form.team),
    ),
    _action("reissue", "Reissue a token", "The old one stops working.", Person, _reissue),
    _action("reissue-all", "Reissue all tokens", "Every student's, as a file.", Form, _reissue_all),
    _action(
        "revoke",
        "Shut out",
        "End an account's token and sessions. Its bots play on.",
        Person,
        lambda call, form: people.revoke_token(call.store, call.name, call.by, form.account),
    ),
    _action(
        "drop",
        "Drop a student",
        "They leave the course and its open contests. Their earlier grades stay.",
        Person,
        lambda call, form: people.drop(call.store, call.name, call.by, form.account),
    ),
    _action(
        "take-back",
        "Take a student back",
        "Undo dropping them. Their token, team and uploads are as before.",
        Person,
        lambda call, form: people.drop(call.store, call.name, call.by, form.account, undo=True),
    ),
    _action(
        "erase",
        "Erase a person",
        "Remove an account, with its code. The others' results stand.",
        Person,
        lambda call, form: erasing.erase_person(call.store, call.name, call.by, form.account),
    ),
)
