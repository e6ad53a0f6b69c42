"""How often `nomercy collusion` finds a ring, and accuses an honest field, on simulated fields.

It runs the real search on seeded tosses. A number, if given, multiplies the trials.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.support.feeders import TAKER, Field

# isort: split
import numpy as np  # after `ratings`, which limits its threads

# Bots, seats, what else `Field` is given, and trials.
HONEST: list[tuple[int, int, dict[str, int], int]] = [
    *((200, seats, {"edges": 15}, 100) for seats in (2, 4, 6)),
    (200, 2, {"spread": 200}, 100),
    (200, 2, {"edges": 50, "styles": 5}, 100),
    (30, 2, {"edges": 50}, 300),
    *((8, seats, {"edges": 25}, 300) for seats in range(2, 7)),
    (4, 2, {"edges": 25, "games": 100_000}, 1000),
    (8, 2, {"edges": 25, "games": 100_000}, 1000),
    (8, 2, {"edges": 50}, 1000),
]
RINGS: list[tuple[int, int, dict[str, int], int]] = [
    *((200, seats, {}, 30) for seats in range(2, 7)),
    *((200, 2, {"taker": lead}, 30) for lead in (60, 120, 180)),
    (200, 2, {"taker": 180, "games": 52}, 30),
    *((8, seats, {}, 50) for seats in (2, 4, 6)),
]


def honest(bots: int, seats: int, more: dict[str, int], trials: int) -> str:
    rng = np.random.default_rng(1)
    accused = sum(bool(Field(rng, bots, seats, **more).search()) for _ in range(trials))
    return f"accused in {accused} of {trials}"


def ring(bots: int, seats: int, more: dict[str, int], trials: int) -> str:
    rng, rows = np.random.default_rng(2), []
    for _ in range(trials):
        field = Field(rng, bots, seats, **more).feed(15)
        found = field.search()
        right = sum(one.taker == TAKER and one.giver in field.givers for one in found)
        rows.append((right > 0, field.gain, len(field.givers), right, len(found) - right))
    _, gain, givers, right, wrong = np.mean(rows, axis=0)
    return (
        f"found in {sum(row[0] for row in rows)} of {trials}. {gain:.0f} Elo from {givers:.1f} "
        f"givers, of which {right:.1f} are named, with {wrong:.2f} wrong pairs"
    )


if __name__ == "__main__":
    scale = float(sys.argv[1]) if sys.argv[1:] else 1
    for measure, cases in ((honest, HONEST), (ring, RINGS)):
        for bots, seats, more, trials in cases:
            outcome = measure(bots, seats, more, round(scale * trials))
            print(f"{measure.__name__}, {bots} bots, {seats} seats, {more}: {outcome}", flush=True)
