"""A game by hand against a built-in bot."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse
from markupsafe import Markup
from pydantic import BaseModel

from nomercy.viewer.page import Link, sitting_markup
from nomercy.viewer.sitting import Sitting
from nomercy_server.accounts.models import Account
from nomercy_server.refusals import RefusalError
from nomercy_server.web import threads
from nomercy_server.web.access import Viewer
from nomercy_server.web.pages.links import Links
from nomercy_server.web.pages.watching import graph_of
from nomercy_server.web.pages.workbench import entering
from nomercy_server.web.pages.workbench.entering import ROOT, Key, at_bench, let_in, with_bench
from nomercy_server.workbench.bench import Bench
from nomercy_server.workbench.opponents import built_ins
from nomercy_server.workbench.sittings import Sittings

T = TypeVar("T")

router = APIRouter(
    prefix=f"{ROOT}/play", include_in_schema=False, default_response_class=HTMLResponse
)


class _Move(BaseModel):
    code: int
    seen: int  # how many frames the page has


@router.get("")
def lobby(request: Request, name: str, viewer: Viewer) -> str:
    with at_bench(request, name, viewer) as bench:
        return entering.render(request, bench, "workbench/lobby.html", opponents=built_ins())


@router.post("")
async def deal(request: Request, name: str, viewer: Viewer) -> Response:
    account = await let_in(request, name, viewer)
    sittings: Sittings = request.app.state.sittings
    act = partial(sittings.deal, opponent=await entering.read_field(request, "opponent"))
    request.state.stamp.release()  # it is no upload, so no deadline need wait for it
    key = await threads.play(request, partial(with_bench, request, name, account, act))
    return RedirectResponse(Links(name).play(key), 303)


@router.get("/{sitting}")
async def table(request: Request, name: str, sitting: Key, viewer: Viewer) -> str:
    def page(bench: Bench, game: Sitting) -> str:
        links = Links(name)
        drawn = sitting_markup(game, links.play(sitting), Link("New game", links.play()))
        return entering.render(request, bench, "workbench/table.html", table=Markup(drawn))

    return await _at_table(request, name, viewer, sitting, page)


@router.post("/{sitting}")
async def move(request: Request, name: str, sitting: Key, viewer: Viewer) -> Response:
    account = await let_in(request, name, viewer)
    made = await entering.read_json(request, _Move)
    request.state.stamp.release()

    def make(_: Bench, game: Sitting) -> dict[str, Any]:
        if made.seen != game.frames_told:
            raise RefusalError(409, "The game has moved on since this page saw it. Reload.")
        game.move(made.code)
        return game.news(made.seen)

    return JSONResponse(await _at_table(request, name, account, sitting, make))


@router.get("/{sitting}/replay")
async def replay(request: Request, name: str, sitting: Key, viewer: Viewer) -> str:
    def page(bench: Bench, game: Sitting) -> str:
        links = Links(name)
        here, parent = f"{links.play(sitting)}/replay", Link("New game", links.play())
        return entering.replay_page(request, bench, game.replay(), here, parent)

    return await _at_table(request, name, viewer, sitting, page)


@router.get("/{sitting}/replay/chances")
async def chances(request: Request, name: str, sitting: Key, viewer: Viewer) -> Response:
    played = await _at_table(request, name, viewer, sitting, lambda _, game: game.replay())
    return await graph_of(request, played)


async def _at_table(
    request: Request,
    name: str,
    viewer: Account | None,
    key: str,
    act: Callable[[Bench, Sitting], T],
) -> T:
    def with_game(bench: Bench) -> T:
        sittings: Sittings = request.app.state.sittings
        return act(bench, sittings.find(bench, key))

    return await threads.play(request, partial(with_bench, request, name, viewer, with_game))
