"""What an author is told about a submission."""

from datetime import datetime

from pydantic import BaseModel, Field
from sqlmodel import Session, col, select

from nomercy.bundles.entrants import is_source
from nomercy_runner.store.rows import key_of
from nomercy_runner.tournaments.bundles import archive_of
from nomercy_runner.tournaments.entries import disqualified_in
from nomercy_runner.tournaments.models import Bot, BotVersion
from nomercy_runner.tournaments.tournament import StoredTournament
from nomercy_server.accounts.models import Account, Role
from nomercy_server.contests.approval import awaits_approval
from nomercy_server.contests.competitors import find_competitor
from nomercy_server.contests.contest import course_of
from nomercy_server.contests.models import Competitor, Kind
from nomercy_server.contests.waiting import place_for_games
from nomercy_server.refusals import RefusalError
from nomercy_server.submissions.models import Submission, Upload, Verdict
from nomercy_server.submissions.queue import place_for_trial
from nomercy_server.submissions.selection import graded_among, ranked_among, submissions_of


class Receipt(BaseModel):
    id: int
    tournament: str
    status: Verdict
    received_at: datetime
    file_name: str
    uploaded_by: str | None = Field(None, description="The account, unless staff entered it.")
    bot: str | None = Field(None, description="Its public name, once accepted.")
    version: str | None = Field(None, description="As in the standings.")
    content_hash: str | None = Field(None, description="SHA-256 over the bundle's files.")
    bot_file: str | None = Field(None, description="The file that plays, or was tried.")
    bot_class: str | None = Field(None, description="The class in it.")
    warnings: list[str] = Field([], description="What its author should know, in sentences.")
    file: str | None = Field(None, description="Where the error is, if that is known.")
    line: int | None = None
    error: str | None = None
    detail: str | None = Field(None, description="The last output and the traceback.")
    remedy: str | None = Field(None, description="What to do about the error.")
    waiting: str | None = Field(None, description="Why a pending one cannot be tried just now.")
    place_for_trial: int | None = Field(
        None, description="Among the contest's uploads that wait for a trial. 1 is next."
    )
    place_for_games: int | None = Field(
        None, description="Among the contest's entries that wait for their first games."
    )
    days_late: int | None = Field(None, description="Null unless it came too late to be ranked.")
    ranked: bool = Field(False, description="Whether this is the version that the ranking has.")
    graded: bool = Field(False, description="Whether this is the version that a grade rests on.")
    disqualified: bool = Field(False, description="If so, it counts for neither.")
    awaits_approval: bool = Field(False, description="If so, it is not ranked until then.")


def receipt_of(session: Session, tournament: StoredTournament, submission: Submission) -> Receipt:
    own_keys = {"id": key_of(submission), "tournament": tournament.name}
    receipt = Receipt.model_validate(submission.model_dump() | submission.findings | own_keys)
    receipt.days_late = None if submission.ranks else submission.days_late
    receipt.uploaded_by = uploader_of(session, submission)
    receipt.disqualified = submission.competitor in disqualified_in(session, tournament.id)
    receipt.place_for_trial = place_for_trial(session, submission)
    if submission.version_id is not None:
        version = session.get_one(BotVersion, submission.version_id)
        receipt.bot = session.get_one(Bot, version.bot_id).name
        receipt.version, receipt.content_hash = version.version, version.bundle_hash
        competitor = session.get_one(Competitor, (tournament.id, submission.competitor))
        if competitor.kind != Kind.STAFF:
            own = submissions_of(session, competitor)
            receipt.awaits_approval = awaits_approval(session, competitor)
            receipt.ranked = submission is ranked_among(own) and not receipt.awaits_approval
            receipt.graded = submission is graded_among(own)
    if receipt.ranked:
        receipt.place_for_games = place_for_games(session, tournament, submission.competitor)
    return receipt


def uploader_of(session: Session, submission: Submission) -> str | None:
    if submission.by_organiser or submission.account_id is None:
        return None
    return session.get_one(Account, submission.account_id).name


def is_pending(session: Session, number: int) -> bool:
    return session.exec(select(Submission.status).filter_by(id=number)).one() == Verdict.PENDING


def owns(session: Session, tournament_id: int, account: Account | None, competitor: int) -> bool:
    """Whether this account may see the bot's code, logs and tracebacks."""
    if account and account.acts_as(Role.ASSISTANT, course_of(session, tournament_id)):
        return True
    own = find_competitor(session, tournament_id, account)
    return own is not None and own.competitor == competitor


def own_submission(
    session: Session, tournament: StoredTournament, account: Account, number: int
) -> Submission:
    submission = session.get(Submission, number)
    if (
        submission is None
        or submission.tournament_id != tournament.id
        or not owns(session, tournament.id, account, submission.competitor)
    ):
        raise RefusalError(404, f"You have no submission {number} in {tournament.name}.")
    return submission


def own_receipts(
    session: Session, tournament: StoredTournament, account: Account, after: int | None, limit: int
) -> list[Receipt]:
    """The newest first. Staff get everyone's."""
    query = select(Submission).filter_by(tournament_id=tournament.id)
    if not account.acts_as(Role.ASSISTANT, course_of(session, tournament.id)):
        own = find_competitor(session, tournament.id, account)
        query = query.filter_by(competitor=own.competitor if own else -1)
    if after:
        query = query.where(col(Submission.id) < after)
    found = session.exec(query.order_by(col(Submission.id).desc()).limit(limit)).all()
    return [receipt_of(session, tournament, submission) for submission in found]


def has_code(session: Session, receipt: Receipt) -> bool:
    kept = select(Upload.submission_id).filter_by(submission_id=receipt.id)
    return receipt.content_hash is not None or session.exec(kept).first() is not None


def code_of(session: Session, submission: Submission) -> tuple[str, bytes] | None:
    """A file name and the accepted bundle, or else the upload. A built-in has neither."""
    if submission.version_id is None:
        name = submission.file_name.lower()
        suffix = name[name.rindex(".") :] if is_source(name) else ".zip"
        upload = session.get(Upload, submission.id)
        return (f"submission-{submission.id}{suffix}", upload.content) if upload else None
    content_hash = session.get_one(BotVersion, submission.version_id).bundle_hash
    if content_hash is None:
        return None
    return f"submission-{submission.id}.zip", archive_of(session, content_hash)
