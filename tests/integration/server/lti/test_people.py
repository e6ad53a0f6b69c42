"""Whose account is whose: by a launch, by the platform's roster, and by the organiser."""

import threading

import pytest

from tests.support import call, cli, sql
from tests.support.lms import CLAIM

FILE = """Full name,Email,Login,Student number
Ada Adason,ADA@example.edu,,
Bo Boson,old@example.edu,,
Cyrus Other,,cy1,
Di Dison,,,0042
"""


@pytest.fixture
def earlier(course, tmp_path):
    (tmp_path / "roster.csv").write_text(FILE)
    call("user", "add", "--roster", tmp_path / "roster.csv", "--column", "Full name")


def links():
    query = "SELECT subject, account.name FROM lti_person LEFT JOIN account ON account.id = "
    return dict(sql(query + "account_id WHERE NOT is_staff"))


def fetch(course, status=200, **values):
    return course.do("fetch-roster", status, at="courses/default", **values)


def test_a_launch_takes_an_account_only_by_an_exact_identity(earlier, course, visitor):
    visitor.launch("ada")
    visitor.launch("cy", claims={f"{CLAIM}custom": {"login": "CY1"}})
    visitor.launch("ed", claims={f"{CLAIM}custom": {"login": "$User.username"}})
    number = {f"{CLAIM}lis": {"person_sourcedid": "42"}}
    for who, more in (
        ("bo", {}),
        ("di", {"claims": number}),
        ("thief", {"email": "ada@example.edu"}),
    ):
        assert "only the organiser can say" in visitor.launch(who, **more).text
        assert visitor.account() is None
    linked = {"ada": "Ada Adason", "cy": "Cyrus Other", "ed": "ed@example.edu"}
    assert links() == linked | dict.fromkeys(["bo", "di", "thief"])
    visitor.launch("ada", email="new@example.edu", name="Ada Married")
    assert visitor.account()[0] == "Ada Adason"


def test_the_organiser_links_who_waits_and_mends_a_wrong_link(earlier, course, visitor):
    visitor.launch("bo"), visitor.launch("di")
    numbers = dict(sql("SELECT subject, id FROM lti_person"))
    page = f"/courses/default/staff/link?person={numbers['di']}"
    assert page in course.page("/courses/default")
    assert "now signs in as Bo Boson" in course.form(page).send(to_account="Bo Boson").text
    visitor.launch("di")
    assert visitor.account()[0] == "Bo Boson"

    def link(who, status=200, **values):
        return course.do("link", status, at="courses/default", person=numbers[who], **values)

    assert "loses that account" in link("bo", 409, to_account="Bo Boson")["detail"]
    link("bo", to_account="Bo Boson", yes=True)
    assert visitor.account() is None
    link("di", 400, to_account="tia"), link("olga", 404, to_account="Di Dison")
    link("di")
    assert links() == {"bo": "Bo Boson", "di": "di@example.edu"}


def test_the_roster_comes_by_pages_with_a_preview(database, earlier, course, lms):
    lms.enrol("ada", "bo", "ed", "fay")
    lms.enrol("cy", ext_user_username="cy1"), lms.enrol("di", lis_person_sourcedid="42")
    lms.enrol("kim", role="Instructor"), lms.enrol("gone", status="Inactive")
    preview = course.form("/courses/default/staff/fetch-roster").send()
    assert "Nothing is stored yet. People: 2 new, 3 updated and 0 unchanged." in preview.text
    assert "you link them on the course&#39;s page: Bo Boson, bo@example.edu." in preview.text
    assert "fay@example.edu" in preview.text
    assert (links(), len(course.grades()), lms.requests.count("/members")) == ({}, 4, 4)
    course.form("/courses/default/staff/fetch-roster").then("Go ahead").send()
    new = {who: f"{who}@example.edu" for who in ("ed", "fay")}
    assert links() == new | {"ada": "Ada Adason", "bo": None, "cy": "Cyrus Other", "di": "Di Dison"}
    assert len(course.grades()) == 6
    del lms.members[:2]
    again = fetch(course)
    assert "0 new, 0 updated and 4 unchanged" in again["detail"]
    assert again["notes"] == [
        "Not found on this roster, so drop any who have left: Ada Adason; Bo Boson."
    ]
    assert "bo" not in links()


def test_two_who_claim_one_identity_get_neither_its_account(earlier, course, lms):
    lms.enrol("di", "thief", lis_person_sourcedid="42")
    fetch(course)
    assert links() == {"di": None, "thief": "thief@example.edu"}


@pytest.mark.parametrize("others", [[], ["wei"]])
def test_a_typed_number_does_not_outweigh_an_email(course, lms, tmp_path, others):
    (tmp_path / "roster.csv").write_text("Name,Email,Student number\nWei Chen,wei@example.edu,42\n")
    call("user", "add", "--roster", tmp_path / "roster.csv")
    lms.enrol("li", name="Li Chen", lis_person_sourcedid="42"), lms.enrol(*others, name="Wei Chen")
    fetch(course)
    assert links() == dict.fromkeys(["li", *others])


def test_nobody_gets_a_second_account_unasked(course, visitor, lms):
    for name in ("ada", "Cy M. Cyson", "test"):
        course.add(name)
    visitor.launch("ada", name=""), visitor.launch("cy"), visitor.launch("di")
    lms.enrol("olga", "ada", "cy")  # as Moodle lists a teacher who may not edit
    fetch(course)
    assert links() == {"ada": None, "cy": None, "di": "di@example.edu"}


def test_a_platform_that_fails_or_leads_elsewhere_changes_nothing(course, lms, monkeypatch):
    lms.enrol("ada", "bo", "cy")
    lms.next_host = lms.address.replace("127.0.0.1", "localhost")  # the same server
    assert "not among the platform's registered addresses" in fetch(course, 502)["detail"]
    assert lms.requests.count("/members") == 1
    for path, status in (("/token", 401), ("/members", 302), ("/members", 200)):
        lms.refuse = lambda _, asked, __, path=path, status=status: asked == path and status
        assert "platform" in fetch(course, 502)["detail"]
    monkeypatch.setattr("nomercy_server.lti.contact.TIMEOUT_SECONDS", 0.05)
    answered = threading.Event()
    lms.refuse = lambda *_: answered.wait(60) and 500
    assert "does not answer" in fetch(course, 502)["detail"]
    answered.set()
    assert links() == {}


def test_erasing_and_disconnecting_leave_nothing_of_the_platform(database, course, visitor, lms):
    visitor.launch("ada", contest="spring"), visitor.launch("bo")
    call("user", "erase", "ada@example.edu", "--yes")
    assert links() == {"bo": "bo@example.edu"}
    course.do("disconnect", 409, at="courses/default")
    course.do("disconnect", at="courses/default", yes=True)
    assert (sql("SELECT * FROM lti_person"), sql("SELECT * FROM lti_assignment")) == ([], [])
    assert "not linked" in fetch(course, 409)["detail"]
    assert list(course.grades()) == ["bo@example.edu"]


@pytest.mark.only("postgresql")
@pytest.mark.slow
def test_the_command_rewrites_each_table_that_held_an_erased_person(database, course, visitor):
    visitor.launch("ada")
    tables = ("lti_person", "lti_score", "draft", "tryout_game")
    files = f"SELECT relname, relfilenode FROM pg_class WHERE relname IN {tables}"
    before = sql(files)
    cli("user", "erase", "ada@example.edu", "--yes")  # whose process imports fewer tables than ours
    assert (len(before), set(before) & set(sql(files))) == (4, set())
