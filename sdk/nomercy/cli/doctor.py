"""`nomercy doctor`."""

import platform
from importlib.metadata import entry_points

import typer

from nomercy.engine.compiled import WHY_PLAIN
from nomercy.errors import InputError
from nomercy.launch.limits import Limits
from nomercy.text import printable
from nomercy.version import __version__


def doctor() -> None:
    """Say what this machine can and cannot enforce on bots, and how to mend it."""
    from nomercy.languages.toolchains import versions
    from nomercy.launch.availability import sandbox_problem
    from nomercy.options.games import usable_cores
    from nomercy.sandbox.packages import package_versions

    problem = sandbox_problem()
    limits, boxed = Limits(), problem is None
    print(
        f"nomercy {__version__}, Python {platform.python_version()}, {platform.system()}, "
        f"{usable_cores()} cores"
    )
    print(f"Engine: {f'plain Python, as {WHY_PLAIN}' if WHY_PLAIN else 'compiled'}\n")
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
    for language, found in versions():
        if found:
            print(f"{'installed':13} {language.title}: {found}")
        else:
            print(f"{'not installed':13} {language.title}. {language.how_to_install}")
    for source in entry_points(group="nomercy.cautions"):
        for caution in source.load()():
            print(f"\nwarning: {printable(caution)}")
    if problem:
        print(f"\n{problem}")
        print("Writing, checking and comparing your own bots needs no sandbox.")
        print("In a tournament here, only trusted bots should play, with --no-sandbox.")
        print("Without the sandbox, a bot can hide time and memory in a detached process.")
        raise typer.Exit(1)
