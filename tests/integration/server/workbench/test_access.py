"""Who may use the workbench, and what is left of it afterwards."""

import pytest

from nomercy.launch.build_cache import inner_cache
from tests.support import bot_source, call, run, sql
from tests.support.courses import Course
from tests.support.server import GOOD, bearer
from tests.support.workbench import ROUTES, Student, run_tries

TABLES = ("draft", "tryout", "tryout_game")


@pytest.mark.slow
def test_each_route_is_for_the_course_and_each_key_for_its_owner(site):
    course = Course(site, "--private", "--rule", "move_limit=8")
    call("course", "add", "other")
    course.add("outsider", "--course", "other", "--role", "organiser")
    call("user", "team", "ada", "pair"), call("user", "team", "bo", "pair")
    ada = Student(site, course.tokens["ada"])
    places = {"tryout": ada.tried(GOOD), "draft": ada.open()["address"], "sitting": ada.deal()}
    ada.play_out(places["sitting"])
    keys = {name: address.rpartition("/")[2] for name, address in places.items()}

    def let_in(who):
        found = set()
        for method, path in ROUTES:
            content = {"data": {"origin": "python-plain", "opponent": "random"}}
            if path.endswith("}"):
                content = {
                    "json": {"texts": {}, "revision": 0, "writer": "a", "code": 0, "seen": 0}
                }
            address = ada.root + path.format(number=1, **keys)
            answer = site.http.request(
                method, address, headers=bearer(course.tokens.get(who)), **content
            )
            assert answer.status_code < 500
            if answer.status_code not in (401, 403, 404):
                found.add((method, path))
        return found

    assert let_in("anyone") == let_in("outsider") == set()
    assert let_in("bo") == let_in("olga") == {route for route in ROUTES if "{" not in route[1]}
    call("edit", "spring", "--no-private")
    assert let_in("anyone") == let_in("outsider") == set()
    call("edit", "spring", "--no-workbench")
    assert let_in("ada") == let_in("olga") == set()
    call("edit", "spring", "--workbench")
    call("user", "drop", "ada", "--yes")
    assert let_in("ada") == set()
    call("user", "drop", "ada", "--undo", "--yes")
    assert let_in("ada") == set(ROUTES)


def test_the_switch_is_on_the_commands_and_the_form_and_hides_every_link(site, tmp_path):
    course = Course(site, "--no-workbench")
    pages = ("/tournaments/spring", "/tournaments/spring/submit")
    assert not any("/workbench" in course.page(page, "ada") for page in pages)
    assert 'name="workbench"' in course.page("/tournaments/spring/staff/edit")
    course.do("edit", workbench=True)
    assert all("/workbench" in course.page(page, "ada") for page in pages)
    assert site.api("spring").json()["workbench"] is True
    call("report", "spring", "--out", tmp_path / "report")
    assert not any("orkbench" in page.read_text() for page in tmp_path.glob("report/*.html"))

    ada = Student(site, course.tokens["ada"])
    address = ada.ask(ada.start())
    call("edit", "spring", "--no-workbench")
    run_tries(run=lambda *_: pytest.fail("it was run"))
    call("edit", "spring", "--workbench")
    assert "has no workbench" in ada.read(address)


def test_a_tournament_from_run_has_none(site):
    token = Course(site).tokens["olga"]
    run("random", "greedy", "--games", 2, "--name", "plain")
    assert "has no workbench" in site.get("/tournaments/plain/workbench", token).text
    assert (
        "only --finish-in" in call("edit", "plain", "--private", "--no-workbench", status=2).stderr
    )


@pytest.mark.parametrize("command", [("user", "erase", "ada"), ("delete", "spring")])
@pytest.mark.slow
def test_erasing_and_deleting_leave_no_draft_or_try(database, site, home, command):
    ada = Student(site, Course(site).tokens["ada"])
    ada.tried(bot_source("print('a private remark')"))
    ada.ask(ada.open())
    build = inner_cache("tries") / f"{'0' * 64}.zip"
    build.parent.mkdir(exist_ok=True), build.touch()
    assert all(sql(f"SELECT * FROM {table}") for table in TABLES)
    call(*command, "--yes")
    assert not any(sql(f"SELECT * FROM {table}") for table in TABLES)
    assert not any(b"private remark" in file.read_bytes() for file in home.glob("*.db*"))
    assert not build.exists()


def test_a_try_whose_author_is_erased_is_given_up(site):
    ada = Student(site, Course(site).tokens["ada"])
    ada.ask(ada.start())
    wanted = []

    def erasing(job, is_wanted):
        wanted.append(is_wanted())
        call("user", "erase", "ada", "--yes")
        wanted.append(is_wanted())

    assert (run_tries(run=erasing), wanted) == (1, [True, False])
