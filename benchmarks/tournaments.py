"""Times whole `nomercy run` commands, for the other benchmarks."""

import json
import os
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import psutil

RANDOM = """
from nomercy import Bot

class Chance(Bot):
    def choose(self, view):
        return self.rng.choice(view.legal_moves)
"""


class Run(NamedTuple):
    seconds: float
    standings: dict[str, Any]
    runner_memory: int  # peak bytes, if asked for
    whole_memory: int  # with Ray, the workers and the bots; shared pages count once
    stored: int  # bytes

    def per_second(self, what: str) -> float:
        return self.standings[what] / self.seconds


def random_bots(count: int) -> list[str]:
    return [f"{RANDOM}# number {number}\n" for number in range(count)]


def run(
    sources: Sequence[str], *options: object, cores: int = 2, watch_memory: bool = False
) -> Run:
    """Each source is a file bot. All is pinned to that many cores, with a worker for each."""
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"bot{number}.py") for number in range(len(sources))]
        for file, source in zip(files, sources, strict=True):
            file.write_text(source)
        pinned = ",".join(map(str, sorted(os.sched_getaffinity(0))[:cores]))
        command = [
            "taskset",
            "--cpu-list",
            pinned,
            Path(sys.executable).with_name("nomercy"),
            "run",
        ]
        command += [*files, *options, "--workers", cores, "--seed", 1, "--json"]
        environment = os.environ | {"NOMERCY_HOME": f"{folder}/home", "NOMERCY_DATABASE_URL": ""}
        with Path(folder, "out").open("w+") as out, Path(folder, "log").open("w+") as log:
            began = time.perf_counter()
            runner = psutil.Popen(list(map(str, command)), env=environment, stdout=out, stderr=log)
            memory = _peak_memory(runner) if watch_memory else (0, 0)
            if runner.wait():
                sys.exit(Path(log.name).read_text())
            seconds = time.perf_counter() - began
        stored = Path(folder, "home/nomercy.db").stat().st_size
        standings = json.loads(Path(folder, "out").read_text())
    assert not any(row["faults"] or row["withdrawn"] for row in standings["standings"])
    return Run(seconds, standings, *memory, stored)


def _peak_memory(runner: psutil.Popen) -> tuple[int, int]:
    own = whole = 0
    while runner.poll() is None:
        sizes = []
        with suppress(psutil.Error):
            for process in (runner, *runner.children(recursive=True)):
                with suppress(psutil.Error):
                    sizes.append(process.memory_full_info().pss)
            own, whole = max(own, runner.memory_info().rss), max(whole, sum(sizes))
        with suppress(psutil.TimeoutExpired):
            runner.wait(max(1, len(sizes) / 20))  # reading many processes takes time from them
    return own, whole
