"""Errors that a command reports in plain words, with no traceback, and what is wrong with a bot."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum, auto
from typing import NamedTuple


class Cause(StrEnum):
    """The kinds of problem with a bot. Each has a remedy of its own."""

    UNKNOWN = ""
    # Its files make no bot.
    ARCHIVE = auto()
    BAD_NAME = auto()
    LEFT_BEHIND = auto()
    MANIFEST = auto()
    NO_BOT = auto()
    NOTEBOOK_FILE = auto()
    OUTSIDE = auto()
    SEVERAL_BOTS = auto()
    SYNTAX = auto()
    TOO_LARGE = auto()
    # It does not build.
    BUILD_LIMIT = auto()
    COMPILER = auto()
    DEFINED_TWICE = auto()
    EDITION = auto()
    KIT_MISSING = auto()
    KIT_TYPE = auto()
    LIBRARY = auto()
    MODULE_SYNTAX = auto()
    PUBLIC_CLASS = auto()
    UNDEFINED = auto()
    # Python raises.
    BAD_CLASS = auto()
    CLASHING_NAME = auto()
    CLASS_METHOD = auto()
    EARLY_PROCESS = auto()
    EXPORTED_NOTEBOOK = auto()
    IMPORT = auto()
    IMPORT_PATH = auto()
    INIT_ARGUMENTS = auto()
    MISSING_FILE = auto()
    MISSING_MODULE = auto()
    MISSING_PACKAGE = auto()
    NAME = auto()
    NETWORK = auto()
    NOT_INSTALLED = auto()
    PARAMETER = auto()
    PASSED_OVER = auto()
    PICKLE = auto()
    SCRIPT = auto()
    WRONG_PATH = auto()
    # A program fails.
    BAD_POINTER = auto()
    BY_ZERO = auto()
    EARLY_PARAMETER = auto()
    ENDED_EARLY = auto()
    NO_COMMAND = auto()
    PAST_THE_END = auto()
    RECURSION = auto()
    WAITING = auto()
    # Either.
    BUILT_IN = auto()
    ENCODING = auto()
    READ_ONLY = auto()


class Problem(NamedTuple):
    """What code may know of a bot's failure. Its message is for people alone."""

    cause: Cause = Cause.UNKNOWN
    file: str | None = None
    line: int | None = None
    subject: str = ""  # such as the module that is missing

    def before(self, words: str) -> str:
        return f"{self.file}:{self.line}: {words}" if self.file and self.line else words


class InputError(Exception):
    """The user asked for something impossible. Each problem names its cause and its remedy."""

    problem = Problem()  # if the input is a bot

    def __init__(self, *problems: str) -> None:
        super().__init__(*problems)
        self.problems = problems

    def about(self, subject: str) -> "InputError":
        error = InputError(*(f"{subject}: {problem}" for problem in self.problems))
        error.problem = self.problem
        return error

    def __str__(self) -> str:
        return "\n".join(self.problems)


def refusal(
    cause: Cause, words: str, file: str | None = None, line: int | None = None
) -> InputError:
    problem = Problem(cause, file, line)
    error = InputError(problem.before(words))
    error.problem = problem
    return error


@contextmanager
def blaming(cause: Cause, file: str | None = None) -> Iterator[None]:
    """For the InputErrors in the block that have no cause of their own."""
    try:
        yield
    except InputError as error:
        error.problem = error.problem if error.problem.cause else Problem(cause, file)
        raise


class HostError(Exception):
    """The machine let us down. It is never a bot's fault."""
