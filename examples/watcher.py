"""Keeps state: remembers which color each seat had to draw on, and leads that color to it."""

from nomercy import Bot, Drew, Handed, Move, Moved, MoveKind, RoundResult, TurnedUp, View


class Watcher(Bot):
    def __init__(self) -> None:  # each game has its own instance
        self.forget()

    def forget(self) -> None:
        self.events_read = 0
        self.color = None  # in play, as of the last event read
        self.lacks = {}  # by seat

    def on_round_end(self, result: RoundResult) -> None:
        self.forget()

    def choose(self, view: View) -> Move:
        self.catch_up(view)
        weak = self.lacks.get(view.next_seat)

        def worth(move: Move) -> tuple[bool, bool, float]:
            leads = move.card and (move.color or move.card.color)
            return move.kind is MoveKind.PLAY, bool(weak) and leads == weak, self.rng.random()

        return max(view.legal_moves, key=worth)

    def catch_up(self, view: View) -> None:
        for event in view.history[self.events_read :]:
            match event:
                case TurnedUp(cards):
                    self.color = cards[-1].color
                case Moved(_, move):
                    self.color = move.color or (move.card and move.card.color) or self.color
                case Drew(seat):
                    self.lacks[seat] = self.color
                case Handed():
                    self.lacks.clear()
        self.events_read = len(view.history)
