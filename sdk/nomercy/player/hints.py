"""The cause and cure of an error that comes from running here, and not as `python bot.py`."""

import errno
import os
import re
import sys
from collections.abc import Iterable
from functools import cache
from itertools import islice, takewhile
from operator import eq
from pathlib import Path, PurePosixPath
from traceback import format_exception_only
from typing import Final, NamedTuple

from nomercy.errors import Cause, InputError
from nomercy.player.notebooks.stand_ins import NotKnownError
from nomercy.player.script import PACKAGE

_ONE_FILE: Final = "The bot came as one file. If it needs others, give or upload its whole folder."
_MOST_FILES: Final = 10_000  # of a bundle. `debug` runs a bot in a folder of any size
_NOT_IN_THE_FOLDER: Final = rf"cannot import name '(\w+)' from '{PACKAGE}'"
_UNPICKLING: Final = (  # in Python 3.11, and in 3.14
    r"(?:Can't get attribute (?=.* on <module '__main__')|module '__main__' has no attribute )"
    r"'(\w+)'"
)
# Modules that are surely packages, and no file of the bot's. Some are installed by another name.
_PACKAGES: Final = {
    "sklearn": "scikit-learn",
    "PIL": "pillow",
    "yaml": "pyyaml",
    "cv2": "opencv-python",
    "pyspiel": "open-spiel",
} | {
    name: name
    for name in (
        *("numpy", "scipy", "pandas", "polars", "matplotlib", "seaborn", "tqdm", "rich", "numba"),
        *("torch", "tensorflow", "keras", "jax", "flax", "onnxruntime", "xgboost", "lightgbm"),
        *("joblib", "networkx", "sympy", "requests", "openai", "transformers", "pygame", "pytest"),
        *("gym", "gymnasium", "pettingzoo", "stable_baselines3", "sb3_contrib", "rlcard"),
    )
}
_IN_ITS_WORDS: Final = (  # what Python tells in no other way
    (TypeError, r"__init__\(\) missing", Cause.INIT_ARGUMENTS),
    (TypeError, r"(on_load|choose_batch)\(\) missing", Cause.CLASS_METHOD),
    (RuntimeError, "has finished its bootstrapping phase", Cause.EARLY_PROCESS),
    (OSError, "Network is unreachable|Connection refused|name resolution|urlopen", Cause.NETWORK),
    (Exception, "unable to open database file", Cause.MISSING_FILE),
    (AttributeError, "Can't get attribute", Cause.PICKLE),
    (ImportError, "", Cause.IMPORT),
    (NameError, "is not defined", Cause.NAME),
    (SyntaxError, "", Cause.SYNTAX),
    (SystemExit, "", Cause.SCRIPT),
    (NotKnownError, "", Cause.PASSED_OVER),
)


class Hint(NamedTuple):
    cause: Cause = Cause.UNKNOWN
    words: str = ""  # sentences to follow the error
    subject: str = ""


def hint_for(error: BaseException, line: str) -> Hint:
    """`line` is the bot's source that raised it."""
    if isinstance(error, InputError):
        return Hint(error.problem.cause)
    if _is_about_the_stand_ins(error):
        return Hint(Cause.BUILT_IN, "This contest does not allow the built-in bots.")
    if clash := _clashing_file(error):
        return Hint(
            Cause.CLASHING_NAME,
            f"{clash} has the name of a module that Python or nomercy needs. "
            f"Rename {clash}, and change its imports to match.",
        )
    if isinstance(error, ModuleNotFoundError):
        return _missing_module(error.name or "", line)
    if isinstance(error, ImportError) and (lost := re.match(_NOT_IN_THE_FOLDER, str(error))):
        return _missing_module(f"{PACKAGE}.{lost[1]}", line)
    if isinstance(error, ImportError) and "attempted relative import" in str(error):
        words = "Import the bot's own files with no dots in front, as in 'from helper import pick'."
        return Hint(Cause.IMPORT_PATH, words)
    if isinstance(error, FileNotFoundError):
        return _missing_file(error, line)
    if _is_refused_write(error):
        words = "A bot's files are read-only here. Use print, or write under /tmp."
        return Hint(Cause.READ_ONLY, words)
    if isinstance(error, AttributeError) and (lost := re.match(_UNPICKLING, str(error))):
        words = f"The script that saved the pickle defined {lost[1]}. Import it in the bot's file."
        return Hint(Cause.PICKLE, words)
    if isinstance(error, UnicodeDecodeError) and error.encoding == "utf-8":
        words = "Text is read as UTF-8 here. Save the file so, or give open() its encoding."
        return Hint(Cause.ENCODING, words)
    if isinstance(error, EOFError) and "input(" in line:
        return Hint(Cause.SCRIPT, "A bot has no keyboard, so it cannot call input().")
    if isinstance(error, NameError) and error.name in ("get_ipython", "display"):
        return Hint(Cause.EXPORTED_NOTEBOOK, "This is a notebook that was exported as .py.")
    if type(error).__name__ == "UnpicklingError":
        return Hint(Cause.PICKLE)
    for kind, words, cause in _IN_ITS_WORDS:
        if isinstance(error, kind) and re.search(words, "".join(format_exception_only(error))):
            return Hint(cause)
    return Hint()


