"""Gathers what a bot's page shows."""

from collections.abc import Mapping
from typing import Any, Final, NamedTuple

from sqlmodel import Session, select

from nomercy_runner.results.finding import Ending, GameFilter, ending_of, find_games
from nomercy_runner.results.versions import versions_of
from nomercy_runner.tournaments.entries import StoredEntry
from nomercy_runner.tournaments.models import Disqualification, Entry
from nomercy_runner.tournaments.queries import StoredSeat, read_games
from nomercy_runner.tournaments.tournament import StoredTournament
from nomercy_server.accounts.models import Account
from nomercy_server.contests.competitors import members_of
from nomercy_server.contests.models import Competitor
from nomercy_server.refusals import RefusalError
from nomercy_server.submissions.receipts import owns
from nomercy_server.web import lookups
from nomercy_server.web.pages.scale import Scale
from nomercy_server.web.snapshots import Snapshot

_GAMES_A_PAGE: Final = 20
_FAULTS_SHOWN: Final = 10


class Listing(NamedTuple):
    """Which faults and games the page lists."""

    entry: int | None = None  # by default the current version's
    wanted: GameFilter = GameFilter()
    after: int = 0
    samples: Mapping[int, str] | None = None  # in place of a search: games, and why each is shown


class _Line(NamedTuple):
    number: int
    own: StoredSeat
    others: list[StoredEntry]
    winner: StoredEntry
    ending: Ending
    rated: bool


def bot_values(
    session: Session,
    tournament: StoredTournament,
    snapshot: Snapshot,
    bot_id: int,
    listing: Listing,
    viewer: Account | None,
    address: str,
) -> dict[str, Any]:
    current = lookups.entry_of(tournament, bot_id)
    shown = current if listing.entry is None else listing.entry
    versions = {v.entry: v for v in versions_of(session, tournament, snapshot.standings, bot_id)}
    if shown not in versions:
        raise RefusalError(404, "This bot has no such version.")
    lookups.check_opponent(tournament, listing.wanted)
    rows = {row.bot_id: row for row in snapshot.standings.standings}
    private = owns(session, tournament.id, viewer, bot_id)
    competitor = session.get(Competitor, (tournament.id, bot_id)) if private else None
    ruling = select(Disqualification).filter_by(
        tournament_id=tournament.id, competitor=bot_id, lifted_at=None
    )
    faults = lookups.fault_reports(session, tournament, shown, address, 0, _FAULTS_SHOWN)
    games = _lines(session, tournament, shown, listing)
    podium = snapshot.standings.podium
    shared = [bots for bots in podium.places if bots[1:]] if podium and podium.settled else []
    return {
        "is_tied": any(rows[bot_id].bot in bots for bots in shared),
        "authors": members_of(session, competitor) if competitor else [],
        "row": rows[bot_id],
        "rows": rows,
        "meetings": dict(zip(rows, snapshot.meetings.of(bot_id, list(rows)), strict=True)),
        "versions": list(versions.values()),
        "scale": Scale.around(v.strength for v in versions.values() if v.strength),
        "current": versions[current],
        "version": versions[shown],
        "withdrawal": session.get_one(Entry, (tournament.id, shown)) if private else None,
        "ruling": session.exec(ruling).first() if private else None,
        "faults": faults if private else [fault.for_the_public() for fault in faults],
        "listing": listing,
        "filters": {"entry": listing.entry, **listing.wanted._asdict()},
        "games": games[:_GAMES_A_PAGE],
        "more": len(games) > _GAMES_A_PAGE,
    }


def _lines(
    session: Session, tournament: StoredTournament, entry: int, listing: Listing
) -> list[_Line]:
    if listing.samples is None:
        wanted, after = listing.wanted, listing.after
        numbers = find_games(session, tournament, entry, wanted, after, _GAMES_A_PAGE + 1)
    else:
        numbers = list(listing.samples)
    games = list(read_games(session, tournament.id, numbers=numbers))
    entries = lookups.entries_in(session, tournament, games)
    return [
        _Line(
            game.number,
            own=next(seat for seat in game.seats if seat.entry == entry),
            others=[entries[seat.entry] for seat in game.seats if seat.entry != entry],
            winner=entries[game.seats[game.winner].entry],
            ending=ending_of(game.record, tournament.settings),
            rated=not any(entries[s.entry].retired or entries[s.entry].unrated for s in game.seats),
        )
        for game in sorted(games, key=lambda game: numbers.index(game.number))
    ]
