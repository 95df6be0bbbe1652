"""What holds for every test: a private cache, and the same random examples on each run."""

import gc

import pytest
from hypothesis import HealthCheck, settings

# As the program itself does: terms are many and small, and frequent collections would take a fifth of the time.
gc.set_threshold(200_000, 20, 20)

# No deadline: speed is measured in bench/, and a busy machine must not fail a test.
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def _private_environment(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPECCHECK_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("COLUMNS", "80")
        for name in ("NO_COLOR", "FORCE_COLOR", "SPECCHECK_DEBUG"):
            patch.delenv(name, raising=False)
        yield


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    """The folder of a cache that this test alone uses."""
    monkeypatch.setenv("SPECCHECK_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"
