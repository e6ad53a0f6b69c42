"""`nomercy similar`."""

import json
from collections.abc import Iterator
from contextlib import closing
from typing import TYPE_CHECKING

from nomercy.cli.options import AsJson
from nomercy.text import printable
from nomercy_runner.commands.options import Name

if TYPE_CHECKING:
    from nomercy_server.grading.similarity.report import SimilarCode


def similar(name: Name, as_json: AsJson = False) -> None:
    """List those whose code is like another's, a built-in bot's or an example's."""
    from nomercy_runner.store.database import Store
    from nomercy_server.grading.similarity.report import similar_code

    with closing(Store()) as store:
        report = similar_code(store, name)
    if as_json:
        print(json.dumps(report.model_dump()))
    else:
        print(printable("\n".join(_describe(report))))


def _describe(report: "SimilarCode") -> Iterator[str]:
    found = len(report.pairs) + report.more_pairs
    yield f"Bots compared: {report.compared:,}. Similar pairs: {found:,}."
    if report.pairs:
        yield "\nAlike  Tokens  Pair"
    for pair in report.pairs:
        one, other = (
            f"{account} (team {team})" if team else account
            for account, team in zip(pair.accounts, pair.teams, strict=True)
        )
        mark = "  (identical)" * pair.identical
        yield f"{pair.similarity:5.0%}  {pair.tokens:6,}  {one}  and  {other}{mark}"
    if report.more_pairs:
        yield f"Pairs that are no more alike, and not listed: {report.more_pairs:,}."
    if report.pairs:
        yield "\nLikeness is no proof of copying. Read the code before you judge."
    if report.too_short:
        yield f"Bots with too little code of their own to compare: {report.too_short:,}."
    if report.common_tokens:
        yield f"Tokens ignored because most of the class has them: {report.common_tokens:,}."
    for omission in report.left_out:
        yield f"Left out for {omission.account}: {omission.file} ({omission.reason})."
