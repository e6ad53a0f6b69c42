"""Tells from its source whether a bot uses the built-in bots.

It follows names from the class that plays, so test games are left out. It informs people, and
enforces nothing: an import can be disguised.
"""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Final, NamedTuple

from nomercy import bots
from nomercy.bundles.classes import MAX_SOURCE_BYTES, trees_of
from nomercy.errors import InputError
from nomercy.player.notebooks.document import is_notebook
from nomercy.player.notebooks.magics import is_main_guard

_MODULE: Final = re.compile(r"nomercy\.bots(\.\w+)*")
_WORTH_PARSING: Final = re.compile(rb"nomercy\.bots|nomercy import\b[^#]{0,500}?\bbots\b")
_ALWAYS: Final = "*"


class _Part(NamedTuple):
    """What a top-level name stands for."""

    words: frozenset[str]
    modules: frozenset[str]


def uses_built_ins(files: Mapping[str, bytes], file: str, class_name: str) -> bool:
    sources = {path: text for path, text in files.items() if path.endswith(".py") or path == file}
    if not any(map(_WORTH_PARSING.search, sources.values())):
        return False
    parts: defaultdict[str, list[_Part]] = defaultdict(list)
    words, waiting, paths = {_ALWAYS, class_name}, list[_Part](), [file]
    budget = 2 * MAX_SOURCE_BYTES
    while paths or waiting:
        if paths:
            path = paths.pop()
            if path in sources and (is_notebook(path) or len(sources[path]) <= budget):
                budget -= 0 if is_notebook(path) else len(sources[path])
                for name, part in _parts_of(path, sources.pop(path)):
                    (waiting if name in words else parts[name]).append(part)
            continue
        part = waiting.pop()
        if any(map(_MODULE.fullmatch, part.modules)):
            return True
        for word in part.words - words:
            words.add(word)
            waiting += parts.pop(word, [])
        for stem in (module.replace(".", "/") for module in part.modules):
            paths += [f"{stem}.py", f"{stem}/__init__.py"]
    return False


def _parts_of(path: str, content: bytes) -> Iterator[tuple[str, _Part]]:
    nodes: list[ast.AST] = []
    with suppress(InputError):  # a helper that cannot be parsed cannot be imported
        nodes = [node for _, tree in trees_of(path, content) for node in tree.body]
    while nodes:
        match node := nodes.pop():
            case ast.If(test, _, otherwise) if is_main_guard(test):
                nodes += otherwise
            case ast.If() | ast.Try() | ast.With() | ast.ExceptHandler():
                nodes += ast.iter_child_nodes(node)
            case ast.Import(aliases) | ast.ImportFrom(_, aliases):
                for alias in aliases:
                    part = _Part(frozenset([alias.name]), frozenset(_modules(path, node, alias)))
                    names = [alias.asname or alias.name.rpartition(".")[2]]
                    if names == [_ALWAYS] and any(map(_MODULE.fullmatch, part.modules)):
                        names = bots.__all__
                    yield from ((name, part) for name in names)
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
                yield name, _part(path, node)
            case ast.Assign() | ast.AnnAssign():
                part = _part(path, node)
                for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                    yield from ((n.id, part) for n in ast.walk(target) if isinstance(n, ast.Name))


def _part(path: str, statement: ast.AST) -> _Part:
    words, modules = set(), set()
    for node in ast.walk(statement):
        match node:
            case ast.Attribute(ast.Name("nomercy"), "bots"):
                modules.add("nomercy.bots")
            case ast.Name(word) | ast.Attribute(_, word):
                words.add(word)
            case ast.Constant(str(text)) if _MODULE.fullmatch(text):
                modules.add(text)
            case ast.Import(aliases) | ast.ImportFrom(_, aliases):
                words |= {alias.name for alias in aliases}
                modules |= {module for alias in aliases for module in _modules(path, node, alias)}
    return _Part(frozenset(words), frozenset(modules))


def _modules(path: str, node: ast.AST, alias: ast.alias) -> list[str]:
    if not isinstance(node, ast.ImportFrom):
        return [alias.name]
    package = path.split("/")[: -node.level] if node.level else []
    package += filter(None, [node.module])
    return [".".join(package), ".".join([*package, alias.name])]
