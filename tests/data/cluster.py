"""Plays a tournament on a troubled Ray cluster. Run it in namespaces with no route out.

python cluster.py PRIVATE_FOLDER RAY_FOLDER ARGUMENTS_OF_RUN...
"""

import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

import psutil

BIN = Path(sys.executable).parent
HEAD = "192.0.2.1"
private, shared, *arguments = sys.argv[1:]
CUT_SECONDS = 120


def shell(script):
    subprocess.run(["bash", "-ec", script], check=True, stdout=sys.stderr)


def start_node(number, prepare="true"):
    """With its own network, processes and Ray folder, and no sight of the runner's files."""
    script = f"""
        hostname node{number}
        mount -t tmpfs none {private}
        mount -t tmpfs none {shared}
        {prepare}
        exec {BIN}/nomercy node join {HEAD}:6400 --workers 1
    """
    shell(f"""
        ip netns add node{number}
        ip link add to{number} master hub up type veth peer name eth0 netns node{number}
        ip -n node{number} address add 192.0.2.{number}/24 dev eth0
        ip -n node{number} link set eth0 up
        ip -n node{number} link set lo up
    """)
    apart = ["unshare", "--uts", "--pid", "--fork", "--kill-child", "--mount-proc"]
    command = ["nsenter", f"--net=/run/netns/node{number}", *apart, "bash", "-ec", script]
    return psutil.Popen(command, stdout=subprocess.DEVNULL, cwd="/")


def runs(node, word):
    for child in node.children(recursive=True):
        with suppress(psutil.Error):
            if word in " ".join(child.cmdline()):
                return True
    return False


def reached():
    with (
        suppress(sqlite3.Error, TypeError),
        closing(
            sqlite3.connect(f"file:{os.environ['NOMERCY_HOME']}/nomercy.db?mode=ro", uri=True)
        ) as store,
    ):
        return store.execute("SELECT reached FROM stage").fetchone()[0]


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.2)


shell(f"""
    mount -t tmpfs none /run
    ip link set lo up
    ip link add hub up type bridge
    ip address add {HEAD}/24 dev hub
""")
killed, cut_off = start_node(2), start_node(3)
subprocess.Popen([BIN / "nomercy", "node", "head", "--address", HEAD, "--port", "6400"])
unfit = start_node(4, prepare="mount --bind /dev/null $(command -v bwrap)")
wait_until(lambda: all(runs(node, "RuntimeEnvAgent") for node in (killed, cut_off, unfit)))
runner = subprocess.Popen([BIN / "nomercy", "run", *arguments, "--ray", f"{HEAD}:6400"])
wait_until(lambda: runs(killed, "nomercy.player") and runs(cut_off, "nomercy.player") and reached())
bots = [child for child in killed.children(recursive=True) if runs(child, "nomercy.player")]
assert {bot.nice() for bot in bots} == {os.nice(0)}
killed.kill()
shell("ip link set to3 down")
assert not runs(unfit, "nomercy.player")
time.sleep(CUT_SECONDS)
assert runner.poll() is None, "the games were over before the cut"
shell("ip link set to3 up")  # now only this node can play the rest
sys.exit(runner.wait(120))
