"""Starts a program in the way that suits it."""

import errno
import json
import shutil
import sys
import tempfile
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Final

from nomercy.bundles.bundle import add_files, pack, unpack
from nomercy.bundles.entrants import Entrant, entrant_of
from nomercy.bundles.layout import Arranged
from nomercy.bundles.program import Program
from nomercy.errors import Cause, Problem
from nomercy.languages import toolchains
from nomercy.languages.records import LANGUAGES, Language
from nomercy.languages.starter import starter_files
from nomercy.languages.toolchains import ToolchainError
from nomercy.launch.build_cache import cache_folder, cached
from nomercy.launch.builder import THEN, commands_in
from nomercy.launch.building import NoBuildError, build_limits, files_built
from nomercy.launch.instance import Instance, Remote
from nomercy.launch.limits import Limits
from nomercy.launch.plain import PlainChild
from nomercy.logins import login_file
from nomercy.referee.link import NoStartError
from nomercy.referee.outcomes import Fault, FaultKind
from nomercy.sandbox import mounts

_BAD_PROGRAM: Final = (errno.ENOENT, errno.EACCES, errno.ENOEXEC, errno.ENOTDIR)
_PYTHONS: Final = ("python", "python3")
_SDK_ROOT: Final = str(Path(__file__).parents[2])


class Launcher:
    def __init__(
        self,
        fetch: Callable[[str], bytes],
        limits: Limits,
        hidden: Sequence[Path] = (),
        prefix: str = "nomercy-",
        strangers: Collection[str] = (),
    ) -> None:
        """`fetch` gives a bundle's archive by hash. No sandboxed bot can see a `hidden` folder.

        Bundles are unpacked in a temporary folder whose name has the `prefix`. Those of
        `strangers` are built and run in the sandbox, whatever the limits say.
        """
        self.limits = limits
        self.unboxed: dict[str, str] = {}  # more variables, for bundles outside the sandbox
        self._fetch = fetch
        self._strangers = strangers
        self._scratch = Path(tempfile.mkdtemp(prefix=prefix))
        self._hidden = [*hidden, self._scratch, login_file().parent, cache_folder()]
        self._built: set[tuple[Path, tuple[str, ...]]] = set()  # folders, with their commands

    @staticmethod
    def of(entrants: Iterable[Entrant], limits: Limits, hidden: Sequence[Path] = ()) -> "Launcher":
        entrants = list(entrants)
        archives = dict(entrant.bundle for entrant in entrants if entrant.bundle)
        return Launcher(archives.__getitem__, limits, hidden, strangers=strangers_among(entrants))

    def launch(self, program: Program, patrol: Callable[[], None]) -> Instance:
        """`patrol` is called often while the program is built, if it must be."""
        if program.address:
            return Remote(program.address)
        variables = {"NOMERCY_PARAMETERS": json.dumps(dict(program.parameters or ()))}
        command = program.command or _python_command(program)
        if program.bundle is None:
            command = _outside_the_sandbox(command, self._scratch)
            return PlainChild(command, self._scratch, self._scratch, self.limits, variables)
        sandbox = self.limits.sandbox or program.bundle in self._strangers
        limits = replace(self.limits, sandbox=sandbox)
        for name in programs_needed(program):
            if (lack := toolchains.lack_of(name)) and is_missing(name, limits):
                raise lack
        folder = self._unpacked(program.bundle, self._fetch)
        if program.build and (folder, program.build) not in self._built:
            self._add_built_files(program, folder, limits, patrol)
            self._built.add((folder, program.build))
        if not limits.sandbox:
            variables |= self.unboxed
        piped = program.protocol == "lines"
        return self._start(command, folder, limits, variables, piped, not program.no_built_ins)

    def discard(self, bundle: str) -> None:
        shutil.rmtree(self._scratch / bundle, ignore_errors=True)
        self._built = {built for built in self._built if built[0].name != bundle}

    def close(self) -> None:
        shutil.rmtree(self._scratch, ignore_errors=True)

    def _unpacked(self, bundle: str, fetch: Callable[[str], bytes]) -> Path:
        folder = self._scratch / bundle
        if not folder.exists():
            unpack(fetch(bundle), folder)
        return folder

    def _start(
        self,
        command: Sequence[str],
        folder: Path,
        limits: Limits,
        variables: Mapping[str, str],
        piped: bool,
        built_ins: bool,
    ) -> Instance:
        if limits.sandbox:
            from nomercy.launch.sandboxed import SandboxedChild  # which imports on Linux only

            if command[0] in _PYTHONS:
                command = (str(mounts.interpreter()), *command[1:])
            return SandboxedChild(
                command, folder, limits, self._hidden, variables, piped, built_ins
            )
        if not built_ins:
            variables = {**variables, "NOMERCY_NO_BUILT_INS": "1"}
        try:
            line = _outside_the_sandbox(command, folder)
            return PlainChild(line, folder, self._scratch, limits, variables, piped)
        except OSError as error:
            if error.errno not in _BAD_PROGRAM or command[0] in _PYTHONS:
                raise
            message = f"The command {command[0]!r} cannot be run: {error.strerror}."
            raise NoStartError(
                Fault(FaultKind.CRASH, message, "", Problem(Cause.NO_COMMAND))
            ) from None

    def _add_built_files(
        self, program: Program, folder: Path, limits: Limits, patrol: Callable[[], None]
    ) -> None:
        try:
            add_files(self._built_files(program, folder, limits, patrol), folder)
        except (FileExistsError, IsADirectoryError, NotADirectoryError):
            message = "The build put a file in a folder's place, or a folder in a file's."
            raise NoBuildError(FaultKind.CRASH, message) from None
        except NoBuildError as error:
            if program.language and not error.doubtful:
                self._insist_on_toolchain(LANGUAGES[program.language], limits, patrol)
            raise

    def _built_files(
        self, program: Program, folder: Path, limits: Limits, patrol: Callable[[], None]
    ) -> bytes:
        limits = build_limits(limits)

        def build() -> bytes:
            with tempfile.TemporaryDirectory(dir=self._scratch) as own:
                sdk, place = (mounts.PACKAGES, "/tmp") if limits.sandbox else (_SDK_ROOT, own)
                steps: list[str] = []
                for step in commands_in(program.build or ()):
                    steps += (
                        step if limits.sandbox else _outside_the_sandbox(step, Path(own, "bot"))
                    )
                    steps.append(THEN)
                line = ("python", "-P", f"{sdk}/nomercy/launch/builder.py", f"{place}/bot", *steps)
                builder = self._start(line, folder, limits, {}, True, not program.no_built_ins)
                return pack(files_built(builder, limits, patrol)).archive

        toolchain = [toolchains.identity(name) for name in programs_needed(program)]
        key = (program.build, toolchain, sys.version, limits.sandbox, program.no_built_ins)
        try:
            return cached(folder.name, key, build, patrol)
        except NoBuildError as error:
            if not error.doubtful:
                raise
        return cached(folder.name, key, build, patrol)

    def _insist_on_toolchain(
        self, language: Language, limits: Limits, patrol: Callable[[], None]
    ) -> None:
        """A bot is blamed for its build only on a machine that can build the starter."""
        starter = entrant_of(Arranged(starter_files(language.name), language.main), "starter")
        assert starter.bundle
        folder = self._unpacked(starter.bundle.hash, dict([starter.bundle]).__getitem__)
        try:
            self._built_files(starter.program, folder, limits, patrol)
        except NoBuildError as error:
            raise ToolchainError(
                f"This machine cannot build even the {language.title} starter, so its toolchain is "
                f"too old or incomplete. {language.how_to_install} {error}",
                language,
            ) from None


