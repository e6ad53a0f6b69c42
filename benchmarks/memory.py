"""Peak memory of `nomercy run`, for a small and a ten times larger tournament."""

from tournaments import random_bots, run

SIZES = (20_000, 200_000)


def main() -> None:
    small, large = runs = [run(random_bots(2), "--games", n, watch_memory=True) for n in SIZES]
    print("  games  runner MiB  all processes MiB")
    for games, one in zip(SIZES, runs, strict=True):
        print(f"{games:7,} {one.runner_memory / 2**20:11.0f} {one.whole_memory / 2**20:18.0f}")
    ratios = large.runner_memory / small.runner_memory, large.whole_memory / small.whole_memory
    print(f"  ratio {ratios[0]:11.2f} {ratios[1]:18.2f}")


if __name__ == "__main__":
    main()
