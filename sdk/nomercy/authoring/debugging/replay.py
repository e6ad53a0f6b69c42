"""Puts a case's questions to the bot, and compares its answers with the ones on record."""

import bdb
import operator
import pdb
import tempfile
import traceback
from collections.abc import Callable, Collection, Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from typing import Any, Final

from nomercy.authoring.debugging.case import Case, Question
from nomercy.bot import Bot, answers_in_batches
from nomercy.bots import BUILT_IN
from nomercy.bundles.bundle import unpack
from nomercy.bundles.entrants import Entrant
from nomercy.engine.codes import DRAW, FORFEIT, SILENT
from nomercy.engine.moves import MOVES
from nomercy.engine.round import View
from nomercy.engine.rules import Rules
from nomercy.errors import InputError
from nomercy.launch.availability import TO_TRUST_IT, require_sandbox_for_strangers
from nomercy.launch.connection import Connection
from nomercy.launch.launcher import Launcher
from nomercy.launch.limits import Limits
from nomercy.launch.pool import Pool
from nomercy.player.failures import format_frames, summary
from nomercy.player.loading import load_class, prepare
from nomercy.player.local import LocalLink
from nomercy.player.seated_bot import leaves_one_card
from nomercy.referee.link import BreakdownError, Link, NoStartError
from nomercy.text import printable

_FOR_ITS_AUTHOR: Final = Limits(move_time=3600, memory=2**20, sandbox=False)  # to attach a debugger
_FOR_A_STRANGER: Final = Limits(move_time=6, start_time=60, memory=4096)


class BotFailedError(Exception):
    """Its message is for the author."""


class Replay:
    def __init__(self, case: Case, seat: int, stop_at: int | None) -> None:
        self._case = case
        self._seat = seat
        self._stop_at = stop_at
        self._move = 0

    def run(self, entrant: Entrant, source: Path) -> bool:
        """Print the differences, and say whether the bot got through without failing."""
        require_sandbox_for_strangers([entrant])
        in_python = entrant.program.built_in or entrant.program.file
        if self._stop_at and in_python and entrant.extracted:
            raise InputError(
                f"{entrant.name} came from 'nomercy extract', and the debugger would run it "
                f"outside the sandbox. To replay it inside, give --seat {self._seat} in place of "
                f"--move.\n{TO_TRUST_IT}"
            )
        if self._stop_at and not in_python:
            saving = (
                " Add --save FILE to replay it in your own." if entrant.program.protocol else ""
            )
            print(f"Only a Python bot can stop in this debugger.{saving}")
        try:
            with (
                self._here(entrant, source)
                if in_python and not entrant.extracted
                else _apart(entrant, self._case.rules) as link
            ):
                self._compare(link)
            return True
        except bdb.BdbQuit:
            return True
        except (BotFailedError, BreakdownError, NoStartError) as error:
            said = f"{error}\n{error.fault.detail}" if hasattr(error, "fault") else str(error)
        when = f"at move {self._move}" if self._move else "to start"
        print(printable(f"The bot fails {when}:\n{said.rstrip()}"))
        return False

    def _compare(self, link: Link) -> None:
        asked = differing = 0
        for question in self._case.questions(self._seat):
            if not isinstance(question, Question):
                link.exchange(question, 1)
                continue
            self._move, asked = question.move, asked + 1
            if question.move == self._stop_at:
                legal = ", ".join(map(str, question.view.legal_moves))
                print(printable(f"Move {question.move}: {question.view}\nLegal moves: {legal}"))
            try:
                now = _ask(link, question)
            finally:
                if isinstance(link, Connection):  # a bot in this process prints for itself
                    print(printable(link.take_output()), end="")
            if _as_seen(now, question.view) != _as_seen(question.answer, question.view):
                differing += 1
                kind = self._case.faults.get(self._seat)
                then = f"a fault ({kind})" if question.answer == FORFEIT else MOVES[question.answer]
                print(f"Move {question.move}: was {then}, now {MOVES[now]}")
        outcome = f"differently in {differing}" if differing else "the same in all"
        print(f"The bot chooses {outcome} of its {asked} decisions.")

    @contextmanager
    def _here(self, entrant: Entrant, source: Path) -> Iterator[Link]:
        """From the author's own files where it can, so that an editor's breakpoints hold."""
        program = entrant.program
        with tempfile.TemporaryDirectory() as scratch:
            file = source if source.suffix.lower() == ".py" else source / str(program.file)
            if entrant.bundle and not file.is_file():
                unpack(entrant.bundle.archive, Path(scratch, "bot"))
                file = Path(scratch, "bot", str(program.file))
            file = file.absolute()
            with chdir(file.parent if entrant.bundle else scratch), _explained():
                if program.built_in:
                    bot_class = BUILT_IN[program.built_in]
                else:
                    bot_class = load_class(file, str(program.class_name))
                bot_class = prepare(bot_class, dict(program.parameters or ()))
                yield LocalLink(self._stopping(bot_class), self._case.rules)

    def _stopping(self, bot_class: type[Bot]) -> type[Bot]:
        """A subclass whose methods, at the wanted move, stop on their first line."""

        def stopping(method: Callable[..., Any]) -> Callable[..., Any]:
            def call(*arguments: Any) -> Any:
                return (_debug if self._move == self._stop_at else operator.call)(
                    method, *arguments
                )

            return call

        methods: dict[str, Any] = {"should_catch": stopping(bot_class.should_catch)}
        if answers_in_batches(bot_class):
            whole = stopping(bot_class.choose_batch)
            methods["choose_batch"] = classmethod(lambda _, bots, views: whole(bots, views))
        else:
            methods["choose"] = stopping(bot_class.choose)
        return type(bot_class.__name__, (bot_class,), methods) if self._stop_at else bot_class


