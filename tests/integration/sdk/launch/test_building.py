"""The build step: once, in the sandbox, within limits, and never blamed for the host's lack."""

import os
import shutil
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from unittest import mock

import pytest

from nomercy.errors import HostError
from nomercy.languages.records import LANGUAGES
from nomercy.languages.toolchains import ToolchainError, locate
from nomercy.launch import build_cache, building
from tests.support import call, faults_of, need, referee, run, write_bot
from tests.support.languages import shell_bot, starter, write_files


@pytest.fixture(autouse=True)
def empty_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("NOMERCY_BUILDS", str(tmp_path_factory.mktemp("builds")))


def refusal(bot, **limits):
    (no_show,) = referee([bot, "random"], 1, **limits)
    return no_show.fault


@pytest.mark.slow
def test_workers_share_one_build_until_the_source_changes(tmp_path):
    builds = tmp_path / "builds"
    bot = shell_bot(tmp_path / "bot", f"echo once >> {builds}; sleep 1; echo 1 > made")
    with ProcessPoolExecutor(2, get_context("spawn")) as workers:
        first, second = workers.map(referee, [[bot, "random"]] * 2, [5, 5])
    assert first == second == referee([bot, "random"], 5)
    assert builds.read_text() == "once\n"
    referee([write_files(bot, {"more": "source"}), "random"], 1)
    assert builds.read_text() == "once\nonce\n"
    assert not (bot / "made").exists()


def test_a_new_toolchain_builds_again(tmp_path, monkeypatch):
    compiler = write_files(tmp_path / "bin", {"mycc": f"#!/bin/sh\necho x >> {tmp_path}/builds"})
    (compiler / "mycc").chmod(0o755)
    monkeypatch.setenv("PATH", f"{compiler}:{os.environ['PATH']}")
    bot = shell_bot(tmp_path / "bot")
    (bot / "bot.toml").write_text((bot / "bot.toml").read_text() + 'build = ["mycc"]')
    for age in (1, 1, 2):
        os.utime(compiler / "mycc", (age, age))
        referee([bot, "random"], 1)
    assert (tmp_path / "builds").read_text() == "x\nx\n"


def test_a_build_is_sandboxed_and_its_files_reach_the_bot(tmp_path):
    secret = write_files(tmp_path, {"secret": "0"}) / "secret"
    build = f"""
        mkdir out; cat {secret} > out/index || echo 1 > out/index
        ln -s index out/link; ln -s {secret} out/stolen; mkfifo out/pipe; touch {tmp_path}/escaped
        true"""
    decide = "test -e out/stolen || echo answer $number $(cat out/link)"
    games = referee([shell_bot(tmp_path / "bot", build, decide=decide), "random"], 9, sandbox=True)
    second = "return view.legal_moves[1]"
    assert games == referee([write_bot(tmp_path, second), "random"], 9)
    assert not (tmp_path / "escaped").exists()


@pytest.mark.parametrize("sandbox", [False, True])
def test_a_build_of_several_commands_stops_at_the_first_that_fails(tmp_path, sandbox):
    def with_build(*scripts):
        words = ', "&&", '.join(f'"python", "-c", "{script}"' for script in scripts)
        return write_files(tmp_path, {"bot.toml": f"build = [{words}]"})

    write_bot(tmp_path, "assert table.SIZE == 3", name="bot", top="import table")
    first = "print('chatter' * 2000); open('table.py', 'w').write('SIZE = 1')"
    second = "open('table.py', 'a').write(' + 2')"
    assert not faults_of(referee([with_build(first, second), "random"], 3, sandbox=sandbox))
    failing = with_build(first, "exit('error: second')", "exit('error: third')")
    assert refusal(failing, sandbox=sandbox).detail == "error: second"


def test_a_python_class_may_have_a_build(tmp_path):
    write_bot(tmp_path, "assert table.SIZE == 3", name="bot", top="import table")
    script = "open('table.py', 'w').write('SIZE = 3')"
    write_files(tmp_path, {"bot.toml": f'build = ["python", "-c", "{script}"]'})
    assert not faults_of(referee([tmp_path, "random"], 3, sandbox=True))


@pytest.mark.parametrize(
    ("build", "kind", "message"),
    [
        ("while true; do true; done", "timeout", "The build used more than the 1 s"),
        ("sleep 60", "timeout", "The build slept"),
        ("python -c 'import time; a = b\"x\" * 2**27; time.sleep(9)'", "memory", "than 100 MiB"),
        ("head -c 30M /dev/zero > big", "crash", "its 20 MiB of disk"),
        ("echo first: error: no; yes | head -c 9M; exit 2", "crash", "failed: error: no"),
        ("echo 'a.c:1: error: no ;'; echo '1 | out of memory'; false", "crash", "a.c:1: error"),
        ("exit 4", "crash", "exited with status 4"),
        ("touch \"$(printf 'a\\tb')\"", "crash", "control character"),
        ("rm bot.sh; mkdir bot.sh; touch bot.sh/x", "crash", "in a folder's place"),
        ("echo forged > /proc/$PPID/fd/1", "crash", "files were refused"),
    ],
)
def test_a_build_has_limits_of_its_own(tmp_path, monkeypatch, build, kind, message):
    for limit, value in {"SECONDS": 1, "MEMORY": 100, "DISK": 20}.items():
        monkeypatch.setattr(building, limit, value)
    fault = refusal(shell_bot(tmp_path, build), sandbox=True)
    assert fault.kind == kind
    assert message in fault.message


def test_a_failed_build_is_not_repeated_for_each_game(tmp_path):
    bot = shell_bot(tmp_path / "bot", f"echo once >> {tmp_path}/builds; false")
    assert len(referee([bot, "random"], 20)) == 20
    assert (tmp_path / "builds").read_text() == "once\n"


