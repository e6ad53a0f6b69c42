"""`nomercy lti`, and dynamic registration."""

import pytest

from tests.support import call
from tests.support.lms import INSTRUCTOR, ROSTER, SCORE, Visitor


def register(site, link, description):
    return site.get(link, openid_configuration=description, registration_token="once")


def test_an_invited_platform_registers_once_and_no_other_is_contacted(site, lms):
    assert site.get("/lti/keys").json() == {"keys": []}
    assert register(site, "/lti/register/guess", f"{lms.address}/description").status_code == 404
    link = call("lti", "add", "uni", "--address", f"{lms.address}/login/").stdout.split()[-1]
    elsewhere = lms.address.replace("127.0.0.1", "localhost")
    for url in (elsewhere, f"{lms.address}@localhost", "file:///etc/passwd"):
        assert register(site, link, f"{url}/description").status_code == 502
    assert register(site, link[:-3], f"{lms.address}/description").status_code == 404
    assert lms.requests == []

    assert "uni is registered" in register(site, link, f"{lms.address}/description").text
    assert lms.registration["redirect_uris"] == ["https://uno.test/lti/launch"]
    assert set(lms.registration["scope"].split()) == {ROSTER, SCORE}
    assert register(site, link, f"{lms.address}/description").status_code == 404
    (key,) = site.get("/lti/keys").json()["keys"]
    assert key.keys() == {"kty", "n", "e", "kid", "alg", "use"}

    visitor = Visitor(site.http, lms)
    visitor.press(visitor.launch("kim", INSTRUCTOR), "/lti/link", course="games")
    assert "games" in call("lti", "list").stdout
    assert "games" in call("lti", "remove", "uni", status=2).stderr
    call("lti", "remove", "uni", "--yes")
    assert "No platform is registered" in site.get(lms.login_url("kim")).text
    assert "games" in call("course", "list").stdout


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["add", "new"], "Give the platform's --address"),
        (["add", "new", "--address", "http://moodle.example.edu"], "begins with https://"),
        (["add", "new", "--issuer", "https://a.example"], "also give --client-id, --login-url"),
        (["add", "lms", "--address", "https://a.example"], "already a platform"),
        (["allow", "lsm", "--deployment", "2"], "Did you mean 'lms'?"),
        (["allow", "lms", "--deployment", " "], "is not an ID"),
        (["allow", "lms"], "Give --deployment or --address"),
    ],
)
def test_a_mistake_is_named(visitor, arguments, said):
    assert said in call("lti", *arguments, status=2).stderr
