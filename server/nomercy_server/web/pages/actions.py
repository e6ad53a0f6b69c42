"""A page for each action: its form, then what it would destroy, and then what it did."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, Final

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from pydantic import ValidationError

from nomercy.errors import InputError
from nomercy.options.model import problems_of
from nomercy_server.accounts.actions import UnconfirmedError
from nomercy_server.accounts.models import Account
from nomercy_server.organising.opening import refuse_if_overtaken
from nomercy_server.refusals import RefusalError
from nomercy_server.web.access import Viewer, required, staff_visiting
from nomercy_server.web.pages.forms import inputs_of, texts_of, values_of
from nomercy_server.web.pages.labels import COLUMNS
from nomercy_server.web.pages.links import CourseLinks, Links
from nomercy_server.web.pages.visits import visit_of
from nomercy_server.web.sent_forms import once
from nomercy_server.web.staff.action import Action, Call, Done, File
from nomercy_server.web.staff.routes import ACTIONS

_WAS: Final = "was:"

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)


def _render(
    request: Request, action: Action, name: str, viewer: Account, template: str, **values: Any
) -> str:
    if action.scope == "courses":
        here, back = CourseLinks(name).action(action.path), CourseLinks(name).manage()
    else:
        links = Links(name)
        here, back = links.action(action.path), links.class_list()
        back = links.manage() if viewer.role == "organiser" else back
    visit = visit_of(request, viewer)
    return visit.render(template, action=action, name=name, target=here, back=back, **values)


def _form(
    request: Request,
    action: Action,
    name: str,
    viewer: Account,
    texts: Mapping[str, str],
    problems: Mapping[str, str] = {},
    facts: Sequence[str] = (),
) -> str:
    sections = inputs_of(action.form)
    shown = {one.name for inputs in sections.values() for one in inputs}
    above = [problem for field, problem in problems.items() if field not in shown]
    values = {"sections": sections, "texts": texts, "problems": problems, "above": above}
    return _render(request, action, name, viewer, "action.html", facts=facts, **values)


def _facts(request: Request, action: Action, name: str, viewer: Account | None) -> list[str]:
    if action.facts is None:
        return []
    with staff_visiting(request, name, viewer, action.role) as (session, tournament):
        return action.facts(session, tournament)


def _changes(action: Action, call: Call, texts: dict[str, str]) -> dict[str, Any]:
    """A form carries the values that it began with, so that it undoes no colleague's change."""
    now = texts_of(action.form, call.before) if action.current else {}
    began = {field: texts.get(f"{_WAS}{field}", text) for field, text in now.items()}
    began = {field: "\n".join(text.splitlines()) for field, text in began.items()}
    values = values_of(action.form, texts, began)
    for field in now:  # if the form is shown again, it is as of now
        texts[f"{_WAS}{field}"] = now[field]
        texts[field] = texts.get(field, "") if field in values else now[field]
    for field in values.keys() & now.keys():
        refuse_if_overtaken(field, began[field], now[field], texts[field])
    return values


def _add_routes(action: Action) -> None:
    path = f"/{action.scope}/{{name}}/staff/{action.path}"

    @router.get(path)
    def show(request: Request, name: str, viewer: Viewer) -> str:
        """A link may fill in whom it is about, but nothing else that could go unnoticed."""
        texts = texts_of(action.form, action.allow(request, name, viewer))
        texts |= {f"{_WAS}{key}": text for key, text in texts.items() if action.current}
        about = ("account", "bot", "submission", "team", "person")
        texts |= {key: text for key, text in request.query_params.items() if key in about}
        return _form(
            request,
            action,
            name,
            required(viewer),
            texts,
            {},
            _facts(request, action, name, viewer),
        )

    @router.post(path)
    async def act(request: Request, name: str, viewer: Viewer, yes: bool = False) -> Response:
        call, texts = await action.receive(request, name, viewer, yes)

        def ask(**values: Any) -> str:
            values |= {"texts": texts, "kept": call.file and File.of(*call.file), "labels": COLUMNS}
            return _render(request, action, name, required(viewer), "confirm.html", **values)

        again = partial(_form, request, action, name, required(viewer), texts)
        sent = sorted(texts.items()), call.file
        as_shown = all(text == texts.get(f"{_WAS}{key}", text) for key, text in texts.items())
        previews = "preview" in action.form.model_fields and not (yes and as_shown)

        async def carry_out() -> Done:
            values = _changes(action, call, texts) | ({"preview": True} if previews else {})
            return await action.carry_out(request, call, values)

        try:
            done = await (carry_out() if previews else once(request, sent, carry_out))
        except UnconfirmedError as error:
            return HTMLResponse(ask(losses=error.losses, agreed=error.agreed, done=None))
        except ValidationError as error:
            return HTMLResponse(again(_by_field(error)), 422)
        except InputError as error:
            status = error.status if isinstance(error, RefusalError) else 400
            return HTMLResponse(again({"": str(error)}), status)
        if previews:
            return HTMLResponse(ask(losses=[], done=done))
        if done.submission:
            return RedirectResponse(Links(name).submission(done.submission), 303)
        opened = done.tournament and Links(done.tournament).manage()
        page = _render(
            request, action, name, required(viewer), "done.html", done=done, opened=opened
        )
        return HTMLResponse(page)


def _by_field(error: ValidationError) -> dict[str, str]:
    """A message stands beneath its field, so it need not name that."""
    return {
        field: message.replace(f"{field} ", "It ", 1) if mentions[:1] == (field,) else message
        for field, message, mentions in problems_of(error)
    }


for _action in ACTIONS:
    _add_routes(_action)
