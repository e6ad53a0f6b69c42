"""Shows a tournament's progress on standard error."""

import math
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Final

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn

from nomercy.text import printable
from nomercy_runner import clock
from nomercy_runner.tournaments.tournament import StoredTournament

_LINE_SECONDS: Final = 10  # between lines in a log, which cannot redraw a bar
_FRAME_SECONDS: Final = 0.25
_WINDOW_SECONDS: Final = 120  # over which the rate is taken
_STALL_SECONDS: Final = 25  # longer than any unit should take


class Rate:
    """Of the games that have been stored lately."""

    def __init__(self) -> None:
        self._counts: deque[tuple[float, int]] = deque()  # when, and how many games were done

    def note(self, now: float, done: int) -> None:
        if not self._counts or done != self._counts[-1][1]:
            self._counts.append((now, done))
        while len(self._counts) > 2 and self._counts[1][0] < now - _WINDOW_SECONDS:
            self._counts.popleft()

    def words(self, now: float, games_left: int, seconds_allowed: float = math.inf) -> str:
        if not self._counts:
            return "starting"
        (began, before), (latest, done) = self._counts[0], self._counts[-1]
        if now - latest > _STALL_SECONDS:
            return f"no game has been stored for {_duration(now - latest)}"
        if done == before or latest == began:
            return "starting"
        rate = (done - before) / (latest - began)
        left = _duration(max(0, min(games_left / rate, seconds_allowed)))
        limited = " in its time limit" if seconds_allowed < games_left / rate else ""
        return f"{rate:,.{0 if rate >= 10 else 2}f} games/s, {left} left{limited}"


class ProgressBar:
    """It can `say` things before the tournament has a name."""

    def __init__(self) -> None:
        self._console = Console(
            stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True
        )
        self._prefix = self._aim = ""
        self._ends_by: datetime | None = None
        self._rate = Rate()
        self._done = self._planned = 0

    def say(self, words: str) -> None:
        self._console.print(printable(self._prefix + words))

    def update(self, done: int, planned: int) -> None:
        self._rate.note(time.monotonic(), done)
        if self._aim and planned > self._planned:
            self.say(f"about {planned:,} games for {self._aim}, and more if they are needed")
        self._done, self._planned = done, planned

    @contextmanager
    def showing(self, tournament: StoredTournament) -> Iterator[None]:
        """A thread draws it, so that it tells the truth while no game arrives."""
        precision, podium = tournament.plan.precision, tournament.plan.podium
        aims = [precision and f"±{precision:g} Elo", podium and f"a podium of {podium}"]
        self._aim = " and ".join(aim for aim in aims if aim)
        self._prefix, self._ends_by = f"{tournament.name}: ", tournament.ends_by
        over = threading.Event()
        show = self._draw if self._console.is_terminal else self._log
        thread = threading.Thread(target=show, args=[tournament.name, over], daemon=True)
        thread.start()
        try:
            yield
        finally:
            over.set()
            thread.join()

    def _status(self) -> str:
        allowed = (self._ends_by - clock.now()).total_seconds() if self._ends_by else math.inf
        rate = self._rate.words(time.monotonic(), self._planned - self._done, allowed)
        return f"{self._done:,}/{self._planned:,} games, {rate}" if self._planned else rate

    def _log(self, name: str, over: threading.Event) -> None:
        while not over.wait(_LINE_SECONDS):
            self.say(self._status())
        self.say(self._status())

    def _draw(self, name: str, over: threading.Event) -> None:
        columns = (
            TextColumn("{task.description}", markup=False),
            BarColumn(),
            TextColumn("{task.fields[status]}", markup=False),
        )
        with Progress(*columns, console=self._console, auto_refresh=False) as bar:
            task, is_over = bar.add_task(printable(name), total=None, status=""), False
            while not is_over:
                is_over, total = over.wait(_FRAME_SECONDS), self._planned or None
                bar.update(task, completed=self._done, total=total, status=self._status())
                bar.refresh()


def _duration(seconds: float) -> timedelta:
    return timedelta(seconds=round(min(seconds, 10**9)))
