"""Both installs, built as pip builds them and used away from the checkout."""

import os
import shutil
import sys
import sysconfig
import tarfile
import tomllib
import venv
import zipfile

import pytest
from packaging.requirements import Requirement

from nomercy import Rules
from nomercy.engine.compiled import LIBRARY, WHY_PLAIN
from nomercy.sandbox.packages import package_files
from nomercy_server.web.wheels import ENGINES
from tests.support import ROOT, cli, cli_json, export, play, sandbox_flags, skip_or_fail

LIKE_WINDOWS = """
import os, signal, socket, sys
import multiprocessing.popen_spawn_posix, multiprocessing.resource_tracker, psutil, subprocess
socket.socketpair = lambda make=socket.socketpair, unix=socket.AF_UNIX: make(unix)  # for asyncio
sys.modules.update(resource=None, fcntl=None, pwd=None)
del os.fork, os.killpg, os.setsid, os.sched_getaffinity, socket.AF_UNIX, signal.SIGALRM, signal.SIGHUP
"""  # noqa: E501


@pytest.fixture(scope="module", autouse=True)
def compiled():
    if WHY_PLAIN:
        skip_or_fail(f"the engine is plain Python, as {WHY_PLAIN}")


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    """Its wheels come from the checkout, so they take the engine that is compiled there."""
    folder = tmp_path_factory.mktemp("dist")
    for name, source in (("full", ROOT), ("light", ROOT / "sdk")):
        cli("-m", "hatchling", "build", "-d", folder / name, command=[sys.executable], cwd=source)
    return lambda pattern: next(folder.glob(pattern))


def git(*arguments, folder=ROOT):
    return cli("-C", folder, *arguments, command=["git"]).stdout


def source_files(*folders):
    """As they would be committed now."""
    listed = git("ls-files", "-z", "--cached", "--others", "--exclude-standard", *folders)
    return {name for name in listed.split("\0") if (ROOT / name).is_file()}


def pip_install(source, folder, status=0, **variables):
    """Into a new environment, which borrows this one's packages, and so its build tools."""
    venv.create(folder / "venv", symlinks=True)
    # A folder added this way does not bring its editable installs.
    (packages_of(folder) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    alone = ("--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir")
    options = {"command": [folder / "venv/bin/python"], "env": os.environ | variables}
    return cli(
        "-m", "pip", "install", *alone, "--ignore-installed", source, status=status, **options
    )


def packages_of(folder):
    return next((folder / "venv/lib").glob("*/site-packages"))


def lend(packages, names):
    """Link these installed packages, and what they need, into an environment."""
    for name, source in package_files(tuple(names)).items():
        if not (packages / name).exists():
            (packages / name).parent.mkdir(exist_ok=True)
            (packages / name).symlink_to(source)


def engine(python, **options):
    script = "import nomercy; print(type(nomercy.Round.playout).__name__)"
    kind = cli("-c", script, command=[python], **options).stdout.strip()
    return {"function": "plain", "method_descriptor": "compiled"}[kind]


def plays_the_same_games(folder):
    bots = ("random", "greedy", ROOT / "examples/watcher.py")
    plan = ("--seats", 3, "--games", 12, "--seed", 1, "--target", 800, "--workers", 1)
    options = {"command": [folder / "venv/bin/nomercy"], "cwd": folder}
    table = cli_json("run", *bots, *plan, *sandbox_flags(), "--name", "new", "--json", **options)
    assert [(row["games"], row["faults"]) for row in table["standings"]] == [(12, {})] * 3
    return export("new") == export(play(bots, 12, seats=3, rules=Rules(target_score=800)))


@pytest.mark.slow
def test_the_full_wheel_needs_no_compiler(dist, tmp_path):
    pip_install(dist("full/*-cp311-abi3-*.whl"), tmp_path, CC="absent-cc")
    assert engine(tmp_path / "venv/bin/python", cwd=tmp_path) == "compiled"
    assert plays_the_same_games(tmp_path)
    found = cli_json("similar", "new", "--json", command=[tmp_path / "venv/bin/nomercy"])
    assert [pair["accounts"] for pair in found["pairs"]] == [["watcher", "example watcher"]]


@pytest.mark.slow
def test_the_full_sdist_compiles_by_itself(dist, tmp_path):
    pip_install(dist("full/*.tar.gz"), tmp_path, CFLAGS="-O0")  # which is quicker to compile
    assert engine(tmp_path / "venv/bin/python", cwd=tmp_path) == "compiled"
    assert plays_the_same_games(tmp_path)


@pytest.mark.slow
def test_a_git_url_installs_with_no_compiler_and_says_so(tmp_path):
    repository = tmp_path / "repository"
    for name in source_files():
        (repository / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, repository / name)
    author = ("-c", "user.name=test", "-c", "user.email=test@localhost")
    for step in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "All"]):
        git(*step, folder=repository)
    pip_install(f"git+{repository.as_uri()}", tmp_path, CC="absent-cc")
    assert engine(tmp_path / "venv/bin/python", cwd=tmp_path) == "plain"
    said = cli("doctor", command=[tmp_path / "venv/bin/nomercy"], status=None).stdout
    assert "Engine: plain Python, as it was installed without a C compiler" in said
    assert plays_the_same_games(tmp_path)


