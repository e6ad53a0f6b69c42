"""A ruling, an extension and a grade stay with their person, whatever else changes."""

import re
from datetime import datetime, timedelta

import pytest

from nomercy_runner import clock
from tests.support import call, sql, write_bot
from tests.support.contests import in_seconds
from tests.support.courses import Course

DAY, COURSE, HERE = 24 * 3600, "courses/default", "/tournaments/spring"
GRADED = ("--goal", "random:50:10")


def freeze(course):
    call("close", "spring", "--yes")
    course.site.move_on()
    course.measure()


def test_a_ruling_stays_with_its_student_through_a_team(site):
    course = Course(site, *GRADED)
    call("user", "team", "bo", "T")
    course.submit("bo"), course.submit("ada", "copied")
    call("disqualify", "spring", "--user", "ada", "--reason", "plagiarism")
    for team in (["T"], []):
        call("user", "team", "ada", *team, "--yes")
        assert list(course.column("status").values())[:2] == ["disqualified", "accepted"]
        assert "plagiarism" not in course.page(HERE, "bo") + course.column("note")["bo"]
    freeze(course)
    assert course.column("score") == {"ada": "0", "bo": "10", "cy": "0"}
    for page in (HERE, f"{HERE}/submit", f"{HERE}/submissions/2", f"{HERE}/submissions/2/files"):
        said = course.page(page, "ada")
        assert ("plagiarism" in said, "Counts" in said, "plays as" in said) == (True, False, False)


def test_lifting_a_ruling_asks_before_its_uploads_go_to_a_new_team(site):
    course = Course(site)
    call("user", "team", "bo", "T")
    course.submit("bo"), course.submit("ada")
    call("disqualify", "spring", "--user", "ada")
    call("user", "team", "ada", "T")
    asked = course.do("reinstate", 409, account="ada")["detail"]
    assert "for bo: submission 2 counts in place of submission 1" in asked
    call("disqualify", "spring", "--user", "ada", "--undo", "--yes")
    assert [bool(note) for note in course.column("note").values()] == [True, False, False]


def test_an_extension_stays_with_its_student_through_a_team(site):
    course = Course(site, "--deadline", in_seconds(60))
    call("user", "team", "bo", "T")
    call("deadline", "spring", "2999-01-01", "--user", "ada")
    assert "ada alone keeps an extension" in call("user", "team", "ada", "T", status=2).stderr
    call("user", "team", "ada", "T", "--yes"), call("user", "team", "ada")
    site.skip(hours=1)
    assert course.submit("ada")["ranked"]
    assert "deadline has passed" in course.refusal("bo")


def test_the_question_says_where_a_last_members_uploads_go(site):
    course = Course(site)
    call("user", "team", "ada", "T"), call("user", "team", "bo", "U")
    course.submit("bo"), course.submit("ada")
    assert course.do("team", 409, at=COURSE, account="ada", team="U")["detail"].startswith(
        "In spring, the uploads of the team T go with ada to the team U for good. "
        "In spring, for bo: submission 2 counts in place of submission 1."
    )


def test_reopening_for_one_leaves_the_scores_and_an_extension_for_the_goals(site):
    course = Course(site, *GRADED)
    course.submit("bo"), course.submit("cy")
    freeze(course)
    site.table("spring", "finished")
    call("deadline", "spring", in_seconds(30 * DAY), "--user", "ada")
    course.submit("ada")
    course.measure()
    assert "days late" not in course.page(f"{HERE}/submit", "ada")
    assert "which counts as the deadline" in course.page(f"{HERE}/manage")
    call("reopen", "spring", "--user", "bo", "--deadline", in_seconds(60), "--yes")
    assert set(course.column("score").values()) == {"10"}
    site.skip(minutes=2)
    assert {row["bot"] for row in site.table("spring", "finished")["standings"]} == {"bo", "cy"}
    assert course.submit("ada", 2)["graded"]


