"""Many one-round games for a learner, each kept at the learner's next decision."""

from typing import Any, final

from nomercy.engine.codes import (
    ACTIONS,
    AT_RANDOM,
    LEARNER,
    NOBODY,
    OBSERVATION_SIZE,
    SENSIBLY,
)
from nomercy.engine.core.dice import Dice, roll, scramble
from nomercy.engine.core.effects import dealt_state, make, make_forced_moves, make_if_legal
from nomercy.engine.core.following import Follower
from nomercy.engine.core.machine import Fields, Floats, Span, floats_of, octets_of, public
from nomercy.engine.core.observing import action_for, observe
from nomercy.engine.core.row import require
from nomercy.engine.core.shuffler import Shuffler
from nomercy.engine.core.state import State
from nomercy.engine.core.table import facing
from nomercy.engine.core.tactics import Tactics
from nomercy.engine.rules import Rules


@final
class Episode(Fields):
    state: State
    number: int
    bots: Any = None  # for the caller's own players
    _followers: list[Any]  # by seat

    def __init__(self, state: State, number: int, bots: Any = None) -> None:
        self._followers = [Follower() for _ in range(state.seats)]
        self.start(state, number)
        self.bots = bots

    def __reduce__(self) -> Any:
        return Episode, (self.state, self.number, self.bots)

    def start(self, state: State, number: int) -> None:
        self.state, self.number, self.bots = state, number, None
        for seat in range(state.seats):
            follower: Follower = self._followers[seat]
            follower.start(seat, state.seats)

    def show(self, out: Floats, row: int, seat: int) -> None:
        state = self.state
        follower: Follower = self._followers[seat]
        follower.catch_up(state.log)
        pile_size = state.pile.size - state.taken
        observe(out, row * OBSERVATION_SIZE, state, seat, facing(state), pile_size, follower)


@final
class Episodes(Fields):
    """`players` says how each plays. Player (seat + number) % seats has a seat in that game.

    For any player but the learner and the core's two, `ask(episode, player)` gives the move.
    """

    _players: bytes
    _rules: Rules
    _seed: int
    _ask: Any
    _dealt: int
    _games: list[Any]
    _scores: tuple[int, ...]
    _tactics: Tactics
    _dice: Dice

    def __init__(
        self, players: bytes, rules: Rules, seed: int, ask: Any, dealt: int, games: list[Any]
    ) -> None:
        self._players, self._rules, self._seed, self._ask = players, rules, seed, ask
        self._dealt, self._games = dealt, games
        self._scores, self._tactics = (0,) * len(players), Tactics()

    def __reduce__(self) -> Any:
        return Episodes, (
            self._players,
            self._rules,
            self._seed,
            self._ask,
            self._dealt,
            self._games,
        )

    @public
    def add_game(self) -> None:
        game = Episode(self._deal(), self._dealt)
        self._reach_learner(game)
        self._games.append(game)

    @public
    def step(self, actions: bytes, winner_array: Any, ending_array: Any) -> None:
        """Make a legal action in each game, and deal again where one ends.

        Each winner, or -1, goes in an `int8`. The last observations fill the first rows of endings.
        A game whose action is ACTIONS stays as it is.
        """
        count, ended = len(self._games), 0
        require(len(actions) == count)
        chosen: Span = actions
        winners = octets_of(winner_array, count)
        endings = floats_of(ending_array, count * OBSERVATION_SIZE)
        for index in range(count):
            game: Episode = self._games[index]
            seat = game.state.turn
            if chosen[index] != ACTIONS:
                make(game.state, _move_for(game.state, chosen[index]))
                self._let_others_play(game)
            winners[index] = game.state.winner & 255
            if game.state.winner != NOBODY:
                game.show(endings, ended, seat)
                ended += 1
                self._reach_learner(game)

    @public
    def show(self, observation_array: Any, mask_array: Any, seat_array: Any) -> None:
        """Fill in each game's observation, its mask, which must start at 0, and its seat."""
        count = len(self._games)
        observations = floats_of(observation_array, count * OBSERVATION_SIZE)
        masks, seats = octets_of(mask_array, count * ACTIONS), octets_of(seat_array, count)
        for index in range(count):
            game: Episode = self._games[index]
            state = game.state
            game.show(observations, index, state.turn)
            seats[index] = state.turn
            for place in range(state.legal.size):
                masks[index * ACTIONS + action_for(state, state.legal.items[place])] = 1

    def _deal(self) -> State:
        self._dealt += 1
        shuffler = Shuffler(self._seed, self._dealt, 0, b"", True)
        return dealt_state(self._scores, self._rules, shuffler, 0, ())

    def _reach_learner(self, game: Episode) -> None:
        """A game that ends before the learner has a choice is passed over."""
        self._let_others_play(game)
        while game.state.winner != NOBODY:
            state = self._deal()
            game.start(state, self._dealt)
            self._let_others_play(game)

    def _let_others_play(self, game: Episode) -> None:
        state = game.state
        players: Span = self._players
        make_forced_moves(state)
        while state.legal.size:
            player = (state.turn + game.number) % state.seats
            if players[player] == LEARNER:
                return
            if players[player] == AT_RANDOM:
                self._dice.counter = scramble(self._seed ^ game.number << 16, state.moves_made)
                make(state, state.legal.items[roll(self._dice, state.legal.size)])
            elif players[player] == SENSIBLY:
                make(state, self._tactics.choose(state))
            else:
                require(make_if_legal(state, self._ask(game, player)))
            make_forced_moves(state)


def _move_for(state: State, action: int) -> int:
    place = 0
    while place < state.legal.size and action_for(state, state.legal.items[place]) != action:
        place += 1
    require(place < state.legal.size)
    return state.legal.items[place]
