import pytest
from hypothesis import HealthCheck, settings

from nomercy_runner.ray_workers import ray_session

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.support")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has its own data folder."""
    monkeypatch.setenv("NOMERCY_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("NOMERCY_DATABASE_URL", raising=False)
    return tmp_path / "home"


@pytest.fixture(scope="session")
def ray():
    """One embedded Ray for all the tests of a process, since starting it takes seconds."""
    with ray_session(None, workers=3):
        yield