@contextmanager
def _explained() -> Iterator[None]:
    """Puts the bot's exception into words while its files are still there to be quoted."""
    try:
        yield
    except (bdb.BdbQuit, BotFailedError):
        raise
    except (Exception, SystemExit) as error:
        frames = format_frames(traceback.extract_tb(error.__traceback__))
        raise BotFailedError(frames + summary(error)) from None


class _Debugger(pdb.Pdb):
    left = False  # `runcall` hides whether the author quit

    def set_quit(self) -> None:
        self.left = True
        super().set_quit()


def _debug(method: Callable[..., Any], *arguments: Any) -> Any:
    debugger = _Debugger()
    result = debugger.runcall(method, *arguments)
    if debugger.left:
        raise bdb.BdbQuit
    return result


def _ask(link: Link, question: Question) -> int:
    answers, legal = link.exchange(question.batch, 1).answers, question.view.legal_moves
    if len(answers) != 1 or answers[0].index >= len(legal):
        raise BotFailedError("It did not answer with one index into the legal moves.")
    if answers[0].HasField("failure"):
        raise BotFailedError(answers[0].failure.traceback + answers[0].failure.message)
    move = legal[answers[0].index].code
    return move + SILENT if answers[0].silent and move < DRAW else move


def _as_seen(move: int, view: View) -> int:
    """`silent` counts only where a call was due, though a bot or an old record may have more."""
    return move if leaves_one_card(MOVES[move], view) else move % SILENT


@contextmanager
def _apart(entrant: Entrant, rules: Rules) -> Iterator[Link]:
    limits = _FOR_A_STRANGER if entrant.extracted else _FOR_ITS_AUTHOR
    with Pool(Launcher.of([entrant], limits), rules) as pool:
        yield pool.links({0: entrant.program})[0]


def pick_seat(case: Case, names: Collection[str], seat: int | None, move: int | None) -> int:
    """The one given, or else the one that one of the bot's names, or the move, points to."""
    seats = ", ".join(f"{number} for {bot}" for number, bot in enumerate(case.names))
    if seat is not None and seat >= len(case.names):
        raise InputError(f"This game has no seat {seat}. Give --seat {seats}.")
    named = [number for number, bot in enumerate(case.names) if bot in names] or [
        number for number, bot in enumerate(case.names) if bot.partition(",")[0] in names
    ]
    if seat is None and len(named) == 1:
        seat = named[0]
    if move is not None:
        deciders = {n: who for n, who in case.deciders().items() if seat in (None, who)}
        if move not in deciders:
            near = sorted(sorted(deciders, key=lambda n: abs(n - move))[:6])
            raise InputError(
                f"Move {move} was forced, another seat's, or past the end. Decisions near it: "
                f"{', '.join(f'{n} ({case.names[deciders[n]]})' for n in near) or 'none'}."
            )
        return deciders[move]
    if seat is not None:
        return seat
    raise InputError(f"Which seat was this bot's? Give --seat {seats}.")
