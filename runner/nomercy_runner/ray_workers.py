"""Workers as Ray actors. This is the only module that imports Ray.

A stock Ray asks cloud metadata addresses what it is running on, even with usage statistics off,
and listens on every interface. What prevents that here rests on Ray's internals, so its version
is pinned, and tests/test_network.py watches every connection of a whole tournament.
"""

import logging
import math
import os
import secrets
import site
import socket
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, Final, NamedTuple

from nomercy.bundles.program import Program
from nomercy.errors import HostError
from nomercy_runner.dispatch import Job
from nomercy_runner.sweeper import MARK, swept_folder
from nomercy_runner.units import Unit, UnitResult
from nomercy_runner.worker import Setup, Worker

_ALWAYS: Final = {
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_ENABLE_UV_RUN_RUNTIME_ENV": "0",  # or `uv run` makes Ray ship the working folder
}
_TOKEN: Final = secrets.token_hex(32)  # Ray reads it once in a process
_OBJECT_STORE_BYTES: Final = 256 * 2**20  # bundles that do not fit are spilled to disk


@contextmanager
def ray_session(address: str | None, workers: int | None) -> Iterator[None]:
    """Join the cluster at the address, or run a private Ray for the length of the block.

    Ray reads its settings on import, so one process can do only one of the two.
    """
    with ExitStack() as stack:
        if address:
            _check_reachable(address)
            variables, options = _ALWAYS, dict[str, Any](address=address)
        else:
            variables, options = _embedded(stack.enter_context(swept_folder()), workers)
        with _environment(variables):  # Ray's processes inherit it, and ours need it no longer
            import ray

            stack.callback(ray.shutdown)
            try:
                ray.init(**options, log_to_driver=False, logging_level=logging.ERROR)
            except Exception as error:
                doing = f"join the Ray cluster at {address}" if address else "start Ray"
                raise HostError(f"Cannot {doing}: {error}") from error
        yield


def _embedded(home: Path, workers: int | None) -> tuple[dict[str, str], dict[str, Any]]:
    """The environment variables and options of a private Ray."""
    # Ray skips cloud detection when HOME holds a cluster's file.
    (home / "ray_bootstrap_config.yaml").write_text("max_workers: 0\n")
    variables = {
        "HOME": str(home),
        "PYTHONUSERBASE": site.getuserbase(),  # which would move with HOME
        MARK: str(home),  # also puts the workers' unpacked bundles there
        "SPT_NOENV": "1",  # or Ray's agents would overwrite that mark with their titles
        "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # despite its name, binds to loopback everywhere
        "RAY_AUTH_MODE": "token",  # other users of this machine can reach loopback too
        "RAY_AUTH_TOKEN": _TOKEN,
        "RAY_USE_TLS": "0",
        "RAY_worker_niceness": "0",  # bots inherit it, and at Ray's 15 a busy host starves them
    }
    options = {
        "address": "local",  # or it would join any Ray that happens to be running
        "num_cpus": workers,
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


def _check_reachable(address: str) -> None:
    """Ray itself would go on trying for many minutes."""
    host, _, port = address.rpartition(":")
    if not port.isdecimal():
        return
    try:
        socket.create_connection((host.strip("[]"), int(port)), timeout=10).close()
    except OSError as error:
        raise HostError(
            f"No Ray cluster answers at {address} ({error}). Check the address, or leave out --ray."
        ) from None


class _Briefing(NamedTuple):
    setup: Setup
    field: Mapping[int, Program]
    bundles: Mapping[str, Any]  # references, so a bundle travels only to the nodes that use it
    neighbours: int


class _Actor:
    """It is briefed with each call, since Ray restarts an actor best if it has no arguments."""

    def __init__(self) -> None:
        self._worker: Worker | None = None
        self._bundles: Mapping[str, Any] = {}

    def ready(self) -> None:
        """Returns once Ray has found a core for this actor."""

    def play(self, briefing: _Briefing, unit: Unit) -> UnitResult:
        self._bundles = briefing.bundles
        self._worker = self._worker or Worker(briefing.setup, self._fetch, briefing.neighbours)
        return self._worker.play(unit, briefing.field)

    def _fetch(self, bundle: str) -> bytes:
        import ray

        return bytes(ray.get(self._bundles[bundle]))

    def close(self) -> None:
        if self._worker:
            self._worker.close()


class RayCrew:
    """One actor for each worker, so that its bots stay warm. Needs a `ray_session`."""

    def __init__(self, setup: Setup, workers: int | None) -> None:
        import ray

        self._ray: Any = ray
        self.size = workers or max(1, int(self._ray.cluster_resources().get("CPU", 1)))
        self._setup = setup
        self._bundles: dict[str, Any] = {}
        self._briefing: Any = None
        actor_class = self._ray.remote(num_cpus=1, max_restarts=-1)(_Actor)
        self._actors = [actor_class.remote() for _ in range(self.size)]
        self._idle: list[Any] = []
        self._calls: dict[Any, tuple[Any, Job | None]] = {}
        for actor in self._actors:
            self._await_ready(actor)

    def enter(self, field: Mapping[int, Program], fetch: Callable[[str], bytes]) -> None:
        """Say which bots the coming units may use. Those already warm stay so."""
        wanted = {program.bundle for program in field.values() if program.bundle}
        self._bundles = {h: self._bundles.get(h) or self._ray.put(fetch(h)) for h in wanted}
        neighbours = math.ceil(self.size / len(self._ray.nodes()))
        self._briefing = self._ray.put(_Briefing(self._setup, field, self._bundles, neighbours))

    def has_idle(self) -> bool:
        return bool(self._idle)

    def submit(self, job: Job, unit: Unit) -> None:
        actor = self._idle.pop()
        self._calls[actor.play.remote(self._briefing, unit)] = actor, job

    def wait(self) -> tuple[Job, UnitResult | HostError] | None:
        (call,), _ = self._ray.wait(list(self._calls))
        actor, job = self._calls.pop(call)
        try:
            result = self._ray.get(call)
        except self._ray.exceptions.RayError as error:
            cause = getattr(error, "cause", None) or error
            failure = HostError(f"A worker failed: {cause}")
            if job is None:
                raise failure from error
            self._await_ready(actor)
            return job, failure
        self._idle.append(actor)
        return None if job is None else (job, result)

    def close(self) -> None:
        closing = [actor.close.remote() for actor in self._idle]
        if closing:
            self._ray.wait(closing, num_returns=len(closing), timeout=10)
        for actor in self._actors:
            self._ray.kill(actor)

    def _await_ready(self, actor: Any) -> None:
        self._calls[actor.ready.options(max_task_retries=3).remote()] = actor, None
