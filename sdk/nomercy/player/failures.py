"""Tells an author what went wrong in their code, without our frames in the way."""

import base64
import os
import traceback
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Final

from google.protobuf.message import DecodeError

from nomercy.bot import Bot, answers_in_batches
from nomercy.errors import Cause, InputError, Problem
from nomercy.player.cells import in_its_cell
from nomercy.player.hints import Hint, hint_for
from nomercy.player.notebooks.running import PassedOverError
from nomercy.player.seated_bot import IllegalChoiceError
from nomercy.v1 import player_pb2 as pb

_PLUMBING: Final = (
    str(Path(__file__).parent),
    str(Path(__file__).parent.with_name("bot.py")),
    *(str(Path(__file__).parent.with_name("bots") / end) for end in ("stand_ins", "__init__.py")),
    str(Path(__file__).parent.with_name("authoring") / "debugging"),
    *(
        str(Path(os.__file__).with_name(name))
        for name in ("threading.py", "bdb.py", "contextlib.py")
    ),
    "<frozen ",
)
# A batch in which every game fails must still fit in one message.
_MESSAGE_BYTES: Final = 1000
_TRACEBACK_BYTES: Final = 4000
_SAID_LENGTH: Final = 300
_OR_SKIP: Final = "If the bot does not need that cell, put the line '# nomercy: skip' in it."
_LAST_WORDS: Final = "nomercy.v1.Failure "


def failure_of(error: BaseException, bot_class: type[Bot]) -> pb.Failure:
    if not isinstance(error, IllegalChoiceError):
        return _crash(error, traceback_of(error))
    method = bot_class.choose_batch if answers_in_batches(bot_class) else bot_class.choose
    code = getattr(method, "__code__", None)
    at = code and in_its_cell(traceback.FrameSummary(code.co_filename, code.co_firstlineno, ""))
    problem = Problem(file=_short(at.filename), line=at.lineno) if at else Problem()
    return _failure(pb.FAILURE_KIND_ILLEGAL, str(error), problem, "")


def summary(error: BaseException) -> str:
    """One line: the author's innermost file and line, the error, and any hint."""
    return _crash(error, "").message


def last_words_for(error: BaseException) -> str:
    """What a bot that cannot be loaded prints, before it has anyone to send a Failure to."""
    failure = base64.b64encode(_crash(error, "").SerializeToString()).decode()
    return f"\n{traceback_of(error).rstrip()}\n{_LAST_WORDS}{failure}"


def failure_in(output: str) -> pb.Failure | None:
    """From `last_words_for`. Its traceback is all that was printed before."""
    before, mark, last = output.rpartition(_LAST_WORDS)
    if not mark:
        return None
    try:
        failure = pb.Failure.FromString(base64.b64decode(last.partition("\n")[0]))
    except (ValueError, DecodeError):
        return None
    failure.traceback = before.rstrip()
    return failure


def _crash(error: BaseException, trace: str) -> pb.Failure:
    needed = error if isinstance(error, PassedOverError) else None
    error = _reason(error)
    frames = _authors(traceback.extract_tb(error.__traceback__))
    if isinstance(error, SyntaxError) and error.filename:
        frames.append(traceback.FrameSummary(error.filename, error.lineno, ""))
    if needed and not frames:
        frames = [traceback.FrameSummary(needed.file, needed.line, "")]
    own = [frame for frame in frames if _short(frame.filename) != frame.filename] or frames
    said, hint = " ".join(_last_line(error).split()), Hint()
    with suppress(OSError, MemoryError):  # the bot may have left no memory, or no open file
        hint = hint_for(error, own[-1].line or "" if own else "")
    if needed and hint.cause in (
        Cause.UNKNOWN,
        Cause.NAME,
        Cause.IMPORT,
        Cause.READ_ONLY,
        Cause.SCRIPT,
    ):
        hint = Hint(Cause.PASSED_OVER, "" if error is needed else f"{needed}.")
    elif needed:
        hint = hint._replace(words=f"{hint.words} {_OR_SKIP}".strip())
    if hint.words:
        said = f"{said[:_SAID_LENGTH].rstrip('.')}. {hint.words}"
    file, line = (_short(own[-1].filename), own[-1].lineno) if own else (None, None)
    kind = pb.FAILURE_KIND_MEMORY if isinstance(error, MemoryError) else pb.FAILURE_KIND_CRASH
    return _failure(kind, said, Problem(hint.cause, file, line, hint.subject), trace)


def _failure(
    kind: "pb.FailureKind.ValueType", words: str, problem: Problem, trace: str
) -> pb.Failure:
    return pb.Failure(
        kind=kind,
        message=_head(problem.before(words), _MESSAGE_BYTES),
        traceback=trace,
        file=_head(problem.file or "", _SAID_LENGTH),
        line=max(0, problem.line or 0),
        cause=problem.cause,
        subject=_head(problem.subject, _SAID_LENGTH),
    )


def _reason(error: BaseException) -> BaseException:
    return (error.reason if isinstance(error, PassedOverError) else None) or error


def traceback_of(error: BaseException) -> str:
    error = _reason(error)
    return format_frames(traceback.extract_tb(error.__traceback__)) + _last_line(error)


def format_frames(frames: Iterable[traceback.FrameSummary]) -> str:
    text = "".join(traceback.format_list(_authors(frames))).replace(_folder(), "")
    tail = text.encode(errors="replace")[-_TRACEBACK_BYTES:].decode(errors="ignore")
    return f"Traceback (most recent call last):\n{tail}" if tail else ""


def _authors(frames: Iterable[traceback.FrameSummary]) -> list[traceback.FrameSummary]:
    return [in_its_cell(frame) for frame in frames if not frame.filename.startswith(_PLUMBING)]


def _last_line(error: BaseException) -> str:
    if isinstance(error, InputError | PassedOverError):  # whose words are our own
        return f"{str(error).rstrip('.')}.\n"
    lines = traceback.format_exception_only(error)
    return _head("".join(lines[-1:] if isinstance(error, SyntaxError) else lines), _MESSAGE_BYTES)


def _head(text: str, size: int) -> str:
    return text.encode(errors="replace")[:size].decode(errors="ignore")


def _folder() -> str:
    return f"{Path.cwd()}{os.sep}"


def _short(file: str) -> str:
    return file.removeprefix(_folder())
