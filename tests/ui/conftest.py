import pytest
from PySide6.QtCore import QSettings

from builder.blocks.opening import open_game
from builder.ui import theme
from builder.ui.session import Session


@pytest.fixture(autouse=True)
def own_folders(qapp, tmp_path, monkeypatch):
    """Keeps each test's preferences and unsaved work away from the real ones."""
    home = tmp_path / "app"
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(home / "config"))
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "data"))
    theme.apply("light")


@pytest.fixture
def session_on(qapp):
    """Makes a session on a bundled game, by name."""
    return lambda name: Session(open_game(name))


@pytest.fixture
def session(session_on):
    return session_on("kemps")
