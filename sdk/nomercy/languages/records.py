"""One record for each language but Python. docs/contributing/extending.md adds another."""

import sys
from collections.abc import Mapping
from typing import Final, NamedTuple

from nomercy.errors import InputError
from nomercy.text import did_you_mean

PYTHON: Final = "python"
# Words of a command that depend on where a bot's files are.
MAIN: Final = "{main}"  # the file that starts the bot
SOURCES: Final = "{sources}"  # all that are compiled with it, and where their headers are
CLASS: Final = "{class}"  # Java's name for that file
PACKAGES: Final = "{packages}"  # the folder in which Java's packages begin
CLASS_PATH: Final = "{class path}"  # with its resources
CRATE: Final = "{crate}"  # rustc's options, after a command for the project's lib.rs if it has one
RUST_OPTIONS: Final = ("-O", "-Awarnings", "-Cstrip=debuginfo")
BUILT: Final = ("./bot.exe",)


class Language(NamedTuple):
    name: str  # in bot.toml, and of its starter's folder
    title: str
    main: str  # the file that an author edits
    search: str  # the kit's file with the rules, for a bot that looks ahead
    suffixes: tuple[str, ...]  # of the files that are compiled
    entry: str  # a pattern for what makes a file a program
    build: tuple[str, ...]
    run: tuple[str, ...]
    programs: tuple[str, ...]  # that it needs from the host. The first tells its version
    package: str  # Debian's
    headers: tuple[str, ...] = ()  # suffixes of source files that are only included
    version_flag: str = "--version"
    # If the first program may be a stand-in, the arguments that make it print the real one's home.
    home_query: tuple[str, ...] = ()
    folders: tuple[str, ...] = ("bin", "lib", "lib64")  # of that home, which the sandbox must show
    variables: Mapping[str, str] = {}  # for every bot. {heap} is the MiB that it has for a heap

    @property
    def how_to_install(self) -> str:
        """On this system, as a sentence."""
        if sys.platform == "linux":
            return f"On Debian or Ubuntu, install the package {self.package}."
        return f"Install {' and '.join(self.programs)}, in a folder that is on your PATH."


# Programs are called bot.exe, since Windows needs that and other systems do not mind.
# Warnings are off, since only the start of a compiler's output is kept, and must have the error.
_ALL: Final = (
    Language(
        name="cpp",
        title="C++",
        main="bot.cpp",
        search="nomercy_search.hpp",
        suffixes=(".cpp", ".cc", ".cxx"),
        entry=r"\b(int|auto|void|signed)\s+main\s*\(",
        headers=(".hpp", ".h", ".hh", ".hxx"),
        build=(
            *("g++", "-std=c++20", "-O2", "-w", "-pthread", "-D_GLIBCXX_ASSERTIONS"),
            *("@.nomercy/crash-lines", "-obot.exe", SOURCES),  # launch/builder.py writes that file
        ),
        run=BUILT,
        programs=("g++",),
        package="g++",
        folders=("bin", "lib", "lib64", "libexec", "include", "*-linux-gnu"),
    ),
    Language(
        name="java",
        title="Java",
        main="Bot.java",
        search="NomercySearch.java",
        suffixes=(".java",),
        entry=r"\bvoid\s+main\s*\(",
        build=(
            *("javac", "-encoding", "UTF-8", "-nowarn", "-Xprefer:source"),
            *("-sourcepath", PACKAGES, "-d", ".classes", SOURCES),
        ),
        run=(
            # A JVM prints its own warnings, such as of the host's cgroups, on standard output.
            *("java", "-XX:+DisplayVMOutputToStderr", "-Xlog:disable", "-Xlog:all=warning:stderr"),
            *("-cp", CLASS_PATH, CLASS),
        ),
        programs=("javac", "java"),
        package="default-jdk-headless",
        folders=("bin", "lib", "conf"),
        # Left alone, a JVM sizes its heap and its threads from the whole machine. With -Xmx here,
        # it would refuse to start a bot whose own command has a larger -Xms.
        variables={
            "JAVA_TOOL_OPTIONS": "-Xms8m -XX:MaxRAMPercentage=75.0 -XX:ErgoHeapSizeLimit={heap}m "
            "-XX:ActiveProcessorCount=1 -XX:+IgnoreUnrecognizedVMOptions"
        },
    ),
    Language(
        name="rust",
        title="Rust",
        main="bot.rs",
        search="nomercy_search.rs",
        suffixes=(".rs",),
        entry=r"\bfn\s+main\s*\(",
        build=("rustc", CRATE, "-obot.exe", MAIN),
        run=BUILT,
        programs=("rustc", "cc"),
        package="rustc",
        home_query=("--print", "sysroot"),
    ),
    Language(
        name="javascript",
        title="JavaScript",
        main="bot.js",
        search="nomercy_search.cjs",
        suffixes=(".js", ".mjs", ".cjs"),
        entry=r"(?m)^(\w+\.)?play\s*\(|[ \t{](nomercy\.)?play\(\s*[A-Z]\w*\s*\)",
        build=("node", "--check", MAIN),
        run=("node", MAIN),
        programs=("node",),
        package="nodejs",
        folders=("lib",),  # conda's Node keeps most of itself there
        variables={"NODE_OPTIONS": "--max-old-space-size={heap}"},
    ),
)
LANGUAGES: Final = {language.name: language for language in _ALL}
NAMES: Final = (PYTHON, *LANGUAGES)
SUFFIXES: Final = tuple(s for language in _ALL for s in language.suffixes + language.headers)


def language_named(text: str) -> str:
    """The name of the language that people call so, or by that suffix."""
    names = {"py": PYTHON, PYTHON: PYTHON}
    for language in _ALL:
        for word in (language.name, language.title.lower(), language.suffixes[0][1:]):
            names[word] = language.name
    if (name := names.get(text.strip().lower())) is None:
        hint = did_you_mean(text, NAMES)
        raise InputError(f"{text[:60]!r} is not one of {', '.join(NAMES)}.{hint}")
    return name


def language_of(file: str) -> Language | None:
    return next((language for language in _ALL if file.lower().endswith(language.suffixes)), None)


def runtime_variables(mebibytes: int) -> dict[str, str]:
    """Tell runtimes of a bot's memory limit, whatever command starts them."""
    heap = mebibytes * 3 // 4
    return {k: v.format(heap=heap) for language in _ALL for k, v in language.variables.items()}
