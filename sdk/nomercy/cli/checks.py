"""Reads a command's options into their models, and reports every problem at once, by its flag."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import fields
from typing import TYPE_CHECKING, TypeVar

from nomercy.engine.rules import Rules
from nomercy.errors import InputError
from nomercy.text import did_you_mean

if TYPE_CHECKING:
    from nomercy.options.games import GameOptions
    from nomercy.options.model import Options, Problem

_Model = TypeVar("_Model", bound="Options")
_Game = TypeVar("_Game", bound="GameOptions")


class Checks:
    """A bad option is read as its default, so that checking can go on. `finish` before use."""

    def __init__(self, current: Mapping[str, object] = {}) -> None:
        """An option that is left out keeps its `current` value, if it has one."""
        self._current = current
        self.problems: list[str] = []

    def finish(self) -> None:
        if self.problems:
            raise InputError(*self.problems)

    @contextmanager
    def noting(self) -> Iterator[None]:
        """Note an InputError's problems, and carry on after the block."""
        try:
            yield
        except InputError as error:
            self.problems += error.problems

    def read(
        self, model: type[_Model], names: Mapping[str, str] | None = None, /, **given: object
    ) -> _Model:
        """None is an option that was left out. `names` are for fields that have no plain flag."""
        from nomercy.options.model import read_what_is_valid

        typed = {field: value for field, value in given.items() if value is not None}
        options, problems = read_what_is_valid(model, {**self._current, **typed})
        self.problems += [_with_flags(problem, names or {}) for problem in problems]
        return options

    def read_game(
        self, model: type[_Game], rule: Sequence[str] | None, target: str | None, **given: object
    ) -> _Game:
        """`read`, with the rules from `--rule KEY=VALUE` and `--target`."""
        keys = [field.name for field in fields(Rules)]
        typed = [(f"--rule {option}", *option.partition("=")) for option in rule or []]
        if target is not None:
            typed.append((f"--target {target}", "target_score", "=", target))
        names = {}
        for flag, typed_key, equals, typed_value in typed:
            key, value = typed_key.strip().lower().replace("-", "_"), typed_value.strip().lower()
            if key not in keys:
                hint = f"{did_you_mean(key, keys)} The rules are {', '.join(keys)}."
                self.problems.append(f"{flag}: there is no rule {key!r}.{hint}")
            elif not equals:
                self.problems.append(f"{flag}: give a value, as in --rule {key}=VALUE.")
            elif given.setdefault(key, value) != value:
                self.problems.append(f"{flag}: {key} is already {given[key]}. Give it once.")
            else:
                names[key] = f"{flag}: {key}"
        return self.read(model, names, **given)


def checks_for(contest: str | None, server: str, token: str, *chosen: object) -> Checks:
    """They start from a contest's game, if one is named. `chosen` are the flags that it sets."""
    if contest is None:
        return Checks()
    from nomercy.authoring.client import Remote  # httpx is slow to import

    if any(chosen):
        raise InputError("--for sets the seats, rules and limits. Leave out the options for them.")
    return Checks(Remote.of(server, token, contest).game_options())


def flag_of(field: str) -> str:
    return f"--{field.replace('_', '-')}"


def _with_flags(problem: "Problem", names: Mapping[str, str]) -> str:
    message = problem.message
    for field in reversed(problem.mentions):  # or "games" would be found in "--max-games"
        before, after = re.split(rf"\b{field}\b", message, maxsplit=1)
        message = before + names.get(field, flag_of(field)) + after
    return message
