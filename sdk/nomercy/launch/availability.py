"""Whether this machine can run the sandbox, and what to do if not."""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Final

from nomercy.errors import HostError
from nomercy.launch.limits import Limits

_PROGRAMS: Final = ("bwrap", "prlimit", "setpriv", "choom")
_INSTALLERS: Final = {
    "apt-get": "sudo apt-get install bubblewrap util-linux libseccomp2",
    "dnf": "sudo dnf install bubblewrap util-linux libseccomp",
    "pacman": "sudo pacman -S bubblewrap util-linux libseccomp",
    "zypper": "sudo zypper install bubblewrap util-linux libseccomp2",
    "apk": "sudo apk add bubblewrap util-linux setpriv libseccomp",
}
_PATIENCE: Final = 60.0


def sandbox_problem() -> str | None:
    """Run Python in a sandbox. Return None, or what failed and its remedy."""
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
    failure = _trial()
    return failure and f"{failure.rstrip('.')}. {_remedy(failure)}"


def _is_linux() -> bool:
    return sys.platform == "linux"


def _trial() -> str | None:
    from nomercy.launch.sandboxed import SandboxedChild  # which imports on Linux only

    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        command = ["python", "-c", "import nomercy.v1.player_pb2"]
        child = SandboxedChild(command, Path(folder), Limits(packages=()), hidden=())
        try:
            ending = child.ending(_PATIENCE)
        except HostError as error:
            return str(error)
        finally:
            child.stop()
    if ending == "exited with status 0":
        return None
    said = child.output().strip().rpartition("\n")[2]
    return f"Python {ending or 'hung'} in the sandbox: {said}"


def _remedy(failure: str) -> str:
    if "Unknown option" in failure:
        return "Install bubblewrap 0.8 or later."
    if failure.startswith("Python"):
        return "Use a Python whose files, and nomercy's, every user may read (umask 022)."
    return (
        "It needs namespaces. In a container, start that with --privileged. On Ubuntu 24.04 or "
        "later, run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0. Elsewhere, check "
        "that the sysctl user.max_user_namespaces is not 0."
    )
