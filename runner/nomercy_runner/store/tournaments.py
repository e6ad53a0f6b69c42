"""Creates tournaments, and reads back what is needed to play them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from enum import StrEnum
from itertools import count, groupby
from typing import NamedTuple

from sqlalchemy import func, insert
from sqlmodel import Session, col, select

from nomercy.bundles.bundle import Bundle
from nomercy.bundles.entrants import Entrant
from nomercy.bundles.program import Program
from nomercy.engine.rules import Rules
from nomercy.errors import InputError
from nomercy.launch.limits import Limits
from nomercy.text import did_you_mean, normal_name
from nomercy_runner.store import models
from nomercy_runner.store.database import Store
from nomercy_runner.store.models import Bot, BotVersion, Entry, Tally, Tournament, table
from nomercy_runner.tables import Table
from nomercy_runner.terms import Terms


class Status(StrEnum):
    RUNNING = "running"
    STOPPED = "stopped"
    FINISHED = "finished"


class StoredEntry(NamedTuple):
    name: str
    version: str
    program: Program
    withdrawn: str | None


@dataclass(frozen=True)
class StoredTournament:
    id: int
    name: str
    status: Status
    planned_games: int
    terms: Terms
    entries: dict[int, StoredEntry]


class Summary(NamedTuple):
    name: str
    status: str
    bots: int
    seats: int
    games: int
    created_at: datetime


def check_name_is_free(store: Store, name: str) -> None:
    if store.exists():
        with store.reading() as session:
            _free_name(session, name)


def create_tournament(
    store: Store, name: str | None, terms: Terms, entrants: Sequence[Entrant], tables: list[Table]
) -> str:
    """Store a tournament with its bots and tables, and return its name."""
    with store.writing() as session:
        row = Tournament(
            name=_free_name(session, name),
            status=Status.RUNNING,
            seats=terms.seats,
            games_per_table=terms.games_per_table,
            planned_games=terms.games_per_table * len(tables),
            seed=str(terms.seed),
            rules=asdict(terms.rules),
            limits=asdict(terms.limits),
            created_at=datetime.now(UTC),
        )
        key = _add(session, row)
        for number, entrant in enumerate(entrants):
            session.add(
                Entry(tournament_id=key, entry=number, version_id=_version(session, entrant))
            )
        session.flush()
        session.connection().execute(
            insert(table(Tally)),
            [
                {"tournament_id": key, "table_number": number, "entry": entry}
                for number, entries in enumerate(tables)
                for entry in entries
            ],
        )
        return row.name


@contextmanager
def open_tournament(store: Store, name: str) -> Iterator[tuple[Session, StoredTournament]]:
    """The tournament, and a session that sees the store as it was when that was read."""
    if not store.exists():
        raise InputError(
            f"There is no tournament {name!r}, as there is no database at {store.place}. "
            "Go to the folder that it was run from, or set NOMERCY_HOME."
        )
    with store.reading() as session:
        row = session.exec(select(Tournament).where(Tournament.name == normal_name(name))).first()
        if row is None:
            hint = did_you_mean(name, session.exec(select(Tournament.name)))
            raise InputError(f"There is no tournament {name!r}.{hint} 'nomercy list' shows all.")
        yield session, _stored(session, row)


def read_tables(session: Session, tournament_id: int) -> list[Table]:
    rows = session.exec(
        select(Tally.table_number, Tally.entry)
        .where(Tally.tournament_id == tournament_id)
        .order_by(col(Tally.table_number), col(Tally.entry))
    )
    return [tuple(entry for _, entry in group) for _, group in groupby(rows, lambda row: row[0])]


def read_bundles(store: Store, tournament: StoredTournament) -> Iterator[Bundle]:
    hashes = {entry.program.bundle for entry in tournament.entries.values()}
    for content_hash in filter(None, hashes):
        with store.reading() as session:
            yield Bundle(content_hash, session.get_one(models.Bundle, content_hash).archive)


def list_tournaments(store: Store) -> list[Summary]:
    if not store.exists():
        return []
    bots = select(func.count()).where(Entry.tournament_id == Tournament.id).scalar_subquery()
    games = select(func.sum(Tally.wins)).where(Tally.tournament_id == Tournament.id)
    query = select(Tournament, bots, games.scalar_subquery()).order_by(col(Tournament.id))
    with store.reading() as session:
        return [
            Summary(row.name, row.status, entries, row.seats, played, row.created_at)
            for row, entries, played in session.exec(query)
        ]


def _stored(session: Session, row: Tournament) -> StoredTournament:
    assert row.id is not None
    found = session.exec(
        select(Entry, BotVersion, Bot.name)
        .select_from(Entry)
        .join(BotVersion)
        .join(Bot)
        .where(Entry.tournament_id == row.id)
        .order_by(col(Entry.entry))
    )
    entries = {
        entry.entry: StoredEntry(
            name, version.version, Program.from_json(version.program), entry.withdrawn
        )
        for entry, version, name in found
    }
    limits = Limits.from_json(row.limits)
    terms = Terms(row.seats, row.games_per_table, int(row.seed), Rules(**row.rules), limits)
    return StoredTournament(row.id, row.name, Status(row.status), row.planned_games, terms, entries)


def _free_name(session: Session, name: str | None) -> str:
    taken = set(session.exec(select(Tournament.name)))
    if name in taken:
        raise InputError(f"There is already a tournament called {name!r}. Choose another --name.")
    return name or next(f"run-{n}" for n in count(len(taken) + 1) if f"run-{n}" not in taken)


def _version(session: Session, entrant: Entrant) -> int:
    bundle, program = entrant.bundle, entrant.program
    if bundle and not session.get(models.Bundle, bundle.hash):
        session.add(models.Bundle(hash=bundle.hash, archive=bundle.archive))
        session.flush()
    bot_id = session.exec(select(Bot.id).where(Bot.name == entrant.name)).first()
    bot_id = bot_id or _add(session, Bot(name=entrant.name))
    same = select(BotVersion.id).filter_by(bot_id=bot_id, version=program.version)
    return session.exec(same).first() or _add(
        session,
        BotVersion(
            bot_id=bot_id,
            version=program.version,
            bundle_hash=program.bundle,
            program=program.to_json(),
        ),
    )


def _add(session: Session, row: Tournament | Bot | BotVersion) -> int:
    session.add(row)
    session.flush()
    assert row.id is not None
    return row.id
