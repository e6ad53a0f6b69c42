"""What an action is, and how a request becomes one."""

import json
from base64 import b64decode, b64encode
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, Final, Literal, NamedTuple, Self

from fastapi import Request
from pydantic import BaseModel, ConfigDict, Field
from sqlmodel import Session
from starlette.datastructures import UploadFile

from nomercy.errors import InputError
from nomercy_runner.store.database import Store
from nomercy_runner.tournaments.tournament import StoredTournament, find_tournament
from nomercy_server.accounts.actions import Actor, UnconfirmedError
from nomercy_server.accounts.models import Account, Role
from nomercy_server.contests.contest import contest_of
from nomercy_server.platforms.columns import FLAGS, Chosen, chosen_columns
from nomercy_server.platforms.roster import MAX_BYTES
from nomercy_server.refusals import RefusalError
from nomercy_server.web import threads
from nomercy_server.web.access import (
    check_role,
    limited,
    read_form,
    required,
    staff_visiting,
    store_of,
)

ROSTER_MEBIBYTES: Final = 2 * MAX_BYTES // 2**20  # since a preview hands the file back in base64
_FLAGS: Final = {
    "--column": "the column",
    "--encoding": "the encoding",
    "--value": "the value",
    "give --overwrite": "tick 'Replace grades'",
    **{flag: f"the {kind} column" for kind, flag in FLAGS.items()},
}


class Form(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Columns(Form):
    """Of a platform's file. Each is a heading, or 'none'."""

    email_column: str | None = None
    login_column: str | None = None
    number_column: str | None = None
    id_column: str | None = None
    encoding: str | None = None

    def chosen(self) -> Chosen:
        return chosen_columns(
            self.email_column, self.login_column, self.number_column, self.id_column
        )


class File(BaseModel):
    name: str
    content_base64: str

    @classmethod
    def of(cls, name: str, content: bytes) -> Self:
        return cls(name=name, content_base64=b64encode(content).decode())


class Enrolled(BaseModel):
    account: str
    name: str | None
    email: str | None
    login: str | None
    team: str | None
    change: Literal["new", "changed", "same"]


class Done(BaseModel):
    detail: str = Field(description="What was done.")
    notes: list[str] = Field(default=[], description="What was assumed, or left out.")
    token: str | None = Field(default=None, description="A new one, which is never shown again.")
    file: File | None = None
    people: list[Enrolled] | None = Field(default=None, description="Those of a roster.")
    columns: dict[str, str | None] | None = Field(
        default=None, description="By field, the roster's heading that is taken for it."
    )
    headings: list[str] | None = Field(default=None, description="All that the roster has.")
    tournament: str | None = Field(default=None, description="One that was opened.")
    submission: int | None = Field(default=None, description="One that was queued.")

    @classmethod
    def of_roster(
        cls, people: list[Enrolled], notes: list[str], preview: bool, **more: Any
    ) -> Self:
        count = Counter(one.change for one in people)
        counts = (
            f"{count['new']:,} new, {count['changed']:,} updated and {count['same']:,} unchanged"
        )
        stored = "Nothing is stored yet." if preview else "The roster is imported."
        return cls(detail=f"{stored} People: {counts}.", notes=notes, people=people, **more)


class Call(NamedTuple):
    store: Store
    name: str  # of the contest or the course
    by: Actor
    before: Mapping[str, Any]  # the values that its form would now begin with
    file: tuple[str, bytes] | None

    @contextmanager
    def reading_its_file(self) -> Iterator[tuple[str, bytes]]:
        """The readers' errors name a command's flags, which here are fields."""
        if self.file is None:
            raise InputError("Choose a file.")
        try:
            yield self.file
        except UnconfirmedError:
            raise
        except InputError as error:
            raise InputError(*map(_with_fields, error.problems)) from None


def _with_fields(problem: str) -> str:
    for flag, field in _FLAGS.items():
        problem = problem.replace(flag, field)
    return problem


@dataclass(frozen=True)
class Action:
    scope: Literal["tournaments", "courses"]
    path: str
    title: str
    about: str
    form: type[BaseModel]
    run: Callable[[Call, Any], Done | str]
    role: Role = Role.ORGANISER
    file_mebibytes: int = 0  # if it takes a file
    current: Callable[[Session, StoredTournament], dict[str, Any]] | None = None
    facts: Callable[[Session, StoredTournament], list[str]] | None = None  # shown above its form
    thread: Callable[[Request, Callable[[], Done]], Awaitable[Done]] = threads.write

    def allow(self, request: Request, name: str, viewer: Account | None) -> dict[str, Any]:
        """Raises unless the viewer may do it. Returns the values that its form begins with."""
        if self.scope == "courses":
            check_role(viewer, self.role, name)
            return {}
        with staff_visiting(request, name, viewer, self.role, False) as (session, tournament):
            contest_of(session, tournament)
            return self.current(session, find_tournament(session, name)) if self.current else {}

    async def receive(
        self, request: Request, name: str, viewer: Account | None, confirmed: bool
    ) -> tuple[Call, dict[str, Any]]:
        """Nothing is read from someone who may not do it."""
        before = await threads.look_up(request, partial(self.allow, request, name, viewer))
        if request.headers.get("content-type", "").startswith(("multipart/", "application/x-www")):
            values, file = await self._read_form(request)
        else:
            values, file = await _read_json(request), None
        by = Actor(required(viewer).name, confirmed, request.query_params.get("agreed", ""))
        return Call(store_of(request), name, by, before, file), values

    async def carry_out(self, request: Request, call: Call, values: Mapping[str, Any]) -> Done:
        """Raises ValidationError for a bad value."""

        def run() -> Done:
            done = self.run(call, self.form.model_validate({**call.before, **values}))
            done = Done(detail=done) if isinstance(done, str) else done
            return done.model_copy(update={"notes": list(map(_with_fields, done.notes))})

        return await self.thread(request, run)

    async def _read_form(self, request: Request) -> tuple[dict[str, Any], tuple[str, bytes] | None]:
        """A page that asks first hands the file back as text, as a browser sends it only once."""
        async with read_form(request, self.file_mebibytes, fields=100) as form:
            values: dict[str, Any] = {k: v for k, v in form.items() if isinstance(v, str)}
            sent, kept_name = form.get("file"), values.pop("kept_name", "")
            values.pop("file", None)
            if kept := values.pop("kept_file", None):
                try:
                    return values, (kept_name, b64decode(kept))
                except ValueError:
                    raise RefusalError(400, "The form was malformed. Send it again.") from None
            if isinstance(sent, UploadFile) and sent.filename:
                return values, (sent.filename, await sent.read())
            return values, None


async def _read_json(request: Request) -> dict[str, Any]:
    try:
        values = json.loads(await limited(request).body() or b"{}")
    except (ValueError, RecursionError):
        values = None
    if not isinstance(values, dict):
        raise RefusalError(400, "Send one JSON object, or a form.")
    return values
