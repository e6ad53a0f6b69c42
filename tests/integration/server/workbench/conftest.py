import pytest


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr("nomercy_server.workbench.tries.GAMES", 6)
    # In a test's own process, the cap would count all that the process has started.
    monkeypatch.setattr("nomercy_server.workbench.tries.SECONDS", 3600)
