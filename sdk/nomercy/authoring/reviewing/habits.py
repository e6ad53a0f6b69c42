"""The kinds of decision that a review looks for.

Each is a rule that an author could write into a bot. It is costed wherever the bot broke it, also
where breaking it was right, so the cost is what always keeping to the rule would gain.
"""

from collections.abc import Callable
from typing import Final, NamedTuple

from nomercy.authoring.reviewing.situation import (
    Situation,
    draw_value,
    draws,
    face,
    is_plain,
    swaps,
)
from nomercy.engine.cards import Face
from nomercy.engine.moves import Move, MoveKind
from nomercy.engine.round import View

_Test = Callable[[Situation, Move], bool]
_Instead = Callable[[Situation, Move, list[Move]], list[Move]]


class Habit(NamedTuple):
    name: str
    advice: str
    instead: _Instead  # the legal moves that the advice allows, or none if the bot kept to it

    def allows(self, at: Situation, played: Move) -> list[Move]:
        """The moves to make in place of this one, if it breaks the rule. A win breaks none."""
        moves = self.instead(at, played, at.view.legal_moves)
        return moves if moves and at.sheds(played) < len(at.hand) else []


def _passing_up(wanted: _Test) -> _Instead:
    return lambda at, played, legal: (
        [] if wanted(at, played) else [m for m in legal if wanted(at, m)]
    )


def _playing(unwanted: _Test, wanted: _Test | None = None) -> _Instead:
    def instead(at: Situation, played: Move, legal: list[Move]) -> list[Move]:
        if not unwanted(at, played):
            return []
        others = [move for move in legal if not unwanted(at, move)]
        return [move for move in others if wanted(at, move)] if wanted else others

    return instead


def _ranking(among: _Test, rank: Callable[[Situation, Move], int]) -> _Instead:
    """If it played one of some moves, it should have been one of the highest rank."""

    def instead(at: Situation, played: Move, legal: list[Move]) -> list[Move]:
        if not among(at, played):
            return []
        ranks = {move: rank(at, move) for move in legal if among(at, move)}
        top = max(ranks.values())
        return [move for move in ranks if ranks[move] == top > rank(at, played)]

    return instead


def _fullest_color(at: Situation, played: Move, legal: list[Move]) -> list[Move]:
    same_wild = _ranking(
        lambda _, m: bool(m.card and m.color) and m.card == played.card, Situation.held
    )
    return same_wild(at, played, legal)


def _smallest_hand(at: Situation, played: Move, legal: list[Move]) -> list[Move]:
    same_seven = _ranking(
        lambda _, m: m.target is not None and m.card == played.card, Situation.swap_gain
    )
    return same_seven(at, played, legal)


def _calling(at: Situation, played: Move, legal: list[Move]) -> list[Move]:
    return [Move(played.kind, played.card, played.color, played.target)] if played.silent else []


def _gains(at: Situation, move: Move) -> bool:
    return swaps(move) and at.swap_gain(move) > 0 and not at.holds_big_wild


