import pytest

from builder.live import host


@pytest.fixture(autouse=True)
def same_deals(monkeypatch):
    monkeypatch.setattr(host, "new_seed", lambda: 7)
