"""The API's routes for staff."""

import io
from collections.abc import Awaitable, Callable
from datetime import datetime
from typing import Annotated, Any, Final

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field, ValidationError

from nomercy.options.model import problems_of
from nomercy_runner.store.rows import key_of
from nomercy_server.accounts.actions import read_actions
from nomercy_server.accounts.courses import members
from nomercy_server.accounts.models import Role
from nomercy_server.grading.class_list import class_list
from nomercy_server.grading.gradebook import write_gradebook
from nomercy_server.lti.scores import deliveries
from nomercy_server.refusals import RefusalError
from nomercy_server.web.access import Author, Viewer, check_role, staff_visiting, store_of
from nomercy_server.web.api import After, Limit, file_route, problems, saved_as
from nomercy_server.web.schemas import Page, page_of
from nomercy_server.web.staff import contest_actions, course_actions, lti_actions
from nomercy_server.web.staff.action import Action, Done

ACTIONS: Final = (
    *contest_actions.ACTIONS,
    *course_actions.ACTIONS,
    *lti_actions.COURSE_ACTIONS,
    *lti_actions.CONTEST_ACTIONS,
)
Yes = Annotated[bool, Query(description="Go ahead, even if that destroys something.")]

router = APIRouter(prefix="/api/v1", tags=["staff"], responses=problems(401, 403, 404, 409, 422))


class Member(BaseModel):
    name: str
    role: Role
    team: str | None
    joined: bool = Field(description="By a link.")
    revoked: bool
    dropped: bool
    email: str | None
    login: str | None


class LogLine(BaseModel):
    id: int
    at: datetime
    actor: str | None = Field(description="Null for the command line.")
    tournament: str | None
    subject: str | None
    what: str
    old: str | None
    new: str | None


class ClassLine(BaseModel):
    accounts: list[str]
    team: str | None
    status: str = Field(description="As in the gradebook.")
    submissions: list[int] = Field(description="Their ids, the oldest first.")
    graded: int | None = Field(description="The submission that counts for the grade.")
    extension: datetime | None = Field(description="The latest that any of them has.")
    bot_id: int | None = Field(description="As in the standings.")
    faults: dict[str, int]
    score: float | None
    uses_built_ins: bool = Field(description="Whether the graded upload's source shows that.")
    note: str
    platform: dict[str, str] = Field(
        description="By account, whether a released score has reached the learning platform."
    )


@router.get("/courses/{name}/people")
def people(request: Request, name: str, author: Author) -> list[Member]:
    """Everyone in the course."""
    check_role(author, Role.ASSISTANT, name)
    with store_of(request).reading() as session:
        return [
            Member(**one.model_dump(), team=one.team_name, revoked=not one.token_hash)
            for one in members(session, name)
        ]


@router.get("/courses/{name}/log", response_model=Page[LogLine])
def log(request: Request, name: str, author: Author, after: After = 0, limit: Limit = 50) -> object:
    """Who did what, the newest first."""
    check_role(author, Role.ORGANISER, name)
    with store_of(request).reading() as session:
        return page_of(read_actions(session, name, after, limit + 1), limit, key_of)


@router.get("/tournaments/{name}/class")
def whole_class(request: Request, name: str, author: Author) -> list[ClassLine]:
    """Every student or team, those who have submitted nothing too."""
    with staff_visiting(request, name, author, Role.ASSISTANT) as (session, tournament):
        lines = class_list(session, tournament)
        sent = deliveries(session, tournament, lines)
    return [
        ClassLine(
            accounts=[account.name for account in line.accounts],
            team=line.team,
            status=line.status,
            submissions=[key_of(one) for one in line.submissions],
            graded=line.graded.id if line.graded else None,
            extension=max((one.moment for one in line.extensions.values()), default=None),
            bot_id=line.entry.competitor if line.entry else None,
            faults=line.entry.faults if line.entry else {},
            score=line.score,
            uses_built_ins=line.uses_built_ins,
            note=line.note(line.accounts),
            platform={one.name: sent[one.name].words for one in line.accounts if sent},
        )
        for line in lines
    ]


@router.get("/tournaments/{name}/gradebook.csv", **file_route("text/csv"))
def gradebook(request: Request, name: str, viewer: Viewer) -> Response:
    """As `nomercy gradebook` prints it, with the mark by which a spreadsheet knows UTF-8."""
    out = io.StringIO()
    with staff_visiting(request, name, viewer, Role.ORGANISER) as (session, tournament):
        write_gradebook(session, tournament, out)
    content = out.getvalue().encode("utf-8-sig")
    return Response(content, media_type="text/csv", headers=saved_as("gradebook.csv"))


def _route_for(action: Action) -> Callable[..., Awaitable[Done]]:
    async def route(request: Request, name: str, author: Author, yes: Yes = False) -> Done:
        call, values = await action.receive(request, name, author, yes)
        try:
            return await action.carry_out(request, call, values)
        except ValidationError as error:
            said = (f"{problem.field}: {problem.message}" for problem in problems_of(error))
            raise RefusalError(422, "\n".join(said)) from None

    return route


def _body_of(action: Action) -> dict[str, Any]:
    schema = action.form.model_json_schema()
    if action.file_mebibytes:
        schema["properties"]["file"] = {"type": "string", "format": "binary"}
    media_type = "multipart/form-data" if action.file_mebibytes else "application/json"
    return {"requestBody": {"content": {media_type: {"schema": schema}}}}


for _action in ACTIONS:
    router.post(
        f"/{_action.scope}/{{name}}/{_action.path}",
        name=_action.path,
        summary=_action.title,
        description=_action.about,
        responses=problems(400, 413),
        openapi_extra=_body_of(_action),
    )(_route_for(_action))
