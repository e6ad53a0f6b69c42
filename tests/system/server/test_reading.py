"""Reading results in Chromium: by keyboard, on a phone, and when the server is away."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import call, cli
from tests.support.axe import serious_findings
from tests.support.fields import create_field, store_games

pytestmark = pytest.mark.only("sqlite")


def sign_in(page, token):
    page.goto("/sign-in")
    page.get_by_label("Your token").fill(token)
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Sign out")).to_be_visible()


@pytest.mark.slow
def test_a_search_outlasts_updates_and_the_keyboard_leads_from_the_grid_to_games(page):
    create_field("twelve", bots=12, games=4, leg=2)
    store_games("twelve", 132)
    page.goto("/tournaments/twelve")
    page.get_by_label("Find a bot").fill("BOT1")
    store_games("twelve")
    expect(page.get_by_text("264 games cannot rule out")).to_be_visible()
    expect(page.locator(".ranking tbody tr:visible")).to_have_count(3)
    page.keyboard.type("1")
    expect(page.locator(".ranking tbody tr:visible th a")).to_have_text(["bot11"])
    page.get_by_role("link", name="Points").click()
    expect(page.locator("[aria-sort]")).to_have_text("Points")
    expect(page.locator(".ranking tbody tr:visible th a")).to_have_text(["bot11"])
    assert serious_findings(page) == []

    page.get_by_role("link", name="Head to head").press("Enter")
    names = page.locator(".heat tbody bdi")
    expect(names).to_have_count(12)
    first, second = names.all_inner_texts()[:2]
    assert serious_findings(page) == []
    page.get_by_role("link", name="Head to head").focus()
    for key in ("Tab", "ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("heading", name=f"{second} against {first}")).to_be_in_viewport()
    expect(page.locator(".games tbody tr")).to_have_count(4)
    page.get_by_label("Ending").select_option("Move limit")
    page.get_by_role("button", name="Show").press("Enter")
    expect(page.get_by_text("No such games")).to_be_in_viewport()
    assert serious_findings(page) == []


@pytest.mark.slow
def test_a_page_updates_and_says_when_the_server_or_the_session_is_gone(page):
    sign_in(page, call("user", "add", "leaver").stdout.strip())
    page.clock.install()
    page.goto("/")

    def await_text(place, text):
        for _ in range(300):
            page.clock.fast_forward(3000)
            page.wait_for_timeout(100)
            if re.search(text, place.inner_text()):
                return
        pytest.fail(f"The page never said {text!r}.")

    alert = page.get_by_role("alert", include_hidden=True)
    page.context.set_offline(True)
    await_text(alert, "The server cannot be reached")
    page.context.set_offline(False)
    create_field("newcomer", bots=2, games=2)
    await_text(page.get_by_role("main"), "newcomer")
    expect(alert).to_be_empty()
    call("user", "revoke", "leaver")
    await_text(alert, "Your session has ended")
    expect(page.get_by_role("button", name="Sign out")).to_have_count(0)
    page.goto("/account")
    expect(page.get_by_text("Your session has ended")).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize(("width", "scheme"), [(1280, "light"), (390, "dark")])
def test_every_page_fits_and_has_no_serious_finding(page, server, contest, account, width, scheme):
    name = contest("--join", "--goal", "random:10:1")
    student, teacher = f"student {width}", f"teacher {width}"
    token = call("user", "add", student).stdout.strip()
    rejected = server.upload(name, token, f"raise KeyError('{'long ' * 60}')").json()["id"]
    accepted = server.upload(name, token).json()["id"]
    server.upload(name, account())
    cli("enter", name, "greedy")
    server.table(name, bots=3)
    create_field(f"large {width}", bots=45, games=1)
    store_games(f"large {width}")
    call("disqualify", f"large {width}", "bot1", "--reason", "copied")
    page.set_viewport_size({"width": width, "height": 720})
    page.emulate_media(color_scheme=scheme)

    def check(*paths, root=""):
        for path in paths:
            page.goto(f"{root}{path}")
            assert page.evaluate("document.documentElement.scrollWidth") == width, path
            assert serious_findings(page) == [], path

    own, results = f"/tournaments/{name}", ("", "/head-to-head", "/bots/0", "/bots/1")
    check("/", "/start", "/sign-in", "/downloads/", "/nowhere", f"{own}/submit")
    check(*results, root=f"/tournaments/large {width}")
    sign_in(page, token)
    check("/account", f"{own}/submissions/{rejected}")
    check(*results, "/submit", f"/submissions/{accepted}", root=own)
    check("/files", f"/files?against={rejected}", root=f"{own}/submissions/{accepted}")
    sign_in(page, call("user", "add", teacher, "--role", "organiser").stdout.strip())
    check("", "/log", "/staff/open", "/staff/roster", root="/courses/default")
    check("/class", f"/student?account={student}", "/manage", "/similar", "/staff/edit", root=own)
    check("/similar/0/1", "/manage", root=own)
    check(page.get_by_text("/join/").inner_text())
    page.goto(f"{own}/staff/delete")
    for _ in ("the question", "the outcome"):
        with page.expect_navigation():
            page.get_by_role("main").get_by_role("button").press("Enter")
        assert serious_findings(page) == []
