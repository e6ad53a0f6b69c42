"""bot.toml."""

import tomllib
from typing import Final, NamedTuple

from nomercy.errors import InputError
from nomercy.text import clean_name, did_you_mean

_MAX_BYTES: Final = 16 * 1024


class Manifest(NamedTuple):
    name: str | None = None
    command: tuple[str, ...] | None = None


def read_manifest(content: bytes) -> Manifest:
    if len(content) > _MAX_BYTES:
        raise InputError(f"bot.toml is larger than {_MAX_BYTES // 1024} KiB. Shorten it.")
    try:
        values = tomllib.loads(content.decode())
    except UnicodeDecodeError:
        raise InputError("bot.toml is not UTF-8 text. Save it again as UTF-8.") from None
    except (ValueError, RecursionError) as error:
        raise InputError(
            f'bot.toml: {error}. A line looks like name = "My bot", with straight quotes and '
            "ordinary spaces."
        ) from None
    problems = [
        f"bot.toml: unknown key {key!r}.{did_you_mean(key, Manifest._fields)} "
        f"The keys are {' and '.join(Manifest._fields)}."
        for key in values
        if key not in Manifest._fields
    ]
    name, command = values.get("name"), values.get("command")
    if name is not None and not isinstance(name, str):
        problems.append('bot.toml: name must be text in quotes, as in name = "My bot".')
    if command is not None and not _is_command(command):
        problems.append('bot.toml: command must be a list, as in command = ["node", "bot.js"].')
    if problems:
        raise InputError(*problems)
    return Manifest(
        None if name is None else clean_name(name, "bot.toml: name"),
        None if command is None else tuple(command),
    )


def _is_command(value: object) -> bool:
    return (
        isinstance(value, list)
        and all(isinstance(word, str) and "\0" not in word for word in value)
        and bool(value and value[0])
    )
