"""Opens the store, and brings its tables up to date."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlmodel import Session

from nomercy.errors import HostError, InputError
from nomercy_runner.settings import Settings

REVISION: Final = "0001"  # the latest in migrations/versions; knowing it saves importing Alembic
MIGRATIONS: Final = Path(__file__).with_name("migrations")
_LOCK_SECONDS: Final = 60


class Store:
    """Nothing is created until the first `writing`."""

    def __init__(self, settings: Settings | None = None) -> None:
        settings = settings or Settings()
        self.home = settings.home.expanduser().absolute()
        url = _parse_url(settings.database_url, self.home)
        sqlite = url.get_backend_name() == "sqlite"
        self.file = Path(url.database or "").absolute() if sqlite else None
        self.place = str(self.file or url.set(query={}).render_as_string(hide_password=True))
        try:
            self._engine = _sqlite_engine(url) if sqlite else create_engine(url)
        except (ArgumentError, ImportError) as error:
            raise InputError(f"NOMERCY_DATABASE_URL cannot be used: {error}.") from None
        self._migrated = False

    def folders(self) -> list[Path]:
        return [self.home, self.file.parent] if self.file else [self.home]

    def exists(self) -> bool:
        return self.file is None or self.file.exists()

    @contextmanager
    def reading(self) -> Iterator[Session]:
        """A session that sees one moment of the store, even while a tournament runs."""
        with self._session(self._engine) as session:
            yield session

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """One transaction, committed if the block ends well."""
        if self.file and not self.file.exists():
            try:
                # It holds the seeds and everyone's code.
                self.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            except OSError as error:
                raise InputError(
                    f"Cannot make the folder {self.file.parent}: {error.strerror}. "
                    "Set NOMERCY_HOME to a folder that you can write to."
                ) from None
        with self._session(self._writer()) as session, session.begin():
            yield session

    def close(self) -> None:
        self._engine.dispose()

    def _writer(self) -> Engine:
        return self._engine.execution_options(writes=True)

    @contextmanager
    def _session(self, engine: Engine) -> Iterator[Session]:
        try:
            if not self._migrated:
                self._migrate()
                self._migrated = True
            with Session(engine, expire_on_commit=False) as session:
                yield session
        except (DBAPIError, sqlite3.Error) as error:
            cause = getattr(error, "orig", error)
            raise HostError(f"The database at {self.place} failed: {cause}.") from error

    def _migrate(self) -> None:
        with self._engine.connect() as connection:
            revision = _revision(connection)
        if revision == REVISION:
            return
        if revision is not None and not any(MIGRATIONS.glob(f"versions/{revision}_*.py")):
            raise InputError(
                f"The database at {self.place} is from a newer release of nomercy, or from "
                "another program. Upgrade nomercy, or choose another NOMERCY_HOME."
            )
        from alembic import command, config

        alembic = config.Config()
        alembic.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        with self._writer().begin() as connection:
            alembic.attributes["connection"] = connection
            command.upgrade(alembic, "head")


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision


def _parse_url(given: str | None, home: Path) -> URL:
    if given is None:
        return URL.create("sqlite", database=str(home / "nomercy.db"))
    try:
        url = make_url(given)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.database in (None, "", ":memory:"):
        raise InputError("NOMERCY_DATABASE_URL must name a database, as in sqlite:///results.db.")
    return url


def _sqlite_engine(url: URL) -> Engine:
    # We begin transactions ourselves: the driver would leave reads and migrations outside them.
    options = {"timeout": _LOCK_SECONDS, "isolation_level": None}
    engine = create_engine(url, connect_args=options, max_overflow=-1)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        _use_write_ahead_log(connection)
        connection.execute("PRAGMA foreign_keys = ON")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        writes = connection.get_execution_options().get("writes")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """SQLite does not wait for this lock, and two first runs may want it at the same moment."""
    for patience in range(50, -1, -1):
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not patience:
                raise
            time.sleep(0.1)
