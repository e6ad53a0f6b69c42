"""The time to serve the standings page, with ten thousand and with a million stored games.

The games are made up, since playing them would take minutes, but they are stored by the runner's
own code. One in a hundred has a fault. The server's cache is emptied before each request.
"""

import statistics
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random

from fastapi.testclient import TestClient

from nomercy import Rules
from nomercy.bundles.entrants import read_entrant
from nomercy.launch.limits import Limits
from nomercy.referee.outcomes import Fault, FaultKind, Forfeit, Played, SeatResult
from nomercy_runner.dispatch import Step
from nomercy_runner.schedule import Schedule
from nomercy_runner.settings import Settings
from nomercy_runner.store.database import Store
from nomercy_runner.store.results import store_step
from nomercy_runner.store.tournaments import create_tournament
from nomercy_runner.tables import choose_tables
from nomercy_runner.terms import Terms
from nomercy_server.web.app import create_app
from nomercy_server.web.board import Board

BOTS = 25
SIZES = (10_000, 1_000_000)
REQUESTS = 100
FORFEIT = Forfeit(9, Fault(FaultKind.CRASH, "bot.py:1: ValueError", "Traceback..."))


def fill(store: Store, games: int) -> None:
    """Leaves the tournament unfinished, so that each request also fits the ratings."""
    tables, rng = choose_tables(BOTS, 2), Random(1)
    per_table = -(-games // len(tables))
    schedule = Schedule(tables, per_table)
    entrants = [read_entrant(f"bot{number}=random") for number in range(BOTS)]
    create_tournament(store, "big", Terms(2, 1, Rules(), Limits()), entrants, tables, per_table)
    for first in range(1, games, 10_000):
        played = []
        for number, bots in map(schedule.fixture, range(first, first + 10_000)):
            winner, forfeit = rng.randrange(2), None if number % 100 else FORFEIT
            won, lost = (250, 1, 0, 10, None), (0, 0, 1, 10, forfeit)
            seats = [SeatResult(b, *(won if i == winner else lost)) for i, b in enumerate(bots)]
            played.append(Played(number, winner, tuple(seats), bytes(110)))
        with store.writing() as session:
            store_step(session, 1, schedule, Step(played, {}, {}, played[-1].number))


def milliseconds(client: TestClient) -> float:
    client.app.state.board = Board()
    began = time.perf_counter()
    client.get("/tournaments/big").raise_for_status()
    return 1000 * (time.perf_counter() - began)


def main() -> None:
    with ExitStack() as stack:
        clients = []
        for games in SIZES:
            home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            store = stack.enter_context(closing(Store(Settings(home=home, database_url=None))))
            fill(store, games)
            clients.append(stack.enter_context(TestClient(create_app(store))))
        turns = [[milliseconds(client) for client in clients] for _ in range(REQUESTS)]
    small, large = medians = list(map(statistics.median, zip(*turns, strict=True)))
    print(f"{BOTS} bots, median of {REQUESTS} requests")
    for games, median in zip(SIZES, medians, strict=True):
        print(f"{games:9,} games {median:6.1f} ms")
    print(f"ratio {large / small:.2f}")


if __name__ == "__main__":
    main()
