"""What is particular to SQLite."""

import fcntl
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Final

from sqlalchemy import URL, Connection, create_engine, event

_LOCK_SECONDS: Final = 60


class Sqlite:
    error: type[Exception] = sqlite3.Error

    def __init__(self, url: URL) -> None:
        self.file: Path | None = Path(url.database or "").absolute()
        self.place = str(self.file)
        # We begin transactions ourselves: the driver would leave reads and migrations outside them.
        options = {"timeout": _LOCK_SECONDS, "isolation_level": None}
        self.engine = create_engine(
            url.set(database=self.place), connect_args=options, max_overflow=-1
        )
        event.listen(self.engine, "connect", _configure)
        event.listen(self.engine, "begin", _begin)

    def adopt(self) -> None:
        """Use a write-ahead log. That changes the file, so it waits until we know it is ours."""
        with closing(sqlite3.connect(self.place)) as connection:
            # SQLite does not wait for this lock, and two first runs may want it at once.
            for patience in range(100, -1, -1):
                try:
                    connection.execute("PRAGMA journal_mode = WAL")
                    return
                except sqlite3.OperationalError as error:
                    if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not patience:
                        raise
                    time.sleep(0.1)

    @contextmanager
    def lock(self, key: int) -> Iterator[Callable[[], bool]]:
        """A file's lock, which ends with its process."""

        def take() -> bool:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                return False
            return True

        with Path(f"{Path(self.place).resolve()}.claim-{key}").open("a") as file:
            yield take

    def describe(self, error: BaseException) -> str:
        return str(error)


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")


def _begin(connection: Connection) -> None:
    writes = connection.get_execution_options().get("writes")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")
