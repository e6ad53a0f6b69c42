"""What a game's page loads: the viewer's script and style, and the graph of chances."""

from typing import Final

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool

from nomercy.viewer import page
from nomercy.viewer.replay import Replay
from nomercy_server.refusals import RefusalError
from nomercy_server.web.access import Viewer, visiting
from nomercy_server.web.api import Number
from nomercy_server.web.graphs import Graphs
from nomercy_server.web.pages.replay import replay_of

_WAIT_SECONDS: Final = 20
_RETRY_SECONDS: Final = 3

router = APIRouter(include_in_schema=False)


@router.get("/static/replay.js")
async def script() -> Response:
    return Response(page.script(), media_type="text/javascript")


@router.get("/static/sitting.js")
async def sitting_script() -> Response:
    return Response(page.sitting_script(), media_type="text/javascript")


@router.get("/static/replay.css")
async def style() -> Response:
    return Response(page.style(), media_type="text/css")


@router.get("/tournaments/{name}/games/{number}/chances")
async def chances(request: Request, name: str, number: Number, viewer: Viewer) -> Response:
    def read() -> Replay:
        with visiting(request, name, viewer) as (session, tournament):
            return replay_of(session, tournament, number)

    return await graph_of(request, await run_in_threadpool(read))


async def graph_of(request: Request, replay: Replay) -> Response:
    graphs: Graphs = request.app.state.graphs
    graph = await graphs.of(replay, _WAIT_SECONDS)
    if graph is None:
        raise RefusalError(202, "The graph is waiting its turn. Ask again.", _RETRY_SECONDS)
    return Response(graph, media_type="application/json")
