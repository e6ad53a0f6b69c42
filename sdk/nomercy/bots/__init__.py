"""The built-in bots, to play against or to subclass."""

from nomercy.bot import Bot
from nomercy.bots.counter import CounterBot
from nomercy.bots.greedy import GreedyBot
from nomercy.bots.random import RandomBot
from nomercy.bots.search import SearchBot

__all__ = ["CounterBot", "GreedyBot", "RandomBot", "SearchBot"]

BUILT_IN: dict[str, type[Bot]] = {
    "random": RandomBot,
    "greedy": GreedyBot,
    "counter": CounterBot,
    "search": SearchBot,
}
