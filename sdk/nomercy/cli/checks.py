"""Reads a command's options, and gathers every problem so that all are reported at once."""

import math
import os
import re
import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import fields, replace
from typing import Any, Final

from nomercy.engine.rules import Rules, check_seats
from nomercy.errors import InputError
from nomercy.launch.limits import Limits
from nomercy.parameters import TRUTHS
from nomercy.sandbox.packages import package_files
from nomercy.text import did_you_mean

_WORKERS_PER_CORE: Final = 16


class Checks:
    """Each reader returns a stand-in for a bad value. Call `finish` before using any."""

    def __init__(self) -> None:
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

    def whole(self, flag: str, text: str, low: int, high: int) -> int:
        value = _whole(text)
        if value is not None and low <= value <= high:
            return value
        span = f"from {low:,} to {high:,}" if high < 2**64 else f"from {low} to 2^256"
        self.problems.append(f"{flag} must be a whole number {span}, not {text!r}.")
        return low

    def seed(self, text: str | None) -> int:
        return secrets.randbits(128) if text is None else self.whole("--seed", text, 0, 2**256)

    def workers(self, text: str | None, on_a_cluster: bool = False) -> int | None:
        most = 10_000 if on_a_cluster else _WORKERS_PER_CORE * (os.cpu_count() or 1)
        return None if text is None else self.whole("--workers", text, 1, most)

    def limits(self, move_time: str | None, memory: str | None) -> Limits:
        """Those that hold without a sandbox."""
        limits = Limits(sandbox=False)
        if move_time is not None:
            limits = replace(limits, move_time=self.number("--move-time", move_time, 0.0001, 3600))
        if memory is not None:
            limits = replace(limits, memory=self.whole("--memory", memory, 64, 2**20))
        return limits

    def number(self, flag: str, text: str, low: float, high: float, unit: str = "seconds") -> float:
        try:
            value = float(text)
        except ValueError:
            value = math.nan
        if low <= value <= high:
            return value
        self.problems.append(f"{flag} must be from {low:g} to {high:g} {unit}, not {text!r}.")
        return low

    def packages(self, text: str) -> tuple[str, ...]:
        names = tuple(dict.fromkeys(text.replace(",", " ").split()))
        if names == ("none",):
            return ()
        for name in names:
            with self.noting():
                package_files((name,))
        return names

    def rules(self, options: Sequence[str], target: str | None, seats: int) -> Rules:
        """Rules from `--rule KEY=VALUE` and `--target`."""
        keys = [field.name for field in fields(Rules)]
        given = [(f"--rule {option}", *option.partition("=")) for option in options]
        if target is not None:
            given.append((f"--target {target}", "target_score", "=", target))
        rules, values = Rules(), dict[str, Any]()
        for flag, typed_key, equals, text in given:
            key = typed_key.strip().lower().replace("-", "_")
            value = _rule_value(key, text.strip().lower())
            if key not in keys:
                hint = f"{did_you_mean(key, keys)} The rules are {', '.join(keys)}."
                self.problems.append(f"{flag}: there is no rule {key!r}.{hint}")
            elif not equals:
                self.problems.append(f"{flag}: give a value, as in --rule {key}=VALUE.")
            elif values.setdefault(key, value) != value:
                self.problems.append(f"{flag}: {key} is already {values[key]}. Give it once.")
            else:
                try:
                    rules = replace(rules, **{key: value})
                except ValueError as error:
                    self.problems.append(f"{flag}: {error}")
        try:
            check_seats(seats, rules)
        except ValueError as error:
            self.problems.append(str(error))
        return rules


def _whole(text: str) -> int | None:
    return int(text) if re.fullmatch(r"\s*[+-]?[0-9](_?[0-9]){0,80}\s*", text) else None


def _rule_value(key: str, text: str) -> Any:
    if key == "voluntary_draw":
        return TRUTHS.get(text, text)
    if key == "target_score" and text == "none":
        return None
    return text if _whole(text) is None else _whole(text)
