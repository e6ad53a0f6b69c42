"""How a review holds a bot to a rule, and measures what that gains."""

from types import SimpleNamespace

import numpy as np
import pytest

from nomercy import Bot, Rules
from nomercy.authoring.reviewing.habits import HABITS, habits_in
from nomercy.authoring.reviewing.imposing import Experiment
from nomercy.authoring.reviewing.measuring import Gain
from nomercy.authoring.reviewing.records import read_rounds
from nomercy.bots import CounterBot, GreedyBot, RandomBot
from nomercy.engine.record import unpack_rounds
from nomercy.execution.legs import fixtures_of
from nomercy.player.local import LocalLink
from nomercy.referee.link import BreakdownError
from nomercy.referee.outcomes import Fault, FaultKind
from nomercy.referee.referee import Referee

RULES = Rules(voluntary_draw=True)
EARLY = next(habit for habit in HABITS if habit.name == "spending a Draw 6 or 10 early")


def played(link, rules, deals=8, seats=2, asks_again=True):
    experiment = Experiment(rules, deals, seats, asks_again)
    links = {0: link} | {bot: LocalLink(GreedyBot, RULES) for bot in range(1, seats)}
    referee = Referee(links, RULES, 1, new_game=experiment.new_game)
    return list(referee.play(fixtures_of([experiment.leg_from(1)])))


def records(bot, *rules, **options):
    return [game.record for game in played(LocalLink(bot, RULES), rules, **options)]


def decisions_in(games):
    for game in games:
        seat = [one.bot for one in game.seats].index(0)
        (round_,) = read_rounds(1, unpack_rounds(game.record), len(game.seats), seat, RULES)
        yield from round_.decisions


@pytest.mark.parametrize("seats", [2, 3])
@pytest.mark.parametrize("habit", HABITS, ids=lambda habit: habit.name)
def test_a_held_bot_plays_as_one_with_the_rule_written_in(habit, seats):
    class Following(RandomBot):
        def choose(self, view):
            move = super().choose(view)
            allowed = habits_in(view, move).get(habit, [move])
            return (
                super().choose(SimpleNamespace(legal_moves=allowed)) if allowed[1:] else allowed[0]
            )

    options = {"seats": seats, "deals": 4}
    assert records(RandomBot, habit.name, **options) == records(Following, None, **options)


@pytest.mark.parametrize("seats", [2, 3])
def test_every_rule_meets_the_same_deals_from_the_same_seats(seats):
    games = played(LocalLink(RandomBot, RULES), (None, "not calling UNO", EARLY.name), seats=seats)
    free, idle, held = ([game.record for game in games[place::3]] for place in range(3))
    assert free == idle == records(RandomBot, None, seats=seats) != held
    assert len(set(free)) == 8
    assert len({tuple(one.bot for one in game.seats) for game in games[::3]}) == seats


def test_a_bot_that_cannot_choose_again_is_still_held_to_the_rule():
    def breaches(rule):
        games = played(LocalLink(RandomBot, RULES), (rule,), asks_again=False)
        return sum(EARLY in habits_in(one.view, one.played) for one in decisions_in(games))

    assert breaches(EARLY.name) == 0 < breaches(None)


def test_handing_over_a_situation_mends_a_flaw_that_lies_in_it():
    class Panic(CounterBot):
        def choose(self, view):
            return view.legal_moves[0] if len(view.hand) >= 15 else super().choose(view)

    mended = records(Panic, "holding 15 cards or more")
    assert mended == records(CounterBot, None) != records(Panic, None)


def test_only_the_rule_about_calling_makes_a_bot_call():
    class Mute(RandomBot):
        def should_call_uno(self, view, move):
            return False

    def calls(rule):
        games = played(LocalLink(Mute, RULES), (rule,), deals=60)
        lasts = [one for one in decisions_in(games) if len(one.view.hand) == 2 and one.played.card]
        plain = [one for one in lasts if one.played.card.face in "12345689"]
        return {not one.played.silent for one in plain}

    assert calls("not calling UNO") == {True}
    assert calls("drawing when it could have played") >= calls(EARLY.name) == {False}


@pytest.mark.parametrize("batch", range(1, 9))
def test_a_restart_between_two_askings_changes_no_game(batch):
    class Remembering(Bot):
        def choose(self, view):
            return view.legal_moves[
                (len(view.history) + self.rng.randrange(9)) % len(view.legal_moves)
            ]

    class Shaky(LocalLink):
        batches = 0

        def exchange(self, *question):
            self.batches += 1
            if self.batches == batch + 1:
                raise BreakdownError(Fault(FaultKind.CRASH, "Gone."), doubtful=True)
            return super().exchange(*question)

    games = played(Shaky(Remembering, RULES), ("any other move",))
    assert [game.record for game in games] == records(Remembering, "any other move")


@pytest.mark.parametrize(
    ("deals", "rescued", "spoilt"), [(30, 0.2, 0.1), (100, 0.01, 0.0), (8000, 0.17, 0.15)]
)
def test_an_interval_holds_the_true_gain_19_times_in_20(deals, rescued, spoilt):
    counts = np.random.default_rng(1).multinomial(
        deals, [rescued, spoilt, 1 - rescued - spoilt], 2000
    )
    figures = [Gain(deals, int(up), int(down)).figures() for up, down, _ in counts]
    share = np.mean(
        [one["cost_low"] <= 100 * (rescued - spoilt) <= one["cost_high"] for one in figures]
    )
    assert 0.935 < share < (0.965 if deals > 100 else 1.01)
