"""One round under the rules of docs/rules.md, in codes. `Round` is its public face."""

from typing import Final

from nomercy.engine import log
from nomercy.engine.cards import (
    COLOR_OF,
    DECK,
    DISCARD_ALL,
    DRAW_VALUE_OF,
    FACE_OF,
    MATCHES,
    POINTS_OF,
    REVERSE,
    REVERSE_DRAW4,
    ROULETTE,
    SKIP,
    SKIP_ALL,
    WILD,
)
from nomercy.engine.moves import (
    CARD_PLAYED,
    CATCH,
    COLOR_NAMED,
    DRAW,
    FORFEIT,
    NAME_A_COLOR,
    PASS,
    PLAIN_PLAY,
    SEAT_NAMED,
    SILENT,
)
from nomercy.engine.rules import Rules
from nomercy.engine.shuffle import Shuffler

NOBODY: Final = -1
HAND_SIZE: Final = 7
KNOCKOUT_POINTS: Final = 250

# What the seat to move faces. These are the protocol's DecisionKind values.
OVER: Final = 0
FACING_TURN: Final = 1
FACING_PENALTY: Final = 2
FACING_DRAWN: Final = 3
FACING_ROULETTE: Final = 4
FACING_CATCH: Final = 5

# What ends a draw early, by card.
_NOTHING: Final = [False] * len(COLOR_OF)
_HAS_COLOR: Final = [[own == color for own in COLOR_OF] for color in range(len(MATCHES))]


