"""A tournament's public pages as a static site."""

import shutil
from collections.abc import Callable
from contextlib import closing
from itertools import product
from pathlib import Path
from typing import Final

from nomercy.out_folder import make_empty_folder
from nomercy.ranking.standings import Sort, StandingsTable
from nomercy.viewer.chances import work_out_each
from nomercy.viewer.page import script, style
from nomercy_runner.results.export import Export
from nomercy_runner.store.database import Store
from nomercy_runner.tournaments.entries import show_as
from nomercy_runner.tournaments.tournament import find_tournament, open_tournament
from nomercy_server.grading.downloaded import made_up_names
from nomercy_server.subprocesses import call_apart
from nomercy_server.web.pages.bot import Listing
from nomercy_server.web.pages.grid import Grid
from nomercy_server.web.pages.links import MaskedLinks, StaticLinks
from nomercy_server.web.pages.replay import replay_of
from nomercy_server.web.pages.samples import samples_of
from nomercy_server.web.pages.tournament import STATIC, TournamentPages, Visit
from nomercy_server.web.snapshots import Snapshot, read_results

_GRAPHS_AT_ONCE: Final = 40


def write_report(
    store: Store, name: str, out: Path, advance: Callable[[int, int], None] = lambda done, of: None
) -> None:
    """`advance` is told how many of the pages that take time are done."""
    with open_tournament(store, name) as (session, tournament):
        make_empty_folder(out)
        show_as(session, made_up_names(session, tournament))
        tournament = find_tournament(session, name)
        snapshots = {sort: Snapshot(read_results(session, name, sort)) for sort in Sort}
        by_elo = snapshots[Sort.ELO]
        chosen = {number: samples_of(session, by_elo, number) for number in tournament.entries}
        sample = {number for games in chosen.values() for number in games}
        standings, links = by_elo.standings, StaticLinks(sample)
        if tournament.from_download:
            places = {row.bot_id: place for place, row in enumerate(standings.standings)}
            standings, links = _masked(standings, places), MaskedLinks(sample, places)
        pages = TournamentPages(session, tournament, Visit(links))
        files = {
            links.standings(by): pages.standings(one).decode() for by, one in snapshots.items()
        }
        grid = Grid(by_elo)
        bands = ([band.number for band in side] or [1] for side in (grid.down, grid.across))
        for rows, columns in product(*bands):
            part = pages.head_to_head(by_elo, rows, columns)
            files[links.head_to_head(rows, columns)] = part.decode()
        slow_pages, quick_pages = len(tournament.entries) + len(sample), len(files)
        for number, entry in tournament.entries.items():
            page = pages.bot(by_elo, entry.competitor, Listing(samples=chosen[number]))
            files[links.bot(entry.competitor)] = page
            advance(len(files) - quick_pages, slow_pages)
        for first in range(0, len(sample), _GRAPHS_AT_ONCE):
            numbers = sorted(sample)[first : first + _GRAPHS_AT_ONCE]
            graphs = call_apart(work_out_each, [replay_of(session, tournament, n) for n in numbers])
            for number, chances in zip(numbers, graphs, strict=True):
                files[str(links.game(number))] = pages.game(number, chances)
            advance(len(files) - quick_pages, slow_pages)
        if games_file := links.download("export.jsonl"):
            export = Export(session, tournament, everything=False)
            with (
                (out / games_file).open("w", encoding="utf-8", newline="") as lines,
                closing(export.games(session)) as games,
            ):
                export.write_jsonl(games, lines)
    files["standings.json"] = standings.as_json()
    for file, text in files.items():
        (out / file).write_text(text, encoding="utf-8")
    with (out / "standings.csv").open("w", encoding="utf-8", newline="") as table:
        standings.write_csv(table)
    shutil.copytree(STATIC, out / "static")
    (out / links.static("replay.js")).write_text(script(), encoding="utf-8")
    (out / links.static("replay.css")).write_text(style(), encoding="utf-8")


def _masked(table: StandingsTable, places: dict[int, int]) -> StandingsTable:
    """Without the seed and the schedule, which would tell each bot's place in the download."""
    rows = [row.model_copy(update={"bot_id": places[row.bot_id]}) for row in table.standings]
    schedule = table.schedule.model_copy(update={"entries": []})
    return table.model_copy(update={"standings": rows, "seed": None, "schedule": schedule})
