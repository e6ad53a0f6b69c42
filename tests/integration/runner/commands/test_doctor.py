"""`nomercy doctor`."""

import os
import shlex
import shutil
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from nomercy.launch import availability
from nomercy.sandbox import users
from tests.support import (
    ROOT,
    call,
    need_sandbox,
)


@pytest.mark.parametrize("kind", ["nfs4", "fuse.sshfs", "lustre"])
def test_sqlite_on_a_network_filesystem_is_named_and_not_served(tmp_path, home, monkeypatch, kind):
    def report():
        return call("doctor", status=(0, 1)).stdout

    share = tmp_path / "share"
    added = [SimpleNamespace(mountpoint=str(share), fstype=name) for name in ("autofs", kind)]
    table = [*psutil.disk_partitions(all=True), *added]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: table)
    assert "network filesystem" not in report()
    home.symlink_to(share / "data")
    assert f"network filesystem ({kind.removeprefix('fuse.')})" in report()
    refused = call("serve", "--no-sandbox", "--port", 0, status=2).stderr
    assert ("folder on a local disk" in refused, share.exists()) == (True, False)
    monkeypatch.setenv("NOMERCY_DATABASE_URL", "postgresql:///nomercy")
    assert "network filesystem" not in report()


@pytest.mark.parametrize(
    ("release", "own_ids", "warned"),
    [
        ("4.18.0-553.el8_10.x86_64", False, True),
        ("5.4.0-216-generic", False, True),
        ("5.4.0-216-generic", True, False),
        ("5.14.0-503.el9.x86_64", False, False),
    ],
)
def test_doctor_warns_of_a_kernel_that_counts_our_threads_as_a_bots(
    monkeypatch, release, own_ids, warned
):
    monkeypatch.setattr("platform.release", lambda: release)
    monkeypatch.setattr(users, "_can_switch_ids", lambda: own_ids)
    assert ("warning: This is Linux" in call("doctor", status=(0, 1)).stdout) == warned


def test_a_sandbox_that_is_installed_but_forbidden_is_noticed(tmp_path, monkeypatch):
    need_sandbox()
    (tmp_path / "bwrap").write_text("#!/bin/sh\necho 'bwrap: No permissions' >&2; exit 1")
    (tmp_path / "bwrap").chmod(0o755)
    usual_path = os.environ["PATH"]
    monkeypatch.setenv("PATH", f"{tmp_path}:{usual_path}")
    problem = availability.sandbox_problem()
    assert "No permissions. It needs namespaces" in problem
    profile = Path(shlex.split(problem.splitlines()[-2])[-2])
    assert profile.is_relative_to(ROOT / "sdk/nomercy")  # so pip installs it
    assert profile.samefile(ROOT / "deploy/nomercy-bwrap.apparmor")
    copy = shlex.split(problem.splitlines()[-3])[-1]
    assert f" {copy} flags" in profile.read_text()

    (tmp_path / "copy").symlink_to(shutil.which("bwrap", path=usual_path))
    monkeypatch.setattr("nomercy.launch.sandboxed.OWN_BUBBLEWRAP", str(tmp_path / "copy"))
    assert availability.sandbox_problem() is None


@pytest.mark.parametrize("platform", ["darwin", "win32"])
def test_other_systems_are_pointed_to_linux(monkeypatch, platform):
    monkeypatch.setattr("sys.platform", platform)
    problem = availability.sandbox_problem()
    assert all(word in problem for word in ("virtual machine", "WSL 2", "untested"))


def test_doctor_on_a_healthy_machine():
    need_sandbox()
    report = call("doctor").stdout
    assert "NOT" not in report
    assert "Python packages: numpy " in report
