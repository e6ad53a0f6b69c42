"""The built-in bots, to play against or to subclass."""

from nomercy.bot import Bot
from nomercy.bots.greedy import GreedyBot
from nomercy.bots.random import RandomBot

__all__ = ["GreedyBot", "RandomBot"]

BUILT_IN: dict[str, type[Bot]] = {"random": RandomBot, "greedy": GreedyBot}
