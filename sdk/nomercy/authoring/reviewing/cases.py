"""Finds a typical case of a habit, and writes it as a position for a test."""

from collections.abc import Sequence
from random import Random
from typing import Any, Final, NamedTuple

from nomercy.authoring.reviewing.costs import cost_of
from nomercy.authoring.reviewing.records import Decision
from nomercy.engine.moves import Move
from nomercy.engine.round import Round, View

_TRIES: Final = 8
_WORLDS: Final = 200


class Case(NamedTuple):
    """A decision that showed a habit."""

    apparent_cost: float
    decision: Decision
    better: Move
    allowed: list[Move]  # by the habit's advice


def typical_case(habit: str, cases: Sequence[Case], rng: Random) -> dict[str, Any] | None:
    """Among the middle half of those that cost anything, one with few choices and few cards."""
    # No `choice_in` test would show a missed call.
    costly = sorted(
        one for one in cases if one.apparent_cost > 0 and not one.decision.played.silent
    )
    middle = costly[len(costly) // 4 : len(costly) - len(costly) // 4]
    middle.sort(key=lambda one: (len(one.allowed), sum(one.decision.view.hand_sizes)))
    for _, (game, move, view, played), better, allowed in middle[:_TRIES]:
        # A position has no history, so the move must also be the better one for a bot without it.
        position = position_of(view, rng)
        bare = Round.from_position(position, view.rules, seed=0).view(view.seat)
        if cost_of(bare, played, better, _WORLDS, rng).is_clear:
            return {
                "position": position,
                "known": [str(card) for card in view.known(view.next_seat)],
                "played": str(played),
                "better": str(better),
                "allowed": [str(one) for one in allowed],
                **cost_of(view, played, better, _WORLDS, rng).figures(),
                "habits": [habit],
                "game": game,
                "move": move,
            }
    return None


def position_of(view: View, rng: Random) -> dict[str, Any]:
    """Only the keys that the choice needs. The others' cards are made up to fit the view."""
    whole = view.sample(rng, inferred=True).position()
    keys = ["hands", "top"]
    keys += ["color"] if view.color is not view.top.color else []
    keys += ["direction"] if view.direction < 0 and len(view.hand_sizes) > 2 else []
    keys += [key for key in ("turn", "out", "penalty", "drawn", "roulette") if whole.get(key)]
    keys += ["offender", "due"] if "offender" in whole else []
    return {key: whole[key] for key in keys}
