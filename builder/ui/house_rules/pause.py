"""Waits for a pause in typing, but never for so long that a click or a command gets in first."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

_PAUSE_MS = 350
_Held = Qt.KeyboardModifier
_COMMAND_KEYS = _Held.ControlModifier | _Held.AltModifier | _Held.MetaModifier
_ENDS_IT = (QEvent.Type.MouseButtonPress, QEvent.Type.Close, QEvent.Type.FocusOut)


class TypingPause(QObject):
    def __init__(self, field: QWidget, then: Callable[[], object]) -> None:
        super().__init__(field)
        self._field = field
        self._timer = QTimer(self, interval=_PAUSE_MS, singleShot=True)
        self._timer.timeout.connect(then)
        field.installEventFilter(self)

    def wait(self) -> None:
        self._timer.start()
        self._field.window().windowHandle().installEventFilter(self)

    def end(self) -> None:
        if self._timer.isActive():
            self._timer.stop()
            self._timer.timeout.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _ENDS_IT or _may_be_a_command(event):
            self.end()
        return False


def _may_be_a_command(event: QEvent) -> bool:
    if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
        return False
    is_a_function_key = Qt.Key.Key_F1 <= event.key() <= Qt.Key.Key_F35
    return is_a_function_key or bool(event.modifiers() & _COMMAND_KEYS)
