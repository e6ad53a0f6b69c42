"""Standings and head-to-head results, worked out once however many people are watching."""

import threading
from collections.abc import Callable
from typing import Any, TypeVar

from sqlmodel import Session

from nomercy_runner.standings import Meeting, Sort, Standings, head_to_head, standings_of
from nomercy_runner.store.tournaments import StoredTournament

T = TypeVar("T")


class Board:
    """What it returns is shared, and must not be changed."""

    def __init__(self) -> None:
        self._kept: dict[tuple[int, str], tuple[StoredTournament, Any]] = {}
        self._lock = threading.Lock()

    def standings(self, session: Session, tournament: StoredTournament, sort: Sort) -> Standings:
        return self._remember(tournament, sort, lambda: standings_of(session, tournament, sort))

    def meetings(
        self, session: Session, tournament: StoredTournament
    ) -> dict[tuple[int, int], Meeting]:
        return self._remember(tournament, "meetings", lambda: head_to_head(session, tournament))

    def _remember(self, tournament: StoredTournament, what: str, work_out: Callable[[], T]) -> T:
        """Whatever changes a result changes the tournament too: its progress or its entries."""
        key = tournament.id, what
        kept = self._kept.get(key)
        if kept is None or kept[0] != tournament:
            with self._lock:
                kept = self._kept.get(key)
                if kept is None or kept[0] != tournament:
                    kept = self._kept[key] = tournament, work_out()
        result: T = kept[1]
        return result
