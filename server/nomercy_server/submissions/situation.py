"""Where one account stands in a contest: what counts, and until when that can change."""

from datetime import datetime
from typing import Final, NamedTuple

from sqlalchemy import bindparam
from sqlmodel import Session, select

from nomercy_runner import clock
from nomercy_runner.tournaments.models import Disqualification
from nomercy_runner.tournaments.tournament import StoredTournament
from nomercy_server.accounts.models import Account, Role
from nomercy_server.contests.approval import is_unapproved
from nomercy_server.contests.competitors import competitor_of, part_of, team_of
from nomercy_server.contests.deadlines import Deadline
from nomercy_server.contests.lateness import deadline_of, extensions_of, may_still_upload, timing_of
from nomercy_server.contests.models import Competitor, Contest, Kind
from nomercy_server.submissions.models import Submission
from nomercy_server.submissions.selection import graded_among, ranked_among, submissions_of

_RULING: Final = select(Disqualification).filter_by(
    tournament_id=bindparam("id"), competitor=bindparam("competitor"), lifted_at=None
)


class Situation(NamedTuple):
    competitor: Competitor | None
    is_student: bool  # of the contest's course
    takes_part: bool  # or else they came after its deadline, or left before theirs
    team: str | None
    partners: list[str]
    deadline: Deadline | None
    extended: bool
    in_time: bool  # for the ranking
    is_late: bool
    may_upload: bool
    is_settled: bool  # nobody in the team can upload any more
    late_until: datetime | None
    submissions: list[Submission]  # the oldest first
    ranked: Submission | None
    graded: Submission | None
    disqualification: Disqualification | None
    awaits_approval: bool


def situation_of(
    session: Session, tournament: StoredTournament, contest: Contest, account: Account | None
) -> Situation:
    member = account if account and account.course == contest.course else None
    part = part_of(session, tournament.id, member)
    own, team = competitor_of(session, part), team_of(session, part) if part else []
    is_student = own.kind == Kind.STUDENTS if own else bool(member and member.role == Role.STUDENT)
    partners = [one.account for one in team if one is not part and not one.gone]
    extensions = extensions_of(session, tournament.id, member)
    deadline = deadline_of(contest, extensions)
    timing = timing_of(tournament, contest, extensions, clock.now())
    may_upload = bool(member and not is_student) or may_still_upload(session, tournament, member)
    submissions = submissions_of(session, own) if own else []
    unapproved = is_unapproved(contest, team)
    key = {"id": tournament.id, "competitor": own and own.competitor}
    return Situation(
        competitor=own,
        is_student=is_student,
        takes_part=bool(part and not part.gone),
        team=part.team_name if part else None,
        partners=[one.name for one in partners],
        deadline=deadline,
        extended=deadline != deadline_of(contest),
        in_time=timing.ranks,
        is_late=timing.days_late > 0,
        may_upload=may_upload,
        is_settled=not (
            may_upload or any(may_still_upload(session, tournament, p) for p in partners)
        ),
        late_until=deadline.after(contest.late_days) if deadline and contest.late_days else None,
        submissions=submissions,
        ranked=None if unapproved else ranked_among(submissions),
        graded=graded_among(submissions),
        disqualification=session.exec(_RULING, params=key).first() if own else None,
        awaits_approval=unapproved,
    )
