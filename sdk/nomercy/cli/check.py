"""`nomercy check`."""

import json
from collections.abc import Mapping
from textwrap import indent
from typing import TYPE_CHECKING, Annotated, Any

import typer

from nomercy.cli.checks import Checks
from nomercy.cli.options import (
    BOT_HELP,
    AsJson,
    Memory,
    MoveTime,
    Rule,
    Server,
    Target,
    Token,
    option,
)
from nomercy.cli.warnings import what_plays
from nomercy.engine.round import Round
from nomercy.engine.rules import MAX_SEATS, MIN_SEATS, Rules, largest_mercy_limit
from nomercy.errors import InputError
from nomercy.launch.limits import Limits
from nomercy.text import printable

if TYPE_CHECKING:
    from nomercy.authoring.checking.report import Conditions


def check(
    bot: Annotated[str, typer.Argument(metavar="BOT", help=BOT_HELP)],
    tournament: Annotated[
        str | None, option("--for", "NAME", "Take the rules and limits from this tournament.")
    ] = None,
    server: Server = "",
    token: Token = "",
    target: Target = None,
    rule: Rule = None,
    move_time: MoveTime = None,
    memory: Memory = None,
    as_json: AsJson = False,
) -> None:
    """Try a bot step by step, as a server does when it is submitted."""
    from nomercy.authoring.checking.report import Conditions, check_bot
    from nomercy.options.games import GameOptions

    if tournament is None:
        checks = Checks()
        game = checks.read_game(GameOptions, rule, target, move_time=move_time, memory=memory)
        checks.finish()
        sizes = range(MIN_SEATS, MAX_SEATS + 1)
        conditions = Conditions(
            [n for n in sizes if game.mercy_limit <= largest_mercy_limit(n)],
            game.rules(),
            game.limits(),
        )
    elif target or rule or move_time or memory:
        raise InputError("--for sets the rules and limits. Leave out the other options for them.")
    else:
        conditions = _conditions_of(server, token, tournament)
    report = check_bot(
        bot, conditions, lambda step: None if as_json else print(f"ok    {step}", flush=True)
    )
    print(json.dumps(report) if as_json else printable(_describe(report, conditions)))
    raise typer.Exit(0 if report["ok"] else 1)


def _conditions_of(server: str, token: str, tournament: str) -> "Conditions":
    from nomercy.authoring.checking.report import Conditions
    from nomercy.authoring.client import Remote

    found = Remote.of(server, token, tournament).get("", {"seats", "rules", "limits"})
    try:
        rules, limits = Rules(**found["rules"]), Limits.from_json(found["limits"])
    except (TypeError, ValueError, KeyError):
        raise InputError(
            "The server's rules or limits are newer than this SDK. Install the one that it offers."
        ) from None
    built_ins = found.get("allow_built_ins", True)
    return Conditions([found["seats"]], rules, limits, True, found.get("max_upload"), built_ins)


def _describe(report: Mapping[str, Any], conditions: "Conditions") -> str:
    rules, limits = conditions.rules, conditions.limits
    who = [what_plays(report["file"], report["class"], report["ok"])] if report["file"] else []
    warnings = [f"Warning: {warning}" for warning in report["warnings"]]
    if failure := report["failure"]:
        said = _describe_failure(failure, rules, testable=bool(report["class"]))
        parts = [f"FAIL  {failure['step']}", said, "\n".join([*who, *warnings])]
        return "\n\n".join(filter(None, parts))
    lines, ending = [], "."
    if warnings:
        ending = f", with {len(warnings)} warning{'s' * (len(warnings) > 1)}."
    if later := report["later_failure"]:
        lines = [
            "WARN  a further game",
            "",
            _describe_failure(later, rules, testable=bool(report["class"])),
        ]
        ending = ", but would lose games by faults."
    return "\n".join(
        [
            *lines,
            "",
            *who,
            f"Time per move: {1000 * report['move_time']:.2f} ms of {1000 * limits.move_time:g} ms",
            f"Peak memory: {report['peak_memory']} MiB of {limits.memory} MiB",
            *warnings,
            f"{report['bot']} passed{ending}",
        ]
    )


def _describe_failure(failure: Mapping[str, Any], rules: Rules, testable: bool) -> str:
    """Only a Python class is `testable` with `nomercy.testing`."""
    kind = "" if failure["step"] == "builds" else f"{failure['kind']}: "
    parts = [kind + failure["message"], failure["detail"].rstrip()]
    if failure["position"]:
        parts.append(_describe_position(failure["position"], rules, testable))
    return indent("\n\n".join(filter(None, [*parts, f"What to do: {failure['remedy']}"])), "  ")


def _describe_position(position: dict[str, Any], rules: Rules, testable: bool) -> str:
    round_ = Round.from_position(position, rules)
    view = round_.view(round_.turn)
    unneeded = ("pile", "discards", "aside", "moves_made")
    short = {key: value for key, value in position.items() if key not in unneeded}
    other_rules = "" if rules == Rules() else f", rules=nomercy.{rules!r}"
    return "\n".join(
        [
            f"Position: a {view.kind} decision for seat {view.seat}, on {view.top} "
            f"with {view.color} in play and a penalty of {view.penalty}.",
            f"Hand: {' '.join(map(str, view.hand))}",
            f"Legal moves: {', '.join(map(str, view.legal_moves))}",
            *[f"In a test: nomercy.testing.choice_in(YourBot, {short}{other_rules})"] * testable,
        ]
    )
