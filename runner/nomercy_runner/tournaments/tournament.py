"""Creates tournaments, and reads them back."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from itertools import count
from typing import Final, NamedTuple

from sqlalchemy import bindparam, func
from sqlmodel import Session, col, select

from nomercy.bundles.entrants import Entrant
from nomercy.engine.rules import Rules
from nomercy.errors import InputError
from nomercy.execution.settings import GameSettings
from nomercy.launch.limits import Limits
from nomercy.ranking.plan import MOST_GAMES, Plan
from nomercy.ranking.standings import EarlyEnd, Status
from nomercy.ranking.tables import Table
from nomercy.text import address_name, did_you_mean, normal_name
from nomercy_runner import clock
from nomercy_runner.schedule.hashes import schedule_hash
from nomercy_runner.store.database import SERVER_CLAIM, Store, is_claimed
from nomercy_runner.store.rows import key_of
from nomercy_runner.tournaments.entries import StoredEntry, add_entry, read_entries, store_version
from nomercy_runner.tournaments.hand_ins import Handed, add_hand_ins
from nomercy_runner.tournaments.models import Entry, Tournament
from nomercy_runner.tournaments.queries import count_games
from nomercy_runner.tournaments.stages import (
    StageKind,
    StoredStage,
    begin_stage,
    current_stage,
    leading_up_to,
    stage_to_change,
)

_NAMED: Final = select(Tournament).filter_by(name=bindparam("name"))


@dataclass(frozen=True)
class StoredTournament:
    id: int
    name: str
    status: Status
    settings: GameSettings
    plan: Plan
    entries: dict[int, StoredEntry]  # those that are not retired
    stage: StoredStage  # the current one
    schedule_hash: str | None  # the one that was published last
    served: bool = False
    earlier: tuple[StoredStage, ...] = ()  # whose games count with the current one's
    private: bool = False
    from_download: bool = False
    revision: int = 0
    missing_entries: int = 0
    finish_in: timedelta | None = None

    @property
    def round_robin(self) -> StoredStage:
        """The stage in which everybody plays."""
        return (*self.earlier, self.stage)[0]

    @property
    def play_offs(self) -> tuple[StoredStage, ...]:
        return (*self.earlier, self.stage)[1:]

    @property
    def ended_early(self) -> EarlyEnd | None:
        cause = self.round_robin.ended_early
        return EarlyEnd(cause) if cause and self.status is not Status.OPEN else None

    @property
    def ends_by(self) -> datetime | None:
        """If it has a time limit, and that has begun to run."""
        began = None if self.status is Status.OPEN else self.round_robin.timed_from
        return (
            began + self.round_robin.pause() + self.finish_in if began and self.finish_in else None
        )

    def hash_schedule(self) -> str:
        """As it stands now. A bot goes by its id, so that it can be renamed or erased."""
        entries = [
            (number, entry.competitor, entry.version) for number, entry in self.entries.items()
        ]
        return schedule_hash(self.settings, self.plan, self.round_robin.first_game, entries)

    def entry_called(self, bot: str) -> int:
        numbers = {entry.name: number for number, entry in self.entries.items()}
        if normal_name(bot) not in numbers:
            raise InputError(
                f"There is no bot {bot!r} in {self.name}.{did_you_mean(bot, numbers)} "
                "'nomercy standings' shows their names."
            )
        return numbers[normal_name(bot)]


class Timing(NamedTuple):
    """Of a new tournament."""

    finish_in: timedelta | None = None
    began: datetime | None = None  # if its time has been running while its bots were tried
    game_seconds: Mapping[int, float] = {}  # by entry


class Summary(NamedTuple):
    id: int
    name: str
    status: str
    bots: int
    seats: int
    games: int
    created_at: datetime


def check_new_name(store: Store, name: str, what: str) -> str:
    """The name as it will be stored, or an InputError."""
    name = address_name(name, what)
    if store.exists():
        with store.reading() as session:
            _free_name(session, name)
    return name


def add_tournament(
    session: Session, name: str | None, settings: GameSettings, plan: Plan, status: Status
) -> Tournament:
    row = Tournament(
        name=_free_name(session, name),
        status=status,
        seats=settings.seats,
        plan=asdict(plan),
        seed=str(settings.seed),
        rules=asdict(settings.rules),
        limits=asdict(settings.limits),
        created_at=clock.now(),
        schedule_hash=schedule_hash(settings, plan),
    )
    session.add(row)
    session.flush()
    return row


def create_tournament(
    store: Store,
    name: str | None,
    settings: GameSettings,
    entrants: Sequence[Entrant],
    plan: Plan,
    handed: Sequence[Handed] = (),
    timing: Timing = Timing(),
) -> str:
    """Store a tournament of one round robin, and return its name."""
    tables = plan.tables(range(len(entrants)), settings.seats)
    games_per_table = check_size(plan, tables, len(entrants))
    with store.writing() as session:
        row = add_tournament(session, name, settings, plan, Status.RUNNING)
        for number, entrant in enumerate(entrants):
            version = store_version(session, entrant)
            add_entry(session, key_of(row), version, number, timing.game_seconds.get(number))
        row.private = row.from_download = bool(handed)
        add_hand_ins(session, key_of(row), handed)
        begin_final(session, row.name, tables, games_per_table)
        set_time_limit(session, key_of(row), timing.finish_in)
        final = stage_to_change(session, key_of(row))
        final.timed_from, final.played_at = timing.began or clock.now(), clock.now()
        return row.name


def check_size(plan: Plan, tables: Sequence[Table], bots: int) -> int:
    """The games at each table in the first pass, or an InputError."""
    games_per_table = plan.first_pass(tables)
    if games_per_table * len(tables) > MOST_GAMES:
        raise InputError(f"That makes more than {MOST_GAMES:,} games. Use fewer --games.")
    if plan.is_open_ended and len(tables) > plan.max_games:
        raise InputError(f"One round robin has {len(tables):,} games. Allow more --max-games.")
    if plan.podium and plan.podium > (rivals := bots - len(plan.against)):
        raise InputError(
            f"A podium of {plan.podium} needs more bots than {rivals}. Lower --podium."
        )
    return games_per_table


def set_time_limit(session: Session, tournament_id: int, limit: timedelta | None) -> None:
    session.get_one(Tournament, tournament_id).finish_in = (
        limit // timedelta(seconds=1) if limit else None
    )


def begin_final(session: Session, name: str, tables: Sequence[Table], games_per_table: int) -> str:
    """Among the entries as they now are. Returns the schedule's hash, which binds them."""
    tournament_id = find_tournament(session, name, with_entries=False).id
    stage = begin_stage(session, tournament_id, StageKind.FINAL, tables, games_per_table)
    stage.schedule_hash = find_tournament(session, name).hash_schedule()
    return stage.schedule_hash


