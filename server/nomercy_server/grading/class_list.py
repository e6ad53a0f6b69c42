"""Where each student or team stands in a contest, those who have submitted nothing too."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from sqlmodel import Session, col, select

from nomercy_runner.store.rows import key_of, table
from nomercy_runner.tournaments.entries import StoredEntry, disqualified_in
from nomercy_runner.tournaments.models import Disqualification
from nomercy_runner.tournaments.tournament import StoredTournament
from nomercy_server.accounts.courses import members
from nomercy_server.accounts.models import Account, Role
from nomercy_server.contests.approval import is_unapproved
from nomercy_server.contests.competitors import parts_in
from nomercy_server.contests.contest import contest_of, goals_of
from nomercy_server.contests.deadlines import Deadline
from nomercy_server.contests.lateness import deadline_of, extensions_in
from nomercy_server.contests.models import Participation, Ruled
from nomercy_server.grading.scores import score_of, scores
from nomercy_server.submissions.models import Submission, Verdict
from nomercy_server.submissions.selection import awaited_among, graded_among


@dataclass
class Line:
    """Those who share an entry. Someone who came too late for it, or left early, is alone."""

    part: Participation | None  # the first account's
    accounts: list[Account] = field(default_factory=list)
    submissions: Sequence[Submission] = ()  # the oldest first
    entry: StoredEntry | None = None
    disqualified: bool = False
    awaits_approval: bool = False
    score: float | None = None  # None if there are no goals, or while they are undecided
    extensions: dict[str, Deadline] = field(default_factory=dict)  # by account
    rulings: dict[str, list[Disqualification]] = field(default_factory=dict)  # likewise

    @property
    def team(self) -> str | None:
        return self.part.team_name if self.part else None

    @cached_property
    def graded(self) -> Submission | None:
        return graded_among(self.submissions)

    @property
    def uses_built_ins(self) -> bool:
        return bool(self.graded and self.graded.uses_built_ins)

    @property
    def failed(self) -> list[Submission]:
        """Those that the server could not try, and that its score waits for."""
        return [one for one in awaited_among(self.submissions) if one.status == Verdict.FAILED]

    @cached_property
    def status(self) -> str:
        if self.part.gone if self.part else self.accounts[0].dropped:
            return "dropped"
        if self.disqualified:
            return "disqualified"
        if self.awaits_approval:
            return "unapproved"
        if self.graded:
            return "withdrawn" if self.entry and self.entry.withdrawn else "accepted"
        return self.submissions[-1].status if self.submissions else "no submission"

    def note(self, accounts: Sequence[Account]) -> str:
        """About these of its accounts."""
        return "; ".join(dict.fromkeys(filter(None, self._notes(accounts))))

    def _notes(self, accounts: Sequence[Account]) -> Iterator[str | None]:
        if graded := self.graded:
            yield self.entry.withdrawn if self.entry else None
            yield "submitted by the organiser" if graded.by_organiser else None
            yield "uses the built-in bots" if self.uses_built_ins else None
            yield f"chosen by the {graded.chosen_by}" if graded.chosen_by else None
            for later in self.failed:
                yield f"the server could not try the upload of {time_of(later)}"
        elif self.submissions:
            yield self.submissions[-1].error
        for account in accounts:
            if account.dropped:
                yield f"{account.name} has left the course"
            elif self.part is None:
                yield "joined the course after the deadline"
            for ruling in self.rulings[account.name]:
                lifted = f", lifted {ruling.lifted_at:%Y-%m-%d}" if ruling.lifted_at else ""
                yield f"disqualified {ruling.made_at:%Y-%m-%d}{lifted} {ruling.reason}".strip()


def class_list(session: Session, tournament: StoredTournament) -> list[Line]:
    """It has no ranks, since a round robin of a thousand takes seconds to rate."""
    contest = contest_of(session, tournament)
    parts = {part.account_id: part for part in parts_in(session, tournament.id)}
    extensions, rulings = extensions_in(session, tournament.id), _rulings(session, tournament.id)
    common = deadline_of(contest)
    lines: dict[object, Line] = {}
    for account in members(session, contest.course):
        if account.role == Role.STUDENT:
            part = parts.get(account.id or 0)
            shares = part and part.team_id and not part.gone
            key = (part.team_id, part.competitor) if part and shares else account.id
            line = lines.setdefault(key, Line(part))
            line.accounts.append(account)
            line.rulings[account.name] = rulings[account.id]
            if (own := deadline_of(contest, extensions[account.id])) and own != common:
                line.extensions[account.name] = own
    entries: Mapping[int | None, StoredEntry] = {
        entry.competitor: entry for entry in tournament.entries.values()
    }
    submissions, ruled = (
        _submissions(session, tournament.id),
        disqualified_in(session, tournament.id),
    )
    has_scores = contest.grading and goals_of(session, tournament.id)
    earned = scores(session, tournament.id) if has_scores else {}
    for line in lines.values():
        if line.part and not line.part.gone:
            number = line.part.competitor
            line.submissions, line.entry = submissions[number], entries.get(number)
            line.disqualified = number in ruled
            line.awaits_approval = is_unapproved(contest, (parts[key_of(a)] for a in line.accounts))
            if has_scores:
                line.score = score_of(line.submissions, line.disqualified, earned)
    return list(lines.values())


def time_of(submission: Submission) -> str:
    return submission.received_at.astimezone().isoformat(sep=" ", timespec="seconds")


def _rulings(session: Session, tournament_id: int) -> Mapping[int | None, list[Disqualification]]:
    """By account, the lifted ones too."""
    query = select(Disqualification, Ruled.account_id).filter_by(tournament_id=tournament_id)
    found: defaultdict[int | None, list[Disqualification]] = defaultdict(list)
    for ruling, account in session.exec(query.join(Ruled).order_by(col(Disqualification.id))):
        found[account].append(ruling)
    return found


def _submissions(session: Session, tournament_id: int) -> Mapping[int | None, list[Any]]:
    """Plain rows, which read like the model. A class has too many uploads for the ORM."""
    query = table(Submission).select().filter_by(tournament_id=tournament_id)
    found = defaultdict(list)
    for row in session.connection().execute(query.order_by(col(Submission.id))):
        found[row.competitor].append(row)
    return found
