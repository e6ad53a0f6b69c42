"""The parts of a BOT argument: `[LABEL=]SOURCE[:Class][,KEY=VALUE...]`."""

import os
import re
from collections.abc import Mapping
from typing import Final, NamedTuple

from nomercy.bots import BUILT_IN
from nomercy.errors import InputError

_LONGEST: Final = 4096
_PARAMETER: Final = re.compile(r"\s*([^\W\d][\w-]*)\s*=(.*)", re.DOTALL)


class Naming(NamedTuple):
    source: str
    class_name: str | None
    parameters: dict[str, str]
    label: str | None = None


def parse_naming(argument: str) -> Naming:
    """A path that exists is taken whole, whatever punctuation it holds."""
    if len(argument) > _LONGEST:
        raise InputError(f"It is longer than {_LONGEST:,} characters. Put data in a file.")
    whole = _unlabelled(argument)
    label, equals, rest = argument.partition("=")
    if not equals or exists(whole.source) or "=" not in whole.source:
        return whole
    return _unlabelled(rest)._replace(label=label)


def with_parameters(source: str, parameters: Mapping[str, str]) -> str:
    return ",".join([source, *(f"{name}={text}" for name, text in sorted(parameters.items()))])


def exists(path: str) -> bool:
    # Unlike Path's, these raise nothing, whatever the text. A shell leaves `LABEL=~/x` unexpanded.
    return os.path.exists(os.path.expanduser(path))  # noqa: PTH110, PTH111


def _unlabelled(text: str) -> Naming:
    parameters: dict[str, str] = {}
    while not exists(text):
        rest, comma, last = text.rpartition(",")
        match = _PARAMETER.fullmatch(last)
        # In `Smith, Jo=bot.py` and `Smith, Jo=greedy`, the comma belongs to a label.
        if not comma or not match or not _could_be_a_bot(rest):
            break
        if match[1] in parameters:
            raise InputError(f"The parameter {match[1]} is given twice. Give it once.")
        parameters[match[1]], text = match[2].strip(), rest
    path, colon, class_name = text.rpartition(":")
    if colon and class_name.isidentifier() and not exists(text):
        return Naming(path, class_name, parameters)
    return Naming(text, None, parameters)


def _could_be_a_bot(text: str) -> bool:
    return (
        text in BUILT_IN
        or exists(text)
        or any(mark in text for mark in (".py", ".zip", "/", "=", ":"))
    )
