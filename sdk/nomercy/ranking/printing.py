"""Prints standings and lists, with every name kept as text."""

import html
import io
import re
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, Final

from rich import box
from rich.console import Console
from rich.table import Table

from nomercy.text import command_line, printable

if TYPE_CHECKING:
    from nomercy.ranking.standings import StandingsRow, StandingsTable

HEADINGS: Final = (
    *("Rank", "Range", "Bot", "Elo", "95%", "Games", "Wins", "Win %"),
    *("Points", "Mean", "KOs", "Faults"),
)
TEXT_COLUMNS: Final = (
    "Bot",
    "Taker",
    "Giver",
    "Node",
    "Email",
    "Login",
    "Old",
    "New",
    "Faults",
    "Tournament",
    "Status",
    "Started",
    "Account",
    "Role",
    "Token",
)
_NARROWEST_NAME: Final = 8


class Format(StrEnum):
    TABLE = "table"
    JSON = "json"
    CSV = "csv"
    MD = "md"


def print_standings(standings: "StandingsTable", style: Format, server: str = "") -> None:
    """`server` is where they came from, if not from the store."""
    rows = standings.standings
    if style is Format.JSON:
        print(standings.as_json())
    elif style is Format.CSV:
        standings.write_csv(text := io.StringIO())
        print(printable(text.getvalue()), end="")
    elif style is Format.MD:
        _print_markdown(standings, server)
    else:
        print(printable(f"{_title(standings)}\n"))
        print_table(HEADINGS, [cells_of(row) for row in rows])
        print("", *map(printable, _notes(standings, server) + _reasons(standings)), sep="\n")


def print_table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    print(table_text(headings, rows))


