"""The routes under /api/v1."""

import asyncio
import io
import time
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from itertools import islice
from typing import Annotated, Any, Final, Literal

from fastapi import APIRouter, Depends, Path, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BeforeValidator, Field
from sqlmodel import Session, col, select

from nomercy.ranking.standings import Sort, StandingsTable
from nomercy_runner.results.debugging import case_of
from nomercy_runner.results.export import Export
from nomercy_runner.results.finding import Ending, GameFilter, Result, find_games
from nomercy_runner.schedule.hashes import seed_hash
from nomercy_runner.tournaments.models import Tournament
from nomercy_runner.tournaments.queries import read_games
from nomercy_runner.tournaments.tournament import StoredTournament, summarise
from nomercy_server.accounts.models import Account, Role
from nomercy_server.contests.built_ins import built_ins_allowed
from nomercy_server.contests.models import Contest
from nomercy_server.contests.waiting import UNSANDBOXED, why_waiting
from nomercy_server.grading.results import goals_for, goals_in
from nomercy_server.grading.scores import own_score
from nomercy_server.refusals import RefusalError
from nomercy_server.submissions import receipts
from nomercy_server.submissions.choosing import choose_own
from nomercy_server.submissions.models import Submission, Verdict
from nomercy_server.submissions.quota import quota_of, without_files
from nomercy_server.submissions.situation import situation_of
from nomercy_server.web import lookups, schemas, threads
from nomercy_server.web.access import Author, Viewer, address_of, may_see, store_of, visiting
from nomercy_server.web.cache import ResultsCache
from nomercy_server.web.schemas import Page, Receipt, page_of
from nomercy_server.web.snapshots import Snapshot
from nomercy_server.web.uploads import take_upload

Number = Annotated[int, Path(ge=0, lt=2**31)]
After = Annotated[int, Query(ge=0, lt=2**31, description="The `next` of the page before.")]
Limit = Annotated[int, Query(ge=1, le=200)]
Wait = Annotated[float, Query(ge=0, le=60, description="Seconds to wait for the verdict.")]
_BLANK_IS_ANY: Final = BeforeValidator(lambda value: value or None)  # as a form sends it

_GAMES_A_CHUNK: Final = 200
_UPLOAD_FIELDS: Final = {
    "file": {
        "type": "string",
        "format": "binary",
        "description": "A source file, notebook or zip. Repeat it for each of several files.",
    },
    "name": {"type": "string", "description": "The bot's public name."},
}
_UPLOAD_SCHEMA: Final = {"type": "object", "required": ["file"], "properties": _UPLOAD_FIELDS}


