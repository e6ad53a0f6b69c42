"""Deadlines, extensions, closing, and going back on that."""

import secrets

from sqlmodel import select

from nomercy.errors import InputError
from nomercy.ranking.standings import Status
from nomercy.text import command_line, listed
from nomercy_runner import clock
from nomercy_runner.store.database import Store
from nomercy_runner.tournaments.ending import ask_to_finish
from nomercy_runner.tournaments.models import Stage
from nomercy_runner.tournaments.stages import StageKind, replace_seed
from nomercy_runner.tournaments.tournament import find_tournament, open_tournament
from nomercy_server.accounts.actions import Actor, note
from nomercy_server.accounts.models import Account, Role
from nomercy_server.contests.competitors import competitors_of, part_of, take_part, team_of
from nomercy_server.contests.contest import Phase, goals_of, still_open
from nomercy_server.contests.deadlines import Deadline, deadline_at
from nomercy_server.contests.lateness import (
    closing_time,
    deadline_of,
    extensions_in,
    extensions_of,
    timing_of,
)
from nomercy_server.contests.models import Contest, Extension, Kind
from nomercy_server.organising.approving import unapproved
from nomercy_server.organising.changes import Change, changing
from nomercy_server.organising.teams import follow_the_course
from nomercy_server.refusals import RefusalError
from nomercy_server.submissions.entering import unfreeze, update_entry
from nomercy_server.submissions.models import Submission


def move_deadline(store: Store, name: str, by: Actor, deadline: Deadline | None) -> str:
    with changing(store, name, by) as change:
        old = still_open(change.session, change.tournament).deadline_text
        set_deadline(change, deadline)
        change.note("moved the deadline", None, old, change.contest.deadline_text)
    return f"The deadline is now {deadline.text}." if deadline else "It now has no deadline."


def set_deadline(change: Change, deadline: Deadline | None) -> None:
    """One that is still to come, for everyone. The contest is open, or is being reopened."""
    contest = change.contest
    contest.deadline, contest.deadline_text, contest.deadline_zone = deadline or (None, None, "")
    contest.grading = False
    change.is_about.add("deadline")
    _time_late_uploads_again(change)
    follow_the_course(change)


def extend(store: Store, name: str, by: Actor, account: str, deadline: Deadline | None) -> str:
    """For each of the account's team. Once the entries are frozen, it is for the goals alone."""
    with changing(store, name, by) as change:
        if deadline is None:
            return _withdraw(change, change.account(account))
        if not goals_of(change.session, change.tournament.id):
            still_open(change.session, change.tournament)
        ranks = change.phase.takes_entries
        whom = _extend(change, change.account(account), deadline, ranks)
    said = f"The deadline is now {deadline.text} for {whom}."
    return said if ranks else f"{said} The ranking is frozen, so that counts for the goals only."


def close(store: Store, name: str, by: Actor) -> str:
    with changing(store, name, by) as change:
        session, contest, now = change.session, change.contest, clock.now()
        still_open(session, change.tournament)
        cancelled = []
        for key, own in extensions_in(session, contest.tournament_id).items():
            for extension in (one for one in own if one.ranks and one.moment > now):
                account = session.get_one(Account, key)
                cancelled.append(f"{account.name} ({extension.text})")
                _note(change, "cancelled the extension", account, extension.text, None)
                extension.moment, extension.text, extension.zone = deadline_at(now)
        if cancelled:
            change.losses.append(f"Closing now cancels these extensions: {listed(cancelled)}.")
        contest.closed_at = now
        change.is_about.add("deadline")
        change.note("closed it")
        if waiting := unapproved(session, change.tournament):
            change.losses.append(f"The final leaves out the unapproved: {listed(waiting)}.")
    said = "It is closed. The server plays the final."
    return f"{said} Late uploads are still graded." if contest.late_days else said


def reopen(
    store: Store, name: str, by: Actor, deadline: Deadline | None, account: str | None
) -> str:
    """For everyone, or for one account. A deadline that has passed is dropped, unless replaced."""
    with changing(store, name, by) as change:
        session, tournament, contest = change.session, change.tournament, change.contest
        closing, now = closing_time(session, contest), clock.now()
        if change.phase.takes_entries and not (closing and closing < now):
            remedy = "Move its deadline, or grant an extension."
            raise RefusalError(409, f"{tournament.name} is open. {remedy}")
        if account is not None and deadline is None:
            raise InputError("To reopen it for one account, give that one a deadline.")
        ended, planned = deadline_of(contest), contest.planned
        contest.closed_at = None
        unfreeze(session, tournament.id)
        finals = select(Stage).filter_by(tournament_id=tournament.id, kind=StageKind.FINAL)
        if session.exec(finals.filter_by(seed=None)).first():
            change.lose_the_final()
            # Its seed may have been shown, and a new upload could know the deals.
            replace_seed(session, tournament.id, secrets.randbits(128))
            change.start_the_ranking_afresh()
        for competitor in competitors_of(session, tournament.id).values():
            if competitor.kind == Kind.STUDENTS:  # who may have been taken back since the freeze
                update_entry(session, competitor)
        if account is not None and deadline and ended:
            contest.deadline, contest.deadline_text, contest.deadline_zone = ended
            whom = _extend(change, change.account(account), deadline, ranks=True)
            change.note("reopened it")
        else:
            deadline = deadline or (planned if planned and planned.moment > now else None)
            set_deadline(change, deadline)
            whom = "everyone"
            change.note("reopened it", None, ended and ended.text, contest.deadline_text)
    return f"It is open again for {whom}, until {deadline.text if deadline else 'you close it'}."


