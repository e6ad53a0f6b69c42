"""What an author should do about each kind of problem."""

from typing import Final

from nomercy.authoring.checking.trial import BUILDS, HANDSHAKE, LOADS, Failure
from nomercy.bundles.program import Program
from nomercy.errors import Cause
from nomercy.launch.clock import SLEPT
from nomercy.referee.outcomes import FaultKind

_MAIN_GUARD: Final = "under 'if __name__ == \"__main__\":', which does not run here"
_ZIP_IT: Final = "upload the whole folder, in the form or with 'nomercy submit FOLDER'"
_A_PACKAGE: Final = "Do without that package, or ask the organiser to allow it."

_REMEDIES: Final = {
    Cause.ARCHIVE: "Give the bot's folder, which needs no zip.",
    Cause.BAD_NAME: "Give that file a plain name, and spell it just so wherever your code uses it.",
    Cause.LEFT_BEHIND: "Check the whole folder, and upload the folder too: one file goes alone.",
    Cause.MANIFEST: "Correct bot.toml, so that it fits the files beside it.",
    Cause.NO_BOT: "Start from the example that 'nomercy new DIR' writes, and keep its shape.",
    Cause.NOTEBOOK_FILE: "Open the notebook, clear its outputs, and save it again as .ipynb.",
    Cause.OUTSIDE: "Keep a real copy of every file that the bot uses inside its folder.",
    Cause.SEVERAL_BOTS: (
        "Take out the bots that you do not mean, or put a file bot.toml with the others that says "
        'which plays: main = "FILE", or class = "Name".'
    ),
    Cause.SYNTAX: "Open the file at that place, correct it, and see that it runs on your machine.",
    Cause.TOO_LARGE: "Make the bot smaller. Leave out training data, old models and environments.",
    Cause.BUILD_LIMIT: "Let the build do less. Keep large tables in a data file.",
    Cause.COMPILER: "Correct the first error, since the later ones often follow from it.",
    Cause.DEFINED_TWICE: "Every source file in the folder is compiled. Take out old copies.",
    Cause.EDITION: 'This rustc is older than your project. Write edition = "2021" in Cargo.toml.',
    Cause.KIT_MISSING: "Keep Nomercy.java beside your bot, and give both the same package line.",
    Cause.KIT_TYPE: (
        "Outside the bot's own class, write the starter's types as Nomercy.View, Nomercy.Card and "
        "so on."
    ),
    Cause.LIBRARY: "Use only the language's standard library, and files in the bot's folder.",
    Cause.MODULE_SYNTAX: "Use require, or give the file the ending .mjs.",
    Cause.PUBLIC_CLASS: "Give each public class a file of its own name.",
    Cause.UNDEFINED: "Give that function a body, in a source file in the bot's folder.",
    Cause.BAD_CLASS: "Let the class extend nomercy.Bot, and give it choose(self, view), spelt so.",
    Cause.CLASHING_NAME: "Give your own modules names that no standard module or package has.",
    Cause.CLASS_METHOD: "Put @classmethod above that method, and call its first argument cls.",
    Cause.EARLY_PROCESS: (
        "Start processes in on_load or choose. Each new one runs the top level of the file again."
    ),
    Cause.EXPORTED_NOTEBOOK: "Hand in the notebook itself, as .ipynb, in place of this file.",
    Cause.IMPORT: "Check the name's spelling, and that your modules do not import each other.",
    Cause.IMPORT_PATH: (
        "Import each of your modules by its path from the bot's folder, in the same letter case."
    ),
    Cause.INIT_ARGUMENTS: (
        "Give every argument of __init__ a default. Each game makes your class with none."
    ),
    Cause.MISSING_FILE: "Keep every file that the bot needs in its folder. Write only under /tmp.",
    Cause.MISSING_MODULE: _A_PACKAGE,
    Cause.MISSING_PACKAGE: _A_PACKAGE,
    Cause.NAME: f"Define or import that name above the line that uses it, and not {_MAIN_GUARD}.",
    Cause.NETWORK: "A bot on a server has no network. Download what it needs into its folder.",
    Cause.NOT_INSTALLED: (
        "Install it with pip, in the Python that runs nomercy, and see that the contest allows it."
    ),
    Cause.PARAMETER: "Set only parameters that the bot has, to values of their defaults' types.",
    Cause.PASSED_OVER: (
        "If the bot does not need that cell, put the line '# nomercy: skip' in it. If it does, "
        "save the result in a file and load that, or put '# nomercy: run' in the cell."
    ),
    Cause.PICKLE: "Save the pickle again with the bot's present classes, or save JSON.",
    Cause.SCRIPT: f"Put what reads arguments, asks for input or exits {_MAIN_GUARD}.",
    Cause.WRONG_PATH: (
        "Write each path from the bot's folder, with / between its parts and in the same letter "
        "case. A server runs Linux, and has none of your other folders."
    ),
    Cause.BAD_POINTER: (
        "Look for a bad pointer or index, a function that calls itself without end, or one that "
        "ends without returning its value."
    ),
    Cause.BY_ZERO: "The bot divided a whole number by zero. Test the divisor first.",
    Cause.EARLY_PARAMETER: "Read each parameter as a game's bot is made.",
    Cause.ENDED_EARLY: (
        "The program must keep running until the referee has finished. Take out any call of exit, "
        "and see that a starter still ends by calling play. If it reads standard input, bot.toml "
        'needs protocol = "lines".'
    ),
    Cause.NO_COMMAND: "Let bot.toml name a program that the bot has, or that its build makes.",
    Cause.PAST_THE_END: (
        "The bot read past the end of a container, or used an empty optional, such as the card of "
        "a move that has none."
    ),
    Cause.RECURSION: "A function calls itself without end, or too deeply. Let it stop sooner.",
    Cause.WAITING: (
        "Do not sleep, or wait for anything. Standard input is for the referee's lines, and each "
        "reply must be flushed."
    ),
    Cause.BUILT_IN: (
        "Your grade is for your own work, so let your class extend Bot and choose its own moves. "
        f"Test games against them are fine in another file, or {_MAIN_GUARD}."
    ),
    Cause.ENCODING: "Save source and text files as UTF-8.",
    Cause.READ_ONLY: "A bot's folder is read-only in a tournament. Write files only under /tmp.",
}
_FOR_AN_UPLOAD: Final = _REMEDIES | {
    Cause.UNKNOWN: "Upload the bot's source file, or the folder that holds it.",
    Cause.ARCHIVE: "Upload the bot's folder, or zip it with your system's own Compress command.",
    Cause.LEFT_BEHIND: f"Put the bot with its helpers and data in one folder, and {_ZIP_IT}.",
    Cause.NO_BOT: "Upload the file that has your bot. The page 'Write a bot' has an example.",
    # Only its author's machine can tell the two apart.
    Cause.MISSING_MODULE: f"{_A_PACKAGE} If it is your own file, send both, in a folder or a zip.",
    Cause.COMPILER: (
        "Correct the first error. Your compiler's version may differ from the "
        "one on the Submit page."
    ),
}
_FOR_LOADING: Final = {  # in Python, and in any other language
    FaultKind.TIMEOUT: (
        f"Put training and test games {_MAIN_GUARD}, or in a notebook's cell with the line "
        "'# nomercy: skip'. Load their result from a file.",
        "Let the program answer the referee soon after it starts. Work out tables beforehand.",
    ),
    FaultKind.MEMORY: (
        "Load less at the start: smaller tables or a smaller model, and fewer packages.",
        "Let the program take less memory as it starts.",
    ),
    FaultKind.CRASH: (
        "Python ended as the bot was loaded. Look for os._exit, or a compiled module that fails.",
        "The program ended before it was asked anything. Run the command of bot.toml in its "
        "folder to see why. It may write only under /tmp, and must keep running.",
    ),
}
_RAISED_ON_LOADING: Final = (
    "This was raised as the bot was loaded. Correct that line or, if it only trains or tries the "
    f"bot, move it {_MAIN_GUARD}."
)
_FOR_PLAYING: Final = {
    FaultKind.CRASH: (
        "Correct the line that failed, and keep the position as a test.",
        "Find the cause in the program's last output. It must answer every kind of decision.",
    ),
    FaultKind.ILLEGAL: (
        "Return one of view.legal_moves.",
        "Answer each decision with one of the legal moves that it lists.",
    ),
    FaultKind.PROTOCOL: (
        "Leave the connection to the SDK: a bot only returns its moves.",
        "Compare the bot's replies with the comments in player.proto.",
    ),
    FaultKind.TIMEOUT: (
        "Do less work for each move, and move set-up work to on_load.",
        "Do less work for each move, and do set-up work once, as the program starts.",
    ),
    FaultKind.MEMORY: (
        "Keep less in memory. Load a model once in on_load, not in each game.",
        "Keep less in memory. Load a model once, and free each game's data when it ends.",
    ),
}
_FOR_SLEEPING: Final = "Do not sleep, or wait for anything. That counts towards the move time too."
_FOR_THE_HANDSHAKE: Final = "Answer the first message, Hello, with Ready and protocol_version 1."
_FOR_LINES: Final = (
    "Keep standard input and output for the referee, and flush after each 'ready' and 'end'. "
    "A starter from 'nomercy new DIR --language NAME' does that for you, once play is called."
)


