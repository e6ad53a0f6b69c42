"""What a move would do, in the terms that habits are written in."""

from nomercy.engine.cards import Color, Face
from nomercy.engine.moves import Move, MoveKind
from nomercy.engine.round import View


class Situation:
    def __init__(self, view: View) -> None:
        self.view = view
        self.hand = view.hand
        self.penalty = view.penalty
        self.room = view.rules.mercy_limit - len(self.hand)  # this many more cards put it out
        self._sizes = view.hand_sizes
        self._active = [seat for seat, size in enumerate(self._sizes) if size]

    @property
    def holds_big_wild(self) -> bool:
        return any(card.draw_value >= 6 for card in self.hand)

    def victim_size(self, move: Move) -> int:
        """The hand of the player whom a draw card or a roulette would hit."""
        return self._size_at(-1 if face(move) is Face.REVERSE_DRAW4 else 1)

    def victim_room(self, move: Move) -> int:
        return self.view.rules.mercy_limit - self.victim_size(move)

    def swap_gain(self, move: Move) -> int:
        """How many cards fewer it holds for playing this 7 or 0, than for another card."""
        taken = self._size_at(-1) if move.target is None else self._sizes[move.target]
        return len(self.hand) - 1 - taken

    def moves_again(self, move: Move) -> bool:
        duel = len(self._active) == 2
        return face(move) is Face.SKIP_ALL or (duel and face(move) in (Face.SKIP, Face.REVERSE))

    def rebounds(self, move: Move) -> bool:
        """Whether its own player faces the penalty."""
        rule = self.view.rules.reverse_draw4_two_players
        return face(move) is Face.REVERSE_DRAW4 and rule == "self" and len(self._active) == 2

    def attacks(self, move: Move) -> bool:
        return draw_value(move) > 0 and not self.rebounds(move)

    def knocks_out(self, move: Move) -> bool:
        """Unless the opponent stacks."""
        return self.attacks(move) and self.penalty + draw_value(move) >= self.victim_room(move)

    def is_backed(self, move: Move) -> bool:
        """Whether another card in hand is big enough to stack on this one."""
        enough = sum(card.draw_value >= draw_value(move) for card in self.hand)
        return enough > 1 and self.view.rules.stacking != "off"

    def sheds(self, move: Move) -> int:
        """How many cards leave the hand."""
        if move.card is None:
            return 0
        return self._count(move.card.color) if move.card.face is Face.DISCARD_ALL else 1

    def held(self, move: Move) -> int:
        """Its cards of the color that the move names, or else plays."""
        return self._count(move.color or (move.card.color if move.card else None))

    def unseen(self, move: Move) -> int:
        """The cards that it cannot place, of the color that the move names."""
        return sum(count for card, count in self.view.unseen().items() if card.color is move.color)

    def _count(self, color: Color | None) -> int:
        return sum(card.color is color for card in self.hand)

    def _size_at(self, steps: int) -> int:
        """The hand that is so many active seats on, in the direction of play."""
        place = self._active.index(self.view.seat) + steps * self.view.direction
        return self._sizes[self._active[place % len(self._active)]]


def face(move: Move) -> Face | None:
    return move.card.face if move.card else None


def draw_value(move: Move) -> int:
    return move.card.draw_value if move.card else 0


def draws(move: Move) -> bool:
    return move.kind is MoveKind.DRAW


def swaps(move: Move) -> bool:
    return face(move) in (Face.ZERO, Face.SEVEN)


def is_plain(move: Move) -> bool:
    """A number that swaps nothing."""
    return move.card is not None and move.card.face.isdigit() and not swaps(move)
