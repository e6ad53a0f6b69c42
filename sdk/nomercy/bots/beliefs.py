"""One seat's picture of the other hands, as chances or as worlds to play in."""

from typing import Final

from nomercy.bots.inference import ANY, Cards, Tracer
from nomercy.engine import log
from nomercy.engine.dice import Dice
from nomercy.engine.hand import hand_of
from nomercy.engine.knowledge import Knowledge
from nomercy.engine.shuffle import Shuffler
from nomercy.engine.state import State

SURE: Final = 1000  # chances and expected counts are in thousandths
_TRIES: Final = 40  # to deal a card that fits, before any card will do


class Beliefs:
    """Of the seat to move. `table` has only the cards that it can place, but true hand sizes."""

    def __init__(self, knowledge: Knowledge, sizes: list[int], pile_size: int) -> None:
        self._known = known = knowledge.known.clone()
        self._unseen = knowledge.unseen
        self._copies = hand_of(knowledge.unseen).copies
        self._pile_size = pile_size
        tracer = Tracer(known.seats, known.rules.stacking)
        for kind, seat, value, cards in log.events_in(known.log.as_bytes()):
            tracer.read(kind, seat, value, cards)
        known.log.clear()  # every world would copy it
        self.table = known.clone()
        self._hidden: list[list[Cards]] = []
        for seat, size in enumerate(sizes):
            self.table.hands[seat].size = size
            count, traced = size - known.hands[seat].size, tracer.hands[seat].hidden
            # A round that began at a written position has no history to trace.
            self._hidden.append(traced if len(traced) == count else [ANY] * count)
        self.table.list_moves()

    def holds(self, seat: int, cards: Cards) -> int:
        """The chance that the seat holds any of these, as if its cards were independent."""
        if not cards.isdisjoint(self._known.hands[seat].cards()):
            return SURE
        none = SURE
        for share in self._shares(seat, cards):
            none = none * (SURE - share) // SURE
        return SURE - none

    def in_hand(self, seat: int, cards: Cards) -> int:
        """How many of these the seat is expected to hold."""
        seen = [card for card in self._known.hands[seat].cards() if card in cards]
        return SURE * len(seen) + sum(self._shares(seat, cards))

    def undealt(self, cards: Cards) -> int:
        """How many of these are expected to be unseen and in no hand."""
        held = [sum(self._shares(seat, cards)) for seat in range(self.table.seats)]
        return SURE * self._count(cards) - sum(held)

    def sample(self, seed: int) -> State:
        """A world in which each hidden card is one that it may be."""
        world, unseen, dice = self._known.clone(), self._unseen.copy(), Dice(seed)
        for seat, hidden in enumerate(self._hidden):
            for options in hidden:
                world.hands[seat].add(_take(unseen, options, dice))
        world.shuffler = Shuffler(seed)
        world.pile = Shuffler(seed, 1).pile(unseen, 0)
        while world.pile.size > self._pile_size:
            world.aside.append(world.pile.draw())
        world.legal = self.table.legal.copy()
        return world

    def _shares(self, seat: int, cards: Cards) -> list[int]:
        """For each hidden card of that seat, the chance that it is one of these."""
        shares: dict[Cards, int] = {}
        for options in self._hidden[seat]:
            if options not in shares:
                shares[options] = SURE * self._count(options & cards) // (self._count(options) or 1)
        return [shares[options] for options in self._hidden[seat]]

    def _count(self, cards: Cards) -> int:
        return sum([self._copies[card] for card in cards])


def _take(cards: list[int], options: Cards, dice: Dice) -> int:
    place = 0
    for _ in range(_TRIES):
        place = dice.roll(len(cards))
        if cards[place] in options:
            break
    return cards.pop(place)
