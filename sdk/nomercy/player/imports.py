"""Refuses the imports that would fail in a tournament's sandbox, for a check that has none."""

import sys
from collections.abc import Collection
from importlib.machinery import PathFinder
from pathlib import Path


class ImportGuard:
    """It goes first in `sys.meta_path`. It catches mistakes, and is no defence against a bot."""

    def __init__(self, modules: Collection[str]) -> None:
        self._allowed = {*modules, *sys.stdlib_module_names}
        self._bundle = Path.cwd().resolve()

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if path is not None or name in self._allowed or name.startswith("_sysconfigdata"):
            return
        own = [folder for folder in sys.path if Path(folder).resolve().is_relative_to(self._bundle)]
        if PathFinder.find_spec(name, own) is None:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
