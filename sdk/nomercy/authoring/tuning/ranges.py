"""The values that each parameter may take: `NAME=LOW:HIGH`."""

import math
from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from nomercy.bundles.entrants import Entrant, defaults_of
from nomercy.errors import InputError
from nomercy.parameters import Value, check_name, parameters_of, read_values

_LARGEST: Final = 1e15
_DIGITS: Final = 3  # of the range's width. Games cannot tell finer steps apart


class Range(NamedTuple):
    """The search sees it as places from 0 to 1."""

    name: str
    low: float
    high: float
    is_whole: bool
    current: float | None  # None if only running the bot would tell

    def value_at(self, place: float) -> float:
        """Beyond an end is that end. Each whole number has an equal share of the places."""
        width = self.high - self.low
        if self.is_whole:
            value = self.low + math.floor(place * (width + 1))
        else:
            value = round(self.low + place * width, _DIGITS - math.floor(math.log10(width)))
        return min(max(value, self.low), self.high)

    @property
    def start(self) -> float:
        if self.current is None:
            return 0.5
        extra = int(self.is_whole)
        return min(
            max((self.current - self.low + extra / 2) / (self.high - self.low + extra), 0), 1
        )


def read_ranges(texts: Sequence[str], entrant: Entrant, bot: object = None) -> list[Range]:
    """The InputError has a problem for each bad one. `bot` is its class, if that is at hand."""
    if entrant.program.address:
        raise InputError("A running bot takes no parameters. Give its files.")
    defaults = parameters_of(bot) if isinstance(bot, type) else defaults_of(entrant)
    ranges, problems = dict[str, Range](), []
    if not texts:
        known = f" Its parameters are {', '.join(defaults)}." if defaults else ""
        problems.append(f"Say what to tune, with --parameter NAME=LOW:HIGH.{known}")
    for text in texts:
        try:
            found = _read(text, defaults, entrant)
            if ranges.setdefault(found.name, found) is not found:
                raise ValueError(f"{found.name} already has a range. Give it once.")
        except ValueError as error:
            problems.append(f"--parameter {text}: {error}")
    if problems:
        raise InputError(*problems)
    return list(ranges.values())


def _read(text: str, defaults: Mapping[str, Value] | None, entrant: Entrant) -> Range:
    name, _, span = (part.strip() for part in text.partition("="))
    if not name or span.count(":") != 1:
        raise ValueError("write NAME=LOW:HIGH, as in thrift=-2:2.")
    if defaults is not None:
        check_name(name, defaults, entrant.name)
    default = (defaults or {}).get(name)
    if isinstance(default, bool | str):
        raise ValueError(f"{name} is not a number. Try each of its values with 'nomercy compare'.")

    def number(written: str) -> float:
        try:
            value = read_values({name: written}, {name: default}, entrant.name)[name]
        except ValueError as error:
            remedy = f" For fractions, write the default as {default}.0." * ("." in written)
            raise ValueError(f"{error}{remedy if isinstance(default, int) else ''}") from None
        if value is None or isinstance(value, bool | str) or abs(value) > _LARGEST:
            raise ValueError(f"{written!r} is not a number from -{_LARGEST:g} to {_LARGEST:g}.")
        return value

    low, high = map(number, span.split(":"))
    if low >= high:
        raise ValueError("LOW must be less than HIGH.")
    given = dict(entrant.program.parameters or ()).get(name)
    is_whole = isinstance(low, int) and isinstance(high, int)
    if not is_whole:
        low, high = float(low), float(high)
    return Range(name, low, high, is_whole, default if given is None else number(given))
