"""Holds what a probe in tests/data/search-probes prints to Python's `View` and to the engine."""

import itertools
from collections import Counter
from functools import cache
from math import sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from nomercy import Card, Color, Face, Move, MoveKind, Round, Rules
from nomercy.engine.codes import FORFEIT, NOBODY, SILENT
from nomercy.engine.core import Shuffler, decision, game_start, laid_out, round_end
from nomercy.engine.events import Reshuffled
from nomercy.engine.game import seeded_game
from nomercy.engine.round import round_of
from nomercy.launch.limits import Limits
from nomercy.launch.pool import hello_for
from nomercy.protocol.lines import batch_lines, hello_lines

COLORS = [*Color, None]
CARDS = {
    str(20 * row + column): Card(color, face)
    for row, color in enumerate(COLORS)
    for column, face in enumerate(Face)
    if (color is None) == (column >= 16)
}
CODES = {word: card.code for word, card in CARDS.items()}
BY_CODE = {card.code: card for card in CARDS.values()}
MOVES_OF_A_GAME = 130


def tables():
    options = ["any", "matching", "off"], [False, True], ["self", "opponent"], range(2, 7)
    for number, (stacking, voluntary, reverse, seats) in enumerate(itertools.product(*options)):
        rules = Rules(
            target_score=10**6,
            stacking=stacking,
            voluntary_draw=voluntary,
            reverse_draw4_two_players=reverse,
            mercy_limit=[25, 10, 168 // seats][number // 5 % 3 - number // 20],
            move_limit=40 if number % 7 == 0 else 5000,
        )
        yield seats, rules


def seeded_games():
    """A bot's input for every seat of games at all those tables, and the view of each decision."""
    rng, lines, views = Random(1), [], []
    for number, (seats, rules) in enumerate(tables()):
        game, told = seeded_game(seats, rules, 1, number), [0] * seats
        lines.append(hello_lines(hello_for(rules, Limits()), ()))
        handles = [10 * number + seat for seat in range(seats)]
        batches = [game_start(h, h % 10, seats, rng.getrandbits(53)) for h in handles]
        for _ in range(MOVES_OF_A_GAME):
            state = game.round
            seat, legal = state.turn, state.legal_moves()
            if len(legal) > 1:
                batches.append(decision(state, handles[seat], told[seat], False))
                views.append(round_of(state.clone(), 0).view(seat))
                told[seat] = state.log_size()
            move = rng.choice(legal)
            move += SILENT * (move < Move.parse("draw").code)
            game.apply(FORFEIT if seats > 2 and rng.random() < 0.006 else move)
            if game.winner != NOBODY:
                break
            if game.round is not state:
                batches += [round_end(state, h, told[h % 10], h % 10) for h in handles]
                told = [0] * seats
        lines += [batch_lines(batch, 1) for batch in batches]
    return b"".join(lines), views


class Printed(NamedTuple):
    """A round, with cards as their codes."""

    turn: int
    direction: int
    penalty: int
    moves_made: int
    winner: int
    points: int
    top: int
    color: int
    legal: list[Move]
    pile: bytes  # its first is drawn first
    spent: list[int]
    hands: list[bytes]


def cards_in(text):
    return bytes([CODES[word] for word in text.split()])


@cache
def move_in(text):
    kind, card, color, target, silent = text.split("/")
    named = COLORS[int(color)], None if target == "-1" else int(target)
    return Move([*MoveKind][int(kind)], CARDS.get(card), *named, silent == "1")


def printed(text):
    numbers, legal, pile, spent, *hands = text.split(";")
    *plain, top, color = numbers.split()
    sizes, _, held = zip(*[hand.partition(" ") for hand in hands], strict=True)
    held = [*map(cards_in, held)]
    assert [*map(int, sizes)] == [*map(len, held)]
    legal = [*map(move_in, legal.split())]
    cards = cards_in(pile)[::-1], sorted(cards_in(spent)), held
    return Printed(*map(int, plain), CODES[top], int(color) + 1, legal, *cards)


def as_printed(round_):
    at = round_._state.layout()
    numbers = at.turn, at.direction, at.penalty, at.moves_made, at.winner, at.points
    cards = at.pile, sorted(at.discards + at.aside), list(at.hands)
    return Printed(*numbers, at.top, at.color, round_.legal_moves(), *cards)


def check(transcript, views):
    """Raises AssertionError at the first difference. Returns how often each thing was seen."""
    seen, luck = Counter(), {"hand": [], "pile": [], "aside": []}
    decisions = transcript.split("knows ")[1:]
    assert len(decisions) == len(views)
    for view, text in zip(views, decisions, strict=True):
        knows, playout, first, *walk = text.splitlines()
        sample = printed(first)
        steps = [
            (move_in(line[: line.index(" ")]), printed(line.split(";", 1)[1])) for line in walk
        ]
        layout = _check_sample(view, knows, sample, luck)
        shuffler = Shuffler(known=_cards_dealt(sample, steps))
        _check_walk(round_of(laid_out(layout, view.rules, shuffler), 0), sample, steps, seen)
        for before, after in itertools.pairwise([first, *(line.split(";", 1)[1] for line in walk)]):
            spent, pile = before.split(";")[3], after.split(";")[2]
            assert len(pile) < 60 or not spent.startswith(pile), "a pile that was not shuffled"
        head, end = playout.split(";", 1)
        if head.startswith("0"):  # the walk chose its moves as the playout did
            assert (int(head[2:]), printed(end)) == (len(steps), steps[-1][1])
        seen[f"view of {view.kind}"] += 1
        seen["view of known cards"] += bool(view.known(view.next_seat))
        seen["view of a hand set aside"] += bool(layout.aside)
        seen["view of a roulette that waits"] += view.kind == "catch" and layout.roulette
        seen["view after a reshuffle"] += any(isinstance(e, Reshuffled) for e in view.history)
    for place, errors in luck.items():
        assert abs(sum(errors)) <= 4 * sqrt(sum(e * e for e in errors)), f"a biased {place}"
    return seen


def _check_sample(view, knows, sample, luck):
    """Returns Python's own sample, with the hidden cards where the probe's has them."""
    unseen, *known = map(cards_in, knows.split(";"))
    assert Counter(BY_CODE[card] for card in unseen) == view.unseen()
    assert known == [bytes(c.code for c in view.known(seat)) for seat in range(len(known))]
    assert [*map(len, sample.hands)] == view.hand_sizes
    assert len(sample.pile) == view.pile_size

    layout = view.sample(Random(0))._state.layout()
    unknown = _without(b"".join(layout.hands) + layout.pile + layout.aside, b"".join(known))
    surely_aside = _without(unknown, unseen)
    aside = _without(sample.spent, layout.discards)
    places = {
        "hand": b"".join(map(_without, sample.hands, known)),
        "pile": sample.pile,
        "aside": _without(aside, surely_aside),
    }
    assert sorted(b"".join(places.values())) == sorted(unseen)
    for place, cards in (places | {"pile": sample.pile[:1]}).items():
        if cards:
            luck[place].append(fmean(cards) - fmean(unseen))
    return layout._replace(hands=sample.hands, pile=sample.pile, aside=aside, dealt=b"")


def _without(cards, part):
    left = Counter(cards)
    left.subtract(part)
    assert min(left.values(), default=0) >= 0
    return bytes(left.elements())


def _reshuffles(before, after):
    return not before.pile.endswith(after.pile) or len(after.spent) < len(before.spent)


def _cards_dealt(sample, steps):
    """So that the engine reshuffles as the probe did. It refuses cards that are not its own."""
    dealt, before = sample.pile, sample
    for move, after in steps:
        if _reshuffles(before, after):
            drawn = _without(before.spent, after.pile)
            dealt += bytes(sorted(drawn, key=lambda card: _ends_a_draw(card, move, before)))
            dealt += after.pile
        before = after
    return dealt


def _ends_a_draw(code, move, before):
    card = BY_CODE[code]
    if move.color:
        return card.color is move.color
    return card.color in (None, COLORS[before.color - 1]) or card.face is BY_CODE[before.top].face


def _check_walk(round_: Round, before, steps, seen):
    assert before == as_printed(round_)
    for move, after in steps:
        facing = round_.view(round_.turn).kind
        is_due = facing == "catch" and round_._state.due == round_.turn
        round_.apply(move)
        assert after == as_printed(round_), f"{move} from {before}"
        seen[f"{move.kind} at {facing}"] += 1
        seen["forfeit of the seat that is due"] += is_due and move.kind is MoveKind.FORFEIT
        seen["reshuffle"] += _reshuffles(before, after)
        if round_.winner is not None:
            held = [bool(hand) for hand in after.hands]
            how = "emptying" if not held[after.winner] else "outlasting" if sum(held) == 1 else ""
            seen[f"win by {how or 'the move limit'}"] += 1
            seen["win with a seat absent"] += bool(round_._state.absent)
        before = after
