"""Reading a class's code: the command, the route and the pages."""

import asyncio
import html
import json
import re
import threading

import pytest

from nomercy.bundles.bundle import pack
from nomercy_server.web import comparisons
from tests.support import call, run
from tests.support.coursework import DISGUISED, INDEPENDENT, ORIGINAL
from tests.support.notebooks import bot_cell, notebook

HOSTILE = "<img src=x>"
COPY = {path: text.encode() for path, text in DISGUISED.items()} | {f"{HOSTILE}#?.bin": b"\0"}


def add(name, *options):
    return call("user", "add", name, *options).stdout.strip()


def text(answer):
    assert answer.status_code == 200, answer.text
    assert HOSTILE not in answer.text
    return html.unescape(re.sub(r"<[^>]+>", "", answer.text))


def link(answer, words):
    return html.unescape(re.search(rf'href="([^"#]+)[^<]*>(<bdi>)?{words}', answer.text)[1])


@pytest.fixture
def tokens(database):
    call("open", "spring")
    return {name: add(name) for name in ("ann", "al", "bo")} | {
        "ta": add("ta", "--role", "assistant")
    }


@pytest.mark.slow
def test_a_copy_is_found_shown_and_forgotten_once_it_is_replaced(tokens, site, monkeypatch):
    for member in ("ann", "al"):
        call("user", "team", member, HOSTILE)
    for who in ("ann", "ta"):
        site.upload("spring", tokens[who], ORIGINAL)
    site.upload("spring", tokens["bo"], pack(COPY).archive, "bot.zip")

    report = site.api("spring", "/similar", tokens["ta"]).json()
    assert report == json.loads(call("similar", "spring", "--json").stdout)
    (pair,) = report["pairs"]
    assert (pair["accounts"], pair["teams"]) == (["ann", "bo"], [HOSTILE, None])
    assert (pair["similarity"], pair["submissions"], report["compared"]) == (1, [1, 3], 2)
    assert [omission["file"] for omission in report["left_out"]] == [f"{HOSTILE}#?.bin"]
    listed = site.get("/tournaments/spring/similar", tokens["ta"])
    assert "1 similar pair among 2 bots" in text(listed)
    address = link(listed, "Compare")
    assert re.search(
        r"seen \+= 1.*sums.py.*gone \+= 1", text(site.get(address, tokens["ta"])), re.S
    )
    for path in (address, "/tournaments/spring/similar", "/api/v1/tournaments/spring/similar"):
        assert [site.get(path, token).status_code for token in (None, tokens["bo"])] == [401, 403]
    assert site.get("/tournaments/spring/similar/0/0", tokens["ta"]).status_code == 404

    asked, may_go_on, run_apart = [], threading.Event(), comparisons.run_apart

    async def held_up(function, given):
        asked.append(len(given))
        await asyncio.to_thread(may_go_on.wait, 60)
        return await run_apart(function, given)

    monkeypatch.setattr(comparisons, "run_apart", held_up)
    site.upload("spring", tokens["bo"], INDEPENDENT[0])
    assert site.api("spring", "/similar", tokens["ta"], wait=0).status_code == 202
    meanwhile = site.get("/tournaments/spring/similar", tokens["ta"])
    assert "data-live" in meanwhile.text
    assert "1 of 2 bots read" in text(meanwhile)
    assert "similar pair" not in text(meanwhile)
    may_go_on.set()
    assert site.api("spring", "/similar", tokens["ta"]).json()["pairs"] == []
    assert asked == [1, 2]  # the new bundle alone is read, and then both are compared


@pytest.mark.only("sqlite")
@pytest.mark.slow
def test_authors_and_staff_read_each_version_and_what_changed(tokens, site):
    site.upload("spring", tokens["bo"], ORIGINAL)
    broken = {"bot.py": ORIGINAL.replace("return 3", f"return {HOSTILE}").encode()}
    site.upload("spring", tokens["bo"], pack(COPY | broken).archive, "bot.zip")
    site.upload("spring", tokens["ann"], b"PK, but no zip", "bot.zip")
    first, second, third = (f"/tournaments/spring/submissions/{n}/files" for n in (1, 2, 3))

    assert "By bo" in text(site.get(first, tokens["ta"]))
    own = site.get(second, tokens["bo"])
    assert f"return {HOSTILE}" in text(own)
    assert link(own, "← Previous") == first
    diff = site.get(link(own, "Changes since"), tokens["bo"])
    assert diff.text.count('<tr class="removed">') == 1
    assert "def scarcity" not in text(diff)
    assert "not text" in text(site.get(second, tokens["bo"], file=f"{HOSTILE}#?.bin"))
    assert "The zip is damaged" in text(site.get(third, tokens["ann"]))

    assert site.get(first).status_code == 401
    for path, who in [
        (first, "ann"),
        (f"{third}?against=1", "ann"),
        (f"{third}?against=1", "ta"),
        (f"{first}?file=other.py", "bo"),
    ]:
        assert site.get(path, tokens[who]).status_code == 404


def test_a_tournament_from_a_folder_is_compared_by_its_bots_names(tmp_path):
    for name, source in {
        "ann": ORIGINAL,
        "bo": f"# Mine\n{ORIGINAL}",
        "cy": INDEPENDENT[0],
    }.items():
        (tmp_path / "class" / name).mkdir(parents=True)
        (tmp_path / "class" / name / "bot.py").write_text(source)
    run("--from", tmp_path / "class", "random", "--name", "lab", "--games", 2, "--no-sandbox")
    printed = call("similar", "lab").stdout
    assert printed.startswith("Bots compared: 3. Similar pairs: 1.")
    assert re.search(r"100% +\d+  ann  and  bo\n", printed)
    extracted = call("extract", "lab", "--out", tmp_path / "code")
    assert "No two are identical." in extracted.stdout
    assert "nomercy similar lab" in extracted.stderr
    assert "no tournament" in call("similar", "nothing", status=2).stderr


@pytest.mark.only("sqlite")
@pytest.mark.slow
def test_a_notebook_is_tried_shown_and_compared_as_its_code(tokens, site):
    def shown(receipt):
        page = site.get(f"/tournaments/spring/submissions/{receipt['id']}/files", tokens["ta"])
        assert "cell_type" not in text(page)
        return text(page)

    broken = notebook("## Mine", bot_cell("1 / 0"))
    rejected = site.upload("spring", tokens["bo"], broken, "hw (1).ipynb").json()
    assert "hw (1).ipynb:cell 2:4: ZeroDivisionError" in rejected["error"]
    assert "def choose(self, view):" in shown(rejected)
    copy = notebook("!pip install nomercy", ORIGINAL, "plot(")
    assert "plot(" in shown(site.upload("spring", tokens["bo"], copy, "hw.ipynb").json())
    site.upload("spring", tokens["ann"], ORIGINAL)
    (pair,) = site.api("spring", "/similar", tokens["ta"]).json()["pairs"]
    assert pair["similarity"] > 0.9
