"""Corrections to one competitor: its bot's name, which upload counts, and disqualification."""

from sqlmodel import select

from nomercy.errors import InputError
from nomercy.text import clean_name
from nomercy_runner.results.disqualification import set_disqualified
from nomercy_runner.store.database import Store
from nomercy_runner.store.rows import key_of
from nomercy_runner.tournaments.tournament import open_tournament
from nomercy_server.accounts.actions import Actor
from nomercy_server.accounts.models import Role
from nomercy_server.contests.approval import awaits_approval
from nomercy_server.contests.competitors import label_of, parts_behind
from nomercy_server.contests.contest import Phase
from nomercy_server.contests.models import Ruled
from nomercy_server.organising.changes import Change, changing
from nomercy_server.organising.teams import follow_the_course
from nomercy_server.refusals import RefusalError
from nomercy_server.submissions.entering import unfreeze, update_entry
from nomercy_server.submissions.models import Submission, Verdict
from nomercy_server.submissions.naming import free_name, set_name
from nomercy_server.submissions.queue import queue_again
from nomercy_server.submissions.selection import (
    choose,
    for_the_ranking,
    ranked_among,
    submissions_of,
)
from nomercy_server.submissions.verdicts import reject


def rename_bot(
    store: Store, name: str, by: Actor, new_name: str, account: str | None, bot: str | None
) -> str:
    """Its later versions keep that name, whatever their author calls them."""
    new_name = clean_name(new_name, "The bot's name")
    with changing(store, name, by) as change:
        competitor = change.competitor(account, bot)
        if free_name(change.session, competitor, new_name) != new_name:
            raise RefusalError(409, f"The name {new_name!r} is taken. Choose another.")
        competitor.given_name = new_name
        set_name(change.session, competitor, new_name)
        entries = change.tournament.entries.values()
        old = next((e.name for e in entries if e.competitor == competitor.competitor), None)
        change.note("renamed the bot", competitor, old, new_name)
    return f"The bot is now called {new_name}."


def choose_submission(store: Store, name: str, by: Actor, number: int) -> str:
    """It counts until its author has a newer one accepted."""
    with changing(store, name, by) as change:
        chosen = _submission(change, number)
        competitor = change.meant_for(chosen.competitor)
        submissions = submissions_of(change.session, competitor)
        ranked = None if awaits_approval(change.session, competitor) else ranked_among(submissions)
        replaced = choose(submissions, chosen, Role.ORGANISER)
        if ranked and chosen.ranks and ranked.version_id != chosen.version_id:
            if change.phase in (Phase.FINAL, Phase.FINISHED):
                change.lose_the_final()
            update_entry(change.session, competitor)
        change.note("chose a submission", competitor, str(replaced), str(number))
    return f"Submission {number} now counts."


def retry(store: Store, name: str, by: Actor) -> str:
    """Queue again the uploads that the server could not try."""
    with changing(store, name, by) as change:
        session, tournament = change.session, change.tournament
        ranked = session.exec(for_the_ranking(tournament.id, Verdict.FAILED)).all()
        if ranked and change.phase in (Phase.FINAL, Phase.FINISHED):
            change.losses.append(
                f"The entries are frozen. If one of these {len(ranked)} uploads "
                "changes them, the final is played afresh, and its results so far stop counting."
            )
        query = select(Submission).filter_by(tournament_id=tournament.id, status=Verdict.FAILED)
        failed = session.exec(query).all()
        if not failed:
            return "The server has failed at none of its uploads."
        for submission in failed:
            queue_again(submission)
            submission.attempts, submission.next_try = 0, None
        change.note(f"queued {len(failed)} uploads again")
    return f"Uploads queued again: {len(failed)}. The server tries them."


def reject_submission(store: Store, name: str, by: Actor, number: int, reason: str) -> str:
    """Give up on one that the server could not try, so that its authors get a score without it."""
    with changing(store, name, by) as change:
        failed = _submission(change, number)
        if failed.status != Verdict.FAILED:
            problem = (
                f"Submission {number} is {failed.status}. Only one that failed can be rejected."
            )
            raise RefusalError(409, problem)
        competitor = change.meant_for(failed.competitor)
        whose = label_of(parts_behind(change.session, competitor)) or "a baseline"
        change.losses.append(f"Submission {number}, of {whose}, is never tried and never counts.")
        said = f"The server could not try this upload, and the organiser rejected it. {reason}"
        reject(change.session, failed, said.strip(), "Ask the organiser.")
        change.note(f"rejected submission {number}", competitor, Verdict.FAILED, Verdict.REJECTED)
    return f"Submission {number} is rejected."


def disqualify(
    store: Store, name: str, by: Actor, reason: str | None, account: str | None, bot: str | None
) -> str:
    """With no reason, that is lifted. In a tournament from `run`, only bots have names."""
    with open_tournament(store, name, write=True) as (session, tournament):
        if tournament.served:
            change = Change(session, tournament, by)
            _rule(change, reason, account, bot)
            by.confirm(*change.finish())
        elif bot is None or account is not None:
            raise InputError(f"{tournament.name} has no accounts. Name a bot.")
        else:
            number = tournament.entries[tournament.entry_called(bot)].competitor
            set_disqualified(session, tournament, number, reason)
    return "Its games count again." if reason is None else "It is disqualified."


def _rule(change: Change, reason: str | None, account: str | None, bot: str | None) -> None:
    session, competitor = change.session, change.competitor(account, bot)
    ruling = set_disqualified(session, change.tournament, competitor.competitor, reason)
    change.note(
        "disqualified it" if reason is not None else "lifted the disqualification", competitor
    )
    if reason is not None:
        parts = parts_behind(session, competitor)
        session.add_all(
            Ruled(ruling_id=key_of(ruling), account_id=part.account_id) for part in parts
        )
        final = change.tournament.round_robin
        if (
            change.phase is Phase.FINAL
            and final.timed_from is None
            and final.games_left == final.games
        ):
            unfreeze(session, change.tournament.id)  # it waits for the grades, and is drawn again
    elif change.phase is Phase.OPEN:  # they catch up with any change of team
        follow_the_course(change)
    elif change.phase in (Phase.FINAL, Phase.FINISHED) and _was_left_out(
        change, competitor.competitor
    ):
        change.lose_the_final()
        unfreeze(session, change.tournament.id)


def _was_left_out(change: Change, competitor: int) -> bool:
    """Of the final, which it can then join only from the start."""
    tournament = change.tournament
    absent = (tournament.entries.get(number) for number in tournament.plan.absent)
    return any(entry and entry.competitor == competitor for entry in absent)


def _submission(change: Change, number: int) -> Submission:
    submission = change.session.get(Submission, number)
    if submission is None or submission.tournament_id != change.tournament.id:
        raise RefusalError(404, f"There is no submission {number} in {change.tournament.name}.")
    return submission
