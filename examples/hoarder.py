"""Saves its draw cards for when a penalty comes, and sheds its costliest other card."""

from nomercy import Bot, Move, View


class Hoarder(Bot):
    def choose(self, view: View) -> Move:
        plays = [move for move in view.legal_moves if move.card]
        if not plays:  # the victim of a roulette names a color
            return self.rng.choice(view.legal_moves)
        return min(plays, key=lambda move: (move.card.draw_value, -move.card.points))
