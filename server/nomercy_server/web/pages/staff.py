"""The pages that only a course's staff see."""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from sqlmodel import Session, col, select

from nomercy.errors import InputError
from nomercy.ranking.standings import Status
from nomercy_runner.tournaments.models import Tournament
from nomercy_runner.tournaments.queries import read_ratings
from nomercy_runner.tournaments.tournament import StoredTournament
from nomercy_server.accounts.actions import read_actions
from nomercy_server.accounts.courses import find_account, members
from nomercy_server.accounts.models import Account, Role
from nomercy_server.contests.contest import contest_of, goals_of
from nomercy_server.contests.lateness import closing_time
from nomercy_server.contests.models import Contest
from nomercy_server.grading.class_list import Line, class_list
from nomercy_server.grading.results import goal_results
from nomercy_server.grading.scores import own_score
from nomercy_server.lti.models import LinkedCourse
from nomercy_server.lti.people import people_in
from nomercy_server.lti.scores import deliveries, released_in
from nomercy_server.organising.opening import options_of
from nomercy_server.organising.staff_bots import staff_uploads
from nomercy_server.organising.status import bill_of, status_of
from nomercy_server.refusals import RefusalError
from nomercy_server.submissions.situation import situation_of
from nomercy_server.web.access import Viewer, check_role, staff_visiting, store_of
from nomercy_server.web.api import After
from nomercy_server.web.pages.links import Links
from nomercy_server.web.pages.tournament import TournamentPages
from nomercy_server.web.pages.visits import visit_of
from nomercy_server.web.staff import contest_actions, course_actions, lti_actions
from nomercy_server.web.suspicions import Suspicions

_LOG_LINES: Final = 200

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)


@contextmanager
def _staff_pages(
    request: Request, name: str, viewer: Account | None, role: Role
) -> Iterator[tuple[Session, StoredTournament, TournamentPages]]:
    with staff_visiting(request, name, viewer, role) as (session, tournament):
        visit = visit_of(request, viewer, tournament.name)
        yield session, tournament, TournamentPages(session, tournament, visit)


@router.get("/courses/{name}")
def course(request: Request, name: str, viewer: Viewer, q: str = "") -> str:
    check_role(viewer, Role.ASSISTANT, name)
    with store_of(request).reading() as session:
        accounts = members(session, name)
        query = select(Tournament.name).join(Contest).filter_by(course=name)
        contests = session.exec(query.order_by(col(Tournament.id).desc())).all()
        linked, on_platform = session.get(LinkedCourse, name), people_in(session, name)
    return visit_of(request, viewer).render(
        "course.html",
        linked=linked,
        waiting=[one for one in on_platform if one.account is None],
        on_platform={one.account_id: one for one in on_platform},
        name=name,
        contests=[(contest, Links(contest)) for contest in contests],
        actions=[*course_actions.ACTIONS, *(lti_actions.COURSE_ACTIONS if linked else ())],
        count=len(accounts),
        accounts=[
            one
            for one in accounts
            if not q or _matches(q, [*_words_of(one), one.team_name, one.role])
        ],
        full_name=_full_name,
        q=q,
    )


@router.get("/courses/{name}/log")
def log(request: Request, name: str, viewer: Viewer, after: After = 0) -> str:
    check_role(viewer, Role.ORGANISER, name)
    with store_of(request).reading() as session:
        lines = read_actions(session, name, after, _LOG_LINES + 1)
    more = len(lines) > _LOG_LINES
    return visit_of(request, viewer).render(
        "log.html", name=name, lines=lines[:_LOG_LINES], more=more
    )


@router.get("/tournaments/{name}/class")
def whole_class(request: Request, name: str, viewer: Viewer, q: str = "", status: str = "") -> str:
    with _staff_pages(request, name, viewer, Role.ASSISTANT) as (session, tournament, pages):
        lines = class_list(session, tournament)
        found = [line for line in lines if not q or _matches(q, _words_in(line))]
        return pages.render(
            "class.html",
            lines=[line for line in found if status in ("", line.status)],
            counts=Counter(line.status for line in found),
            sent=deliveries(session, tournament, lines),
            elos=_final_elos(session, tournament),
            has_goals=bool(goals_of(session, tournament.id)),
            full_name=_full_name,
            q=q,
            status=status,
        )


