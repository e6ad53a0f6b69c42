"""Whose code there is to compare in a tournament."""

from typing import NamedTuple

from sqlmodel import Session, col, select

from nomercy.bundles.program import Program
from nomercy_runner.tournaments.entries import read_entries
from nomercy_runner.tournaments.models import BotVersion, Entry
from nomercy_server.contests.competitors import parts_by_competitor
from nomercy_server.contests.models import Contest
from nomercy_server.grading.similarity.published import Published
from nomercy_server.submissions.selection import graded_submissions


class Author(NamedTuple):
    competitor: int
    bundle: str
    account: str  # of a team's first member. Outside a contest, the bot's name
    program: Program
    team: str | None = None
    submission: int | None = None

    @property
    def label(self) -> str:
        return self.team or self.account


def as_author(published: Published) -> Author:
    return Author(published.bot_id, "", published.label, Program())


def authors_of(session: Session, tournament_id: int) -> list[Author]:
    """In a contest, each student or team with its graded upload. Else each bot that has files."""
    if session.get(Contest, tournament_id) is None:
        return sorted(
            Author(entry.competitor, entry.program.bundle, entry.name, entry.program)
            for entry in read_entries(session, tournament_id, ~col(Entry.retired)).values()
            if entry.program.bundle
        )
    graded = graded_submissions(session, tournament_id)
    versions = col(BotVersion.id).in_([submission.version_id for submission in graded.values()])
    stored = session.exec(select(BotVersion).where(versions))
    programs = {version.id: Program.from_json(version.program) for version in stored}
    firsts = {n: parts[0] for n, parts in parts_by_competitor(session, tournament_id).items()}
    return sorted(
        Author(number, bundle, part.account.name, program, part.team_name, submission.id)
        for number, submission in graded.items()
        if (bundle := (program := programs[submission.version_id]).bundle)
        and (part := firsts.get(number))
    )
