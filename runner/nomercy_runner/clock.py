"""The time of day, for all that is stored or held against a deadline, and lengths of time."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Final

_LENGTH: Final = re.compile(
    r"(?:(\d{1,5}(?:\.\d+)?)h)?(?:(\d{1,7}(?:\.\d+)?)m)?(?:(\d{1,9})s)?", re.ASCII
)

_clocks: list[Callable[[], datetime]] = [partial(datetime.now, UTC)]


def now() -> datetime:
    return _clocks[-1]()


@contextmanager
def replaced_by(clock: Callable[[], datetime]) -> Iterator[None]:
    """In every thread of this process. It is for tests and benchmarks."""
    _clocks.append(clock)
    try:
        yield
    finally:
        _clocks.pop()


def read_length(text: str) -> timedelta | None:
    """Such as 8h, 90m, 45s or 1h30m, to the second. None if it is not one."""
    if found := _LENGTH.fullmatch("".join(text.lower().split())):
        hours, minutes, seconds = (float(part or 0) for part in found.groups())
        return timedelta(seconds=round(3600 * hours + 60 * minutes + seconds)) or None
    return None


def length_text(length: timedelta) -> str:
    """As `read_length` takes it."""
    minutes, seconds = divmod(round(length.total_seconds()), 60)
    parts = zip((*divmod(minutes, 60), seconds), "hms", strict=True)
    return "".join(f"{count}{unit}" for count, unit in parts if count) or "0s"


def roughly(seconds: float) -> str:
    """An estimate, for people."""
    if seconds < 100:
        return f"{seconds:.0f} s" if seconds >= 10 else f"{seconds:.1f} s"
    if seconds < 100 * 60:
        return f"{seconds / 60:.0f} min"
    hours = seconds / 3600
    return f"{hours:.1f} h" if hours < 20 else f"{hours:,.0f} h"
