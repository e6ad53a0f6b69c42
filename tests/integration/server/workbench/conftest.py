import pytest


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr("nomercy_server.workbench.tries.GAMES", 6)
