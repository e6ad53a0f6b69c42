"""A bot to start from. Change `worth`, and submit this folder or a zip of it.

To choose the name that the tables show, add a file bot.toml with the line: name = "My bot"
"""

from nomercy import Bot, Move, View


class Starter(Bot):  # one instance for each game, so state may live on self
    def choose(self, view: View) -> Move:
        """The view also has top, color, penalty, hand_sizes, history and more: see help(View)."""
        return max(view.legal_moves, key=lambda move: self.worth(move, view))

    def worth(self, move: Move, view: View) -> float:
        if move.card is None:  # drawing a penalty, or naming a roulette's color
            return -1
        color = move.color or move.card.color
        return sum(card.color == color for card in view.hand) + self.rng.random()
