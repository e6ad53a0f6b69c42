"""What the deal and each move do to a round, under the rules of docs/reference/rules.md."""

from collections.abc import Sequence
from typing import Final

from nomercy.engine.codes import (
    CARD_PLAYED,
    CATCH,
    COLOR_NAMED,
    COLOR_OF,
    DECK_SIZE,
    DISCARD_ALL,
    DRAW,
    DRAW_VALUE_OF,
    FACE_OF,
    FORFEIT,
    FULL_DECK,
    NOBODY,
    PASS,
    REVERSE,
    REVERSE_DRAW4,
    ROULETTE,
    SEAT_NAMED,
    SILENT,
    SKIP,
    SKIP_ALL,
)
from nomercy.engine.core.hand import add, empty, points_in, remove, spread
from nomercy.engine.core.history import note, note_cards
from nomercy.engine.core.machine import exchange, public
from nomercy.engine.core.plays import list_moves
from nomercy.engine.core.row import below, push, require
from nomercy.engine.core.shuffler import Shuffler
from nomercy.engine.core.state import State, empty_state, put_out_already
from nomercy.engine.core.table import matches, next_seat
from nomercy.engine.log import (
    DEALT,
    DISCARDED,
    DREW,
    HANDED,
    MOVED,
    RESHUFFLED,
    REVEALED,
    TURNED_UP,
    WENT_OUT,
)
from nomercy.engine.rules import Rules

HAND_SIZE: Final = 7
KNOCKOUT_POINTS: Final = 250
_FACES_OF_A_COLOR: Final = 16  # their codes are consecutive

# In place of a count, a draw may go on until a card:
_MATCHES: Final = -1
_HAS_THE_COLOR: Final = -2


@public
def dealt_state(
    scores: Sequence[int], rules: Rules, shuffler: Shuffler, first: int, absent: Sequence[int]
) -> State:
    """Rules 1 and 2, for as many seats as there are scores."""
    state = empty_state(len(scores), rules, shuffler)
    state.scores = scores
    put_out_already(state, absent, absent)
    for place in range(DECK_SIZE):
        push(state.pile, FULL_DECK[place])
    shuffler.shuffle(state.pile, 0)
    state.turn = seat = below(first, state.seats)
    for _ in range(state.active):
        _draw(state, seat, HAND_SIZE, DEALT)
        seat = next_seat(state, seat)
    state.top = take_from_pile(state)
    while FACE_OF[state.top] > 9:
        push(state.discards, state.top)
        state.top = take_from_pile(state)
    state.color = COLOR_OF[state.top]
    note(state.log, TURNED_UP, 0, 0, state.discards.size + 1)
    state.log.add(state.discards.items, 0, state.discards.size)
    state.log.push(state.top)
    list_moves(state)
    return state


@public
def make_if_legal(state: State, move: int) -> bool:
    """A forfeit is legal until the round is over, and so is the silent form of a legal play."""
    plain = move - SILENT if SILENT < move < SILENT + DRAW else move
    for place in range(state.legal.size):
        if plain == state.legal.items[place] or move == FORFEIT:
            make(state, move)
            return True
    return False


@public
def make_forced_moves(state: State) -> None:
    """Until a seat has a choice, or the round is over."""
    while state.legal.size == 1:
        make(state, state.legal.items[0])


def make(state: State, move: int) -> None:
    """Make a legal move for the seat to move."""
    seat, place = state.turn, state.log.size
    # A play is logged as silent only if a call was due, or bots could signal with it at no cost.
    note(state.log, MOVED, seat, move % SILENT, 0)
    state.moves_made += 1
    if move < DRAW or move > SILENT:
        _play(state, seat, move % SILENT)
        if move > SILENT and state.hands[seat].size == 1:  # rules 16 and 17
            state.log.put(place + 2, move)
            state.offender, state.due, state.turn = seat, state.turn, next_seat(state, seat)
    elif move == DRAW:
        if state.penalty:
            _take_penalty(state, seat)
        else:
            _draw_to_match(state, seat)
    elif move == CATCH:
        _draw(state, state.offender, 2, DREW)
        _end_catch(state)
    elif move == PASS:
        _ask_next(state, seat)
    elif move == FORFEIT:
        _forfeit(state, seat)
    else:
        _spin_roulette(state, seat, COLOR_NAMED[move])
    if state.moves_made >= state.move_limit and state.winner == NOBODY:
        _win(state, _holder_of_fewest(state))
    list_moves(state)


def take_from_pile(state: State) -> int:
    require(state.taken < state.pile.size)
    state.taken += 1
    return state.pile.items[state.taken - 1]


@public
def keeps_turn(state: State, face: int) -> bool:
    """Whether the player of that face moves again: rules 8, 9 and 14."""
    if state.active > 2:
        return face == SKIP_ALL
    return state.rebounds if face == REVERSE_DRAW4 else face in (SKIP, REVERSE, SKIP_ALL)


def _play(state: State, seat: int, move: int) -> None:
    card, hand = CARD_PLAYED[move], state.hands[seat]
    face = FACE_OF[card]
    remove(hand, card)
    push(state.discards, state.top)
    state.top = card
    state.color = COLOR_OF[card] or COLOR_NAMED[move] or state.color
    state.drawn = 0
    if face == DISCARD_ALL:
        _discard_color(state, seat)
    if not hand.size:  # rule 20
        _win(state, seat)
        return
    state.penalty += DRAW_VALUE_OF[card]  # rule 12
    state.roulette = face == ROULETTE
    if face == 7:  # rule 10
        _note_handed(state, seat, SEAT_NAMED[move])
        _note_handed(state, SEAT_NAMED[move], seat)
        exchange(hand, state.hands[SEAT_NAMED[move]])
    elif face == 0:
        _pass_hands_on(state, seat)
    elif face in (REVERSE, REVERSE_DRAW4):
        state.direction = -state.direction
    if not keeps_turn(state, face):
        state.turn = next_seat(state, next_seat(state, seat) if face == SKIP else seat)


