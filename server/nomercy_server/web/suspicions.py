"""The last search for feeders in each tournament, so that *Manage* need not wait for one."""

import asyncio
import threading
import time
from collections import defaultdict
from typing import Final

from sqlmodel import Session

from nomercy_runner.results.collusion import Collusion, collusion_of, read_collusion
from nomercy_runner.store.database import Store
from nomercy_runner.tournaments.tournament import StoredTournament
from nomercy_server.log import describe, log
from nomercy_server.subprocesses import run_apart
from nomercy_server.web.cache import FEW_BOTS
from nomercy_server.web.snapshots import Moment, moment_of

_REST_SECONDS: Final = 30  # between searches that nobody waits for, while only the games change


class Suspicions:
    """Make it on the running event loop. It is for staff, and so is no part of a snapshot."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._loop = asyncio.get_running_loop()
        self._kept: dict[int, tuple[Moment, Collusion, float]] = {}
        self._searching: defaultdict[int, threading.Lock] = defaultdict(threading.Lock)

    def current(self, session: Session, tournament: StoredTournament) -> Collusion:
        now, kept = moment_of(session, tournament), self._kept.get(tournament.id)
        if kept is None or kept[0] != now:
            kept = now, collusion_of(session, tournament), time.monotonic()
            self._kept[tournament.id] = kept
        return kept[1]

    def at_hand(self, session: Session, tournament: StoredTournament) -> Collusion | None:
        """A large field's may lack the latest games, and is None while it would lack a ruling."""
        if len(tournament.entries) <= FEW_BOTS:
            return self.current(session, tournament)
        now, kept = moment_of(session, tournament), self._kept.get(tournament.id)
        if kept and kept[0].rulings != now.rulings:
            kept = None
        due = kept is None or (kept[0] != now and time.monotonic() > kept[2] + _REST_SECONDS)
        if due and self._searching[tournament.id].acquire(blocking=False):
            asyncio.run_coroutine_threadsafe(self._search(tournament, now), self._loop)
        return kept[1] if kept else None

    async def _search(self, tournament: StoredTournament, moment: Moment) -> None:
        try:
            report = await run_apart(read_collusion, tournament.name, self._store.settings)
            self._kept[tournament.id] = moment, report, time.monotonic()
        except (OSError, RuntimeError) as error:
            log.error("%s: the search for feeders failed. %s", tournament.name, describe(error))
        finally:
            self._searching[tournament.id].release()
