"""Renders a tournament's pages, for the server and for a static report alike."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Final, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from sqlmodel import Session

from nomercy.bundles import clutter
from nomercy.bundles.files import MAX_FILES
from nomercy.languages.toolchains import versions
from nomercy.ranking.ratings import Estimate
from nomercy.text import command_line
from nomercy_runner.clock import length_text, roughly
from nomercy_runner.tournaments.tournament import StoredTournament
from nomercy_server.accounts.models import Account, Role
from nomercy_server.contests.built_ins import built_ins_allowed
from nomercy_server.contests.competitors import members_of
from nomercy_server.contests.contest import (
    contest_of,
    course_of,
    phase_of,
)
from nomercy_server.contests.models import Competitor, Contest
from nomercy_server.contests.waiting import why_waiting
from nomercy_server.grading.results import goals_in
from nomercy_server.grading.scores import own_score
from nomercy_server.submissions.models import Submission
from nomercy_server.submissions.receipts import Receipt, has_code, uploader_of
from nomercy_server.submissions.selection import graded_among, submissions_of
from nomercy_server.submissions.situation import situation_of
from nomercy_server.web.pages.bot import Listing, bot_values
from nomercy_server.web.pages.drawn_rows import DrawnRows
from nomercy_server.web.pages.grid import Grid, band_at, shade
from nomercy_server.web.pages.links import CourseLinks, Links
from nomercy_server.web.pages.replay import viewer_of
from nomercy_server.web.pages.scale import Scale
from nomercy_server.web.sent_forms import mark
from nomercy_server.web.snapshots import Snapshot

STATIC: Final = Path(__file__).with_name("static")

templates = Environment(
    loader=PackageLoader(__name__.rpartition(".")[0]),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


templates.filters["number"] = "{:,}".format
templates.filters["roughly"] = roughly
templates.filters["time_limit"] = length_text
templates.filters["shade"] = shade
templates.globals["course_links"] = CourseLinks
templates.globals["command_line"] = command_line
templates.globals["form_mark"] = mark
templates.globals["toolchains"] = versions


def _macro(template: str, name: str) -> Callable[..., Markup]:
    macro: Callable[..., Markup] = getattr(templates.get_template(template).module, name)
    return macro


class Visit(NamedTuple):
    links: Links
    viewer: Account | None = None
    here: str = "/"
    address: str = ""
    sandbox: bool = False  # whether the server insists on it

    def render(self, template: str, **values: Any) -> str:
        return templates.get_template(template).render(self._asdict() | values)


class TournamentPages:
    def __init__(self, session: Session, tournament: StoredTournament, visit: Visit) -> None:
        self._session = session
        self._tournament = tournament
        self._visit = visit
        self._contest = contest = session.get(Contest, tournament.id)
        self._you = you = contest and situation_of(session, tournament, contest, visit.viewer)
        self._own_bot = you.competitor.competitor if you and you.competitor else None

    def render(self, template: str, **values: Any) -> str:
        """Any page that has the tournament's heading."""
        session, tournament, viewer = self._session, self._tournament, self._visit.viewer
        contest, you = self._contest, self._you
        course = course_of(session, tournament.id)
        return self._visit.render(
            template,
            tournament=tournament,
            contest=contest,
            you=you,
            own_goals=you and partial(goals_in, session, tournament, you),
            own_score=contest and you and partial(own_score, session, contest, you),
            built_ins_allowed=contest and partial(built_ins_allowed, session, contest),
            uploader=partial(uploader_of, session),
            takes_entries=contest and phase_of(tournament, contest).takes_entries,
            waiting=why_waiting(session, tournament, self._visit.sandbox),
            has_workbench=self._visit.links.live
            and contest
            and contest.workbench
            and (viewer is None or viewer.course == course),
            takes_uploads=you and you.may_upload,
            is_staff=viewer and viewer.acts_as(Role.ASSISTANT, course),
            is_organiser=viewer and viewer.acts_as(Role.ORGANISER, course),
            **values,
        )

    def standings(self, snapshot: Snapshot) -> bytes:
        drawn, values = snapshot.once("ranking", partial(self._draw_ranking, snapshot))
        return drawn.put_into(self.render("standings.html", **values), self._own_bot)

    def _draw_ranking(self, snapshot: Snapshot) -> tuple[DrawnRows, dict[str, Any]]:
        table, links = snapshot.standings, self._visit.links
        rated = [row for row in table.standings if row.elo is not None]
        scale = Scale.around(Estimate(row.elo or 0, row.margin or 0) for row in rated)
        waiting = {e.competitor for e in snapshot.tournament.entries.values() if e.waiting}
        macro = _macro("ranking_row.html", "ranking_row")
        draw = partial(macro, links=links, table=table, scale=scale, waiting=waiting)
        verdict = templates.get_template("verdict.html").render(table=table, rated=rated)
        return DrawnRows(table.standings, draw), {
            "table": table,
            "verdict": Markup(verdict),
            "rated_games": sum(row.wins for row in rated),
            "scale": scale,
        }

    def head_to_head(self, snapshot: Snapshot, rows: int | None, columns: int | None) -> bytes:
        """`rows` and `columns` number the part that is shown."""
        grid, links = snapshot.once("grid", partial(Grid, snapshot)), self._visit.links
        if not grid.across:
            return self.render("head_to_head.html").encode()
        down = band_at(grid.down, rows, self._own_bot)
        across = band_at(grid.across, columns, self._own_bot)

        def draw() -> tuple[DrawnRows, Markup]:
            shared = {"links": links, "across": across, "meetings": snapshot.meetings}
            drawn = DrawnRows(down.rows, partial(_macro("grid.html", "grid_row"), **shared))
            overview = _macro("grid.html", "overview")
            return drawn, overview(links, grid, down, across) if grid.down[1:] else Markup()

        drawn, overview = snapshot.once(f"grid {down.number} {across.number}", draw)
        page = self.render("head_to_head.html", down=down, across=across, overview=overview)
        return drawn.put_into(page, self._own_bot)

    def bot(self, snapshot: Snapshot, bot_id: int, listing: Listing) -> str:
        reader = self._visit.viewer, self._visit.address
        values = bot_values(self._session, self._tournament, snapshot, bot_id, listing, *reader)
        return self.render("bot.html", **values)

    def game(self, number: int, chances: object = None) -> str:
        """Without `chances`, the page asks the server for them."""
        viewer = viewer_of(self._session, self._tournament, number, self._visit.links, chances)
        return self._visit.render(
            "game.html",
            tournament=self._tournament,
            number=self._visit.links.number_of(number),
            replay=viewer,
        )

    def submit_form(self) -> str:
        contest_of(self._session, self._tournament)
        return self.render("submit.html", clutter=clutter.rules(), max_files=MAX_FILES)

    def receipt(self, receipt: Receipt) -> str:
        downloadable = has_code(self._session, receipt)
        submission = self._session.get_one(Submission, receipt.id)
        competitor = self._session.get_one(Competitor, (self._tournament.id, submission.competitor))
        return self.render(
            "receipt.html",
            receipt=receipt,
            has_code=downloadable,
            competitor=competitor,
            authors=members_of(self._session, competitor),
            counting=graded_among(submissions_of(self._session, competitor)),
        )
