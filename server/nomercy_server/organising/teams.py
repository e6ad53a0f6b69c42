"""Who is in which team. A contest follows the course until its deadline, and then keeps its own."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from sqlmodel import Session, select, update

from nomercy.text import clean_name, listed
from nomercy_runner import clock
from nomercy_runner.tournaments.entries import disqualified_in
from nomercy_runner.tournaments.models import Entry
from nomercy_server.accounts.actions import Actor, note
from nomercy_server.accounts.courses import members
from nomercy_server.accounts.models import Account, Role, Team
from nomercy_server.contests.competitors import competitors_of, parts_in, take_part
from nomercy_server.contests.contest import Phase
from nomercy_server.contests.lateness import extensions_in
from nomercy_server.contests.models import Competitor, Kind, Participation
from nomercy_server.organising.changes import Change, contests_in
from nomercy_server.submissions.entering import follow_approval, update_entry
from nomercy_server.submissions.models import Submission
from nomercy_server.submissions.selection import submissions_of


def team_called(session: Session, course: str, name: str) -> Team:
    """As the course already spells it, or else a new one."""
    name = clean_name(" ".join(name.split()), "A team's name")
    teams = session.exec(select(Team).filter_by(course=course))
    team = next((team for team in teams if team.name.casefold() == name.casefold()), None)
    session.add(team := team or Team(course=course, name=name))
    session.flush()
    return team


def set_teams(
    session: Session, by: Actor, course: str, teams: Iterable[tuple[Account, Team | None]]
) -> list[str]:
    """All at once, and with any new students. Returns what the actor must agree to."""
    moved = set()
    for account, team in teams:
        if team is not account.team:
            values = account.team_name, team.name if team else None
            note(session, by, course, "changed the team", None, account.name, *values)
            account.team = team
            moved.add(account.name)
    losses = []
    for tournament in contests_in(session, course, Phase.OPEN):
        change = Change(session, tournament, by)
        change.is_for |= moved - follow_the_course(change)
        losses += change.finish()
    return losses


def follow_the_course(change: Change) -> set[str]:
    """Give the contest the course's students and teams. Returns those who had uploads before.

    Uploads stay with whoever stays in their team. If nobody does, they go with the last to upload.
    """
    session, number = change.session, change.tournament.id
    parts, competitors = _free_to_move(change), competitors_of(session, number)
    behind = defaultdict(list)
    for part in parts:
        if part.competitor is not None:
            behind[part.competitor].append(part)
    heirs: defaultdict[object, list[Competitor]] = defaultdict(list)  # the one that stays, first
    had_uploads = set()
    for key, team in sorted(behind.items()):
        uploads = submissions_of(session, competitors[key])
        heir = _heir(team, uploads)
        heirs[_group_of(heir)].insert(0 if _stays(heir) else len(behind), competitors[key])
        if uploads:
            had_uploads |= {part.account.name for part in team}
            change.losses += (f"In {change.tournament.name}, {one}." for one in _fate(team, heir))
    extensions, now = extensions_in(session, number), clock.now()
    for part in parts:
        extended = any(one.moment > now for one in extensions[part.account_id])
        if extended and part.account.team and not _stays(part):
            change.losses.append(
                f"In {change.tournament.name}, {part.account.name} alone keeps an extension, and "
                f"can replace the bot of the team {part.account.team.name} until it ends."
            )
        own = heirs.get(_group_of(part))
        part.team, part.competitor = part.account.team, own[0].competitor if own else None
    for kept, *others in heirs.values():
        for other in others:
            _merge(session, other, kept)
        if others or any(part.gone for part in behind[kept.competitor]):
            update_entry(session, kept)
        elif change.contest.require_approval:
            follow_approval(session, kept)
    return had_uploads


def _free_to_move(change: Change) -> list[Participation]:
    """Not those who are disqualified: their ruling would fall on others, or be left behind."""
    session, number = change.session, change.tournament.id
    listed_already = {part.account_id for part in parts_in(session, number)}
    for account in members(session, change.contest.course):
        if account.role == Role.STUDENT and not (account.dropped or account.id in listed_already):
            take_part(session, number, account)
    ruled = disqualified_in(session, number)
    students = (part for part in parts_in(session, number) if part.account.role == Role.STUDENT)
    return [part for part in students if part.competitor not in ruled]


def _group_of(part: Participation) -> object:
    return part.account.team_name or part.account_id


def _stays(part: Participation) -> bool:
    return part.team is not None and part.team is part.account.team


def _heir(team: Sequence[Participation], uploads: Sequence[Submission]) -> Participation:
    latest = {one.account_id: place for place, one in enumerate(uploads, 1)}
    return max(team, key=lambda part: (not part.gone, _stays(part), latest.get(part.account_id, 0)))


def _fate(team: Sequence[Participation], heir: Participation) -> list[str]:
    """What becomes of the uploads that these had."""
    keepers = [part.account.name for part in team if _group_of(part) == _group_of(heir)]
    leavers = [part.account.name for part in team if part.account.name not in keepers]
    old, new, said = heir.team, heir.account.team, []
    if old:
        whose = f"the team {old.name}, whose uploads stay with {listed(keepers)}"
        said += [f"{name} leaves {whose}" for name in leavers]
    if new and new is not old:
        going = f"{keepers[0]}'s uploads go"
        if old:
            going = f"the uploads of the team {old.name} go with {listed(keepers)}"
        said.append(f"{going} to the team {new.name} for good")
    return said


def _merge(session: Session, other: Competitor, kept: Competitor) -> None:
    for submission in submissions_of(session, other):
        submission.competitor = kept.competitor
    other.kind = Kind.GONE
    update_entry(session, other)
    # Or renaming and erasing would miss the entries that it has had.
    key = {"tournament_id": other.tournament_id, "competitor": other.competitor}
    session.exec(update(Entry).filter_by(**key).values(competitor=kept.competitor))
