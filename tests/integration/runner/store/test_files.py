"""Bots' files are stored once, come back whole, and give their space back."""

import random
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import text

from nomercy.bundles.bundle import files_of, pack
from nomercy_runner.store.database import Store
from nomercy_runner.store.formats import migrate
from nomercy_runner.tournaments.bundles import store_bundle
from nomercy_runner.tournaments.entries import read_archive
from nomercy_runner.tournaments.tournament import open_tournament
from nomercy_server.submissions.models import Submission
from nomercy_server.submissions.receipts import receipt_of
from tests.support import ROOT, call, open_kept, sql
from tests.support.bundles import zipped
from tests.support.courses import Course
from tests.support.server import GOOD, Site

MIB = 2**20
WEIGHTS = random.Random(1).randbytes(2 * MIB)
VERSIONS = [
    {"bot.py": b"# %d" % n, "données/w.bin": WEIGHTS, "copy.bin": WEIGHTS, "empty": b""}
    for n in range(4)
]


def size_on_disk(database, home):
    if database == "sqlite":
        return sum(
            file.stat().st_size for file in home.glob("nomercy.db*") if "format" not in file.name
        )
    ours = "SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables"
    return sql(ours)[0][0]


def assert_whole_and_stored_once(database, home):
    with closing(Store()) as store:
        for files in VERSIONS:
            assert files_of(read_archive(store, pack(files).hash)) == files
    assert 2 * MIB < size_on_disk(database, home) < 3.5 * MIB


def write_format_0005(bundles):
    with closing(Store()) as store:
        store.make_folder()
        with store._engine.execution_options(migrates=True).begin() as connection:
            migrate(connection, "0005")
            rows = [bundle._asdict() for bundle in bundles]
            connection.execute(text("INSERT INTO bundle VALUES (:hash, :archive)"), rows)


def test_versions_share_their_files(database, home):
    with closing(Store()) as store, store.writing() as session:
        for files in VERSIONS * 2:
            store_bundle(session, pack(files))
    assert_whole_and_stored_once(database, home)


@pytest.mark.slow
def test_archives_of_an_earlier_format_come_to_share_their_files(database, home):
    write_format_0005(map(pack, VERSIONS))
    assert_whole_and_stored_once(database, home)


@pytest.mark.slow
def test_a_damaged_archive_is_named_and_the_rest_migrate(database, home):
    write_format_0005([pack({})._replace(hash="abc", archive=b"?"), *map(pack, VERSIONS)])
    assert "The bundle abc was damaged" in call("list").stderr
    assert_whole_and_stored_once(database, home)


def test_an_earlier_receipt_keeps_the_place_of_its_error(home, request):
    open_kept(ROOT / "tests/data/stores/0004", home, request)
    errors = {1: "crash: lib/a.py:7: KeyError: 1", 2: "bot.toml: unknown key 'nam'."}
    with closing(sqlite3.connect(home / "nomercy.db")) as old, old:
        old.executemany("UPDATE submission SET error = ?2 WHERE id = ?1", errors.items())
    with closing(Store()) as store, open_tournament(store, "contest") as (session, tournament):
        receipts = [receipt_of(session, tournament, session.get(Submission, n)) for n in (1, 2, 3)]
    places = [(receipt.file, receipt.line) for receipt in receipts]
    assert places == [("lib/a.py", 7), ("bot.toml", None), (None, None)]


@pytest.mark.slow
def test_deleting_a_contest_gives_back_the_space_that_no_other_needs(database, home):
    shared = {"bot.py": GOOD.encode(), "w.bin": WEIGHTS}
    with Site() as site:
        course = Course(site)
        call("open", "autumn", "--no-sandbox")
        token = course.tokens["ada"]
        own = shared | {"own.bin": random.Random(2).randbytes(3 * MIB)}
        site.upload("spring", token, zipped(own), "bot.zip", wait=False)
        kept = site.upload("autumn", token, zipped(shared), "bot.zip", wait=False).json()["id"]
        course.accept_all()
        site.upload("spring", token, zipped(own), "bot.zip", wait=False)
        assert size_on_disk(database, home) > 10 * MIB
        assert call("delete", "spring", "--yes").stdout == "spring is deleted.\n"
        assert size_on_disk(database, home) < 4 * MIB
        assert files_of(site.api("autumn", f"/submissions/{kept}/code", token).content) == shared