def test_a_goal_keeps_its_bot_when_two_share_a_name(site, tmp_path):
    goals = []
    for number in (1, 2):
        (tmp_path / str(number)).mkdir()
        rival = write_bot(tmp_path / str(number), f"# {number}", name="rival")
        goals += ["--goal", f"{rival}:{number}5:{number}"]
    course = Course(site, *goals)

    def bots():
        return [version for (version,) in sql("SELECT version_id FROM goal ORDER BY goal")]

    first, second = bots()
    course.form(f"{HERE}/staff/edit").send(goals="rival:15:1\r\nrival:25:9")
    assert (bots(), sql("SELECT sum(points) FROM goal")) == ([first, second], [(10,)])
    for goals in (["rival:30:9"], ["rival:25:9", "rival:15:1"]):
        assert "unclear which" in course.do("edit", 400, goals=goals)["detail"]
    for goals in (["rival:25:9", "rival:25:9"], ["rival:25:1", "rival:25:9"]):
        course.do("edit", goals=goals)
        assert bots() == [first, second]
    course.do("edit", goals=["rival:25:9"])
    assert bots() == [second]


def test_a_student_who_is_added_after_the_finish_gets_no_zero(site):
    course = Course(site, *GRADED)
    call("user", "team", "ada", "T")
    course.submit("ada")
    freeze(course)
    course.add("di")
    call("user", "team", "di", "T")
    lines = site.api("spring", "/class", course.tokens["tia"]).json()
    assert [line["team"] for line in lines] == ["T", None, None, None]
    sent = {"files": {"file": ("a.csv", b"account,x\nada,\nbo,\ndi,\n")}, "data": {"column": "x"}}
    page = site.http.post(f"/api/v1{HERE}/fill-in", headers=course.headers("olga"), **sent).json()
    assert "With no score: di (joined the course after the deadline)." in page["notes"]
    assert course.column("score") == {"ada": "10", "bo": "0", "cy": "0", "di": ""}


def test_a_shorter_extension_is_asked_about_and_one_can_be_withdrawn(site):
    course = Course(site, "--deadline", "2999-01-01 UTC")
    call("user", "team", "ada", "T"), call("user", "team", "bo", "T")
    course.do("extend", account="ada", deadline="2999-03-03 12:00 UTC")
    until = "Sun 3 Mar 2999, 12:00 UTC"
    assert f"Extended until {until}: ada; bo." in course.page(f"{HERE}/staff/extend", "tia")
    asked = course.do("extend", 409, account="bo", deadline="2999-02-02 UTC")["detail"]
    assert f"ada has an extension until {until}. This shortens it." in asked
    assert (
        "for ada: the deadline goes"
        in call("deadline", "spring", "none", "--user", "bo", status=2).stderr
    )
    course.do("extend", yes=True, account="bo", deadline="none")
    assert (
        site.api("spring", token=course.tokens["ada"]).json()["deadline"].startswith("2999-01-01")
    )
    assert "has no extension" in call("deadline", "spring", "none", "--user", "bo", status=2).stderr


def test_an_upload_that_was_pending_replaces_a_chosen_one(site):
    course = Course(site)
    first, _ = course.submit("ada", 1), course.submit("ada", 2)
    pending = site.upload("spring", course.tokens["ada"], wait=False).json()
    call("choose", "spring", first["id"])
    assert course.entries() == {"ada": first["version"]}
    course.accept_all()
    assert course.entries() == {"ada": course.receipt(pending["id"])["version"]}
    assert course.column("note")["ada"] == ""


def test_a_late_day_is_a_day_on_the_deadlines_clocks(site):
    course = Course(site, "--deadline", "2999-03-09 11:59 PM America/New_York", "--late-days", 1)
    assert 'until <time datetime="2999-03-11T03:59:00+00:00"' in course.page(HERE, "ada")