def table_text(
    headings: Sequence[str], rows: Sequence[Sequence[str]], for_terminal: bool | None = None
) -> str:
    """No figure is ever cut short. On a narrow terminal long texts wrap, and then whole lines."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 0, 0, 1))
    narrowest = 0
    for index, heading in enumerate(headings):
        text = heading in TEXT_COLUMNS
        table.add_column(
            heading, justify="left" if text else "right", no_wrap=not text, overflow="fold"
        )
        widest = max(len(cells[index]) for cells in (headings, *rows))
        narrowest += 2 + (min(widest, _NARROWEST_NAME) if text else widest)
    for row in rows:
        table.add_row(*map(printable, row))
    console = Console(
        markup=False, highlight=False, emoji=False, force_jupyter=False, force_terminal=for_terminal
    )
    console.width = max(console.width, narrowest) if console.is_terminal else 10_000
    with console.capture() as captured:
        console.print(table)
    return "\n".join(line.rstrip() for line in captured.get().splitlines())


def _title(standings: "StandingsTable") -> str:
    games = f"{standings.games:,}"
    if standings.status == "open":
        games = f"open, with a provisional table from {games}"
    elif standings.status != "finished":
        games = f"unfinished ({standings.status}), {games} of {standings.planned_games:,}"
    seed = f", seed {standings.seed}" if standings.seed else ""
    return f"{standings.tournament}: {games} games, {standings.seats} seats{seed}"


def _notes(standings: "StandingsTable", server: str) -> list[str]:
    by = "Elo" if standings.sort == "elo" else "mean points"
    notes = [f"Ranked by {by}. Range is the ranks that these games cannot rule out."]
    if not any(row.games for row in standings.standings if not row.withdrawn):
        notes = ["No game is rated, so this order means nothing."]
    elif any(row.rank is None for row in standings.standings):
        notes.append("A bot with no rated games has no rank.")
    if standings.missing_entries:
        notes.append(
            f"Entries that are missing, as the server could not try their uploads: "
            f"{standings.missing_entries:,}. The ranking may change once that is settled."
        )
    if standings.ended_early and standings.status == "finished":
        notes.append(f"It was {standings.ended_early.words}, with all tables at the same count.")
    notes += _podium(standings)
    if standings.anchor:
        notes.append(
            f"{standings.anchor} is pinned at 1500, and the intervals are of the gap to it."
        )
    if standings.too_wide and standings.status == "finished":
        wide = ", ".join(standings.too_wide)
        notes.append(f"It stopped with these still wider than ±{standings.precision:g}: {wide}.")
    if not standings.seed:
        notes.append(f"The seed is shown at the end. Its hash is {standings.seed_hash}.")
    if not standings.limits.sandbox:
        notes.append("Played with --no-sandbox: the bots could have seen or disturbed anything.")
    if any(row.faults or (row.withdrawn and not row.disqualified) for row in standings.standings):
        where = ("--server", server) if server else ()
        command = command_line("faults", standings.tournament, *where)
        notes.append(f"For the causes of faults: {command}")
    return notes + [
        f"{row.bot} was disqualified. Its games are not rated."
        if row.disqualified
        else f"{row.bot} was withdrawn: it {row.withdrawn}. Its games are not rated."
        for row in standings.standings
        if row.withdrawn
    ]


def _reasons(standings: "StandingsTable") -> list[str]:
    """Only for the terminal, since the other formats are for handing on."""
    return [
        f"The reason for disqualifying {row.bot}: {standings.reasons[row.bot_id]}"
        for row in standings.standings
        if standings.reasons.get(row.bot_id)
    ]


def _podium(standings: "StandingsTable") -> list[str]:
    podium, finished = standings.podium, standings.status == "finished"
    if podium is None or not podium.places:
        return []
    games = sum(play_off.games for play_off in podium.play_offs)
    if podium.settled:
        heading = f"The podium is settled. Bots within {standings.plan.margin:g} Elo are tied."
    else:
        heading = (
            f"The podium is not settled{'' if finished else ' yet'}. These may hold each place."
        )
    played = (
        f"Play-offs: {len(podium.play_offs)}, of {games:,} games. A figure with * leaves them out."
    )
    steps = [f"  Place {places}: {', '.join(bots)}" for places, bots in podium.steps()]
    opponents = ["  The bots that the others play against take no place."] * bool(
        standings.plan.against
    )
    return [heading, *steps, *opponents, *([played] if games else [])]


def cells_of(row: "StandingsRow") -> list[str]:
    low, high = row.rank_low, row.rank_high
    of_fewer = "*" if row.averaged_games < row.games else ""
    out = "disqualified" if row.disqualified else "withdrawn" if row.withdrawn else "-"
    return [
        str(row.rank or "-"),
        str(low or "-") if low == high else f"{low}-{high}",
        row.bot,
        out if row.elo is None else f"{row.elo:.0f}",
        "-" if row.margin is None else f"±{row.margin:.0f}",
        f"{row.games:,}",
        f"{row.wins:,}",
        "-" if row.percent_won is None else f"{row.percent_won:.1f}{of_fewer}",
        f"{row.points:,}",
        f"{row.mean_points:.1f}{of_fewer}" if row.games else "-",
        f"{row.knockouts:,}",
        faults_text(row.faults),
    ]


def faults_text(faults: Mapping[str, int]) -> str:
    return ", ".join(f"{count:,} {kind}" for kind, count in faults.items()) or "-"


def _print_markdown(standings: "StandingsTable", server: str) -> None:
    rule = ["---" if heading in TEXT_COLUMNS else "--:" for heading in HEADINGS]
    rows = [[_escape(cell) for cell in cells_of(row)] for row in standings.standings]
    print(f"**{_escape(_title(standings))}**\n")
    for cells in (HEADINGS, rule, *rows):
        print(f"| {' | '.join(cells)} |")
    for note in _notes(standings, server):
        print(f"\n{_escape(note)}")


def _escape(text: str) -> str:
    return re.sub(r"[\\`*_\[\]|~#$]", r"\\\g<0>", html.escape(printable(text), quote=False))
