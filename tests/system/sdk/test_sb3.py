"""Stable-Baselines3 on our environment. `make test-trainers` installs it, and runs this."""

import runpy

import gymnasium
import numpy as np
import pytest

from nomercy import Round
from nomercy.encoding import action_mask, action_of, observation
from tests.support import ROOT, faults_of, referee

checker = pytest.importorskip("stable_baselines3.common.env_checker")


def test_its_checker_passes():
    checker.check_env(gymnasium.make("nomercy.gymnasium:NoMercy-v0", opponents=["greedy"]))


def test_the_recipe_gives_an_entry_that_plays_as_the_network_does(tmp_path):
    recipe = runpy.run_path(str(ROOT / "examples/learning/train_with_sb3.py"))
    model = recipe["train"](40_000)
    recipe["save"](model, tmp_path / "learner")

    entry = runpy.run_path(str(tmp_path / "learner/bot.py"))["Learner"]
    entry.on_load()
    rounds = [Round(2, seed=seed) for seed in range(100)]
    views = [one.view(one.turn) for one in rounds]
    seen, masks = (
        np.stack([encode(view) for view in views]) for encode in (observation, action_mask)
    )
    wanted, _ = model.predict(seen, action_masks=masks, deterministic=True)
    assert list(map(action_of, views, entry.choose_batch(None, views))) == wanted.tolist()

    outcomes = referee([tmp_path / "learner", "random"], 1000, sandbox=True)  # which has no PyTorch
    assert faults_of(outcomes) == {}
    assert sum(game.seats[game.winner].bot == 0 for game in outcomes) > 550  # 3 standard errors
