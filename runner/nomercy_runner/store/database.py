"""Opens the store, and brings its tables up to date."""

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import Final, Protocol

from sqlalchemy import URL, Connection, Engine, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlmodel import Session

from nomercy.errors import HostError, InputError
from nomercy.text import printable
from nomercy_runner.store.claims import Claim
from nomercy_runner.store.files import new_private_file
from nomercy_runner.store.formats import (
    REVISION,
    copy_to_sqlite,
    known_revisions,
    migrate,
    revision_of,
)
from nomercy_runner.store.settings import StoreSettings
from nomercy_runner.store.sqlite import Sqlite, copy_database

SERVER_CLAIM: Final = 0  # a tournament's claim is its id, and those start at 1


class Backend(Protocol):
    engine: Engine
    file: Path | None
    place: str  # for messages, so with no password
    error: type[Exception]  # its driver's

    def adopt(self) -> None:
        """Prepare a database that is known to be ours, or empty."""

    def lock(self, key: int) -> AbstractContextManager[Callable[[], bool]]:
        """Yields a function that tries to take the lock, or to keep it. It ends with the block."""

    def is_locked(self, connection: Connection, key: int) -> bool: ...

    def describe(self, error: BaseException) -> str: ...

    def wipe(self) -> None:
        """Take the bytes of deleted rows out of its files, and give their space back."""


class Store:
    """Nothing is created until the first `writing`."""

    def __init__(self, settings: StoreSettings | None = None, patience: float = 60) -> None:
        """SQLite waits `patience` seconds for another writer. PostgreSQL has no such limit."""
        self.settings = settings = settings or StoreSettings()
        self.home = settings.home.expanduser().absolute()
        self._backend = _backend(settings.database_url, self.home, patience)
        self.file, self.place, self._engine = (
            self._backend.file,
            self._backend.place,
            self._backend.engine,
        )
        self._migrated = False
        self._claims: list[Claim] = []

    def folders(self) -> list[Path]:
        return [self.home, self.file.parent] if self.file else [self.home]

    def exists(self) -> bool:
        return self.file is None or self.file.exists()

    def copy_to(self, file: Path) -> None:
        """As an SQLite file of one moment, with no migration. The file must be empty."""
        if self.file:
            copy_database(self.file, file)
            return
        with self._translated(), self._engine.connect() as connection:
            if revision_of(connection) not in known_revisions():
                raise InputError(f"{self.place} holds no store that this release can copy.")
            copy_to_sqlite(connection, file)

    def wipe(self) -> None:
        with self._translated():
            self._backend.wipe()

    def make_folder(self) -> None:
        """For its owner only, since it holds the seeds and everyone's code."""
        if self.file and not self.file.exists():
            _make_private_folder(self.file.parent)

    @contextmanager
    def reading(self) -> Iterator[Session]:
        """A session that sees one moment of the store, even while a tournament runs."""
        with self._session(self._engine) as session:
            yield session

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """One transaction, committed if the block ends well."""
        self.make_folder()
        with self._session(self._writer()) as session, session.begin():
            for claim in self._claims:
                session.connection()  # as the only writer, so a later holder sees what we write
                claim.confirm()
            yield session

    @contextmanager
    def claim(self, key: int, refusal: str) -> Iterator[Event]:
        """Hold a claim that nobody else has, or raise the refusal. It dies with this process.

        If the database drops it, it is taken again. Should another be quicker, the event is set,
        and `writing` raises the refusal from then on.
        """
        with ExitStack() as stack:
            take = self._translated()(stack.enter_context(self._backend.lock(key)))
            claim = stack.enter_context(Claim(take, refusal))
            self._claims.append(claim)
            stack.callback(self._claims.remove, claim)
            yield claim.lost

    def close(self) -> None:
        self._engine.dispose()

    def _writer(self) -> Engine:
        return self._engine.execution_options(writes=True)

    @contextmanager
    def _session(self, engine: Engine) -> Iterator[Session]:
        with self._translated():
            if not self._migrated:
                self._migrate()
                self._migrated = True
            with Session(engine, expire_on_commit=False, info={Backend: self._backend}) as session:
                yield session

    @contextmanager
    def _translated(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, self._backend.error) as error:
            cause = self._backend.describe(getattr(error, "orig", None) or error).rstrip(".")
            raise HostError(f"The database at {self.place} failed: {cause}.") from None

    def _migrate(self) -> None:
        with self._engine.connect() as connection:
            revision = revision_of(connection)
        if revision is not None and revision not in known_revisions():
            raise InputError(
                f"The database at {self.place} is from a newer release of nomercy, or from "
                "another program. Upgrade nomercy, or choose another NOMERCY_HOME."
            )
        self._backend.adopt()
        if revision == REVISION:
            return
        with self._writer().execution_options(migrates=True).begin() as connection:
            earlier = revision_of(connection)  # another process may have been quicker
            notes = [self._keep_copy(earlier)] if earlier and earlier != REVISION else []
            notes += migrate(connection)
        for note in notes:
            print(f"note: {printable(note)}", file=sys.stderr)
        if notes:
            with suppress(self._backend.error):  # the store is whole, only larger than it need be
                self._backend.wipe()

    def _keep_copy(self, revision: str) -> str:
        """A copy from an earlier attempt is kept too."""
        file = self.file or self.home / "nomercy.db"
        _make_private_folder(file.parent)
        names = (f"{file.name}.format-{revision}{f'.{n}' if n else ''}" for n in count())
        free = next(path for path in map(file.with_name, names) if not path.exists())
        with new_private_file(free) as partial:
            self.copy_to(partial)
        return f"The store is migrated to format {REVISION}. As it was before, it is in {free}."


def store_at(file: Path) -> Store:
    url = URL.create("sqlite", database=str(file))
    return Store(StoreSettings(database_url=url.render_as_string()))


@contextmanager
def scratch_store() -> Iterator[Store]:
    """An empty one, which lasts for the block."""
    with TemporaryDirectory() as folder, closing(store_at(Path(folder, "empty.db"))) as store:
        with store.writing():
            pass
        yield store


def is_claimed(session: Session, key: int) -> bool:
    """Now, and not at the moment that the session sees."""
    backend: Backend = session.info[Backend]
    return backend.is_locked(session.connection(), key)


def _make_private_folder(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(
            f"Cannot make the folder {folder}: {error.strerror}. "
            "Set NOMERCY_HOME to a folder that you can write to."
        ) from None


def _backend(given: str | None, home: Path, patience: float) -> Backend:
    """No message repeats the URL, since a password that is out of place could not be hidden."""
    if given is None:
        return Sqlite(URL.create("sqlite", database=str(home / "nomercy.db")), patience)
    with suppress(ArgumentError, ValueError):
        url = make_url(given.strip())
        kind = url.get_backend_name()
        if kind == "sqlite" and url.database not in (None, "", ":memory:"):
            return Sqlite(url.set(drivername="sqlite"), patience)
        if kind in ("postgresql", "postgres") and "@" not in f"{url.host}{url.database}":
            from nomercy_runner.store.postgres import Postgres  # psycopg is slow to import

            return Postgres(url)
    raise InputError(
        "NOMERCY_DATABASE_URL must name a database, as in sqlite:///results.db or "
        "postgresql://USER:PASSWORD@HOST:PORT/NAME. In a password, write @ as %40 and / as %2F."
    )
