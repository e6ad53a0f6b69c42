"""A learning platform on loopback. Open edX's code signs its launches, and checks all that a tool
signs. Its pages, its roster and its gradebook are ours."""

import html
import importlib
import json
import re
import sys
import threading
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import ModuleType, SimpleNamespace
from unittest import mock
from urllib.parse import parse_qsl, urlsplit

import jwt
from joserfc.jwk import RSAKey

from tests.support import ROOT, call, skip_or_fail

CLAIM = "https://purl.imsglobal.org/spec/lti/claim/"
SCORE = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
ROSTER = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"
TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"
LEARNER, INSTRUCTOR, ASSISTANT = "student", "staff", "Community TA"  # as Open edX calls them

_hints = {}


@cache
def private_key(name):
    return RSAKey.generate_key(2048).as_pem(private=True).decode()


@cache
def _edx():
    """Its package starts Django, which the part that speaks LTI has no use for."""
    folder = ROOT / ".venv-edx/lti_consumer"
    if not folder.exists():
        skip_or_fail("`make test-tools` has not installed Open edX's platform")

    def remember(data):
        _hints[str(id(data))] = data
        return str(id(data))

    package = ModuleType("lti_consumer")
    package.__path__ = [str(folder)]
    stand_ins = {
        "lti_consumer": package,
        "lti_consumer.utils": SimpleNamespace(
            cache_lti_1p3_launch_data=remember, get_data_from_cache=_hints.get, check_token_claim=0
        ),
        "edx_django_utils.monitoring": SimpleNamespace(function_trace=lambda _: lambda f: f),
        "django.conf": SimpleNamespace(settings=SimpleNamespace(PLATFORM_NAME="Open edX")),
    }
    with mock.patch.dict(sys.modules, stand_ins):
        return importlib.import_module("lti_consumer.lti_1p3.consumer")


class Lms:
    """`tool` is nomercy's address, and `get` fetches one of its paths."""

    def __init__(self, tool, get, name="lms", host="127.0.0.1"):
        self.tool, self.get, self.name, self.key = tool, get, name, name
        self.client_id, self.deployment = f"{name}-client", "one"
        self.members, self.page_size, self.next_host = [], 2, None
        self.scores, self.requests, self.items, self.registration = [], [], [], None
        self.refuse = lambda method, path, body: None  # or a status
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.lms = self
        self.address = f"http://{host}:{self._server.server_port}"
        _edx()

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self._server.shutdown()
        self._server.server_close()

    def register(self):
        urls = {"--login-url": "/auth", "--token-url": "/token", "--keys-url": "/keys"}
        flags = [word for flag, path in urls.items() for word in (flag, self.address + path)]
        ids = ("--client-id", self.client_id, "--deployment", self.deployment)
        call("lti", "add", self.name, "--issuer", self.address, *ids, *flags)
        return self

    def enrol(self, *names, role="Learner", **more):
        self.members += [
            {"user_id": name, "name": f"{name.title()} {name.title()}son", "roles": [role]}
            | {"email": f"{name}@example.edu"}
            | more
            for name in names
        ]

    def grades(self):
        return {one["userId"]: one["scoreGiven"] for one in self.scores}

    def login_url(self, who, role=LEARNER, contest=None, choosing=False, **more):
        """Where a click on a link leads. `claims` replace its launch's, or as None drop them."""
        kind = "LtiDeepLinkingRequest" if choosing else "LtiResourceLinkRequest"
        usual = {"context": "cs101", "link": contest or "home", "claims": {}}
        usual |= {"email": f"{who}@example.edu", "name": f"{who.title()} {who.title()}son"}
        ids = {"user_id": who, "external_user_id": None}
        data = SimpleNamespace(role=role, contest=contest, message_type=kind, **ids, **usual | more)
        return self._consumer().prepare_preflight_url(data)

    def launch_form(self, asked):
        """The platform's answer to a tool's authentication request."""
        data, consumer = _hints[asked["lti_message_hint"]], self._consumer()
        assert asked["login_hint"] == data.user_id
        assert (asked["scope"], asked["response_mode"]) == ("openid", "form_post")
        consumer.set_user_data(data.user_id, data.role, data.name, data.email)
        consumer.set_context_claim(data.context, context_title=f"Games {data.context.upper()}")
        consumer.set_resource_link_claim(data.link, title=f"Homework {data.link}")
        consumer.enable_nrps(f"{self.address}/members?course={data.context}")
        if data.contest:
            consumer.set_dl_content_launch_parameters(custom={"contest": data.contest})
            consumer.enable_ags("", f"{self.address}/columns/{data.link}?type_id=1")
        form = consumer.generate_launch_request(asked)
        if data.claims:
            claims = jwt.decode(form["id_token"], options={"verify_signature": False}) | data.claims
            kept = {name: value for name, value in claims.items() if value is not None}
            form["id_token"] = consumer.key_handler.encode_and_sign(kept)
        return form

    def _consumer(self, with_tools_key=False):
        launch = f"{self.tool}/lti/launch"
        tool_key = None
        if with_tools_key:
            (key,) = self.get("/lti/keys").json()["keys"]
            tool_key = RSAKey.import_key(key).as_pem().decode()
        consumer = _edx().LtiAdvantageConsumer(
            *(self.address, f"{self.tool}/lti/login", launch, self.client_id, self.deployment),
            *(None, None, [launch], tool_key),
        )
        consumer.key_handler = _key_handler(self.key)
        consumer.enable_deep_linking(launch, f"{self.address}/chosen")
        return consumer

    def answer(self, method, url, headers, body):
        """A status, headers, and text or JSON."""
        path, query = urlsplit(url).path, dict(parse_qsl(urlsplit(url).query))
        self.requests.append(path)
        if status := self.refuse(method, path, body):
            return status, {}, {"error": "<b>not now</b>"}
        token = headers.get("Authorization", "").removeprefix("Bearer ")
        match path.split("/")[1:]:
            case ["keys"]:
                return 200, {}, self._consumer().get_public_keyset()
            case ["auth"]:
                return 200, {}, _sent_on(query["redirect_uri"], self.launch_form(query))
            case ["frame"]:
                source = html.escape(query["to"])
                frame = f'<iframe title="Tool" width="800" height="560" src="{source}">'
                return 200, {}, f"<h1>A course</h1>{frame}</iframe>{_CLOSING}"
            case ["token"]:
                form = dict(parse_qsl(body))
                said = jwt.decode(form["client_assertion"], options={"verify_signature": False})
                assert (said["sub"], said["aud"]) == (self.client_id, f"{self.address}/token")
                return 200, {}, self._consumer(with_tools_key=True).access_token(form)
            case ["members"]:
                assert self._consumer().check_token(token, [ROSTER])
                return self._page_of_members(int(query.get("from", 0)))
            case ["columns", column, "scores"]:
                assert self._consumer().check_token(token, [SCORE])
                assert query == {"type_id": "1"}
                assert headers["Content-Type"] == "application/vnd.ims.lis.v1.score+json"
                self.scores.append(json.loads(body) | {"column": column})
                return 200, {}, {}
            case ["chosen"]:
                signed = dict(parse_qsl(body))["JWT"]
                self.items += self._consumer(True).check_and_decode_deep_linking_token(signed)
                return 200, {}, "<p>The assignment is made.</p>"
            case ["description"]:
                paths = {"authorization_endpoint": "/auth", "token_endpoint": "/token"}
                paths |= {"jwks_uri": "/keys", "registration_endpoint": "/register", "issuer": ""}
                return 200, {}, {name: self.address + path for name, path in paths.items()}
            case ["register"]:
                assert token == "once"
                self.registration = json.loads(body)
                tool = {"deployment_id": self.deployment} if self.deployment else {}
                return 200, {}, {"client_id": self.client_id, TOOL: tool}
        return 404, {}, {}

    def _page_of_members(self, start):
        end = start + self.page_size
        link = f'<{self.next_host or self.address}/members?from={end}>; rel="next"'
        headers = {"Link": link} if end < len(self.members) else {}
        return 200, headers, {"members": self.members[start:end]}


