"""An account's drafts. Nothing writes over work that it has not seen: it makes another draft."""

import io
import zipfile
from collections.abc import Sequence
from typing import Final

from pydantic import BaseModel, Field
from sqlmodel import col, func, select

from nomercy_runner import clock
from nomercy_server.refusals import RefusalError
from nomercy_server.submissions.quota import quota_of
from nomercy_server.workbench.bench import Bench
from nomercy_server.workbench.files import Files, check_texts
from nomercy_server.workbench.models import Draft

MOST_DRAFTS: Final = 20
_COPY: Final = ", from another tab"


class Edit(BaseModel):
    texts: dict[str, str]
    revision: int  # that the page began from
    writer: str = Field(pattern="^[0-9a-z]{1,40}$")  # each showing of the page has its own


def drafts_of(bench: Bench) -> Sequence[Draft]:
    """The latest first."""
    return bench.session.exec(bench.own(Draft).order_by(col(Draft.saved_at).desc())).all()


def draft_called(bench: Bench, key: str) -> Draft:
    draft = bench.session.exec(bench.own(Draft).filter_by(id=key)).first()
    if draft is None:
        raise RefusalError(404, "You have no such draft. It was discarded, or is another's.")
    return draft


def other_files(draft: Draft) -> list[str]:
    with zipfile.ZipFile(io.BytesIO(draft.archive)) as archive:
        return archive.namelist()


def start_draft(bench: Bench, origin: str, files: Files) -> Draft:
    """An untouched one of that origin will do."""
    for draft in drafts_of(bench):
        if (draft.origin, draft.revision, draft.texts) == (origin, 0, files.texts):
            draft.saved_at = clock.now()
            return draft
    return _add(bench, origin, files)


def save_draft(bench: Bench, key: str, edit: Edit) -> Draft:
    """Returns the draft that now has the edit. A page that missed an answer may send it again."""
    draft = draft_called(bench, key)
    check_texts(edit.texts, draft.texts)
    texts = {path: edit.texts[path] for path in draft.texts}
    if texts == draft.texts:
        return draft
    if edit.revision != draft.revision and edit.writer != draft.writer:
        origin = draft.origin.removesuffix(_COPY) + _COPY
        draft = _add(bench, origin, Files(texts, draft.archive))
    draft.texts, draft.writer, draft.saved_at = texts, edit.writer, clock.now()
    draft.revision += 1
    return draft


def discard_draft(bench: Bench, key: str) -> None:
    bench.session.delete(draft_called(bench, key))


def _add(bench: Bench, origin: str, files: Files) -> Draft:
    sizes = select(func.length(Draft.archive)).filter_by(**bench.owner)
    taken, quota = bench.session.exec(sizes).all(), quota_of(bench.contest)
    if len(taken) >= MOST_DRAFTS or sum(taken) + len(files.archive) > quota * 2**20:
        raise RefusalError(
            409,
            f"You can keep {MOST_DRAFTS} drafts, of {quota} MiB in all, and have no room for "
            "another. Discard one under Drafts.",
        )
    draft = Draft(**bench.owner, **files._asdict(), origin=origin, saved_at=clock.now())
    bench.session.add(draft)
    return draft
