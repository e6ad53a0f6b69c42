"""How many cores a runner could use, judged by how busy its workers have just been."""

import math
from typing import Final

_PERIOD_SECONDS: Final = 10.0
_FULL: Final = 0.9  # of the workers' time. The rest goes in handing out units


class Appetite:
    """Twice its workers while all are busy, so a long queue gets a large cluster in a few steps."""

    def __init__(self, most: int | None) -> None:
        self._most = most
        self._seconds = self._worker_seconds = 0.0

    def note(self, seconds: float, busy: int, workers: int) -> int | None:
        """So many workers have been busy for so long. Returns the cores, once in each period."""
        self._seconds += seconds
        self._worker_seconds += seconds * busy
        if self._seconds < _PERIOD_SECONDS:
            return None
        used = self._worker_seconds / self._seconds
        self._seconds = self._worker_seconds = 0.0
        cores = max(1, 2 * workers if used >= _FULL * workers else math.ceil(used))
        return min(cores, self._most or cores)
