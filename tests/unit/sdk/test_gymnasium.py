"""The vector environment."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers import vector as wrappers

from nomercy import Bot, IllegalMoveError, Move, Rules
from nomercy.encoding import action_mask, observation
from nomercy.engine.round import round_of
from nomercy.gymnasium import VectorEnv


def at_random(info, rng):
    masks = info["action_mask"]
    return ((1 + rng.random(masks.shape)) * masks).argmax(axis=1)


def steps(envs, count, seed=1):
    rng, (_, info) = np.random.default_rng(seed), envs.reset(seed=seed)
    for _ in range(count):
        result = envs.step(at_random(info, rng))
        yield result, info["seat"]
        info = result[4]


def rounds_of(envs):
    return [round_of(game.state, 0) for game in envs._episodes._games]


@pytest.mark.parametrize(
    ("opponents", "rules"),
    [
        (["random"], None),
        (["self", "self"], Rules(voluntary_draw=True, mercy_limit=10)),
        (["sensible", "self", "greedy", "random", "random"], Rules(stacking="matching")),
        (["random"], Rules(move_limit=1)),
    ],
)
def test_it_shows_what_a_bot_would_encode_from_its_view(opponents, rules):
    envs = VectorEnv(6, opponents, rules)
    for (seen, rewards, ended, cut, info), seats in steps(envs, 120):
        assert envs.observation_space.contains(seen)
        assert (info["action_mask"].sum(axis=1) > 1).all()
        for index, round_ in enumerate(rounds_of(envs)):
            view = round_.view(info["seat"][index])
            assert np.array_equal(seen[index], observation(view))
            assert np.array_equal(info["action_mask"][index], action_mask(view))
        assert not cut.any()
        assert np.array_equal(ended, info["winner"] >= 0)
        expected = np.where(info["winner"] == seats, 1, -1 / len(opponents))
        assert rewards == pytest.approx(expected * ended)
        assert [last is not None and not last[363] for last in info["final_obs"]] == list(ended)


@pytest.mark.parametrize(("opponent", "share"), [("random", 0.5), ("sensible", 0.24)])
def test_random_play_wins_its_share_from_both_seats(opponent, share):
    results = list(steps(VectorEnv(200, [opponent]), 100))
    rewards = np.concatenate([result[1][result[2]] for result, _ in results])
    assert np.mean(rewards > 0) == pytest.approx(share, abs=0.04)
    assert np.mean([seats for _, seats in results]) == pytest.approx(0.5, abs=0.05)


def test_a_seed_or_a_copy_repeats_it():
    def story(envs, seed):
        return [result[0].tobytes() for result, _ in steps(envs, 30, seed)]

    envs = VectorEnv(4, ["random", "counter"])
    assert story(envs, 1) == story(envs, 1) != story(envs, 2)
    info, rng = list(steps(envs, 5))[-1][0][4], np.random.default_rng(1)
    twins = [copy.deepcopy(envs), pickle.loads(pickle.dumps(envs))]
    for _ in range(40):
        actions = at_random(info, rng)
        seen, *_, info = envs.step(actions)
        assert all(np.array_equal(twin.step(actions)[0], seen) for twin in twins)


def test_gymnasiums_own_wrapper_counts_its_episodes():
    envs = wrappers.RecordEpisodeStatistics(VectorEnv(20))
    ended = sum(result[2].sum() for result, _ in steps(envs, 30))
    assert (len(envs.return_queue), set(envs.return_queue)) == (ended, {-1, 1})


@pytest.mark.parametrize("wrong", [-1, 110, 111, 256, 0.5])
def test_an_illegal_action_is_refused_and_changes_nothing(wrong):
    envs = VectorEnv(3)
    with pytest.raises(ResetNeeded):
        envs.step([0, 0, 0])
    actions = envs.reset(seed=1)[1]["action_mask"].argmax(axis=1).tolist()
    before = [round_.position() for round_ in rounds_of(envs)]
    with pytest.raises(ValueError, match=r"not legal in game 2|3 whole numbers"):
        envs.step([*actions[:2], wrong])
    assert [round_.position() for round_ in rounds_of(envs)] == before


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((0,), "1 or more"),
        ((1, "random"), "a list of 1 to 5"),
        ((1, ["gredy"]), "one of self, random, sensible, greedy"),
        ((1, ["random"], Rules(target_score=500)), "use nomercy.pettingzoo"),
    ],
)
def test_bad_arguments_are_named(arguments, words):
    with pytest.raises(ValueError, match=words):
        VectorEnv(*arguments)


def test_an_opponent_that_cheats_is_named():
    class Cheat(Bot):
        def choose(self, view):
            return Move.parse("catch")

    with pytest.raises(IllegalMoveError, match="Cheat chose"):
        VectorEnv(20, [Cheat]).reset(seed=1)


def test_one_game_passes_gymnasiums_checker_and_ends_with_its_reward():
    env = gymnasium.make("nomercy.gymnasium:NoMercy-v0", opponents=["greedy", "random"]).unwrapped
    check_env(env)
    rng, rewards, hands = np.random.default_rng(1), [], set()
    for game in range(30):
        (seen, info), is_over = env.reset(seed=None if game else 1), False
        hands.add(seen.tobytes())
        while not is_over:
            assert np.array_equal(info["action_mask"], env.action_masks())
            seen, reward, is_over, _, info = env.step(
                rng.choice(np.flatnonzero(env.action_masks()))
            )
        rewards.append(reward)
    assert (set(rewards), len(hands)) == ({1, -0.5}, 30)
    with pytest.raises(ResetNeeded):
        env.step(0)
    env.reset()
    _, reward, is_over, _, info = env.step(env.action_masks().argmin())
    assert (reward, is_over, info["illegal"]) == (-0.5, True, True)


def test_a_next_step_reset_shows_the_same_game_one_step_later():
    same, later = VectorEnv(1), gymnasium.make_vec("nomercy.gymnasium:NoMercy-v0", 1)
    info, rng, games = same.reset(seed=1)[1], np.random.default_rng(1), 0
    later.reset(seed=1)
    while games < 5:
        actions = at_random(info, rng)
        seen, rewards, ended, _, info = same.step(actions)
        shown, same_rewards, *_ = later.step(actions)
        assert rewards == same_rewards
        if ended[0]:
            games += 1
            assert np.array_equal(shown[0], info["final_obs"][0])
            shown, rewards, ended, *_ = later.step([999])  # which is ignored
            assert (rewards[0], ended[0]) == (0, False)
        assert np.array_equal(shown, seen)


@pytest.mark.parametrize(
    "wrapper",
    [
        wrappers.NormalizeObservation,
        wrappers.FlattenObservation,
        wrappers.NormalizeReward,
        wrappers.RecordEpisodeStatistics,
        wrappers.DictInfoToList,
        lambda envs: wrappers.DtypeObservation(envs, np.float64),
        lambda envs: wrappers.ClipReward(envs, -1, 0.5),
    ],
)
def test_gymnasiums_wrappers_take_it(wrapper):
    inner = VectorEnv(8, autoreset_mode="NextStep")
    envs, rng, games = wrapper(inner), np.random.default_rng(1), 0
    envs.reset(seed=1)
    for _ in range(30):
        seen, _, ended, *_ = envs.step(at_random({"action_mask": inner._masks}, rng))
        games += ended.sum()
    assert games and seen.shape == (8, 364)
