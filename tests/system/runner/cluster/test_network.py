"""Ray's traffic, watched inside a network namespace from which nothing can leave."""

import ipaddress
import json
import os
import re
from pathlib import Path

import pytest

from tests.support import NOMERCY, RAYS_OWN_WORDS, ROOT, cli, need, unshare

STRACE = "strace -f --seccomp-bpf -qq -e trace=connect,bind,sendto,sendmmsg -s 0"


def in_namespace(script, **variables):
    """The namespace has an address besides loopback, so that Ray could pick the wrong one."""
    need("ip", "iproute2")
    isolated = unshare("--net", "--pid", "--fork", "--kill-child", "--mount-proc")
    set_up = """
        set -e
        ip link set lo up
        ip link add near type veth peer name far
        ip address add 192.0.2.1/24 dev near
        ip link set near up
        ip link set far up
        ip route add default dev near
    """
    return cli("-c", set_up + script, command=[*isolated, "bash"], env=os.environ | variables)


def beyond_loopback(trace):
    calls = re.findall(r'(\w+)\(.*?inet_(?:addr\(|pton\(AF_INET6, )"(.*?)"', trace.read_text())
    assert {"connect", "bind"} <= {call for call, _ in calls}
    addresses = {(call, address.removeprefix("::ffff:")) for call, address in calls}
    return {(c, a) for c, a in addresses if not ipaddress.ip_address(a).is_loopback}


def test_an_embedded_ray_listens_on_loopback_only_and_contacts_nothing(tmp_path):
    need("strace")
    trace = tmp_path / "trace"
    for module in ("psutil", "grpc", "nomercy_runner"):  # strangers' files, for Ray not to import
        (tmp_path / f"{module}.py").write_text("raise SystemExit")
    done = in_namespace(
        f"""cd '{tmp_path}'
        {STRACE} -o '{trace}' '{NOMERCY}' run random greedy --games 20 --workers 1 --json""",
        RAY_ADDRESS="192.0.2.7:6379",  # which must not be joined
    )
    assert json.loads(done.stdout)["games"] == 20
    assert beyond_loopback(trace) == set()


# `seen FILE N WORDS` waits until so many lines of the file have the words.
CLUSTER = """
    set +e
    seen() { until [ "$(grep -c "$3" $1)" -ge $2 ]; do sleep 0.2; done; }
    lead() { "$NOMERCY" node head --address $IP --port 6400 2>>head & head=$!; }
    touch head node
    taskset -c $CORE "$NOMERCY" node join $IP:6400 2>>node & node=$!
    seen node 1 "Waiting for it"
    lead
    seen node 1 Joined
"""
STOP = """
    kill -INT $node; wait $node; echo node $?
    kill $head; wait $head; echo head $?
"""


def on_a_cluster(folder, address, script, token=""):
    """Its processes are traced, and `strace` waits for the last of them."""
    need("strace")
    (folder / "script").write_text(CLUSTER + script + STOP)
    done = in_namespace(
        f"cd '{folder}'; {STRACE} -o trace bash script",
        NOMERCY=NOMERCY,
        IP=address,
        CORE=str(min(os.sched_getaffinity(0))),
        RAY_AUTH_TOKEN=token,
    )
    said = {name: (folder / name).read_text() for name in ("head", "node")}
    assert not re.search(RAYS_OWN_WORDS, "".join([done.stdout, done.stderr, *said.values()]))
    assert done.stdout.endswith("node 0\nhead 0\n")
    return done, said["node"]


@pytest.mark.slow
def test_a_cluster_needs_its_token_outlives_its_head_and_contacts_nothing(tmp_path):
    script = """
        RAY_AUTH_TOKEN=wrong "$NOMERCY" node join $IP:6400; echo intruder $?
        RAY_AUTH_TOKEN= "$NOMERCY" run random greedy --ray $IP:6400; echo stranger $?
        touch run
        "$NOMERCY" run random greedy --games 10000000 --ray $IP:6400 2>>run & run=$!
        seen run 1 games/s
        kill $head; wait $head; wait $run; echo run $?
        cat run >&2
        lead
        seen node 2 Joined
        "$NOMERCY" run random greedy --games 20 --ray $IP:6400 >/dev/null; echo again $?
    """
    done, node = on_a_cluster(tmp_path, "192.0.2.1", script, token="secret")
    assert done.stdout.startswith("intruder 1\nstranger 1\nrun 1\nagain 0\n")
    assert done.stderr.count("error: The Ray cluster at 192.0.2.1:6400 refused the token") == 2
    assert re.search("error: Lost the Ray cluster at .*\n.*nomercy resume", done.stderr)
    assert "with 1 worker." in node
    contacted = {address for call, address in beyond_loopback(tmp_path / "trace") if call != "bind"}
    assert contacted == {"192.0.2.1"}


@pytest.mark.slow
def test_a_cluster_with_no_token_stays_on_loopback(tmp_path):
    script = '"$NOMERCY" run random greedy --games 20 --ray $IP:6400 >/dev/null; echo run $?'
    done, _ = on_a_cluster(tmp_path, "127.0.0.1", script)
    assert done.stdout.startswith("run 0\n")
    assert beyond_loopback(tmp_path / "trace") == set()


@pytest.mark.slow
def test_the_slurm_script_plays_a_tournament_and_leaves_nothing_running(tmp_path):
    need("openssl")
    (tmp_path / "srun").write_text('#!/bin/sh\nshift\nexec "$@"')  # one node, which is this one
    (tmp_path / "srun").chmod(0o755)
    done = in_namespace(
        f"""'{ROOT}/deploy/nomercy.slurm' run random greedy --games 20 --workers 1 --json
        if grep -qs raylet /proc/[0-9]*/comm; then exit 1; fi""",
        PATH=f"{tmp_path}:{Path(NOMERCY).parent}:{os.environ['PATH']}",
        SLURM_JOB_ID="7",
        SLURM_CPUS_PER_TASK="2",
    )
    assert json.loads(done.stdout)["games"] == 20
    assert "Joined the cluster at 192.0.2.1:20007" in done.stderr
