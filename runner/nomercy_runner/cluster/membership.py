"""Keeps this machine in a cluster, as its head or as a node that plays, until it is interrupted."""

import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Final, NoReturn

from nomercy.errors import HostError, InputError
from nomercy_runner.cluster import node_process
from nomercy_runner.cluster.node_process import HOPELESS, STARTED, Role
from nomercy_runner.cluster.ray_session import (
    TOKEN_VARIABLE,
    join_address,
    node_variables,
    split_address,
)
from nomercy_runner.cluster.sweeper import swept_folder

_LOOPBACK: Final = ("127.0.0.1", "::1", "localhost")  # at any other, Ray listens everywhere
_RETRY_SECONDS: Final = 2
_CONNECT_SECONDS: Final = 5
_PARTING_SECONDS: Final = 5


def be_head(host: str, port: int, say: Callable[[str], None]) -> NoReturn:
    """It plays no games, which keeps its cores for the runner."""
    address = join_address(host, port)
    _require_token(host)
    if not _token():
        say(f"With no {TOKEN_VARIABLE}, every user of this machine can run code as you.")
    greeting = f"The head is at {address}. On each machine that plays: nomercy node join {address}"
    while True:
        _check_free(host, port)
        why = _run_ray(Role(host, port, host, workers=0), lambda: say(greeting))
        say(f"{why} Starting the head again.")
        time.sleep(_RETRY_SECONDS)


def be_node(head: str, workers: int, say: Callable[[str], None]) -> NoReturn:
    """It waits for the head, and joins again whenever it has lost it."""
    _require_token(split_address(head)[0])
    count = f"{workers} worker{'s' * (workers > 1)}"
    while True:
        role = _await_head(head, workers, say)
        why = _run_ray(role, lambda: say(f"Joined the cluster at {head}, with {count}."))
        say(f"{why} Joining again.")
        time.sleep(_RETRY_SECONDS)


def _token() -> str:
    return os.environ.get(TOKEN_VARIABLE, "").strip()


def _require_token(host: str) -> None:
    if host not in _LOOPBACK and not _token():
        raise InputError(
            "A node needs a token to listen beyond loopback, since whoever reaches it can run "
            f"code there. Set {TOKEN_VARIABLE} to the same secret on every machine. To make one: "
            "openssl rand -hex 32"
        )


def _check_free(host: str, port: int) -> None:
    """Ray would take a long time to fail, or adopt the head that has the port."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise HostError(
            f"The head cannot listen at {join_address(host, port)}: {reason}. "
            "Give --address one of this machine's own, and --port a free one."
        ) from None


def _await_head(head: str, workers: int, say: Callable[[str], None]) -> Role:
    """Our end of a connection to the head is an address at which the head can reach us."""
    host, port = split_address(head)
    waiting = False
    while True:
        try:
            with socket.create_connection((host, int(port)), _CONNECT_SECONDS) as link:
                return Role(link.getpeername()[0], int(port), link.getsockname()[0], workers)
        except OSError as error:
            if not waiting:
                say(f"No head answers at {head} ({error.strerror or error}). Waiting for it.")
            waiting = True
        time.sleep(_RETRY_SECONDS)


def _run_ray(role: Role, on_start: Callable[[], None]) -> str:
    """Returns why it ended, when nothing of it is left. Raises HostError if that is for good."""
    why = "Ray has ended."
    with (
        swept_folder() as home,
        subprocess.Popen(
            [sys.executable, "-P", "-m", node_process.__name__, json.dumps(role)],
            env=os.environ | node_variables(home, _token()),
            cwd="/",  # workers would import from the working folder
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
            start_new_session=True,  # so that Ctrl-C reaches only us
        ) as process,
    ):
        try:
            for line in map(str.strip, process.stdout or ()):
                if line == STARTED:
                    on_start()
                else:
                    why = line
            if process.wait() == HOPELESS:
                raise HostError(why)
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(_PARTING_SECONDS)
            process.kill()
    return why
