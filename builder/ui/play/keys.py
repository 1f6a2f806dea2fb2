"""A key press, by the name that frames give to keys."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from builder.tables.frame import ENTER

_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


def key_name(event: QKeyEvent, may_repeat: bool = False) -> str:
    """Empty for one that is not for the table: a shortcut, or a key that is held down."""
    if event.modifiers() & _COMMAND_KEYS or (event.isAutoRepeat() and not may_repeat):
        return ""
    return QKeySequence(event.key()).toString().replace("Return", ENTER)
