"""Peak resident memory of `nomercy run`, for a small and a ten times larger tournament."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

SIZES = (20_000, 200_000)


def peak_mebibytes(games: int) -> tuple[float, float]:
    """Of the runner's own process, and of it with Ray, the workers and the bots."""
    nomercy = Path(sys.executable).with_name("nomercy")
    command = [nomercy, "run", "a=random", "b=random", "--games", str(games), "--seed", "1"]
    own = whole = 0
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"NOMERCY_HOME": home, "NOMERCY_DATABASE_URL": ""}
        runner = psutil.Popen(command, env=environment, stdout=subprocess.DEVNULL)
        while runner.poll() is None:
            with suppress(psutil.Error):
                sizes = [p.memory_info().rss for p in (runner, *runner.children(recursive=True))]
                own, whole = max(own, sizes[0]), max(whole, sum(sizes))
            time.sleep(0.2)
    if runner.returncode:
        sys.exit("The tournament failed.")
    return own / 2**20, whole / 2**20


def main() -> None:
    small, large = peaks = [peak_mebibytes(games) for games in SIZES]
    print("  games  runner MiB  all processes MiB")
    for games, (own, whole) in zip(SIZES, peaks, strict=True):
        print(f"{games:7,} {own:11.0f} {whole:18.0f}")
    print(f"  ratio {large[0] / small[0]:11.2f} {large[1] / small[1]:18.2f}")


if __name__ == "__main__":
    main()
