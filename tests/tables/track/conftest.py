import pytest

from tests.tables.track.support import Race, race


@pytest.fixture
def start(monkeypatch):
    def started(add="", at=(), rules=(), made=None, **settings):
        return Race(monkeypatch, made or race(add, rules, **settings), at)

    return started