def _discard_color(state: State, seat: int) -> None:
    """Rule 11."""
    hand, first = state.hands[seat], state.discards.size
    for card in range(state.top - DISCARD_ALL, state.top - DISCARD_ALL + _FACES_OF_A_COLOR):
        while hand.copies[card]:
            remove(hand, card)
            push(state.discards, card)
    if state.discards.size > first:
        note(state.log, DISCARDED, seat, 0, state.discards.size - first)
        state.log.add(state.discards.items, first, state.discards.size)


def _pass_hands_on(state: State, seat: int) -> None:
    """Rule 10, for a 0."""
    for giver in range(state.seats):
        if not state.out >> giver & 1:
            _note_handed(state, giver, next_seat(state, giver))
    taker = seat
    for _ in range(state.active - 1):
        taker = next_seat(state, taker)
        exchange(state.hands[seat], state.hands[taker])


def _note_handed(state: State, giver: int, taker: int) -> None:
    state.scratch.size = 0
    spread(state.hands[giver], state.scratch)
    note_cards(state.log, HANDED, giver, taker, state.scratch)


def _take_penalty(state: State, seat: int) -> None:
    """Rule 13."""
    count, state.penalty = state.penalty, 0
    _draw(state, seat, count, DREW)
    state.turn = next_seat(state, seat)


def _draw_to_match(state: State, seat: int) -> None:
    """Rule 6."""
    _draw(state, seat, _MATCHES, DREW)
    if state.out >> seat & 1:
        state.turn = next_seat(state, seat)
    else:
        state.drawn = state.pile.items[below(state.taken - 1, DECK_SIZE)]


def _spin_roulette(state: State, seat: int, color: int) -> None:
    """Rule 15."""
    state.color = color
    state.roulette = False
    _draw(state, seat, _HAS_THE_COLOR, REVEALED)
    state.turn = next_seat(state, seat)


def _draw(state: State, seat: int, wanted: int, kind: int) -> None:
    """Draw so many cards, or until one stops the draw, and never past the mercy limit."""
    hand = state.hands[seat]
    left = state.mercy_limit - hand.size
    if 0 < wanted < left:
        left = wanted
    while left > 0:
        if state.taken == state.pile.size:
            _reshuffle(state)
        first = state.taken
        while left and state.taken < state.pile.size:
            card = take_from_pile(state)
            add(hand, card)
            left = 0 if _stops(state, wanted, card) else left - 1
        note(state.log, kind, seat, state.taken - first, state.taken - first)
        state.log.add(state.pile.items, first, state.taken)
    if hand.size >= state.mercy_limit:
        _put_out(state, seat)


def _stops(state: State, wanted: int, card: int) -> bool:
    if wanted == _MATCHES:
        return matches(state, card)
    return wanted == _HAS_THE_COLOR and COLOR_OF[card] == state.color


def _reshuffle(state: State) -> None:
    """Rule 7."""
    state.spent = state.dealt()
    state.pile.size = state.taken = 0
    for place in range(state.discards.size):
        add(state.gathered, state.discards.items[place])
    for place in range(state.aside.size):
        add(state.gathered, state.aside.items[place])
    spread(state.gathered, state.pile)
    empty(state.gathered)
    require(state.pile.size > 0)
    state.shuffler.shuffle(state.pile, len(state.spent))
    state.discards.size = state.aside.size = 0
    note(state.log, RESHUFFLED, 0, state.pile.size, 0)


def _ask_next(state: State, seat: int) -> None:
    """Rule 17, after a seat that did not catch."""
    state.turn = next_seat(state, seat)
    if state.turn == state.offender:
        _end_catch(state)


def _end_catch(state: State) -> None:
    state.turn, state.offender, state.due = state.due, NOBODY, NOBODY


def _forfeit(state: State, seat: int) -> None:
    """Rule 21."""
    catching = state.offender != NOBODY
    if not catching or seat == state.due:
        state.penalty, state.roulette, state.drawn = 0, False, 0
    _put_out(state, seat)
    if not catching:
        state.turn = next_seat(state, seat)
        return
    if seat == state.due:
        state.due = next_seat(state, seat)
    _ask_next(state, seat)


def _put_out(state: State, seat: int) -> None:
    """Rules 18 and 19."""
    require(state.active > 1)
    state.out |= 1 << seat
    state.active -= 1
    spread(state.hands[seat], state.aside)
    empty(state.hands[seat])
    note(state.log, WENT_OUT, seat, 0, 0)
    if state.active == 1:
        _win(state, next_seat(state, seat))


def _holder_of_fewest(state: State) -> int:
    """Rule 22."""
    best = seat = state.turn
    for _ in range(state.active - 1):
        seat = next_seat(state, seat)
        if state.hands[seat].size < state.hands[best].size:
            best = seat
    return best


def _win(state: State, winner: int) -> None:
    """Rule 23."""
    state.winner, state.points = winner, 0
    for seat in range(state.seats):
        if (state.out & ~state.absent) >> seat & 1:
            state.points += KNOCKOUT_POINTS
        elif seat != winner:
            state.points += points_in(state.hands[seat])
