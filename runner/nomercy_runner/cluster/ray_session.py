"""Starts or joins Ray. This is the only module that imports it.

A stock Ray asks cloud metadata addresses what it is running on, even with usage statistics off,
and listens on every interface. What prevents that here rests on Ray's internals, so its version
is pinned, and test_network.py watches every connection of a whole tournament.
"""

import atexit
import logging
import os
import secrets
import site
import socket
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, chdir, contextmanager, nullcontext
from pathlib import Path
from typing import Any, Final

from nomercy.errors import HostError
from nomercy.languages.toolchains import search_path
from nomercy.launch.build_cache import CACHE_VARIABLE, cache_folder
from nomercy.options.games import usable_cores
from nomercy_runner.cluster.sweeper import MARK, swept_folder

TOKEN_VARIABLE: Final = "RAY_AUTH_TOKEN"
OBJECT_STORE_BYTES: Final = 256 * 2**20  # bundles that do not fit are spilled to disk
ONE_TRY: Final = {"RAY_gcs_server_port_wait_time_s": "1"}  # not 20, if what answers is no head

_ALWAYS: Final = {
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_ENABLE_UV_RUN_RUNTIME_ENV": "0",  # or `uv run` makes Ray ship the working folder
    "RAY_DISABLE_FAILURE_SIGNAL_HANDLER": "1",  # which prints a stack trace on SIGTERM
    # Despite its name: unless Ray is given its address, it takes loopback, and looks up no route.
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
}
_TOKEN: Final = secrets.token_hex(32)  # Ray reads it once in a process
_TRIES: Final = 3
_HEAD_TRIES: Final = 8
_HEAD_SECONDS: Final = 5  # for each

_lost = False  # like Ray's connection, it is the whole process's


@contextmanager
def ray_session(address: str | None, workers: int | None) -> Iterator[Any]:
    """Join the cluster at the address, or run a private Ray for the length of the block.

    Yields the `ray` module.
    Ray reads its settings on import, so one process can do only one of the two.
    """
    with ExitStack() as stack:
        if address:
            check_reachable(address)
            variables, options = _guest_variables(), dict[str, Any](address=address)
        else:
            variables, options = _embedded(stack.enter_context(swept_folder()), workers)
        # Ray's workers would import from the working folder, which may hold anybody's `typer.py`.
        with _environment(variables), chdir("/"):
            ray = load_ray()
            stack.callback(_leave if address else lambda ray: ray.shutdown(), ray)
            try:
                with _silence() if address else nullcontext():
                    _start(ray, options, tries=1 if address else _TRIES)
            except Exception as error:
                raise HostError(_why_not(ray, address, error)) from error
        yield ray


def load_ray() -> Any:
    """The `ray` module. Its variables must be set by now."""
    import ray
    import ray._private.node
    import ray._private.parameter
    import ray._private.worker
    import ray.autoscaler.sdk

    # Ray has no options for some of these. Games need none, and they are half of its start-up.
    for service in ("monitor", "log_monitor", "api_server"):
        setattr(ray._private.node.Node, f"start_{service}", lambda *_, **__: None)
    # Its news of dead nodes and workers has stack traces. The executor tells of both.
    ray._private.worker.print_to_stdstream = lambda *_, **__: None
    return ray


def node_variables(home: Path, token: str | None) -> dict[str, str]:
    """For a machine's Ray processes, which keep their files in `home`."""
    # Ray skips cloud detection when HOME holds a cluster's file.
    (home / "ray_bootstrap_config.yaml").write_text("max_workers: 0\n")
    return {
        **_ALWAYS,
        **({TOKEN_VARIABLE: token} if token else {}),
        "RAY_AUTH_MODE": "token" if token else "disabled",
        "HOME": str(home),
        "PYTHONUSERBASE": site.getuserbase(),  # which would move with HOME
        "PATH": search_path(),
        CACHE_VARIABLE: str(cache_folder()),  # which would move with the next
        MARK: str(home),  # also puts the workers' unpacked bundles there
        "SPT_NOENV": "1",  # or Ray's agents would overwrite that mark with their titles
        "RAY_enable_metrics_collection": "0",
        "RAY_task_events_report_interval_ms": "0",
        "RAY_memory_monitor_refresh_ms": "0",  # it kills workers when other programs fill memory
        "RAY_worker_niceness": "0",  # bots inherit it, and at Ray's 15 a busy host starves them
    }


def refused_token(address: str) -> str:
    return f"The Ray cluster at {address} refused the token. Set {TOKEN_VARIABLE} to the head's."


def _start(ray: Any, options: Mapping[str, Any], tries: int) -> None:
    """Ray gives its agents a fixed 15 s to start, which a busy machine now and then misses."""
    for tries_left in reversed(range(tries)):
        try:
            ray.init(**options, log_to_driver=False, logging_level=logging.CRITICAL)
            return
        except Exception as error:
            if not (tries_left and "timed out during startup" in str(error)):
                raise
            ray.shutdown()


