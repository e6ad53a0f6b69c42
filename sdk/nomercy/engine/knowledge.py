"""Which cards a seat can place, and worlds that fit what it has seen."""

from collections.abc import Iterable

from nomercy.engine import log
from nomercy.engine.codes import CARD_PLAYED, FULL_DECK, SILENT
from nomercy.engine.facts import Facts
from nomercy.engine.hand import Hand, hand_of
from nomercy.engine.row import row_of
from nomercy.engine.rules import Rules
from nomercy.engine.shuffle import Shuffler
from nomercy.engine.state import FACING_CATCH, FACING_DRAWN, State


class Knowledge:
    """Follows the cards that a seat saw go into a hand. It infers nothing from moves."""

    def __init__(self, facts: Facts, events: list[log.RawEvent], rules: Rules, turn: int) -> None:
        self._sizes = list(facts.hand_sizes)
        self._pile_size = facts.pile_size
        self._hidden_draw = facts.kind == FACING_DRAWN and turn != facts.seat
        self.known = known = _public_state(facts, rules, turn)  # with only the cards it can place
        known.log = log.log_of(events)
        _follow(known, events)
        known.hands[facts.seat] = hand_of(facts.hand)
        unplaced = hand_of(FULL_DECK)
        for cards in [*[hand.cards() for hand in known.hands], known.aside, known.discards]:
            _remove(unplaced, cards)
        unplaced.remove(known.top)
        self.unseen = list(unplaced.cards())

    def sample(self, seed: int) -> State:
        """Deal the unseen cards at random to the places that the seat cannot see into."""
        state = self.known.clone()
        state.shuffler = Shuffler(seed)
        unseen = self.unseen.copy()
        if self._hidden_draw:
            matching = [card for card in unseen if state.matches(card)]
            state.drawn = Shuffler(seed, 1).pile(matching, 0).draw()
            state.hands[state.turn].add(state.drawn)
            unseen.remove(state.drawn)
        state.pile = Shuffler(seed, 2).pile(unseen, 0)
        for seat, hand in enumerate(state.hands):
            while hand.size < self._sizes[seat]:
                hand.add(state.pile.draw())
        while state.pile.size > self._pile_size:
            state.aside.append(state.pile.draw())
        state.list_moves()
        return state


def _public_state(facts: Facts, rules: Rules, turn: int) -> State:
    state = State(len(facts.hand_sizes), rules, Shuffler())
    state.top, state.color, state.direction = facts.top, facts.color, facts.direction
    state.turn, state.penalty, state.roulette = turn, facts.penalty, facts.roulette
    state.out, state.absent = list(facts.out), list(facts.absent)
    state.discards, state.scores = row_of(facts.discards), list(facts.scores)
    state.moves_made = facts.moves_made
    if facts.kind == FACING_CATCH:
        state.offender, state.due = facts.offender, facts.due
    elif facts.kind == FACING_DRAWN and turn == facts.seat:
        state.drawn = CARD_PLAYED[facts.legal_moves[0]]
    return state


def _follow(known: State, events: list[log.RawEvent]) -> None:
    hands = before = known.hands
    for kind, seat, value, cards in events:
        if kind == log.MOVED:
            _remove(hands[seat], [CARD_PLAYED[value % SILENT]])
            before = hands.copy()
        elif kind in (log.DEALT, log.DREW, log.REVEALED):
            for card in cards:
                hands[seat].add(card)
        elif kind == log.DISCARDED:
            _remove(hands[seat], cards)
        elif kind == log.HANDED:
            hands[value] = hand_of(cards) if cards else before[seat]
        elif kind == log.WENT_OUT:
            hands[seat].append_to(known.aside)
            hands[seat] = Hand()
        elif kind == log.RESHUFFLED:
            known.aside.clear()


def _remove(known: Hand, cards: Iterable[int]) -> None:
    for card in cards:
        if known.copies[card]:
            known.remove(card)
