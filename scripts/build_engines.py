"""Compiles the engine for the authors' laptops, from Linux, with zig's C compiler.

Each goes to the server's `engines` folder, where a server finds it and offers it as a wheel.
"""

import argparse
import shutil
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

import abi3info

from nomercy import __version__
from nomercy.engine.compiled import STAMP, fingerprint
from nomercy_server.web.wheels import ENGINES, light_wheel

ROOT: Final = Path(__file__).parents[1]
ZIG: Final = [sys.executable, "-m", "ziglang"]
# A wheel's platform, and zig's name for the oldest system that it promises.
TARGETS: Final = {
    "win_amd64": "x86_64-windows-gnu",
    "macosx_11_0_arm64": "aarch64-macos.11.0",
    "macosx_11_0_x86_64": "x86_64-macos.11.0",
    "manylinux_2_17_aarch64": "aarch64-linux-gnu.2.17",
}
# Python's headers are alike on every system but for this one, of which the stable ABI needs little.
PYCONFIG: Final = """
#define SIZEOF_SHORT __SIZEOF_SHORT__
#define SIZEOF_INT __SIZEOF_INT__
#define SIZEOF_LONG __SIZEOF_LONG__
#define SIZEOF_LONG_LONG __SIZEOF_LONG_LONG__
#define SIZEOF_SIZE_T __SIZEOF_SIZE_T__
#define SIZEOF_VOID_P __SIZEOF_POINTER__
#define SIZEOF_WCHAR_T __SIZEOF_WCHAR_T__
#define HAVE_SSIZE_T 1
#define HAVE_WCHAR_H 1
#include <limits.h>
#include <sys/types.h>
#ifdef _WIN32
#define MS_WINDOWS
#define MS_WIN32
#define MS_WIN64
#define HAVE_DECLSPEC_DLL
#define Py_ENABLE_SHARED 1
#endif
"""


def run(folder: Path, *command: str) -> str:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}\nThe engine could not be compiled.")
    return done.stdout


def write_sources(folder: Path) -> None:
    source = run(folder, sys.executable, str(ROOT / "sdk/core_source.py"))
    (folder / "core.pyx").write_text(source, encoding="utf-8")
    module = "nomercy.engine.core._compiled"
    run(folder, sys.executable, "-m", "cython", "--module-name", module, "core.pyx")
    shutil.copytree(sysconfig.get_path("include"), folder / "include")
    (folder / "include/pyconfig.h").write_text(PYCONFIG)
    # Windows' linker must be told which names python3.dll has.
    names = [symbol.name for symbol in abi3info.FUNCTIONS]
    names += [f"{symbol.name} DATA" for symbol in abi3info.DATAS]
    (folder / "python3.def").write_text("\n".join(["LIBRARY python3.dll", "EXPORTS", *names, ""]))
    run(folder, *ZIG, "dlltool", "-m", "i386:x86-64", "-d", "python3.def", "-l", "python3.lib")


def compile_for(platform: str, sources: Path) -> None:
    """The stamp comes last, so that no server takes a library that is half written."""
    library = "_compiled.pyd" if platform.startswith("win") else "_compiled.abi3.so"
    linking = {"win": ["python3.lib"], "mac": ["-undefined", "dynamic_lookup"]}.get(
        platform[:3], []
    )
    (sources / platform).mkdir()
    flags = ["-O2", "-s", "-shared", "-fwrapv", "-DPy_LIMITED_API=0x030B0000", "-Iinclude"]
    target = ["-target", TARGETS[platform], "-o", f"{platform}/{library}"]
    run(sources, *ZIG, "cc", *target, *flags, "core.c", *linking)
    shutil.rmtree(ENGINES / platform, ignore_errors=True)
    (ENGINES / platform).mkdir(parents=True)
    shutil.copy(sources / platform / library, ENGINES / platform)
    (ENGINES / platform / STAMP.name).write_text(fingerprint())
    print(f"Compiled the engine for {platform}", flush=True)


def is_current(platform: str) -> bool:
    stamp = ENGINES / platform / STAMP.name
    recipes = (Path(__file__), ROOT / "sdk/core_source.py")
    return (
        stamp.exists()
        and stamp.read_text() == fingerprint()
        and all(recipe.stat().st_mtime < stamp.stat().st_mtime for recipe in recipes)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("platforms", nargs="*", help=f"of {', '.join(TARGETS)}; all by default")
    parser.add_argument(
        "--wheels", type=Path, metavar="FOLDER", help="write their wheels there too"
    )
    arguments = parser.parse_args()
    platforms = arguments.platforms or list(TARGETS)
    if unknown := set(platforms) - TARGETS.keys():
        parser.error(f"there is no platform {min(unknown)}, only {', '.join(TARGETS)}")
    if due := [platform for platform in platforms if not is_current(platform)]:
        with TemporaryDirectory() as scratch, ThreadPoolExecutor() as threads:
            write_sources(Path(scratch))
            list(threads.map(compile_for, due, [Path(scratch)] * len(due)))
    if arguments.wheels:
        arguments.wheels.mkdir(parents=True, exist_ok=True)
        for platform in platforms:
            name, content = light_wheel(
                __version__, platform, sorted((ENGINES / platform).iterdir())
            )
            (arguments.wheels / name).write_bytes(content)


if __name__ == "__main__":
    main()
