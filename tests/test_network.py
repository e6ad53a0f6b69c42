"""Ray's traffic, watched inside a network namespace from which nothing can leave."""

import ipaddress
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support import NOMERCY, ROOT, cli, need, sandbox_flags, skip_or_fail


def in_namespace(script, **variables):
    """The namespace has an address besides loopback, so that Ray could pick the wrong one."""
    need("ip", "iproute2")
    unshare = ["unshare", "--net", "--pid", "--fork", "--kill-child", "--mount-proc"]
    unshare += [] if os.geteuid() == 0 else ["--map-root-user"]
    if subprocess.run([*unshare, "true"]).returncode:
        skip_or_fail("needs permission to make network namespaces")
    set_up = """
        set -e
        ip link set lo up
        ip link add near type veth peer name far
        ip address add 192.0.2.1/24 dev near
        ip link set near up
        ip link set far up
        ip route add default dev near
    """
    return cli("-c", set_up + script, command=[*unshare, "bash"], env=os.environ | variables)


def test_an_embedded_ray_listens_on_loopback_only_and_contacts_nothing(tmp_path):
    need("strace")
    trace = tmp_path / "trace"
    done = in_namespace(
        f"""strace -f --seccomp-bpf -qq -e trace=connect,bind,sendto,sendmmsg -s 0 -o '{trace}' \
            '{NOMERCY}' run random greedy --games 200 --json""",
        RAY_ADDRESS="192.0.2.7:6379",  # which must not be joined
    )
    assert json.loads(done.stdout)["games"] == 200
    calls = re.findall(r'(\w+)\(.*?inet_(?:addr\(|pton\(AF_INET6, )"(.*?)"', trace.read_text())
    assert {"connect", "bind"} <= {call for call, _ in calls}
    addresses = {(call, address.removeprefix("::ffff:")) for call, address in calls}
    assert {(c, a) for c, a in addresses if not ipaddress.ip_address(a).is_loopback} == set()


def test_a_tournament_plays_on_a_running_cluster(tmp_path):
    (tmp_path / "ray_bootstrap_config.yaml").write_text("max_workers: 0\n")
    with tempfile.TemporaryDirectory(dir="/tmp") as short:
        done = in_namespace(
            f"""'{Path(sys.executable).with_name("ray")}' start --head --port 6400 --num-cpus 2 \
                --include-dashboard=false --disable-usage-stats --temp-dir '{short}' \
                --object-store-memory 100000000 >&2
            '{NOMERCY}' run greedy '{ROOT}/examples/hoarder.py' --games 50 --json \
                --ray 127.0.0.1:6400 {" ".join(sandbox_flags())}""",
            HOME=str(tmp_path),
            TMPDIR=short,
            RAY_AUTH_MODE="token",
            RAY_AUTH_TOKEN="0123456789abcdef",
            RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0",
            RAY_USAGE_STATS_REPORT_URL="http://127.0.0.1:9/",
        )
    standings = json.loads(done.stdout)
    assert (standings["games"], [row["faults"] for row in standings["standings"]]) == (50, [{}, {}])
