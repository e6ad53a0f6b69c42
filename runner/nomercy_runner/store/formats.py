"""The store's formats: which one a database has, migrating it, and copying it in its own."""

from collections.abc import Collection
from pathlib import Path
from typing import Final

from sqlalchemy import URL, Connection, MetaData, Table, insert, inspect, select, text

from nomercy_runner.store.sqlite import Sqlite

REVISION: Final = "0010"  # the latest in migrations/versions; knowing it saves importing Alembic
MIGRATIONS: Final = Path(__file__).with_name("migrations")
_ROWS: Final = 2000  # at a time
_LARGE_COLUMNS: Final = {"archive", "content"}  # a row that holds a whole file goes by itself


def known_revisions() -> list[str]:
    return [file.name.partition("_")[0] for file in MIGRATIONS.glob("versions/*.py")]


def revision_of(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision


def migrate(connection: Connection, revision: str = REVISION) -> list[str]:
    """Returns what the migrations have to tell the organiser."""
    from alembic import command, config

    notes: list[str] = []
    alembic = config.Config(attributes={"connection": connection, "notes": notes})
    alembic.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(alembic, revision)
    return notes


def copy_to_sqlite(source: Connection, file: Path) -> None:
    """In the format that the source has, so that the release which wrote it can restore it."""
    engine = Sqlite(URL.create("sqlite", database=str(file)), patience=0).engine
    try:
        with engine.execution_options(migrates=True).begin() as target:
            migrate(target, revision_of(source) or REVISION)
            copy_rows(source, target, tables_of(target))
    finally:
        engine.dispose()


def tables_of(connection: Connection, names: Collection[str] | None = None) -> dict[str, Table]:
    """Each after those that it refers to. Only a new store is sure to hold none but ours."""
    found = MetaData()
    found.reflect(
        connection,
        only=lambda name, _: name != "alembic_version" and (names is None or name in names),
    )
    return {one.name: one for one in found.sorted_tables}


def copy_rows(source: Connection, target: Connection, names: Collection[str]) -> None:
    copies = tables_of(target, names)
    for one in tables_of(source, names).values():
        large = not _LARGE_COLUMNS.isdisjoint(one.columns.keys())
        query = select(one).execution_options(yield_per=1 if large else _ROWS)
        with source.execute(query) as result:
            for rows in result.mappings().partitions():
                target.execute(insert(copies[one.name]), list(map(dict, rows)))
