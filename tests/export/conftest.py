import pytest

from builder.export import sample_matches


@pytest.fixture(autouse=True)
def few_samples(qapp, monkeypatch):
    monkeypatch.setattr(sample_matches, "MOST_MATCHES", 2)
