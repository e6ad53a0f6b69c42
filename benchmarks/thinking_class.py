"""Holds term.py's model against a real server on two cores, with twenty bots that think.

All upload at once. When nobody is waiting any more, the contest is closed.
"""

import json
import os
import re
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import httpx
from deadline_night import API, NOMERCY, nomercy
from term import Term, simulate

TERM = Term(students=20, uploads=1, days=0, milliseconds=3, spread=0, percent=42, finish_in="2m")
THINKER = """
import time
from nomercy import Bot

class Thinker(Bot):
    def choose(self, view):
        until = time.process_time() + {seconds}
        while time.process_time() < until:
            pass
        return self.rng.choice(view.legal_moves)  # number {number}
"""


def seconds_until(condition: Callable[[], bool], began: float) -> float:
    while not condition():
        time.sleep(2)
    return time.monotonic() - began


def is_queued(metrics: str, *kinds: str) -> bool:
    counts = dict(re.findall(r'nomercy_queue{kind="(\w+)"} (\S+)', metrics))
    return any(float(counts[kind]) for kind in kinds)


def measure(http: httpx.Client, tokens: list[str]) -> list[float]:
    def waiting(*kinds: str) -> bool:
        return is_queued(http.get("/metrics").text, *kinds)

    began = time.monotonic()
    for number, token in enumerate(tokens):
        source = THINKER.format(seconds=TERM.milliseconds / 1000, number=number)
        headers, files = {"Authorization": f"Bearer {token}"}, {"file": ("bot.py", source.encode())}
        http.post(f"{API}/submissions?wait=0", headers=headers, files=files).raise_for_status()
    firsts = ("trials", "first_games", "first_readings", "games")
    readings = seconds_until(lambda: not waiting(*firsts), began)
    print(nomercy("status", "spring"))
    nomercy("close", "spring")
    began = time.monotonic()
    seconds_until(lambda: waiting("grades"), began)
    grades = seconds_until(lambda: not waiting("grades"), began)
    finished = seconds_until(lambda: http.get(API).json()["status"] == "finished", began)
    return [readings, grades, finished, http.get(API).json()["games"]]


def real() -> list[float]:
    with tempfile.TemporaryDirectory() as folder, Path(folder, "log").open("w") as log:
        os.environ["NOMERCY_HOME"], roster = f"{folder}/home", Path(folder, "class.csv")
        roster.write_text("Name\n" + "".join(f"student{n}\n" for n in range(TERM.students)))
        nomercy("open", "spring", f"--goal=random:{TERM.percent}:10", "--finish-in", TERM.finish_in)
        users = json.loads(nomercy("user", "add", "--roster", str(roster), "--json"))["users"]
        with subprocess.Popen([NOMERCY, "serve", "--port", "0"], stderr=log) as server:
            try:
                while not (address := re.search(r"http://\S+", Path(log.name).read_text())):
                    assert server.poll() is None, Path(log.name).read_text()
                    time.sleep(0.1)
                http = httpx.Client(base_url=address[0], timeout=60, trust_env=False)
                return measure(http, [user["token"] for user in users])
            finally:
                server.send_signal(signal.SIGINT)


def main() -> None:
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    model = simulate(TERM)
    rows = ("first readings, s", "grades, s", "finished, s", "the final's games")
    figures = (model.readings, model.grades, model.finished, model.games)
    for row, modelled, measured in zip(rows, figures, real(), strict=True):
        print(f"{row:18} model {modelled:7,.0f}  real {measured:7,.0f}  {measured / modelled:.2f}")


if __name__ == "__main__":
    main()
