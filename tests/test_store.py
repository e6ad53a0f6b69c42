import sqlite3
import subprocess
import sys
from contextlib import closing

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from nomercy_runner.store.database import MIGRATIONS, REVISION, Store
from nomercy_runner.store.models import Row
from tests.support import ROOT, cli


def create():
    with closing(Store()) as store, store.writing():
        pass


def test_the_migrations_build_the_models():
    with closing(Store()) as store, store.writing() as session:
        assert (
            compare_metadata(MigrationContext.configure(session.connection()), Row.metadata) == []
        )
    assert ScriptDirectory(MIGRATIONS).get_current_head() == REVISION


def test_the_docs_name_every_table_and_column():
    lines = (ROOT / "docs/database.md").read_text().splitlines()
    for name, table in Row.metadata.tables.items():
        (line,) = [line for line in lines if line.startswith(f"| `{name}` |")]
        assert [column.name for column in table.columns if f"`{column.name}`" not in line] == []


def test_the_data_folder_is_private(home):
    create()
    assert home.stat().st_mode & 0o077 == 0


def test_several_first_runs_at_once_all_get_a_store():
    script = "from tests.test_store import create; print(flush=True); input(); create()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": ROOT}
    racers = [subprocess.Popen([sys.executable, "-c", script], **pipes) for _ in range(3)]
    for racer in racers:
        racer.stdout.readline()
    for racer in racers:
        racer.stdin.write(b"\n")
        racer.stdin.flush()
    assert [racer.wait(120) for racer in racers] == [0, 0, 0]


def test_a_store_from_a_newer_release_is_refused_and_untouched(home):
    create()
    with closing(sqlite3.connect(home / "nomercy.db")) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    before = (home / "nomercy.db").read_bytes()
    assert "newer release" in cli("list", status=2).stderr
    assert (home / "nomercy.db").read_bytes() == before


def test_a_file_that_is_no_database_is_named(home):
    home.mkdir()
    (home / "nomercy.db").write_text("not a database, but long enough to have a header\n" * 9)
    error = cli("list", status=1).stderr
    assert error == f"error: The database at {home}/nomercy.db failed: file is not a database.\n"
