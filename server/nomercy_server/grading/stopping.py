"""When enough games have been played to say whether a bot meets a goal.

It is Wald's sequential test of "wins exactly the goal's share" against "is 3 points short".
docs/contests/goals.md gives the method.
"""

import math
from functools import lru_cache
from statistics import fmean
from typing import Final

SHORT: Final = 3  # points of percentage
WRONGLY_FAILED: Final = 0.01  # at most, of bots that just meet a goal
WRONGLY_PASSED: Final = 0.05  # at most, of bots that are SHORT of it
MOST_GAMES: Final = 15_600  # a whole number of turns of the seats, however many there are
_WRONG_AT_THE_END: Final = 0.001  # Chernoff's bound on either error after MOST_GAMES

# By Ville's inequality, the odds *ever* reach 1/x against the truth with a chance of at most x.
_SURELY_MET: Final = -math.log(WRONGLY_PASSED - _WRONG_AT_THE_END)
_SURELY_MISSED: Final = math.log(WRONGLY_FAILED - _WRONG_AT_THE_END)


def is_met(percent: float, wins: int, games: int) -> bool | None:
    """None until that is sure. Seats differ, so ask only when the bot has had each as often."""
    short = percent - SHORT
    log_odds = wins * math.log(percent / short)
    log_odds += (games - wins) * math.log((100 - percent) / (100 - short))
    if _SURELY_MISSED < log_odds < _SURELY_MET and games < MOST_GAMES:
        return None
    return log_odds > 0


@lru_cache(4096)
def expected_games(percent: float, wins: int, games: int, usual: float, spread: float) -> float:
    """That the test takes for a bot with such a record, averaged over what it may truly win.

    Bots like it win the `usual` percentage, with a standard deviation of `spread` points.
    """
    short = percent - SHORT
    up, down = math.log(percent / short), math.log((100 - percent) / (100 - short))
    longest = _SURELY_MET * _SURELY_MISSED / (up * down)  # for a bot that is halfway between
    lengths, log_weights = [], []
    for share in (step / 200 for step in range(1, 200)):
        drift = share * up + (1 - share) * down
        bound = _SURELY_MET if drift > 0 else _SURELY_MISSED
        lengths.append(min(longest, bound / drift) if drift else longest)
        prior = -(((100 * share - usual) / spread) ** 2) / 2
        log_weights.append(prior + wins * math.log(share) + (games - wins) * math.log(1 - share))
    likeliest = max(log_weights)
    return fmean(lengths, [math.exp(weight - likeliest) for weight in log_weights])
