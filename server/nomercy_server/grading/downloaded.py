"""Where each student stands in a tournament that `run --from` made of a class's download."""

from typing import NamedTuple

from sqlmodel import Session, select

from nomercy.bundles.entrants import numbered
from nomercy.ranking.standings import Sort, StandingsRow, Status
from nomercy_runner.results.standings import standings_of
from nomercy_runner.tournaments.hand_ins import read_hand_ins
from nomercy_runner.tournaments.models import Disqualification, HandIn
from nomercy_runner.tournaments.tournament import StoredTournament
from nomercy_server.submissions.pseudonyms import pseudonym


class Outcome(NamedTuple):
    hand_in: HandIn
    result: StandingsRow | None
    status: str
    note: str
    score: float | None  # the percentage of its games that it won. None until all are played


def outcomes(session: Session, tournament: StoredTournament) -> list[Outcome]:
    """In the order of the download. Empty if there was none."""
    hand_ins = read_hand_ins(session, tournament.id)
    if not hand_ins:
        return []
    results: dict[int | None, StandingsRow] = {
        row.bot_id: row for row in standings_of(session, tournament, Sort.ELO).standings
    }
    in_force = select(Disqualification).filter_by(tournament_id=tournament.id, lifted_at=None)
    rulings: dict[int | None, str] = {one.competitor: one.reason for one in session.exec(in_force)}
    finished = tournament.status is Status.FINISHED
    return [
        _outcome(one, results.get(one.competitor), rulings.get(one.competitor), finished)
        for one in hand_ins
    ]


def made_up_names(session: Session, tournament: StoredTournament) -> dict[str, str]:
    """For a report on a download, by the bots' own names. They follow from the code alone."""
    # The first release did not store whose each bot was.
    own_bots = {one.competitor for one in read_hand_ins(session, tournament.id)}
    handed = sorted(
        (entry.version, entry.name)
        for entry in tournament.entries.values()
        if tournament.from_download
        and (entry.competitor in own_bots if own_bots else entry.program.bundle)
    )
    names = numbered([pseudonym(version) for version, _ in handed])
    return {own: name for (_, own), name in zip(handed, names, strict=True)}


def _outcome(
    hand_in: HandIn, result: StandingsRow | None, ruling: str | None, finished: bool
) -> Outcome:
    won = 0.0
    if result is None:
        status, why = "rejected", hand_in.refusal
    elif ruling is not None:
        status, why = "disqualified", ruling
    elif result.withdrawn:
        status, why = "withdrawn", result.withdrawn
    else:
        status, why, won = "accepted", None, round(result.percent_won or 0, 1)
    note = "; ".join(filter(None, ["marked late" if hand_in.late else None, why]))
    return Outcome(hand_in, result, status, note, won if finished else None)
