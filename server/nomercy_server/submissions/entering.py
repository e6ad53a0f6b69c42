"""Keeps a contest's entries in step with the uploads that count."""

from dataclasses import asdict, replace

from sqlmodel import Session, col, select

from nomercy.ranking.standings import Status
from nomercy_runner.schedule.hashes import schedule_hash
from nomercy_runner.tournaments.entries import add_entry, disqualified_in, read_entries
from nomercy_runner.tournaments.models import Entry, Tournament
from nomercy_runner.tournaments.tournament import find_tournament
from nomercy_server.contests.approval import awaits_approval
from nomercy_server.contests.competitors import competitors_of, parts_behind
from nomercy_server.contests.models import Competitor, Contest, Kind
from nomercy_server.submissions.models import Submission, Verdict
from nomercy_server.submissions.selection import (
    awaited_among,
    for_the_ranking,
    ranked_among,
    submissions_of,
)


def update_entry(session: Session, competitor: Competitor) -> None:
    """If that changes a frozen entry, the contest stays closed, and its final begins anew."""
    tournament_id = competitor.tournament_id
    counted = ranked_among(_for_the_ranking(session, competitor))
    wanted = [counted.version_id] if counted and counted.version_id else []
    entries = _current(session, tournament_id, competitor=competitor.competitor)
    if wanted == [None if entry.withdrawn else entry.version_id for entry in entries]:
        return
    for entry in entries:
        entry.retired = True
    if counted and counted.version_id:
        add_entry(
            session, tournament_id, counted.version_id, competitor.competitor, counted.game_seconds
        )
    unfreeze(session, tournament_id)
    update_plan(session, tournament_id)


def follow_approval(session: Session, competitor: Competitor) -> None:
    """Unlike `update_entry`, it gives a withdrawn bot no fresh start."""
    is_entered = _current(session, competitor.tournament_id, competitor=competitor.competitor)
    if not is_entered or awaits_approval(session, competitor):
        update_entry(session, competitor)


def note_missing_entries(session: Session, tournament_id: int) -> None:
    """Call it after whatever may have failed an upload, or settled one that had failed."""
    failed = {
        one.competitor for one in session.exec(for_the_ranking(tournament_id, Verdict.FAILED))
    }
    missing = 0
    for number in failed and failed - disqualified_in(session, tournament_id):
        own = _for_the_ranking(session, session.get_one(Competitor, (tournament_id, number)))
        missing += any(one.status == Verdict.FAILED for one in awaited_among(own))
    session.get_one(Tournament, tournament_id).missing_entries = missing


def _for_the_ranking(session: Session, competitor: Competitor) -> list[Submission]:
    present = competitor.kind == Kind.BASELINE or (
        competitor.kind == Kind.STUDENTS
        and not all(part.gone for part in parts_behind(session, competitor))
        and not awaits_approval(session, competitor)
    )
    return [one for one in submissions_of(session, competitor) if one.ranks] if present else []


def unfreeze(session: Session, tournament_id: int) -> None:
    tournament = session.get_one(Tournament, tournament_id)
    tournament.status, tournament.finished_at = Status.OPEN, None


def enter_afresh(session: Session, tournament_id: int) -> list[int]:
    """Every bot gets a new entry, so that no game so far counts, nor even a withdrawal."""
    competitors, field = competitors_of(session, tournament_id), []
    timed = read_entries(session, tournament_id, ~col(Entry.retired))
    for entry in _current(session, tournament_id):
        entry.retired, seconds = True, timed[entry.entry].game_seconds
        if competitors[entry.competitor].kind != Kind.GONE:
            field.append(
                add_entry(session, tournament_id, entry.version_id, entry.competitor, seconds)
            )
    update_plan(session, tournament_id)
    return field


def update_plan(session: Session, tournament_id: int) -> None:
    """A plan names entries, which come and go, where a contest names competitors."""
    contest, row = (
        session.get_one(Contest, tournament_id),
        session.get_one(Tournament, tournament_id),
    )
    tournament = find_tournament(session, row.name, with_entries=False)
    named = contest.against or contest.anchor is not None
    entries = {e.competitor: e.entry for e in _current(session, tournament_id)} if named else {}
    plan = replace(
        tournament.plan.before_the_final(),
        against=tuple(sorted(entries[one] for one in contest.against)),
        anchor=None if contest.anchor is None else entries[contest.anchor],
    )
    row.plan, row.schedule_hash = asdict(plan), schedule_hash(tournament.settings, plan)


def _current(session: Session, tournament_id: int, **wanted: int) -> list[Entry]:
    query = select(Entry).filter_by(tournament_id=tournament_id, retired=False, **wanted)
    return list(session.exec(query.order_by(col(Entry.entry))))
