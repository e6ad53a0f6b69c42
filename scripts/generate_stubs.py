"""Generate the Python stubs from the .proto, into sdk/ or the folder given."""

import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).parent.parent
PROTO = "nomercy/v1/player.proto"

out = Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "sdk"
scripts = Path(sysconfig.get_path("scripts"))
subprocess.run(
    [
        *(sys.executable, "-m", "grpc_tools.protoc", f"--proto_path={ROOT / 'proto'}"),
        f"--plugin={scripts / 'protoc-gen-mypy'}",
        f"--plugin={scripts / 'protoc-gen-mypy_grpc'}",
        *(f"--python_out={out}", f"--grpc_python_out={out}"),
        *(f"--mypy_out=quiet:{out}", f"--mypy_grpc_out=quiet:{out}"),
        PROTO,
    ],
    check=True,
)
shutil.copyfile(ROOT / "proto" / PROTO, out / PROTO)
