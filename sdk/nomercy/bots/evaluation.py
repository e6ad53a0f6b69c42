"""Who is likely to win a round whose hands are all known."""

import math
from dataclasses import dataclass
from typing import Final

from nomercy.bots.holding import Holding
from nomercy.bots.tactics import danger
from nomercy.engine.codes import DRAW
from nomercy.engine.state import NOBODY, State

# Whole numbers throughout, since a C compiler may round floats differently from Python.
CERTAIN: Final = 10_000
LOGIT: Final = 10_000  # the lead in strength that multiplies a seat's odds by e
_STEP: Final = 100
_ODDS_WHEN_BEHIND: Final = [round(CERTAIN * math.exp(-n * _STEP / LOGIT)) for n in range(800)]


@dataclass
class Evaluation:
    """A seat's strength is a sum of these. scripts/fit_bots.py fits them."""

    card: int = -124
    danger: int = -21  # for its square
    shortness: int = 9521  # divided by the size of the hand
    shortness_in_crowd: int = 2644  # the same, with more than two seats active
    color: int = -278  # for each color held
    draw4: int = 239
    draw6: int = 1786
    draw10: int = 5102
    roulette: int = 1280
    discardable: int = 81  # for each card that could go under a Discard All
    swap_gain: int = 197  # holding a 7 or 0, for each card more than the next seat holds
    swap_now: int = 41  # the same, when one is in the color in play
    lethal: int = 8495  # our best draw card would put the next seat out, and it cannot stack
    to_move: int = 1164
    must_draw: int = -1848
    must_draw_danger: int = -302

    def chance(self, state: State, seat: int) -> int:
        """That seat's chance out of CERTAIN. No penalty, roulette or drawn card may be pending."""
        if state.winner != NOBODY or seat in state.out:
            return CERTAIN if state.winner == seat else 0
        strengths = self.strengths(state)
        best = max(strengths.values())
        own = total = 0
        for other, strength in strengths.items():
            odds = _ODDS_WHEN_BEHIND[min((best - strength) // _STEP, len(_ODDS_WHEN_BEHIND) - 1)]
            total += odds
            if other == seat:
                own = odds
        return CERTAIN * own // total

    def strengths(self, state: State) -> dict[int, int]:
        """Of the active seats."""
        holdings = {seat: Holding(hand) for seat, hand in enumerate(state.hands) if hand.size}
        strengths: dict[int, int] = {}
        for seat, own in holdings.items():
            strength = self._hand(state, own) + self._against(
                state, own, holdings[state.next(seat)]
            )
            if len(holdings) > 2:
                strength += self.shortness_in_crowd // own.size
            if seat == state.turn:
                strength += self.to_move
                if state.legal[0] == DRAW:
                    strength += self.must_draw + self.must_draw_danger * danger(state, own.size)
            strengths[seat] = strength
        return strengths

    def _hand(self, state: State, own: Holding) -> int:
        risk = danger(state, own.size)
        return (
            self.card * own.size
            + self.danger * risk * risk
            + self.shortness // own.size
            + self.color * (4 - own.colors[1:].count(0))
            + self.draw4 * own.draw4
            + self.draw6 * own.draw6
            + self.draw10 * own.draw10
            + self.roulette * own.roulettes
            + self.discardable * own.discardable()
        )

    def _against(self, state: State, own: Holding, rival: Holding) -> int:
        strength = 0
        if own.swaps:
            gain = max(0, own.size - rival.size)
            strength += self.swap_gain * gain
            if own.swaps_in(state.color):
                strength += self.swap_now * gain
        best = own.best_draw()
        if rival.size + best >= state.mercy_limit and best > rival.best_draw():
            strength += self.lethal
        return strength
