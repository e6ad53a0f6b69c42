"""The built wheel, away from the checkout."""

import os
import sys
import sysconfig
import venv
import zipfile

from tests.support import ROOT, cli, cli_json, sandbox_flags


def test_a_wheel_built_from_the_source_archive_runs_a_tournament(tmp_path):
    cli("-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT, command=[sys.executable])
    (wheel,) = tmp_path.glob("*.whl")
    assert {"nomercy/v1/player.proto", "nomercy/py.typed"} <= set(zipfile.ZipFile(wheel).namelist())
    venv.create(tmp_path / "venv", symlinks=True)
    python = tmp_path / "venv/bin/python"
    pip = [sys.executable, "-m", "pip", "--python", python]
    cli("install", "--no-deps", "--no-index", wheel, command=pip)
    # Borrows the dependencies. A folder added this way does not bring its editable installs.
    (packages,) = (tmp_path / "venv/lib").glob("*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    where = cli("-c", "import nomercy; print(nomercy.__file__)", command=[python], cwd=tmp_path)
    assert where.stdout.startswith(f"{packages}{os.sep}")
    standings = cli_json(
        *("run", "random", "greedy", ROOT / "examples/hoarder.py", "--games", 20, "--json"),
        *sandbox_flags(),
        command=[python.with_name("nomercy")],
        cwd=tmp_path,
    )
    assert [(row["games"], row["faults"]) for row in standings["standings"]] == [(40, {})] * 3
