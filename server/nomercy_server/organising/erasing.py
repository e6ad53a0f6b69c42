"""Erases a person. Their games stay under a made-up name, since others' ratings rest on them."""

from dataclasses import replace
from pathlib import PurePosixPath

from sqlalchemy import ColumnElement
from sqlmodel import Session, col, delete, func, or_, select, update
from sqlmodel.sql.expression import SelectOfScalar

from nomercy.bundles.bundle import files_of, pack
from nomercy.bundles.entrants import is_source
from nomercy.bundles.program import Program
from nomercy.player.notebooks.document import is_notebook
from nomercy.ranking.standings import Status
from nomercy_runner.store.database import Store
from nomercy_runner.store.rows import Row, table
from nomercy_runner.tournaments.bundles import archive_of, store_bundle
from nomercy_runner.tournaments.entries import renamed_version
from nomercy_runner.tournaments.models import (
    BotVersion,
    Disqualification,
    Entry,
    Fault,
    Seat,
    Tournament,
)
from nomercy_runner.tournaments.tournament import raise_revision
from nomercy_server.accounts.actions import ERASED, Actor, note
from nomercy_server.accounts.courses import find_account, in_several_courses, namesakes
from nomercy_server.accounts.models import Account, Action, Team
from nomercy_server.accounts.tokens import shut_out
from nomercy_server.contests.competitors import members_of
from nomercy_server.contests.models import Competitor, Extension, Kind, Participation, Ruled
from nomercy_server.organising.deleting import delete_submissions, delete_unused_code, remove_traces
from nomercy_server.refusals import RefusalError
from nomercy_server.submissions.entering import note_missing_entries, update_entry
from nomercy_server.submissions.models import Submission, Upload, Verdict
from nomercy_server.submissions.naming import drop_name, free_name
from nomercy_server.submissions.selection import submissions_of


def erase_person(store: Store, course: str | None, by: Actor, name: str) -> str:
    with store.writing() as session:
        if course is None and len(found := namesakes(session, name)) > 1:
            raise in_several_courses(name, found)
        account = find_account(session, course, name)
        if account.name == by.name:
            raise RefusalError(409, "You cannot erase yourself. Ask another organiser to do it.")
        taking_part = select(Competitor).join(Participation).filter_by(account_id=account.id)
        competitors = session.exec(taking_part).all()
        alone = [one for one in competitors if len(members_of(session, one)) == 1]
        uploads = sum(len(submissions_of(session, one)) for one in alone)
        by.confirm(
            f"This erases {account.name} for good: the account, its row of the roster, its grades, "
            f"and its uploads ({uploads:,}) with their code. Their games stay, under a made-up "
            "name. A team keeps its uploads, as long as it has another member."
        )
        for competitor in competitors:
            if competitor in alone:
                _erase_competitor(session, competitor)
            else:
                drop_name(session, competitor, account.name)
        for submission in session.exec(select(Submission).filter_by(account_id=account.id)).all():
            _disown(session, submission)
        note(session, by, account.course, "erased the account", subject=account.name)
        _erase_account(session, account)
        for competitor in competitors:  # a team's other members may all have left
            if session.get_one(Tournament, competitor.tournament_id).status == Status.OPEN:
                update_entry(session, competitor)
            note_missing_entries(session, competitor.tournament_id)
            raise_revision(session, competitor.tournament_id)
        delete_unused_code(session)
    return f"The person is erased. Earlier backups still hold their data.{remove_traces(store)}"


def _erase_competitor(session: Session, competitor: Competitor) -> None:
    key = {"tournament_id": competitor.tournament_id, "competitor": competitor.competitor}
    tournament = session.get_one(Tournament, competitor.tournament_id)
    entries = session.exec(select(Entry).filter_by(**key)).all()
    if entries and tournament.status not in (Status.OPEN, Status.FINISHED):
        problem = f"The final of {tournament.name} needs their bot. Erase them once it is finished."
        raise RefusalError(409, problem)
    competitor.kind, competitor.given_name = Kind.GONE, None
    name = free_name(session, competitor, f"erased bot {competitor.competitor}")
    delete_submissions(session, **key)
    for entry in entries:
        entry.version_id = renamed_version(session, entry.version_id, name, with_code=False)
        entry.withdrawn_message = entry.withdrawn_detail = None
    own = _faults_of(competitor.tournament_id, select(Entry.entry).filter_by(**key))
    session.exec(update(Fault).where(own).values(message="", detail=""))


