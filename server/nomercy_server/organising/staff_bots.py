"""The bots that staff bring: baselines, goals' opponents, and uploads on a student's behalf."""

from collections.abc import Iterable
from pathlib import Path

from sqlmodel import Session, col, select

from nomercy.authoring.checking.reading import warnings_about_files
from nomercy.authoring.checking.verdict import Rejected, warnings_about_games
from nomercy.bots import BUILT_IN
from nomercy.bundles.entrants import Entrant, read_entrant, without_built_ins
from nomercy.bundles.naming import exists, parse_naming
from nomercy.bundles.program import Program
from nomercy.engine.compiled import WHY_PLAIN
from nomercy.errors import InputError
from nomercy.execution.settings import GameSettings
from nomercy.launch.availability import sandbox_problem
from nomercy.launch.room import Room
from nomercy.text import clean_name, normal_name
from nomercy_runner.store.database import Store
from nomercy_runner.store.rows import key_of
from nomercy_runner.tournaments.models import Bot, BotVersion
from nomercy_runner.tournaments.tournament import open_tournament
from nomercy_server.accounts.actions import Actor
from nomercy_server.accounts.courses import find_account
from nomercy_server.accounts.models import Role
from nomercy_server.contests.built_ins import built_ins_allowed
from nomercy_server.contests.competitors import add_competitor
from nomercy_server.contests.contest import still_open
from nomercy_server.contests.models import Competitor, Contest, Goal, Kind
from nomercy_server.organising.changes import Change, changing
from nomercy_server.submissions.models import Submission, Upload
from nomercy_server.submissions.reading import read_upload
from nomercy_server.submissions.receipts import Receipt, receipt_of
from nomercy_server.submissions.receiving import add_submission
from nomercy_server.submissions.selection import ranked_among, submissions_of
from nomercy_server.submissions.trials import record_verdict, try_entrant
from nomercy_server.submissions.verdicts import accept


def enter(store: Store, name: str, by: Actor, bot: str, account: str | None) -> Receipt:
    """Any BOT argument, tried here and now. With no account it is a baseline."""
    with open_tournament(store, name) as (session, tournament):
        contest = still_open(session, tournament)
        author = None if account is None else find_account(session, contest.course, account)
        barred = author and author.role == Role.STUDENT and not built_ins_allowed(session, contest)
    entrant = check_speed(_read(bot, tournament.settings))
    entrant = without_built_ins(entrant) if barred else entrant
    verdict = try_entrant(store, entrant, tournament.settings, Room())
    warnings = warnings_about_files(entrant)
    warnings += warnings_about_games(verdict, tournament.settings.limits)
    with changing(store, name, by) as change:
        content = entrant.bundle and entrant.bundle.archive
        wanted = None if account else entrant.name
        submission = _submit(change, Path(bot).name, content, wanted, account)
        record_verdict(change.session, submission, entrant, verdict, warnings, uploaded=False)
        return receipt_of(change.session, tournament, submission)


def enter_upload(
    store: Store,
    name: str,
    by: Actor,
    file: tuple[str, bytes | None],
    wanted: str | None,
    account: str | None,
) -> int:
    """A file, or a built-in's name with no content, for the server to try. Returns its id."""
    file_name, content = file
    if content is None:
        check_speed(read_upload(file_name, None))
    if not (wanted or account):
        wanted = read_upload(file_name, None).name if content is None else Path(file_name).stem
    with changing(store, name, by) as change:
        wanted = wanted and clean_name(wanted, "The bot's name")
        return key_of(_submit(change, file_name, content, wanted, account))


def try_own_bots(store: Store, bots: Iterable[str], settings: GameSettings) -> dict[str, Entrant]:
    """Those of the BOT arguments that are files here. A broken one would give away points."""
    found = {}
    for bot in bots:
        source = parse_naming(bot).source
        if source not in BUILT_IN and (exists(source) or source.startswith("grpc://")):
            found[bot] = _read(bot, settings)
            if isinstance(verdict := try_entrant(store, found[bot], settings, Room()), Rejected):
                problem = verdict.failure.fault.message
                raise InputError(f"{bot} fails its trial: {problem} 'nomercy check' tells more.")
    return found


