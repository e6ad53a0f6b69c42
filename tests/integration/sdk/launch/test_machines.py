"""Hosts that are unlike a developer's: their limits, folders, kernels and Pythons."""

import os

import pytest

from nomercy.authoring.checking.trial import Trial
from nomercy.launch import availability
from nomercy.sandbox import mounts
from nomercy_runner.cluster.sweeper import swept_folder
from tests.support import (
    NOMERCY,
    ROOT,
    call,
    cli,
    need_sandbox,
    write_bot,
)

HOARDER = ROOT / "examples/hoarder.py"


def under(ulimit):
    return ["bash", "-c", f'ulimit {ulimit} && exec "$@"', "bash", NOMERCY]


@pytest.mark.parametrize(
    ("ulimit", "need"),
    [
        ("-v 2000000", "at least 2752512"),
        ("-d 1000000", "at least 1703936"),
        ("-t 200", "at least 300"),
        ("-f 10000", "at least 65536"),
        ("-n 200", "at least 256"),
        ("-s 4096", "at least 8192"),
    ],
)
@pytest.mark.slow
def test_doctor_fails_where_a_hard_limit_is_below_a_bots_allowance(ulimit, need):
    need_sandbox()
    flag, value = ulimit.split()
    report = cli("doctor", command=under(ulimit), status=1).stdout
    assert f"`ulimit -H {flag}` is {value}, and must be {need}." in report
    assert "namespaces" not in report


def test_the_limits_that_doctor_asks_for_are_enough():
    need_sandbox()
    limits = "-v 2752512 -d 1703936 -f 65536 -n 256 -s 8192 -t 300"
    assert "NOT" not in cli("doctor", command=under(limits)).stdout


def test_with_no_sandbox_a_hard_limit_is_not_the_bots_fault_either(tmp_path):
    said = cli("check", HOARDER, command=under("-d 500000"), status=1).stderr
    assert "error: This machine's limit on data size" in said
    busy = write_bot(tmp_path, top="while True: pass")
    said = cli("check", busy, command=under("-t 5"), status=1).stderr
    assert "error: This machine's limit on CPU time" in said


def test_doctor_fails_where_python_starts_but_a_bot_does_not(monkeypatch):
    need_sandbox()
    files = {name: path for name, path in mounts.package_files(()).items() if name != "grpc"}
    monkeypatch.setattr(mounts, "package_files", lambda names: files)
    assert "No module named 'grpc'" in call("doctor", status=1).stdout


def test_an_old_bubblewrap_is_refused_with_the_way_to_a_new_one(tmp_path, monkeypatch):
    need_sandbox()
    (tmp_path / "bwrap").write_text("#!/bin/sh\necho 'bwrap: Unknown option --size' >&2; exit 1")
    (tmp_path / "bwrap").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    _, create, export = map(str.strip, availability.sandbox_problem().splitlines())
    assert f"{create}\n{export}" in (ROOT / "docs/operating/sandbox.md").read_text()
    # That script puts the rest of the remedy to the test.
    options = create.partition("~/bubblewrap ")[2]
    assert options in (ROOT / "scripts/test-pythons").read_text()


@pytest.mark.parametrize("name", ["a#b", "%41", "a?b", "a b,c", "zwölf", "\udcff"], ids=ascii)
@pytest.mark.slow
def test_any_temporary_folder_will_do_for_a_check(name, monkeypatch):
    monkeypatch.setattr(Trial, "_can_play", lambda *_: False)  # further games would show no more
    with swept_folder() as short:  # a long path would never be used for a socket
        (short / name).mkdir()
        monkeypatch.setattr("tempfile.tempdir", str(short / name))
        assert "wins the game" in call("play", HOARDER, "random").stdout
        assert '"ok": true' in call("check", HOARDER, "--json").stdout
