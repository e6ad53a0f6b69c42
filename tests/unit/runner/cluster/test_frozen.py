"""How long a worker has to start."""

from unittest.mock import Mock

import pytest

from nomercy_runner.cluster.remote_worker import SILENT_SECONDS, RemoteWorker


@pytest.mark.parametrize(("load", "frozen"), [(1, True), (60, False)])
def test_a_worker_has_longer_to_start_on_a_crowded_host(monkeypatch, load, frozen):
    monkeypatch.setattr("os.getloadavg", lambda: (load, load, load))
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    worker = RemoteWorker(ray=Mock(), actor=Mock(), node=Mock(), place=0)
    assert worker.is_frozen(2 * SILENT_SECONDS) == frozen
