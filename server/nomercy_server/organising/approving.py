"""Lets the bots of those who joined by a link into the ranking."""

from collections.abc import Sequence

from sqlmodel import Session

from nomercy.errors import InputError
from nomercy.text import listed
from nomercy_runner.store.database import Store
from nomercy_runner.tournaments.tournament import StoredTournament
from nomercy_server.accounts.actions import Actor, note
from nomercy_server.contests.approval import is_unapproved
from nomercy_server.contests.competitors import competitor_of, part_of, parts_in, team_of
from nomercy_server.contests.contest import Phase, contest_of
from nomercy_server.organising.changes import changing
from nomercy_server.refusals import RefusalError
from nomercy_server.submissions.entering import update_entry
from nomercy_server.submissions.selection import ranked_among, submissions_of


def unapproved(session: Session, tournament: StoredTournament) -> list[str]:
    """Their accounts, in the order that they joined."""
    contest = contest_of(session, tournament)
    parts = parts_in(session, tournament.id) if contest.require_approval else []
    return [
        part.account.name
        for part in parts
        if is_unapproved(contest, [part])
        and not part.account.dropped
        and is_unapproved(contest, team_of(session, part))
    ]


def approve(store: Store, name: str, by: Actor, accounts: Sequence[str], everyone: bool) -> str:
    """A bot can enter a frozen field only if the final is played afresh."""
    if everyone == bool(accounts):
        raise InputError("Either name the accounts to approve, or approve all that wait.")
    with changing(store, name, by) as change:
        session, tournament = change.session, change.tournament
        if not change.contest.require_approval:
            raise RefusalError(409, f"{tournament.name} does not require approval.")
        waiting, frozen = (
            unapproved(session, tournament),
            change.phase in (Phase.FINAL, Phase.FINISHED),
        )
        chosen = {a.name: a for a in map(change.account, waiting if everyone else accounts)}
        names = list(chosen)
        if others := [one for one in names if one not in waiting]:
            raise RefusalError(409, f"No approval is awaited for {listed(others)}.")
        if not names:
            return "Nobody awaits approval."
        if everyone:  # so that nobody slips in by joining while the organiser reads the list
            change.losses.append(f"This approves {listed(names, len(names))}.")
        for account in chosen.values():
            part = part_of(session, tournament.id, account)
            assert part
            part.approved = True
            course = change.contest.course
            note(session, by, course, "approved the entrant", tournament.name, account.name)
            if competitor := competitor_of(session, part):
                change.meant_for(competitor.competitor)
                if frozen and ranked_among(submissions_of(session, competitor)):
                    change.lose_the_final()
                update_entry(session, competitor)
    return f"Approved: {listed(names)}."