def test_a_build_that_is_killed_gets_another_try_and_then_no_verdict(tmp_path):
    once = f"test -e {tmp_path}/killed || {{ touch {tmp_path}/killed; kill -9 $$; }}"
    assert not faults_of(referee([shell_bot(tmp_path / "once", once), "random"], 2))
    done = call("check", shell_bot(tmp_path / "always", "kill -9 $$"), status=1)
    assert "as happens when a machine runs short of memory" in done.stderr


def test_a_signals_name_in_the_source_is_no_sign_of_being_killed(tmp_path):
    build = "echo 'a.c:1: error: no raise'; echo '1 | raise(SIGTERM);'; false"
    assert "a.c:1: error: no raise" in call("check", shell_bot(tmp_path, build), status=1).stdout


def test_a_full_disk_outside_the_sandbox_is_the_hosts_trouble(tmp_path):
    with pytest.raises(HostError, match="disk is full"):
        referee([shell_bot(tmp_path, "cp bot.sh /dev/full"), "random"], 1)


def test_those_who_waited_for_a_failed_build_do_not_take_turns():
    waiting, together = threading.Barrier(3, timeout=20), threading.Barrier(2, timeout=20)

    def worker():
        patrols = iter([waiting.wait])
        return build_cache.cached(
            "bundle", 1, lambda: b"%d" % together.wait(), lambda: next(patrols, int)()
        )

    def fail():
        workers.extend(threads.submit(worker) for _ in range(2))
        waiting.wait()
        raise ValueError("no")

    workers = []
    with ThreadPoolExecutor(2) as threads, pytest.raises(ValueError, match="no"):
        build_cache.cached("bundle", 1, fail, lambda: None)
    assert {worker.result() for worker in workers} == {b"0", b"1"}


def test_a_toolchain_shows_no_more_of_its_home_than_it_needs(tmp_path, monkeypatch):
    files = ["bin/g++", "lib/needed", "library/mine", "lib/python3.12/site-packages/pandas"]
    home = write_files(tmp_path / "home", dict.fromkeys(files, ""))
    (home / "bin/g++").chmod(0o755)
    monkeypatch.setenv("PATH", f"{home}/bin:{os.environ['PATH']}")
    fault = refusal(shell_bot(tmp_path / "bot", f"find {home} -type f; false"), sandbox=True)
    assert sorted(fault.detail.split()) == [f"{home}/bin/g++", f"{home}/lib/needed"]


@pytest.mark.parametrize("stand_in", ["shims/cc", "volta/shim"])
def test_a_stand_in_on_the_path_does_not_hide_the_systems_program(tmp_path, monkeypatch, stand_in):
    need("cc", "gcc")
    script = write_files(tmp_path, {stand_in: f"#!/bin/sh\nexec {tmp_path}/real"}) / stand_in
    script.chmod(0o755)
    (tmp_path / "cc").symlink_to(script)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    bot = shell_bot(tmp_path / "bot", "cc --version && echo found; false")
    assert refusal(bot, sandbox=True).detail.endswith("found")


def test_a_toolchain_that_could_not_be_asked_is_asked_again(tmp_path, monkeypatch):
    rustc = write_files(tmp_path / "bin", {"rustc": f"#!/bin/sh\necho {tmp_path}"}) / "rustc"
    rustc.chmod(0o755)
    monkeypatch.setenv("PATH", str(rustc.parent))
    with rustc.open("a"):  # a file that is open for writing cannot be run
        assert locate("rustc") is None
    assert locate("rustc") == rustc


@pytest.fixture
def path_without_rustc(tmp_path, monkeypatch):
    bot = starter(tmp_path, "rust")
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/cc").symlink_to(shutil.which("cc"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    return bot


def test_a_missing_toolchain_is_the_hosts_lack(path_without_rustc):
    words = "This machine has no rustc, which bots in Rust need. That is no fault of the bot's."
    assert words in call("check", path_without_rustc, status=1).stderr
    assert words in run(path_without_rustc, "random", "--no-sandbox", status=2).stderr
    said = call("doctor", status=1).stdout
    assert "not installed Rust. On Debian or Ubuntu, install the package rustc" in said
    with mock.patch("sys.platform", "win32"):
        assert "PATH" in LANGUAGES["rust"].how_to_install


def test_a_broken_toolchain_is_the_hosts_lack(tmp_path, monkeypatch):
    bot = starter(tmp_path, "cpp")
    broken = write_files(tmp_path / "bin", {"g++": "#!/bin/sh\necho error: no cc1plus; exit 1"})
    (broken / "g++").chmod(0o755)
    monkeypatch.setenv("PATH", f"{broken}:{os.environ['PATH']}")
    with pytest.raises(ToolchainError, match=r"even the C\+\+ starter.*no cc1plus"):
        referee([bot, "random"], 1)


def test_the_cache_is_private_and_bounded(monkeypatch):
    monkeypatch.setattr(build_cache, "_MOST_BYTES", 25)
    old = write_files(build_cache.cache_folder(), {f"{'0' * 64}.lock": ""}) / f"{'0' * 64}.lock"
    os.utime(old, (1, 1))
    for key in range(6):
        build_cache.cached("bundle", key, lambda: b"ten bytes.", lambda: None)
    assert len(list(build_cache.cache_folder().glob("*.zip"))) == 3
    assert not old.exists()
    build_cache.cache_folder().chmod(0o777)
    with pytest.raises(HostError, match="Other users can change"):
        build_cache.cached("bundle", 5, bytes, lambda: None)
