"""Gymnasium environments of one game, and of many at once. docs/bots/learning.md describes them."""

import operator
from collections.abc import Sequence
from functools import partial
from typing import Any, Final

import numpy as np
from numpy.typing import ArrayLike, NDArray

from nomercy.bot import Bot, new_bot
from nomercy.bots import BUILT_IN
from nomercy.engine.codes import (
    ACTIONS,
    ASKED,
    AT_RANDOM,
    LEARNER,
    OBSERVATION_SIZE,
    SENSIBLY,
    SILENT,
)
from nomercy.engine.core import Episode, Episodes, scramble
from nomercy.engine.illegal import IllegalMoveError
from nomercy.engine.moves import Move
from nomercy.engine.round import round_of
from nomercy.engine.rules import Rules, check_seats

try:
    import gymnasium
    from gymnasium import error, spaces, vector
except ImportError as missing:
    raise ImportError(
        "nomercy.gymnasium needs Gymnasium: pip install gymnasium. "
        "A bot needs only nomercy.encoding."
    ) from missing

__all__ = ["Env", "VectorEnv"]

_IN_THE_CORE: Final = {"self": LEARNER, "random": AT_RANDOM, "sensible": SENSIBLY}
_Observations = NDArray[np.float32]
_Info = dict[str, Any]


class VectorEnv(vector.VectorEnv[Any, Any, Any]):
    """An episode is one round. A game that ends is dealt again, in the same step or the next."""

    def __init__(
        self,
        num_envs: int,
        opponents: Sequence[str | type[Bot]] = ("random",),
        rules: Rules | None = None,
        autoreset_mode: vector.AutoresetMode | str = vector.AutoresetMode.SAME_STEP,
    ) -> None:
        self._rules, mode = rules or Rules(), vector.AutoresetMode(autoreset_mode)
        if mode is vector.AutoresetMode.DISABLED:
            raise ValueError("autoreset_mode must be 'SameStep' or 'NextStep'.")
        if operator.index(num_envs) < 1:
            raise ValueError(f"num_envs must be 1 or more, not {num_envs}.")
        if isinstance(opponents, str | type) or not 1 <= len(opponents) <= 5:
            raise ValueError("opponents must be a list of 1 to 5, such as ['random'].")
        if self._rules.target_score:
            raise ValueError("An episode is one round. For a target_score, use nomercy.pettingzoo.")
        check_seats(1 + len(opponents), self._rules)
        self._opponents = _Opponents(["self", *opponents])
        self._episodes: Episodes | None = None
        self.num_envs = operator.index(num_envs)
        self.metadata = {"autoreset_mode": mode}
        self._waits_a_step = mode is vector.AutoresetMode.NEXT_STEP
        self.single_observation_space = spaces.Box(0, 1, (OBSERVATION_SIZE,), np.float32)
        self.single_action_space = spaces.Discrete(ACTIONS)
        self.observation_space = spaces.Box(0, 1, (self.num_envs, OBSERVATION_SIZE), np.float32)
        self.action_space = spaces.MultiDiscrete([ACTIONS] * self.num_envs)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observations, _Info]:
        """Deal all the games again. The seed also fixes every later deal and reset."""
        super().reset(seed=None if seed is None else operator.index(seed))
        deals = self._opponents.seed = int(self.np_random.integers(2**53))
        self._episodes = Episodes(self._opponents.ways, self._rules, deals, self._opponents, 0, [])
        for _ in range(self.num_envs):
            self._episodes.add_game()
        self._resting = np.zeros(self.num_envs, bool)  # games whose end has just been shown
        return self._show(self._episodes)

    def step(
        self, actions: ArrayLike
    ) -> tuple[_Observations, NDArray[np.float32], NDArray[np.bool], NDArray[np.bool], _Info]:
        """An action that its mask does not allow raises ValueError, and changes nothing."""
        if self._episodes is None:
            raise error.ResetNeeded("Call reset() before step().")
        winners = np.empty(self.num_envs, np.int8)
        endings = np.empty((self.num_envs, OBSERVATION_SIZE), np.float32)
        self._episodes.step(self._checked(actions), winners, endings)
        ended, loss = winners >= 0, -1 / (len(self._opponents.ways) - 1)
        rewards = np.where(winners == self._seats, 1, loss * ended).astype(np.float32)
        observations, info = self._show(self._episodes)
        endings = endings[: np.count_nonzero(ended)]
        if self._waits_a_step:
            # The masks stay the next games', so that a policy always has an action to choose.
            observations[ended], self._resting = endings, ended.copy()
        else:
            last = np.full(self.num_envs, None)
            last[ended] = np.fromiter(endings.copy(), object)
            info |= {"final_obs": last, "_final_obs": ended.copy()}
            info |= {"final_info": {}, "_final_info": ended.copy()}
        info["winner"] = winners
        return observations, rewards, ended, np.zeros(self.num_envs, bool), info

    def _checked(self, actions: ArrayLike) -> bytes:
        chosen = np.asarray(actions)
        if chosen.shape != (self.num_envs,) or chosen.dtype.kind not in "iu":
            raise ValueError(
                f"step() takes {self.num_envs} whole numbers, one for each game, "
                f"not {chosen.dtype} of shape {chosen.shape}."
            )
        within = chosen.clip(0, ACTIONS - 1)
        allowed = (self._masks[np.arange(self.num_envs), within] == 1) & (chosen == within)
        allowed |= self._resting
        if not allowed.all():
            game = int(allowed.argmin())
            raise ValueError(
                f"Action {chosen[game]} is not legal in game {game}. "
                f"Its info['action_mask'] allows {np.flatnonzero(self._masks[game]).tolist()}."
            )
        return np.where(self._resting, ACTIONS, within).astype(np.uint8).tobytes()

    def _show(self, episodes: Episodes) -> tuple[_Observations, _Info]:
        observations = np.empty((self.num_envs, OBSERVATION_SIZE), np.float32)
        self._masks = np.zeros((self.num_envs, ACTIONS), np.int8)
        self._seats = np.empty(self.num_envs, np.int8)
        episodes.show(observations, self._masks, self._seats)
        return observations, {"action_mask": self._masks.copy(), "seat": self._seats.copy()}


