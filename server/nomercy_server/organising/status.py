"""What the workers are doing, who is waiting for them, and for how long.

All of it is read from the store, so a command, a page and Prometheus say the same.
"""

from collections import Counter
from datetime import datetime
from typing import NamedTuple

from pydantic import BaseModel, Field
from sqlmodel import Session, col, func, select

from nomercy.options.games import usable_cores
from nomercy.ranking.standings import Status
from nomercy_runner import clock
from nomercy_runner.clock import roughly
from nomercy_runner.schedule.bill import Bill
from nomercy_runner.store.database import SERVER_CLAIM
from nomercy_runner.tournaments.ending import speeds_of
from nomercy_runner.tournaments.models import Entry, Tally, Tournament
from nomercy_runner.tournaments.nodes import read_nodes
from nomercy_runner.tournaments.stages import StageKind
from nomercy_runner.tournaments.tournament import StoredTournament, find_tournament
from nomercy_server.contests.final import plan_the_final
from nomercy_server.contests.models import Contest
from nomercy_server.contests.waiting import FIRST_SECONDS, waiting_for_games
from nomercy_server.grading.costs import seconds_for_grades
from nomercy_server.grading.due import due_measurements
from nomercy_server.grading.models import Measurement
from nomercy_server.submissions.models import Submission, Verdict


class Node(BaseModel):
    name: str
    workers: int = Field(description="An idle server has none.")
    cores: int


class Queue(BaseModel):
    trials: int = Field(default=0, description="Uploads that wait for a verdict")
    first_games: int = Field(default=0, description="Entries that wait for their first games")
    first_readings: int = Field(default=0, description="Goals that wait for a first reading")
    grades: int = Field(default=0, description="Goals that wait for a grade")
    games: int = Field(default=0, description="Games that are planned")
    practice: int = Field(
        default=0, description="Goals whose practice goes on while workers are idle"
    )

    def lines(self) -> list[tuple[str, int]]:
        """What is not empty, in words."""
        return [(str(Queue.model_fields[key].description), count) for key, count in self if count]


class BotTime(BaseModel):
    bot: str
    bot_id: int
    seconds: float = Field(description="Of the workers' time, with earlier versions and goals.")
    game_seconds: float | None = Field(description="That its current version takes for a game.")


class TournamentStatus(BaseModel):
    tournament: str
    status: Status
    nodes: list[Node]
    queue: Queue
    seconds_left: float = Field(description="Until nobody is waiting, if nothing new arrives.")
    ends_by: datetime | None = Field(description="By its time limit, once that has begun to run.")
    bots: list[BotTime] = Field(description="Whichever has taken the most time comes first.")


class Overview(BaseModel):
    nodes: list[Node]
    tournaments: list[TournamentStatus] = Field(description="Those that are not finished.")


class ContestBill(NamedTuple):
    """Of what follows the deadline, if the entries stay as they are."""

    final: Bill
    grades: float  # seconds of one core

    def sentences(self) -> list[str]:
        final = f"The final: {' '.join(self.final.sentences())}"
        there = roughly(self.grades / self.final.workers)
        grades = f"The grades come first, and take about {roughly(self.grades)} of one core"
        return [f"{grades}, or {there} on its workers.", final] if self.grades else [final]


def overview(session: Session) -> Overview:
    unfinished = select(Tournament.name).where(Tournament.status != Status.FINISHED)
    names = session.exec(unfinished.order_by(col(Tournament.id))).all()
    tournaments = [status_of(session, find_tournament(session, name)) for name in names]
    return Overview(nodes=_nodes(session, None), tournaments=tournaments)


