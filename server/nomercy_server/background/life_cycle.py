"""Moves a contest on: provisional games for new entries, the freeze, and the final."""

from collections.abc import Callable
from dataclasses import asdict
from datetime import datetime
from enum import Enum, auto
from typing import Final, NamedTuple

from sqlmodel import Session, func, select

from nomercy.ranking.plan import MOST_GAMES
from nomercy.ranking.standings import Status
from nomercy_runner.playing import extend_or_finish
from nomercy_runner.store.database import Store
from nomercy_runner.store.rows import key_of
from nomercy_runner.tournaments.ending import start_the_clock
from nomercy_runner.tournaments.models import Tournament
from nomercy_runner.tournaments.stages import StageKind, begin_stage, current_stage
from nomercy_runner.tournaments.tournament import StoredTournament, begin_final, find_tournament
from nomercy_server.background.provisional import Sample, for_the_least_sure, for_the_newcomer
from nomercy_server.contests.final import plan_the_final
from nomercy_server.contests.lateness import closing_time
from nomercy_server.contests.models import Contest
from nomercy_server.contests.waiting import waiting_for_games
from nomercy_server.log import log
from nomercy_server.submissions.entering import enter_afresh
from nomercy_server.submissions.models import Verdict
from nomercy_server.submissions.queue import due_a_last_try, queue_again
from nomercy_server.submissions.selection import for_the_ranking

_SHORT_QUEUE: Final = 4  # of uploads. With more, their verdicts come before provisional games

_Change = Callable[[Session, StoredTournament, int], None]


class Grades(Enum):
    """Those that a contest's finish waits for."""

    UNDER_WAY = auto()
    HELD_UP = auto()  # by some trouble, which need not hold up the final
    KNOWN = auto()


class Scheduled(NamedTuple):
    """It changes whenever a contest gets other games to play."""

    status: str
    stage: int
    last_game: int
    played_out: bool  # the stage has no game left


class Edition(NamedTuple):
    """A contest until its next correction. Its id alone will not do, as SQLite uses ids again."""

    id: int
    name: str
    created_at: datetime
    revision: int

    @staticmethod
    def of(row: Tournament) -> "Edition":
        return Edition(key_of(row), row.name, row.created_at, row.revision)

    def is_current(self, session: Session) -> bool:
        row = session.get(Tournament, self.id)
        return row is not None and Edition.of(row) == self


def unfinished_contests(store: Store) -> dict[Edition, str | None]:
    """With why each waits."""
    with store.reading() as session:
        query = select(Contest, Tournament).join(Tournament)
        found = session.exec(query.where(Tournament.status != Status.FINISHED))
        return {Edition.of(row): contest.waiting for contest, row in found}


def advance(
    store: Store,
    name: str,
    stored_until: datetime,
    before: Scheduled | None,
    grades: Grades,
    workers: int,
) -> Scheduled:
    """Make any change of stage that is due. `before` is what the last call returned.

    Every upload that arrived before `stored_until` must be in the store.
    """
    with store.reading() as session:
        row = _row(session, name)
        is_over = _is_over(session, row, stored_until)
        is_due = is_over and _due(session, row) is not None
        now = _scheduled(session, row)
        sample = None
        if row.status == Status.OPEN and not is_over:
            sample = _next_sample(session, row, workers if now != before else 0)
    if is_due or sample:
        with store.writing() as session:
            row = _row(session, name)
            change = _due(session, row) if _is_over(session, row, stored_until) else None
            if change:
                change(session, find_tournament(session, name), workers)
            elif sample and _scheduled(session, row) == now:
                _begin(session, row, sample)
            now = _scheduled(session, row)
        if sample and not sample.tables:  # so nothing has changed that the next call would notice
            return advance(store, name, stored_until, None, grades, workers)
        return now
    if (
        now.status == Status.RUNNING
        and now.played_out
        and (grades is Grades.KNOWN or now != before)
    ):
        games = extend_or_finish(store, name, workers, may_finish=grades is Grades.KNOWN)
        end = "is finished" if grades is Grades.KNOWN else "is played, and waits for the grades"
        log.info("%s: the final %s.", name, f"goes on for {games} games" if games else end)
    return now


