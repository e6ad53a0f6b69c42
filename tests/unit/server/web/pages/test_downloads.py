"""The wheels that a server offers to authors."""

import io
import tomllib
import zipfile
from importlib.metadata import PathDistribution

import pytest
from packaging.requirements import Requirement

from nomercy import __version__
from nomercy.engine.compiled import LIBRARY, STAMP, WHY_PLAIN, fingerprint
from nomercy_server.web import wheels as offers
from nomercy_server.web.pages.downloads import downloads, pip_command, wheels
from nomercy_server.web.wheels import platform_of
from tests.support import ROOT, skip_or_fail

WHEEL = f"nomercy-{__version__}+server-py3-none-any.whl"
ABOUT = f"nomercy-{__version__}+server.dist-info/"


@pytest.fixture
def wheel():
    return zipfile.ZipFile(io.BytesIO(downloads()[WHEEL]))


def test_it_needs_what_the_light_install_needs(wheel):
    light = tomllib.loads((ROOT / "sdk/pyproject.toml").read_text())["project"]
    needs = map(Requirement, PathDistribution(zipfile.Path(wheel, ABOUT)).requires)
    always = {need for need in needs if "extra" not in str(need.marker)}
    assert always == set(map(Requirement, light["dependencies"]))


def test_it_holds_the_sdk_alone_as_plain_python(wheel):
    names = wheel.namelist()
    assert {name.partition("/")[0] for name in names} == {"nomercy", ABOUT[:-1]}
    assert {"nomercy/v1/player.proto", "nomercy/languages/starters/python/README.md"} <= set(names)
    assert not [name for name in names if "_compiled" in name or name.endswith(".pyc")]
    assert b"Tag: py3-none-any" in wheel.read(f"{ABOUT}WHEEL")
    assert b"nomercy = nomercy.cli.main:main" in wheel.read(f"{ABOUT}entry_points.txt")
    assert wheel.read(f"{ABOUT}licenses/LICENSE") == (ROOT / "LICENSE").read_bytes()


def test_a_restarted_server_offers_the_same_bytes():
    assert wheels.__wrapped__() == wheels()
    assert downloads.__wrapped__() == downloads()


def test_the_compiled_wheel_is_the_plain_one_and_this_servers_library():
    if WHY_PLAIN:
        skip_or_fail(f"the engine is plain Python, as {WHY_PLAIN}")
    compiled, *_, plain = (zipfile.ZipFile(io.BytesIO(content)) for content in wheels().values())
    added = {compiled.read(name) for name in set(compiled.namelist()) - set(plain.namelist())}
    assert added == {LIBRARY.read_bytes(), STAMP.read_bytes()}
    about = compiled.read(f"{ABOUT}WHEEL").decode()
    assert f"Tag: cp311-abi3-{platform_of(LIBRARY.read_bytes())}" in about


def test_an_engine_for_another_system_is_offered_only_if_it_has_this_source(monkeypatch, tmp_path):
    monkeypatch.setattr(offers, "WHY_PLAIN", "there was no compiler")
    monkeypatch.setattr(offers, "ENGINES", tmp_path / "none")
    assert list(offers.engines()) == []
    monkeypatch.setattr(offers, "ENGINES", tmp_path)
    for platform, stamp in (("win_amd64", fingerprint()), ("win_arm64", "older"), ("win32", None)):
        (tmp_path / platform).mkdir()
        (tmp_path / platform / "_compiled.pyd").write_text(platform)
        if stamp:
            (tmp_path / platform / STAMP.name).write_text(stamp)
    offered = wheels.__wrapped__()
    assert list(offered) == [WHEEL.replace("py3-none-any", "cp311-abi3-win_amd64"), WHEEL]
    windows = zipfile.ZipFile(io.BytesIO(next(iter(offered.values()))))
    assert {name: windows.read(name) for name in windows.namelist() if "/_compiled" in name} == {
        "nomercy/engine/core/_compiled.pyd": b"win_amd64",
        "nomercy/engine/core/_compiled.stamp": fingerprint().encode(),
    }


GLIBC = ["linux_x86_64", *(f"manylinux_2_{minor}_x86_64" for minor in range(39, 4, -1))]


@pytest.mark.parametrize(
    ("own", "needs", "tag"),
    [
        (GLIBC, b"GLIBC_2.2.5\0GLIBC_2.14\0", "manylinux_2_17_x86_64"),
        (GLIBC, b"GLIBC_2.4\0GLIBC_2.38\0GLIBC_2.14\0", "manylinux_2_38_x86_64"),
        (GLIBC, b"GLIBC_2.14\0GLIBC_ABI_DT_RELR\0", "manylinux_2_39_x86_64"),
        (["linux_x86_64", "musllinux_1_2_x86_64"], b"", "musllinux_1_2_x86_64"),
        (["macosx_14_0_arm64", "macosx_13_0_arm64"], b"", "macosx_14_0_arm64"),
    ],
)
def test_the_tag_names_the_c_library_that_is_needed(monkeypatch, own, needs, tag):
    monkeypatch.setattr(offers, "platform_tags", lambda: own)
    monkeypatch.setattr("sysconfig.get_platform", lambda: "linux-x86_64")
    assert platform_of(needs) == tag


def test_pip_is_told_to_trust_only_a_server_without_tls():
    assert "--trusted-host lab:8000 " in pip_command("http://lab:8000")
    assert "--trusted-host" not in pip_command("https://lab")