def problems(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": schemas.Problem} for status in statuses}


def file_route(*media_types: str) -> dict[str, Any]:
    content: dict[str, Any] = {media_type: {} for media_type in media_types}
    return {"response_class": Response, "responses": {200: {"content": content}}}


async def _game_filter(
    opponent: Annotated[
        Annotated[int, Field(ge=0, lt=2**31)] | None,
        _BLANK_IS_ANY,
        Query(description="The `bot_id` of a bot at the same table."),
    ] = None,
    result: Annotated[
        Result | None, _BLANK_IS_ANY, Query(description="`beaten` is a loss that the opponent won.")
    ] = None,
    ending: Annotated[
        Ending | None, _BLANK_IS_ANY, Query(description="How the last round ended.")
    ] = None,
    rated: Annotated[
        bool | None, _BLANK_IS_ANY, Query(description="Whether the game counts for the ranking.")
    ] = None,
) -> GameFilter:
    return GameFilter(opponent, result, ending, rated)


Wanted = Annotated[GameFilter, Depends(_game_filter)]

router = APIRouter(prefix="/api/v1", responses=problems(401, 404, 422))


@router.get("/me", response_model=schemas.Me)
def me(author: Author) -> object:
    """The account that the token belongs to."""
    return author.model_dump() | {
        "organiser": author.role == Role.ORGANISER,
        "team": author.team_name,
    }


@router.get("/tournaments", response_model=Page[schemas.TournamentSummary])
def tournaments(request: Request, viewer: Viewer, after: After = 0, limit: Limit = 50) -> object:
    """The oldest first. Private ones are listed only to their course."""
    with store_of(request).reading() as session:
        query = select(Tournament).where(col(Tournament.id) > after).order_by(col(Tournament.id))
        rows = [row for row in session.exec(query).all() if may_see(session, row, viewer)]
        return page_of(
            [summarise(session, row) for row in rows[: limit + 1]], limit, lambda s: s.id
        )


@router.get("/tournaments/{name}", response_model=schemas.TournamentDetail)
def tournament(request: Request, name: str, viewer: Viewer) -> object:
    """Its rules, its limits and allowed packages, and its deadline."""
    with visiting(request, name, viewer) as (session, found):
        values = summarise(session, session.get_one(Tournament, found.id))._asdict()
        values["goals"] = []
        if contest := session.get(Contest, found.id):
            situation = situation_of(session, found, contest, viewer)
            values |= contest.model_dump() | {
                "deadline": situation.deadline and situation.deadline.moment,
                "quota": quota_of(contest),
                "allow_built_ins": built_ins_allowed(session, contest),
                "score": own_score(session, contest, situation),
                "goals": goals_in(session, found, situation),
            }
        settings = found.settings
        return values | {
            "private": found.private,
            "rules": settings.rules,
            "limits": settings.limits,
            "seed_hash": seed_hash(settings.seed),
            "schedule_hash": found.schedule_hash,
            "waiting": why_waiting(session, found, request.app.state.sandbox),
        }


@router.get("/tournaments/{name}/standings", response_model=StandingsTable)
def standings(request: Request, name: str, viewer: Viewer, sort: Sort = Sort.ELO) -> Response:
    """The ranking, which is provisional while the tournament is open."""
    snapshot = _snapshot(request, name, viewer, sort)
    text = snapshot.once("json", snapshot.standings.model_dump_json)
    return Response(text, media_type="application/json")


@router.get("/tournaments/{name}/standings.csv", **file_route("text/csv"))
def standings_csv(request: Request, name: str, viewer: Viewer, sort: Sort = Sort.ELO) -> Response:
    """The ranking for a spreadsheet."""
    out = io.StringIO()
    _snapshot(request, name, viewer, sort).standings.write_csv(out)
    return Response(out.getvalue(), media_type="text/csv", headers=saved_as("standings.csv"))


@router.get("/tournaments/{name}/export.{style}", **file_route("text/csv", "application/x-ndjson"))
def export(request: Request, name: str, style: Literal["jsonl", "csv"], viewer: Viewer) -> Response:
    """Every game behind the standings, as `nomercy export` prints them."""
    with visiting(request, name, viewer) as (session, found):
        games = Export(session, found, everything=False)

    def chunks() -> Iterator[str]:
        """Each has its own transaction, since a download may take any time."""
        after = 0
        while True:
            with store_of(request).reading() as s, closing(games.games(s, after)) as rest:
                chunk = [g for g in islice(rest, _GAMES_A_CHUNK) if g.number <= found.stage.reached]
            out = io.StringIO()
            if style == "csv":
                games.write_csv(chunk, out, headings=not after)
            else:
                games.write_jsonl(chunk, out)
            yield out.getvalue()
            if not chunk:
                return
            after = chunk[-1].number

    media_type = "text/csv" if style == "csv" else "application/x-ndjson"
    return StreamingResponse(chunks(), media_type=media_type, headers=saved_as(f"games.{style}"))


@router.get("/tournaments/{name}/games", response_model=Page[schemas.PlayedGame])
def games(
    request: Request, name: str, viewer: Viewer, after: After = 0, limit: Limit = 50
) -> object:
    """The games behind the standings, in schedule order."""
    with visiting(request, name, viewer) as (session, found):
        export = Export(session, found, everything=False)
        with closing(export.games(session, after)) as rest:
            page = [export.as_object(game) for game in islice(rest, limit + 1)]
        return page_of(page, limit, lambda game: game["game"])


@router.get("/tournaments/{name}/games/{number}", response_model=schemas.GameInDetail)
def game(request: Request, name: str, number: Number, viewer: Viewer) -> object:
    """Any game on record, provisional ones too."""
    with visiting(request, name, viewer) as (session, found):
        return case_of(session, found, lookups.game_of(session, found, number))


@router.get("/tournaments/{name}/bots/{bot_id}/games", response_model=Page[schemas.PlayedGame])
def bot_games(
    request: Request,
    name: str,
    bot_id: Number,
    viewer: Viewer,
    wanted: Wanted,
    after: After = 0,
    limit: Limit = 50,
) -> object:
    """The games of a bot's current version."""
    with visiting(request, name, viewer) as (session, found):
        entry = lookups.entry_of(found, bot_id)
        lookups.check_opponent(found, wanted)
        numbers = find_games(session, found, entry, wanted, after, limit + 1)
        export = Export(session, found, everything=True)
        page = [export.as_object(game) for game in read_games(session, found.id, numbers=numbers)]
        return page_of(page, limit, lambda game: game["game"])


@router.get("/tournaments/{name}/bots/{bot_id}/faults", response_model=Page[schemas.FaultReport])
def bot_faults(
    request: Request, name: str, bot_id: Number, viewer: Viewer, after: After = 0, limit: Limit = 50
) -> object:
    """The faults of a bot's current version. With its owner's token, their tracebacks too."""
    with visiting(request, name, viewer) as (session, found):
        entry = lookups.entry_of(found, bot_id)
        reports = lookups.fault_reports(
            session, found, entry, address_of(request), after, limit + 1
        )
        if not receipts.owns(session, found.id, viewer, bot_id):
            reports = [report.for_the_public() for report in reports]
        return page_of(reports, limit, lambda report: report.game)


@router.post(
    "/tournaments/{name}/submissions",
    status_code=201,
    responses={202: {"model": Receipt}, **problems(400, 403, 409, 413, 429)},
    openapi_extra={
        "requestBody": {
            "required": True,
            "content": {"multipart/form-data": {"schema": _UPLOAD_SCHEMA}},
        }
    },
)
async def submit(
    request: Request, response: Response, name: str, author: Author, wait: Wait = 30
) -> Receipt:
    """Upload a bot. The receipt's `status` is its verdict, or with 202 still pending."""
    receipt = await submission(
        request, name, await take_upload(request, name, author), author, wait
    )
    response.status_code = 202 if receipt.status is Verdict.PENDING else 201
    return receipt


@router.get("/tournaments/{name}/submissions", response_model=Page[Receipt])
def submissions(
    request: Request, name: str, author: Author, after: After = 0, limit: Limit = 50
) -> object:
    """Your receipts, the newest first. Staff get everyone's."""
    with visiting(request, name, author) as (session, found):
        own = receipts.own_receipts(session, found, author, after, limit + 1)
        page = [_with_goals(session, found, author, receipt) for receipt in own]
        return page_of(page, limit, lambda receipt: receipt.id)


@router.get("/tournaments/{name}/submissions/{number}")
async def submission(
    request: Request, name: str, number: Number, author: Author, wait: Wait = 0
) -> Receipt:
    """One of your receipts."""
    began, read = time.monotonic(), partial(read_receipt, request, name, number, author)

    def is_pending() -> bool:
        with store_of(request).reading() as session:
            return receipts.is_pending(session, number)

    receipt = await threads.look_up(request, read)
    if receipt.status is not Verdict.PENDING or not wait:
        return receipt
    while (waited := time.monotonic() - began) < wait:
        await asyncio.sleep(min(0.3 + waited / 4, 2, wait - waited))
        if not await threads.look_up(request, is_pending):
            break
    return await threads.look_up(request, read)


@router.get(
    "/tournaments/{name}/submissions/{number}/code", **file_route("application/octet-stream")
)
def code(request: Request, name: str, number: Number, author: Author) -> Response:
    """An accepted submission's bundle as a zip, or else the file as it was uploaded."""
    with visiting(request, name, author) as (session, found):
        own = receipts.own_submission(session, found, author, number)
        file = receipts.code_of(session, own)
    if file is None:
        raise RefusalError(404, without_files(own))
    return Response(file[1], media_type="application/octet-stream", headers=saved_as(file[0]))


@router.post("/tournaments/{name}/submissions/{number}/choose", responses=problems(403, 409, 429))
async def choose(request: Request, name: str, number: Number, author: Author) -> Receipt:
    """Let an earlier upload of yours count again, until your deadline."""
    read = partial(read_receipt, request, name, number, author)
    await threads.look_up(request, read)  # which refuses one that is not theirs
    if author.role != Role.STUDENT:
        raise RefusalError(403, "That is for students. An organiser chooses on a student's page.")
    await threads.write(request, partial(choose_own, store_of(request), name, author, number))
    return await threads.look_up(request, read)


def read_receipt(request: Request, name: str, number: int, account: Account) -> Receipt:
    with visiting(request, name, account, with_entries=False) as (session, found):
        own = receipts.own_submission(session, found, account, number)
        receipt = _with_goals(session, found, account, receipts.receipt_of(session, found, own))
        waiting = why_waiting(session, found, request.app.state.sandbox)
    if receipt.status is Verdict.PENDING and waiting == UNSANDBOXED:  # the rest hold up only games
        receipt.waiting = waiting
    return receipt


def _snapshot(request: Request, name: str, viewer: Account | None, sort: Sort) -> Snapshot:
    with visiting(request, name, viewer, with_entries=False) as (session, found):
        cache: ResultsCache = request.app.state.cache
        return cache.snapshot(session, found, sort)


def _with_goals(
    session: Session, tournament: StoredTournament, reader: Account, receipt: receipts.Receipt
) -> Receipt:
    goals = goals_for(session, tournament, reader, session.get_one(Submission, receipt.id))
    return Receipt(**dict(receipt), goals=goals)


def saved_as(file_name: str) -> dict[str, str]:
    """The name is always our own, never a user's."""
    return {"Content-Disposition": f'attachment; filename="{file_name}"'}