def may_play(store: Store, name: str, grades: Grades) -> bool:
    """Grades come before the final, whose time runs from the moment that it may begin."""
    with store.reading() as session:
        tournament = find_tournament(session, name, with_entries=False)
    if tournament.status is Status.OPEN or tournament.round_robin.timed_from:
        return True
    if grades is Grades.UNDER_WAY:
        return False
    with store.writing() as session:
        start_the_clock(session, find_tournament(session, name, with_entries=False))
    return True


def _row(session: Session, name: str) -> Tournament:
    return session.exec(select(Tournament).filter_by(name=name)).one()


def _scheduled(session: Session, row: Tournament) -> Scheduled:
    stage = current_stage(session, key_of(row))
    return Scheduled(row.status, stage.stage, stage.last_game, not stage.games_left)


def _is_over(session: Session, row: Tournament, stored_until: datetime) -> bool:
    """Whether it is open, but can have no further upload for the ranking."""
    contest = session.get_one(Contest, row.id)
    closing = closing_time(session, contest) if row.status == Status.OPEN else None
    return closing is not None and stored_until > closing


def _due(session: Session, row: Tournament) -> _Change | None:
    if due_a_last_try(session, key_of(row)):
        return _try_once_more
    return None if _count_pending(session, key_of(row)) else _freeze


def _next_sample(session: Session, row: Tournament, workers: int) -> Sample | None:
    """A newcomer does not wait for games that only refine. With no `workers`, none are planned."""
    stage = current_stage(session, key_of(row))
    if stage.games_left and stage.kind != StageKind.REFINING:
        return None
    newcomers = waiting_for_games(session, key_of(row))
    if newcomers and _count_pending(session, key_of(row)) <= _SHORT_QUEUE:
        return for_the_newcomer(find_tournament(session, row.name), newcomers[0])
    if newcomers or stage.games_left or not workers:
        return None
    return for_the_least_sure(session, find_tournament(session, row.name), workers)


def _count_pending(session: Session, tournament_id: int) -> int:
    counted = for_the_ranking(tournament_id, Verdict.PENDING).subquery()
    return session.exec(select(func.count()).select_from(counted)).one()


def _begin(session: Session, row: Tournament, sample: Sample) -> None:
    if sample.kind is StageKind.PROVISIONAL:
        session.get_one(Contest, row.id).introduced = sample.entry + 1
        log.info("%s: provisional games begin for entry %d.", row.name, sample.entry)
    if sample.tables:
        begin_stage(session, key_of(row), sample.kind, sample.tables, sample.games)


def _try_once_more(session: Session, tournament: StoredTournament, workers: int) -> None:
    """The host may have been mended since, with nobody there to run `retry`."""
    for submission in due_a_last_try(session, tournament.id):
        queue_again(submission)
        log.info(
            "%s: submission %d gets a last try before the final.", tournament.name, submission.id
        )


def _freeze(session: Session, tournament: StoredTournament, workers: int) -> None:
    """Nothing provisional counts in the final."""
    field = enter_afresh(session, tournament.id)
    tournament = find_tournament(session, tournament.name)
    plan, tables, bill = plan_the_final(tournament, workers)
    row, contest = (
        session.get_one(Tournament, tournament.id),
        session.get_one(Contest, tournament.id),
    )
    row.plan, row.status = asdict(plan), Status.RUNNING
    games = min(bill.wanted_per_table, MOST_GAMES // max(1, len(tables)) // 2)
    schedule_hash = begin_final(session, tournament.name, tables, games)
    contest.closed_at, contest.grading = closing_time(session, contest), True
    words = "%s: its %d entries are frozen, and the final begins. The schedule's hash is %s."
    log.info(words, row.name, len(field), schedule_hash)
    if tables:
        (log.info if bill.fits else log.error)("%s: %s", row.name, " ".join(bill.sentences()))
    if row.missing_entries:
        words = "%s: the final lacks %d uploads that the server could not try. See 'nomercy retry'."
        log.error(words, row.name, row.missing_entries)
