"""`nomercy status`."""

import json
from typing import TYPE_CHECKING, Annotated, Final

import typer

from nomercy.cli.options import AsJson
from nomercy.ranking.printing import print_table
from nomercy.text import printable
from nomercy_runner.clock import roughly

if TYPE_CHECKING:
    from nomercy_server.organising.status import Node, TournamentStatus

_MOST_BOTS: Final = 10


def status(
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME]", help="A tournament's name.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show the nodes, the queue and the time left, and for one tournament which bots take it."""
    from nomercy_runner.tournaments.tournament import find_tournament
    from nomercy_server.commands.reading import reading
    from nomercy_server.organising.status import Overview, bill_of, overview, status_of

    with reading() as session:
        tournament = None if name is None else find_tournament(session, name)
        found = status_of(session, tournament) if tournament else overview(session)
        bill = bill_of(session, tournament) if tournament and not as_json else None
    if as_json:
        print(json.dumps(found.model_dump(mode="json")))
        return
    _print_nodes(found.nodes)
    for one in found.tournaments if isinstance(found, Overview) else [found]:
        _print_queue(one)
    if not isinstance(found, Overview):
        print(*(bill.sentences() if bill else ()), sep="\n", end="\n" * bool(bill))
        _print_bots(found)


def _print_nodes(nodes: list["Node"]) -> None:
    if nodes:
        rows = [(node.name, str(node.workers), str(node.cores)) for node in nodes]
        print_table(("Node", "Workers", "Cores"), rows)
    else:
        print("No node is at work. Times are for the cores of this machine.")


def _print_queue(one: "TournamentStatus") -> None:
    left = f", with about {roughly(one.seconds_left)} of work left" if one.seconds_left else ""
    limit = f" Its time is up at {one.ends_by.astimezone():%Y-%m-%d %H:%M}." if one.ends_by else ""
    print(printable(f"\n{one.tournament} is {one.status}{left}.{limit}"))
    for words, count in one.queue.lines():
        print(f"  {words}: {count:,}")


def _print_bots(one: "TournamentStatus") -> None:
    if total := sum(bot.seconds for bot in one.bots):
        rows = [
            (
                bot.bot,
                roughly(bot.seconds),
                f"{bot.seconds / total:.0%}",
                "-" if bot.game_seconds is None else f"{1000 * bot.game_seconds:,.1f} ms",
            )
            for bot in one.bots[:_MOST_BOTS]
        ]
        print()
        print_table(("Bot", "Time", "Share", "A game"), rows)
