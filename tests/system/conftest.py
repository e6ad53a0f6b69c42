"""System tests have what users run: the command, Ray, the server, a browser, an install."""

import shutil

import pytest

from nomercy_runner.cluster.executor import ray_executor
from tests.support import need, need_sandbox


@pytest.fixture(scope="session")
def shared_ray():
    """One for all the tests of a process, since starting it takes seconds."""
    with ray_executor(None, 2, print) as executor:
        yield executor


@pytest.fixture
def ray(shared_ray, monkeypatch):
    """Makes the test's tournaments play on Ray."""
    monkeypatch.setattr("tests.support.RAY", shared_ray)
    return shared_ray


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import expect, sync_playwright  # which scripts/test-pythons lacks

    expect.set_options(timeout=60_000)
    need("chromium")
    need_sandbox()  # now, since Playwright's event loop would be in its way
    quiet = [
        "--disable-quic",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    ]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
