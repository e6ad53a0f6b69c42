"""`nomercy backup` and `restore`, within each database and between the two."""

import os
import shutil
import sqlite3
import threading
from contextlib import closing

import psycopg
import pytest

from nomercy_runner.store.backups import back_up
from nomercy_runner.store.database import Store
from nomercy_runner.store.rows import Row
from nomercy_server.web import app  # noqa: F401 (it imports every package's tables)
from tests.support import DATABASES, ROOT, call, export, play, sql, standings_of, write_bot

FIRST_FORMAT = ROOT / "tests/data/stores/0001"


def all_rows():
    with closing(Store()) as store, store.reading() as session:
        tables = Row.metadata.sorted_tables
        return {t.name: sorted(map(repr, session.connection().execute(t.select()))) for t in tables}


@pytest.fixture(params=DATABASES)
def move(request, tmp_path, monkeypatch):
    """Points the commands at another store, which is empty."""

    def elsewhere():
        monkeypatch.setenv("NOMERCY_HOME", str(tmp_path / "else where #1?"))
        on_postgres = request.param == "postgresql"
        url = request.getfixturevalue("postgres").new_database() if on_postgres else ""
        monkeypatch.setenv("NOMERCY_DATABASE_URL", url)

    return elsewhere


@pytest.mark.slow
def test_a_backup_is_private_whole_and_of_one_moment(database, move, tmp_path):
    name = play([write_bot(tmp_path, "assert not self.unlucky(9)"), "random"], 30)
    call("open", "spring", "--deadline", "2999-01-01 12:00 Asia/Tokyo")
    call("user", "add", "ada")
    call("enter", "spring", "greedy", "--user", "ada")
    before, file = all_rows(), tmp_path / "back up %41?#.db"
    with closing(Store()) as store, store.writing() as session:  # as a running server might be
        session.connection().exec_driver_sql("UPDATE tally SET games = 0")
        mask = os.umask(0)
        call("backup", file)
        os.umask(mask)
        session.rollback()
    assert [
        path.name for path in tmp_path.iterdir() if "back" in path.name or path.name[0] == "."
    ] == [file.name]
    assert file.stat().st_mode & 0o777 == 0o600
    saved = file.read_bytes()
    assert "nothing is overwritten" in call("backup", file, status=2).stderr
    assert "nothing is overwritten" in call("restore", file, status=2).stderr
    move()
    call("restore", file)
    assert (all_rows(), file.read_bytes()) == (before, saved)
    call("verify", name)
    call("user", "add", "bo")
    call("enter", "spring", "counter", "--user", "bo")


@pytest.mark.slow
def test_backups_made_while_games_are_stored_all_verify(tmp_path, monkeypatch, database):
    monkeypatch.setattr("nomercy.execution.units._MOST_GAMES", 10)
    call("open", "spring")
    files, done = [], threading.Event()

    def keep_backing_up():
        with closing(Store()) as store:
            while not done.wait(0.2):
                files.append(tmp_path / f"{len(files)}.db")
                back_up(store, files[-1])

    backer = threading.Thread(target=keep_backing_up)
    backer.start()
    play(["random", "greedy"], 500, name="t")
    done.set()
    backer.join()
    counts = set()
    for file in files:
        monkeypatch.setenv("NOMERCY_DATABASE_URL", f"sqlite:///{file}")
        if sql("SELECT 1 FROM tournament WHERE name = 't'"):
            counts.add(standings_of("t")["games"])
            call("verify", "t")
    assert counts - {0, 500}


@pytest.mark.slow
def test_a_users_own_table_is_left_alone(postgres, monkeypatch, tmp_path):
    def new_database():
        monkeypatch.setenv("NOMERCY_DATABASE_URL", postgres.new_database())
        sql("CREATE TABLE notes AS SELECT 7 AS mark")

    new_database()
    call("open", "spring")
    call("backup", tmp_path / "b.db")
    new_database()
    call("restore", tmp_path / "b.db")
    assert (standings_of("spring")["status"], sql("SELECT * FROM notes")) == ("open", [(7,)])


def test_a_backup_of_an_earlier_format_is_restored(move):
    move()
    call("restore", FIRST_FORMAT / "nomercy.db")
    assert export("finished") == (FIRST_FORMAT / "finished.jsonl").read_text()


@pytest.mark.slow
def test_postgresql_is_copied_in_its_own_format_before_a_migration(
    postgres, monkeypatch, tmp_path, home
):
    url, kept = postgres.new_database(), FIRST_FORMAT.with_name("0001-postgresql")
    monkeypatch.setenv("NOMERCY_DATABASE_URL", url)
    with psycopg.connect(url) as connection:
        connection.execute((kept / "dump.sql").read_bytes())
    call("backup", tmp_path / "b.db")  # which migrates nothing
    copy = home / "nomercy.db.format-0001"
    assert f"it is in {copy}" in call("list").stderr
    assert copy.stat().st_mode & 0o777 == 0o600
    for file in (copy, tmp_path / "b.db"):
        with closing(sqlite3.connect(file)) as connection:
            assert connection.execute("SELECT * FROM alembic_version").fetchall() == [("0001",)]
        monkeypatch.setenv("NOMERCY_DATABASE_URL", postgres.new_database())
        call("restore", file)
        assert export("finished") == (kept / "finished.jsonl").read_text()


def test_a_migration_first_copies_the_store(home):
    def dump(file):
        with closing(sqlite3.connect(file)) as connection:
            return list(connection.iterdump())

    home.mkdir()
    shutil.copy(FIRST_FORMAT / "nomercy.db", home)
    before = dump(home / "nomercy.db")
    for _ in range(2):
        call("list")
    (copy,) = home.glob("*format*")
    assert (copy.name, copy.stat().st_mode & 0o777) == ("nomercy.db.format-0001", 0o600)
    assert dump(copy) == before != dump(home / "nomercy.db")


def test_bad_files_are_refused_and_leave_nothing(tmp_path, home):
    assert "no database" in call("backup", tmp_path / "b.db", status=2).stderr
    call("open", "spring")
    assert "Cannot write to" in call("backup", tmp_path / "absent/b.db", status=2).stderr
    call("backup", tmp_path / "good")
    sql("UPDATE alembic_version SET version_num = '9999'")
    call("backup", tmp_path / "newer")
    shutil.rmtree(home)
    good = (tmp_path / "good").read_bytes()
    for name, content in {
        "cut": good[: len(good) // 2],
        "empty": b"",
        "text": b"a,b\n" * 99,
    }.items():
        (tmp_path / name).write_bytes(content)
        assert "damaged, or is no backup" in call("restore", tmp_path / name, status=2).stderr
    assert "newer release" in call("restore", tmp_path / "newer", status=2).stderr
    assert "no file" in call("restore", tmp_path, status=2).stderr
    assert not home.exists()
