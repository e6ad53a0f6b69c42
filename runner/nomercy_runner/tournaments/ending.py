"""Ends a final before its plan is played out: for its time limit, or as an organiser asks.

It ends only where a lap does, so every table has had the same number of games.
"""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Final

from sqlmodel import Session

from nomercy.errors import InputError
from nomercy.execution.round_robin import Step
from nomercy.ranking.numbering import Schedule
from nomercy.ranking.standings import EarlyEnd, Status
from nomercy.ranking.tables import Table
from nomercy_runner import clock
from nomercy_runner.schedule.bill import Speeds, round_robins_share
from nomercy_runner.tournaments.entries import StoredEntry
from nomercy_runner.tournaments.models import Stage
from nomercy_runner.tournaments.stages import UPDATE_STAGE, StageKind, cut_short, read_schedule
from nomercy_runner.tournaments.tournament import StoredTournament, find_tournament, set_time_limit

_MARGIN: Final = 1.1  # for a lap that is slower than those before it
_UNITS_IN_A_LIMIT: Final = 30  # so that none of them is a large part of it
_LONGEST_UNIT: Final = 15.0  # seconds
_CLOSING_SECONDS: Final = 3  # for fitting the ratings, and stopping the workers


def speeds_of(entries: Mapping[int, StoredEntry]) -> Speeds:
    return Speeds.of({n: entry.game_seconds for n, entry in entries.items() if not entry.withdrawn})


def longest_unit(tournament: StoredTournament) -> float:
    """In seconds."""
    limit = tournament.finish_in and tournament.finish_in.total_seconds()
    return min(_LONGEST_UNIT, limit / _UNITS_IN_A_LIMIT) if limit else _LONGEST_UNIT


def seconds_left(tournament: StoredTournament, kind: str) -> float | None:
    """For the games of such a stage. Two units' time is kept for those that are under way."""
    if not (tournament.ends_by and tournament.finish_in):
        return None
    kept = 0 if kind == StageKind.PLAY_OFF else 1 - round_robins_share(tournament.plan)
    end = tournament.ends_by - kept * tournament.finish_in
    return (end - clock.now()).total_seconds() - 2 * longest_unit(tournament) - _CLOSING_SECONDS


def refuse_more(
    session: Session,
    tournament: StoredTournament,
    kind: str,
    tables: Sequence[Table],
    games: float,
    workers: float,
) -> bool:
    """Whether so many more games at each of these tables must stay unplayed. It notes why."""
    cause, left = None, seconds_left(tournament, kind)
    if tournament.round_robin.finish_asked:
        cause = EarlyEnd.ORGANISER
    elif left is not None:
        needed = games * speeds_of(tournament.entries).of_a_game_at(tables)
        if _MARGIN * needed >= left * workers:
            cause = EarlyEnd.ORGANISER if tournament.round_robin.retimed else EarlyEnd.TIME_LIMIT
    if cause:
        _final_of(session, tournament).ended_early = cause
    return cause is not None


def end_before(
    session: Session, name: str, schedule: Schedule, step: Step, workers: float
) -> int | None:
    """Call it before a step is stored. If the stage now ends early, returns its last game.

    A step that goes past that must be dropped.
    """
    tournament = find_tournament(session, name, with_entries=False)
    if tournament.status is Status.OPEN:
        return None
    _note_play(session, tournament, step.seconds)
    lap, tables = schedule.lap_of(step.reached), schedule.tables
    ahead, behind = lap[-1] - step.reached, lap.start - step.start
    is_first = lap.start == schedule.last_game + 1 - schedule.passes[-1] * len(tables)
    if tournament.round_robin.finish_asked:
        last = schedule.lap_of(step.start)[-1]
    elif tournament.ends_by and behind >= 0 and not is_first:  # the step begins a further lap
        last = lap.start - 1 if behind < ahead else lap[-1]
    else:
        return None
    if last == schedule.last_game:
        return None
    tournament, games = find_tournament(session, name), ahead / len(tables)
    if not refuse_more(session, tournament, tournament.stage.kind, tables, games, workers):
        return None
    cut_short(session, tournament.id, last, len(tables))
    return last


def _note_play(session: Session, tournament: StoredTournament, seconds: float) -> None:
    final = tournament.round_robin
    began = final.timed_from and final.timed_from + final.pause(seconds)
    key = {"id": tournament.id, "number": final.stage}
    session.connection().execute(
        UPDATE_STAGE, key | {"timed_from": began, "played_at": clock.now()}
    )


def change_time_limit(
    session: Session, tournament: StoredTournament, limit: timedelta | None
) -> None:
    """Whoever changes it while it runs picks the moment of the end, so that is put down to them."""
    if limit != tournament.finish_in and tournament.status is not Status.OPEN:
        final = _final_of(session, tournament)
        final.retimed |= final.timed_from is not None
    set_time_limit(session, tournament.id, limit)


def ask_to_finish(session: Session, tournament: StoredTournament) -> int:
    """Returns how many more games that takes, at most."""
    if tournament.status is Status.OPEN:
        raise InputError(f"The final of {tournament.name} has not begun. Close it first.")
    if tournament.status is Status.FINISHED:
        raise InputError(f"{tournament.name} is already finished.")
    _final_of(session, tournament).finish_asked = True
    stage = tournament.stage
    if not stage.games_left:
        return 0
    schedule = read_schedule(session, tournament.id, tournament.plan.leg)
    return schedule.lap_of(stage.reached + 1)[-1] - stage.reached


def start_the_clock(session: Session, tournament: StoredTournament) -> None:
    final = _final_of(session, tournament)
    if final.timed_from is None:
        final.timed_from = final.played_at = clock.now()


def _final_of(session: Session, tournament: StoredTournament) -> Stage:
    return session.get_one(Stage, (tournament.id, tournament.round_robin.stage))
