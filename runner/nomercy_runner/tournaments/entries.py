"""Bots, their versions, and their entries in tournaments."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Final, NamedTuple

import sqlalchemy
from sqlalchemy import ColumnElement
from sqlmodel import Session, and_, col, func, select

from nomercy.bundles.entrants import Entrant
from nomercy.bundles.program import Program
from nomercy.execution.withdrawal import FaultRecord
from nomercy.ranking.standings import DISQUALIFIED
from nomercy_runner.store.database import Store
from nomercy_runner.store.rows import key_of, table
from nomercy_runner.tournaments.bundles import archive_of, store_bundle
from nomercy_runner.tournaments.models import Bot, BotVersion, Bundle, Disqualification, Entry

# Every page reads all entries, so they do without the ORM, which takes three times as long.
_ENTRIES: Final = (
    sqlalchemy.select(
        *(table(Entry), col(Bot.name), col(BotVersion.version)),
        sqlalchemy.cast(BotVersion.program, sqlalchemy.Text).label("program"),
    )
    .select_from(table(Entry).join(table(BotVersion)).join(table(Bot)))
    .order_by(col(Entry.entry))
)

_SHOWN_AS: Final = "shown as"
_WEIGHT_OF_A_GUESS: Final = 10  # in games


class StoredEntry(NamedTuple):
    name: str
    version: str
    version_id: int
    program: Program
    competitor: int
    retired: bool
    faults: dict[str, int]
    fault_record: FaultRecord
    withdrawn: str | None
    withdrawn_game: int | None
    disqualified: bool
    waiting: str | None = None
    game_seconds: float | None = None  # of a worker's time, as far as that is known

    @property
    def unrated(self) -> str | None:
        """Why its games do not count, in words that follow 'it'."""
        return DISQUALIFIED if self.disqualified else self.withdrawn


def store_version(session: Session, entrant: Entrant) -> int:
    """The id of the bot's version, which is added unless it is known."""
    bundle, program = entrant.bundle, entrant.program
    if bundle:
        store_bundle(session, bundle)
    return _version_id(session, entrant.name, program.version, program.bundle, program.to_json())


def renamed_version(session: Session, version_id: int, name: str, with_code: bool = True) -> int:
    """The id of the same version under another name."""
    old = session.get_one(BotVersion, version_id)
    code = (old.bundle_hash, old.program) if with_code else (None, Program().to_json())
    return _version_id(session, name, old.version, *code)


def _version_id(
    session: Session, name: str, version: str, bundle: str | None, program: dict[str, Any]
) -> int:
    bot = session.exec(select(Bot).filter_by(name=name)).first() or Bot(name=name)
    session.add(bot)
    session.flush()
    same = select(BotVersion).filter_by(bot_id=bot.id, version=version)
    row = session.exec(same).first() or BotVersion(
        bot_id=key_of(bot), version=version, bundle_hash=bundle, program=program
    )
    if bundle:  # even if its code was erased
        row.bundle_hash, row.program = bundle, program
    session.add(row)
    session.flush()
    return key_of(row)


def add_entry(
    session: Session,
    tournament_id: int,
    version_id: int,
    competitor: int,
    game_seconds: float | None = None,
) -> int:
    last = session.exec(select(func.max(Entry.entry)).filter_by(tournament_id=tournament_id)).one()
    number = 0 if last is None else last + 1
    key = dict[str, Any](tournament_id=tournament_id, entry=number)
    session.add(Entry(**key, version_id=version_id, competitor=competitor, guess=game_seconds))
    session.flush()
    return number


def read_entries(
    session: Session, tournament_id: int, *where: ColumnElement[bool] | bool
) -> dict[int, StoredEntry]:
    """By number, in ascending order."""
    disqualified = disqualified_in(session, tournament_id)
    shown_as = session.info.get(_SHOWN_AS, {})
    wanted = and_(Entry.tournament_id == tournament_id, *where)
    found = session.connection().execute(_ENTRIES.where(wanted))
    return {
        row.entry: StoredEntry(
            name=shown_as.get(row.name, row.name),
            version=row.version,
            version_id=row.version_id,
            program=_program_of(row.program),
            competitor=row.competitor,
            retired=row.retired,
            faults=dict(sorted(row.faults.items())),
            fault_record=FaultRecord(*row.conduct),
            withdrawn=row.withdrawn,
            withdrawn_game=row.withdrawn_game,
            disqualified=row.competitor in disqualified,
            waiting=row.waiting,
            game_seconds=_game_seconds(row.guess, row.timed_games, row.seconds),
        )
        for row in found
    }


def disqualified_in(session: Session, tournament_id: int) -> set[int]:
    """Their competitors."""
    rulings = select(Disqualification.competitor).filter_by(tournament_id=tournament_id)
    return set(session.exec(rulings.filter_by(lifted_at=None)))


def show_as(session: Session, names: Mapping[str, str]) -> None:
    """Every entry that this session reads from now on has its other name."""
    session.info[_SHOWN_AS] = names


def _game_seconds(guess: float | None, games: int, seconds: float) -> float | None:
    if guess is None:
        return seconds / games if games else None
    return (seconds + _WEIGHT_OF_A_GUESS * guess) / (games + _WEIGHT_OF_A_GUESS)


@lru_cache(4096)
def _program_of(text: str) -> Program:
    return Program.from_json(json.loads(text))


def read_archive(store: Store, content_hash: str) -> bytes:
    with store.reading() as session:
        return archive_of(session, session.get_one(Bundle, content_hash).hash)
