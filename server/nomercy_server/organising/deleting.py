"""Deletes a contest, and leaves nothing of what was deleted in the store's files."""

from collections.abc import Iterable
from contextlib import ExitStack
from typing import Final

from sqlmodel import Session, col, delete, func, or_, select

from nomercy.errors import HostError
from nomercy.launch.build_cache import forget_builds
from nomercy_runner.store.database import Store
from nomercy_runner.store.rows import Row, table
from nomercy_runner.tournaments.bundles import delete_unused_bundles
from nomercy_runner.tournaments.models import (
    Bot,
    BotVersion,
    Bundle,
    Disqualification,
    Entry,
    Fault,
    Game,
    HandIn,
    Node,
    Rating,
    Seat,
    Stage,
    Tally,
    Tournament,
)
from nomercy_runner.tournaments.tournament import open_tournament
from nomercy_server.accounts.actions import ERASED, Actor, note
from nomercy_server.accounts.models import Action
from nomercy_server.contests.models import (
    Competitor,
    Contest,
    Extension,
    Goal,
    Participation,
    Ruled,
)
from nomercy_server.grading.models import Measurement
from nomercy_server.submissions.models import Submission, Upload

_DELETED: Final = "deleted it"


def delete_contest(store: Store, name: str, by: Actor) -> str:
    """Or a tournament from `run`, which may hold a class's names and code too."""
    with ExitStack() as stack:
        with open_tournament(store, name) as (session, tournament):
            contest = session.get(Contest, tournament.id)
        if contest is None:
            refusal = f"A runner is playing {tournament.name}. Stop it first."
            stack.enter_context(store.claim(tournament.id, refusal))
        session, tournament = stack.enter_context(open_tournament(store, name, write=True))
        uploads = _count(session, Submission, tournament.id)
        by.confirm(
            f"This deletes {tournament.name} for good, with its code, ranking and grades. Accounts "
            f"stay. Uploads: {uploads:,}. Games: {_count(session, Game, tournament.id):,}."
        )
        if contest:
            note(session, by, contest.course, _DELETED, tournament.name)
        delete_submissions(session, tournament_id=tournament.id)
        delete_games(session, tournament.id)
        rulings = select(Disqualification.id).filter_by(tournament_id=tournament.id)
        session.exec(delete(Ruled).where(col(Ruled.ruling_id).in_(rulings)))
        others = (
            Goal,
            Extension,
            Participation,
            Competitor,
            Contest,
            HandIn,
            Disqualification,
            Entry,
            Stage,
        )
        _delete_rows(session, others, tournament.id)
        session.exec(delete(Node).filter_by(runner=tournament.id))
        session.exec(delete(Tournament).filter_by(id=tournament.id))
        delete_unused_code(session)
    return f"{tournament.name} is deleted.{remove_traces(store)}"


def delete_games(session: Session, tournament_id: int) -> int:
    """Returns how many. Its stages stay, so that no later game gets the number of one of these."""
    games = _count(session, Game, tournament_id)
    _delete_rows(session, (Rating, Tally, Fault, Seat, Game), tournament_id)
    return games


def delete_submissions(session: Session, **key: int) -> None:
    numbers = select(Submission.id).filter_by(**key)
    for model in (Upload, Measurement):
        session.exec(delete(model).where(col(model.submission_id).in_(numbers)))
    session.exec(delete(Submission).filter_by(**key))


def remove_traces(store: Store) -> str:
    """Once the rows are gone. Returns a sentence about whatever is left."""
    try:
        forget_deleted_builds(store)
        store.wipe()
    except (HostError, OSError) as error:
        return f" Its bytes may remain in files until the next erasure, though. {error}"
    return ""


def count_deletions(session: Session) -> int:
    """It goes up with each contest that is deleted, and each person who is erased."""
    lines = or_(Action.what == _DELETED, Action.subject == ERASED)
    return session.exec(select(func.count()).where(lines)).one()


def forget_deleted_builds(store: Store) -> None:
    with store.reading() as session:
        forget_builds(but_of=session.exec(select(Bundle.hash)))


def _count(session: Session, model: type[Submission | Game], tournament_id: int) -> int:
    return session.exec(select(func.count()).where(model.tournament_id == tournament_id)).one()


def _delete_rows(session: Session, models: Iterable[type[Row]], tournament_id: int) -> None:
    for model in models:
        session.exec(table(model).delete().filter_by(tournament_id=tournament_id))


def delete_unused_code(session: Session) -> None:
    """With the names that no bot has any more. Another contest may share a version or a bundle."""
    used = (
        col(BotVersion.id).in_(select(model.version_id).where(col(model.version_id).is_not(None)))
        for model in (Entry, Submission, Goal)
    )
    session.exec(delete(BotVersion).where(~or_(*used)))
    session.exec(delete(Bot).where(col(Bot.id).not_in(select(BotVersion.bot_id))))
    delete_unused_bundles(session)
