"""A review's result in words."""

import textwrap
from collections.abc import Callable
from typing import Any, Final

from nomercy.authoring.reviewing.pasting import PastedTests, position_lines

_WIDTH: Final = 100
_HABITS_SHOWN: Final = 6  # more than are ever measured, so that none is left out for its result


def describe(
    result: dict[str, Any], tests: PastedTests | None, flag_of: Callable[[str], str]
) -> str:
    """Without `tests`, a case is only a position."""
    parts = [
        summary(result),
        _habits(result),
        [textwrap.fill(text, _WIDTH) for text in caveats(result, flag_of)],
        _situations(result),
        worst_situation(result),
        _cases(result, tests),
    ]
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def summary(result: dict[str, Any]) -> list[str]:
    (bot, rival), games, wins = result["bots"], result["games"], result["wins"][0]
    against = f" against {rival}" if rival else ""
    table = f" at {result['seats']} seats" if result["seats"] > 2 else ""
    lines = [f"{bot} won {wins:,} of {games:,} games{against}{table} ({wins / games:.1%})."]
    names = bot, rival if rival and (result["measured"] or not table) else "Its opponents"
    for name, faults, first in zip(names, result["faults"], result["first_faults"], strict=True):
        if faults:
            cause = f" First: {first}" if first else ""
            lines.append(f"{name} forfeited {sum(faults.values()):,} times.{cause}")
    if result["faults"][0]:
        command = "check" if result["measured"] else "faults"
        lines.append(f"Mend {bot}'s faults first. 'nomercy {command}' shows them in full.")
    return lines


def habits_heading(result: dict[str, Any]) -> str:
    if not result["habits"]:
        if result["unconfirmed"]:
            return "No habit was shown to cost it games."
        return "No habit stands out in these games."
    if result["measured"]:
        return (
            f"Points of win rate that it gained from each rule alone, on {result['deals']:,} "
            "fresh deals (95% intervals)"
        )
    return "Its costliest habits, in estimated points of win rate"


def caveats(result: dict[str, Any], flag_of: Callable[[str], str]) -> list[str]:
    """What it could not confirm, and why."""
    lines = []
    if not result["measured"]:
        lines.append(
            "These costs are estimates, and can be several times too high for a weak bot. "
            "A review that plays the bot measures them."
        )
    if names := [habit["name"] for habit in result["unconfirmed"]]:
        lines.append(f"Suspected, but not confirmed: {'; '.join(names)}.")
    if result["asked_again"] is False and result["habits"]:
        lines.append(
            "It failed when asked to choose again among fewer moves. So where a rule left a "
            "choice, the move was drawn at random, and a good choice may gain more."
        )
    if result["out_of_time"]:
        more = f", and {flag_of('minutes')} to measure for longer" if result["measured"] else ""
        lines.append(f"Time ran out. Give {flag_of('games')} to judge more games{more}.")
    return lines


def worst_situation(result: dict[str, Any]) -> list[str]:
    worst = result["worst_situation"]
    if not worst:
        return ["No situation stands out in these games."]
    lines = [f"It seems weakest {worst['name']}."]
    if "cost" not in worst:
        return [*lines, "That was not confirmed."]
    if not result["measured"]:
        return [*lines, f"That costs an estimated {cost_text(worst)} points of win rate."]
    gained = f"With counter choosing for it there, it gained {cost_text(worst)} points of win rate"
    return [*lines, gained + ("." if worst["confirmed"] else ", so that is not confirmed.")]


def cost_text(figures: dict[str, Any], scale: float = 1) -> str:
    reach = (figures["cost_high"] - figures["cost_low"]) / 2
    return f"{scale * figures['cost']:z.1f} ± {scale * reach:.1f}"


def _habits(result: dict[str, Any]) -> list[str]:
    lines = [habits_heading(result)]
    for habit in result["habits"][:_HABITS_SHOWN]:
        doubt = ", not confirmed" if result["measured"] and not habit["confirmed"] else ""
        often = f"{habit['times'] / result['games']:.2f} times a game"
        lines.append(f"  {cost_text(habit):>10}  {habit['name']} ({often}{doubt})")
        lines.append(f"{'':14}{habit['advice']}")
    return lines


def _situations(result: dict[str, Any]) -> list[str]:
    if not result["situations"]:
        return []
    lines = [
        f"{'Its decisions, beside those of counter':<48}{'Share':>6}{'Estimated cost of each':>25}"
    ]
    for one in result["situations"]:
        each = cost_text(one, result["games"] / one["times"])
        lines.append(f"  {one['name']:<46}{one['times'] / result['decisions']:>6.0%}{each:>25}")
    return lines


def _cases(result: dict[str, Any], tests: PastedTests | None) -> list[str]:
    if not result["mistakes"]:
        return []
    lines = ["Typical cases. The others' cards are made up, but for those that it had seen."]
    if imports := tests and tests.imports():
        lines += ["", *imports]
    for case in result["mistakes"]:
        where = "" if result["measured"] else f"In game {case['game']}, at move {case['move']}: "
        story, position = where + _story(case), case["position"]
        lines.append("")
        lines += (
            tests.lines(story, position, case["allowed"])
            if tests
            else position_lines(story, position)
        )
    return lines


def _story(case: dict[str, Any]) -> str:
    position, habit = case["position"], case["habits"][0]
    sizes = [len(hand) for hand in position["hands"]]
    own = sizes.pop(position.get("turn", 0))
    others = ", ".join(str(size) for size in sizes if size)
    return (
        f"{habit[0].upper()}{habit[1:]}. With a hand of {own} against {others}, "
        f"it chose '{case['played']}' over '{case['better']}'."
    )
