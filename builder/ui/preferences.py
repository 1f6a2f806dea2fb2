"""One person's preferences, kept between runs and never written into a game file."""

from typing import Any, Generic, TypeVar, cast

from PySide6.QtCore import QObject, QSettings, Signal

from builder.data_folder import APP

T = TypeVar("T")


class _Stored(Generic[T]):
    def __init__(self, default: T) -> None:
        self._default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self._key = name

    def __get__(self, preferences: "Preferences", owner: type) -> T:
        return preferences.recall(self._key, self._default)

    def __set__(self, preferences: "Preferences", value: T) -> None:
        if value != preferences.recall(self._key, self._default):
            preferences.remember(self._key, value)
            preferences.changed.emit()


class Preferences(QObject):
    changed = Signal()

    appearance = _Stored("system")
    """One of system, light and dark."""
    four_colour_deck = _Stored(False)
    reduced_motion = _Stored(False)
    sound = _Stored(True)
    play_forced_cards = _Stored(False)
    prose_accepted = _Stored("")
    """Fingerprints of prose that its designer has vouched for, with spaces between."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._store = QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, APP, APP)

    def recall(self, key: str, default: T) -> T:
        """Something remembered, as the type of its default."""
        return cast(T, self._store.value(key, default, type(default)))

    def remember(self, key: str, value: Any) -> None:
        self._store.setValue(key, value)