def package_of(module: str) -> str:
    return _PACKAGES.get(module, module)


def allowed_imports(packages: Iterable[str]) -> str:
    allowed = ["its own files", "the standard library", "nomercy", *filter(None, packages)]
    return f"Here a bot may import only: {', '.join(allowed)}."


def point_to_own(path: str) -> str:
    """Advice, if the bot has the file that this path seems to mean."""
    found = _likeliest(path)
    return f"The bot has {found!r}. Open it by exactly that path." if found else ""


def _is_about_the_stand_ins(error: BaseException) -> bool:
    """They have the built-in bots' names, but not their parts."""
    missed = getattr(error, "obj", None)
    origin = getattr(error, "name", "") if isinstance(error, ImportError) else ""
    origin = missed.__module__ if isinstance(missed, type) else origin
    bots = sys.modules.get("nomercy.bots")
    is_barred = bots is not None and hasattr(bots, "_StandIn")
    return is_barred and (missed is bots or str(origin).startswith("nomercy.bots"))


def _clashing_file(error: BaseException) -> str | None:
    """The bot's file, if the error is about a module of that name which is also someone else's."""
    if isinstance(error, ImportError):
        name = (error.name or "").partition(".")[0]
    elif isinstance(error, AttributeError) and isinstance(error.obj, type(sys)):
        name = error.obj.__name__
    else:
        return None
    own = next((p for p in (f"{name}.py", f"{name}/__init__.py") if Path(p).is_file()), None)
    if own is None or name not in sys.modules:
        return None
    loaded = getattr(sys.modules[name], "__file__", None) or ""
    clashes = name in sys.stdlib_module_names or Path(loaded).resolve() != Path(own).resolve()
    return own.removesuffix("/__init__.py") if clashes else None


def _missing_module(full_name: str, line: str) -> Hint:
    name = full_name.removeprefix(f"{PACKAGE}.")
    # In `from my_bot.helper import pick`, Python gives up at the folder's name.
    inner = re.search(rf"\b{re.escape(name)}(?:\.| import )(\w+)", line)
    wanted = [name.replace(".", "/"), *([inner[1]] if inner and "import" in line else [])]
    for stem in wanted:
        if found := _likeliest(f"{stem}.py"):
            module = found.removesuffix(".py").replace("/", ".")
            if module != name and (stem == wanted[0] or "/" not in found):
                return Hint(Cause.IMPORT_PATH, f"The bot has {found}. Import it as {module}.")
    if name != full_name:
        lack = _lacking("")
        return lack._replace(words=f"The bot has no {wanted[0]}.py. {lack.words}".strip())
    top, packages = name.partition(".")[0], os.environ.get("NOMERCY_PACKAGES")
    where = "It is neither among the bot's files nor installed in the Python that runs nomercy."
    if packages is not None:
        where = allowed_imports(packages.split(","))
    return Hint(Cause.MISSING_PACKAGE if top in _PACKAGES else Cause.MISSING_MODULE, where, top)


def _missing_file(error: FileNotFoundError, line: str) -> Hint:
    # NumPy and some others give the path only in their text.
    said = re.fullmatch(r"(.+) not found\.", str(error))
    path = error.filename or (said and said[1])
    if not isinstance(path, str | bytes | os.PathLike):
        return _lacking("")
    path = os.fsdecode(path).replace("\\", "/")
    if advice := point_to_own(path):
        return Hint(Cause.WRONG_PATH, advice)
    if "chdir(" in line:
        return Hint(Cause.WRONG_PATH, "A bot starts in its own folder, so leave out os.chdir.")
    name = PurePosixPath(path).name
    return _lacking(f"The bot has no file called {name!r}. Put it in the bot's folder.")


def _lacking(words: str) -> Hint:
    return Hint(Cause.LEFT_BEHIND, _ONE_FILE) if _is_one_file() else Hint(Cause.MISSING_FILE, words)


def _is_refused_write(error: BaseException) -> bool:
    if "NOMERCY_PACKAGES" not in os.environ:
        return False
    if isinstance(error, OSError):
        return error.errno == errno.EROFS or (error.errno == errno.EACCES and bool(error.filename))
    return "attempt to write a readonly database" in str(error)


def _likeliest(path: str) -> str | None:
    """The bot's file or folder of that name in any letter case, whose path ends most like it."""
    wanted = PurePosixPath(path.casefold()).parts[::-1]

    def shared(own: str) -> int:
        return sum(takewhile(bool, map(eq, wanted, reversed(own.casefold().split("/")))))

    best = max(_own_paths(Path.cwd()), key=shared, default=None)
    return best if best and shared(best) and Path(best).exists() else None


def _is_one_file() -> bool:
    return len([path for path in _own_paths(Path.cwd()) if path != "bot.toml"]) == 1


@cache
def _own_paths(folder: Path) -> list[str]:
    """The shallowest first."""
    found = (path.relative_to(folder) for path in islice(folder.rglob("*"), _MOST_FILES))
    kept = [path.as_posix() for path in found if "__pycache__" not in path.parts]
    return sorted(kept, key=lambda path: (path.count("/"), path))
