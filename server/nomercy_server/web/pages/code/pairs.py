"""The pages of similar code, for a course's staff."""

from typing import Annotated, Final

from fastapi import APIRouter, Path, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse

from nomercy_runner.tournaments.entries import read_archive
from nomercy_server.accounts.models import Account
from nomercy_server.grading.similarity.authors import Author, as_author
from nomercy_server.grading.similarity.pairs import LEAST_SIMILARITY
from nomercy_server.grading.similarity.published import PUBLISHED
from nomercy_server.refusals import RefusalError
from nomercy_server.subprocesses import run_apart
from nomercy_server.web.access import Viewer, store_of
from nomercy_server.web.api import After, Number
from nomercy_server.web.comparisons import Progress
from nomercy_server.web.pages.code.rendering import render
from nomercy_server.web.pages.code.side_by_side import side_by_side
from nomercy_server.web.similar import compare

_PAIRS_A_PAGE: Final = 100
_Side = Annotated[int, Path(ge=-len(PUBLISHED), lt=2**31)]

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)


@router.get("/tournaments/{name}/similar")
async def pairs(request: Request, name: str, viewer: Viewer, after: After = 0) -> str:
    authors, progress = await compare(request, name, viewer, _patience)
    return await _list(request, name, viewer, authors, progress, after)


@router.get("/tournaments/{name}/similar/{first}/{second}")
async def pair(request: Request, name: str, first: Number, second: _Side, viewer: Viewer) -> str:
    """Of any two bots, so that a link still works once a new upload has made them unlike."""
    authors, progress = await compare(request, name, viewer, lambda _: 0)
    both = [author for author in authors if author.competitor in (first, second)]
    published = [one for one in PUBLISHED if one.bot_id == second]
    if len(both) + len(published) != 2:
        raise RefusalError(404, f"There are no two bots {first} and {second} with code to compare.")
    if progress.last is None:
        return await _list(request, name, viewer, authors, progress)
    last = progress.last
    async with request.app.state.threads.for_code:
        left, right = [
            await run_in_threadpool(read_archive, store_of(request), author.bundle)
            for author in both
        ] + [await run_in_threadpool(one.archive) for one in published]
        shown = await run_apart(side_by_side, left, right, last.findings.ignored)
    report = await run_in_threadpool(last.report, both)
    report.pairs = [pair for pair in report.pairs if {first, second} == set(pair.bot_ids)]
    sides = [*both, *map(as_author, published)]
    return await render(
        request, name, viewer, "code/pair.html", authors=sides, shown=shown, report=report
    )


def _patience(bots: int) -> float:
    """A small class may be compared within the page's second. A large one never is."""
    return 0.7 if bots <= 50 else 0


async def _list(
    request: Request,
    name: str,
    viewer: Account | None,
    authors: list[Author],
    progress: Progress,
    after: int = 0,
) -> str:
    """While the work goes on, it has what is still true of the last comparison, and refreshes."""
    last, working = progress.last, not progress.is_current(authors)
    return await render(
        request,
        name,
        viewer,
        "code/similar.html",
        report=last and await run_in_threadpool(last.report, authors),
        working=progress.count_read(authors) if working else None,
        total=len(authors),
        after=after,
        page_size=_PAIRS_A_PAGE,
        least=LEAST_SIMILARITY,
    )
