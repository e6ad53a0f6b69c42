"""The engines of `make engines`, which this machine cannot run, judged by their headers."""

import io
import re
import struct
import sys
import zipfile

import pefile
import pytest
from abi3info import DATAS, FUNCTIONS
from elftools.elf.elffile import ELFFile

from nomercy import __version__
from nomercy_server.web.pages.downloads import wheels
from tests.support import cli, skip_or_fail

pytestmark = pytest.mark.slow
PLATFORMS = ["win_amd64", "macosx_11_0_arm64", "macosx_11_0_x86_64", "manylinux_2_17_aarch64"]
# From Apple's mach-o/loader.h.
LOAD_DYLIB, CODE_SIGNATURE, BUILD_VERSION = 0xC, 0x1D, 0x32


def wheel_for(platform):
    name = f"nomercy-{__version__}+server-cp311-abi3-{platform}.whl"
    if name not in wheels():
        skip_or_fail("`make engines` has not been run on this source")
    return name, wheels()[name]


def library_for(platform, name="_compiled.abi3.so"):
    return zipfile.ZipFile(io.BytesIO(wheel_for(platform)[1])).read(f"nomercy/engine/core/{name}")


@pytest.mark.parametrize("platform", PLATFORMS)
def test_it_uses_the_stable_abi_of_python_3_11_alone(platform, tmp_path):
    name, content = wheel_for(platform)
    (tmp_path / name).write_bytes(content)
    audit = [sys.executable, "-m", "abi3audit"]
    said = cli("--strict", "--verbose", tmp_path / name, command=audit).stderr
    assert "1 extensions scanned; 0 ABI version mismatches and 0 ABI violations" in " ".join(
        said.split()
    )


def test_windows_needs_nothing_that_it_lacks():
    library = pefile.PE(data=library_for("win_amd64", "_compiled.pyd"))
    assert pefile.MACHINE_TYPE[library.FILE_HEADER.Machine] == "IMAGE_FILE_MACHINE_AMD64"
    needs = {entry.dll.decode().lower() for entry in library.DIRECTORY_ENTRY_IMPORT}
    assert {dll for dll in needs if "api-ms-win-crt-" not in dll} == {"kernel32.dll", "python3.dll"}
    assert b"PyInit__compiled" in [one.name for one in library.DIRECTORY_ENTRY_EXPORT.symbols]


@pytest.mark.parametrize(("machine", "code"), [("arm64", 0x0100000C), ("x86_64", 0x01000007)])
def test_macos_11_can_load_it(machine, code):
    library = library_for(f"macosx_11_0_{machine}")
    magic, processor, _, _, count = struct.unpack_from("<5I", library)
    assert (magic, processor) == (0xFEEDFACF, code)
    commands, place = [], 32
    for _ in range(count):
        kind, size = struct.unpack_from("<2I", library, place)
        commands.append((kind, library[place + 8 : place + size]))
        place += size
    assert struct.unpack_from("<2I", dict(commands)[BUILD_VERSION]) == (1, 11 << 16)
    needs = [body[16:].rstrip(b"\0") for kind, body in commands if kind == LOAD_DYLIB]
    assert needs == [b"/usr/lib/libSystem.B.dylib"]
    assert machine != "arm64" or CODE_SIGNATURE in dict(commands)  # or Arm refuses it
    assert b"_PyInit__compiled\0" in library


def test_linux_on_arm_needs_only_python_and_an_old_c_library():
    content = library_for("manylinux_2_17_aarch64")
    library = ELFFile(io.BytesIO(content))
    assert library.get_machine_arch() == "AArch64"
    needs = {tag.needed for tag in library.get_section_by_name(".dynamic").iter_tags("DT_NEEDED")}
    assert needs <= {"libc.so.6", "libm.so.6", "libpthread.so.0", "ld-linux-aarch64.so.1"}
    assert set(re.findall(rb"GLIBC_([\w.]+)", content)) == {b"2.17"}
    symbols = {one.name for one in library.get_section_by_name(".dynsym").iter_symbols()}
    stable = {symbol.name for symbol in (*FUNCTIONS, *DATAS)}
    assert {name for name in symbols if "Py" in name} - stable == {"PyInit__compiled"}