def test_a_student_goes_back_to_an_earlier_upload_until_their_deadline(site):
    course = Course(site, "--deadline", in_seconds(60), "--late-days", 1)
    call("user", "team", "ada", "T"), call("user", "team", "bo", "T")
    first, second = course.submit("ada", 1), course.submit("bo", 2)
    assert (first["uploaded_by"], second["uploaded_by"]) == ("ada", "bo")
    (
        course.do("submissions/1/choose", 404, who="cy"),
        course.do("submissions/1/choose", 403, who="tia"),
    )
    assert course.form(f"{HERE}/submit", "bo", "Let it count").send().status_code == 303
    assert list(course.entries().values()) == [first["version"]]
    for path, who in {
        HERE: "bo",
        f"{HERE}/class": "tia",
        f"{HERE}/submissions/1/files": "bo",
    }.items():
        assert re.search(
            r"ada</bdi> uploaded it|Uploaded by (<b>)?<bdi>ada", course.page(path, who)
        )
    site.skip(hours=1)
    assert "Let it count" not in course.page(f"{HERE}/submit", "bo")
    assert "deadline has passed" in course.do("submissions/2/choose", 409, who="bo")["detail"]


def test_a_dropped_student_leaves_open_contests_and_keeps_earlier_grades(site):
    course = Course(site, *GRADED)
    course.submit("ada")
    freeze(course)
    call("open", "autumn", "--no-sandbox", *GRADED)
    entered = course.submit("ada", contest="autumn")
    call("user", "drop", "ada")
    assert site.get("/api/v1/me", course.tokens["ada"]).status_code == 401
    assert "Has left the course" in course.page("/courses/default")
    earlier, later = (course.grades(name)["ada"] for name in ("spring", "autumn"))
    assert (earlier["score"], earlier["note"]) == ("10", "ada has left the course")
    assert (later["status"], later["score"], course.entries("autumn")) == ("dropped", "", {})
    call("user", "drop", "ada", "--undo")
    assert site.get("/api/v1/me", course.tokens["ada"]).status_code == 200
    assert course.entries("autumn") == {"ada": entered["version"]}


@pytest.mark.parametrize("frozen", [False, True])
def test_a_student_who_is_taken_back_after_closing_plays_the_next_final(site, frozen):
    course = Course(site)
    course.submit("ada"), course.submit("bo"), course.submit("cy")
    call("user", "drop", "ada"), call("close", "spring")
    if frozen:
        site.table("spring", "finished")
    call("user", "drop", "ada", "--undo")
    assert ("ada" in course.entries()) != frozen
    call("reopen", "spring", "--yes")
    assert "ada" in course.entries()


def test_reopening_takes_no_earlier_grade_from_a_dropped_student(site):
    course = Course(site, *GRADED)
    course.submit("ada")
    freeze(course)
    call("user", "drop", "ada"), call("reopen", "spring", "--yes")
    freeze(course)
    assert (course.column("score")["ada"], list(course.entries())) == ("10", ["ada"])


@pytest.mark.parametrize("how", [("reopen", "spring", "--deadline"), ("deadline", "spring")])
def test_practice_goes_on_for_a_team_that_gets_more_time_after_the_freeze(site, how):
    course = Course(site, *GRADED)
    call("user", "team", "ada", "T"), call("user", "team", "bo", "T")
    course.submit("ada"), course.submit("cy")
    call("close", "spring", "--yes"), site.move_on()
    call(*how, in_seconds(DAY), "--user", "bo", "--yes")
    [goal] = site.api("spring", token=course.tokens["ada"]).json()["goals"]
    assert (goal["graded"], goal["dropped"]) == (False, False)
    course.measure()
    assert sql("SELECT submission_id FROM measurement WHERE met AND NOT graded") == [(1,)]


def test_closing_early_brings_the_apis_deadline_forward(site):
    course = Course(site, "--deadline", "2999-01-01")
    call("close", "spring", "--yes")
    deadline = site.api("spring", token=course.tokens["ada"]).json()["deadline"]
    assert abs(datetime.fromisoformat(deadline) - clock.now()) < timedelta(minutes=5)


def test_the_class_list_and_the_terminal_agree_with_the_ranking(site):
    course = Course(site)
    course.submit("ada"), course.submit("bo"), course.submit("cy")
    call("disqualify", "spring", "--user", "cy"), call("close", "spring", "--yes")
    site.table("spring", "finished")
    sql("UPDATE rating SET elo = 1519.46")
    table = call("standings", "spring").stdout
    [shown] = set(re.findall(r"\b15\d\d\b", table))
    assert f">{shown}</td>" in course.page(f"{HERE}/class")
    assert "cy was disqualified" in table and "causes of faults" not in table
