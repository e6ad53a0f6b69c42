"""The checks on a launch, and what keeps platforms and courses apart."""

import time

import jwt
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import call, sql
from tests.support.lms import ASSISTANT, CLAIM, INSTRUCTOR, Lms, Visitor

MEMBERSHIP = "http://purl.imsglobal.org/vocab/lis/v2/membership"
NOW = int(time.time())


def test_a_student_lands_on_the_contest_and_the_launch_works_once(course, visitor):
    form = visitor.form("ada", contest="spring")
    page = visitor.send(form)
    assert page.url.path == "/tournaments/spring"
    assert visitor.account() == ("ada@example.edu", "default", "student")
    assert course.column("status") == {"ada@example.edu": "no submission"}
    visitor.http.cookies.clear()
    assert "used up" in visitor.send(form).text
    assert visitor.account() is None


def test_every_check_of_the_specification_refuses(course, visitor):
    wrong = {
        "iss": ["https://other.example", None],
        "aud": ["another", ["lms-client", "another"], None],
        "azp": ["another"],
        "exp": [NOW - 120, "never", None],
        "iat": [NOW + 86400, None],
        "nonce": ["mine", None],
        "sub": ["", "a\0", None],
        f"{CLAIM}deployment_id": ["two", None],
        f"{CLAIM}version": ["1.1", None],
        f"{CLAIM}message_type": ["LtiDeepLinkingRequest", "Other", None],
        f"{CLAIM}resource_link": [{}, None],
        f"{CLAIM}context": [{}, None],
        f"{CLAIM}roles": [[], [f"{MEMBERSHIP}#Mentor"], None],
    }
    for claim, values in wrong.items():
        for value in values:
            assert visitor.launch("ada", claims={claim: value}).status_code == 403, (claim, value)
    assert sql("SELECT subject FROM lti_person") == [("olga",)]
    assert (
        visitor.launch(
            "ada", claims={"aud": ["lms-client"], "azp": None, f"{CLAIM}custom": []}
        ).status_code
        == 200
    )


def test_only_the_platforms_own_key_signs_and_it_may_change(course, visitor, lms, monkeypatch):
    form = visitor.form("ada")
    claims = jwt.decode(form["id_token"], options={"verify_signature": False})
    head, _, signature = form["id_token"].split(".")
    other = jwt.encode(claims | {"sub": "olga"}, None, "none")
    forged = [other, f"{head}.{other.split('.')[1]}.{signature}", "", "a.b.c"]
    forged += [jwt.encode(claims, "k" * 32, "HS256", {"kid": kid}) for kid in ("lms", "new")]
    for token in forged:
        assert "did not sign it" in visitor.send(form | {"id_token": token}).text
    assert visitor.send(form | {"state": form["state"][:-4]}).status_code == 400
    monkeypatch.setattr("nomercy_server.lti.launches.REFETCH_SECONDS", 3600)
    lms.key, asked = "next", lms.requests.count("/keys")
    assert visitor.launch("ada").status_code == 403
    assert lms.requests.count("/keys") == asked
    monkeypatch.setattr("nomercy_server.lti.launches.REFETCH_SECONDS", 0)
    assert visitor.launch("ada").status_code == 200


def test_an_unknown_deployment_names_the_command_that_allows_it(course, visitor, lms):
    lms.deployment = "7:abc"
    assert "nomercy lti allow lms --deployment 7:abc" in visitor.launch("ada").text
    call("lti", "allow", "lms", "--deployment", "7:abc")
    assert "not set up yet" in visitor.launch("ada").text  # its courses are its own


def test_a_frame_or_another_browser_is_not_signed_in_without_a_click(course, visitor, lms):
    framed = visitor.launch("ada", contest="spring", shown_in="iframe")
    assert f"frame-ancestors {lms.address}" in framed.headers["content-security-policy"]
    form = visitor.form("ada")
    visitor.http.cookies.clear()
    for page in (framed, visitor.send(form)):
        assert "Ada Adason" in page.text
        assert visitor.account() is None
    assert "used up" in visitor.http.get(framed.url).text
    key = framed.text.partition('name="launch" value="')[2].partition('"')[0]
    foreign = visitor.http.post("/lti/enter", data={"launch": key}, headers={"Origin": lms.address})
    assert foreign.status_code == 403
    entered = visitor.press(framed, "/lti/enter")
    assert entered.url.path == "/tournaments/spring"
    assert "frame-ancestors 'none'" in entered.headers["content-security-policy"]
    assert visitor.press(framed, "/lti/enter").status_code == 400