HABITS: Final = (
    Habit(
        "taking a penalty that it could have stacked",
        "Stack a draw card, and pass the penalty on.",
        _playing(lambda at, move: draws(move) and at.penalty > 0),
    ),
    Habit(
        "stacking a Draw 6 or 10 on a small penalty",
        "Keep the wild and take up to 4 cards, if you stay 10 short of the mercy limit.",
        _playing(
            lambda at, move: (
                0 < at.penalty <= min(4, at.room - 10)
                and draw_value(move) >= 6
                and not at.knocks_out(move)
            ),
            lambda at, move: draws(move),
        ),
    ),
    Habit(
        "stacking a bigger card than it needed",
        "Stack the smallest card that passes the penalty on, unless a bigger one knocks out.",
        _ranking(
            lambda at, move: at.penalty > 0 and at.attacks(move) and not at.knocks_out(move),
            lambda at, move: -draw_value(move),
        ),
    ),
    Habit(
        "passing up a knockout",
        "Play a draw card whose penalty would take its victim to the mercy limit.",
        _passing_up(Situation.knocks_out),
    ),
    Habit(
        "spending a Draw 6 or 10 early",
        "Keep it to stack with, or until it would knock its victim out.",
        _playing(
            lambda at, move: draw_value(move) >= 6 and not at.penalty and not at.knocks_out(move)
        ),
    ),
    Habit(
        "playing a Wild Reverse Draw 4 on itself",
        "With two players its penalty is yours. Play it only with another Draw 4 or more to stack.",
        _playing(lambda at, move: at.rebounds(move) and not at.is_backed(move)),
    ),
    Habit(
        "spending its last defence",
        "Play a plain number before a Draw 2 or 4, unless you could stack again if it came back.",
        _playing(
            lambda at, move: (
                at.attacks(move)
                and draw_value(move) <= 4
                and not (at.is_backed(move) or at.knocks_out(move))
            ),
            lambda at, move: is_plain(move),
        ),
    ),
    Habit(
        "passing up a swap for a smaller hand",
        "Play a 7 or 0 when it brings you fewer cards, unless you hold a Draw 6 or 10.",
        _passing_up(_gains),
    ),
    Habit(
        "swapping for a bigger hand",
        "Keep a 7 or 0 while the hand that it would bring is bigger than yours.",
        _playing(lambda at, move: swaps(move) and at.swap_gain(move) < -1),
    ),
    Habit(
        "swapping with the wrong player",
        "With a 7, take the smallest hand.",
        _smallest_hand,
    ),
    Habit(
        "swapping away a Draw 6 or 10",
        "Keep a 7 or 0 while you hold one of those wilds, since an opponent would get it.",
        _playing(lambda at, move: swaps(move) and at.holds_big_wild),
    ),
    Habit(
        "passing up a roulette against a big hand",
        "Play a roulette when the next player is within 8 cards of the mercy limit.",
        _passing_up(lambda at, move: face(move) is Face.ROULETTE and at.victim_room(move) <= 8),
    ),
    Habit(
        "spending a roulette early",
        "Keep it while the next player is more than 12 cards from the mercy limit.",
        _playing(lambda at, move: face(move) is Face.ROULETTE and at.victim_room(move) > 12),
    ),
    Habit(
        "passing up another turn",
        "Play a Skip Everyone first, to move again. With two players, a Skip or Reverse too.",
        _passing_up(Situation.moves_again),
    ),
    Habit(
        "passing up a big Discard All",
        "Play it when it sheds four cards or more, or your whole hand.",
        _passing_up(lambda at, move: at.sheds(move) >= min(4, len(at.hand))),
    ),
    Habit(
        "leaving a nearly empty hand in peace",
        "Play a draw card or a roulette when its victim holds one or two cards.",
        _passing_up(
            lambda at, move: (
                at.victim_size(move) <= 2 and (at.attacks(move) or face(move) is Face.ROULETTE)
            )
        ),
    ),
    Habit(
        "naming a color that it holds little of",
        "With a wild draw card, name the color that you hold most of.",
        _fullest_color,
    ),
    Habit(
        "naming a scarce color in a roulette",
        "Name the color with the most cards that you have not seen, since it comes soonest.",
        _ranking(lambda at, move: move.kind is MoveKind.COLOR, Situation.unseen),
    ),
    Habit(
        "drawing when it could have played",
        "Play a card whenever you can.",
        _playing(lambda at, move: draws(move) and not at.penalty),
    ),
    Habit("not calling UNO", "Never play silently.", _calling),
    Habit(
        "letting a missed UNO call go",
        "Always catch.",
        _playing(lambda at, move: move.kind is MoveKind.PASS),
    ),
)


def habits_in(view: View, played: Move) -> dict[Habit, list[Move]]:
    """The habits that a decision shows, each with the moves that its advice allows."""
    at = Situation(view)
    return {habit: moves for habit in HABITS if (moves := habit.allows(at, played))}
