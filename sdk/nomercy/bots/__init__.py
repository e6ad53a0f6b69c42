"""The built-in bots, to play against or to subclass."""

import os
import sys
from importlib import import_module

from nomercy.bot import Bot

__all__ = ["CounterBot", "GreedyBot", "RandomBot", "SearchBot"]

if "NOMERCY_NO_BUILT_INS" in os.environ:  # outside the sandbox, where files cannot be hidden
    sys.modules[__name__] = import_module("nomercy.bots.stand_ins")
else:
    from nomercy.bots.counter import CounterBot
    from nomercy.bots.greedy import GreedyBot
    from nomercy.bots.random import RandomBot
    from nomercy.bots.search import SearchBot

    BUILT_IN: dict[str, type[Bot]] = {
        "random": RandomBot,
        "greedy": GreedyBot,
        "counter": CounterBot,
        "search": SearchBot,
    }
