"""A student goes back to an earlier upload."""

from datetime import timedelta

from sqlmodel import func, select

from nomercy_runner import clock
from nomercy_runner.store.database import Store
from nomercy_runner.tournaments.tournament import open_tournament, raise_revision
from nomercy_server.accounts.actions import Actor, note
from nomercy_server.accounts.models import Account, Action, Role
from nomercy_server.contests.contest import contest_of, goals_of
from nomercy_server.contests.lateness import check_timing
from nomercy_server.contests.models import Competitor
from nomercy_server.refusals import RefusalError
from nomercy_server.submissions.entering import note_missing_entries, update_entry
from nomercy_server.submissions.receipts import own_submission
from nomercy_server.submissions.selection import choose, ranked_among, submissions_of


def choose_own(store: Store, name: str, account: Account, number: int) -> None:
    """Until their deadline. Each choice gets games as an upload does, so it has the same limit."""
    with open_tournament(store, name, write=True) as (session, tournament):
        contest, now = contest_of(session, tournament), clock.now()
        chosen = own_submission(session, tournament, account, number)
        ranks, days_late = check_timing(session, tournament, account, now)
        if days_late:
            raise RefusalError(409, "Your deadline has passed. To use it, upload it again, late.")
        own = select(func.count()).select_from(Action).where(Action.at > now - timedelta(hours=1))
        own = own.filter_by(course=account.course, actor=account.name, tournament=tournament.name)
        if session.exec(own).one() >= contest.uploads_per_hour:
            raise RefusalError(429, "You have changed your choice too often. Try within an hour.")
        competitor = session.get_one(Competitor, (tournament.id, chosen.competitor))
        submissions = submissions_of(session, competitor)
        ranked = ranked_among(submissions)
        replaced = choose(submissions, chosen, Role.STUDENT)
        if ranks:
            update_entry(session, competitor)
            note_missing_entries(session, tournament.id)
        elif ranked_among(submissions) is not ranked:
            raise RefusalError(409, "The ranking is closed to you. To use it, upload it again.")
        if goals_of(session, tournament.id):  # so that it is measured
            raise_revision(session, tournament.id)
        values = account.name, str(replaced), str(number)
        note(
            session,
            Actor(account.name),
            account.course,
            "chose a submission",
            tournament.name,
            *values,
        )
