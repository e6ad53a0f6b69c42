"""Opening and editing a contest, and the bots that it names."""

from contextlib import closing

import pytest

from nomercy_runner.store.database import Store
from nomercy_server.contests.options import ContestOptions
from nomercy_server.grading.models import Measurement
from nomercy_server.web.pages.forms import inputs_of
from tests.support import call, sql, standings_of
from tests.support.courses import Course

DEFAULT = "courses/default"


def test_edit_changes_only_what_it_is_given(site):
    Course(site, "--seats", 3, "--target", 200, "--memory", 300, "--deadline", "2999-01-01")
    before = site.api("spring").json()
    assert "Nothing has changed" in call("edit", "spring", "--seats", 3).stdout
    call("edit", "spring", "--rule", "stacking=off", "--target", "none", "--max-upload", 5)
    after = site.api("spring").json()
    rules = before["rules"] | {"stacking": "off", "target_score": None}
    assert after == before | {
        "rules": rules,
        "max_upload": 5,
        "quota": 25,
        "schedule_hash": after["schedule_hash"],
    }
    assert after["schedule_hash"] != before["schedule_hash"]
    assert (
        "deck could run dry" in call("edit", "spring", "--rule", "mercy_limit=80", status=2).stderr
    )
    call("edit", "spring", "--deadline", "none")
    assert site.api("spring").json()["deadline"] is None
    call("close", "spring")
    assert "Reopen it first" in call("edit", "spring", "--games", 9, status=2).stderr
    assert "late_days" in call("edit", "spring", "--late-days", 1).stdout


@pytest.mark.parametrize("goal", ["greedy", "greedy:55", ":55:1", "x:nan:1", "x:100:1", "x:55:-1"])
def test_a_bad_goal_is_refused_with_an_example(goal):
    assert "as in greedy:55:10" in call("open", "spring", "--goal", goal, status=2).stderr


def test_a_goal_may_be_against_a_staff_upload_but_not_a_students_or_a_path(site, tmp_path):
    course = Course(site)
    course.submit("tia", 1, bot="boss")
    course.submit("ada", 2, bot="mine")
    (tmp_path / "x.py").write_text("")
    for bot in ("mine", str(tmp_path / "x.py"), "grpc://127.0.0.1:1"):
        assert "There is no bot" in course.do("edit", 400, goals=[f"{bot}:55:1"])["detail"]
    course.do("open", at=DEFAULT, name="next", goals=["boss:55:10", "greedy:52.5:2.5"])
    assert "2.5 points for winning 52.5%" in course.page("/tournaments/next/manage")
    assert course.entries("next") == {}
    assert course.submit("ada", contest="next", bot="Boss")["bot"] == "Boss 2"
    call("course", "add", "other")
    refused = call("open", "theirs", "--course", "other", "--goal", "boss:55:1", status=2)
    assert "There is no bot" in refused.stderr


def test_staff_uploads_keep_their_names_as_goals_and_baselines(site):
    course = Course(site)
    uploads = [course.submit("olga", name, bot=name) for name in ("easy", "hard")]
    course.do("edit", goals=["easy:55:1", "hard:55:1"], anchor="hard")
    assert [course.receipt(one["id"])["bot"] for one in uploads] == ["easy", "hard"]
    assert course.entries() == {"hard": uploads[1]["version"]}
    course.do("open", at=DEFAULT, name="next", goals=["easy:55:1"])


def test_a_goal_keeps_its_results_if_only_its_points_change(site):
    course = Course(site, "--goal", "random:55:10", "--goal", "greedy:55:5")
    number = course.submit("ada")["id"]
    call("close", "spring")
    site.move_on()
    sql("DELETE FROM measurement")
    with closing(Store()) as store, store.writing() as session:
        for goal, met in enumerate([True, False]):
            session.add(Measurement(submission_id=number, goal=goal, graded=True, met=met))
    assert [row["score"] for row in course.grades().values()] == ["10", "0", "0"]
    course.do("edit", goals=["random:55:7", "greedy:55:5"])
    assert course.grades()["ada"]["score"] == "7"
    call("disqualify", "spring", "--user", "ada")
    assert course.grades()["ada"]["score"] == "0"
    call("disqualify", "spring", "--user", "ada", "--undo")
    assert "measured again" in course.do("edit", 409, goals=["random:60:7"])["detail"]
    assert course.grades()["ada"]["score"] == "7"
    course.do("edit", yes=True, goals=["random:60:7"])
    assert course.grades()["ada"]["score"] == ""


@pytest.mark.parametrize("wanted", ["greedy", "BASE", "ba\u200bse", "\uff42ase"])
def test_a_student_cannot_take_a_baselines_name(site, wanted):
    course = Course(site, "--anchor", "base=random")
    assert course.submit("ada", bot=wanted)["bot"] == f"{wanted} 2"


def test_a_baseline_gets_its_name_even_if_a_student_had_it_first(site):
    course = Course(site)
    course.submit("ada", bot="base")
    form = {"built_in": "counter", "name": "base"}
    site.http.post("/tournaments/spring/staff/enter", data=form, headers=course.headers("olga"))
    course.accept_all()
    assert {row["bot"]: row["bot_id"] for row in standings_of("spring")["standings"]} == {
        "base": 1,
        "base 2": 0,
    }
    assert "Upload its file" in course.do("enter", 400, built_in="/etc/passwd")["detail"]


def test_the_form_has_every_option_but_the_seed_and_the_sandbox():
    shown = {one.name for inputs in inputs_of(ContestOptions).values() for one in inputs}
    assert ContestOptions.model_fields.keys() - shown == {"seed", "sandbox"}


def test_a_plain_engine_refuses_search_as_a_goal_or_a_baseline(monkeypatch):
    monkeypatch.setattr("nomercy_server.organising.staff_bots.WHY_PLAIN", "a test says so")
    call("open", "spring", "--goal", "counter:50:1", "--no-sandbox")
    for words in (
        ("open", "other", "--goal", "search:50:1"),
        ("open", "other", "--anchor", "search"),
        ("edit", "spring", "--against", "search"),
        ("enter", "spring", "deep=search"),
    ):
        assert "could run out of time" in call(*words, status=2).stderr
