"""The commands that correct a contest, such as `nomercy reopen`, `choose` and `disqualify`."""

from typing import TYPE_CHECKING, Annotated

import typer

from nomercy.cli.options import option
from nomercy.ranking.printing import Format, print_standings
from nomercy_runner.commands.options import Name
from nomercy_server.commands.asking import Yes, carry_out
from nomercy_server.commands.contest import Deadline

if TYPE_CHECKING:
    from nomercy_runner.store.database import Store
    from nomercy_server.accounts.actions import Actor

Bot = Annotated[str | None, typer.Argument(metavar="[BOT]", help="Its name in the standings.")]
User = Annotated[str | None, option("--user", "ACCOUNT", "This account's, in place of BOT.")]
Number = Annotated[
    int, typer.Argument(metavar="SUBMISSION", min=0, max=2**31 - 1, help="Its receipt's id.")
]


def reopen(
    name: Name,
    deadline: Deadline = None,
    user: Annotated[str | None, option("--user", "ACCOUNT", "Only for this one.")] = None,
    yes: Yes = False,
) -> None:
    """Take uploads again. The final is played afresh when they end."""
    from nomercy_server.contests.deadlines import parse_deadline
    from nomercy_server.organising import timing

    until = None if deadline is None else parse_deadline(deadline)
    carry_out(lambda store, by: timing.reopen(store, name, by, until, user), yes)


def replay(name: Name, yes: Yes = False) -> None:
    """Have the final played again, among the same entries and on new deals."""
    from nomercy_server.organising.timing import replay_final

    carry_out(lambda store, by: replay_final(store, name, by), yes)


def rename(
    name: Name,
    to: Annotated[str, option("--to", "NAME", "Its new name.")],
    bot: Bot = None,
    user: User = None,
) -> None:
    """Give a contest's bot another public name."""
    from nomercy_server.organising.rulings import rename_bot

    carry_out(lambda store, by: rename_bot(store, name, by, to, user, bot))


def choose(name: Name, number: Number, yes: Yes = False) -> None:
    """Let an earlier submission be the one that counts."""
    from nomercy_server.organising.rulings import choose_submission

    carry_out(lambda store, by: choose_submission(store, name, by, number), yes)


def reject(
    name: Name,
    number: Number,
    reason: Annotated[str, typer.Option(help="Shown on its receipt.")] = "",
    yes: Yes = False,
) -> None:
    """Give up on an upload that the server could not try."""
    from nomercy_server.organising.rulings import reject_submission

    carry_out(lambda store, by: reject_submission(store, name, by, number, reason), yes)


def disqualify(
    name: Name,
    bot: Bot = None,
    user: User = None,
    reason: Annotated[str, typer.Option(help="Shown to staff and to the bot's authors.")] = "",
    undo: Annotated[bool, typer.Option("--undo", help="Let its games count again.")] = False,
    yes: Yes = False,
) -> None:
    """Refit a tournament's table without a bot."""
    from nomercy_runner.results.standings import read_standings
    from nomercy_server.organising import rulings

    def rule(store: "Store", by: "Actor") -> None:
        rulings.disqualify(store, name, by, None if undo else reason, user, bot)
        print_standings(read_standings(store, name), Format.TABLE)

    carry_out(rule, yes)


def approve(
    name: Name,
    users: Annotated[
        list[str] | None, option("--user", "ACCOUNT", "This account. May be repeated.")
    ] = None,
    everyone: Annotated[bool, option("--all", None, "All who wait. It names them first.")] = False,
    yes: Yes = False,
) -> None:
    """Let the bots of those who joined by a link into the ranking."""
    from nomercy_server.organising import approving

    carry_out(lambda store, by: approving.approve(store, name, by, users or [], everyone), yes)


def delete(name: Name, yes: Yes = False) -> None:
    """Delete a contest or a tournament, with its code, games and grades."""
    from nomercy_server.organising.deleting import delete_contest

    carry_out(lambda store, by: delete_contest(store, name, by), yes)


COMMANDS = (reopen, replay, rename, choose, reject, disqualify, approve, delete)
