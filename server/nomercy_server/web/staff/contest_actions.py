"""What staff can do to a contest."""

from collections import defaultdict
from functools import partial
from typing import Final

from pydantic import Field
from sqlmodel import Session

from nomercy.errors import InputError
from nomercy.ranking.standings import Status
from nomercy.text import listed
from nomercy_runner.tournaments.tournament import StoredTournament, open_tournament
from nomercy_server.accounts.models import Role
from nomercy_server.contests.options import ContestOptions, DeadlineOption, DeadlineOrNone
from nomercy_server.grading.class_list import class_list
from nomercy_server.grading.grade_export import fill_in
from nomercy_server.organising import approving, deleting, opening, rulings, staff_bots, timing
from nomercy_server.platforms.grade_files import Target
from nomercy_server.web.staff.action import (
    ROSTER_MEBIBYTES,
    Action,
    Call,
    Columns,
    Done,
    File,
    Form,
)


class Extension(Form):
    account: str
    deadline: DeadlineOrNone


class Reopening(Form):
    deadline: DeadlineOption = None
    account: str | None = None


class Entering(Form):
    built_in: str | None = None
    name: str | None = None
    account: str | None = None


class Ruling(Form):
    account: str | None = None
    bot: str | None = None


class Renaming(Ruling):
    to: str


class Disqualifying(Ruling):
    reason: str = ""


class Approving(Form):
    account: str | None = None
    all: bool = False


class Choice(Form):
    submission: int = Field(ge=0, lt=2**31)


class Rejecting(Choice):
    reason: str = ""


class Filling(Columns):
    column: str
    value: str = "score"
    overwrite: bool = False


def _fill_in(call: Call, form: Filling) -> Done:
    with (
        call.reading_its_file() as (file_name, content),
        open_tournament(call.store, call.name) as (session, tournament),
    ):
        target = Target(form.column, form.overwrite, form.encoding, form.chosen())
        filled = fill_in(session, tournament, content, target, form.value)
    unfinished = ["The contest is unfinished."] * (tournament.status is not Status.FINISHED)
    return Done(
        detail="The column is filled. Import this file into your platform.",
        notes=[*unfinished, *filled.notes],
        file=File.of(file_name, filled.content),
    )


def _extensions(session: Session, tournament: StoredTournament) -> list[str]:
    whom = defaultdict(list)
    for line in class_list(session, tournament):
        for account, deadline in line.extensions.items():
            whom[deadline].append(account)
    return [f"Extended until {one.text}: {listed(whom[one])}." for one in sorted(whom)]


def _unapproved(session: Session, tournament: StoredTournament) -> list[str]:
    waiting = approving.unapproved(session, tournament)
    return [f"Awaiting approval: {listed(waiting)}." if waiting else "Nobody awaits approval."]


def _approve(call: Call, form: Approving) -> str:
    accounts = [form.account] if form.account else []
    return approving.approve(call.store, call.name, call.by, accounts, form.all)


def _enter(call: Call, form: Entering) -> Done:
    if bool(call.file) == bool(form.built_in):
        raise InputError("Give either a file or a built-in bot.")
    file = call.file or (str(form.built_in), None)
    number = staff_bots.enter_upload(call.store, call.name, call.by, file, form.name, form.account)
    return Done(detail=f"It is queued for its trial, as submission {number}.", submission=number)


_action: Final = partial(Action, "tournaments")
ACTIONS: Final = (
    _action(
        "edit",
        "Edit",
        "Change its deadline, goals, rules or limits.",
        ContestOptions,
        lambda call, form: opening.edit_contest(call.store, call.name, call.by, call.before, form),
        current=opening.options_of,
    ),
    _action(
        "enter",
        "Enter a bot",
        "Add a baseline to the ranking, or submit on a student's behalf.",
        Entering,
        _enter,
        file_mebibytes=50,
    ),
    _action(
        "approve",
        "Approve entrants",
        "Let the bots of those who joined by a link into the ranking.",
        Approving,
        _approve,
        facts=_unapproved,
    ),
    _action(
        "extend",
        "Grant an extension",
        "Give one student, and their team, a later deadline. The deadline 'none' withdraws it.",
        Extension,
        lambda call, form: timing.extend(
            call.store, call.name, call.by, form.account, form.deadline
        ),
        Role.ASSISTANT,
        facts=_extensions,
    ),
    _action(
        "close",
        "Close",
        "End uploads for the ranking now, so that the final can begin.",
        Form,
        lambda call, _: timing.close(call.store, call.name, call.by),
    ),
    _action(
        "finish",
        "Finish early",
        "End the final as soon as every table has had the same number of games.",
        Form,
        lambda call, _: timing.finish(call.store, call.name, call.by),
    ),
    _action(
        "reopen",
        "Reopen",
        "Take uploads again, from everyone or from one account. The final is then played afresh.",
        Reopening,
        lambda call, form: timing.reopen(
            call.store, call.name, call.by, form.deadline, form.account
        ),
    ),
    _action(
        "replay",
        "Play the final again",
        "Among the same entries, on new deals.",
        Form,
        lambda call, _: timing.replay_final(call.store, call.name, call.by),
    ),
    _action(
        "retry",
        "Retry uploads",
        "Queue again the uploads that the server could not try.",
        Form,
        lambda call, _: rulings.retry(call.store, call.name, call.by),
    ),
    _action(
        "reject",
        "Reject an upload",
        "Give up on one that the server could not try, so that its authors get a score without it.",
        Rejecting,
        lambda call, form: rulings.reject_submission(
            call.store, call.name, call.by, form.submission, form.reason
        ),
    ),
    _action(
        "rename",
        "Rename a bot",
        "Name either its account or the bot. Its later versions keep the new name.",
        Renaming,
        lambda call, form: rulings.rename_bot(
            call.store, call.name, call.by, form.to, form.account, form.bot
        ),
    ),
    _action(
        "choose",
        "Choose a submission",
        "Let an earlier upload count, until its author has a newer one accepted.",
        Choice,
        lambda call, form: rulings.choose_submission(
            call.store, call.name, call.by, form.submission
        ),
    ),
    _action(
        "disqualify",
        "Disqualify",
        "Name either an account or a bot. Its games stop counting, and its score is 0.",
        Disqualifying,
        lambda call, form: rulings.disqualify(
            call.store, call.name, call.by, form.reason, form.account, form.bot
        ),
    ),
    _action(
        "reinstate",
        "Lift a disqualification",
        "Name either an account or a bot. Its games and its score count again.",
        Ruling,
        lambda call, form: rulings.disqualify(
            call.store, call.name, call.by, None, form.account, form.bot
        ),
    ),
    _action(
        "fill-in",
        "Fill in grades",
        "Export the grades from your platform, and have one column of that file filled in.",
        Filling,
        _fill_in,
        file_mebibytes=ROSTER_MEBIBYTES,
    ),
    _action(
        "delete",
        "Delete",
        "Delete the contest, with its uploads, games and grades.",
        Form,
        lambda call, _: deleting.delete_contest(call.store, call.name, call.by),
    ),
)
