"""Runs Ray on this machine once, as a cluster's head or as another node, until it is lost.

It is a process of its own, since Ray can join only one cluster in a process's life.
"""

import json
import os
import signal
import sys
import time
from contextlib import suppress
from typing import Any, Final, NamedTuple

from nomercy_runner.cluster.ray_session import (
    OBJECT_STORE_BYTES,
    ONE_TRY,
    join_address,
    load_ray,
    refused_token,
)
from nomercy_runner.cluster.sweeper import MARK

STARTED: Final = "started"  # the first line that it prints, if all is well. The last is why it ends
HOPELESS: Final = 2  # its status if another try would end alike
_LOOK_SECONDS: Final = 1
_ANSWER_SECONDS: Final = 5


class Role(NamedTuple):
    head: str  # an IP address
    port: int
    own_address: str
    workers: int  # none on the head

    @property
    def is_head(self) -> bool:
        return self.workers == 0


def _start(ray: Any, role: Role) -> Any:
    options = ray._private.parameter.RayParams(
        gcs_address=None if role.is_head else join_address(role.head, role.port),
        gcs_server_port=role.port if role.is_head else None,
        node_ip_address=role.own_address,
        num_cpus=role.workers,
        num_gpus=0,
        include_dashboard=False,
        object_store_memory=OBJECT_STORE_BYTES,
        temp_dir=os.environ[MARK],  # or it would take the head's path
    )
    return ray._private.node.Node(
        options, head=role.is_head, shutdown_at_exit=False, spawn_reaper=False
    )


def _watch(ray: Any, node: Any) -> str:
    """Returns why the node is lost. Left to itself, Ray takes a minute to notice a new head."""
    while not (dead := node.dead_processes()):
        time.sleep(_LOOK_SECONDS)
        try:
            with suppress(ray.exceptions.RpcError):  # the link may be back in time
                own = [ray.NodeID.from_hex(node.node_id)]
                if not node.get_gcs_client().check_alive(own, timeout=_ANSWER_SECONDS)[0]:
                    return "The head has given up on this node."
        except ray.exceptions.AuthenticationError:
            return "The head has been started again."
    return f"Ray's {dead[0][0]} has ended."


def _run(role: Role) -> int:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    report = os.fdopen(os.dup(sys.stdout.fileno()), "w", buffering=1)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # Ray and its processes print too
    os.environ.update({} if role.is_head else ONE_TRY)
    ray = load_ray()
    try:
        node = _start(ray, role)
    except ray.exceptions.AuthenticationError:
        print(refused_token(join_address(role.head, role.port)), file=report)
        return HOPELESS
    except Exception as error:
        reason = str(error).partition("Last connection error")[0]  # which is a traceback
        print("Ray did not start:", " ".join(reason.split())[:500], file=report)
        return HOPELESS if "Version mismatch" in str(error) else 1
    try:
        print(STARTED, file=report)
        print(_watch(ray, node), file=report)
    finally:
        # A raylet that ends gracefully tells the head, so its games are played again at once.
        node.kill_all_processes(check_alive=False, allow_graceful=True)
    return 1


if __name__ == "__main__":
    sys.exit(_run(Role(*json.loads(sys.argv[1]))))
