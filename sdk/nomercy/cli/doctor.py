"""`nomercy doctor`."""

import platform
import sys
from importlib.metadata import entry_points

import typer

from nomercy.engine.compiled import WHY_PLAIN
from nomercy.errors import InputError
from nomercy.launch.limits import Limits
from nomercy.text import printable
from nomercy.version import __version__


def doctor() -> None:
    """Say what this machine can and cannot enforce on bots, and how to mend it."""
    from nomercy.launch.availability import sandbox_problem
    from nomercy.options.games import usable_cores

    print(
        f"nomercy {__version__}, Python {platform.python_version()}, {platform.system()}, "
        f"{usable_cores()} cores"
    )
    print(f"Engine: {f'plain Python, as {WHY_PLAIN}' if WHY_PLAIN else 'compiled'}\n")
    if sys.platform != "linux" and not entry_points(group="nomercy.commands"):
        # The light install runs no tournament, so it lacks nothing here.
        _print_languages()
        print("\nThis machine can write, check, compare and submit bots.")
        print("They run here with your own rights, so run only code that you trust.")
        return
    problem = sandbox_problem()
    _print_promises(boxed=problem is None)
    _print_languages()
    for source in entry_points(group="nomercy.cautions"):
        for caution in source.load()():
            print(f"\nwarning: {printable(caution)}")
    if problem:
        print(f"\n{problem}")
        print("Writing, checking and comparing your own bots needs no sandbox.")
        print("In a tournament here, only trusted bots should play, with --no-sandbox.")
        print("Without the sandbox, a bot can hide time and memory in a detached process.")
        raise typer.Exit(1)


def _print_promises(boxed: bool) -> None:
    from nomercy.sandbox.packages import package_versions

    limits = Limits()
    try:
        packages = ", ".join(package_versions(limits.packages))
    except InputError:  # the light install
        packages = "none installed"
    for holds, promise in (
        (boxed, "No network, and no sight of your files, other bots or other processes"),
        (boxed, "No process outlives its bot"),
        (boxed, f"Processes and threads: {limits.processes} (--processes)"),
        (boxed, f"Disk: {limits.disk} MiB (--disk)"),
        (boxed, f"Python packages: {packages} (--packages)"),
        (True, f"Memory: {limits.memory} MiB (--memory)"),
        (True, f"CPU time: {limits.move_time:g} s a decision (--move-time)"),
        (True, f"Output kept: {limits.log_size} KiB (--log-size)"),
    ):
        print(f"{'enforced' if holds else 'NOT enforced':13} {promise}")
    print()


def _print_languages() -> None:
    from nomercy.languages.toolchains import versions

    for language, found in versions():
        if found:
            print(f"{'installed':13} {language.title}: {found}")
        else:
            print(f"{'not installed':13} {language.title}. {language.how_to_install}")
