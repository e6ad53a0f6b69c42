"""Simulated fields on the default schedule, honest or with a ring of feeders."""

from functools import cache

from nomercy.ranking.plan import Plan
from nomercy_runner.results.feeders import find_feeders

# isort: split
import numpy as np  # after `ratings`, which limits its threads

PER_ELO = np.log(10) / 400
TAKER = 0
# Of the games that a real feeder or its taker wins, the taker's share at two seats, and at more.
FED_SHARES = 0.9, 0.82


@cache
def schedule(bots, seats):
    tables = Plan().tables(range(bots), seats)
    return np.array(tables), Plan().first_pass(tables)


class Field:
    """Elos and honest pairs' edges are normal, with `spread` and `edges` as their deviations.

    With `styles`, bots of one style all have the same edge over those of another.
    """

    def __init__(self, rng, bots, seats=2, spread=60, edges=0, styles=None, taker=0, games=None):
        self._rng, (self.tables, default) = rng, schedule(bots, seats)
        self.games, self.givers = games or default, set()
        elos = rng.normal(0, spread, bots)
        elos[TAKER] = taker
        style = rng.integers(styles, size=bots) if styles else np.arange(bots)
        edge = np.triu(rng.normal(0, edges, (styles or bots,) * 2), 1)
        edge = (edge - edge.T)[style][:, style]
        seated = edge[self.tables[:, :, None], self.tables[:, None, :]].sum(axis=2) / 2
        strengths = np.exp(PER_ELO * (elos[self.tables] + seated))
        self.chances = strengths / strengths.sum(axis=1, keepdims=True)

    def feed(self, elo):
        """Add givers at random for as long as that brings the taker's gain closer to this."""
        own = self.tables == TAKER
        honest = self.chances[own]
        wins_an_elo = PER_ELO * (honest * (1 - honest)).sum()
        self.gain = 0
        for giver in 1 + self._rng.permutation(self.tables.max()):
            fed = self._fed_by(giver)
            gain = (fed[own] - honest).sum() / wins_an_elo
            if self.givers and gain - elo > elo - self.gain:
                break
            self.chances, self.gain = fed, gain
            self.givers.add(giver)
        return self

    def search(self):
        return find_feeders(self.tables, self._rng.multinomial(self.games, self.chances))

    def _fed_by(self, giver):
        rows = (self.tables == TAKER).any(axis=1) & (self.tables == giver).any(axis=1)
        takes, gives = self.tables[rows] == TAKER, self.tables[rows] == giver
        chances, share = self.chances[rows], FED_SHARES[self.tables.shape[1] > 2]
        given = np.maximum(share * chances[gives] - (1 - share) * chances[takes], 0)[:, None]
        fed = self.chances.copy()
        fed[rows] += given * takes - given * gives
        return fed
