"""The workbench in Chromium, and its tries on a real server."""

import socket
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
import uvicorn
from playwright.sync_api import expect

from nomercy_runner.store.database import Store
from nomercy_server.web.app import create_app
from nomercy_server.web.arrivals import Arrivals
from tests.support import call, eventually, is_alive, sql
from tests.support.axe import serious_findings
from tests.support.server import GOOD, Server
from tests.support.workbench import Student, data_in, run_tries

pytestmark = pytest.mark.slow

WITHOUT_GAMES = (
    sys.executable,
    "-c",
    "from nomercy_server.background import supervisor\n"
    "supervisor.PROCESS_NUMBERS = supervisor.EXTRA_NUMBERS = ()\n"
    "import runpy; runpy.run_module('nomercy', run_name='__main__')",
)


@pytest.fixture
def server(monkeypatch):
    """Only the pages, since a real server's tries would give way to all the other tests."""
    monkeypatch.setattr("nomercy_server.workbench.tries.GAMES", 6)
    monkeypatch.setattr("nomercy_server.workbench.tries.SECONDS", 3600)  # Chromium's would count
    call("open", "spring", "--private")
    with closing(Store()) as store, socket.create_server(("127.0.0.1", 0)) as listener:
        app = create_app(store, Arrivals(), True, list)
        web = uvicorn.Server(uvicorn.Config(app, log_config=None, timeout_graceful_shutdown=1))
        thread = threading.Thread(target=web.run, args=[[listener]], daemon=True)
        thread.start()
        yield SimpleNamespace(address=f"http://127.0.0.1:{listener.getsockname()[1]}")
        web.should_exit = True
        thread.join()


def sign_in(page, token):
    page.request.post("/sign-in", form={"token": token})


def press_try(page):
    page.keyboard.press("Control+Enter")
    expect(page.get_by_text("Trying your draft")).to_be_visible()
    with ThreadPoolExecutor() as thread:  # since Playwright has this one's event loop
        assert thread.submit(run_tries, sandbox=True).result() == 1


def test_from_the_starter_through_a_mistake_and_a_replay_to_an_upload(page, account):
    sign_in(page, token := account())
    page.set_viewport_size({"width": 1280, "height": 720})
    page.goto("/tournaments/spring")
    page.get_by_role("link", name="Workbench").click()
    page.get_by_role("button", name="Start").click()
    code, keys = page.get_by_label("Code"), page.keyboard
    expect(page.locator("#drawn .k").first).to_have_text("from")
    starter = code.input_value()
    code.fill("if x:")
    for key in ("Enter", "a", "Enter", "Backspace", "b", "Tab", "c", "Shift+Tab"):
        keys.press(key)
    expect(code).to_have_value("if x:\n    a\nb   c")
    for _ in range(10):
        keys.press("Control+z")
    expect(code).to_have_value(starter)
    keys.press("Control+Shift+z")
    expect(code).to_have_value("if x:")
    keys.press("Escape"), keys.press("Tab")
    expect(code).not_to_be_focused()

    code.fill(starter.replace("return -100", "return 1 / 0"))
    press_try(page)
    expect(page.locator(".wrong .gutter")).to_have_text("15")
    expect(page.locator(".wrong")).to_contain_text("ZeroDivisionError")
    assert serious_findings(page) == []

    talking = starter.replace("return max(", "print('<img src=x>')\n        return max(")
    code.fill(talking)
    page.reload()
    expect(code).to_have_value(talking)
    expect(page.locator("#try")).to_have_attribute("aria-disabled", "false")
    expect(page.locator(".wrong")).to_have_count(0)
    press_try(page)
    expect(page.get_by_text("of 6 won against greedy")).to_be_visible()
    page.emulate_media(color_scheme="dark")
    assert serious_findings(page) == []
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    page.goto(page.locator(".replays a").first.get_attribute("href"))
    expect(page.locator(".printed").first).to_have_text("<img src=x>")
    page.get_by_role("link", name="Workbench").click()

    expect(code).to_have_value(talking)
    page.context.clear_cookies()
    code.fill(f"{talking}# while signed out")
    expect(page.locator("#saved")).to_have_text("Not saved")
    page.evaluate("Event.prototype.preventDefault = () => {}")  # or it would ask before leaving
    page.get_by_role("link", name="Sign in again").click()
    page.get_by_label("Your token").fill(token)
    page.get_by_role("button", name="Sign in").click()
    expect(code).to_have_value(f"{talking}# while signed out")
    page.get_by_role("button", name="Submit").click()
    expect(page.get_by_role("heading", name="Submission 1")).to_be_visible()
    assert ["signed out" in str(texts) for (texts,) in sql("SELECT texts FROM draft")] == [True]


