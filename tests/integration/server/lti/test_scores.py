"""Scores go back once they are released and may be seen, whatever fails on the way."""

import json
from contextlib import closing
from datetime import datetime

import pytest

from nomercy_runner.store.database import Store
from nomercy_server.lti.sending import send_scores
from nomercy_server.lti.services import Services
from tests.support import call, sql
from tests.support.contests import in_seconds


@pytest.fixture
def graded(site, course, visitor):
    """Ada and Bo have met both goals, and Cy has handed in nothing."""
    for who in ("ada", "bo", "cy"):
        visitor.launch(who, contest="spring")
        course.tokens[who] = call("user", "reissue", f"{who}@example.edu").stdout.strip()
    site.http.cookies.clear()
    course.submit("ada"), course.submit("bo")
    course.do("close", yes=True)
    site.move_on()
    course.measure()


def send():
    with closing(Store()) as store:
        send_scores(store)


def states(course):
    lines = course.site.api("spring", "/class", course.tokens["tia"]).json()
    return {who.partition("@")[0]: s for line in lines for who, s in line["platform"].items()}


def test_scores_go_once_released_and_again_after_a_correction(database, graded, course, lms):
    send()
    assert (lms.scores, states(course)) == ([], {})
    assert "Homework spring" in course.do("release", 409)["detail"]
    course.do("release", yes=True)
    assert set(states(course).values()) == {"On its way."}
    send(), send()
    assert (lms.grades(), len(lms.scores)) == ({"ada": 10, "bo": 10, "cy": 0}, 3)
    ada = lms.scores[0]
    assert (ada["scoreMaximum"], ada["gradingProgress"]) == (10, "FullyGraded")
    handed_in = datetime.fromisoformat(ada["submission"]["submittedAt"])
    assert abs(handed_in - datetime.fromisoformat(course.receipt(1)["received_at"])).seconds < 1
    assert "3 of 3 scores on the platform" in course.page("/tournaments/spring/class")

    course.do("disqualify", account="bo@example.edu", yes=True)
    assert states(course)["bo"] == "On its way. The platform has 10."
    send()
    assert (lms.grades()["bo"], len(lms.scores)) == (0, 4)
    canvas = [one["https://canvas.instructure.com/lti/submission"] for one in lms.scores]
    assert [one.get("new_submission") for one in canvas] == [True, True, None, False]
    course.do("hold"), course.do("reinstate", account="bo@example.edu", yes=True)
    send()
    assert lms.grades()["bo"] == 0
    course.measure(), course.do("release", yes=True)  # which sends them all anew
    send()
    assert (lms.grades()["bo"], len(lms.scores)) == (10, 7)
    course.do("delete", yes=True)
    assert sql("SELECT * FROM lti_score") == []


def test_no_score_goes_before_its_student_may_see_it(site, course, visitor, lms):
    assert "open it once" in course.do("release", 409, yes=True)["detail"]
    course.add("unlinked")
    for who in ("ada", "bo", "cy", "di"):
        visitor.launch(who, contest="spring")
        course.tokens[who] = call("user", "reissue", f"{who}@example.edu").stdout.strip()
    for who in ("bo", "cy"):
        call("user", "team", f"{who}@example.edu", "pair", "--yes")
    course.submit("ada"), course.submit("bo")
    course.do("release", yes=True)
    send()
    course.do("close", yes=True)
    site.move_on()
    course.do("extend", account="bo@example.edu", deadline=in_seconds(3600), yes=True)
    send()
    assert lms.grades() == {"di": 0}
    course.measure()
    send()
    assert lms.grades() == {"di": 0, "ada": 10}
    said = states(course)
    assert said["bo"] == said["cy"] == "Not sent: they may not see it while they can still upload."
    assert "not linked" in said["unlinked"]
    site.skip(hours=2)
    send()
    assert lms.grades() == {"di": 0, "ada": 10, "bo": 10, "cy": 10}


@pytest.mark.parametrize("status", [422, 500])
@pytest.mark.slow
def test_an_outage_is_asked_once_and_one_refusal_holds_up_nobody(site, graded, course, lms, status):
    course.do("release", yes=True)
    lms.refuse, lms.requests = lambda _, path, __: "scores" in path and 503, []
    send(), send()
    assert lms.requests == ["/token", "/columns/spring/scores"]
    assert all("503 Service Unavailable" in said for said in states(course).values())
    assert "&lt;b&gt;not now" in course.page("/tournaments/spring/class")
    lms.refuse = lambda _, path, body: (
        "scores" in path and json.loads(body)["userId"] == "ada" and status
    )
    site.skip(minutes=1)
    send()
    assert (lms.grades(), str(status) in states(course)["ada"]) == ({"bo": 10, "cy": 0}, True)
    lms.refuse = lambda *_: None
    course.do("release")
    send()
    assert set(states(course).values()) == {"Arrived"}


def test_a_crash_after_sending_leaves_no_wrong_score_behind(graded, course, lms, monkeypatch):
    course.do("release", yes=True)
    send()
    course.do("disqualify", account="ada@example.edu", yes=True)
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(Services, "send", lambda *all, real=Services.send: real(*all) or exit())
        send()
    assert lms.grades()["ada"] == 0
    course.do("reinstate", account="ada@example.edu", yes=True)
    course.measure()
    send()
    assert lms.grades()["ada"] == 10


def test_a_dropped_students_earlier_score_is_still_corrected(graded, course, lms):
    call("user", "drop", "ada@example.edu")
    course.do("release", yes=True)
    send()
    assert lms.grades()["ada"] == 10
    course.do("disqualify", account="ada@example.edu", yes=True)
    send()
    assert (lms.grades()["ada"], states(course)["ada"]) == (0, "Arrived")


def test_of_several_assignments_the_organiser_picks_one(graded, course, visitor, lms):
    visitor.launch("ada", contest="spring", link="copy")
    said = course.do("release", 409, yes=True)["detail"]
    assert said == "Give the assignment's number: 1 for 'Homework spring'; 2 for 'Homework copy'."
    course.do("release", assignment=2, yes=True)
    send()
    assert [one["column"] for one in lms.scores] == ["copy"] * 3
