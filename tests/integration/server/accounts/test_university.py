"""Signing in through a real OpenID Connect provider, and taking a token afterwards."""

import html
import re
from base64 import b64decode
from contextlib import ExitStack

import httpx
import httpx2
import pytest
from authlib.integrations.httpx_client import AsyncOAuth2Client
from authlib.integrations.starlette_client import StarletteOAuth2App
from authlib.oauth2.rfc7636 import create_s256_code_challenge

from tests.support import call, sql, university
from tests.support.server import Site

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")  # the provider's own

ADDRESS = "https://contest.example.org"
ADA = {"email": "Ada@Example.edu", "email_verified": True}


@pytest.fixture(scope="module")
def provider():
    with university.provider() as client:
        yield client


@pytest.fixture
def serve(provider, monkeypatch, tmp_path):
    """Starts a site whose roster has Ada and Bo, and returns a browser for it."""
    roster = tmp_path / "roster.csv"
    roster.write_text("Name,Username,Email\nAda,aames,ada@example.edu\nBo,bbell,kbo@example.edu\n")
    call("user", "add", "--roster", roster)

    def start(**settings):
        changed = {f"NOMERCY_OIDC_{key.upper()}": value for key, value in settings.items()}
        for name, value in (university.variables(provider, ADDRESS) | changed).items():
            monkeypatch.setenv(name, value)
        browser = stack.enter_context(Site()).http
        browser.base_url = ADDRESS
        return browser

    with ExitStack() as stack:
        yield start


@pytest.fixture
def go(provider):
    """To the provider, and returns the address that it sends the browser back to."""

    def go(browser, claims, next="/", form=None, change=None):
        provider.put("/users/someone", json=claims).raise_for_status()
        there = httpx.URL(
            browser.get("/sign-in/university", params={"next": next}).headers["location"]
        )
        answer = provider.post(
            there.copy_merge_params(change or {}), data=form or {"sub": "someone"}
        )
        return answer.headers["location"]

    return go


def who(browser):
    """The signed-in account's name and course."""
    page = browser.get("/account")
    return tuple(re.findall(r"<b><bdi>(.*?)<", page.text)) if page.is_success else None


def problem(page):
    return page.status_code, html.unescape(re.search(r'role="alert">([^<]+)<', page.text)[1])


def test_a_student_signs_in_and_takes_a_token(serve, go):
    browser, old = serve(), call("user", "reissue", "aames").stdout.strip()
    other = browser.post("/sign-in", data={"token": old}).cookies["nomercy"]
    browser.cookies.clear()
    assert browser.post("/account").status_code == 401
    assert 'href="/sign-in/university?next=/start"' in browser.get("/sign-in?next=/start").text
    back = browser.get(go(browser, ADA, next="/start"))
    assert back.headers["location"] == "/start"
    assert all("secure" in cookie.lower() for cookie in back.headers.get_list("set-cookie"))
    new = re.search(r"nm_\w+", browser.post("/account").text)[0]
    assert who(browser) == ("aames", "default")
    assert new not in browser.get("/account").text
    browser.cookies.clear()
    assert browser.get("/account", headers={"Cookie": f"nomercy={other}"}).status_code == 401
    for token, status in ((old, 401), (new, 200)):
        me = browser.get("/api/v1/me", headers={"Authorization": f"Bearer {token}"})
        assert me.status_code == status


@pytest.mark.slow
def test_only_a_verified_email_finds_a_live_account(serve, go):
    browser = serve()
    for name in ("Teacher@example.edu", "dropped@example.edu", "gone@example.edu"):
        call("user", "add", name)
    call("user", "revoke", "gone@example.edu")
    call("user", "drop", "dropped@example.edu")
    for claims, cause in [
        (ADA | {"email_verified": False}, "has not verified the email Ada@Example.edu"),
        ({"email": "ada@example.edu"}, "has not verified"),
        ({"email": "ada@example.edu", "xms_edov": False}, "has not verified"),
        (ADA | {"email": "aames@example.edu"}, "No account"),
        ({"preferred_username": "aames"}, "gave no email"),
        (ADA | {"email": "<b>@example.edu"}, "No account here belongs to <b>@example.edu"),
        (ADA | {"email": "dropped@example.edu"}, "No account"),
        (ADA | {"email": "gone@example.edu"}, "No account"),
        (ADA | {"email": "\N{KELVIN SIGN}bo@example.edu"}, "No account"),
    ]:
        status, said = problem(browser.get(go(browser, claims)))
        assert (status, cause in said, who(browser)) == (403, True, None), said
    back = browser.get(go(browser, ADA | {"email": "teacher@example.edu"}, next="//other.example"))
    assert (back.headers["location"], who(browser)[0]) == ("/", "Teacher@example.edu")


def test_the_claim_that_the_operator_names_is_a_login(serve, go):
    browser = serve(login_claim="uid")
    browser.get(go(browser, {"uid": "BBell", "email": "ada@example.edu"}))
    assert who(browser)[0] == "bbell"


def test_an_address_in_another_column_signs_nobody_in(serve, go, tmp_path):
    (tmp_path / "more.csv").write_text(
        "Name,Username,TA email,Notes,University email\n"
        "Cy,ccruz,ta@example.edu,di@example.edu,cy@example.edu\nDi,ddunn,ta@example.edu,,\n"
    )
    browser = serve()
    call("user", "add", "--roster", tmp_path / "more.csv")
    for address, account in {"ta": None, "di": None, "cy": ("ccruz", "default")}.items():
        browser.get(go(browser, ADA | {"email": f"{address}@example.edu"}))
        assert who(browser) == account


