"""Checks a bot's reply to a batch."""

from typing import Final

from nomercy.engine.codes import DRAW, SILENT
from nomercy.engine.core import plain_answers
from nomercy.errors import Cause, Problem
from nomercy.referee.link import BreakdownError
from nomercy.referee.live_game import Seat
from nomercy.referee.outcomes import Fault, FaultKind
from nomercy.v1 import player_pb2 as pb

Verdict = int | Fault  # a legal move, or why the seat forfeits

_KINDS: Final = {
    pb.FAILURE_KIND_ILLEGAL: FaultKind.ILLEGAL,
    pb.FAILURE_KIND_MEMORY: FaultKind.MEMORY,
}
_NAME_LENGTH: Final = 300
_MESSAGE_LENGTH: Final = 1200
_TRACEBACK_LENGTH: Final = 6000


def judge(reply: pb.Answers, seats: list[Seat]) -> dict[Seat, Verdict]:
    """A verdict for every seat, unless the bot ran out of memory before it reached some."""
    try:
        verdicts: dict[Seat, Verdict] = {**plain_answers(reply.SerializeToString(), seats)}
    except ValueError:  # it has numbers or kinds of field that only protobuf reads
        verdicts = {}
    unanswered = {seat.handle: seat for seat in seats[len(verdicts) :]}
    for answer in reply.answers[len(verdicts) :]:
        seat = unanswered.pop(answer.game, None)
        if seat is None:
            again = any(answered.handle == answer.game for answered in verdicts)
            raise _broken("a decision twice" if again else "a decision that it was not asked")
        verdicts[seat] = _verdict(answer, seat.legal)
    if unanswered and not any(map(is_out_of_memory, verdicts.values())):
        raise _broken(f"only {len(verdicts)} of the batch's {len(seats)} decisions")
    return verdicts


def is_out_of_memory(verdict: Verdict) -> bool:
    return isinstance(verdict, Fault) and verdict.kind is FaultKind.MEMORY


def fault_of(failure: pb.Failure) -> Fault:
    cause = Cause(failure.cause) if failure.cause in list(Cause) else Cause.UNKNOWN
    file, subject = failure.file[:_NAME_LENGTH], failure.subject[:_NAME_LENGTH]
    return Fault(
        _KINDS.get(failure.kind, FaultKind.CRASH),
        " ".join(failure.message[:_MESSAGE_LENGTH].split()) or "The bot gave up the game.",
        failure.traceback[-_TRACEBACK_LENGTH:],
        Problem(cause, file or None, failure.line or None, subject),
    )


def _verdict(answer: pb.Answer, legal: bytes) -> Verdict:
    if answer.HasField("failure"):
        return fault_of(answer.failure)
    index = answer.index
    if index >= len(legal):
        return Fault(
            FaultKind.ILLEGAL,
            f"The bot answered index {index}, but its choices were 0 to {len(legal) - 1}.",
        )
    move = legal[index]
    return move + SILENT if answer.silent and move < DRAW else move


def _broken(what: str) -> BreakdownError:
    message = f"The bot answered {what}. Send exactly one answer for each decision."
    return BreakdownError(Fault(FaultKind.PROTOCOL, message))