@router.get("/tournaments/{name}/student")
def student(request: Request, name: str, viewer: Viewer, account: str = "") -> str:
    with _staff_pages(request, name, viewer, Role.ASSISTANT) as (session, tournament, pages):
        contest = contest_of(session, tournament)
        try:
            person = find_account(session, contest.course, account)
        except InputError:
            raise RefusalError(404, f"There is no account {account!r} in this course.") from None
        situation = situation_of(session, tournament, contest, person)
        number = situation.competitor and situation.competitor.competitor
        entry = next((e for e in tournament.entries.values() if e.competitor == number), None)
        score = own_score(session, contest, situation._replace(is_settled=True))
        values = {"person": person, "situation": situation, "entry": entry, "score": score}
        goals = goal_results(session, tournament, situation.graded, show_graded=True)
        return pages.render("student.html", goals=goals, full_name=_full_name, **values)


@router.get("/tournaments/{name}/manage")
def manage(request: Request, name: str, viewer: Viewer) -> str:
    with _staff_pages(request, name, viewer, Role.ORGANISER) as (session, tournament, pages):
        linked = session.get(LinkedCourse, contest_of(session, tournament).course)
        return pages.render(
            "manage.html",
            linked=linked,
            released=released_in(session, tournament.id),
            options=options_of(session, tournament),
            closing=closing_time(session, contest_of(session, tournament)),
            actions=[*contest_actions.ACTIONS, *(lti_actions.CONTEST_ACTIONS if linked else ())],
            staff_uploads=staff_uploads(session, tournament.id),
            lines=class_list(session, tournament),
            bill=bill_of(session, tournament),
            status=status_of(session, tournament),
            collusion=_suspicions(request).at_hand(session, tournament),
        )


@router.get("/tournaments/{name}/collusion")
def collusion(request: Request, name: str, viewer: Viewer) -> str:
    with _staff_pages(request, name, viewer, Role.ASSISTANT) as (session, tournament, pages):
        report = _suspicions(request).current(session, tournament)
        return pages.render("collusion.html", report=report)


@router.get("/tournaments/{name}/status")
def status(request: Request, name: str, viewer: Viewer) -> str:
    with _staff_pages(request, name, viewer, Role.ASSISTANT) as (session, tournament, pages):
        return pages.render("status.html", status=status_of(session, tournament))


def _suspicions(request: Request) -> Suspicions:
    suspicions: Suspicions = request.app.state.suspicions
    return suspicions


def _final_elos(session: Session, tournament: StoredTournament) -> dict[int, float]:
    """By competitor. To a tenth, as the ranking has them, or the two could be rounded apart."""
    ratings = read_ratings(session, tournament.id) if tournament.status is Status.FINISHED else {}
    return {tournament.entries[n].competitor: round(one.elo, 1) for n, one in ratings.items()}


def _full_name(account: Account) -> str | None:
    """If it tells more than the account's name."""
    return None if account.full_name == account.name else account.full_name


def _words_of(account: Account) -> list[str]:
    return [
        account.name,
        account.full_name or "",
        *account.person.keys.values(),
        *(value for _, value in account.roster),
    ]


def _words_in(line: Line) -> list[str | None]:
    people = [word for account in line.accounts for word in _words_of(account)]
    return [*people, line.team, line.entry.name if line.entry else None]


def _matches(query: str, words: list[str | None]) -> bool:
    """Each word of the query is somewhere, whatever its case and accents."""
    text = _plain(" ".join(filter(None, words)))
    return all(word in text for word in _plain(query).split())


def _plain(text: str) -> str:
    if not text.isascii():
        text = "".join(
            c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c)
        )
    return text.casefold()
