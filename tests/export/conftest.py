import pytest

from builder.export import rehearsal


@pytest.fixture(autouse=True)
def short_rehearsal(qapp, monkeypatch):
    monkeypatch.setattr(rehearsal, "MOST_MATCHES", 2)
