"""What a change does to each student, found by comparing where they stand before and after it."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import Literal, NamedTuple

from sqlmodel import Session

from nomercy.text import listed
from nomercy_runner.tournaments.tournament import StoredTournament
from nomercy_server.contests.contest import contest_of
from nomercy_server.contests.deadlines import Deadline
from nomercy_server.contests.lateness import deadline_of
from nomercy_server.grading.class_list import class_list
from nomercy_server.submissions.selection import ranked_among

Aspect = Literal["upload", "deadline", "points", "score"]


class Standing(NamedTuple):
    graded: int | None  # a submission
    ranked: int | None
    days_late: int
    deadline: Deadline | None
    score: float | None


def standings(session: Session, tournament: StoredTournament) -> dict[str, Standing]:
    """By account."""
    session.flush()
    common, found = deadline_of(contest_of(session, tournament)), {}
    for line in class_list(session, tournament):
        graded, ranked = (
            line.graded,
            None if line.awaits_approval else ranked_among(line.submissions),
        )
        for account in line.accounts:
            found[account.name] = Standing(
                graded.id if graded else None,
                ranked.id if ranked else None,
                graded.days_late if graded else 0,
                line.extensions.get(account.name, common),
                line.score,
            )
    return found


def effects(
    before: Mapping[str, Standing], after: Mapping[str, Standing], but: Collection[Aspect]
) -> list[str]:
    """In clauses, each about all whom it is true of."""
    whom = defaultdict(list)
    for account, old in before.items():
        for aspect, clause in _differences(old, after.get(account, old)):
            if aspect not in but:
                whom[clause].append(account)
    return [f"for {listed(accounts)}: {clause}" for clause, accounts in whom.items()]


def _differences(old: Standing, new: Standing) -> Iterator[tuple[Aspect, str]]:
    if new.graded != old.graded:
        yield "upload", f"{_upload(new.graded)} counts in place of {_upload(old.graded)}"
    elif new.days_late != old.days_late:
        yield "upload", f"the days late go from {old.days_late} to {new.days_late}"
    if new.ranked != old.ranked and (old.ranked, new.ranked) != (old.graded, new.graded):
        yield "upload", f"the ranking has {_upload(new.ranked)} in place of {_upload(old.ranked)}"
    if new.deadline != old.deadline:
        was, now = (one.deadline.text if one.deadline else "none" for one in (old, new))
        yield "deadline", f"the deadline goes from {was} to {now}"
    if old.score is not None and new.score is None:
        yield "score", "the score is empty until it is known again"
    elif old.score is not None and new.score != old.score:
        yield "points", f"the score goes from {old.score:g} to {new.score:g}"


def _upload(number: int | None) -> str:
    return f"submission {number}" if number else "no upload"
