"""What differs on Windows and macOS. `make test-windows` tests the former under Wine."""

import shlex
from types import SimpleNamespace

import pytest

from nomercy.launch.instance import Ending
from nomercy.text import command_line
from tests.support import call


@pytest.mark.parametrize("platform", ["linux", "win32"])
def test_a_command_is_quoted_so_that_every_shell_takes_it(monkeypatch, platform):
    monkeypatch.setattr("sys.platform", platform)
    line = command_line("debug", "Ann's cup", 17, "R&D", "--server", "http://a.example:80")
    assert line == 'nomercy debug "Ann\'s cup" 17 "R&D" --server http://a.example:80'


@pytest.mark.parametrize("word", ["$HOME", "`id`", "a\\", 'a "b"', "it's!"])
def test_what_a_unix_shell_would_expand_has_single_quotes(word):
    assert command_line(word) == f"nomercy {shlex.quote(word)}"


@pytest.mark.parametrize(
    ("word", "quoted"),
    [("bots\\mine", '"bots\\mine"'), (".\\mine\\", '".\\mine\\\\"'), ('a "b"', '"a ""b"""')],
)
def test_windows_has_only_double_quotes(monkeypatch, word, quoted):
    monkeypatch.setattr("sys.platform", "win32")
    assert command_line(word) == f"nomercy {quoted}"


@pytest.mark.parametrize(
    ("platform", "status", "said"),
    [
        ("win32", 0xC00000FD, "was killed by a stack overflow"),
        ("win32", 143, "exited with status 143"),
        ("linux", 143, "was killed by SIGTERM"),
    ],
)
def test_an_exit_status_is_read_as_its_system_means_it(monkeypatch, platform, status, said):
    monkeypatch.setattr("sys.platform", platform)
    assert str(Ending.of(status)) == said


@pytest.mark.parametrize("platform", ["darwin", "win32"])
def test_only_the_full_install_is_told_that_it_needs_linux(monkeypatch, platform):
    monkeypatch.setattr("nomercy.languages.toolchains.versions", list)
    monkeypatch.setattr("nomercy.cli.doctor.sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr("nomercy.launch.availability._is_linux", lambda: False)
    assert "The sandbox needs Linux" in call("doctor", status=1).stdout
    monkeypatch.setattr("nomercy.cli.doctor.entry_points", lambda group: [])
    report = call("doctor").stdout
    assert "can write, check, compare and submit" in report
    assert "sandbox" not in report
