"""A finished game, and what the viewer's script is told of it. The script knows no rules."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Final, NamedTuple

from nomercy.authoring.playing.narration import narrate
from nomercy.engine import log
from nomercy.engine.cards import CARDS, COLORS
from nomercy.engine.codes import CARD_PLAYED, FORFEIT, NOBODY, SILENT
from nomercy.engine.core import State, facts_of
from nomercy.engine.game import recorded_game
from nomercy.engine.layout import seats_in
from nomercy.engine.record import unpack_rounds
from nomercy.engine.rules import MAX_SEATS, Rules

# A text has these in place of names, so that the script can color a name and cut a long one.
PLACEHOLDERS: Final = [f"{{{seat}}}" for seat in range(MAX_SEATS)]
_CHANGES: Final = {
    log.DEALT: "draw",
    log.DREW: "draw",
    log.REVEALED: "reveal",
    log.DISCARDED: "lay",
}


class Player(NamedTuple):
    name: str
    fault: str | None = None  # why it forfeited
    link: str | None = None


class Replay(NamedTuple):
    title: str
    players: Sequence[Player]
    rules: Rules
    record: bytes
    printed: Mapping[int, str] = {}  # by move, what the reader's own bot printed


class Step(NamedTuple):
    """A deal or a move, and the table after it. `game.js` reads the fields in this order."""

    text: str
    changes: list[tuple[Any, ...]]
    turn: int
    top: int
    color: str
    penalty: int
    direction: int
    pile: int


def describe(replay: Replay) -> dict[str, Any]:
    records = unpack_rounds(replay.record)
    game, rounds = recorded_game(len(replay.players), replay.rules, records), []
    for number, record in enumerate(records, start=1):
        state = game.round
        dealt = "The cards are dealt" if len(records) == 1 else f"Round {number} is dealt"
        steps = [step_of(state, 0, f"{dealt}. {PLACEHOLDERS[state.turn]} starts.")]
        for move in record.moves:
            seat, told = state.turn, state.log_size()
            game.apply(move)
            fault = replay.players[seat].fault if move == FORFEIT else None
            text = narrate(state, told, PLACEHOLDERS, fault)
            if game.winner != NOBODY:
                text += f" {PLACEHOLDERS[game.winner]} wins the game."
            steps.append(step_of(state, told, text))
        rounds.append(
            {
                "steps": steps,
                "absent": seats_in(state.absent),
                "winner": record.winner,
                "points": record.points,
                "scores": list(game.scores),
            }
        )
    return {
        "title": replay.title,
        **setting_of(replay.players, replay.rules),
        "winner": game.winner,
        "rounds": rounds,
        **({"printed": replay.printed} if replay.printed else {}),
    }


def setting_of(players: Sequence[Player], rules: Rules) -> dict[str, Any]:
    """What the table is drawn from, whatever the game."""
    return {
        "players": [player._asdict() for player in players],
        "cards": {code: str(card) for code, card in CARDS.items()},
        "mercyLimit": rules.mercy_limit,
        "target": rules.target_score,
    }


def step_of(state: State, told: int, text: str) -> Step:
    over = state.winner != NOBODY
    return Step(
        text,
        list(_changes(state.log_since(told))),
        NOBODY if over else state.turn,
        state.top,
        COLORS[state.color],
        0 if over else state.penalty,
        state.direction,
        facts_of(state, 0).pile_size,
    )


def _changes(events: bytes) -> Iterator[tuple[Any, ...]]:
    """What happens to the hands: a kind, a seat, and some cards or another seat."""
    leaving = "out"
    for kind, seat, value, cards in log.events_in(events):
        if kind in _CHANGES:
            yield _CHANGES[kind], seat, list(cards)
        elif kind == log.HANDED:
            yield "hand", seat, value
        elif kind == log.WENT_OUT:
            yield leaving, seat
        elif kind == log.MOVED and value == FORFEIT:
            leaving = "forfeit"
        elif kind == log.MOVED and (card := CARD_PLAYED[value % SILENT]):
            yield "lay", seat, [card]
