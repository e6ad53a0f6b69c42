"""A bot that looks ahead. Change `worth`, and see whether it helped: README.md says how."""

from nomercy import Bot, Move, Round, View


class Searcher(Bot):
    """Deals the hidden cards many times, tries every move in each deal, and takes the best."""

    playouts = 300  # a decision. To try another value: nomercy compare bot.py,playouts=50 bot.py
    depth = 8  # random moves in each

    def choose(self, view: View) -> Move:
        moves = view.legal_moves
        totals = [0.0] * len(moves)
        for _ in range(0, self.playouts, len(moves)):
            world = view.sample(self.rng)  # all moves meet the same cards
            for index, move in enumerate(moves):
                future = world.clone()
                future.apply(move)
                future.playout(depth=self.depth)
                totals[index] += self.worth(future, view)
        return moves[totals.index(max(totals))]

    def worth(self, future: Round, view: View) -> float:
        """From 0 to 1: our share of the room that the hands have left under the mercy limit."""
        if future.winner is not None:
            return future.winner == view.seat
        sizes = future.view(view.seat).hand_sizes
        room = [view.rules.mercy_limit - size if size else 0 for size in sizes]
        return room[view.seat] / sum(room)
