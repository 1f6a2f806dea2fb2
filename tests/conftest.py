import gc
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Thousands of tests stay loaded, and each collection of garbage would walk them all."""
    gc.freeze()
    gc.set_threshold(10_000)


@pytest.fixture
def shared():
    """Other people's game files, which may lie beside the checkout but never inside it."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "games").is_dir():
        pytest.skip("the third-party game files are not here")
    return folder
