"""A bot's time banks. docs/bots/faults.md explains them to authors."""

from typing import Final, NamedTuple

from nomercy.launch.limits import Limits


class Time(NamedTuple):
    """Seconds, counted three ways. Only the first is meant to bind an honest bot."""

    charged: float = 0.0  # CPU time, or wall-clock time for a bot at an address
    blocked: float = 0.0  # we waited while none of its threads wanted a core
    elapsed: float = 0.0  # we waited at all: catches a bot that hides its CPU time


SLEPT: Final = "slept or was blocked"
_SLOWEST_HOST: Final = 50  # a bot may get as little as this fraction of a core, unharmed
_WITH_SLEEP: Final = 1.25  # times the move time, since sleep is measured less exactly
_AFTER_A_FAULT: Final = 0.1  # of the reserve, at least
_OVERDRAFTS: Final = (
    "used more than the {:.3g} s that it had",
    SLEPT + ", and so took more than {:.3g} s",
    "did not answer within {:.3g} s",
)


class Clock:
    def __init__(self, reserve: Time, rate: Time, together: bool = False) -> None:
        """If `together`, charged time is taken from the bank for blocked time as well."""
        self._together = together
        self._reserve = reserve
        self._rate = rate
        self._left = self._before = list(reserve)
        self._had = reserve

    @staticmethod
    def for_moves(limits: Limits) -> "Clock":
        reserve, rate = limits.reserve, limits.move_time
        return Clock(
            Time(reserve, 2 * reserve, _SLOWEST_HOST * reserve),
            Time(rate, _WITH_SLEEP * rate, _SLOWEST_HOST * rate),
            together=True,
        )

    @staticmethod
    def for_start(limits: Limits) -> "Clock":
        seconds = limits.start_time
        return Clock(Time(seconds, seconds, _SLOWEST_HOST * seconds), Time())

    def saved(self) -> float:
        """The seconds that the bot has in hand between batches."""
        return min(self._left[0], self._reserve.charged)

    def open_batch(self, credits: int) -> None:
        self._before = list(map(min, self._left, self._reserve))
        self._left = [
            left + credits * rate for left, rate in zip(self._before, self._rate, strict=True)
        ]
        self._had = Time(*self._left)

    def roll_back(self) -> None:
        """Undo a batch that broke down. The bot's other games must not pay for it, and a fresh
        reserve would make a lost game worth faulting in."""
        self._left = [
            max(left, reserve * _AFTER_A_FAULT)
            for left, reserve in zip(self._before, self._reserve, strict=True)
        ]

    def charge(self, spent: Time) -> None:
        if self._together:
            spent = Time(spent.charged, spent.charged + spent.blocked, spent.elapsed)
        self._left = [left - seconds for left, seconds in zip(self._left, spent, strict=True)]

    def overdraft(self) -> str | None:
        """What the bot did, if it has emptied a bank."""
        for left, had, what in zip(self._left, self._had, _OVERDRAFTS, strict=True):
            if left < 0:
                return what.format(had)
        return None
