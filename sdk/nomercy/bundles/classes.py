"""Finds a bundle's Bot class by reading its source, since its code must not run here."""

import ast
import re
import warnings
from collections import ChainMap
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Final

from nomercy import bots
from nomercy.bundles.files import MIB
from nomercy.errors import Cause, InputError, refusal
from nomercy.languages.starter import untouched_bots
from nomercy.parameters import Value, parameters_of
from nomercy.player.cells import place_in_notebook
from nomercy.player.notebooks.document import code_cells, is_notebook
from nomercy.player.notebooks.magics import as_python, is_main_guard, order_in
from nomercy.text import did_you_mean, some

MAX_SOURCE_BYTES: Final = MIB  # a syntax tree takes a few hundred times its source's memory
_MAX_MODULES: Final = 200
_MOST_CLASSES: Final = 200
_BOT_CLASS: Final = re.compile(r"^[ \t]*class (\w+) *\( *\w", re.MULTILINE)
_PLAIN_BASES: Final = ("Bot", "ABC", "Generic", "object")
_MAGIC: Final = re.compile(r" *[!%]\w")

_Lineage = dict[str, tuple[str, ast.ClassDef] | None]


class Source:
    """What one Python file or notebook defines and imports. Make it with `source_of`."""

    def __init__(self, path: str, content: bytes) -> None:
        self.path = path
        self.bases: dict[str, set[str]] = {}  # by class
        self.classes: dict[str, tuple[str, ast.ClassDef]] = {}  # each with its file or cell
        self.imported: dict[str, str] = {}  # what each name was called where it came from
        self.modules: list[str] = []  # dotted names that it may import
        self.assigned: set[str] = set()
        for place, tree in trees_of(path, content):
            for node in _top_level(tree):
                self._note(place, node)

    def has(self, name: str) -> bool:
        return name in self.bases or name in self.imported or name in self.assigned

    def _note(self, place: str, node: ast.AST) -> None:
        match node:
            case ast.ClassDef(name):
                bases = {last_name(base) for base in node.bases}
                if name in bases:  # it adds to the class of that name
                    bases |= self.bases.get(name, set())
                self.bases[name], self.classes[name] = bases, (place, node)
            case ast.Import(aliases):
                self.modules += [alias.name for alias in aliases]
            case ast.ImportFrom(_, aliases, level):
                package = self.path.split("/")[:-level] if level else []
                module = ".".join([*package, *filter(None, [node.module])])
                self.modules += [module, *(f"{module}.{alias.name}" for alias in aliases)]
                self.imported |= {alias.asname or alias.name: alias.name for alias in aliases}
            case ast.Assign([ast.Name(name), *_]) | ast.AnnAssign(ast.Name(name)):
                self.assigned.add(name)
            case ast.Assign([ast.Attribute(ast.Name(name)), *_]):
                self.assigned.add(f"{name}.")


source_of = lru_cache(64)(Source)


@lru_cache(1)  # a large file is slow to parse, and its tree is large
def trees_of(path: str, content: bytes) -> list[tuple[str, ast.Module]]:
    """One for a file, or for each cell. A broken cell matters only if it has a subclass."""
    cells = code_cells(path, content) if is_notebook(path) else None
    if (len(content) if cells is None else sum(map(len, cells.values()))) > MAX_SOURCE_BYTES:
        words = f"{path} has over 1 MiB of code. Move its data to a file of its own."
        raise refusal(Cause.TOO_LARGE, words, path)
    if cells is None:
        return [(path, _parse(path, content))]
    trees = []
    broken: dict[str, InputError] = {}
    for cell, text in cells.items():
        if order_in(text) != "skip":
            code, failure = as_python(text), None
            try:
                trees.append((cell, _parse(cell, code.encode())))
            except InputError as error:
                failure = error
            for name in _BOT_CLASS.findall(code):
                broken.pop(name, None)
                broken |= {name: failure} if failure else {}
    if broken:
        raise next(iter(broken.values()))
    return trees


