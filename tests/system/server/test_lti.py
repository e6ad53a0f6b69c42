"""From a link on a learning platform to a grade there, in Chromium and through a crash."""

import threading
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.support import call, eventually
from tests.support.axe import serious_findings
from tests.support.contests import table_of
from tests.support.lms import INSTRUCTOR, Lms
from tests.support.server import GOOD, Server


def framed(page, lms, address):
    page.goto(f"{lms.address}/frame?{urlencode({'to': address})}")
    return page.frame_locator("iframe")


def set_up(page, lms):
    """As an administrator and then an instructor do, all within the platform's frames."""
    link = call("lti", "add", "uni", "--address", lms.address).stdout.split()[-1]
    asked = {"openid_configuration": f"{lms.address}/description", "registration_token": "once"}
    frame = framed(page, lms, f"{lms.tool}{link}?{urlencode(asked)}")
    frame.get_by_role("button", name="Back to the platform").click()
    expect(page).to_have_title("org.imsglobal.lti.close")

    frame = framed(page, lms, lms.login_url("kim", INSTRUCTOR, choosing=True))
    frame.get_by_role("button", name="Make a new course").click()
    with page.expect_popup() as opened:
        frame.get_by_role("button", name="go to the course").click()
    course = opened.value
    course.get_by_role("link", name="Open a contest").click()
    course.get_by_label("Name", exact=True).fill("spring")
    course.get_by_label("Goals").fill("random:5:10")
    course.get_by_role("button", name="Open a contest").click()
    expect(course.get_by_role("status")).to_contain_text("spring is open")
    frame.get_by_role("button", name="refresh this list").click()
    frame.get_by_role("button", name="spring").click()
    expect(frame.get_by_text("The assignment is made")).to_be_visible()
    return course


@pytest.mark.slow
def test_from_registration_to_a_grade_that_survives_a_kill(browser, home):
    server, staff, student = Server(home), browser.new_context(), browser.new_context()
    # Browsers take localhost and 127.0.0.1 for different sites.
    with server, Lms(server.address, server.get, host="localhost") as lms:
        teacher = set_up(staff.new_page(), lms)
        contest = lms.items[0]["custom"]["contest"]

        page = student.new_page()
        frame = framed(page, lms, lms.login_url("bo", contest=contest))
        with page.expect_popup() as opened:
            frame.get_by_role("button", name="Open in a new window").press("Enter")
        expect(opened.value.locator(".who")).to_have_text("bo@example.edu")
        page.goto(lms.login_url("ada", contest=contest))  # in a window of its own, with no click
        expect(page.locator(".who")).to_have_text("ada@example.edu")
        page.get_by_role("link", name="Submit", exact=True).click()
        file = {"name": "bot.py", "mimeType": "text/x-python", "buffer": GOOD.encode()}
        page.get_by_label("Your bot").set_input_files(file)
        page.get_by_role("button", name="Upload").click()
        expect(page.get_by_role("link", name="See the ranking")).to_be_visible()

        page.goto(lms.login_url("lee", INSTRUCTOR, context="other"))
        page.get_by_label("Name of a new course").wait_for()
        assert serious_findings(page) == []
        page.goto(lms.login_url("lee", INSTRUCTOR, choosing=True))
        page.get_by_role("button", name="spring").wait_for()
        assert serious_findings(page) == []

        lms.enrol("ada", "bo", "cy")
        teacher.goto(f"{server.address}/courses/games-cs101")
        teacher.get_by_role("link", name="Fetch the roster").click()
        teacher.get_by_role("button", name="Show a preview").click()
        teacher.get_by_role("button", name="Go ahead").click()
        expect(teacher.get_by_role("status")).to_contain_text("1 new, 0 updated and 2 unchanged")

        asked, killed = threading.Event(), threading.Event()
        lms.refuse = lambda _, path, __: "scores" in path and (asked.set() or killed.wait()) and 503
        call("close", "spring", "--yes")
        server.until(
            lambda: all(row["score"] for row in table_of(call("gradebook", "spring").stdout))
        )
        teacher.goto(f"{server.address}/tournaments/spring/manage")
        teacher.get_by_role("link", name="Release scores").click()
        teacher.get_by_role("button", name="Release scores").click()
        teacher.get_by_role("button", name="Go ahead").click()
        try:
            assert asked.wait(180)
            server.process.kill()
            server.process.wait()
        finally:
            killed.set()
        lms.refuse = lambda *_: None
        with server:
            eventually(lambda: lms.grades() == {"ada": 10, "bo": 0, "cy": 0}, seconds=180)
            teacher.goto(f"{server.address}/tournaments/spring/class")
            eventually(lambda: teacher.reload() and "3 of 3 scores" in teacher.content())
            assert serious_findings(teacher) == []
    staff.close(), student.close()
    assert "Traceback" not in server.log.read_text()
