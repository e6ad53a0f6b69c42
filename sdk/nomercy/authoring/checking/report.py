"""A whole check on an author's machine."""

import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, Final, NamedTuple

from nomercy.authoring.checking.as_on_a_server import (
    launcher_for,
    read_notes,
    with_what_is_not_installed,
)
from nomercy.authoring.checking.reading import seconds_to_read, too_costly, warnings_about_files
from nomercy.authoring.checking.remedies import is_python, remedy_for, remedy_for_cause
from nomercy.authoring.checking.trial import LOADS, Failure, StepFailedError, Trial
from nomercy.authoring.checking.verdict import (
    Accepted,
    Rejected,
    Verdict,
    judge,
    warnings_about_games,
)
from nomercy.bundles.entrants import Entrant, bundle_of, read_entrant, without_built_ins
from nomercy.bundles.files import MIB
from nomercy.bundles.naming import exists, parse_naming
from nomercy.bundles.program import Program
from nomercy.bundles.uploads import read_upload
from nomercy.engine.rules import Rules
from nomercy.errors import Cause, InputError, refusal
from nomercy.launch.limits import Limits
from nomercy.referee.outcomes import Fault, FaultKind

Report = dict[str, Any]

_MORE_GAMES: Final = range(100, 340)
_MORE_SECONDS: Final = 10.0


class Conditions(NamedTuple):
    table_sizes: Sequence[int]
    rules: Rules
    limits: Limits
    as_on_a_server: bool = False  # with its allowed packages, and a sandbox if there is one here
    max_upload: int | None = None  # MiB
    built_ins: bool = True  # whether a bot may use them


def check_bot(bot: str, conditions: Conditions, passed: Callable[[str], None]) -> Report:
    """docs/reference/formats.md gives the report's keys."""
    steps: list[dict[str, Any]] = []
    report: Report = {"ok": False, "bot": bot, "file": None, "class": None, "steps": steps}
    report |= {"failure": None, "warnings": []}
    report |= {"move_time": None, "peak_memory": None, "later_failure": None}

    def note(step: str) -> None:
        steps.append({"step": step, "ok": True})
        passed(step)

    def failed(failure: dict[str, Any]) -> Report:
        steps[:] = [step for step in steps if step["step"] != failure["step"]]
        steps.append({"step": failure["step"], "ok": False})
        return report | {"failure": failure}

    try:
        entrant = _read(bot, conditions)
    except StepFailedError as error:
        cause = error.failure.fault.problem.cause
        return failed(_as_json(error.failure, remedy_for_cause(cause, uploaded=False)))
    program, limits = entrant.program, conditions.limits
    verdict, noticed = _try(entrant, conditions, note)
    report |= {"bot": entrant.name, "file": entrant.main, "class": program.class_name}
    report["warnings"] = [
        *warnings_about_files(entrant),
        *warnings_about_games(verdict, limits),
        *_about_the_folder(bot),
        *noticed,
    ]
    if isinstance(verdict, Rejected):
        return failed(_explain(verdict.failure, program, conditions))
    return report | {
        "ok": True,
        "move_time": verdict.cost.move_seconds,
        "peak_memory": round(verdict.cost.peak_memory / 2**20),
        "later_failure": verdict.later_failure
        and _explain(verdict.later_failure, program, conditions),
    }


def _try(
    entrant: Entrant, conditions: Conditions, passed: Callable[[str], None]
) -> tuple[Verdict, list[str]]:
    """With the warnings that only an author's machine finds."""
    warnings: list[str] = []
    with tempfile.TemporaryDirectory() as folder:
        notes = Path(folder, "notes")
        launcher = launcher_for(entrant, conditions.limits, conditions.as_on_a_server, notes)
        trial = Trial(entrant.program, launcher, conditions.rules, conditions.table_sizes)
        with closing(trial):
            verdict = judge(trial, passed)
            if isinstance(verdict, Accepted):
                verdict, warnings = _with_more_games(trial, verdict, entrant.program)
        return verdict, read_notes(notes) + warnings


def _with_more_games(
    trial: Trial, verdict: Accepted, program: Program
) -> tuple[Accepted, list[str]]:
    """An author has more time than a server at a deadline, and wants to hear of rare faults."""
    try:
        failure = verdict.later_failure or trial.play_on_if_quick(_MORE_GAMES, _MORE_SECONDS)
        repeats = bool(failure) or trial.repeats()
    except StepFailedError as error:
        failure, repeats = error.failure, True
    warnings = []
    if not repeats:
        source = "self.rng" if is_python(program) else "a generator with the game's seed"
        warnings.append(
            "The bot does not repeat its choices, so its games cannot be replayed for debugging. "
            f"Take all random numbers from {source}, and share nothing that changes between games."
        )
    if not failure and (late := trial.late_error()):
        warnings.append(f"A hook raises, which forfeits a game that goes on. {late}")
    return Accepted(trial.cost(), failure), warnings


def _read(bot: str, conditions: Conditions) -> Entrant:
    """Broken files fail the check. A mistake in the argument itself is bad input."""
    try:
        began, entrant = time.process_time(), read_entrant(bot)
        if conditions.max_upload and entrant.bundle:
            _hold_to_an_uploads_limits(bot, conditions.max_upload, time.process_time() - began)
        return entrant if conditions.built_ins else without_built_ins(entrant)
    except InputError as error:
        naming = parse_naming(bot)
        in_the_argument = error.problem.cause in (Cause.PARAMETER, Cause.NO_BOT, Cause.UNKNOWN)
        is_unknown = not exists(naming.source) and error.problem.cause is not Cause.BUILT_IN
        if is_unknown or ((naming.parameters or naming.class_name) and in_the_argument):
            raise
        fault = Fault(FaultKind.CRASH, str(error), problem=error.problem)
        raise StepFailedError(Failure(LOADS, fault)) from None


def _hold_to_an_uploads_limits(bot: str, mebibytes: int, seconds: float) -> None:
    size = len(read_upload(bot).content)
    if size > mebibytes * MIB:
        words = (
            f"Its upload has {size / MIB:.1f} MiB, and the contest takes at most {mebibytes} MiB."
        )
        raise refusal(Cause.TOO_LARGE, words)
    if seconds > seconds_to_read(size):
        raise too_costly(f"{seconds_to_read(size)} s of CPU time")


def _about_the_folder(bot: str) -> list[str]:
    file = Path(parse_naming(bot).source).expanduser()
    words = f"{file.name} was checked with its bot.toml and its folder. Upload the whole folder."
    return [words] if bundle_of(file) != file else []


def _explain(failure: Failure, program: Program, conditions: Conditions) -> dict[str, Any]:
    allowed = conditions.limits.packages if conditions.as_on_a_server else None
    failure = failure._replace(fault=with_what_is_not_installed(failure.fault, allowed))
    return _as_json(failure, remedy_for(failure, program, uploaded=False))


def _as_json(failure: Failure, remedy: str) -> dict[str, Any]:
    kind, message, detail, problem, _ = failure.fault
    return {
        "step": failure.step,
        "kind": str(kind),
        "message": message,
        "file": problem.file,
        "line": problem.line,
        "detail": detail,
        "position": failure.position,
        "remedy": remedy,
    }
