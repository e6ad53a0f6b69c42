"""How many decisions to put in one bot's next batch.

Batches are only for speed, and large ones can be unfair. Games start together, so a bot that
thinks long on one move of each game would meet all those moves at once, and empty a bank that its
average is well within. A bot that hangs would use up the whole batch's time. So a batch grows as
the bot earns trust, and a slow bot gets its games one after another.
"""

from typing import Final

LARGEST_BATCH: Final = 512
_GROWTH: Final = 4
_BATCH_SECONDS: Final = 0.1  # a round trip is nothing beside this
_NOISE_SECONDS: Final = 0.025  # a cold start, or two ticks of the clock that bots are charged by
_FORGETTING: Final = 0.98  # for each batch


class Pace:
    def __init__(self) -> None:
        self.limit = 1
        self.ceiling = LARGEST_BATCH  # what the limit is growing towards
        self._cost = 0.0  # seconds a decision, in the slowest recent batch

    def note(self, decisions: int, seconds: float) -> None:
        cost = (seconds - _NOISE_SECONDS) / max(decisions, 1)
        self._cost = max(cost, self._cost * _FORGETTING, _BATCH_SECONDS / LARGEST_BATCH)
        self.ceiling = max(1, round(_BATCH_SECONDS / self._cost))
        self.limit = min(self.limit * _GROWTH, self.ceiling)

    def start_again(self) -> None:
        self.limit = 1