@pytest.mark.parametrize(
    ("claims", "account"),
    [
        (ADA | {"email": "BBell@Example.edu"}, "bbell"),
        ({"email": "bbell@example.edu", "xms_edov": True}, "bbell"),  # as Entra ID says it
        ({"upn": "bbell@example.edu"}, "bbell"),
        ({"upn": "ada"}, "aames"),
        (ADA | {"email": "bbell@example.edu.example.org"}, None),
        (ADA | {"email": "bbell@alumni.example.edu"}, None),
    ],
)
@pytest.mark.slow
def test_the_universitys_domain_joins_logins_and_addresses(serve, go, claims, account):
    browser = serve(domain="example.edu", login_claim="upn")
    browser.get(go(browser, claims))
    assert who(browser) == (account and (account, "default"))


def test_userinfo_is_asked_only_if_need_be_and_may_fail(serve, go, monkeypatch):
    """AD FS gives an ID token with the login alone, and refuses its own access token there."""
    browser, asked = serve(login_claim="upn"), []

    async def refuse(*_, **__):
        asked.append(True)
        raise httpx2.HTTPError("401")

    monkeypatch.setattr(StarletteOAuth2App, "userinfo", refuse)
    assert (
        "No account here belongs to nobody"
        in problem(browser.get(go(browser, {"upn": "nobody"})))[1]
    )
    browser.get(go(browser, {"upn": "bbell"}))
    assert (who(browser)[0], asked) == ("bbell", [True])


def test_the_clients_id_and_secret_are_form_encoded(serve, go, monkeypatch):
    browser, send, sent = (
        serve(client_secret="a+b/c=d:e%f é"),
        httpx2.AsyncClient._send_single_request,
        [],
    )

    async def watched(client, request):
        sent.append(request.headers.get("authorization", ""))
        return await send(client, request)

    monkeypatch.setattr(httpx2.AsyncClient, "_send_single_request", watched)
    browser.get(go(browser, ADA))
    (basic,) = [header.removeprefix("Basic ") for header in sent if header]
    assert b64decode(basic).decode().partition(":")[2] == "a%2Bb%2Fc%3Dd%3Ae%25f%20%C3%A9"


def test_the_page_decides_the_course_or_else_the_person_does(serve, go):
    browser = serve()
    call("course", "add", "AI 2")
    call("user", "add", "ada@example.edu", "--course", "AI 2")
    call("open", "été", "--course", "AI 2", "--private")
    for page, course in [
        ("/tournaments/%C3%A9t%C3%A9/submit", "AI 2"),
        ("/courses/default", "default"),
    ]:
        assert browser.get(go(browser, ADA, next=page)).headers["location"] == page
        assert who(browser)[1] == course
    browser.cookies.clear()
    choose = browser.get(go(browser, ADA)).headers["location"]
    offered = re.findall(r'name="account" value="(\d+)"', browser.get(choose).text)
    ((bo,),) = sql("SELECT id FROM account WHERE name = 'bbell'")
    assert (len(offered), browser.post(choose, data={"account": bo}).status_code) == (2, 400)
    assert who(browser) is None
    browser.post(choose, data={"account": offered[0]})
    assert who(browser) == ("ada@example.edu", "AI 2")
    assert browser.post(choose, data={"account": offered[1]}).status_code == 400


def test_an_answer_counts_once_and_only_for_the_sign_in_that_asked(serve, go):
    browser = serve()
    back = go(browser, ADA)
    browser.cookies.clear()
    assert "another browser" in problem(browser.get(back))[1]
    assert problem(browser.get(go(browser, ADA, change={"nonce": "another"})))[0] == 502
    assert "cancelled" in problem(browser.get(go(browser, ADA, form={"action": "deny"})))[1]
    assert who(browser) is None
    back = go(browser, ADA)
    assert [browser.get(back).status_code for _ in range(2)] == [303, 400]


def test_the_code_is_redeemed_with_the_verifier_of_its_challenge(serve, provider, monkeypatch):
    """This provider ignores PKCE, so the test compares the two."""
    browser, fetch, sent = serve(), AsyncOAuth2Client.fetch_token, {}

    def watched(client, *arguments, **fields):
        sent.update(fields)
        return fetch(client, *arguments, **fields)

    monkeypatch.setattr(AsyncOAuth2Client, "fetch_token", watched)
    there = httpx.URL(browser.get("/sign-in/university").headers["location"])
    browser.get(provider.post(there, data={"sub": "anyone"}).headers["location"])
    assert there.params["code_challenge"] == create_s256_code_challenge(sent["code_verifier"])


def test_a_wrong_secret_is_logged_and_not_shown(serve, go, caplog):
    browser = serve(client_secret="hunter2")
    assert "could not be used" in problem(browser.get(go(browser, ADA)))[1]
    assert ("invalid_client" in caplog.text, "hunter2" in caplog.text) == (True, False)


def test_a_provider_that_is_down_gets_a_page_with_the_token_form(serve):
    with university.provider() as other:
        browser = serve(issuer=str(other.base_url))
        assert browser.get("/sign-in/university").status_code == 302
    page = browser.get("/sign-in/university")
    assert (problem(page)[0], "does not answer" in problem(page)[1]) == (502, True)
    assert 'name="token"' in page.text


def test_without_a_provider_there_is_no_such_sign_in(site):
    assert "university" not in site.get("/sign-in").text
    assert site.get("/sign-in/university").status_code == 404