class State:
    """Everything about a round, hidden cards included."""

    def __init__(self, seats: int, rules: Rules, shuffler: Shuffler) -> None:
        """An empty table: call `deal`, or fill in a position and call `list_moves`."""
        self.seats = seats
        self.rules = rules
        self.shuffler = shuffler
        self.scores = [0] * seats  # from the game's earlier rounds
        self.absent: list[int] = []  # seats that forfeited in an earlier round
        self.out: list[int] = []  # ascending, the absent included
        self.hands: list[list[int]] = [[] for _ in range(seats)]  # each ascending
        self.pile: list[int] = []  # drawn from the end
        self.discards: list[int] = []  # under the top card
        self.aside: list[int] = []  # hands of seats that went out since the last reshuffle
        self.top = 0
        self.color = WILD
        self.turn = 0
        self.direction = 1
        self.penalty = 0
        self.drawn = 0  # the card that rule 6 makes the seat play
        self.roulette = False  # whether the seat to move, or due, must name a color
        self.offender = NOBODY  # who missed an UNO call
        self.due = NOBODY  # who moves once that is settled
        self.moves_made = 0
        self.winner = NOBODY
        self.points = 0
        self.legal: list[int] = []  # ascending; replaced, never changed in place
        self.dealt: list[int] = []  # every card that has left the pile
        self.events: list[log.RawEvent] = []

    def deal(self, first: int) -> None:
        """Rules 1 and 2."""
        self.pile = self.shuffler.shuffle(DECK, 0)[::-1]
        self.turn = seat = first
        for _ in range(self.seats - len(self.out)):
            self._draw(seat, HAND_SIZE, _NOTHING, log.DEALT)
            seat = self.next(seat)
        turned = [self.pile.pop()]
        while FACE_OF[turned[-1]] > 9:
            turned.append(self.pile.pop())
        self.dealt += turned
        self.events.append((log.TURNED_UP, 0, 0, tuple(turned)))
        self.top = turned.pop()
        self.discards = turned
        self.color = COLOR_OF[self.top]
        self.list_moves()

    def clone(self) -> "State":
        twin = State(self.seats, self.rules, self.shuffler)
        twin.scores = self.scores
        twin.absent = self.absent
        twin.out = self.out.copy()
        twin.hands = [hand.copy() for hand in self.hands]
        twin.pile = self.pile.copy()
        twin.discards = self.discards.copy()
        twin.aside = self.aside.copy()
        twin.top = self.top
        twin.color = self.color
        twin.turn = self.turn
        twin.direction = self.direction
        twin.penalty = self.penalty
        twin.drawn = self.drawn
        twin.roulette = self.roulette
        twin.offender = self.offender
        twin.due = self.due
        twin.moves_made = self.moves_made
        twin.winner = self.winner
        twin.points = self.points
        twin.legal = self.legal
        twin.dealt = self.dealt.copy()
        twin.events = self.events.copy()
        return twin

    def next(self, seat: int) -> int:
        """The next active seat in the current direction."""
        seat = (seat + self.direction) % self.seats
        while seat in self.out:
            seat = (seat + self.direction) % self.seats
        return seat

    def facing(self) -> int:
        if self.winner != NOBODY:
            return OVER
        if self.offender != NOBODY:
            return FACING_CATCH
        if self.roulette:
            return FACING_ROULETTE
        if self.drawn:
            return FACING_DRAWN
        return FACING_PENALTY if self.penalty else FACING_TURN

    def matches(self) -> list[bool]:
        """Rule 4, by card."""
        return MATCHES[self.color][FACE_OF[self.top]]

    def list_moves(self) -> None:
        """Bring `legal` up to date."""
        facing = self.facing()
        if facing == FACING_TURN:  # rules 5 and 6
            matches = self.matches()
            self.legal = self._plays([card for card in self.hands[self.turn] if matches[card]])
            if not self.legal or self.rules.voluntary_draw:
                self.legal.append(DRAW)
        elif facing == FACING_DRAWN:
            self.legal = self._plays([self.drawn])
        elif facing == FACING_PENALTY:
            self.legal = self._plays(self._stackable())
            self.legal.append(DRAW)
        elif facing == FACING_ROULETTE:
            self.legal = NAME_A_COLOR
        elif facing == FACING_CATCH:
            self.legal = [CATCH, PASS]
        else:
            self.legal = []

    def _stackable(self) -> list[int]:
        """Rule 13."""
        if self.rules.stacking == "off":
            return []
        bar = DRAW_VALUE_OF[self.top]
        cards = [card for card in self.hands[self.turn] if DRAW_VALUE_OF[card] >= bar]
        if self.rules.stacking == "matching":
            matches = self.matches()
            return [card for card in cards if matches[card]]
        return cards

    def _plays(self, cards: list[int]) -> list[int]:
        """The distinct ways to play these cards, which are in ascending order."""
        if len(self.hands[self.turn]) == 1:  # rule 20: the last card names nothing
            return [PLAIN_PLAY[card] for card in cards]
        moves: list[int] = []
        previous = 0
        for card in cards:
            if card == previous:
                continue
            previous = card
            plain = PLAIN_PLAY[card]
            if FACE_OF[card] == 7:
                for seat in range(self.seats):
                    if seat != self.turn and seat not in self.out:
                        moves.append(plain + 1 + seat)
            elif COLOR_OF[card] == WILD and DRAW_VALUE_OF[card]:
                moves += (plain + 1, plain + 2, plain + 3, plain + 4)
            else:
                moves.append(plain)
        return moves

    def allows(self, move: int) -> bool:
        return move % SILENT in self.legal or (move == FORFEIT and self.winner == NOBODY)

    def apply(self, move: int) -> None:
        """Make a move for the seat to move. The caller has checked that `allows` it."""
        seat = self.turn
        self.events.append((log.MOVED, seat, move, ()))
        self.moves_made += 1
        if move % SILENT < DRAW:
            self._play(seat, move % SILENT)
            if move > SILENT and len(self.hands[seat]) == 1:  # rules 16 and 17
                self.offender, self.due, self.turn = seat, self.turn, self.next(seat)
        elif move == DRAW:
            if self.penalty:
                self._take_penalty(seat)
            else:
                self._draw_to_match(seat)
        elif move == CATCH:
            self._draw(self.offender, 2, _NOTHING, log.DREW)
            self._end_catch()
        elif move == PASS:
            self._ask_next(seat)
        elif move == FORFEIT:
            self._forfeit(seat)
        else:
            self._spin_roulette(seat, COLOR_NAMED[move])
        if self.moves_made >= self.rules.move_limit and self.winner == NOBODY:
            self._win(self._holder_of_fewest())
        self.list_moves()

    def _play(self, seat: int, move: int) -> None:
        card = CARD_PLAYED[move]
        face = FACE_OF[card]
        self.hands[seat].remove(card)
        self.discards.append(self.top)
        self.top = card
        self.color = COLOR_OF[card] or COLOR_NAMED[move] or self.color
        self.drawn = 0
        if face == DISCARD_ALL:
            self._discard_color(seat)
        if not self.hands[seat]:  # rule 20
            self._win(seat)
            return
        self.penalty += DRAW_VALUE_OF[card]  # rule 12
        self.roulette = face == ROULETTE
        if face == 7:
            self._hand_over([(seat, SEAT_NAMED[move]), (SEAT_NAMED[move], seat)])
        elif face == 0:
            self._hand_over([(s, self.next(s)) for s in range(self.seats) if s not in self.out])
        elif face in (REVERSE, REVERSE_DRAW4):
            self.direction = -self.direction
        self.turn = self._after(seat, face)

    def _after(self, seat: int, face: int) -> int:
        """Who moves after that face is played: rules 8, 9 and 14."""
        if face == SKIP:
            return self.next(self.next(seat))
        if face == SKIP_ALL:
            return seat
        bounces = face == REVERSE or (
            face == REVERSE_DRAW4 and self.rules.reverse_draw4_two_players == "self"
        )
        return seat if bounces and self.seats - len(self.out) == 2 else self.next(seat)

    def _discard_color(self, seat: int) -> None:
        """Rule 11."""
        hand = self.hands[seat]
        buried = [card for card in hand if COLOR_OF[card] == self.color]
        if buried:
            self.hands[seat] = [card for card in hand if COLOR_OF[card] != self.color]
            self.discards += buried
            self.events.append((log.DISCARDED, seat, 0, tuple(buried)))

    def _hand_over(self, pairs: list[tuple[int, int]]) -> None:
        """Rule 10."""
        before = self.hands.copy()
        for giver, taker in pairs:
            self.hands[taker] = before[giver]
            self.events.append((log.HANDED, giver, taker, tuple(before[giver])))

    def _take_penalty(self, seat: int) -> None:
        """Rule 13."""
        count, self.penalty = self.penalty, 0
        self._draw(seat, count, _NOTHING, log.DREW)
        self.turn = self.next(seat)

    def _draw_to_match(self, seat: int) -> None:
        """Rule 6."""
        self._draw(seat, len(DECK), self.matches(), log.DREW)
        if seat in self.out:
            self.turn = self.next(seat)
        else:
            self.drawn = self.dealt[-1]

    def _spin_roulette(self, seat: int, color: int) -> None:
        """Rule 15."""
        self.color = color
        self.roulette = False
        self._draw(seat, len(DECK), _HAS_COLOR[color], log.REVEALED)
        self.turn = self.next(seat)

    def _draw(self, seat: int, count: int, stops: list[bool], kind: int) -> None:
        """Draw `count` cards, or up to one that stops the draw, or up to the mercy limit."""
        hand = self.hands[seat]
        count = min(count, self.rules.mercy_limit - len(hand))
        while count:
            if not self.pile:
                self._reshuffle()
            cards: list[int] = []
            while count and self.pile:
                card = self.pile.pop()
                cards.append(card)
                count = 0 if stops[card] else count - 1
            hand += cards
            self.dealt += cards
            self.events.append((kind, seat, len(cards), tuple(cards)))
        hand.sort()
        if len(hand) == self.rules.mercy_limit:
            self._put_out(seat)

    def _reshuffle(self) -> None:
        """Rule 7."""
        self.pile = self.shuffler.shuffle(self.discards + self.aside, len(self.dealt))[::-1]
        self.discards, self.aside = [], []
        self.events.append((log.RESHUFFLED, 0, len(self.pile), ()))

    def _ask_next(self, seat: int) -> None:
        """Rule 17, after a seat that did not catch."""
        self.turn = self.next(seat)
        if self.turn == self.offender:
            self._end_catch()

    def _end_catch(self) -> None:
        self.turn, self.offender, self.due = self.due, NOBODY, NOBODY

    def _forfeit(self, seat: int) -> None:
        """Rule 21."""
        catching = self.offender != NOBODY
        if not catching or seat == self.due:
            self.penalty, self.roulette, self.drawn = 0, False, 0
        self._put_out(seat)
        if not catching:
            self.turn = self.next(seat)
            return
        if seat == self.due:
            self.due = self.next(seat)
        self._ask_next(seat)

    def _put_out(self, seat: int) -> None:
        """Rules 18 and 19."""
        self.out = sorted([*self.out, seat])
        self.aside += self.hands[seat]
        self.hands[seat] = []
        self.events.append((log.WENT_OUT, seat, 0, ()))
        if len(self.out) == self.seats - 1:
            self._win(self.next(seat))

    def _holder_of_fewest(self) -> int:
        """Rule 22."""
        best, seat = self.turn, self.next(self.turn)
        while seat != self.turn:
            if len(self.hands[seat]) < len(self.hands[best]):
                best = seat
            seat = self.next(seat)
        return best

    def _win(self, winner: int) -> None:
        """Rule 23."""
        self.winner = winner
        self.points = KNOCKOUT_POINTS * (len(self.out) - len(self.absent))
        for seat, hand in enumerate(self.hands):
            if seat != winner:
                self.points += sum([POINTS_OF[card] for card in hand])
