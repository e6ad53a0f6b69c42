"""Plays a trained policy. Either trainer copies this file to lie beside the weights."""

from pathlib import Path

import numpy as np

from nomercy import Bot
from nomercy.encoding import action_mask, move_of, observation


class Learner(Bot):
    @classmethod
    def on_load(cls):
        """Once for all games, and off the clock."""
        with np.load(Path(__file__).with_name("weights.npz")) as saved:
            cls.net = dict(saved)

    @classmethod
    def choose_batch(cls, bots, views):
        """Two matrix products answer every game that is waiting."""
        seen = np.stack([observation(view) for view in views])
        hidden = np.maximum(seen @ cls.net["first"] + cls.net["first_bias"], 0)
        scores = hidden @ cls.net["second"] + cls.net["second_bias"]
        masks = np.stack([action_mask(view) for view in views])
        actions = np.where(masks, scores, -np.inf).argmax(axis=1)
        return [move_of(view, action) for view, action in zip(views, actions, strict=True)]
