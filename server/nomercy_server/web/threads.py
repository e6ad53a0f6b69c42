"""Keeps the threads that serve pages from holding up an upload, and the other way round."""

from collections.abc import Callable
from typing import Final, TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi import Request

T = TypeVar("T")

# Python runs one thread at a time, so more of them only make each slower.
_PAGE_THREADS: Final = 4


class Threads:
    """Make it on the running event loop."""

    def __init__(self) -> None:
        to_thread.current_default_thread_limiter().total_tokens = _PAGE_THREADS
        self.for_lookups = CapacityLimiter(1)
        self.for_writes = CapacityLimiter(1)
        self.for_zips = CapacityLimiter(1)
        self.for_games = CapacityLimiter(1)
        self.for_platforms = CapacityLimiter(8)
        self.for_code = CapacityLimiter(2)  # pages that read bundles, each in a process of its own


async def look_up(request: Request, read: Callable[[], T]) -> T:
    """For a read of a few rows."""
    return await to_thread.run_sync(read, limiter=request.app.state.threads.for_lookups)


async def compress(request: Request, make: Callable[[], T]) -> T:
    return await to_thread.run_sync(make, limiter=request.app.state.threads.for_zips)


async def play(request: Request, act: Callable[[], T]) -> T:
    """For the games that people play by hand. However long a bot thinks, no page queues for it."""
    return await to_thread.run_sync(act, limiter=request.app.state.threads.for_games)


async def ask_platform(request: Request, ask: Callable[[], T]) -> T:
    """For work that waits for a learning platform, which nothing else should."""
    return await to_thread.run_sync(ask, limiter=request.app.state.threads.for_platforms)


async def write(request: Request, change: Callable[[], T]) -> T:
    """In the order of asking. It may have to wait long for the database."""
    return await to_thread.run_sync(change, limiter=request.app.state.threads.for_writes)
