"""What a seat is told. Nothing else turns a round into messages."""

from functools import lru_cache

from nomercy.engine.log import RawEvent, as_seen_by
from nomercy.engine.state import NOBODY, State
from nomercy.v1 import player_pb2 as pb
from nomercy.wire import encode_event


def write_decision(decision: pb.Decision, state: State, handle: int, told: int) -> None:
    """Fill in the decision of the seat to move, which has been told that many events."""
    seat = state.turn
    decision.MergeFromString(_news(state, seat, told))
    decision.game = handle
    decision.seat = seat
    decision.direction = state.direction
    decision.penalty = state.penalty
    decision.pile_size = len(state.pile)
    decision.moves_made = state.moves_made
    decision.hand_sizes.extend([len(hand) for hand in state.hands])
    decision.scores.extend(state.scores)
    # The engine's codes are the enums' values, which the stubs' types cannot know.
    decision.kind = state.facing()  # type: ignore[assignment]
    decision.top = state.top  # type: ignore[assignment]
    decision.color = state.color  # type: ignore[assignment]
    decision.legal_moves.extend(state.legal)  # type: ignore[arg-type]
    decision.hand.extend(state.hands[seat])  # type: ignore[arg-type]
    decision.discards.extend(state.discards)  # type: ignore[arg-type]
    if state.out:
        decision.out.extend(state.out)
        decision.absent.extend(state.absent)
    if state.roulette:
        decision.roulette = True
    if state.offender != NOBODY:
        decision.offender = state.offender
        decision.due = state.due


def round_end(state: State, seat: int, handle: int, told: int) -> pb.Notice:
    notice = pb.Notice(game=handle)
    end = notice.round_end
    end.MergeFromString(_news(state, seat, told))
    end.winner = state.winner
    end.points = state.points
    return notice


def _news(state: State, seat: int, told: int) -> bytes:
    """The `events` field, serialized. It has the same number in Decision and in RoundEnd."""
    return b"".join([_serialized(as_seen_by(seat, event)) for event in state.events[told:]])


@lru_cache(maxsize=8192)
def _serialized(event: RawEvent) -> bytes:
    """Most events recur, and parsing joined messages appends their repeated fields."""
    return pb.Decision(events=[encode_event(event)]).SerializeToString()
