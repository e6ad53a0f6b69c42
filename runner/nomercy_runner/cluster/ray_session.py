"""Starts or joins Ray. This is the only module that imports it.

A stock Ray asks cloud metadata addresses what it is running on, even with usage statistics off,
and listens on every interface. What prevents that here rests on Ray's internals, so its version
is pinned, and test_network.py watches every connection of a whole tournament.
"""

import logging
import os
import secrets
import site
import socket
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, chdir, contextmanager
from pathlib import Path
from typing import Any, Final

from nomercy.errors import HostError
from nomercy.languages.toolchains import search_path
from nomercy.launch.build_cache import CACHE_VARIABLE, cache_folder
from nomercy.options.games import usable_cores
from nomercy_runner.cluster.sweeper import MARK, swept_folder

_ALWAYS: Final = {
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_ENABLE_UV_RUN_RUNTIME_ENV": "0",  # or `uv run` makes Ray ship the working folder
}
_TOKEN: Final = secrets.token_hex(32)  # Ray reads it once in a process
_TRIES: Final = 3
_OBJECT_STORE_BYTES: Final = 256 * 2**20  # bundles that do not fit are spilled to disk


@contextmanager
def ray_session(address: str | None, workers: int | None) -> Iterator[Any]:
    """Join the cluster at the address, or run a private Ray for the length of the block.

    Yields the `ray` module.
    Ray reads its settings on import, so one process can do only one of the two.
    """
    with ExitStack() as stack:
        if address:
            check_reachable(address)
            variables, options = _ALWAYS, dict[str, Any](address=address)
        else:
            variables, options = _embedded(stack.enter_context(swept_folder()), workers)
        # Ray's workers would import from the working folder, which may hold anybody's `typer.py`.
        with _environment(variables), chdir("/"):
            import ray
            import ray._private.node

            stack.callback(ray.shutdown)
            if not address:
                _leave_out_services(ray._private.node.Node)
            try:
                _start(ray, options, tries=1 if address else _TRIES)
            except Exception as error:
                doing = f"join the Ray cluster at {address}" if address else "start Ray"
                raise HostError(f"Cannot {doing}: {error}") from error
        yield ray


def _start(ray: Any, options: Mapping[str, Any], tries: int) -> None:
    """Ray gives its agents a fixed 15 s to start, which a busy machine now and then misses."""
    for tries_left in reversed(range(tries)):
        try:
            ray.init(**options, log_to_driver=False, logging_level=logging.ERROR)
            return
        except Exception as error:
            if not (tries_left and "timed out during startup" in str(error)):
                raise
            ray.shutdown()


def _leave_out_services(node_class: Any) -> None:
    """Ray has no options for these. One machine needs none, and they are half of its start-up."""
    for service in ("monitor", "log_monitor", "api_server"):
        setattr(node_class, f"start_{service}", lambda *_, **__: None)


def _embedded(home: Path, workers: int | None) -> tuple[dict[str, str], dict[str, Any]]:
    """The environment variables and options of a private Ray."""
    # Ray skips cloud detection when HOME holds a cluster's file.
    (home / "ray_bootstrap_config.yaml").write_text("max_workers: 0\n")
    variables = {
        "HOME": str(home),
        "PYTHONUSERBASE": site.getuserbase(),  # which would move with HOME
        "PATH": search_path(),
        CACHE_VARIABLE: str(cache_folder()),  # which would move with the next
        MARK: str(home),  # also puts the workers' unpacked bundles there
        "SPT_NOENV": "1",  # or Ray's agents would overwrite that mark with their titles
        "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # despite its name, binds to loopback everywhere
        "RAY_AUTH_MODE": "token",  # other users of this machine can reach loopback too
        "RAY_AUTH_TOKEN": _TOKEN,
        "RAY_USE_TLS": "0",
        "RAY_enable_metrics_collection": "0",
        "RAY_task_events_report_interval_ms": "0",
        "RAY_memory_monitor_refresh_ms": "0",  # it kills workers when other programs fill memory
        "RAY_worker_niceness": "0",  # bots inherit it, and at Ray's 15 a busy host starves them
    }
    options = {
        "address": "local",  # or it would join any Ray that happens to be running
        "num_cpus": workers or usable_cores(),
        "num_gpus": 0,
        "include_dashboard": False,
        "object_store_memory": _OBJECT_STORE_BYTES,
        "_temp_dir": str(home),
    }
    return _ALWAYS | variables, options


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


def check_reachable(address: str | None) -> None:
    """Ray itself would go on trying for many minutes."""
    host, _, port = (address or "").rpartition(":")
    if not port.isdecimal():
        return
    try:
        socket.create_connection((host.strip("[]"), int(port)), timeout=10).close()
    except OSError as error:
        raise HostError(
            f"No Ray cluster answers at {address} ({error}). Check the address, or leave out --ray."
        ) from None


def fetch_object(reference: Any) -> Any:
    """For a worker. Ray copies an object to a node once, for all the workers there."""
    import ray

    return ray.get(reference)
