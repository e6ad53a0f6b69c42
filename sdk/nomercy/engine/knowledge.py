"""Which cards a seat can place, and worlds that fit what it has seen."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from nomercy.engine import log
from nomercy.engine.cards import DECK
from nomercy.engine.facts import Facts
from nomercy.engine.moves import CARD_PLAYED, SILENT
from nomercy.engine.rules import Rules
from nomercy.engine.shuffle import Shuffler
from nomercy.engine.state import FACING_CATCH, FACING_DRAWN, State


class Knowledge:
    """Follows the cards that a seat saw go into a hand. It infers nothing from moves."""

    def __init__(self, facts: Facts, events: Sequence[log.RawEvent]) -> None:
        self._facts = facts
        self._events = events
        self.hands: list[list[int]] = [[] for _ in facts.hand_sizes]
        self.aside: list[int] = []
        self._follow_events()
        self.hands[facts.seat] = list(facts.hand)
        unplaced = Counter(DECK)
        for cards in (*self.hands, self.aside, facts.discards, [facts.top]):
            unplaced.subtract(cards)
        self.unseen = list(unplaced.elements())

    def _follow_events(self) -> None:
        hands = before = self.hands
        for kind, seat, value, cards in self._events:
            if kind == log.MOVED:
                _remove(hands[seat], [CARD_PLAYED[value % SILENT]])
                before = hands.copy()
            elif kind in (log.DEALT, log.DREW, log.REVEALED):
                hands[seat] += cards
            elif kind == log.DISCARDED:
                _remove(hands[seat], cards)
            elif kind == log.HANDED:
                hands[value] = list(cards or before[seat])
            elif kind == log.WENT_OUT:
                self.aside += hands[seat]
                hands[seat] = []
            elif kind == log.RESHUFFLED:
                self.aside = []

    def sample(self, rng: Random, rules: Rules, turn: int) -> State:
        """Deal the unseen cards at random to the places that the seat cannot see into."""
        facts = self._facts
        state = _public_state(facts, rules, Shuffler(rng.getrandbits(64)))
        state.turn = turn
        state.events = list(self._events)
        state.hands = [hand.copy() for hand in self.hands]
        unseen = self.unseen.copy()
        rng.shuffle(unseen)
        if facts.kind == FACING_DRAWN and turn == facts.seat:
            state.drawn = CARD_PLAYED[facts.legal_moves[0]]
        elif facts.kind == FACING_DRAWN:
            state.drawn = next(card for card in unseen if state.matches()[card])
            unseen.remove(state.drawn)
            rng.shuffle(unseen)  # or the cards passed over, which cannot match, would stay in front
            state.hands[turn].append(state.drawn)
        for hand, size in zip(state.hands, facts.hand_sizes, strict=True):
            hand += [unseen.pop() for _ in range(size - len(hand))]
            hand.sort()
        state.pile = unseen[: facts.pile_size]
        state.aside = self.aside + unseen[facts.pile_size :]
        state.list_moves()
        return state


def _public_state(facts: Facts, rules: Rules, shuffler: Shuffler) -> State:
    state = State(len(facts.hand_sizes), rules, shuffler)
    state.top, state.color, state.direction = facts.top, facts.color, facts.direction
    state.penalty, state.roulette = facts.penalty, facts.roulette
    state.out, state.absent = list(facts.out), list(facts.absent)
    state.discards, state.scores = list(facts.discards), list(facts.scores)
    state.moves_made = facts.moves_made
    if facts.kind == FACING_CATCH:
        state.offender, state.due = facts.offender, facts.due
    return state


def _remove(known: list[int], cards: Sequence[int]) -> None:
    for card in cards:
        if card in known:
            known.remove(card)