def strangers_among(entrants: Iterable[Entrant]) -> frozenset[str]:
    """The bundles that came from `extract`."""
    return frozenset(one.bundle.hash for one in entrants if one.bundle and one.extracted)


def programs_needed(program: Program) -> list[str]:
    """Those that a bot's commands take from the machine."""
    commands = (*commands_in(program.build or ()), program.command)
    names = [command[0] for command in commands if command]
    names += LANGUAGES[program.language].programs if program.language else ()
    hosts = (name for name in names if "/" not in name or name.startswith("/"))
    return [name for name in dict.fromkeys(hosts) if name not in _PYTHONS]


def is_missing(name: str, limits: Limits) -> bool:
    return not (mounts.has_program if limits.sandbox else toolchains.locate)(name)


def _python_command(program: Program) -> tuple[str, ...]:
    arguments = filter(None, [program.built_in, program.file, program.class_name])
    return ("python", "-P", "-m", "nomercy.player", *arguments)


def _outside_the_sandbox(command: Sequence[str], folder: Path) -> tuple[str, ...]:
    """Python is the one that has the SDK. Windows would look for ./bot.exe in our own folder."""
    name, *arguments = command
    if name in _PYTHONS:
        return (sys.executable, *arguments)
    return (str(folder / name) if name.startswith("./") else name, *arguments)