@cache
def _key_handler(name):
    return _edx().PlatformKeyHandler(private_key(name), name)


_CLOSING = "<script>onmessage = (event) => document.title = event.data.subject</script>"


def _sent_on(address, form):
    fields = "".join(f'<input type="hidden" name="{k}" value="{v}">' for k, v in form.items())
    script = "<script>document.forms[0].submit()</script>"
    return f'<form method="post" action="{address}">{fields}</form>{script}'


class _Handler(BaseHTTPRequestHandler):
    def _answer(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        status, headers, content = self.server.lms.answer(
            self.command, self.path, self.headers, body
        )
        is_page = isinstance(content, str)
        with suppress(ConnectionError):  # a tool that was killed
            self.send_response(status)
            kind = "text/html" if is_page else "application/json"
            for name, value in (headers | {"Content-Type": kind}).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write((content if is_page else json.dumps(content)).encode())

    do_GET = do_POST = _answer

    def log_message(self, *arguments):
        pass


class Visitor:
    """A browser's steps, with no browser."""

    def __init__(self, http, lms):
        self.http, self.lms = http, lms

    def form(self, *arguments, **options):
        """What the platform has the browser send, after a login."""
        self.http.cookies.clear()
        sent = self.http.get(self.lms.login_url(*arguments, **options))
        assert sent.status_code == 303, sent.text
        return self.lms.launch_form(dict(parse_qsl(urlsplit(sent.headers["location"]).query)))

    def send(self, form, shown_in="document"):
        answer = self.http.post("/lti/launch", data=form, headers={"Sec-Fetch-Site": "cross-site"})
        return self.follow(answer, shown_in)

    def follow(self, answer, shown_in="document"):
        while answer.is_redirect:
            answer = self.http.get(answer.headers["location"], headers={"Sec-Fetch-Dest": shown_in})
        return answer

    def launch(self, *arguments, shown_in="document", **options):
        return self.send(self.form(*arguments, **options), shown_in)

    def press(self, page, path, **fields):
        key = re.search(r'name="launch" value="([^"]+)"', page.text)[1]
        top = {"Sec-Fetch-Dest": "document"}
        return self.follow(self.http.post(path, data={"launch": key, **fields}, headers=top))

    def account(self):
        """Its name, course and role, or None."""
        page = self.http.get("/account")
        return (
            tuple(re.findall(r"<b>(?:<bdi>)?([^<]+)", page.text)[:3]) if page.is_success else None
        )
