"""Names, grades and erased people are nowhere that the wrong reader can get at."""

import io
import json
import re
import zipfile

import pytest

from nomercy.languages.starter import starter_files
from nomercy.launch.build_cache import cache_folder
from tests.support import bot_source, call, need, run, sql, standings_of
from tests.support.bundles import save
from tests.support.contests import table_of
from tests.support.courses import Course
from tests.support.notebooks import notebook

NAMES = ["amesada_LATE_10234_9002_bot", "bellbo_10235_9003_bot", "cruzcy_10236_9004_bot"]


@pytest.fixture
def download(tmp_path):
    choices = ["", "assert not self.unlucky(5)", "return view.legal_moves[0]"]
    files = {
        f"{name}.py": bot_source(one).encode() for name, one in zip(NAMES, choices, strict=True)
    }
    folder = save(tmp_path / "download", files)
    run("greedy", "--from", folder, "--games", 10, "--seed", 987654, "--no-sandbox", "--name", "hw")


def test_a_download_is_for_staff_and_any_tournament_can_be_private(site, download):
    course = Course(site)
    run("greedy", "random", "--games", 2, "--name", "plain")

    def readers(name):
        tokens = {"anyone": None, "ada": course.tokens["ada"], "tia": course.tokens["tia"]}
        seen = {
            who for who, token in tokens.items() if site.api(name, "/standings", token).is_success
        }
        assert seen == {
            who for who, token in tokens.items() if f">{name}<" in site.get("/", token).text
        }
        return seen

    assert (readers("hw"), readers("plain")) == ({"tia"}, {"anyone", "ada", "tia"})
    call("edit", "plain", "--private"), call("edit", "hw", "--private")
    assert (readers("hw"), readers("plain")) == ({"tia"}, {"ada", "tia"})
    assert (
        "only --finish-in, --private or"
        in call("edit", "plain", "--no-private", "--games", 9, status=2).stderr
    )
    assert "win rates are its grades" in call("edit", "hw", "--no-private", status=2).stderr
    call("edit", "plain", "--no-private")
    assert (readers("hw"), readers("plain")) == ({"tia"}, {"anyone", "ada", "tia"})


@pytest.mark.slow
def test_a_downloads_report_has_made_up_names_and_nothing_in_the_downloads_order(
    download, tmp_path
):
    call("report", "hw", "--out", tmp_path / "site")
    files = {file.name: file.read_text() for file in (tmp_path / "site").glob("*.*")}
    assert not re.search("amesada|bellbo|cruzcy|1023[456]_|987654", repr(files))
    table = json.loads(files["standings.json"])
    assert [row["bot_id"] for row in table["standings"]] == [0, 1, 2, 3]
    assert table["schedule"]["entries"] == []
    games = sorted(int(name[5:-5]) for name in files if name.startswith("game-"))
    assert games == list(range(1, len(games) + 1))
    assert {int(n) for n in re.findall(r"Game (\d+)", repr(files))} == set(games)
    assert set(re.findall(r'href="((?:bot|game)-\d+\.html)', repr(files))) <= files.keys()
    ranks = {row["bot"]: str(row["rank"]) for row in table["standings"]}
    for row in table_of(call("gradebook", "hw").stdout):
        assert ranks[row["name_in_report"]] == row["rank"]
    assert {row["bot"] for row in standings_of("hw")["standings"]} == {"greedy", *NAMES}


def test_a_bot_is_not_named_after_an_account(site):
    course = Course(site, students=["late@example.edu", "lovejoy"])
    for student in ("late@example.edu", "lovejoy"):
        course.submit(student, bot="", file=f"{student}.py")
    assert not re.search("late@|lovejoy", site.api("spring", "/standings").text)


@pytest.mark.parametrize("file", ["lovejoy.py", "lovejoy.ipynb"])
@pytest.mark.slow
def test_erasing_takes_their_files_name_off_a_teams_upload_which_plays_on(site, home, file):
    course = Course(site, "--anchor", "random", students=["lovejoy", "bo"])
    call("user", "team", "lovejoy", "T"), call("user", "team", "bo", "T")
    code = bot_source("assert not self.unlucky(3)")
    content = notebook(code) if file.endswith("ipynb") else code
    site.upload("spring", course.tokens["lovejoy"], "secret_attempt(", "lovejoy-old.py")
    site.upload("spring", course.tokens["lovejoy"], content, file, wait=False, bot="ours")
    course.accept_all()
    call("edit", "spring", "--games", 30)
    site.until(lambda: sql("SELECT 1 FROM fault WHERE detail LIKE '%lovejoy%'"))
    call("user", "erase", "lovejoy", "--yes")
    assert not [one.name for one in home.glob("*.db*") if b"lovejoy" in one.read_bytes()]
    kept = zipfile.ZipFile(
        io.BytesIO(site.api("spring", "/submissions/3/code", course.tokens["bo"]).content)
    )
    name = file.replace("lovejoy", "bot")
    assert (kept.namelist(), b"lovejoy" in kept.read(name)) == ([name], False)
    call("close", "spring")
    assert all(row["wins"] for row in site.table("spring", "finished")["standings"])
    call("verify", "spring")


def test_erasing_leaves_no_build_and_no_bytes(site, home, tmp_path, monkeypatch):
    need("node", "nodejs")
    monkeypatch.setenv("NOMERCY_BUILDS", str(tmp_path / "builds"))
    course = Course(site, students=["lovejoy", "bo"])
    script = starter_files("javascript")["bot.js"]
    for student, code in [("bo", script), ("lovejoy", script + b"// mine")]:
        assert site.upload("spring", course.tokens[student], code, "bot.js").json()["version"]
    site.upload("spring", course.tokens["lovejoy"], "a_secret_attempt(" * 999)
    builds = set(cache_folder().glob("*.zip"))
    site.move_on()
    # As under systemd, where the server's temporary folder is its own.
    with monkeypatch.context() as patch:
        patch.setenv("NOMERCY_BUILDS", str(tmp_path / "elsewhere"))
        call("user", "erase", "lovejoy", "--yes")
    site.move_on()
    assert (len(builds), len(builds & set(cache_folder().glob("*.zip")))) == (2, 1)
    stored = b"".join(file.read_bytes() for file in home.glob("*.db*"))
    assert not re.search(b"lovejoy|a_secret_attempt", stored)
