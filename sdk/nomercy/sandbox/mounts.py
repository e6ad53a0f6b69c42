"""The files that a sandboxed bot sees."""

import shutil
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Final

from nomercy.languages import toolchains
from nomercy.sandbox.packages import package_files

BUNDLE: Final = "/bot"
PACKAGES: Final = "/packages"
PATH: Final = "/run/bin:/usr/local/bin:/usr/bin:/bin"
SHARED_MEMORY_BYTES: Final = 2**20  # enough for multiprocessing's locks
_BOTS: Final = Path(__file__).parents[1] / "bots"

# Never the whole of /usr or of a Python's prefix: projects and their data are often kept there.
_SYSTEM: Final = (
    *("/usr/bin", "/usr/lib", "/usr/lib64", "/usr/libexec", "/usr/share"),
    *("/usr/local/bin", "/usr/local/lib", "/usr/local/share", "/bin", "/lib", "/lib64"),
    *("/usr/include", "/usr/local/include", "/etc/alternatives", "/etc/ld.so.cache"),
)


def interpreter() -> Path:
    """The Python that we run on, outside any virtual environment."""
    return Path(getattr(sys, "_base_executable", sys.executable)).resolve()


def mount_arguments(
    bundle: Path,
    disk_bytes: int,
    packages: tuple[str, ...],
    hidden: Iterable[Path],
    built_ins: bool,
) -> list[str]:
    """Bubblewrap's options for the whole file system."""
    arguments = ["--proc", "/proc", "--remount-ro", "/proc", "--dev", "/dev"]
    for path, size in (("/dev/shm", SHARED_MEMORY_BYTES), ("/tmp", disk_bytes)):
        arguments += ["--perms", "1777", "--size", str(size), "--tmpfs", path]
    programs = toolchains.programs()
    visible = _with_toolchains(programs)
    for path, source in visible.items():
        if source.is_symlink():
            arguments += [*_parents(path), "--symlink", str(source.readlink()), path]
        else:
            arguments += _bind(source, path)
    installed = _installed_packages(tuple(visible.values()))
    hidden = [*hidden] if built_ins else [*hidden, _BOTS]  # the SDK may lie under /usr
    arguments += _covers({*installed, *(path.resolve() for path in hidden)}, visible)
    for name, source in sorted(package_files(packages).items()):
        arguments += _bind(source, f"{PACKAGES}/{name}")
        # Or a module that stands alone is compiled at every start, which costs a bot megabytes.
        if source.suffix == ".py" and (compiled := _bytecode_of(source)).exists():
            arguments += _bind(compiled, str(_bytecode_of(Path(PACKAGES, name))))
    if not built_ins:
        arguments += _bind(_BOTS / "stand_ins", f"{PACKAGES}/nomercy/bots")
    arguments += ["--dir", "/run", "--dir", "/run/bin"]
    for name, program in (programs | dict.fromkeys(("python", "python3"), interpreter())).items():
        arguments += ["--symlink", str(program), f"/run/bin/{name}"]
    return [*arguments, *_bind(bundle, BUNDLE), "--chdir", BUNDLE]


def has_program(name: str) -> bool:
    """Whether a bot's command would find this program, outside its bundle."""
    if name in ("python", "python3") or name in toolchains.programs():
        return True
    found = shutil.which(name, path=PATH)
    return found is not None and _is_among(Path(found).resolve(), _runtime())


@cache
def _runtime() -> dict[str, Path]:
    prefix = Path(sys.base_prefix).resolve()
    # A Python from conda looks for time zones in its own prefix.
    python = [prefix / "lib", prefix / "lib64", prefix / "share/zoneinfo", interpreter()]
    return _outermost([*map(Path, _SYSTEM), *Path("/etc").glob("java*"), *python])


def _with_toolchains(programs: dict[str, Path]) -> dict[str, Path]:
    """They are often installed under a home folder, or in /opt."""
    paths = list(_runtime().values())
    for name, program in programs.items():
        if not _is_among(program, _runtime()):
            paths += [*toolchains.folders_of(name, program), program]
    return _outermost(paths)


def _outermost(paths: list[Path]) -> dict[str, Path]:
    visible: dict[str, Path] = {}
    for path in paths:
        if path.exists() and not _is_among(path, visible):
            visible[str(path)] = path
    return visible


@cache
def _installed_packages(visible: tuple[Path, ...]) -> list[Path]:
    """A toolchain from conda, or under ~/.local, shares its `lib` with a Python's packages."""
    return [
        folder.resolve()
        for path in visible
        if path.name.startswith("lib")
        for folder in path.glob("python*/*-packages")
    ]


def _bytecode_of(module: Path) -> Path:
    """Where a bot's Python looks, whatever options ours has."""
    return module.parent / "__pycache__" / f"{module.stem}.{sys.implementation.cache_tag}.pyc"


def _is_among(path: Path, visible: dict[str, Path]) -> bool:
    return any(str(folder) in visible for folder in (path, *path.parents))


def _covers(secrets: set[Path], visible: dict[str, Path]) -> list[str]:
    """Put an empty folder over each of these that would be seen."""
    arguments = []
    for secret in sorted(secrets):
        if secret.is_dir() and _is_among(secret, visible) and secrets.isdisjoint(secret.parents):
            arguments += ["--tmpfs", str(secret), "--remount-ro", str(secret)]
    return arguments


def _bind(source: Path, path: str) -> list[str]:
    return [*_parents(path), "--ro-bind", str(source), path]


def _parents(path: str) -> list[str]:
    """Left to itself, bubblewrap would make these folders for their owner only."""
    return [word for parent in reversed(Path(path).parents[:-1]) for word in ("--dir", str(parent))]