def test_roles_come_from_each_launch(course, visitor):
    def account(*roles):
        visitor.launch("kim", claims={f"{CLAIM}roles": list(roles)})
        return visitor.account()

    teacher = f"{MEMBERSHIP}#Instructor"
    assert account(teacher) == ("kim@example.edu", "default", "organiser")
    assert account(teacher, f"{MEMBERSHIP}/Instructor#TeachingAssistant")[::2] == (
        "kim@example.edu",
        "assistant",
    )
    elsewhere = "http://purl.imsglobal.org/vocab/lis/v2/institution/person#Instructor"
    assert account("Learner", elsewhere)[::2] == ("kim@example.edu (2)", "student")
    assert account(elsewhere) is None
    assert account("Learner", "http://purl.imsglobal.org/vocab/lti/system/person#TestUser") is None
    assert account("Instructor")[::2] == ("kim@example.edu", "organiser")


def test_whoever_was_dropped_or_shut_out_stays_out(course, visitor):
    for who, command in (("ada", "drop"), ("bo", "revoke")):
        visitor.launch(who)
        call("user", command, f"{who}@example.edu")
        assert "Ask the organiser" in visitor.launch(who).text
        assert visitor.account() is None


def test_only_an_instructor_links_and_only_to_a_new_course_or_their_own(site, visitor):
    token = call("user", "add", "tia", "--role", "assistant").stdout.strip()
    call("user", "add", "kim@example.edu", "--role", "organiser")
    for role in ("student", ASSISTANT):
        assert "An instructor must open it first" in visitor.launch("ada", role).text
    page = visitor.launch("kim", INSTRUCTOR)
    for fields in ({"course": "default"}, {"course": "a/b"}, {"token": token}, {"token": "x"}, {}):
        assert visitor.press(page, "/lti/link", **fields).status_code == 400
    assert 'value="games-cs101"' in page.text
    assert visitor.press(page, "/lti/link", course="games").url.path == "/courses/games"
    assert visitor.account() == ("kim@example.edu", "games", "organiser")


def test_no_course_or_platform_reaches_anothers(site, course, visitor, lms):
    visitor.launch("ada", contest="spring")
    with Lms(lms.tool, site.get, "rival") as rival:
        outsider = Visitor(site.http, rival.register())
        assert outsider.launch("ada", claims={"iss": lms.address}).status_code == 403
        for one, context in ((outsider, "cs101"), (visitor, "copy")):
            page = one.launch("olga", INSTRUCTOR, context=context)
            taken = one.press(page, "/lti/link", token=course.tokens["olga"])
            assert "is linked to" in taken.text
            one.press(page, "/lti/link", course=f"new {context}")
            assert "does not have" in one.launch("ada", contest="spring", context=context).text
            one.launch("ada", context=context)
            assert one.account()[1:] == (f"new {context}", "student")
        # Its own token, in answer to a login that was begun for another platform.
        stolen = visitor.form("ada")["state"]
        assert outsider.send(outsider.form("ada") | {"state": stolen}).status_code == 403
    assert sql("SELECT course FROM lti_assignment") == [("default",)]


def test_deep_linking_is_for_staff_and_gives_a_signed_link_with_a_column(course, visitor, lms):
    assert visitor.launch("ada", choosing=True).status_code == 403
    call("course", "add", "other"), call("open", "theirs", "--course", "other", "--no-sandbox")
    page = visitor.launch("olga", INSTRUCTOR, choosing=True, shown_in="iframe").text
    assert "theirs" not in page
    signed = page.partition('name="JWT" value="')[2].partition('"')[0]
    lms.answer("POST", "/chosen", {}, f"JWT={signed}")
    (item,) = lms.items
    assert (item["custom"], item["lineItem"]["scoreMaximum"]) == ({"contest": "spring"}, 10)
    said = jwt.decode(signed, options={"verify_signature": False})
    assert (said["iss"], said["aud"]) == (lms.client_id, lms.address)
    assert said[f"{CLAIM}deployment_id"] == "one"


@pytest.mark.slow
def test_no_signed_value_breaks_the_server(database, course, visitor):
    texts = st.text(st.characters(), max_size=300)
    values = st.recursive(
        texts | st.integers() | st.booleans(),
        lambda inner: (
            st.lists(inner, max_size=2)
            | st.dictionaries(st.sampled_from(["id", "title", "contest", "login"]), inner)
        ),
        max_leaves=3,
    )
    names = ["sub", "name", "email", "exp", *(CLAIM + n for n in ("custom", "context", "roles"))]

    @given(st.dictionaries(st.sampled_from(names), values, min_size=1, max_size=2))
    def check(claims):
        assert visitor.launch("ada", claims=claims).status_code < 500

    check()
