"""A bot's parameters: its class attributes that hold plain values, and `__init__`'s arguments."""

import inspect
import math
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any, Final

from nomercy.text import did_you_mean

Value = bool | int | float | str | None
TRUTHS: Final = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def arguments_of(bot_class: type[Any]) -> dict[str, Value]:
    """With their defaults, or None for a default that is not a plain value."""
    _, *arguments = inspect.signature(bot_class.__init__).parameters.values()
    return {
        argument.name: argument.default if isinstance(argument.default, Value) else None
        for argument in arguments
        if argument.kind in (argument.POSITIONAL_OR_KEYWORD, argument.KEYWORD_ONLY)
    }


def parameters_of(bot_class: type[Any]) -> dict[str, Value]:
    """With their defaults."""
    attributes = {
        name: value
        for base in reversed(bot_class.__mro__)
        for name, value in vars(base).items()
        if isinstance(value, Value) and not name.startswith("_")
    }
    return attributes | arguments_of(bot_class)


def read_values(
    given: Mapping[str, str], defaults: Mapping[str, Value], bot: str
) -> dict[str, Value]:
    """Each text as a value of its default's type. Raises ValueError."""
    for name in given:
        check_name(name, defaults, bot)
    return {name: _read(name, text, defaults[name]) for name, text in given.items()}


def as_text(value: Value) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def check_name(name: str, known: Collection[str], bot: str) -> None:
    if name not in known:
        remedy = f"Its parameters are {', '.join(known)}." if known else "It has none."
        raise ValueError(f"{bot} has no parameter {name!r}.{did_you_mean(name, known)} {remedy}")


def _read(name: str, text: str, default: Value) -> Value:
    if isinstance(default, str):
        return text
    truth, number = TRUTHS.get(text.strip().lower()), _number(text)
    if default is None:
        return next((value for value in (truth, number) if value is not None), text)
    if isinstance(default, bool):
        kind = "true or false"
        if truth is not None:
            return truth
    elif isinstance(default, float):
        kind = "a number"
        if number is not None:
            return float(number)
    else:
        kind = "a whole number"
        if isinstance(number, int):
            return number
    raise ValueError(f"{name} must be {kind}, as its default {default!r} is, not {text!r}.")


def _number(text: str) -> int | float | None:
    with suppress(ValueError):
        if len(text) < 100:
            return int(text)
    with suppress(ValueError):
        if math.isfinite(float(text)):
            return float(text)
    return None
