"""Five times the largest upload, for all that a student or team sends."""

from random import Random

import pytest

from tests.support import call, sql
from tests.support.bundles import zipped
from tests.support.courses import Course
from tests.support.server import GOOD

SIZE = 900_000  # five of them fit in 5 MiB, and six do not


@pytest.fixture
def course(database, request):
    return Course(request.getfixturevalue("site"), "--max-upload", 1)


def bot(weights, mark="", size=SIZE):
    return zipped({"bot.py": f"{GOOD}# {mark}", "weights.bin": Random(weights).randbytes(size)})


def send(course, content, who="ada"):
    return course.site.upload("spring", course.tokens[who], content, "bot.zip", wait=False)


def verdict_on(course, content, who="ada"):
    number = send(course, content, who).json()["id"]
    course.accept_all()
    return course.receipt(number)


def kept_uploads():
    return [number for (number,) in sql("SELECT submission_id FROM upload ORDER BY 1")]


@pytest.mark.slow
def test_a_full_quota_keeps_out_new_data_but_never_new_code(course, tmp_path):
    assert course.site.api("spring", "").json()["quota"] == 5
    for mark, weights in enumerate((1, 1, 1, 2, 3, 4, 5)):
        assert verdict_on(course, bot(weights, mark))["status"] == "accepted"
    assert verdict_on(course, bot(6, size=700_000))["status"] == "accepted"
    files = sql("SELECT count(*) FROM file")
    over = verdict_on(course, bot(7))
    assert (over["status"], sql("SELECT count(*) FROM file")) == ("rejected", files)
    assert "take 0.9 MiB" in over["error"]
    assert "quota of 5 MiB" in over["error"]
    assert "256 KiB always fits" in over["remedy"]
    assert verdict_on(course, bot(2, Random(0).randbytes(100_000).hex()))["ranked"]
    assert verdict_on(course, bot(7), "bo")["ranked"]
    assert verdict_on(course, bot(7))["status"] == "rejected"  # it tells nothing of Bo's files
    (tmp_path / "bot.zip").write_bytes(bot(8))
    call("enter", "spring", tmp_path / "bot.zip", "--user", "ada")
    assert sql("SELECT status FROM submission ORDER BY id DESC")[0] == ("accepted",)


@pytest.mark.slow
def test_the_oldest_rejected_files_make_room_and_their_receipts_stay(course):
    site, token = course.site, course.tokens["ada"]
    send(course, bytes(SIZE), "bo")
    send(course, bytes(SIZE))
    sql("UPDATE submission SET status = 'failed' WHERE id = 2")
    for _ in range(5):
        send(course, bytes(SIZE))
        assert site.try_all() == []
    assert kept_uploads() == [1, 2, 4, 5, 6, 7]
    verdict_on(course, bot(1))
    verdict_on(course, bot(2))
    assert kept_uploads() == [1, 2, 6, 7]
    assert course.receipt(3)["status"] == "rejected"
    page = "/tournaments/spring/submissions"
    assert "no longer kept" not in site.get(f"{page}/7", token).text
    for address in (f"{page}/3", f"{page}/3/files", f"/api/v1{page}/3/code"):
        assert "no longer kept" in site.get(address, token).text


def test_untried_uploads_fill_the_quota_only_until_their_verdicts(course):
    assert [send(course, bot(1, n)).status_code for n in range(5)] == [202] * 5
    refused = send(course, bot(1))
    assert (refused.status_code, refused.headers["retry-after"]) == (429, "30")
    assert "quota of 5 MiB" in refused.json()["detail"]
    assert [send(course, bot(1, size=250_000)).status_code for _ in range(4)] == [202] * 4
    assert send(course, bot(1), "bo").status_code == 202
    course.accept_all()
    assert send(course, bot(1)).status_code == 202
