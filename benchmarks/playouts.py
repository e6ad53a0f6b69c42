"""Random playouts a second in each kit, as a ratio to the compiled Python engine in the same run.

Each takes the first decision of the same rounds, makes a sample, and plays clones of it to the end.
A kit is built and started as a bot is, and is charged all the CPU time of its process: its start,
its reading, and any compiling just in time.
"""

import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

from nomercy import Rules, View
from nomercy.authoring.scaffold import write_starter
from nomercy.bundles.entrants import read_entrant
from nomercy.engine.compiled import WHY_PLAIN
from nomercy.engine.core import decision, game_start, make_forced_moves
from nomercy.engine.game import seeded_game
from nomercy.engine.round import round_of
from nomercy.languages.records import LANGUAGES, PYTHON, runtime_variables
from nomercy.launch import builder
from nomercy.launch.limits import Limits
from nomercy.launch.pool import hello_for
from nomercy.protocol.lines import batch_lines, hello_lines

BOTS = Path(__file__).with_name("playout-bots")
ROUNDS = 500
PLAYOUTS = {2: 600, 6: 120}  # from each round, by seats
RUNS = 3


def first_decisions(seats: int) -> tuple[bytes, list[View]]:
    """As a line bot's input, and as Python's views."""
    batch, views = b"", []
    for number in range(1, ROUNDS + 1):
        state = seeded_game(seats, Rules(), 1, number).round
        make_forced_moves(state)
        batch += game_start(number, state.turn, seats, number) + decision(state, number, 0, False)
        views.append(round_of(state, number).view(state.turn))
    hello = hello_lines(hello_for(Rules(), Limits()), [("playouts", str(PLAYOUTS[seats]))])
    return hello + batch_lines(batch, 1), views


def in_python(views: list[View], playouts: int) -> tuple[int, float]:
    """The moves made, and the CPU seconds."""
    rng, moves, began = Random(1), 0, time.process_time()
    for view in views:
        world = view.sample(rng)
        moves += sum([world.clone().playout() for _ in range(playouts)])
    return moves, time.process_time() - began


def built(folder: Path, language: str) -> Callable[[bytes], tuple[int, float]]:
    source, copy = folder / language, folder / f"{language}-built"
    write_starter(source, language)
    shutil.copy(BOTS / LANGUAGES[language].main, source)
    program = read_entrant(str(source)).program
    build = [sys.executable, "-P", builder.__file__, str(copy), *program.build]
    subprocess.run(build, cwd=source, stdout=subprocess.DEVNULL, check=True)
    variables = os.environ | runtime_variables(Limits().memory)

    def run(lines: bytes) -> tuple[int, float]:
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        done = subprocess.run(
            program.command, cwd=copy, env=variables, input=lines, capture_output=True, check=True
        )
        seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
        assert done.stdout.count(b"answer ") == ROUNDS, done.stdout
        return sum(int(line) for line in done.stderr.splitlines() if line.isdigit()), seconds

    return run


def main(folder: Path) -> None:
    assert not WHY_PLAIN, f"The engine is plain Python, as {WHY_PLAIN}."
    kits = {language: built(folder, language) for language in LANGUAGES}
    for seats, each in PLAYOUTS.items():
        lines, views = first_decisions(seats)
        runs = [
            {PYTHON: in_python(views, each)} | {name: kit(lines) for name, kit in kits.items()}
            for _ in range(RUNS)
        ]
        playouts = ROUNDS * each
        print(f"{seats} seats, median of {RUNS} runs of {playouts:,} playouts")
        for name, (moves, _) in runs[0].items():
            rate = statistics.median(playouts / run[name][1] for run in runs)
            ratios = [run[PYTHON][1] / run[name][1] for run in runs]
            print(
                f"{name:11} {rate:8,.0f} playouts/s of {moves / playouts:.1f} moves, "
                f"{statistics.median(ratios):.2f} of Python's "
                f"({min(ratios):.2f} to {max(ratios):.2f})"
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
