"""The store on both databases: migrations, claims and what users are told."""

import csv
import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import select

from nomercy.errors import HostError
from nomercy_runner.store.database import Store
from nomercy_runner.store.formats import MIGRATIONS, REVISION
from nomercy_runner.store.rows import Row
from nomercy_server.web import app  # noqa: F401 (it imports every package's tables)
from tests.support import ROOT, call, export, open_kept, resume, sql, standings_of
from tests.support.postgres import PASSWORD

KEPT = ROOT / "tests/data/stores"


def create():
    with closing(Store()) as store, store.writing():
        pass


def test_the_migrations_build_the_models(database):
    with closing(Store()) as store, store.writing() as session:
        assert session.connection().dialect.name == database
        context = MigrationContext.configure(session.connection())
        assert compare_metadata(context, Row.metadata) == []
    assert ScriptDirectory(MIGRATIONS).get_current_head() == REVISION


def test_foreign_keys_hold_in_the_process_that_migrated(database):
    with pytest.raises(HostError, match=r"(?i)foreign key"):
        sql("INSERT INTO upload (submission_id, content) VALUES (7, '')")


def test_the_docs_name_every_table_and_column():
    lines = (ROOT / "docs/reference/database.md").read_text().splitlines()
    for name, table in Row.metadata.tables.items():
        (line,) = [line for line in lines if line.startswith(f"| `{name}` |")]
        assert [column.name for column in table.columns if f"`{column.name}`" not in line] == []


def test_the_data_folder_is_private(home):
    create()
    assert home.stat().st_mode & 0o077 == 0


@pytest.mark.slow
def test_several_first_runs_at_once_all_get_a_store(database):
    script = "from nomercy_runner.store.database import Store; import alembic.command\n"
    script += "print(flush=True); input()\nwith Store().writing(): pass"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": ROOT}
    racers = [subprocess.Popen([sys.executable, "-c", script], **pipes) for _ in range(2)]
    for racer in racers:
        racer.stdout.readline()
    for racer in racers:
        racer.stdin.write(b"\n")
        racer.stdin.flush()
    assert [racer.wait(120) for racer in racers] == [0, 0]


def test_a_store_from_a_newer_release_is_refused_and_untouched(home, database):
    sql("UPDATE alembic_version SET version_num = '9999'")
    if database == "sqlite":
        with closing(sqlite3.connect(home / "nomercy.db")) as connection:
            connection.execute("PRAGMA journal_mode = DELETE")
    before = [(file, file.read_bytes()) for file in home.glob("*")]
    for words in (["list"], ["open", "spring"], ["list"]):
        assert "newer release" in call(*words, status=2).stderr
    assert [(file, file.read_bytes()) for file in home.glob("*")] == before


def test_a_file_that_is_no_database_is_named(home):
    home.mkdir()
    (home / "nomercy.db").write_text("not a database, but long enough to have a header\n" * 9)
    error = call("list", status=1).stderr
    assert error == f"error: The database at {home}/nomercy.db failed: file is not a database.\n"


def test_a_reader_sees_one_moment_and_a_claim_has_one_holder(database, monkeypatch):
    monkeypatch.setattr("nomercy_runner.store.claims._PATIENCE_SECONDS", 0.2)
    create()
    with closing(Store()) as store, closing(Store()) as other:
        with store.reading() as session:
            names = select(Row.metadata.tables["bot"])
            assert session.connection().execute(names).all() == []
            sql("INSERT INTO bot (name) VALUES ('late')")
            assert session.connection().execute(names).all() == []
        with (
            store.claim(1, ""),
            other.claim(2, ""),
            pytest.raises(HostError, match="taken"),
            other.claim(1, "taken"),
        ):
            pass
        with other.claim(1, ""):
            pass


@pytest.mark.parametrize(
    "scheme", ["postgres", "postgresql", "postgresql+psycopg", "postgresql+psycopg2"]
)
def test_the_usual_spellings_work(postgres, monkeypatch, home, scheme):
    url = postgres.new_database().replace("postgresql", scheme)
    monkeypatch.setenv("NOMERCY_DATABASE_URL", url)
    said = call("list").stdout
    assert said.startswith("No tournaments in postgresql://tests:***@127.0.0.1")
    assert not home.exists()


@pytest.mark.parametrize(
    ("url", "status"),
    [
        ("postgresql://nobody:{secret}@127.0.0.1:{port}/postgres", 1),
        ("postgresql://tests:{secret}@127.0.0.1:{port}/absent", 1),
        ("postgresql://tests@127.0.0.1:{port}/absent?password={secret}", 1),
        ("postgresql://tests:{secret}@127.0.0.1:{port}/postgres?nonsense=1", 1),
        ("postgresql://tests:a@{secret}@127.0.0.1:{port}/postgres", 2),
        ("postgresql://tests:{secret}/postgres", 2),
        ("mysql://tests:{secret}@127.0.0.1/postgres", 2),
        ("host=127.0.0.1 password={secret}", 2),
    ],
)
def test_no_message_shows_a_password(postgres, monkeypatch, url, status):
    monkeypatch.setenv("NOMERCY_DATABASE_URL", url.format(secret=PASSWORD, port=postgres.port))
    said = call("list", status=status).stderr
    assert "database" in said
    assert "hunter2" not in said


@pytest.mark.parametrize("kept", sorted(KEPT.iterdir()), ids=lambda folder: folder.name)
@pytest.mark.slow
def test_a_store_from_each_release_opens_whole(kept, home, tmp_path, request):
    """Never change these files. A new format gets new folders, from scripts/keep_store.py."""
    open_kept(kept, home, request)
    expected = json.loads((kept / "expected.json").read_text())
    for name, standings in expected["standings"].items():
        now = standings_of(name)
        rows = [
            {key: new[key] for key in old}
            for old, new in zip(standings["standings"], now["standings"], strict=True)
        ]
        now["plan"] = {key: now["plan"][key] for key in standings.get("plan", ())}
        assert {key: now[key] for key in standings} | {"standings": rows} == standings
        assert export(name) == (kept / f"{name}.jsonl").read_text()
        call("verify", name)
    stages = sql("SELECT name, kind, served FROM tournament JOIN stage ON tournament_id = id")
    finals = {name: served for name, kind, served in stages if kind == "final"}
    assert finals == {name: name == "contest" for name in expected["standings"]}
    books = (expected["gradebook"], call("gradebook", "contest").stdout)
    for old, new in zip(*(csv.reader(book.splitlines()) for book in books), strict=True):
        assert new[: len(old)] == old
    assert "written" in call("extract", "contest", "--out", tmp_path / "code").stdout
    assert "index.html" in call("report", "finished", "--out", tmp_path / "site").stdout
    assert export(resume("stopped")) == (kept / "resumed.jsonl").read_text()
    call("verify", "stopped")
    call("open", "next term")
    call("enter", "next term", "counter")
