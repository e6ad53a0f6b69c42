"""Until when each person may upload, for the ranking and for a grade."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Final, NamedTuple

from sqlalchemy import bindparam
from sqlmodel import Session, col, func, select

from nomercy.ranking.standings import Status
from nomercy_runner import clock
from nomercy_runner.tournaments.tournament import StoredTournament
from nomercy_server.accounts.models import Account
from nomercy_server.contests.contest import contest_of, goals_of
from nomercy_server.contests.deadlines import Deadline, deadline_at
from nomercy_server.contests.models import Contest, Extension, Participation
from nomercy_server.refusals import RefusalError

_ALL: Final = select(Extension).filter_by(tournament_id=bindparam("id"))
_OWN: Final = _ALL.filter_by(account_id=bindparam("account"))
_RUNNING: Final = (
    select(Extension.account_id)
    .filter_by(tournament_id=bindparam("id"))
    .where(col(Extension.moment) > bindparam("now"))
)
_EXTENDED: Final = (
    select(Participation.competitor)
    .filter_by(tournament_id=bindparam("id"))
    .where(col(Participation.account_id).in_(_RUNNING))
)


class Timing(NamedTuple):
    ranks: bool
    days_late: int


def extensions_of(
    session: Session, tournament_id: int, account: Account | None
) -> Sequence[Extension]:
    if account is None:
        return []
    return session.exec(_OWN, params={"id": tournament_id, "account": account.id}).all()


def extensions_in(session: Session, tournament_id: int) -> defaultdict[int | None, list[Extension]]:
    """By account."""
    found: defaultdict[int | None, list[Extension]] = defaultdict(list)
    for extension in session.exec(_ALL, params={"id": tournament_id}):
        found[extension.account_id].append(extension)
    return found


def extended_in(session: Session, tournament_id: int) -> set[int | None]:
    """The competitors with a member whose extension has not ended."""
    return set(session.exec(_EXTENDED, params={"id": tournament_id, "now": clock.now()}))


def deadline_of(contest: Contest, extensions: Iterable[Extension] = ()) -> Deadline | None:
    """Of someone who has these. To close a contest early brings everyone's forward."""
    common = contest.planned
    if contest.closed_at and not (common and common.moment <= contest.closed_at):
        common = deadline_at(contest.closed_at)
    return common and max([common, *(one.deadline for one in extensions)], key=lambda d: d.moment)


def timing_of(
    tournament: StoredTournament, contest: Contest, extensions: Sequence[Extension], at: datetime
) -> Timing:
    """Of an upload that arrived then, from someone who has these extensions."""
    deadline = deadline_of(contest, extensions)
    for_the_ranking = deadline_of(contest, (one for one in extensions if one.ranks))
    ends = (contest.closed_at, for_the_ranking and for_the_ranking.moment)
    ranks = tournament.status is Status.OPEN and all(at <= end for end in ends if end)
    return Timing(ranks, deadline.days_late(at) if deadline else 0)


def check_timing(
    session: Session, tournament: StoredTournament, account: Account | None, at: datetime
) -> Timing:
    """Refuses an upload that would count for nothing."""
    contest = contest_of(session, tournament)
    extensions = extensions_of(session, tournament.id, account)
    ranks, days = timing = timing_of(tournament, contest, extensions, at)
    if ranks or (days <= contest.late_days and (days or goals_of(session, tournament.id))):
        return timing
    deadline = deadline_of(contest, extensions)
    if deadline and days and contest.deadline and at > contest.deadline:
        raise RefusalError(409, f"The deadline has passed. It was {deadline.text}.")
    raise RefusalError(409, f"{tournament.name} is closed, and its entries are frozen.")


def may_still_upload(
    session: Session, tournament: StoredTournament, account: Account | None
) -> bool:
    """Late, if need be."""
    try:
        check_timing(session, tournament, account, clock.now())
    except RefusalError:
        return False
    return not (account and account.dropped)


def closing_time(session: Session, contest: Contest) -> datetime | None:
    """When the last upload for the ranking can arrive, extensions included."""
    if contest.closed_at or contest.deadline is None:
        return contest.closed_at
    latest = select(func.max(Extension.moment)).filter_by(tournament_id=contest.tournament_id)
    awaited = latest.filter_by(ranks=True).join(Account).where(~col(Account.dropped))
    return max(contest.deadline, session.exec(awaited).one() or contest.deadline)
