"""If an author follows one piece of a review's advice, is the gain the one that it printed?

Each weak bot is reviewed. Each printed rule is then written into the bot, as its author would, and
played against `counter` on other deals, with no help from the referee. Prints a Markdown table, and
exits with 1 if fewer than 9 in 10 of those gains lie in the printed intervals.
"""

import argparse
import resource
import runpy
import sys
from pathlib import Path

from nomercy import Bot, Move, View, lab
from nomercy.authoring.reviewing.habits import HABITS
from nomercy.authoring.reviewing.report import cost_text
from nomercy.authoring.reviewing.situation import Situation
from nomercy.bots import CounterBot, GreedyBot, RandomBot
from nomercy.testing import play_games

STARTER = Path(__file__).parents[1] / "sdk/nomercy/languages/starters/python/bot.py"
SEED = 20_260_003  # no habit or setting was chosen on these deals


class Dumper(Bot):
    """Gets rid of its dearest card."""

    def choose(self, view: View) -> Move:
        return max(view.legal_moves, key=lambda move: move.card.points if move.card else -1)


class Hoarder(Bot):
    """Keeps its dearest cards."""

    def choose(self, view: View) -> Move:
        return min(view.legal_moves, key=lambda move: move.card.points if move.card else 99)


class Last(Bot):
    """Takes the last legal move, and so never stacks."""

    def choose(self, view: View) -> Move:
        return view.legal_moves[-1]


BOTS: dict[str, type[Bot]] = {
    "starter": runpy.run_path(str(STARTER))["Starter"],
    "random": RandomBot,
    "greedy": GreedyBot,
    "dumper": Dumper,
    "hoarder": Hoarder,
    "last": Last,
}


class Narrowed:
    """A view with fewer legal moves."""

    def __init__(self, view: View, moves: list[Move]) -> None:
        self._view, self.legal_moves = view, moves

    def __getattr__(self, name: str) -> object:
        return getattr(self._view, name)


def following(bot: type[Bot], name: str) -> type[Bot]:
    (habit,) = (one for one in HABITS if one.name == name)

    def choose(self: Bot, view: View) -> Move:
        move = bot.choose(self, view)
        allowed = habit.allows(Situation(view), move)
        return bot.choose(self, Narrowed(view, allowed)) if allowed else move

    return type("Following", (bot,), {"choose": choose})


def win_rate(bot: type[Bot], games: int) -> float:
    return 100 * play_games([bot, CounterBot], games, seed=SEED + 1).wins[0] / games


def cpu_seconds() -> float:
    whose = resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN
    return sum(sum(resource.getrusage(who)[:2]) for who in whose)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="*", default=list(BOTS), help=", ".join(BOTS))
    parser.add_argument("--games", type=int, default=2000, help="for each review to judge")
    parser.add_argument("--check", type=int, default=48_000, help="games for each real gain")
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    print("| Bot | Habit | Printed | Really gained | Inside | The review's CPU seconds |")
    print("| --- " * 6 + "|")
    inside = []
    for name in options.bots:
        bot, began = BOTS[name], cpu_seconds()
        seed = SEED + 2 + list(BOTS).index(name)
        review = lab.review(
            bot, games=options.games, minutes=60, seed=seed, workers=options.workers
        )
        seconds, before = cpu_seconds() - began, win_rate(bot, options.check)
        for habit in review.habits:
            gain = win_rate(following(bot, habit["name"]), options.check) - before
            inside.append(habit["cost_low"] <= gain <= habit["cost_high"])
            cells = [name, habit["name"], cost_text(habit), f"{gain:.1f}"]
            cells += ["yes" if inside[-1] else "no", f"{seconds:.0f}"]
            print(f"| {' | '.join(cells)} |", flush=True)
    print(f"\n{sum(inside)} of {len(inside)} gains lie in their intervals.")
    sys.exit(not inside or sum(inside) < 0.9 * len(inside))


if __name__ == "__main__":
    main()
