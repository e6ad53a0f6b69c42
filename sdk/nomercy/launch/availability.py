"""Whether this machine can run the sandbox, and what to do if not."""

import shlex
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Final

from nomercy.bundles.clutter import EXTRACTED
from nomercy.bundles.entrants import Entrant, read_path
from nomercy.engine.rules import Rules
from nomercy.errors import HostError
from nomercy.languages.starter import STARTERS
from nomercy.launch.launcher import Launcher
from nomercy.launch.limits import Limits
from nomercy.referee.link import NoStartError

TO_TRUST_IT: Final = (
    f"If you have read the code and trust it with your files, delete {EXTRACTED} from its folder."
)
_PROGRAMS: Final = ("bwrap", "prlimit", "setpriv", "choom")
_PROFILE: Final = Path(__file__).parents[1] / "sandbox/nomercy-bwrap.apparmor"
_INSTALLERS: Final = {
    "apt-get": "sudo apt-get install bubblewrap util-linux libseccomp2",
    "dnf": "sudo dnf install bubblewrap util-linux libseccomp",
    "pacman": "sudo pacman -S bubblewrap util-linux libseccomp",
    "zypper": "sudo zypper install bubblewrap util-linux libseccomp2",
    "apk": "sudo apk add bubblewrap util-linux setpriv libseccomp",
}
_NEWER_BUBBLEWRAP: Final = """\
It needs bubblewrap 0.8 or later, and not setuid. With conda, mamba or micromamba, and no root:
    conda create --yes --prefix ~/bubblewrap --override-channels --channel conda-forge bubblewrap
    export PATH=~/bubblewrap/bin:$PATH"""


def sandbox_problem() -> str | None:
    """Start a bot in a sandbox. Return None, or what failed and its remedy."""
    if not _is_linux():
        return (
            "The sandbox needs Linux. On macOS use a Linux virtual machine, and on Windows WSL 2. "
            "Both are untested."
        )
    from nomercy.sandbox.syscalls import seccomp_filter

    missing = [name for name in _PROGRAMS if not shutil.which(name)]
    try:
        seccomp_filter()
    except OSError:
        missing.append("libseccomp")
    if missing:
        known = [command for tool, command in _INSTALLERS.items() if shutil.which(tool)]
        install = known[0] if known else _INSTALLERS["apt-get"]
        return f"The sandbox needs {', '.join(missing)}. Install it with: {install}"
    try:
        _start_a_bot()
    except NoStartError as error:
        return (
            f"The starter bot failed in the sandbox. {error.fault.message.rstrip('.')}. "
            "Use a Python whose files, and nomercy's, every user may read (umask 022)."
        )
    except HostError as error:
        return _with_remedy(str(error))
    return None


def require_sandbox_for_strangers(entrants: Iterable[Entrant]) -> None:
    """A launcher never runs them outside it. This says why, where there is none."""
    names = [entrant.name for entrant in entrants if entrant.extracted]
    if names and (problem := sandbox_problem()):
        raise HostError(
            f"{' and '.join(names)} came from 'nomercy extract', and other people's code runs only "
            f"in the sandbox. {problem}\n{TO_TRUST_IT}"
        )


def _is_linux() -> bool:
    return sys.platform == "linux"


def _start_a_bot() -> None:
    from nomercy.launch.pool import Pool  # gRPC is slow to import
    from nomercy.sandbox.users import PROCESSES_IF_SHARED, shares_process_limit

    processes = PROCESSES_IF_SHARED if shares_process_limit() else Limits.processes
    starter = read_path(STARTERS / "python/bot.py")
    with Pool(Launcher.of([starter], Limits(processes=processes, packages=())), Rules()) as pool:
        pool.links({0: starter.program})[0].open()


def _with_remedy(failure: str) -> str:
    from nomercy.launch.sandboxed import OWN_BUBBLEWRAP  # which imports on Linux only

    if not failure.startswith("The sandbox exited"):  # only bubblewrap's own words lack one
        return failure
    if "Unknown option" in failure or "setuid mode" in failure:
        return f"{failure.rstrip('.')}. {_NEWER_BUBBLEWRAP}"
    return (
        f"{failure.rstrip('.')}. "
        "It needs namespaces. In a container, start that with --privileged. Check that the "
        "sysctl user.max_user_namespaces is not 0. On Ubuntu 24.04 or later, give nomercy a "
        "copy of bubblewrap with an AppArmor profile:\n"
        f'    sudo install -D -m 750 -g "$(id -gn)" /usr/bin/bwrap {OWN_BUBBLEWRAP}\n'
        f"    sudo install -m 644 {shlex.quote(str(_PROFILE))} /etc/apparmor.d/nomercy-bwrap\n"
        "    sudo apparmor_parser --replace /etc/apparmor.d/nomercy-bwrap"
    )
