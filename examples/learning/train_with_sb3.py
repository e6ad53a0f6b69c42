"""Trains with Stable-Baselines3, and writes the network out as a bot that needs NumPy alone.

pip install sb3-contrib
python examples/learning/train_with_sb3.py learner
"""

import argparse
import shutil
from pathlib import Path

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

# One hidden layer, since that is what bot.py works out.
NETWORK = {"net_arch": [128], "activation_fn": torch.nn.ReLU}


def train(steps):
    torch.set_num_threads(1)  # with so small a network, more threads only wait for each other
    games = make_vec_env(
        "nomercy.gymnasium:NoMercy-v0", 16, 1, env_kwargs={"opponents": ["sensible"]}
    )
    options = {
        "learning_rate": 3e-3,
        "n_steps": 128,
        "batch_size": 512,
        "n_epochs": 4,
        "gae_lambda": 0.7,
    }
    return MaskablePPO("MlpPolicy", games, policy_kwargs=NETWORK, seed=1, **options).learn(steps)


def save(model, folder):
    """PyTorch keeps a layer's weights the other way round."""
    layers = {"first": model.policy.mlp_extractor.policy_net[0], "second": model.policy.action_net}
    weights = {}
    for name, layer in layers.items():
        weights[name] = layer.weight.detach().cpu().numpy().T
        weights[f"{name}_bias"] = layer.bias.detach().cpu().numpy()
    folder.mkdir(parents=True, exist_ok=True)
    np.savez(folder / "weights.npz", **weights)
    shutil.copy(Path(__file__).with_name("bot.py"), folder)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--steps", type=int, default=300_000)
    arguments = parser.parse_args()
    save(train(arguments.steps), arguments.folder)
