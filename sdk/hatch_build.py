"""Compiles the engine and the referee with mypyc. If that fails, they run as plain Python."""

import os
import runpy
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_SETUP = """
import os

from mypyc.build import mypycify
from setuptools import setup

options = ["--ignore-missing-imports", "--follow-imports=silent"]
modules = mypycify(options + {files!r}, debug_level="0", group_name="nomercy._compiled.all")
for module in modules if os.name == "posix" else []:  # hidden functions can be inlined
    module.extra_compile_args = [*module.extra_compile_args, "-fvisibility=hidden"]
setup(name="nomercy", packages=[], ext_modules=modules)
"""


class MypycHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        native = runpy.run_path(str(Path(__file__).with_name("nomercy") / "native.py"))
        folder, stamp = native["FOLDER"], native["stamp"]()
        if os.environ.get("NOMERCY_PLAIN"):
            return
        if not stamp.exists():
            try:
                _compile(native["PACKAGE"], map(native["source_of"], native["MODULES"]), folder)
                stamp.touch()
            except (OSError, subprocess.CalledProcessError) as error:
                said = getattr(error, "output", None) or error
                self.app.display_warning(f"nomercy will run as plain Python:\n{said}")
                return
        if version != "editable":
            build_data.update(pure_python=False, infer_tag=True)
            for file in (stamp, *folder.rglob(f"*{EXTENSION_SUFFIXES[0]}")):
                place = file.relative_to(native["PACKAGE"].parent).as_posix()
                build_data["force_include"][str(file)] = place


def _compile(package: Path, sources: Any, folder: Path) -> None:
    compiler = os.environ.get("CC") or sysconfig.get_config_var("CC")  # none on Windows
    if compiler and not shutil.which(compiler.split()[0]):
        raise FileNotFoundError(f"There is no C compiler {compiler!r}.")
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        shutil.copytree(package, scratch / "nomercy", ignore=shutil.ignore_patterns(folder.name))
        (scratch / "nomercy/__init__.py").write_text("")  # or mypy would read the whole SDK
        files = [source.relative_to(package.parent).as_posix() for source in sources]
        (scratch / "setup.py").write_text(_SETUP.format(files=files))
        build = [sys.executable, "setup.py", "build_ext", "--build-lib", "built", "--parallel", "2"]
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "errors": "replace"}
        subprocess.run(build, cwd=scratch, check=True, **output)
        built = scratch / "built/nomercy"
        for library in (built / folder.name).iterdir():
            library.rename(built / library.name)
        (built / folder.name).rmdir()
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(built, folder)
