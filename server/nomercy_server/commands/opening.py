"""`nomercy open` and `edit`."""

from contextlib import closing
from dataclasses import astuple, replace
from typing import Annotated, Any

import typer

from nomercy.cli.checks import Checks
from nomercy.cli.options import Workers, option
from nomercy.errors import InputError
from nomercy.text import printable
from nomercy_runner.commands.options import Against, Anchor, GameFlags, Name
from nomercy_server.commands.asking import Yes, carry_out
from nomercy_server.commands.contest import Deadline
from nomercy_server.commands.courses import Course

Goals = Annotated[
    list[str] | None,
    option("--goal", "BOT:PERCENT:POINTS", "Points for winning so often. May be repeated."),
]
LateDays = Annotated[
    str | None, option("--late-days", "N", "Grade uploads for so long after the deadline.")
]
Private = Annotated[
    bool | None,
    typer.Option("--private/--no-private", " /--public", help="Show it only to its course."),
]
Join = Annotated[bool | None, typer.Option("--join/--no-join", help="Let people join by a link.")]
RequireApproval = Annotated[
    bool | None,
    typer.Option(
        "--require-approval/--no-require-approval",
        help="Rank those who join only after 'nomercy approve'.",
    ),
]
AllowBuiltIns = Annotated[
    bool | None,
    typer.Option(
        "--allow-built-ins/--no-allow-built-ins",
        help="Let students' uploads use the built-in bots, though there are goals.",
    ),
]
Workbench = Annotated[
    bool | None,
    typer.Option(
        "--workbench/--no-workbench",
        help="Let students play, edit and try bots in the browser. On by default.",
    ),
]
MaxUpload = Annotated[
    str | None, option("--max-upload", "MIB", "The largest upload. By default 20.")
]
UploadsPerHour = Annotated[
    str | None, option("--uploads-per-hour", "N", "The most for one entry. By default 30.")
]


def open_contest(
    flags: GameFlags,
    name: Name,
    course: Course = None,
    deadline: Deadline = None,
    goals: Goals = None,
    late_days: LateDays = None,
    against: Against = None,
    anchor: Anchor = None,
    private: Private = None,
    join: Join = None,
    require_approval: RequireApproval = None,
    allow_built_ins: AllowBuiltIns = None,
    workbench: Workbench = None,
    max_upload: MaxUpload = None,
    uploads_per_hour: UploadsPerHour = None,
    workers: Workers = None,
) -> None:
    """Open a tournament for submissions."""
    from nomercy_runner.schedule.hashes import seed_hash
    from nomercy_runner.store.database import Store
    from nomercy_runner.tournaments.tournament import check_new_name
    from nomercy_server.accounts.actions import COMMAND_LINE
    from nomercy_server.contests.options import ContestOptions
    from nomercy_server.organising import opening
    from nomercy_server.organising.staff_bots import try_own_bots

    checks = Checks()
    options = flags.read(
        checks,
        ContestOptions,
        deadline=deadline,
        goals=goals,
        late_days=late_days,
        against=against,
        anchor=anchor,
        private=private,
        join=join,
        require_approval=require_approval,
        allow_built_ins=allow_built_ins,
        workbench=workbench,
        max_upload=max_upload,
        uploads_per_hour=uploads_per_hour,
        workers=workers,
    )
    with closing(Store()) as store:
        with checks.noting():
            name = check_new_name(store, name, "The tournament's name")
        checks.finish()
        own = try_own_bots(store, options.staff_bots(), options.settings())
        tournament = opening.open_contest(store, name, COMMAND_LINE, course, options, own)
    until = options.deadline.text if options.deadline else "you run 'nomercy close'"
    print(printable(f"{name} is open until {until}."))
    print(f"Its seed is shown at the end. The seed's hash is {seed_hash(options.seed)}.")
    print(f"The schedule's hash is {tournament.schedule_hash}, until the entries are frozen.")
    if options.goals and not options.allow_built_ins:
        print("Students' uploads cannot use the built-in bots, unless you give --allow-built-ins.")
    if join:
        _print_link(name)
    print("Next: 'nomercy user add --roster FILE' makes tokens, and 'nomercy serve' takes uploads.")