def _disown(session: Session, submission: Submission) -> None:
    """An upload that its team keeps. A file's name is often its author's."""
    old = submission.file_name
    new = f"bot{PurePosixPath(old).suffix}" if is_source(old) else "bot.zip"
    submission.account_id, submission.file_name, submission.wanted_name = None, new, None
    if submission.status == Verdict.REJECTED:
        session.exec(delete(Upload).filter_by(submission_id=submission.id))
    if old == new or "." not in old:
        return
    found = submission.findings
    texts = {key: text.replace(old, new) for key, text in found.items() if isinstance(text, str)}
    warnings = [warning.replace(old, new) for warning in found.get("warnings", [])]
    submission.findings = found | texts | {"warnings": warnings}
    _rename_in(session, Submission, old, new, col(Submission.id) == submission.id)
    team = select(Entry.entry).filter_by(
        tournament_id=submission.tournament_id, competitor=submission.competitor
    )
    in_contest = col(Entry.tournament_id) == submission.tournament_id
    _rename_in(session, Entry, old, new, in_contest & col(Entry.entry).in_(team))
    _rename_in(session, Fault, old, new, _faults_of(submission.tournament_id, team))
    version = session.get(BotVersion, submission.version_id) if submission.version_id else None
    if version and version.bundle_hash and old.lower().endswith((".py", ".ipynb")):
        _rename_file(session, version.bundle_hash, old, new)


def _faults_of(tournament_id: int, entries: SelectOfScalar[int]) -> ColumnElement[bool]:
    seats = select(Seat).filter_by(tournament_id=tournament_id, game=Fault.game, seat=Fault.seat)
    own = seats.where(col(Seat.entry).in_(entries)).exists()
    return own & (col(Fault.tournament_id) == tournament_id)


def _rename_in(
    session: Session, model: type[Row], old: str, new: str, rows: ColumnElement[bool]
) -> None:
    """In their messages and tracebacks."""
    texts = (c for c in table(model).columns if c.name.endswith(("error", "message", "detail")))
    session.exec(update(model).where(rows).values({c: func.replace(c, old, new) for c in texts}))


def _rename_file(session: Session, content_hash: str, old: str, new: str) -> None:
    """A Python file keeps its name in its bundle, and a notebook's is quoted there."""
    files = files_of(archive_of(session, content_hash))
    if is_notebook(old):
        files = {path: text.replace(old.encode(), new.encode()) for path, text in files.items()}
    bundle = pack({new if path == old else path: content for path, content in files.items()})
    store_bundle(session, bundle)
    for version in session.exec(select(BotVersion).filter_by(bundle_hash=content_hash)).all():
        program = Program.from_json(version.program)
        file = new if program.file == old else program.file
        version.program = replace(program, bundle=bundle.hash, file=file).to_json()
        version.bundle_hash = bundle.hash


def _erase_account(session: Session, account: Account) -> None:
    shut_out(session, account)
    own = session.exec(select(Ruled.ruling_id).filter_by(account_id=account.id)).all()
    for model in (Participation, Extension, Ruled):
        session.exec(delete(model).filter_by(account_id=account.id))
    theirs = (
        col(Disqualification.id).in_(own),
        col(Disqualification.id).not_in(select(Ruled.ruling_id)),
    )
    session.exec(update(Disqualification).where(*theirs).values(reason=""))
    lines = update(Action).filter_by(course=account.course)
    session.exec(lines.filter_by(subject=account.name).values(old=None, new=None))
    for column in ("actor", "subject", "old", "new"):
        session.exec(lines.filter_by(**{column: account.name}).values({column: ERASED}))
    session.delete(account)
    session.flush()
    used = (
        select(model.team_id).where(col(model.team_id).is_not(None))
        for model in (Account, Participation)
    )
    session.exec(delete(Team).where(~or_(*map(col(Team.id).in_, used))))