def find_class(files: Mapping[str, bytes], file: str, wanted: str | None) -> str:
    """The name of the class to play, or an InputError."""
    main, *others = _reachable(files, file)
    found = _bot_classes(main, others)
    if wanted is not None:
        if main.has(wanted):
            return wanted
        raise refusal(Cause.NO_BOT, f"{file} has no class {wanted}.{did_you_mean(wanted, found)}")
    if not found:
        raise refusal(
            Cause.NO_BOT,
            f"{file} has no subclass of Bot. Write 'from nomercy import Bot', "
            "and then 'class MyBot(Bot):' with a choose method. "
            "It must not be inside a function, or under 'if __name__ == \"__main__\":'.",
        )
    own = [name for name in found if not _is_the_starters(main, name)]
    if not own and (others_here := [name for name in main.classes if name not in found]):
        raise refusal(
            Cause.NO_BOT,
            f"{found[0]} in {file} is the untouched starter, and {some(others_here)} does not "
            f'extend Bot. Let your class extend it, or write class = "{found[0]}" in bot.toml.',
        )
    found = own or found
    if len(found) > 1:
        aside = "under 'if __name__ == \"__main__\":'"
        raise refusal(
            Cause.SEVERAL_BOTS,
            f"{file} has more than one Bot subclass: {some(found)}. Say which plays, as with "
            f'class = "{found[0]}" in bot.toml, or put the others '
            f"{'in cells with the line # nomercy: skip' if is_notebook(file) else aside}.",
        )
    return found[0]


def find_parameters(files: Mapping[str, bytes], file: str, name: str) -> dict[str, Value] | None:
    """What `parameters_of` will find in the class, or None if the source alone cannot tell."""
    found: dict[str, Value] = {}
    for ancestor, definition in find_lineage(files, file, name).items():
        if definition:
            found = _declared(definition[1]) | found
        elif ancestor in bots.__all__:
            found = parameters_of(getattr(bots, ancestor)) | found
        elif ancestor not in _PLAIN_BASES:
            return None
    return found


def find_lineage(files: Mapping[str, bytes], file: str, name: str) -> _Lineage:
    return _lineage(_reachable(files, file), name)


def _lineage(sources: list[Source], name: str) -> _Lineage:
    """The class and its ancestors, with the definitions of those that the bundle has."""
    classes = ChainMap(*(source.classes for source in sources))
    names = [name]
    for ancestor in names:
        if ancestor in classes and len(names) < _MOST_CLASSES:
            names += [b for b in map(last_name, classes[ancestor][1].bases) if b not in names]
    return {ancestor: classes.get(ancestor) for ancestor in names}


def modules_imported(files: Mapping[str, bytes], file: str) -> set[str]:
    """By the file and its helpers as they load, up to the first dot."""
    sources = _reachable(files, file)
    return {module.partition(".")[0] for source in sources for module in source.modules}


def _declared(definition: ast.ClassDef) -> dict[str, Value]:
    attributes: dict[str, ast.expr | None] = {}
    arguments: dict[str, ast.expr | None] = {}
    for node in definition.body:
        if isinstance(node, ast.FunctionDef) and node.name == "__init__":
            named = [argument.arg for argument in node.args.args[1:]]
            arguments = dict.fromkeys(named)
            arguments |= zip(named[::-1], node.args.defaults[::-1], strict=False)
            arguments |= zip(
                [a.arg for a in node.args.kwonlyargs], node.args.kw_defaults, strict=True
            )
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            for target in (name for whole in targets for name in ast.walk(whole)):
                if isinstance(target, ast.Name) and not target.id.startswith("_"):
                    attributes[target.id] = node.value
    values = {name: _literal(node) for name, node in attributes.items()}
    plain = {name: value for name, value in values.items() if isinstance(value, Value)}
    defaults = {name: _literal(node) for name, node in arguments.items()}
    return plain | {name: v if isinstance(v, Value) else None for name, v in defaults.items()}


def _literal(node: ast.expr | None) -> object:
    """None if only running the code would tell."""
    with suppress(ValueError, TypeError, RecursionError, OverflowError):
        return node and ast.literal_eval(node)
    return None


def classes_defined(files: Mapping[str, bytes], file: str) -> dict[str, bool]:
    """The file's own Bot classes that may be meant to play, and whether each is able to."""
    sources = _reachable(files, file)
    names = _bot_classes(sources[0], sources[1:])
    return {name: _is_whole(sources, name) for name in names if name in sources[0].bases}


def is_starter(path: str, content: bytes) -> bool:
    """Whether it is a Python starter, but for its layout, its imports and what tries it out."""
    starters = untouched_bots()
    if len(content) > 10 * max(map(len, starters)):
        return False
    with suppress(InputError):
        return _statements(path, content) in [_statements("bot.py", one) for one in starters]
    return False


def _statements(path: str, content: bytes) -> list[str]:
    nodes = (node for _, tree in trees_of(path, content) for node in tree.body)
    return [ast.dump(node) for node in nodes if not _is_idle(node)]


def _is_idle(node: ast.stmt) -> bool:
    match node:
        case ast.Expr(ast.Constant()) | ast.Pass() | ast.Import() | ast.ImportFrom():
            return True
    return isinstance(node, ast.If) and is_main_guard(node.test) and not node.orelse


