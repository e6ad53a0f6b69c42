"""`nomercy collusion`."""

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING

from nomercy.cli.options import AsJson
from nomercy.ranking.printing import table_text
from nomercy.text import printable
from nomercy_runner.commands.options import Name

if TYPE_CHECKING:
    from nomercy_runner.results.collusion import Collusion


def collusion(name: Name, as_json: AsJson = False) -> None:
    """List the pairs in which one bot loses to the other far more than its other games predict."""
    from nomercy_runner.results.collusion import read_collusion

    report = read_collusion(name)
    print(json.dumps(report.model_dump()) if as_json else "\n".join(_describe(report)))


def _describe(report: "Collusion") -> Iterator[str]:
    if not report.comparable:
        yield "Nothing can be told: a pair is judged by games at other tables, and there are none."
        return
    looked_at = f"Bots: {report.bots:,}. Games: {report.games:,}."
    yield f"{looked_at} Pairs that stand out: {len(report.pairs):,}."
    if not report.pairs:
        return
    headings = ("Taker", "Giver", "Games", "Wins", "Share", "Expected", "Elo", "See games")
    rows = [
        (
            pair.taker,
            pair.giver,
            f"{pair.games:,}",
            f"{pair.taker_wins:,} to {pair.giver_wins:,}",
            f"{pair.share:.0%}" + "*" * pair.pooled,
            f"{pair.expected_share:.0%}",
            f"{pair.elo:+.1f}",
            " ".join(map(str, pair.examples)),
        )
        for pair in report.pairs
    ]
    yield f"\n{table_text(headings, rows)}\n"
    if any(pair.pooled for pair in report.pairs):
        yield "* Stands out only together with the taker's other opponents."
    for one in report.takers:
        yield printable(f"{one.taker} gains {one.elo:.0f} ±{one.margin:.0f} Elo in all.")
    yield "This is evidence, and no proof: a bug can look the same, and a taker may not know."
    yield "Watch the games and read the code before you judge."
