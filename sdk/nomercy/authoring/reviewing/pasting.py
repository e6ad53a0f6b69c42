"""Writes positions as Python that an author can paste into a test."""

import json
import textwrap
from dataclasses import fields
from typing import Any, Final

from nomercy.bots import BUILT_IN
from nomercy.bundles.entrants import Entrant, defaults_of
from nomercy.engine.rules import Rules
from nomercy.parameters import read_values

_WIDTH: Final = 100


class PastedTests:
    """Of the bot as it played, parameters and rules included. Only a Python class gets asserts."""

    def __init__(self, entrant: Entrant, rules: Rules) -> None:
        program = entrant.program
        self._class = program.class_name
        self._module = (program.file or "").removesuffix(".py").replace("/", ".")
        if program.built_in:
            self._class, self._module = BUILT_IN[program.built_in].__name__, "nomercy.bots"
        if self._module.endswith(".ipynb") or not all(
            map(str.isidentifier, self._module.split("."))
        ):
            self._module = ""  # no import statement can name it
        given = dict(program.parameters or ())
        defaults = dict.fromkeys(given) | dict(defaults_of(entrant) or {})
        self._parameters = read_values(given, defaults, entrant.name)
        self._rules = {
            rule.name: getattr(rules, rule.name)
            for rule in fields(Rules)
            if getattr(rules, rule.name) != rule.default
        }

    def imports(self) -> list[str]:
        if not self._class:
            return []
        return [
            *[f"from {self._module} import {self._class}"] * bool(self._module),
            *["from nomercy import Rules"] * bool(self._rules),
            "from nomercy.testing import choice_in",
        ]

    def lines(self, comment: str, position: dict[str, Any], moves: list[str]) -> list[str]:
        lines = position_lines(comment, position)
        if not self._class:
            return lines
        bot = self._class
        if self._parameters:
            bot += f".with_parameters({_arguments(self._parameters)})"
        rules = f", rules=Rules({_arguments(self._rules)})" if self._rules else ""
        test = f"assert str(choice_in({bot}, position{rules})) in "
        if len(test + json.dumps(moves)) <= _WIDTH:
            return [*lines, test + json.dumps(moves)]
        return [*lines, test + json.dumps(moves, indent=4)]


def position_lines(comment: str, position: dict[str, Any]) -> list[str]:
    lines = [*_wrapped(comment, "# ", "# "), "position = {", '    "hands": [']
    for hand in position["hands"]:
        lines += _wrapped(f"{json.dumps(hand)},", " " * 8, " " * 9)
    rest = [
        f'"{key}": {json.dumps(value) if isinstance(value, str) else value},'
        for key, value in position.items()
        if key != "hands"
    ]
    return [*lines, "    ],", f"    {' '.join(rest)}", "}"]


def _arguments(values: dict[str, Any]) -> str:
    return ", ".join(f"{name}={value!r}" for name, value in values.items())


def _wrapped(text: str, first: str, later: str) -> list[str]:
    return textwrap.wrap(
        text, _WIDTH, initial_indent=first, subsequent_indent=later, break_on_hyphens=False
    )
