"""Trains a linear policy by self-play with REINFORCE, and writes it out as a bot folder.

python examples/learning/train.py learner
nomercy run learner random
"""

import argparse
import shutil
from pathlib import Path

import numpy as np

from nomercy.encoding import ACTIONS, OBSERVATION_SIZE
from nomercy.pettingzoo import env

GAMES_A_STEP = 20
LEARNING_RATE = 0.03


class Policy:
    """Picks among the legal actions by the softmax of a linear score."""

    def __init__(self):
        self.weights = np.zeros((OBSERVATION_SIZE, ACTIONS), np.float32)
        self.bias = np.zeros(ACTIONS, np.float32)

    def chances(self, observation, mask):
        scores = np.where(mask, observation @ self.weights + self.bias, -np.inf)
        odds = np.exp(scores - scores.max())
        return odds / odds.sum()

    def improve(self, decisions):
        """Make the winners' choices likelier, and the losers' less so."""
        observations, gradients = map(np.array, zip(*decisions, strict=True))
        self.weights += LEARNING_RATE * observations.T @ gradients
        self.bias += LEARNING_RATE * gradients.sum(axis=0)


def play(table, policy, rng):
    """One game. Yields each decision's observation, and the gradient of its scores."""
    choices = {agent: [] for agent in table.possible_agents}
    table.reset()
    for agent in table.agent_iter():
        seen, reward, terminated, _, _ = table.last()
        if terminated:
            yield from ((observation, reward * slope) for observation, slope in choices[agent])
            table.step(None)
            continue
        chances = policy.chances(seen["observation"], seen["action_mask"])
        action = rng.choice(ACTIONS, p=chances)
        slope = (np.arange(ACTIONS) == action) - chances  # of the action's log-probability
        choices[agent].append((seen["observation"], slope))
        table.step(action)


def train(games, seed):
    table, policy, rng = env(seats=2), Policy(), np.random.default_rng(seed)
    table.reset(seed=seed)  # which fixes the deals of all later resets
    for played in range(0, games, GAMES_A_STEP):
        batch = range(min(GAMES_A_STEP, games - played))
        policy.improve([decision for _ in batch for decision in play(table, policy, rng)])
    return policy


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, help="where to write the bot")
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    policy = train(options.games, options.seed)
    options.folder.mkdir(parents=True, exist_ok=True)
    np.savez(options.folder / "weights.npz", weights=policy.weights, bias=policy.bias)
    shutil.copy(Path(__file__).with_name("bot.py"), options.folder)
    print(f"Wrote the bot. Try: nomercy run {options.folder} random")


if __name__ == "__main__":
    main()
