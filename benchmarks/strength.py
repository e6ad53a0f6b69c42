"""Win rates among the built-in bots, and their CPU time a decision, as Markdown tables.

An optional argument scales the number of games: 0.05 suits a run with NOMERCY_PLAIN=1.
"""

import math
import sys
import time

from nomercy import Bot, Move, Rules, View
from nomercy.bots import BUILT_IN
from nomercy.testing import play_games

SEED = 20_260_001  # no weight or setting was chosen on these deals
Z = 1.96

# The bot, the bot in every other seat, seats, games and rule options.
PAIRINGS = [
    ("greedy", "random", 2, 10_000, {}),
    ("counter", "random", 2, 10_000, {}),
    ("counter", "greedy", 2, 10_000, {}),
    ("search", "random", 2, 600, {}),
    ("search", "greedy", 2, 3_000, {}),
    ("search", "counter", 2, 600, {}),
]
OTHER_TABLES = [
    (4, 120, {}),
    (6, 120, {}),
    (2, 120, {"stacking": "matching"}),
    (2, 120, {"stacking": "off"}),
    (2, 120, {"voluntary_draw": True}),
    (2, 120, {"reverse_draw4_two_players": "opponent"}),
    (2, 120, {"mercy_limit": 10}),
    (2, 30, {"mercy_limit": 84}),  # these games are long
]
OTHER_PAIRINGS = [
    (name, "greedy", seats, times * games, options)
    for seats, games, options in OTHER_TABLES
    for name, times in [("counter", 10), ("search", 1)]
]


def timed(bot_class: type[Bot], seconds: list[float]) -> type[Bot]:
    class Timed(bot_class):
        def choose(self, view: View) -> Move:
            began = time.process_time()
            move = super().choose(view)
            seconds.append(time.process_time() - began)
            return move

    return Timed


def wilson(wins: int, games: int) -> tuple[float, float]:
    middle = (wins + Z**2 / 2) / (games + Z**2)
    reach = Z * math.sqrt(wins * (games - wins) / games + Z**2 / 4) / (games + Z**2)
    return middle - reach, middle + reach


def row(name: str, rival: str, seats: int, games: int, options: dict) -> str:
    seconds: list[float] = []
    bots = [timed(BUILT_IN[name], seconds)] + [BUILT_IN[rival]] * (seats - 1)
    wins = play_games(bots, games, seed=SEED, rules=Rules(**options)).wins[0]
    low, high = wilson(wins, games)
    rules = " ".join(f"`{key}={value}`".lower() for key, value in options.items()) or "default"
    return (
        f"| `{name}` | `{rival}` | {seats} | {rules} | {games:,} | {wins / games:.1%} "
        f"| {low:.1%} to {high:.1%} | {1000 * sum(seconds) / max(1, len(seconds)):.2f} |"
    )


def main() -> None:
    scale = float(sys.argv[1]) if len(sys.argv) > 1 else 1
    for pairings in (PAIRINGS, OTHER_PAIRINGS):
        print("\n| Bot | Against | Seats | Rules | Games | Won | 95% interval | ms a decision |")
        print("| --- " * 8 + "|")
        for name, rival, seats, games, options in pairings:
            print(row(name, rival, seats, math.ceil(scale * games), options), flush=True)


if __name__ == "__main__":
    main()
