"""A stored game as frames for the replay viewer: the table after each move, and what happened."""

from collections.abc import Sequence
from typing import Any, Final

from nomercy.engine import log
from nomercy.engine.cards import CARDS, COLORS
from nomercy.engine.codes import FORFEIT
from nomercy.engine.game import recorded_game
from nomercy.engine.moves import MOVES, Move, MoveKind
from nomercy.engine.record import unpack_rounds
from nomercy.engine.rules import Rules
from nomercy.engine.state import NOBODY, State
from nomercy_runner.store.queries import StoredGame

MOVES_A_PAGE: Final = 2000
_NAMES: Final = {code: str(card) for code, card in CARDS.items()}


def replay(game: StoredGame, rules: Rules, names: Sequence[str], start: int) -> dict[str, Any]:
    """The frames from move `start` on, where 0 is the deal. A long game takes several pages."""
    records = unpack_rounds(game.record)
    moves = b"".join(record.moves for record in records)
    start = min(start, len(moves))
    again = recorded_game(len(names), rules, records)
    frames = [] if start else [_frame(again.round, again.scores, 1, "The cards are dealt.")]
    for number, move in enumerate(moves[: start + MOVES_A_PAGE], start=1):
        state, round_number = again.round, len(again.records) + 1
        seat, told = state.turn, len(state.log)
        again.apply(move)
        if number >= start:
            fault = game.seats[seat].fault if move == FORFEIT else None
            text = _narrate(state, log.events_in(state.log, told), names, fault)
            frames.append(_frame(state, again.scores, round_number, text) | {"mover": seat})
    return {"names": names, "start": start, "moves": len(moves), "frames": frames}


def _frame(state: State, scores: list[int], round_number: int, text: str) -> dict[str, Any]:
    over = state.winner != NOBODY
    return {
        "text": text,
        "round": round_number,
        "hands": [[_NAMES[card] for card in hand.cards()] for hand in state.hands],
        "top": _NAMES[state.top],
        "color": COLORS[state.color],
        "penalty": 0 if over else state.penalty,
        "direction": state.direction,
        "pile": state.pile.size,
        "out": list(state.out),
        "scores": list(scores),
        "turn": None if over else state.turn,
        "winner": state.winner if over else None,
    }


def _narrate(
    state: State, events: list[log.RawEvent], names: Sequence[str], fault: str | None
) -> str:
    (_, mover, code, _), *effects = events
    sentences = [f"{names[mover]} {_deed(MOVES[code], names, fault)}."]
    drawn = [event for event in effects if event[0] in (log.DREW, log.REVEALED)]
    if drawn:
        who, count = drawn[0][1], _cards(sum(event[2] for event in drawn))
        draws = f"{names[who]} draws {count}."
        sentences = [draws] if MOVES[code].kind is MoveKind.DRAW else [*sentences, draws]
    for kind, seat, _, cards in effects:
        if kind == log.DISCARDED:
            sentences.append(f"It takes {_cards(len(cards))} with it.")
        elif kind == log.HANDED and seat == mover and MOVES[code].target is None:
            sentences.append("Every hand moves on.")
        elif kind == log.RESHUFFLED:
            sentences.append("The pile was reshuffled.")
        elif kind == log.WENT_OUT and not fault:
            sentences.append(f"{names[seat]} is knocked out.")
    if state.winner != NOBODY:
        sentences.append(f"{names[state.winner]} wins the round and {state.points} points.")
    return " ".join(sentences)


def _deed(move: Move, names: Sequence[str], fault: str | None) -> str:
    if move.card:
        words = f"plays {str(move.card).replace('-', ' ').replace('draw', 'draw ')}"
        words += f" and names {move.color}" if move.color else ""
        words += f" and swaps hands with {names[move.target]}" if move.target is not None else ""
        return words + (", without calling UNO" if move.silent else "")
    return {
        MoveKind.COLOR: f"names {move.color}",
        MoveKind.CATCH: "catches the missed UNO call",
        MoveKind.PASS: "lets the missed UNO call go",
        MoveKind.FORFEIT: f"forfeits ({fault})",
    }.get(move.kind, "draws")


def _cards(count: int) -> str:
    return "1 card" if count == 1 else f"{count} cards"