@pytest.mark.parametrize("by_keyboard", [True, False])
def test_a_game_by_hand_ends_in_its_replay(page, account, by_keyboard, monkeypatch):
    monkeypatch.setattr("nomercy_server.workbench.sittings.secrets.randbits", lambda bits: 7)
    call("edit", "spring", "--seats", 2 if by_keyboard else 6, "--rule", "move_limit=30", "--yes")
    sign_in(page, account())
    page.set_viewport_size({"width": 360, "height": 640})
    page.emulate_media(reduced_motion="reduce", color_scheme="dark" if by_keyboard else "light")
    page.add_init_script("const wait = setTimeout; window.setTimeout = (then) => wait(then)")
    page.goto("/tournaments/spring/workbench/play")
    assert serious_findings(page) == []
    page.get_by_role("button", name="greedy").click()
    controls = page.locator(".hand [role=button], #choices > *")
    expect(controls.first).to_be_visible()
    assert serious_findings(page) == []
    assert page.locator(".seat:not(.yours) .card:not([aria-label=hidden])").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert page.evaluate("document.getElementById('turn').getBoundingClientRect().bottom <= 640")
    page.reload()
    while controls.first.text_content() != "Watch the replay":
        if by_keyboard:
            expect(controls.first).to_be_focused()
            page.keyboard.press("Enter")
        else:
            controls.first.click()
    controls.first.click()
    expect(page.get_by_label("Watch as")).to_be_visible()


def test_a_try_runs_last_of_all_and_outlasts_a_killed_server(home, account):
    call("open", "spring", "--start-time", 600)
    token = account()

    def nicest():
        for child in psutil.Process(server.process.pid).children():
            with suppress(psutil.Error):
                if child.nice() == 19 and "nomercy_server.subprocesses" in child.cmdline():
                    return child
        return None

    with Server(home, launch=WITHOUT_GAMES) as server:
        ada = Student(server, token)
        ada.ask(ada.save(ada.start(), "import time; time.sleep(600)\n" + GOOD))
        trying = eventually(nicest)
        folder = trying.environ()["TMPDIR"]
        server.process.kill()
    eventually(lambda: not is_alive(trying) and not Path(folder).exists())
    with Server(home, launch=WITHOUT_GAMES) as server:
        trying = eventually(nicest)
        call("delete", "spring", "--yes")
        eventually(lambda: not is_alive(trying))


@pytest.fixture
def code(page, account):
    """The editor, with the starter in it."""
    sign_in(page, account())
    page.request.post("/tournaments/spring/workbench/drafts", form={"origin": "python-plain"})
    page.goto("/tournaments/spring/workbench")
    expect(page.locator("#saved")).to_have_text("Saved")
    return page.get_by_label("Code")


def test_a_byte_order_mark_and_an_input_method_do_not_spoil_typing(page, code):
    draft = data_in(page.request.get(page.url).text(), "draft")
    texts = dict(draft["texts"]) | {"bot.py": "\ufeffb\r\n"}
    page.request.post(page.url, data={"texts": texts, "revision": 0, "writer": "a"})
    page.reload()
    expect(page.locator("#saved")).to_have_text("Saved")
    code.press("Control+Home"), code.press("a")
    expect(code).to_have_value("ab\n")
    code.dispatch_event("keydown", {"key": "Tab", "isComposing": True})
    expect(code).to_have_value("ab\n")


def test_a_reload_shows_an_edit_that_was_saved_after_the_page_was_made(page, code):
    older = page.request.get(page.url).text()
    page.evaluate(
        """() => {
            const code = Object.assign(document.getElementById("text"), { value: "mine" });
            code.dispatchEvent(new Event("input"));
            dispatchEvent(new Event("beforeunload"));
        }"""
    )
    expect(page.locator("#saved")).to_have_text("Saved")
    page.route(page.url, lambda route: route.fulfill(body=older, content_type="text/html"), times=1)
    page.reload()
    expect(code).to_have_value("mine")


def test_a_tab_and_its_duplicate_do_not_write_over_each_other(page, code):
    page.route(page.url, lambda route: route.abort())
    code.fill("both")
    with page.expect_popup() as opened:
        page.evaluate("void open(location)")  # which copies the tab's storage
    twin = opened.value
    expect(twin.locator("#saved")).to_have_text("Saved")
    twin.get_by_label("Code").fill("the twin's")
    expect(twin.locator("#saved")).to_have_text("Saved")
    code.fill("the first's")
    page.unroute(page.url)
    code.press("Control+s")
    expect(page.locator("#saved")).to_have_text("Saved")
    assert any("the twin's" in str(texts) for (texts,) in sql("SELECT texts FROM draft"))


def test_nothing_can_be_typed_into_a_submission_that_is_on_its_way(page, code):
    code.fill("finished")
    held = []
    page.route("**/submit?*", lambda route: held.append(route))
    page.get_by_role("button", name="Submit").click()
    eventually(lambda: page.evaluate("true") and held)  # Playwright listens only within a call
    code.focus(), page.keyboard.type("half")
    expect(code).to_have_value("finished")
    held[0].abort()
    expect(code).to_be_enabled()
    expect(page.locator("#refusal")).to_contain_text("cannot be reached")
    code.press("End"), code.press("!")
    expect(code).to_have_value("finished!")
