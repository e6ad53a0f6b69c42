"""Backs the store up and restores it. A backup is one SQLite file, whichever the database is."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy import func, select

from nomercy.errors import InputError
from nomercy_runner.store.database import Store, scratch_store, store_at
from nomercy_runner.store.files import new_private_file
from nomercy_runner.store.formats import copy_rows, known_revisions, tables_of
from nomercy_runner.store.sqlite import copy_database, read_only


def back_up(store: Store, file: Path) -> None:
    """Of one moment, even while the server runs."""
    if not store.exists():
        raise InputError(
            f"There is no database at {store.place} to back up. "
            "Go to the folder that it was run from, or set NOMERCY_HOME."
        )
    with new_private_file(file) as partial:
        store.copy_to(partial)


def restore(store: Store, file: Path) -> None:
    """The backup itself is left as it is. One from an earlier release is migrated."""
    _check(file)
    if store.file:
        if any(Path(f"{store.file}{ending}").exists() for ending in ("", "-wal", "-journal")):
            raise _occupied(store)
        store.make_folder()
        with new_private_file(store.file) as partial:
            copy_database(file, partial)
        return
    with store.writing() as target, tempfile.TemporaryDirectory() as folder:
        with scratch_store() as empty, empty.reading() as session:
            names = tables_of(session.connection())
        tables = tables_of(target.connection(), names).values()
        if any(target.connection().execute(select(one).limit(1)).first() for one in tables):
            raise _occupied(store)
        copy_database(file, Path(folder, "copy.db"))
        with closing(store_at(Path(folder, "copy.db"))) as copy, copy.reading() as source:
            copy_rows(source.connection(), target.connection(), names)
        for numbered in tables:
            # Or the next new row would be number 1 again.
            if "id" in numbered.c and numbered.c.id.type.python_type is int:
                sequence = func.pg_get_serial_sequence(numbered.name, "id")
                target.connection().execute(select(func.setval(sequence, func.max(numbered.c.id))))


def _check(file: Path) -> None:
    if not file.is_file():
        raise InputError(f"There is no file {file}. Give one that 'nomercy backup' wrote.")
    try:
        with closing(read_only(file)) as connection:
            (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
            if verdict != "ok":
                raise sqlite3.DatabaseError(" ".join(verdict.split()))
            revisions = connection.execute("SELECT version_num FROM alembic_version").fetchall()
    except sqlite3.Error as error:
        raise InputError(
            f"{file} is damaged, or is no backup ({error}). Give one that 'nomercy backup' wrote."
        ) from None
    if not any(revision in known_revisions() for (revision,) in revisions):
        raise InputError(f"{file} is from a newer release of nomercy. Upgrade nomercy first.")


def _occupied(store: Store) -> InputError:
    return InputError(
        f"There is a store at {store.place} already, and nothing is overwritten. "
        "Restore into an empty data folder or database."
    )
