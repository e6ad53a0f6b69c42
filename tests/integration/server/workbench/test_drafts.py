"""Drafts lose no work, and Submit is an ordinary upload."""

import tracemalloc

import pytest

from nomercy.bundles.bundle import files_of, pack
from nomercy_runner import clock
from nomercy_server.workbench import drafts
from nomercy_server.workbench.files import parted
from tests.support import call
from tests.support.courses import Course
from tests.support.notebooks import bot_cell, notebook
from tests.support.server import GOOD
from tests.support.workbench import Student


@pytest.fixture
def course(site):
    return Course(site, "--deadline", "2999-01-01", "--uploads-per-hour", 2)


@pytest.fixture
def ada(site, course):
    return Student(site, course.tokens["ada"])


def test_no_tab_teammate_or_fresh_start_writes_over_work(database, site, course, ada):
    call("user", "team", "ada", "pair"), call("user", "team", "bo", "pair")
    assert "Start from" in ada.read(ada.root)
    opened = ada.start()
    assert ada.start()["address"] == opened["address"]
    ada.save(opened, "first")
    odd = "</script>\0\u2028 é \U0001f0cf\r\n"
    one = ada.save(opened, odd)  # it never heard the answer to its first
    two = ada.save(opened, "from a second tab", writer="two")
    assert one["address"] == opened["address"] != two["address"]
    bo = Student(site, course.tokens["bo"])
    bo.save(bo.start(), "from a teammate")
    assert ada.open()["texts"]["bot.py"] == "from a second tab"
    assert ada.start()["texts"] == opened["texts"]
    assert ada.open(one["address"])["texts"] == one["texts"]
    assert all(draft["address"] in ada.read(ada.root) for draft in (one, two))


def test_limits_refuse_clearly_and_keep_what_is_there(ada, monkeypatch):
    monkeypatch.setattr(drafts, "MOST_DRAFTS", 1)
    draft = ada.save(ada.start(), "mine")
    assert "at most 512 KiB" in ada.save(draft, "x" * 2**19, status=400)["detail"]
    assert "larger than 2 MiB" in ada.save(draft, "x" * 2**22, status=413)["detail"]
    assert "not the files" in ada.save(draft, "", file="../x", status=400)["detail"]
    assert "malformed" in ada.refusal(draft["address"], 400, content=b'{"texts": "\\ud800"')
    start = f"{ada.root}/drafts"
    assert "from the list" in ada.refusal(start, 400, data={"origin": "cobol-plain"})
    assert "Discard one" in ada.refusal(start, 409, data={"origin": "python-search"})
    assert ada.open()["texts"]["bot.py"] == "mine"
    ada.send("POST", f"{draft['address']}/discard", 303)
    assert "Searcher" in ada.start("python-search")["texts"]["bot.py"]


def test_a_teams_upload_keeps_the_files_that_cannot_be_edited(site, course, ada):
    call("user", "team", "ada", "pair"), call("user", "team", "bo", "pair")
    files = {"weights.bin": bytes(range(256)), "big.csv": b"1\n" * 2**18, "crlf.txt": b"a\r\n"}
    archive = pack(files | {"bot.py": GOOD.encode()}).archive
    site.upload("spring", course.tokens["bo"], archive, "mine.zip", wait=False)
    course.accept_all()
    cy = Student(site, course.tokens["cy"])
    assert "from the list" in cy.refusal(f"{cy.root}/drafts", 400, data={"origin": "upload-1"})

    draft = ada.save(ada.start("upload-1"), f"{GOOD}# better\n")
    assert list(draft["texts"]) == ["bot.py", "crlf.txt"]
    assert "weights.bin" in ada.read(ada.root)
    submit = f"{draft['address']}/submit"
    twice = {ada.send("POST", f"{submit}?form=1", 201).json()["address"] for _ in range(2)}
    assert twice == {"/tournaments/spring/submissions/2"}
    course.accept_all()
    assert course.receipt(2)["uploaded_by"] == "ada" and course.receipt(2)["ranked"]
    code = site.api("spring", "/submissions/2/code", course.tokens["bo"]).content
    assert files_of(code) == files | {"bot.py": f"{GOOD}# better\n".encode()}
    assert "2 uploads for this hour" in ada.refusal(submit, 429)


def test_the_web_process_does_not_unpack_the_other_files():
    files = {"bot.py": "# é".encode(), "weights.bin": bytes(2**25)}
    draft = parted(files, "bot.py")
    tracemalloc.start()
    try:
        archive = draft.zipped()
        assert tracemalloc.get_traced_memory()[1] < 2**24
    finally:
        tracemalloc.stop()
    assert files_of(archive) == files


@pytest.mark.slow
def test_any_upload_opens_or_says_why_not(site, course, ada):
    call("edit", "spring", "--uploads-per-hour", 9)
    uploads = {"my bot.py": b"PKG = (", "hw.ipynb": notebook(bot_cell("")), "cut.zip": b"PK\3\4"}
    for name, content in uploads.items():
        site.upload("spring", course.tokens["ada"], content, name, wait=False)
    assert ada.start("upload-1")["texts"] == {"my bot.py": "PKG = ("}
    for number, cause in {2: "no notebook", 3: "damaged"}.items():
        assert cause in ada.refusal(f"{ada.root}/drafts", 400, data={"origin": f"upload-{number}"})


def test_a_submit_that_waited_hands_in_nothing_from_after_the_deadline(
    site, course, ada, monkeypatch
):
    draft, pressed = ada.start(), clock.now()
    call("close", "spring", "--yes")
    site.skip(minutes=1)
    monkeypatch.setattr("nomercy_server.web.arrivals.Stamp.at", lambda _: pressed)
    ada.send("POST", f"{draft['address']}/submit", 201)
    ada.save(draft, "later")
    assert "is closed" in ada.refusal(f"{draft['address']}/submit", 409)


def test_after_the_deadline_only_try_and_submit_close(site, course, ada):
    draft = ada.start()
    call("close", "spring", "--yes")
    site.skip(minutes=1)  # since an upload counts from before any lag of the server
    assert "is closed" in ada.refusal(f"{draft['address']}/submit", 409)
    asking = {"data": {"opponent": "random"}}
    assert "Try closes" in ada.refusal(f"{draft['address']}/try", 409, **asking)
    ada.save(draft, "still mine"), ada.deal()
    assert "Your uploads are closed" in ada.read(ada.root)
    tia = Student(site, course.tokens["tia"])
    tia.ask(tia.start())
