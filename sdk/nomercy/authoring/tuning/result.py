"""Runs a search, and says what came of it. It loads without the extra `tune`."""

from collections.abc import Callable, Sequence
from importlib.util import find_spec
from typing import Any

from nomercy.authoring.comparing.match import Match, local_executor
from nomercy.authoring.tuning.options import TuningOptions
from nomercy.authoring.tuning.ranges import Range
from nomercy.authoring.tuning.trials import Trials
from nomercy.errors import InputError


def require_the_extra() -> None:
    if not (find_spec("cmaes") and find_spec("tomlkit")):
        raise InputError(
            "Tuning needs the extra `tune`, which is two more packages: pip install cmaes tomlkit"
        )


def search(
    match: Match, ranges: Sequence[Range], options: TuningOptions, on_games: Callable[[int], None]
) -> dict[str, Any]:
    """docs/reference/formats.md gives the keys."""
    from nomercy.authoring.tuning.search import tune

    with local_executor(options.workers) as executor:
        trials = Trials(match, executor, on_games)
        tuned = tune(trials, ranges, options.max_games, options.seed)
    return {
        "bot": match.entrants[0].name,
        "against": match.entrants[1].name,
        "seats": options.seats,
        "parameters": tuned.parameters,
        **tuned.gain._asdict(),
        "confirmed": tuned.gain.elo_low > 0,
        "games": trials.games,
        "fresh_games": tuned.fresh_games,
        "forfeits": trials.forfeits,
        "first_fault": trials.first_fault,
        "written": None,
        "seed": str(options.seed),
    }


def findings(result: dict[str, Any], ranges: Sequence[Range]) -> list[str]:
    lines = [f"{result['bot']} against {result['against']}, after {result['games']:,} games:"]
    for one in ranges:
        value = result["parameters"][one.name]
        was = "" if one.current is None else f" (was {one.current})"
        end = ", at the end of its range" if value in (one.low, one.high) else ""
        lines.append(f"  {one.name} = {value}{was}{end}")
    lines.append(
        f"Elo gain {result['elo']:+.0f}, 95% interval {result['elo_low']:+.1f} to "
        f"{result['elo_high']:+.1f}, from {result['fresh_games']:,} games on fresh deals."
    )
    if result["forfeits"]:
        lines.append(f"{result['forfeits']:,} games were forfeited. First: {result['first_fault']}")
    return lines