def find_bot(session: Session, contest: Contest, name: str) -> Entrant:
    """The latest that the course's staff have uploaded, or a goal's, or a built-in."""
    named = select(BotVersion).join(Bot).where(Bot.name == normal_name(name))
    uploaded = (
        named.join(Submission)
        .join(Competitor)
        .where(col(Competitor.kind).in_([Kind.BASELINE, Kind.STAFF]))
        .join(Contest, col(Contest.tournament_id) == Competitor.tournament_id)
        .where(Contest.course == contest.course)
        .order_by(col(Contest.tournament_id) != contest.tournament_id, col(Submission.id).desc())
    )
    goals = named.join(Goal).filter_by(tournament_id=contest.tournament_id)
    if version := session.exec(uploaded).first() or session.exec(goals).first():
        return Entrant(normal_name(name), Program.from_json(version.program))
    if parse_naming(name).source in BUILT_IN:
        return read_entrant(name)
    raise InputError(
        f"There is no bot {name!r}. Name one of {', '.join(BUILT_IN)}, a baseline, or a bot that "
        "staff of this course have uploaded. To use your own, open the contest without it, upload "
        "it there under that name, and then edit the contest. A command also takes a file."
    )


def check_speed(entrant: Entrant) -> Entrant:
    """For a bot that others are measured against. Its timeouts would be their wins."""
    if WHY_PLAIN and entrant.program.built_in == "search":
        raise InputError(
            f"search could run out of time here, since the engine is plain Python, as {WHY_PLAIN}. "
            "Install nomercy again with a C compiler, or choose counter."
        )
    return entrant


def staff_uploads(session: Session, tournament_id: int) -> list[tuple[Submission, str, str | None]]:
    """The newest first, each with its competitor's kind and its bot's name."""
    query = select(Submission, Competitor.kind, Bot.name).select_from(Submission)
    query = query.where(Submission.tournament_id == tournament_id).join(Competitor)
    query = query.where(col(Competitor.kind).in_([Kind.BASELINE, Kind.STAFF]))
    named = query.outerjoin(BotVersion).outerjoin(Bot).order_by(col(Submission.id).desc())
    return list(session.exec(named))


def baseline_for(change: Change, entrant: Entrant) -> int:
    """Its competitor. It is entered if need be, with no further trial."""
    competitor = _baseline_called(change, check_speed(entrant).name)
    playing = ranked_among(submissions_of(change.session, competitor))
    version = playing and change.session.get_one(BotVersion, playing.version_id).version
    if version != entrant.program.version:
        submission = add_submission(change.session, competitor, entrant.name, entrant.name, None)
        accept(change.session, submission, entrant, None)
    return competitor.competitor


def _read(bot: str, settings: GameSettings) -> Entrant:
    entrant = read_entrant(bot)
    if entrant.bundle and settings.limits.sandbox and (problem := sandbox_problem()):
        raise InputError(problem)
    return entrant


def _submit(
    change: Change, file_name: str, content: bytes | None, wanted: str | None, account: str | None
) -> Submission:
    still_open(change.session, change.tournament)
    author = change.account(account) if account else None
    competitor = change.competitor(account) if account else _baseline_called(change, str(wanted))
    submission = add_submission(change.session, competitor, file_name, wanted, None)
    submission.account_id = author.id if author else None
    if content is not None:
        change.session.add(Upload(submission_id=key_of(submission), content=content))
    change.note(f"entered submission {submission.id}", competitor)
    return submission


def _baseline_called(change: Change, name: str) -> Competitor:
    baselines = select(Competitor).filter_by(tournament_id=change.tournament.id, kind=Kind.BASELINE)
    so_called = baselines.join(Submission).where(
        (col(Submission.wanted_name) == name) | (col(Competitor.given_name) == name)
    )
    found = change.session.exec(so_called).first()
    return found or add_competitor(change.session, change.tournament.id, Kind.BASELINE)