def _is_the_starters(source: Source, name: str) -> bool:
    found = (source_of("bot.py", one).classes.get(name) for one in untouched_bots())
    ours = next(filter(None, found), None)
    theirs = source.classes.get(name)
    is_adjusted = f"{name}." in source.assigned
    return bool(ours and theirs and not is_adjusted and ast.dump(ours[1]) == ast.dump(theirs[1]))


def _is_whole(sources: list[Source], name: str) -> bool:
    lineage = _lineage(sources, name)
    bodies = [definition[1].body for definition in reversed(lineage.values()) if definition]
    methods = {n.name: n for body in bodies for n in body if isinstance(n, ast.FunctionDef)}
    inherits = any(not own and base not in _PLAIN_BASES for base, own in lineage.items())
    chooses = inherits or not {"choose", "choose_batch"}.isdisjoint(methods)
    return chooses and not any(map(_is_abstract, methods.values()))


def _is_abstract(method: ast.FunctionDef) -> bool:
    last = method.body[-1]
    raised = last.exc if isinstance(last, ast.Raise) else None
    names = [*method.decorator_list, raised.func if isinstance(raised, ast.Call) else raised]
    return any(n and last_name(n) in ("abstractmethod", "NotImplementedError") for n in names)


def _bot_classes(main: Source, others: list[Source]) -> list[str]:
    """All but the bases of others. A file that defines none may import one from a helper."""
    ours = {"Bot", *bots.__all__}
    known, count = set(ours), 0
    while len(known) != count:
        count = len(known)
        for source in (main, *others):
            known |= {name for name, bases in source.bases.items() if bases & known}
            known |= {name for name, original in source.imported.items() if original in known}
    defined = {name: bases - {name} for name, bases in main.bases.items() if bases & known}
    extended = set().union(*defined.values())
    own = list(defined)[-_MOST_CLASSES:]
    heirs = [name for name in own if _calls_super(main.classes[name][1])]
    bases = set().union(*(defined[name] for name in heirs))
    bases |= {name for name in own if name in extended and not _is_whole([main, *others], name)}
    return [name for name in own if name not in bases] or [
        name for name, original in main.imported.items() if original in known - ours
    ]


def _calls_super(definition: ast.ClassDef) -> bool:
    """Other than in `__init__`, where a weaker copy for test games would too."""
    methods = (n for n in definition.body if getattr(n, "name", "__init__") != "__init__")
    return any(isinstance(n, ast.Name) and n.id == "super" for m in methods for n in ast.walk(m))


def _reachable(files: Mapping[str, bytes], file: str) -> list[Source]:
    """The file, and then the bundle's modules that it imports."""
    sources, seen = [source_of(file, files[file])], {file}
    budget = MAX_SOURCE_BYTES  # what is past it gets checked when the bot starts
    for source in sources:
        for module in source.modules:
            stem = module.strip(".").replace(".", "/")
            for path in (f"{stem}.py", f"{stem}/__init__.py"):
                if path in files and path not in seen and len(sources) < _MAX_MODULES:
                    seen.add(path)
                    if len(files[path]) <= budget:
                        budget -= len(files[path])
                        sources.append(source_of(path, files[path]))
    return sources


def _parse(path: str, content: bytes) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(content, path)
    except SyntaxError as error:
        lines = content.decode(errors="replace").split("\n")
        file, line = place_in_notebook(lines, error.lineno or 0) or (path, error.lineno)
        cause, cure = Cause.SYNTAX, "Correct the file."
        if "utf-8" in error.msg.lower():
            cause, cure = Cause.ENCODING, "Save the file as UTF-8."
        elif _MAGIC.match(error.text or ""):
            cause, cure = Cause.EXPORTED_NOTEBOOK, "This is a notebook that was exported as .py."
        words = f"{'' if line else f'{file}: '}syntax error: {error.msg.rstrip('.')}. {cure}"
        raise refusal(cause, words, file, line) from None
    except (ValueError, RecursionError, MemoryError):
        words = f"{path} is not readable as Python. Save it as plain text."
        raise refusal(Cause.SYNTAX, words, path) from None


def _top_level(tree: ast.AST) -> Iterator[ast.AST]:
    """Every statement that runs on import, so none inside a function or a class."""
    nodes = [tree]
    while nodes:
        yield (node := nodes.pop())
        if isinstance(node, ast.If) and is_main_guard(node.test):
            nodes += reversed(node.orelse)
        elif not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            nodes += reversed(
                [n for n in ast.iter_child_nodes(node) if not isinstance(n, ast.expr)]
            )


def last_name(node: ast.expr) -> str:
    if isinstance(node, ast.Subscript):
        return last_name(node.value)
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""
