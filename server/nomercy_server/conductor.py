"""Plays the games of all unfinished contests, taking turns among them."""

import random
import time
from dataclasses import asdict
from typing import Final

from nomercy_runner.crew import RayCrew
from nomercy_runner.store.database import Store
from nomercy_runner.store.models import Contest, Tournament
from nomercy_runner.store.tournaments import open_tournament
from nomercy_runner.tournament import play_round_robin
from nomercy_runner.worker import Setup
from nomercy_server.stages import advance, is_due_to_freeze, unfinished_contests

_TURN_SECONDS: Final = 20


class Conductor:
    """Bots stay warm for as long as one contest has the workers."""

    def __init__(self, store: Store, crew: RayCrew, sandbox: bool) -> None:
        self._store = store
        self._sandbox = sandbox
        self._crew = crew
        self._crew_is_for: str | None = None

    def play_a_while(self) -> bool:
        """Give each contest a turn, and say whether any had games to play."""
        names = unfinished_contests(self._store)
        random.shuffle(names)  # so that one which keeps failing cannot shut the others out
        busy = [name for name in names if advance(self._store, name)]
        for name in busy:
            self._take_turn(name)
        if self._crew_is_for and self._crew_is_for not in names:
            self._stand_down()
        return bool(busy)

    def _take_turn(self, name: str) -> None:
        ends = time.monotonic() + _TURN_SECONDS
        for _ in play_round_robin(self._store, name, self._crew, *self._engage(name)):
            others_wait = time.monotonic() > ends and any(
                advance(self._store, other)
                for other in unfinished_contests(self._store)
                if other != name
            )
            if others_wait or is_due_to_freeze(self._store, name):
                self._stand_down()
                return

    def _engage(self, name: str) -> tuple[Setup, int | None]:
        """The contest's setup, and how many workers it asked for."""
        self._crew_is_for = name
        with open_tournament(self._store, name, write=True) as (session, tournament):
            terms = tournament.terms.with_sandbox(self._sandbox)
            if not self._sandbox:
                session.get_one(Tournament, tournament.id).limits = asdict(terms.limits)
            return Setup(terms, self._store.folders()), session.get_one(
                Contest, tournament.id
            ).workers

    def _stand_down(self) -> None:
        self._crew.stand_down()
        self._crew_is_for = None