class Env(gymnasium.Env[_Observations, Any]):
    """One game at a time. An action that the mask does not allow loses it, as in a tournament."""

    def __init__(
        self, opponents: Sequence[str | type[Bot]] = ("random",), rules: Rules | None = None
    ) -> None:
        self._games = VectorEnv(1, opponents, rules)
        if "self" in opponents:
            raise ValueError("For self-play, use VectorEnv or nomercy.pettingzoo.")
        self.observation_space = self._games.single_observation_space
        self.action_space = self._games.single_action_space
        self._loss = -1 / len(opponents)
        self._shown: tuple[_Observations, _Info] | None = None  # of the game that is dealt
        self._is_over = True
        self._is_fresh = False  # whether that game is still to begin

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observations, _Info]:
        super().reset(seed=seed)
        if seed is not None or not self._is_fresh:
            self._shown = self._games.reset(seed=int(self.np_random.integers(2**53)))
        self._is_over = self._is_fresh = False
        return self._first()

    def step(self, action: Any) -> tuple[_Observations, float, bool, bool, _Info]:
        if self._is_over:
            raise error.ResetNeeded("Call reset() before step(), and after each game.")
        if not (0 <= action < ACTIONS and self.action_masks()[action]):
            self._is_over, (seen, info) = True, self._first()
            return seen, self._loss, True, False, info | {"illegal": True}
        observations, rewards, ended, _, infos = self._games.step([action])
        self._shown = observations, infos
        self._is_over = self._is_fresh = bool(ended[0])
        if self._is_over:
            info = {"action_mask": np.zeros(ACTIONS, np.int8)}
            return infos["final_obs"][0], float(rewards[0]), True, False, info
        seen, info = self._first()
        return seen, 0.0, False, False, info

    def action_masks(self) -> NDArray[np.bool]:
        """Which actions are legal, under the name that sb3-contrib asks for."""
        mask: NDArray[np.bool] = self._first()[1]["action_mask"].astype(bool)
        return mask

    def _first(self) -> tuple[_Observations, _Info]:
        if self._shown is None:
            raise error.ResetNeeded("Call reset() first.")
        observations, infos = self._shown
        return observations[0].copy(), {"action_mask": infos["action_mask"][0].copy()}


gymnasium.register(
    "NoMercy-v0",
    entry_point=f"{__name__}:Env",
    vector_entry_point=partial(VectorEnv, autoreset_mode=vector.AutoresetMode.NEXT_STEP),
)


class _Opponents:
    """Asks those that are written in Python. Each game has its own instances."""

    def __init__(self, players: Sequence[str | type[Bot]]) -> None:
        self.seed = 0
        self.ways = bytes([_IN_THE_CORE.get(str(player), ASKED) for player in players])
        self._classes = {
            index: _class_of(player)
            for index, player in enumerate(players)
            if self.ways[index] == ASKED
        }
        for bot_class in set(self._classes.values()):
            bot_class.on_load()

    def __call__(self, game: Episode, player: int) -> int:
        if game.bots is None:
            seed = scramble(self.seed, game.number) << 3
            game.bots = {i: new_bot(kind, seed + i) for i, kind in self._classes.items()}
        view = round_of(game.state, 0).view(game.state.turn)
        move = game.bots[player].choose(view)
        if not isinstance(move, Move) or move.code % SILENT not in game.state.legal_moves():
            raise IllegalMoveError(f"{self._classes[player].__name__} chose {move!r} in {view}.")
        return move.code % SILENT


def _class_of(opponent: str | type[Bot]) -> type[Bot]:
    found = BUILT_IN.get(opponent) if isinstance(opponent, str) else opponent
    if not (isinstance(found, type) and issubclass(found, Bot)):
        names = ", ".join(_IN_THE_CORE | BUILT_IN)
        raise ValueError(f"An opponent is a subclass of Bot or one of {names}, not {opponent!r}.")
    return found
