"""The tries that wait, in the order of asking. They get only the cores that no trial has."""

import threading
from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from typing import Final

from sqlmodel import Session, col, func, select, update

from nomercy.bundles.bundle import Bundle
from nomercy.errors import HostError, InputError
from nomercy_runner import clock
from nomercy_runner.store.database import Store
from nomercy_runner.tournaments.bundles import archive_of
from nomercy_runner.tournaments.models import Tournament
from nomercy_runner.tournaments.tournament import find_tournament
from nomercy_server.accounts.models import Account, Role
from nomercy_server.contests.built_ins import built_ins_allowed
from nomercy_server.log import describe, log
from nomercy_server.submissions.queue import trials_under_way
from nomercy_server.workbench import tries
from nomercy_server.workbench.bench import bench_of
from nomercy_server.workbench.models import Progress, Tryout, TryoutGame
from nomercy_server.workbench.opponents import opponents_of
from nomercy_server.workbench.reports import Findings, Report
from nomercy_server.workbench.trying import Job

# It is told how to ask whether the try is still wanted, and returns None if it gave up.
Run = Callable[[Job, Callable[[], bool]], Findings | HostError | None]

_LONGEST: Final = timedelta(minutes=20)  # by the clock, since it may get hardly any of a core
_FAILED: Final = (
    "The server could not finish this try. That is not your bot's fault. Try again, and tell the "
    "organiser if it goes on."
)
_UNFINISHED: Final = (
    select(Tryout.id)
    .where(col(Tryout.status).in_([Progress.WAITING, Progress.RUNNING]))
    .order_by(col(Tryout.asked_at))
)


class Queue:
    """For one server's threads. A try that none of them holds begins again, whoever began it."""

    def __init__(self, store: Store, sandbox: bool, cores: int) -> None:
        self._store, self._sandbox, self._cores = store, sandbox, cores
        self._held: set[str] = set()
        self._lock = threading.Lock()

    def run_next(self, run: Run) -> bool:
        """Run one waiting try, and say whether there was one."""
        with self._lock, self._store.reading() as session:
            keys = session.exec(_UNFINISHED.limit(len(self._held) + 1)).all()
            key = next((key for key in keys if key not in self._held), None)
            if key is None or len(trials_under_way(session)) + len(self._held) >= self._cores:
                return False
            self._held.add(key)
        try:
            with self._store.writing() as session:
                session.exec(update(Tryout).filter_by(id=key).values(status=Progress.RUNNING))
            if findings := self._findings(key, run):
                _keep(self._store, key, findings)
        finally:
            with self._lock:
                self._held.remove(key)
        return True

    def _findings(self, key: str, run: Run) -> Findings | None:
        give_up = clock.now() + _LONGEST

        def is_wanted() -> bool:
            if clock.now() > give_up:
                raise InputError("The server is too busy to finish this try. Try again later.")
            with self._store.reading() as session:
                return session.exec(select(Tryout.id).filter_by(id=key)).first() is not None

        try:
            findings = run(_job_of(self._store, key, self._sandbox), is_wanted)
            if isinstance(findings, HostError):
                raise findings
        except InputError as error:
            return Findings(Report(trouble=str(error)), [])
        except Exception as error:
            log.error("A try at the workbench failed. %s", describe(error))
            return Findings(Report(trouble=_FAILED), [])
        return findings


def count_running(session: Session) -> int:
    running = select(func.count()).select_from(Tryout).filter_by(status=Progress.RUNNING)
    return session.exec(running).one()


def _job_of(store: Store, key: str, sandbox: bool) -> Job:
    with store.reading() as session:
        if (tryout := session.get(Tryout, key)) is None:
            raise InputError("It was deleted.")
        name = session.get_one(Tournament, tryout.tournament_id).name
        tournament = find_tournament(session, name, with_entries=False)
        bench = bench_of(session, tournament, session.get_one(Account, tryout.account_id))
        if (opponent := opponents_of(bench).get(tryout.opponent)) is None:
            raise InputError("That baseline has left the contest. Choose another opponent.")
        if bundle := opponent.program.bundle:
            opponent = opponent._replace(bundle=Bundle(bundle, archive_of(session, bundle)))
        is_student = bench.account.role == Role.STUDENT
        return Job(
            archive=tryout.archive or b"",
            barred=is_student and not built_ins_allowed(session, bench.contest),
            opponent=opponent,
            settings=replace(tournament.settings, seed=0).with_sandbox(sandbox),
            hidden=store.folders(),
            games=tries.GAMES,
            seconds=tries.SECONDS,
        )


def _keep(store: Store, key: str, findings: Findings) -> None:
    with store.writing() as session:
        done = update(Tryout).filter_by(id=key)
        done = done.values(status=Progress.DONE, report=findings.report.model_dump(), archive=None)
        if session.exec(done).rowcount:  # or else it was deleted meanwhile
            session.add_all(
                TryoutGame(
                    tryout_id=key,
                    number=number,
                    record=game.record,
                    players=[[player.name, player.fault] for player in game.players],
                    printed={str(move): text for move, text in game.printed.items()},
                )
                for number, game in enumerate(findings.games, start=1)
            )
