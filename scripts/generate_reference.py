"""Generate the manual's command reference from the commands themselves."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum
from pathlib import Path
from typing import NamedTuple

import typer.main
from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption

from nomercy.cli.main import build_app
from nomercy.cli.options import BOT_HELP

PAGE = Path(__file__).parent.parent / "docs/reference/commands.md"
OPENING = """\
<!-- Written by `make reference` from the commands' help. Edit that, and not this page. -->

# Commands

Look here for a command's arguments and options, which its `--help` shows too.
[Using the command line](command-line.md) explains what the exit statuses mean.
"""

Command = TyperCommand | TyperGroup
Parameter = TyperArgument | TyperOption


class Row(NamedTuple):
    heading: str
    written: str
    meaning: str


COMMON_FROM = 4  # so many commands must share a row for it to stand at the top of the page


def reference() -> str:
    root = typer.main.get_command(build_app())
    panels: dict[str, list[tuple[str, Command]]] = {}
    for name, command in root.commands.items():
        panels.setdefault(command.rich_help_panel, []).extend(_leaves(f"nomercy {name}", command))
    common = _common([command for commands in panels.values() for _, command in commands])
    parts = [
        OPENING.rstrip(),
        *_tables([_row(option)._replace(heading="Without a command") for option in root.params]),
        "## Common arguments and options",
        "These mean the same in every command that takes them, unless it says otherwise.",
        *_tables(common),
    ]
    explained: dict[Row, str] = {}
    for panel, commands in panels.items():
        parts.append(f"## {panel}")
        for name, command in commands:
            parts += [f"### {name}", command.help]
            if _shown(command):
                parts.append(f"```text\n{_usage(name, command)}\n```")
            parts += _parameters(name, command, common, explained)
    return "\n\n".join(parts) + "\n"


def _leaves(name: str, command: Command) -> Iterator[tuple[str, Command]]:
    if isinstance(command, TyperGroup):
        for word, inner in command.commands.items():
            yield from _leaves(f"{name} {word}", inner)
    elif not command.hidden:
        yield name, command


def _shown(command: Command) -> list[Parameter]:
    return [parameter for parameter in command.params if not parameter.hidden]


def _common(commands: list[Command]) -> list[Row]:
    """The rows that many commands share. A name with several meanings gets its commonest."""
    counts = Counter(_row(parameter) for command in commands for parameter in _shown(command))
    rows: dict[str, Row] = {}
    for row, count in counts.most_common():
        if count >= COMMON_FROM:
            rows.setdefault(row.written, row)
    return sorted(rows.values(), key=lambda row: (row.written.startswith("-"), row.written))


def _usage(name: str, command: Command) -> str:
    usage, shown = [name], _shown(command)
    for parameter in shown:
        if parameter.required:
            usage.append(_written(parameter))
        elif isinstance(parameter, TyperArgument):
            usage.append(f"[{_written(parameter)}]")
    if any(isinstance(parameter, TyperOption) and not parameter.required for parameter in shown):
        usage.append("[OPTIONS]")
    return " ".join(usage)


def _parameters(
    name: str, command: Command, common: list[Row], explained: dict[Row, str]
) -> list[str]:
    """Explains an option once. `explained` has the command under which each was, and is updated."""
    own: list[Row] = []
    elsewhere: dict[str, list[str]] = {}
    for parameter in _shown(command):
        row, flag = _row(parameter), f"`{parameter.opts[0]}`"
        if isinstance(parameter, TyperArgument):
            own += [] if row in common else [row]
        elif row in common:
            elsewhere.setdefault("[Common options](#common-arguments-and-options)", []).append(flag)
        elif not (first := _where_explained(row, explained)):
            explained[row] = name
            own.append(row)
        else:
            link = f"[`{first.removeprefix('nomercy ')}`](#{first.replace(' ', '-')})"
            elsewhere.setdefault(f"As for {link}", []).append(flag)
    pointers = "\n".join(f"{where}: {', '.join(flags)}." for where, flags in elsewhere.items())
    return [*_tables(own), pointers] if pointers else _tables(own)


def _where_explained(row: Row, explained: dict[Row, str]) -> str | None:
    """`edit` has no defaults, so an earlier row also explains one that only lacks its default."""
    for known, name in explained.items():
        if known.written == row.written and known.meaning.startswith(row.meaning):
            return name
    return None


def _tables(rows: list[Row]) -> list[str]:
    tables: dict[str, list[str]] = {}
    for heading, written, meaning in rows:
        lines = tables.setdefault(heading, [f"| {heading} | Meaning |", "| --- | --- |"])
        lines.append(f"| `{written}` | {meaning} |")
    return ["\n".join(lines) for lines in tables.values()]


def _row(parameter: Parameter) -> Row:
    return Row(parameter.rich_help_panel or "Name", _written(parameter), _meaning(parameter))


def _written(parameter: Parameter) -> str:
    value = (parameter.metavar or parameter.opts[0].lstrip("-").upper()).strip("[]")
    if isinstance(parameter, TyperArgument):
        return value
    flags = ", ".join([*parameter.opts, *parameter.secondary_opts])
    return flags if parameter.is_flag else f"{flags} {value}"


def _meaning(parameter: Parameter) -> str:
    any_bot = f"{'A' if parameter.help == BOT_HELP else 'a'} [bot](command-line.md#naming-a-bot)."
    sentences = [parameter.help.replace(BOT_HELP, any_bot)]
    default = parameter.default
    if isinstance(default, Enum):
        sentences.append(f"One of {', '.join(f'`{choice.value}`' for choice in type(default))}.")
        default = default.value
    if default is not None and default is not False and default != "":
        sentences.append(f"Default: `{default}`.")
    if parameter.envvar:
        sentences.append(f"Or set `{parameter.envvar}`.")
    if parameter.multiple and "repeated" not in parameter.help:
        sentences.append("May be repeated.")
    return " ".join(sentences)


if __name__ == "__main__":
    PAGE.write_text(reference())
