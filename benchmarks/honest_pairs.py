"""How far real, honest bots stray from their ratings, and whether `nomercy collusion` names any.

Give the seats, and the games at each table.
"""

import sys
from pathlib import Path

import numpy as np

from nomercy import Bot, Move, Rules, View
from nomercy.bots import CounterBot, GreedyBot, RandomBot
from nomercy.player.local import LocalLink
from nomercy.ranking.numbering import Schedule
from nomercy.ranking.ratings import TableWins, fit
from nomercy.ranking.tables import choose_tables
from nomercy.referee.outcomes import Played
from nomercy.referee.referee import Referee
from nomercy_runner.results.feeders import find_feeders

sys.path.insert(0, str(Path(__file__).parents[1]))
from examples.hoarder import Hoarder
from tests.data import flawed


class NeverCatches(GreedyBot):
    def should_catch(self, view: View) -> bool:
        return False


class FirstMove(Bot):
    def choose(self, view: View) -> Move:
        return view.legal_moves[0]


class LastMove(Bot):
    def choose(self, view: View) -> Move:
        return view.legal_moves[-1]


BOTS: list[type[Bot]] = [
    *(RandomBot, GreedyBot, CounterBot, Hoarder, NeverCatches, FirstMove, LastMove),
    *flawed.Flawed.__subclasses__(),
]


def play(schedule: Schedule) -> list[TableWins]:
    links = {number: LocalLink(bot, Rules()) for number, bot in enumerate(BOTS)}
    wins = [dict.fromkeys(table, 0) for table in schedule.tables]
    fixtures = map(schedule.fixture, range(1, schedule.games + 1))
    for game in Referee(links, Rules(), 1).play(fixtures):
        assert isinstance(game, Played)
        wins[schedule.table_of(game.number)][game.seats[game.winner].bot] += 1
    return [TableWins(tuple(table), tuple(table.values())) for table in wins]


def describe_pairs(tables: list[TableWins]) -> None:
    ratings = fit(range(len(BOTS)), tables)
    elos = np.array([[ratings[bot].elo for bot in table.bots] for table in tables])
    won, lost = np.array([table.wins for table in tables]).T
    off = 400 * np.log10(won / lost) - (elos[:, 0] - elos[:, 1])
    luck = (400 / np.log(10)) ** 2 * (1 / won + 1 / lost)
    excess = (off**2).sum() / (len(tables) - len(BOTS) + 1) - luck.mean()
    print(f"Ratings span {np.ptp(elos):.0f} Elo. The furthest pair is {abs(off).max():.0f} off.")
    print(f"Beyond luck, pairs stray with a deviation of {max(excess, 0) ** 0.5:.0f} Elo.")


if __name__ == "__main__":
    seats, games = map(int, sys.argv[1:])
    schedule = Schedule(choose_tables(len(BOTS), seats), [games])
    tables = play(schedule)
    found = find_feeders(np.array([t.bots for t in tables]), np.array([t.wins for t in tables]))
    print(f"{len(BOTS)} bots, {schedule.games:,} games. Named: {found}")
    if seats == 2:
        describe_pairs(tables)
