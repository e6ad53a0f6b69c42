"""What `nomercy doctor` warns an organiser of."""

import platform
import sys
from contextlib import closing

from nomercy.engine.compiled import WHY_PLAIN
from nomercy.errors import InputError
from nomercy.sandbox.users import PROCESSES_IF_SHARED, shares_process_limit
from nomercy_runner.store.database import Store
from nomercy_runner.store.sqlite import filesystem_problem


def cautions() -> list[str]:
    return [caution for caution in (_about_the_store(), _about_the_kernel()) if caution]


def node_cautions() -> list[str]:
    """Those of `doctor`'s findings that keep a node from some games. It has no store."""
    from nomercy.languages.toolchains import versions
    from nomercy.launch.availability import sandbox_problem

    unsandboxed = "Until that is mended, this node plays only tournaments with --no-sandbox."
    problem = sandbox_problem()
    found = [
        problem and f"{problem}\n{unsandboxed}",
        _about_the_kernel(),
        WHY_PLAIN and f"The engine is plain Python, which is slower, as {WHY_PLAIN}.",
        *(
            f"For bots in {language.title}, install the package {language.package}."
            for language, version in versions()
            if not version
        ),
    ]
    return [caution for caution in found if caution]


def _about_the_store() -> str | None:
    try:
        with closing(Store()) as store:
            return filesystem_problem(store.file)
    except InputError as error:
        return str(error)


def _about_the_kernel() -> str | None:
    if sys.platform != "linux" or not shares_process_limit():
        return None
    return (
        f"This is Linux {platform.release()}. Before 5.14, a bot's limit on processes counts all "
        "of your threads, Ray's and other bots' too, so honest bots may fail to start. Use a newer "
        f"kernel, run as root, or give tournaments --processes {PROCESSES_IF_SHARED}."
    )
