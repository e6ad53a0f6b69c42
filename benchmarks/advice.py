"""Does `nomercy review` name a flaw that was planted in `counter`, and is its cost right?

Prints a Markdown table. "Really lost" is how far the flawed bot falls short of half of its games
against `counter`. Give flaws' names to try only those. Exits with 1 if a flaw is not named first.
"""

import json
import math
import resource
import runpy
import subprocess
import sys
from pathlib import Path

from nomercy.bots import CounterBot
from nomercy.testing import play_games

FILE = Path(__file__).parents[1] / "tests/data/flawed.py"
FLAWED = {name: bot for name, bot in runpy.run_path(str(FILE)).items() if hasattr(bot, "habit")}
SEED = 20_260_002  # no habit or setting was chosen on these deals
GAMES = 10_000


def review(bot: str) -> tuple[list[dict], float]:
    """Its habits, and the CPU seconds of the command and the processes that it waited for."""
    command = [sys.executable, "-m", "nomercy", "review", bot, "--seed", str(SEED), "--json"]
    began = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    said = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    return json.loads(said)["habits"], sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - began


def cost(habit: dict) -> str:
    return f"{habit['cost']:.1f} ± {(habit['cost_high'] - habit['cost_low']) / 2:.1f}"


def main() -> None:
    print("| Bot | Named first | Its cost | Next habit's cost | Really lost | CPU seconds |")
    print("| --- " * 6 + "|")
    missed = []
    for name in sys.argv[1:] or [*FLAWED, "counter", "search"]:
        habits, seconds = review(f"{FILE}:{name}" if name in FLAWED else name)
        first = habits[0]["name"] if habits else "nothing"
        costs = [*map(cost, habits), "", ""]
        lost = ""
        if name in FLAWED:
            share = play_games([FLAWED[name], CounterBot], GAMES, seed=SEED + 1).wins[0] / GAMES
            lost = f"{50 - 100 * share:.1f} ± {196 * math.sqrt(share * (1 - share) / GAMES):.1f}"
            missed += [name] * (first != FLAWED[name].habit)
        cells = [f"`{name}`", first, costs[0], costs[1], lost, f"{seconds:.0f}"]
        print(f"| {' | '.join(cells)} |", flush=True)
    if missed:
        sys.exit(f"Not named first: {', '.join(missed)}")


if __name__ == "__main__":
    main()
