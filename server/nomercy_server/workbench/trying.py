"""One try: the verdict that an upload would get, and then its games. It never uses the store."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Final, NamedTuple

from nomercy.authoring.checking.remedies import remedy_for, remedy_for_cause
from nomercy.authoring.checking.trial import KEEPS_PLAYING, LOADS, Failure, Trial
from nomercy.authoring.checking.verdict import Rejected, judge, warnings_about_games
from nomercy.bots import BUILT_IN
from nomercy.bundles.entrants import Entrant, numbered
from nomercy.bundles.program import Program
from nomercy.errors import HostError, InputError, Problem
from nomercy.execution.settings import GameSettings
from nomercy.languages.toolchains import ToolchainError
from nomercy.launch.launcher import Launcher
from nomercy.launch.pool import Pool
from nomercy.launch.room import Room
from nomercy.player.local import LocalLink
from nomercy.referee.link import Link
from nomercy.referee.outcomes import NoShow, Played, turning_fixtures
from nomercy.referee.referee import Referee
from nomercy.text import printable
from nomercy.viewer.files import replay_of
from nomercy_server.submissions.reading import read_under_a_cap
from nomercy_server.workbench.budget import Budget, SpentError
from nomercy_server.workbench.printing import Overheard
from nomercy_server.workbench.reports import Findings, Game, Mistake, Report

FILE_NAME: Final = "workbench.zip"
_SEED: Final = 1  # every try has the same deals, so a game can be watched again after a change
_OWN: Final = 0


class Job(NamedTuple):
    archive: bytes
    barred: bool  # from using the built-in bots
    opponent: Entrant
    settings: GameSettings  # without the contest's seed
    hidden: Sequence[Path]  # from the bots
    games: int
    seconds: float


def try_out(job: Job) -> Findings | HostError:
    """Call it in a process of its own, since all of that process's time counts as the try's."""
    report = Report(
        opponent=job.opponent.name, seats=job.settings.seats, rules=asdict(job.settings.rules)
    )
    findings, has_passed = Findings(report, []), False
    try:
        entrant = _read(job, report)  # which has a cap of its own
        budget = Budget(job.seconds)
        if entrant and (has_passed := _passes(job, budget, entrant, report)):
            _play(job, budget, entrant, findings)
    except SpentError:
        advice = "Make the bot quicker, or submit it: an upload's trial has no such cap."
        when = f"after {len(report.results)} games" if has_passed else "before the check was over"
        report.trouble = f"A try gets {job.seconds:g} s of CPU time, which ran out {when}. {advice}"
    except ToolchainError as error:
        report.trouble = f"This server cannot run {error.language.title}. Tell the organiser."
    except HostError as error:
        return error
    return findings


def _read(job: Job, report: Report) -> Entrant | None:
    try:
        entrant, warnings = read_under_a_cap(FILE_NAME, job.archive, job.barred)
    except InputError as error:
        remedy = remedy_for_cause(error.problem.cause, uploaded=True)
        report.mistake = _mistake(str(error), remedy, "", error.problem)
        return None
    report.warnings += map(printable, warnings)
    return entrant


def _passes(job: Job, budget: Budget, entrant: Entrant, report: Report) -> bool:
    settings = job.settings
    launcher = Launcher.of([entrant], settings.limits, job.hidden)
    room = Room(on_wait=budget.check)
    with closing(Trial(entrant.program, launcher, settings.rules, [settings.seats], room)) as trial:
        verdict = judge(trial)
    report.warnings += map(printable, warnings_about_games(verdict, settings.limits))
    if isinstance(verdict, Rejected):
        report.mistake = _explained(verdict.failure, entrant.program)
    return report.mistake is None


def _play(job: Job, budget: Budget, entrant: Entrant, findings: Findings) -> None:
    settings, rival = job.settings, job.opponent.program
    launcher = Launcher.of([entrant, job.opponent], settings.limits, job.hidden)
    with Pool(launcher, settings.rules, Room(on_wait=budget.check)) as pool:
        others = range(1, settings.seats)
        connections = pool.links({_OWN: entrant.program} | dict.fromkeys(others, rival))
        own = Overheard(connections[_OWN])
        links: dict[int, Link] = {**connections, _OWN: own}
        if rival.built_in and not rival.parameters:  # which saves starting a process a seat
            links |= {bot: LocalLink(BUILT_IN[rival.built_in], settings.rules) for bot in others}
        referee = Referee(links, settings.rules, _SEED, new_game=own.new_game)
        for fixture in turning_fixtures(settings.seats, range(1, job.games + 1)):
            budget.check()
            (outcome,) = referee.play([fixture])
            if isinstance(outcome, Played):
                _note(outcome, job, entrant.program, own, findings)
            else:
                _note_absence(outcome, entrant.program, findings.report)
                return


def _note(played: Played, job: Job, program: Program, own: Overheard, findings: Findings) -> None:
    report, seats = findings.report, job.settings.seats
    forfeit = next(seat.forfeit for seat in played.seats if seat.bot == _OWN)
    if forfeit:
        own.note(forfeit.fault.message, forfeit.move)
        failure = Failure(KEEPS_PLAYING, forfeit.fault)
        report.mistake = report.mistake or _explained(failure, program, played.number)
    has_won = played.seats[played.winner].bot == _OWN
    report.results.append("won" if has_won else "forfeited" if forfeit else "lost")
    names = ["Your bot", *numbered([job.opponent.name] * (seats - 1))]
    players = replay_of("", played, names, job.settings.rules).players
    findings.games.append(Game(played.record, list(players), own.printed))


def _note_absence(absence: NoShow, program: Program, report: Report) -> None:
    if absence.bot == _OWN:
        report.mistake = report.mistake or _explained(Failure(LOADS, absence.fault), program)
    else:  # the fault's words could quote the opponent's code
        report.trouble = "The opponent does not start. Choose another, and tell the organiser."


def _explained(failure: Failure, program: Program, game: int | None = None) -> Mistake:
    _, message, detail, problem, _ = failure.fault
    return _mistake(message, remedy_for(failure, program, uploaded=True), detail, problem, game)


def _mistake(
    message: str, remedy: str, detail: str, problem: Problem, game: int | None = None
) -> Mistake:
    return Mistake(
        message=printable(message),
        remedy=remedy,
        detail=printable(detail),
        file=problem.file and printable(problem.file),
        line=problem.line,
        game=game,
    )