def edit(
    flags: GameFlags,
    name: Name,
    deadline: Deadline = None,
    goals: Goals = None,
    late_days: LateDays = None,
    against: Against = None,
    anchor: Anchor = None,
    private: Private = None,
    join: Join = None,
    require_approval: RequireApproval = None,
    allow_built_ins: AllowBuiltIns = None,
    workbench: Workbench = None,
    max_upload: MaxUpload = None,
    uploads_per_hour: UploadsPerHour = None,
    workers: Workers = None,
    yes: Yes = False,
) -> None:
    """Change the options that you give. The value 'none' takes one away."""
    from nomercy_runner.store.database import Store
    from nomercy_runner.tournaments.tournament import open_tournament
    from nomercy_server.contests.options import ContestOptions
    from nomercy_server.organising.opening import edit_contest, options_of
    from nomercy_server.organising.staff_bots import try_own_bots

    with closing(Store()) as store:
        with open_tournament(store, name) as (session, tournament):
            before = options_of(session, tournament) if tournament.served else {}
        if not tournament.served:
            others = (deadline, goals, late_days, against, anchor, join, max_upload, workers)
            rest = (
                uploads_per_hour,
                require_approval,
                allow_built_ins,
                workbench is not None,
                *astuple(replace(flags, finish_in=None)),
            )
            if any((*others, *rest)) or (private is None and flags.finish_in is None):
                raise InputError(
                    f"{tournament.name} is from 'nomercy run', so only --finish-in, --private or "
                    "--no-private can change it."
                )
            _edit_a_run(name, flags.finish_in, private, yes)
            return
        checks = Checks(_without_orphans(before, flags))
        options = flags.read(
            checks,
            ContestOptions,
            deadline=deadline,
            goals=goals,
            late_days=late_days,
            against=against,
            anchor=anchor,
            private=private,
            join=join,
            require_approval=require_approval,
            allow_built_ins=allow_built_ins,
            workbench=workbench,
            max_upload=max_upload,
            uploads_per_hour=uploads_per_hour,
            workers=workers,
        )
        checks.finish()
        typed = [goal.bot for goal in options.goals if goals] + (against or []) + [anchor]
        bots = [bot for bot in options.staff_bots() if bot in typed]
        own = try_own_bots(store, bots, options.settings())
    carry_out(lambda store, by: edit_contest(store, name, by, before, options, own), yes)
    if join:
        _print_link(name)


def _edit_a_run(name: str, finish_in: str | None, private: bool | None, yes: bool) -> None:
    from nomercy_runner.tournaments.options import TournamentOptions
    from nomercy_server.organising.opening import limit_a_run, set_private

    checks = Checks()
    limit = checks.read(TournamentOptions, finish_in=finish_in).finish_in
    checks.finish()
    if private is not None:
        carry_out(lambda store, by: set_private(store, name, by, private), yes)
    if finish_in is not None:
        carry_out(lambda store, _: limit_a_run(store, name, limit))


def _without_orphans(before: dict[str, Any], flags: GameFlags) -> dict[str, Any]:
    """An option that is taken away takes with it those that made sense only with it."""
    aims = {"precision": flags.precision, "podium": flags.podium}
    left = {aim for aim, given in aims.items() if given != "none" and (given or before[aim])}
    return before | {
        "margin": before["margin"] if "podium" in left else None,
        "max_games": before["max_games"] if left else None,
    }


def _print_link(name: str) -> None:
    from nomercy_runner.tournaments.tournament import find_tournament
    from nomercy_server.commands.reading import reading
    from nomercy_server.contests.contest import contest_of

    with reading() as session:
        key = contest_of(session, find_tournament(session, name)).join_key
    print(f"Anyone can join at the server's address followed by /join/{key}")
