"""Is `nomercy.bots` for an upload that may not use them. The sandbox mounts it in that folder.

The names can be imported, since a file may want them for test games at home. None of them plays.
"""

import sys
from typing import Any, NoReturn, Self

from nomercy.bot import Bot
from nomercy.engine.round import View
from nomercy.errors import Cause, InputError, refusal

__all__ = ["CounterBot", "GreedyBot", "RandomBot", "SearchBot"]


def _barred(deed: str) -> InputError:
    return refusal(Cause.BUILT_IN, f"This contest does not allow the built-in bots, and {deed}.")


def _used(cls: type) -> InputError:
    ours = next(base.__name__ for base in cls.__mro__ if _StandIn in base.__bases__)
    return _barred(
        f"this uses {ours}" if cls.__name__ == ours else f"{cls.__name__} extends {ours}"
    )


class _StandIn(Bot):
    def __new__(cls, *arguments: object, **named: object) -> Self:
        raise _used(cls)

    def choose(self, view: View) -> NoReturn:
        raise _barred("this asks one for its move")

    @classmethod
    def on_load(cls) -> None:
        raise _used(cls)

    @classmethod
    def with_parameters(cls, **values: Any) -> type[Self]:
        return cls


class RandomBot(_StandIn): ...


class GreedyBot(_StandIn): ...


class CounterBot(_StandIn): ...


class SearchBot(_StandIn): ...


BUILT_IN = {"random": RandomBot, "greedy": GreedyBot, "counter": CounterBot, "search": SearchBot}

for _name in (*BUILT_IN, "counting"):  # as in `from nomercy.bots.greedy import GreedyBot`
    sys.modules[f"nomercy.bots.{_name}"] = globals()[_name] = sys.modules[__name__]
