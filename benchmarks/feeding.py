"""What a unit and a game cost the runner, which limits how far it scales.

It adds tournaments to the store that the environment names, so point that at an empty one.
The cost is the runner's CPU time, Ray's threads included, and its waits for the database.
"""

import statistics
import sys
import time
from contextlib import closing, contextmanager
from unittest import mock

from nomercy import Rules
from nomercy.bundles.entrants import read_entrant
from nomercy.execution.settings import GameSettings
from nomercy.launch.limits import Limits
from nomercy.player.garbage import collect_less_often
from nomercy.ranking.plan import Plan
from nomercy_runner.cluster.executor import RayExecutor, ray_executor
from nomercy_runner.playing import play_tournament
from nomercy_runner.store.database import Store
from nomercy_runner.tournaments.tournament import create_tournament

WORKERS = 1000


class TimedStore(Store):
    waited = 0.0

    @contextmanager
    def writing(self):
        began = time.perf_counter() - time.thread_time()
        with super().writing() as session:
            yield session
        self.waited += time.perf_counter() - time.thread_time() - began


def cost(
    store: TimedStore, executor: RayExecutor, games: int, largest_unit: int
) -> tuple[int, float]:
    """How many units the games took, and the runner's seconds."""
    entrants, steps = [read_entrant("a=random"), read_entrant("b=random")], []
    name = create_tournament(
        store, None, GameSettings(2, 1, Rules(), Limits()), entrants, Plan(games)
    )
    began = time.process_time() + store.waited
    with mock.patch("nomercy.execution.units._MOST_GAMES", largest_unit):
        play_tournament(store, name, executor, lambda reached, _: steps.append(reached))
    return len(set(steps)) - 1, time.process_time() + store.waited - began


def waiting_cost() -> float:
    """One `ray.wait` among a large executor's calls, all pending but the last."""
    ray = sys.modules["ray"]
    pending = ray.remote(resources={"absent": 1})(lambda: None)
    calls = [*(pending.remote() for _ in range(WORKERS - 1)), ray.put(0)]
    times = []
    for _ in range(50):
        began = time.perf_counter()
        ray.wait(calls)
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def main() -> None:
    with closing(TimedStore()) as store, ray_executor(None, 1, print) as executor:
        collect_less_often()
        units, seconds = cost(store, executor, 600, largest_unit=2)
        a_unit = seconds / units
        units, seconds = cost(store, executor, 30_000, largest_unit=10_000)
        a_game = (seconds - units * a_unit) / 30_000
        print(f"a unit {1000 * a_unit:.1f} ms, a game {1e6 * a_game:.0f} µs")
        print(f"waiting among {WORKERS:,} calls {1000 * waiting_cost():.1f} ms")


if __name__ == "__main__":
    main()
