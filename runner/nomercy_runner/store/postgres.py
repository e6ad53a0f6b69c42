"""What is particular to PostgreSQL. It is made to behave as SQLite does: one writer at a time."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, Final

import psycopg
from sqlalchemy import URL, Connection, create_engine, event

from nomercy_runner.store.rows import Row

_CLAIMS: Final = 0x6E6F6D65  # the first key of our advisory locks
_WRITING: Final = -1  # a second key that is no tournament's id
# Rows may have gone with their parents, from tables that this process has never imported.
_WITH_CASCADES: Final = """
    WITH RECURSIVE found(id) AS (
        SELECT quote_ident(name)::regclass::oid FROM unnest(%s::text[]) AS name
        UNION SELECT conrelid FROM pg_constraint JOIN found ON confrelid = id AND confdeltype = 'c'
    ) SELECT id::regclass::text FROM found
"""
_HOLDERS: Final = (
    "SELECT count(*) FROM pg_locks JOIN pg_database ON database = pg_database.oid "
    "WHERE datname = current_database() AND locktype = 'advisory' AND granted "
    "AND classid = %s::oid AND objid = %s::oid AND objsubid = 2"
)
_OUR_SESSION: Final = "SELECT pid, backend_start FROM pg_stat_activity WHERE pid = pg_backend_pid()"
_END_SESSION: Final = (
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE pid = %s AND backend_start = %s"
)
# Either end notices within about half a minute that the other's machine has gone.
_CLIENT: Final = {
    "connect_timeout": "10",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "4",
    "tcp_user_timeout": "30000",
    "client_encoding": "utf8",
}
_SERVER: Final = (
    "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 4; "
    "SET tcp_user_timeout = 30000; SET timezone = 'UTC'"
)


class Postgres:
    error: type[Exception] = psycopg.Error
    file: Path | None = None

    def __init__(self, url: URL) -> None:
        self.place = url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)
        self._secrets = [url.password, *url.normalized_query.get("password", ())]
        url = url.set(drivername="postgresql+psycopg", query={**_CLIENT, **url.query})
        self.engine = create_engine(url, pool_pre_ping=True, max_overflow=-1, hide_parameters=True)
        event.listen(self.engine, "connect", _configure)
        event.listen(self.engine, "begin", _begin)

    def adopt(self) -> None:
        pass

    def wipe(self) -> None:
        """Each table is written anew. The log that it may archive is its administrator's."""
        with closing(self._own_connection()) as connection:
            # While it waits for a table, so does everyone who comes after it.
            connection.execute("SET lock_timeout = '10s'")
            found = connection.execute(_WITH_CASCADES, (list(Row.metadata.tables),))
            for (name,) in found.fetchall():
                connection.execute(f"VACUUM FULL {name}")

    @contextmanager
    def lock(self, key: int) -> Iterator[Callable[[], bool]]:
        with closing(_Lock(self._own_connection, key)) as lock:
            yield lock.take

    def is_locked(self, connection: Connection, key: int) -> bool:
        return bool(connection.exec_driver_sql(_HOLDERS, (_CLAIMS, key)).scalar())

    def describe(self, error: BaseException) -> str:
        text = str(error).strip().partition("\n")[0]
        for secret in filter(None, self._secrets):
            text = text.replace(secret, "***")
        return text

    def _own_connection(self) -> Any:
        """Outside the pool, and outside any transaction."""
        pooled = self.engine.raw_connection()
        connection: Any = pooled.driver_connection
        pooled.detach()
        connection.autocommit = True
        return connection


class _Lock:
    """An advisory lock. It ends with its connection, and is then asked for on a new one."""

    def __init__(self, connect: Callable[[], Any], key: int) -> None:
        self._connect = connect
        self._key = key
        self._connection: Any = None
        self._session: tuple[object, ...] | None = None

    def take(self) -> bool:
        if self._connection:
            with suppress(psycopg.Error):
                return self._try()
            self.close()
        self._connection = self._connect()
        if (
            self._session
        ):  # after a break in the network, the server may still keep it, lock and all
            self._connection.execute(_END_SESSION, self._session)
        self._session = self._connection.execute(_OUR_SESSION).fetchone()
        return self._try()

    def close(self) -> None:
        if self._connection:
            self._connection.close()

    def _try(self) -> bool:
        query = "SELECT pg_try_advisory_lock(%s::int, %s::int)"
        return bool(self._connection.execute(query, (_CLAIMS, self._key)).fetchone()[0])


def _configure(connection: Any, _record: object) -> None:
    connection.execute(_SERVER)
    connection.commit()


def _begin(connection: Connection) -> None:
    if connection.get_execution_options().get("writes"):
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_CLAIMS}, {_WRITING})")
    else:
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
