"""Takes a try in, if it is within its author's allowance, and finds what came of it."""

import math
from datetime import timedelta
from typing import Any, Final

from sqlmodel import col, delete, func, select

from nomercy.engine.rules import Rules
from nomercy.errors import InputError
from nomercy.viewer.replay import Player, Replay
from nomercy_runner import clock
from nomercy_server.accounts.models import Role
from nomercy_server.contests.lateness import check_timing
from nomercy_server.refusals import RefusalError
from nomercy_server.workbench.bench import Bench
from nomercy_server.workbench.models import Progress, Tryout, TryoutGame
from nomercy_server.workbench.opponents import opponents_of
from nomercy_server.workbench.reports import Report

TRIES_AN_HOUR: Final = 60
GAMES: Final = 60  # a whole number of turns of the seats, however many there are
SECONDS: Final = 30  # of CPU time
KEPT: Final = 3  # of an account's latest tries, the report and the games
_HOUR: Final = timedelta(hours=1)


def check_may_try(bench: Bench, opponent: str) -> None:
    """Once a student's uploads are closed, the cores are for the final and the grades."""
    if opponent not in opponents_of(bench):
        raise InputError("Choose a built-in bot or a baseline from the list. Reload to renew it.")
    now = clock.now()
    if bench.account.role == Role.STUDENT:
        try:
            check_timing(bench.session, bench.tournament, bench.account, now)
        except RefusalError as error:
            raise RefusalError(409, f"{error} Try closes when your uploads do.") from None
    earlier = _tries_of(bench)
    if any(one.status != Progress.DONE for one in earlier):
        raise RefusalError(429, "Your last try is not over yet. Wait for its result.", 2)
    if len(recent := _within_the_hour(earlier)) >= TRIES_AN_HOUR:
        wait = math.ceil((recent[-1].asked_at + _HOUR - now).total_seconds())
        problem = (
            f"You have used your {TRIES_AN_HOUR} tries for this hour. The next is in "
            f"{math.ceil(wait / 60)} minutes. You can still submit."
        )
        raise RefusalError(429, problem, wait)


def ask_for_try(bench: Bench, draft: str, archive: bytes, opponent: str) -> Tryout:
    check_may_try(bench, opponent)
    earlier = _tries_of(bench)
    counted = _within_the_hour(earlier)
    for old in earlier[KEPT - 1 :]:
        if old not in counted:
            bench.session.delete(old)
        elif old.report:
            old.report = {}
            bench.session.exec(delete(TryoutGame).filter_by(tryout_id=old.id))
    tryout = Tryout(
        **bench.owner, draft=draft, asked_at=clock.now(), opponent=opponent, archive=archive
    )
    bench.session.add(tryout)
    return tryout


def tries_left(bench: Bench) -> int:
    return TRIES_AN_HOUR - len(_within_the_hour(_tries_of(bench)))


def latest_try(bench: Bench, draft: str) -> Tryout | None:
    return next((one for one in _tries_of(bench)[:KEPT] if one.draft == draft), None)


def try_called(bench: Bench, key: str) -> Tryout:
    tryout = bench.session.exec(bench.own(Tryout).filter_by(id=key)).first()
    if tryout is None or (tryout.status == Progress.DONE and not tryout.report):
        raise RefusalError(404, f"You have no such try. Only your last {KEPT} are kept.")
    return tryout


def place_of(bench: Bench, tryout: Tryout) -> int:
    """Among all that wait, from 1. It is 0 once it has begun."""
    if tryout.status != Progress.WAITING:
        return 0
    waiting = select(func.count()).select_from(Tryout).filter_by(status=Progress.WAITING)
    return bench.session.exec(waiting.where(col(Tryout.asked_at) <= tryout.asked_at)).one()


def replay_of_try(bench: Bench, key: str, number: int) -> Replay:
    tryout = try_called(bench, key)
    if (game := bench.session.get(TryoutGame, (key, number))) is None:
        raise RefusalError(404, f"That try has no game {number}.")
    rules: dict[str, Any] = Report(**tryout.report).rules
    players = [Player(str(name), fault) for name, fault in game.players]
    printed = {int(move): text for move, text in game.printed.items()}
    return Replay(f"Game {number}", players, Rules(**rules), game.record, printed)


def _tries_of(bench: Bench) -> list[Tryout]:
    """The latest first."""
    return list(bench.session.exec(bench.own(Tryout).order_by(col(Tryout.asked_at).desc())))


def _within_the_hour(tries: list[Tryout]) -> list[Tryout]:
    since = clock.now() - _HOUR
    return [one for one in tries if one.asked_at > since]