def remedy_for_cause(cause: Cause, uploaded: bool) -> str:
    usual = "Put the bot's files in one folder, and check that."
    return (_FOR_AN_UPLOAD if uploaded else _REMEDIES).get(cause, usual)


def remedy_for(failure: Failure, program: Program, uploaded: bool) -> str:
    kind, problem = failure.fault.kind, failure.fault.problem
    in_python, loading = is_python(program), failure.step in (LOADS, HANDSHAKE)
    if problem.cause or failure.step == BUILDS:
        return remedy_for_cause(problem.cause or Cause.COMPILER, uploaded)
    if kind is FaultKind.TIMEOUT and not loading and SLEPT in failure.fault.message:
        return _FOR_SLEEPING
    if program.protocol == "lines" and kind is FaultKind.PROTOCOL:
        return _FOR_LINES
    if failure.step == HANDSHAKE and not (in_python or program.protocol):
        return _FOR_THE_HANDSHAKE
    if program.address and loading:
        return "Start the bot first, and give the address at which it listens."
    if kind is FaultKind.CRASH and problem.line and (loading or not in_python):
        return _RAISED_ON_LOADING if in_python else "Correct the line that failed."
    python, other = (loading and _FOR_LOADING.get(kind)) or _FOR_PLAYING[kind]
    return python if in_python else other


def is_python(program: Program) -> bool:
    """Whether it is a `Bot` class, so that advice may name the SDK's methods."""
    return bool(program.file or program.built_in)