def _leave(ray: Any) -> None:
    """Leaving a lost cluster would end this process at once, before it has told why."""
    try:
        if ray.is_initialized():
            check_head(ray)
    except HostError:
        atexit.register(_end_abruptly)
    else:
        ray.shutdown()


def _end_abruptly() -> None:
    """Ray's C++ crashes if Python ends in the usual way while it is still connected."""
    sys.stdout.flush()
    os._exit(1)


def _why_not(ray: Any, address: str | None, error: Exception) -> str:
    if address is None:
        return f"Cannot start Ray: {error}"
    if isinstance(error, ray.exceptions.AuthenticationError):
        return refused_token(address)
    if "No node info found" in str(error.__cause__):
        return (
            f"This machine is not in the Ray cluster at {address}. Run this on its head or on one "
            "of its nodes, as the user who started that."
        )
    if isinstance(error, ConnectionError) and error.__cause__:
        return f"What answers at {address} is not a Ray cluster's head. Check the port."
    reason = str(error).strip().partition("\n")[0]
    return f"Cannot join the Ray cluster at {address}: {reason}"


def _guest_variables() -> dict[str, str]:
    """For a runner on a cluster. With no token Ray would not even try a head that needs none."""
    has_token = (
        os.environ.get(TOKEN_VARIABLE)
        or os.environ.get(f"{TOKEN_VARIABLE}_PATH")
        or Path(os.environ.get("HOME", "/"), ".ray/auth_token").exists()
    )
    return {
        **_ALWAYS,
        "RAY_AUTH_MODE": os.environ.get("RAY_AUTH_MODE", "token" if has_token else "disabled"),
        "RAY_BACKEND_LOG_LEVEL": "fatal",
        **ONE_TRY,
    }


def _embedded(home: Path, workers: int | None) -> tuple[dict[str, str], dict[str, Any]]:
    """The environment variables and options of a private Ray."""
    # It has a token, since other users of this machine can reach loopback too.
    variables = node_variables(home, _TOKEN) | {"RAY_USE_TLS": "0"}
    options = {
        "address": "local",  # or it would join any Ray that happens to be running
        "num_cpus": workers or usable_cores(),
        "num_gpus": 0,
        "include_dashboard": False,
        "object_store_memory": OBJECT_STORE_BYTES,
        "_temp_dir": str(home),
    }
    return variables, options


@contextmanager
def _environment(values: Mapping[str, str]) -> Iterator[None]:
    before = {key: os.environ[key] for key in values if key in os.environ}
    os.environ.update(values)
    try:
        yield
    finally:
        for key in values:
            del os.environ[key]
        os.environ.update(before)


@contextmanager
def _silence() -> Iterator[None]:
    """Until it has joined, Ray's C++ has no log file, and writes to the terminal."""
    kept = {stream: os.dup(stream) for stream in (1, 2)}
    with Path(os.devnull).open("wb") as nowhere:
        for stream in kept:
            os.dup2(nowhere.fileno(), stream)
    try:
        yield
    finally:
        for stream, copy in kept.items():
            os.dup2(copy, stream)
            os.close(copy)


def split_address(address: str) -> tuple[str, str]:
    host, _, port = address.rpartition(":")
    return host.strip("[]"), port


def join_address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def check_reachable(address: str | None) -> None:
    """Ray itself would go on trying for many minutes."""
    host, port = split_address(address or "")
    if not port.isdecimal():
        return
    try:
        socket.create_connection((host, int(port)), timeout=10).close()
    except OSError as error:
        raise HostError(
            f"No Ray cluster answers at {address} ({error}). Check the address, or leave out --ray."
        ) from None


def check_head(ray: Any) -> None:
    """Raises HostError if the runner has lost its cluster.

    Ray's calls would wait a minute for the head, and then end this process without a word.
    """
    global _lost
    context, client = ray.get_runtime_context(), ray._private.worker.global_worker.gcs_client
    own = [ray.NodeID.from_hex(context.get_node_id())]
    for _ in range(0 if _lost else _HEAD_TRIES):
        try:
            if client.check_alive(own, timeout=_HEAD_SECONDS)[0]:
                return
            break
        except ray.exceptions.AuthenticationError:  # it is a new head
            break
        except ray.exceptions.RpcError:
            if _is_refused(context.gcs_address):
                break
    _lost = True
    raise HostError(
        f"Lost the Ray cluster at {context.gcs_address}. Its head, or the node on this machine, "
        "has stopped or is cut off."
    )


def _is_refused(address: str) -> bool:
    host, port = split_address(address)
    try:
        socket.create_connection((host, int(port)), timeout=1).close()
    except OSError as error:
        return isinstance(error, ConnectionRefusedError)
    return False


def fetch_object(reference: Any) -> Any:
    """For a worker. Ray copies an object to a node once, for all the workers there."""
    import ray

    return ray.get(reference)
