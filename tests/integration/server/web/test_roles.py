"""Who may see and do what: every route, against every role and another course."""

import pytest
from fastapi.routing import iter_route_contexts

from nomercy_server.web.staff.routes import ACTIONS
from tests.support import call
from tests.support.courses import Course
from tests.support.server import bearer
from tests.support.workbench import ROUTES as WORKBENCH_ROUTES

# Each may do all that those before it may. Ada owns submission 1.
LADDER = ("anyone", "outsider", "bo", "ada", "tia", "olga")
ANYONE, ACCOUNT, STUDENT, OWNER, ASSISTANT, ORGANISER = LADDER
READER = "reader"  # anyone if the contest is public, and a student if it is private

CONTEST, API = "/tournaments/{name}", "/api/v1/tournaments/{name}"
ROUTES = {
    ANYONE: [
        *("GET /", "GET /start", "GET /downloads/{file}", "GET /openapi.json", "GET /healthz"),
        *("GET /sign-in", "POST /sign-out", "GET /join/{key}", "POST /join/{key}"),
        *("GET /metrics", "GET /downloads/", "GET /api/v1/tournaments"),
        *("GET /static/replay.js", "GET /static/replay.css", "GET /static/sitting.js"),
    ],
    ACCOUNT: ["GET /api/v1/me", "GET /account"],
    READER: [
        *(f"GET {CONTEST}{path}" for path in ("", "/head-to-head", "/submit", "/bots/{bot_id}")),
        *(f"GET {API}{path}" for path in ("", "/standings", "/standings.csv", "/export.{style}")),
        *(
            f"GET {API}{path}"
            for path in ("/games", "/bots/{bot_id}/games", "/bots/{bot_id}/faults")
        ),
        *(f"GET {root}/games/{{number}}" for root in (CONTEST, API)),
        f"GET {CONTEST}/games/{{number}}/chances",
    ],
    STUDENT: [f"POST {CONTEST}/submit", f"POST {API}/submissions"],
    OWNER: [
        f"GET {root}/submissions/{{number}}{path}"
        for root, paths in ((CONTEST, ("", "/code", "/files")), (API, ("", "/code")))
        for path in paths
    ],
    ASSISTANT: [
        *("GET /courses/{name}", "GET /api/v1/courses/{name}/people"),
        *(
            f"GET {CONTEST}/class",
            f"GET {CONTEST}/student",
            f"GET {CONTEST}/status",
            f"GET {API}/class",
        ),
        *(f"GET {API}/code.zip", f"GET {API}/report.zip", f"GET {API}/similar"),
        *(f"GET {CONTEST}/similar", f"GET {CONTEST}/similar/{{first}}/{{second}}"),
        f"GET {CONTEST}/collusion",
    ],
    ORGANISER: [
        *("GET /courses/{name}/log", "GET /api/v1/courses/{name}/log"),
        *(f"GET {CONTEST}/manage", f"GET {API}/gradebook.csv"),
    ],
}
# These answer by what they are sent, and have tests of their own.
OTHERS = ["POST /sign-in", "POST /account", f"GET {API}/submissions"]
OTHERS += [f"POST {root}/submissions/{{number}}/choose" for root in (CONTEST, API)]
OTHERS += [f"GET /lti/{path}" for path in ("keys", "register/{secret}", "login", "enter")]
OTHERS += [f"POST /lti/{path}" for path in ("login", "launch", "enter", "link")]
# What is behind a key is its owner's alone, so workbench/test_access.py has a table of its own.
OTHERS += [f"{method} {CONTEST}/workbench{path}" for method, path in WORKBENCH_ROUTES]
for action in ACTIONS:
    ROUTES[ASSISTANT if action.path == "extend" else ORGANISER] += [
        f"POST /api/v1/{action.scope}/{{name}}/{action.path}",
        *(f"{method} /{action.scope}/{{name}}/staff/{action.path}" for method in ("GET", "POST")),
    ]


def test_the_table_has_every_route(site):
    served = {
        f"{method} {route.path}"
        for route in iter_route_contexts(site.http.app.routes)
        for method in route.methods or ()
        if method != "HEAD"
    }
    assert served == {*OTHERS, *(route for routes in ROUTES.values() for route in routes)}


@pytest.mark.parametrize("private", [False, True])
@pytest.mark.slow
def test_each_route_lets_in_exactly_those_that_it_should(site, private):
    course = Course(site, "--private" if private else "--no-private", "--join")
    course.submit("ada"), course.submit("cy")
    call("course", "add", "other")
    course.add("outsider", "--course", "other", "--role", "organiser")
    key = course.page("/tournaments/spring/manage").partition("/join/")[2].partition("<")[0]
    values = {"number": 1, "bot_id": 0, "style": "csv", "file": "player.proto", "key": key}
    values |= {"first": 0, "second": 1}
    wrong = []
    for least, routes in ROUTES.items():
        least = least if least != READER else STUDENT if private else ANYONE
        for route in routes:
            method, path = route.split()
            address = path.format(name="default" if "/courses/" in path else "spring", **values)
            for who in LADDER:
                # A malformed body is refused, but only once its sender has been let in.
                answer = site.http.request(
                    method,
                    address,
                    headers=bearer(course.tokens.get(who)),
                    params={"account": "ada"},
                    content=b"[" if method == "POST" else None,
                )
                let_in = (
                    answer.status_code in (200, 303, 400) or "has not been played" in answer.text
                )
                refused = answer.status_code in (401, 403, 404) and not let_in
                if not (let_in if LADDER.index(who) >= LADDER.index(least) else refused):
                    wrong.append((route, who, answer.status_code))
    assert wrong == []


def test_lists_hold_only_what_their_reader_may_see(site):
    course = Course(site, "--private")
    course.submit("ada")
    call("course", "add", "other")
    course.add("outsider", "--course", "other", "--role", "organiser")
    for who, count in {"ada": 1, "bo": 0, "tia": 1}.items():
        assert len(site.api("spring", "/submissions", course.tokens[who]).json()["items"]) == count
    assert "spring" in course.page("/", "bo")
    assert "spring" not in course.page("/", "outsider")
    assert "spring" not in course.page("/api/v1/tournaments", "outsider")
    call("edit", "spring", "--public")
    assert site.api("spring", "/submissions", course.tokens["outsider"]).json()["items"] == []
