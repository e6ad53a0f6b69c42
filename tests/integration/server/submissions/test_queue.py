"""An upload that the server fails at is kept, and is never its author's fault."""

import json
import logging
import tempfile
from random import Random

import pytest

from nomercy_server.submissions import trials
from tests.support import bot_source, call, sql, standings_of
from tests.support.bundles import zipped
from tests.support.contests import table_of, upload
from tests.support.courses import Course
from tests.support.server import GOOD


@pytest.fixture
def failing(monkeypatch):
    """Uploads that hold one of these words break the server's own code."""
    words, read = ["poison"], trials.read_under_a_cap

    def reading(file_name, content, *rest):
        if any(word.encode() in content for word in words):
            raise ValueError(content)
        return read(file_name, content, *rest)

    monkeypatch.setattr(trials, "read_under_a_cap", reading)
    call("open", "spring", "--no-sandbox", "--games", 4)
    return words


def statuses():
    return [row["status"] for row in table_of(call("gradebook", "spring").stdout)]


def try_patiently(site):
    """Through all the pauses between an upload's tries. Returns the server's errors."""
    errors = []
    while more := site.try_all():
        errors += more
        site.skip(minutes=1)
    return errors


@pytest.mark.slow
def test_an_upload_that_breaks_the_server_gets_three_tries_and_can_be_retried(
    database, failing, site, caplog
):
    caplog.set_level(logging.INFO, "nomercy")
    bad, good = upload(site, "ada", f"{GOOD}# poison"), upload(site, "bo")
    assert len(try_patiently(site)) == 3
    assert (bad().json()["status"], good().json()["status"]) == ("failed", "accepted")
    assert "could not try this upload. That is not your fault" in bad().json()["error"]
    assert "Could not be tried" in bad("/tournaments/spring/submissions").text
    assert statuses() == ["failed", "accepted"]
    assert "could not try submission 1. An unexpected ValueError at" in caplog.text
    assert "poison" not in caplog.text
    failing.clear()
    assert "again: 1" in call("retry", "spring").stdout
    assert (try_patiently(site), statuses()) == ([], ["accepted"] * 2)
    assert "none of its uploads" in call("retry", "spring").stdout


def test_the_server_is_unhealthy_while_trials_keep_failing(failing, site):
    teacher, health = call("user", "add", "olga", "--role", "organiser").stdout.strip(), []
    for content in ["poison"] * 3 + ["# no bot"]:  # staff's, so that no entry is missing
        site.upload("spring", teacher, content, wait=False)
        try_patiently(site)
        health.append(site.get("/healthz").status_code)
    assert health == [200, 200, 503, 200]


@pytest.mark.parametrize("settled_by", ["retry", "reject", "choose"])
@pytest.mark.slow
def test_a_failed_upload_leaves_no_wrong_grade_and_holds_up_nobody_else(failing, site, settled_by):
    course = Course(site, "--goal", "random:10:10", contest="hw")
    older = course.submit("ada", contest="hw")["id"]
    course.submit("bo", contest="hw")
    failed = site.upload("hw", course.tokens["ada"], f"{GOOD}# poison", wait=False).json()["id"]
    call("close", "hw")

    def scores():
        site.until(lambda: try_patiently(site) == [] and standings_of("hw")["status"] == "finished")
        return [row["score"] for row in course.grades("hw").values()]

    def signs():
        return [
            "An entry is missing" in site.get("/tournaments/hw").text,
            "Entries that are missing" in call("standings", "hw").stdout,
            "Entries that are missing" in site.get("/healthz").text,
            f"reject?submission={failed}" in course.page("/tournaments/hw/manage"),
            "A newer upload could not be tried" in course.page("/tournaments/hw/class"),
        ]

    assert (scores(), signs()) == (["", "10", "0"], [True] * 5)
    assert "Your score" not in course.page("/tournaments/hw", "ada")
    failing.clear()
    call(
        settled_by, "hw", *{"retry": [], "reject": [failed], "choose": [older]}[settled_by], "--yes"
    )
    assert (scores(), signs()) == (["10", "10", "0"], [False] * 5)
    assert "Your score</dt><dd><b>10</b> of 10" in course.page("/tournaments/hw", "ada")


def test_a_bot_that_is_killed_as_it_starts_is_not_rejected(failing, site):
    receipt = upload(site, "ada", bot_source(top="os.kill(os.getpid(), 9)"))
    assert "runs short of memory" in str(try_patiently(site)[0])
    assert receipt().json()["status"] == "failed"


def test_a_full_temporary_folder_loses_no_upload_and_its_tries_are_spaced(site, monkeypatch):
    call("open", "spring", "--no-sandbox")
    with monkeypatch.context() as patch:
        patch.setattr(tempfile, "tempdir", "/dev/full")
        receipt = upload(site, "ada", zipped({"bot.py": GOOD, "data": Random(1).randbytes(2**21)}))
        assert [isinstance(error, OSError) for error in site.try_all()] == [True]
    assert (site.try_all(), receipt().json()["status"]) == ([], "pending")
    site.skip(seconds=5)
    assert (site.try_all(), receipt().json()["status"]) == ([], "accepted")


def test_a_file_name_that_the_first_release_escaped_is_tried_too(failing, site):
    receipt = upload(site, "ada")
    sql("UPDATE submission SET file_name = :name", name=r"\u2068bot_\u2068x\u2069.py")
    assert (try_patiently(site), receipt().json()["status"]) == ([], "accepted")


def test_an_upload_whose_trial_kills_its_process_is_given_up(failing, site):
    receipt = upload(site, "ada")
    sql("UPDATE submission SET lane = 1, attempts = 3")
    assert (try_patiently(site), receipt().json()["status"]) == ([], "failed")


@pytest.mark.parametrize("mended_in_time", [True, False])
@pytest.mark.slow
def test_a_failed_upload_gets_a_last_try_and_then_the_final_goes_on(failing, site, mended_in_time):
    call("enter", "spring", "random", "greedy")
    upload(site, "ada", f"{GOOD}# poison")
    try_patiently(site)
    if mended_in_time:
        failing.clear()
    call("close", "spring")

    def finished():
        try_patiently(site)
        return standings_of("spring")["status"] == "finished"

    site.until(finished)
    if not mended_in_time:
        assert (len(standings_of("spring")["standings"]), statuses()) == (2, ["failed"])
        failing.clear()
        assert "played afresh" in call("retry", "spring", status=2).stderr
        call("retry", "spring", "--replay-final")
        site.until(finished)
    assert [row["games"] for row in standings_of("spring")["standings"]] == [8] * 3
    assert json.loads(call("verify", "spring", "--json").stdout)["on_trust"] == []