def status_of(session: Session, tournament: StoredTournament) -> TournamentStatus:
    nodes = _nodes(session, SERVER_CLAIM if tournament.served else tournament.id)
    workers, queue, seconds = _workers(session, tournament, nodes), Queue(), 0.0
    if tournament.served:
        queue, seconds = _queue_of(session, tournament)
    games = 0.0
    if tournament.stage.kind != StageKind.REFINING and tournament.status is not Status.FINISHED:
        queue.games = tournament.stage.games_left
        games = _seconds_for_the_stage(session, tournament) / workers
    if tournament.ends_by:
        games = min(games, max(0, (tournament.ends_by - clock.now()).total_seconds()))
    elif tournament.finish_in and tournament.status is not Status.OPEN:
        games = min(games, tournament.finish_in.total_seconds())
    return TournamentStatus(
        tournament=tournament.name,
        status=tournament.status,
        nodes=nodes,
        queue=queue,
        seconds_left=round(seconds / workers + games, 1),
        ends_by=None if tournament.status is Status.FINISHED else tournament.ends_by,
        bots=_bots(session, tournament),
    )


def bill_of(session: Session, tournament: StoredTournament) -> ContestBill | None:
    """None once the entries are frozen, and while they are too few for a table."""
    if tournament.status is not Status.OPEN:
        return None
    workers = _workers(session, tournament, _nodes(session, SERVER_CLAIM))
    _, tables, final = plan_the_final(tournament, workers)
    return ContestBill(final, seconds_for_grades(session, tournament.id)) if tables else None


def _nodes(session: Session, runner: int | None) -> list[Node]:
    found = read_nodes(session, runner).items()
    return [Node(name=name, **size._asdict()) for name, size in found]


def _workers(session: Session, tournament: StoredTournament, nodes: list[Node]) -> int:
    """That it could have. If nothing is playing it, those of this machine."""
    contest = session.get(Contest, tournament.id)
    cores = sum(node.cores for node in nodes) or usable_cores()
    return min(cores, (contest.workers if contest else None) or cores)


def _queue_of(session: Session, tournament: StoredTournament) -> tuple[Queue, float]:
    """With the seconds of one core that it holds, trials and the current stage aside."""
    pending = select(func.count()).select_from(Submission)
    pending = pending.filter_by(tournament_id=tournament.id, status=Verdict.PENDING)
    queue = Queue(trials=session.exec(pending).one())
    if tournament.status is Status.OPEN:
        queue.first_games = len(waiting_for_games(session, tournament.id))
    seconds = queue.first_games * FIRST_SECONDS
    for due, progress in due_measurements(session, tournament.id).items():
        if progress.can_wait(due):
            queue.practice += 1
        elif due.graded:
            queue.grades += 1
        else:
            queue.first_readings += 1
            seconds += due.awaited_seconds - progress.seconds
    if queue.grades and session.get_one(Contest, tournament.id).grading:
        seconds += seconds_for_grades(session, tournament.id)
    return queue, seconds


def _seconds_for_the_stage(session: Session, tournament: StoredTournament) -> float:
    """Of one core, for what is left of it."""
    stage, each = tournament.stage, speeds_of(tournament.entries).by_entry
    if not stage.games_left:
        return 0.0
    seated = select(Tally.entry, func.count()).filter_by(tournament_id=tournament.id)
    seated = seated.where(Tally.table_number >= stage.first_table).group_by(col(Tally.entry))
    a_game_at_each = sum(each.get(entry, 0) * tables for entry, tables in session.exec(seated))
    return a_game_at_each * sum(stage.passes) * stage.games_left / stage.games


def _bots(session: Session, tournament: StoredTournament) -> list[BotTime]:
    played = select(Entry.competitor, func.sum(Entry.seconds + Entry.start_seconds))
    played = played.filter_by(tournament_id=tournament.id).group_by(col(Entry.competitor))
    measured = select(Submission.competitor, func.sum(Measurement.seconds))
    measured = measured.filter_by(tournament_id=tournament.id).join(Measurement)
    seconds = Counter(dict(session.exec(played).all()))
    seconds.update(dict(session.exec(measured.group_by(col(Submission.competitor))).all()))
    bots = (
        BotTime(
            bot=entry.name,
            bot_id=entry.competitor,
            seconds=round(seconds[entry.competitor], 3),
            game_seconds=entry.game_seconds and round(entry.game_seconds, 6),
        )
        for entry in tournament.entries.values()
    )
    return sorted(bots, key=lambda one: (-one.seconds, one.bot))