@contextmanager
def open_tournament(
    store: Store, name: str, write: bool = False
) -> Iterator[tuple[Session, StoredTournament]]:
    """The tournament, and a session that sees the store as it was when that was read."""
    if not store.exists():
        raise InputError(
            f"There is no tournament {name!r}, as there is no database at {store.place}. "
            "Go to the folder that it was run from, or set NOMERCY_HOME."
        )
    with store.writing() if write else store.reading() as session:
        yield session, find_tournament(session, name)


def find_tournament(session: Session, name: str, with_entries: bool = True) -> StoredTournament:
    """Its entries are most of the work, so a caller in a hurry can leave them empty."""
    row = session.exec(_NAMED, params={"name": normal_name(name)}).first()
    if row is None:
        hint = did_you_mean(name, session.exec(select(Tournament.name)))
        raise InputError(f"There is no tournament {name!r}.{hint} 'nomercy list' shows all.")
    stage = current_stage(session, key_of(row))
    earlier = leading_up_to(session, key_of(row), stage)
    return StoredTournament(
        id=key_of(row),
        name=row.name,
        status=_status(session, row),
        settings=GameSettings(
            row.seats, int(row.seed), Rules(**row.rules), Limits.from_json(row.limits)
        ),
        entries=read_entries(session, key_of(row), ~col(Entry.retired)) if with_entries else {},
        plan=Plan.from_json(row.plan),
        stage=stage,
        schedule_hash=(*earlier, stage)[0].schedule_hash or row.schedule_hash,
        served=row.served,
        earlier=earlier,
        private=row.private,
        from_download=row.from_download,
        revision=row.revision,
        missing_entries=row.missing_entries,
        finish_in=timedelta(seconds=row.finish_in) if row.finish_in else None,
    )


def raise_revision(session: Session, tournament_id: int) -> None:
    """In the transaction of any correction, so that caches and games under way notice it."""
    session.get_one(Tournament, tournament_id).revision += 1


def summarise(session: Session, row: Tournament) -> Summary:
    current = select(func.count()).where(Entry.tournament_id == row.id, ~col(Entry.retired))
    bots, games = session.exec(current).one(), count_games(session, key_of(row), row.seats)
    status = _status(session, row)
    return Summary(key_of(row), row.name, status, bots, row.seats, games, row.created_at)


def list_tournaments(store: Store) -> list[Summary]:
    if not store.exists():
        return []
    with store.reading() as session:
        rows = session.exec(select(Tournament).order_by(col(Tournament.id))).all()
        return [summarise(session, row) for row in rows]


def is_stored(name: str) -> bool:
    with closing(Store()) as store:
        return normal_name(name) in [summary.name for summary in list_tournaments(store)]


def _status(session: Session, row: Tournament) -> Status:
    """A killed runner cannot say that it has stopped, but its claim has gone with it."""
    if row.status == Status.RUNNING:
        runner = SERVER_CLAIM if row.served else key_of(row)
        return Status.RUNNING if is_claimed(session, runner) else Status.STOPPED
    return Status(row.status)


def _free_name(session: Session, name: str | None) -> str:
    taken = set(session.exec(select(Tournament.name)))
    if name in taken:
        raise InputError(f"There is already a tournament called {name!r}. Choose another name.")
    return name or next(f"run-{n}" for n in count(len(taken) + 1) if f"run-{n}" not in taken)