def replay_final(store: Store, name: str, by: Actor) -> str:
    with changing(store, name, by) as change:
        if change.phase not in (Phase.FINAL, Phase.FINISHED):
            raise RefusalError(409, f"The final of {change.tournament.name} has not begun.")
        change.lose_the_final()
        unfreeze(change.session, change.tournament.id)
        change.note("had the final played again")
    return "The server plays the final again, among the same entries."


def finish(store: Store, name: str, by: Actor) -> str:
    """At the next point at which every table has had the same number of games."""
    with open_tournament(store, name, write=True) as (session, tournament):
        more = ask_to_finish(session, tournament)
        dropped = tournament.stage.games_left - more
        if tournament.served and not tournament.stage.games_left:
            raise RefusalError(
                409, f"{tournament.name} has no game left, and waits for its grades."
            )
        if not (dropped or tournament.plan.is_open_ended):
            raise RefusalError(
                409,
                f"The tables of {tournament.name} are not at the same count again before its end, "
                f"which is {more:,} games away. Let it play on.",
            )
        further = ", nor any further pass or play-off" * tournament.plan.is_open_ended
        by.confirm(
            f"{tournament.name} ends after at most {more:,} more games. {dropped:,} of those that "
            f"are planned are never played{further}, so its ratings are less sure."
        )
        if contest := session.get(Contest, tournament.id):
            note(session, by, contest.course, "ended the final early", tournament.name)
    said = f"It ends after at most {more:,} more games, with every table at the same count."
    if tournament.status is not Status.STOPPED:
        return said
    command = (
        command_line("serve") if tournament.served else command_line("resume", tournament.name)
    )
    return f"{said} Nothing is playing it now, so run: {command}"


def _extend(change: Change, account: Account, deadline: Deadline, ranks: bool) -> str:
    """Returns whom it is for."""
    session, number = change.session, change.tournament.id
    common = deadline_of(change.contest)
    if common is None or deadline.moment <= common.moment:
        everyone = f"is {common.text}. Give a later one" if common else "is not set. Set it first"
        raise RefusalError(409, f"That is no extension. Everyone's deadline {everyone}.")
    if account.role != Role.STUDENT:
        raise RefusalError(409, "Staff can upload at any time, so they need no extension.")
    team = [one.account for one in team_of(session, take_part(session, number, account))]
    team = [member for member in team if not member.dropped]
    for member in team:
        old = session.get(Extension, (number, member.id, ranks))
        if old and old.moment > deadline.moment:
            change.losses.append(
                f"{member.name} has an extension until {old.text}. This shortens it."
            )
        what = "extended the deadline" if ranks else "extended the deadline for the goals"
        _note(change, what, member, old.text if old else common.text, deadline.text)
        key = {"tournament_id": number, "account_id": member.id, "ranks": ranks}
        session.merge(Extension.model_validate(key | deadline._asdict()))
        change.is_for.add(member.name)
    _time_late_uploads_again(change)
    return listed([member.name for member in team])


def _withdraw(change: Change, account: Account) -> str:
    """From their partners too, which is asked first. What was uploaded under it stays in time."""
    session, number = change.session, change.tournament.id
    part = part_of(session, number, account)
    team = [one.account for one in team_of(session, part)] if part else []
    held = [(member, one) for member in team for one in extensions_of(session, number, member)]
    if not held:
        raise RefusalError(409, f"{account.name} has no extension in {change.tournament.name}.")
    for member, extension in held:
        _note(change, "withdrew the extension", member, extension.text, None)
        session.delete(extension)
    change.is_for.add(account.name)
    return "The extension is withdrawn. Any upload that came under it still counts."


def _note(change: Change, what: str, account: Account, old: str, new: str | None) -> None:
    place = change.tournament.name
    note(change.session, change.by, account.course, what, place, account.name, old, new)


def _time_late_uploads_again(change: Change) -> None:
    """By their uploaders' deadlines. None becomes later than it was."""
    session, number = change.session, change.tournament.id
    tournament = find_tournament(session, change.tournament.name, with_entries=False)
    competitors, extensions = competitors_of(session, number), extensions_in(session, number)
    for late in session.exec(select(Submission).filter_by(tournament_id=number, ranks=False)).all():
        timing = timing_of(
            tournament, change.contest, extensions[late.account_id], late.received_at
        )
        late.days_late = min(late.days_late, timing.days_late)
        if timing.ranks and not change.contest.closed_at:
            late.ranks = True
            update_entry(session, competitors[late.competitor])