@pytest.mark.parametrize(
    ("install", "top", "folders"),
    [("full", "", ["sdk", "runner", "server", "deploy", "examples"]), ("light", "sdk/", ["sdk"])],
)
def test_each_archive_holds_all_its_source_and_little_else(dist, install, top, folders):
    source = {name.removeprefix(top) for name in source_files(*folders)}
    with tarfile.open(dist(f"{install}/*.tar.gz")) as sdist:
        held = {name.partition("/")[2] for name in sdist.getnames()}
    beside = {".gitignore", "PKG-INFO", "LICENSE", "README.md", "pyproject.toml", "constraints.txt"}
    engines = {str(file.relative_to(ROOT)) for file in ENGINES.glob("*/*") if install == "full"}
    assert held - beside == source - beside | engines
    with zipfile.ZipFile(dist(f"{install}/*.whl")) as wheel:
        held = {name for name in wheel.namelist() if ".dist-info/" not in name}
    inside = {name.partition("/")[2] for name in source_files(*folders) if "/nomercy" in name}
    core = {f"nomercy/engine/core/{name}" for name in (LIBRARY.name, "_compiled.stamp")}
    core |= {name.removeprefix("server/") for name in engines}
    assert held == {name for name in inside if "/" in name} | core


@pytest.mark.slow
@pytest.mark.parametrize(
    ("compiler", "cause", "remedy"),
    [
        ('cc "${@/#-I*/-I.}"', "Python.h", "install python3-dev"),
        ('cc "$@" -Dlowest=1 -Werror -Wfatal-errors', "core.c:", "name another compiler with CC"),
    ],
    ids=["no headers", "our source"],
)
def test_a_compiler_that_fails_stops_the_install(dist, tmp_path, compiler, cause, remedy):
    (tmp_path / "cc").write_text(compiler)
    failed = pip_install(dist("light/*.tar.gz"), tmp_path, status=1, CC=f"bash {tmp_path}/cc")
    said = failed.stderr
    assert any(cause in line and "error" in line for line in said.splitlines())
    assert remedy in said
    assert "set NOMERCY_PLAIN=1" in said
    assert "Traceback" not in said


def test_a_plain_build_can_be_asked_for_and_leaves_the_checkouts_engine(tmp_path):
    before = LIBRARY.stat().st_mtime_ns
    options = {"cwd": ROOT / "sdk", "env": os.environ | {"NOMERCY_PLAIN": "1", "CFLAGS": "-bad"}}
    cli(
        "-m",
        "hatchling",
        "build",
        "-t",
        "wheel",
        "-d",
        tmp_path,
        command=[sys.executable],
        **options,
    )
    (wheel,) = tmp_path.glob("*-py3-none-any.whl")
    assert not [name for name in zipfile.ZipFile(wheel).namelist() if "/_compiled" in name]
    assert LIBRARY.stat().st_mtime_ns == before


@pytest.mark.slow
def test_the_light_install_serves_an_author_with_no_unix_features(dist, tmp_path):
    pip_install(dist("light/*.whl"), tmp_path)
    command, packages = [tmp_path / "venv/bin/nomercy"], packages_of(tmp_path)
    (packages / "borrowed.pth").unlink()
    light = tomllib.loads((ROOT / "sdk/pyproject.toml").read_text())["project"]
    lend(packages, [Requirement(need).name for need in light["dependencies"]])
    assert not {"ray", "sqlmodel", "fastapi", "nomercy_runner"} & set(os.listdir(packages))  # noqa: PTH208
    (packages / "sitecustomize.py").write_text(LIKE_WINDOWS)
    options = {"command": command, "cwd": tmp_path}
    cli("new", "mine", **options)
    bot = tmp_path / "mine/bot.py"
    bot.write_text(
        f"import os\nassert os.environ['NOMERCY_ADDRESS'][:4] == '127.'\n{bot.read_text()}"
    )
    assert cli_json("check", "mine", "--json", **options)["ok"]
    assert "wins the game" in cli("play", "mine", "greedy", "--html", "g.html", **options).stdout
    assert "drawTable" in (tmp_path / "g.html").read_text()
    assert cli_json("compare", "greedy", "random", "--json", **options)["verdict"] == "better"
    assert "pip install ." in cli("run", "random", "--games", 1, status=2, **options).stderr

    (packages / "sitecustomize.py").unlink()
    assert "Engine: compiled" in cli("doctor", status=None, **options).stdout
    # As if it needed another C library.
    (packages / "nomercy/engine/core" / LIBRARY.name).write_bytes(b"for another machine")
    assert "does not load on this machine" in cli("doctor", status=None, **options).stdout
    assert engine(tmp_path / "venv/bin/python", cwd=tmp_path) == "plain"
    with (packages / "nomercy/engine/cards.py").open("a") as source:
        source.write("# edited\n")
    assert "source has changed" in cli("doctor", status=None, **options).stdout


@pytest.mark.slow
def test_the_engines_tests_pass_in_plain_python_too():
    tests = (
        "tests/unit/sdk/engine/test_cases.py",
        "tests/unit/sdk/protocol/test_messages.py::test_a_bot_sees_over_the_wire_just_what_the_engine_shows_its_seat",
    )
    plain = {"cwd": ROOT, "env": os.environ | {"NOMERCY_PLAIN": "1", "PYTEST_ADDOPTS": ""}}
    assert engine(sys.executable, **plain) == "plain"
    run = ("-m", "pytest", "-q", "-p", "no:cacheprovider", *tests)
    assert " passed" in cli(*run, command=[sys.executable], **plain).stdout
