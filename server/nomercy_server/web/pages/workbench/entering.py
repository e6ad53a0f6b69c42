"""From a request to its `Bench`, and what else the workbench's routes share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Annotated, Any, Final, TypeVar

from fastapi import Path, Request
from markupsafe import Markup
from pydantic import BaseModel, ValidationError
from starlette.requests import ClientDisconnect

from nomercy.viewer.page import Link, markup
from nomercy.viewer.replay import Replay
from nomercy_runner.tournaments.tournament import find_tournament
from nomercy_server.accounts.models import Account
from nomercy_server.refusals import RefusalError
from nomercy_server.web import threads
from nomercy_server.web.access import limited, read_form, required, store_of, visiting
from nomercy_server.web.pages.visits import visit_of
from nomercy_server.workbench.bench import Bench, bench_of

T = TypeVar("T")
Model = TypeVar("Model", bound=BaseModel)
Key = Annotated[str, Path(pattern="^[0-9a-f]{16}$")]

ROOT: Final = "/tournaments/{name}/workbench"


@contextmanager
def at_bench(request: Request, name: str, viewer: Account | None) -> Iterator[Bench]:
    with visiting(request, name, viewer, with_entries=False) as (session, tournament):
        yield bench_of(session, tournament, required(viewer))


def with_bench(request: Request, name: str, viewer: Account | None, act: Callable[[Bench], T]) -> T:
    with at_bench(request, name, viewer) as bench:
        return act(bench)


async def let_in(request: Request, name: str, viewer: Account | None) -> Account:
    """Before anything that they send is read."""
    check = partial(with_bench, request, name, viewer, lambda bench: bench.account)
    return await threads.look_up(request, check)


async def change(request: Request, name: str, account: Account, act: Callable[[Bench], T]) -> T:
    """For one who has been let in."""

    def write() -> T:
        with store_of(request).writing() as session:
            current = session.get(Account, account.id)
            if current is None or current.name != account.name or current.dropped:
                raise RefusalError(401, "Your account has been removed. Ask the organiser.")
            return act(bench_of(session, find_tournament(session, name, False), current))

    return await threads.write(request, write)


async def read_field(request: Request, field: str) -> str:
    async with read_form(request) as form:
        return str(form.get(field, ""))


async def read_json(request: Request, model: type[Model], mebibytes: int = 0) -> Model:
    try:
        return model.model_validate_json(await limited(request, mebibytes).body())
    except (ValidationError, ClientDisconnect):
        raise RefusalError(400, "What the page sent was malformed or cut short.") from None


def render(request: Request, bench: Bench, template: str, **values: Any) -> str:
    visit = visit_of(request, bench.account, bench.tournament.name)
    return visit.render(template, tournament=bench.tournament, **values)


def replay_page(request: Request, bench: Bench, replay: Replay, here: str, parent: Link) -> str:
    viewer = Markup(markup(replay, chances=f"{here}/chances", parent=parent))
    return render(request, bench, "workbench/replay.html", title=replay.title, replay=viewer)
