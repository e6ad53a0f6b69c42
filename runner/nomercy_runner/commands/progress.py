"""Shows a tournament's progress on standard error."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Final

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn

_LINE_SECONDS: Final = 10  # between lines in a log, which cannot redraw a bar


def describe(done: int, total: int, seconds: float) -> str:
    count = f"{done:,}/{total:,} games"
    if not done:
        return f"{count}, starting"
    rate = done / seconds
    left = timedelta(seconds=round((total - done) / rate))
    return f"{count}, {rate:,.{0 if rate >= 10 else 2}f} games/s, {left} left"


@contextmanager
def progress_bar(name: str, total: int) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with the number of games done."""
    console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
    columns = (
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TextColumn("{task.fields[status]}", markup=False),
    )
    began = logged = time.monotonic()
    bar = Progress(*columns, console=console, refresh_per_second=4, disable=not console.is_terminal)
    task = bar.add_task(name, total=total, status=describe(0, total, 0))

    def update(done: int) -> None:
        nonlocal logged
        now = time.monotonic()
        bar.update(task, completed=done, status=describe(done, total, now - began))
        if bar.disable and now - logged > _LINE_SECONDS:
            logged = now
            console.print(f"{name}: {bar.tasks[0].fields['status']}")

    bar.start()
    try:
        yield update
    finally:
        if bar.disable:
            console.print(f"{name}: {bar.tasks[0].fields['status']}")
        else:
            bar.stop()
