"""A whole tournament, batched and with one game in flight, in decisions a second.

Both go through Ray, gRPC and SQLite on all cores. The time includes starting the workers and
the bots, but not Ray, which both share.
"""

import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from nomercy import Rules
from nomercy.bundles.entrants import read_entrant
from nomercy.launch.limits import Limits
from nomercy.referee.referee import IN_FLIGHT
from nomercy_runner.ray_workers import ray_session
from nomercy_runner.settings import Settings
from nomercy_runner.standings import read_standings
from nomercy_runner.store.database import Store
from nomercy_runner.store.tournaments import create_tournament
from nomercy_runner.terms import Terms
from nomercy_runner.tournament import play_tournament

GAMES = 10_000
RUNS = 3


def decisions_a_second(store: Store, in_flight: int) -> float:
    entrants = [read_entrant("a=random"), read_entrant("b=random")]
    terms = Terms(seats=2, seed=1, rules=Rules(), limits=Limits())
    began = time.perf_counter()
    name = create_tournament(store, None, terms, entrants, [(0, 1)], GAMES)
    play_tournament(store, name, in_flight=in_flight)
    return read_standings(store, name)["decisions"] / (time.perf_counter() - began)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        closing(Store(Settings(home=Path(home), database_url=None))) as store,
        ray_session(None, None),
    ):
        runs = [[decisions_a_second(store, n) for n in (IN_FLIGHT, 1)] for _ in range(RUNS)]
    batched, single = map(statistics.median, zip(*runs, strict=True))
    print(f"{GAMES:,} games, median of {RUNS} runs")
    print(f"batched             {batched:8,.0f} decisions/s")
    print(f"one game in flight  {single:8,.0f} decisions/s")
    print(f"ratio               {batched / single:8.1f}")


if __name__ == "__main__":
    main()
