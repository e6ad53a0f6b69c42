"""Looks for similar code off the request, and reads each bundle only once."""

import asyncio
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Final

from anyio import to_thread

from nomercy_runner.store.database import Store
from nomercy_runner.tournaments.bundles import archive_of
from nomercy_server.grading.similarity.authors import Author
from nomercy_server.grading.similarity.fingerprints import Fingerprinted, fingerprint_each
from nomercy_server.grading.similarity.pairs import find_pairs
from nomercy_server.grading.similarity.report import Comparison
from nomercy_server.subprocesses import run_apart

_BATCH_BUNDLES: Final = 100
_BATCH_BYTES: Final = 16 * 2**20


@dataclass
class Progress:
    """Of one tournament."""

    last: Comparison | None = None
    by_bundle: dict[str, Fingerprinted] = field(default_factory=dict)
    task: asyncio.Task[None] | None = None

    def is_current(self, authors: list[Author]) -> bool:
        return self.last is not None and self.last.authors == authors

    def count_read(self, authors: list[Author]) -> int:
        return sum(author.bundle in self.by_bundle for author in authors)


class Comparisons:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._progress: defaultdict[int, Progress] = defaultdict(Progress)
        self._turn = asyncio.Lock()  # tournaments share one core, a batch at a time

    async def of(self, tournament_id: int, authors: list[Author], wait: float) -> Progress:
        """As soon as these authors are compared, or after so many seconds. The work goes on."""
        progress = self._progress[tournament_id]
        with suppress(TimeoutError):
            async with asyncio.timeout(wait):
                while not progress.is_current(authors):
                    if progress.task and progress.task.done():
                        ended, progress.task = progress.task, None
                        ended.result()  # a failure is reported once, and then it is tried again
                    if progress.task is None:
                        progress.task = asyncio.create_task(self._compare(progress, authors))
                    await asyncio.wait([progress.task])
        return progress

    async def _compare(self, progress: Progress, authors: list[Author]) -> None:
        bundles = {author.bundle for author in authors}
        known = {bundle: kept for bundle, kept in progress.by_bundle.items() if bundle in bundles}
        progress.by_bundle = known
        while unread := bundles - known.keys():
            async with self._turn:
                archives = await to_thread.run_sync(self._read_some, unread)
                known |= await run_apart(fingerprint_each, archives)
        async with self._turn:
            findings = await run_apart(find_pairs, [known[a.bundle] for a in authors])
        progress.last = Comparison(authors, known, findings)

    def _read_some(self, bundles: set[str]) -> dict[str, bytes]:
        archives: dict[str, bytes] = {}
        with self._store.reading() as session:
            for bundle in list(bundles)[:_BATCH_BUNDLES]:
                archives[bundle] = archive_of(session, bundle)
                if sum(map(len, archives.values())) > _BATCH_BYTES:
                    break
        return archives
