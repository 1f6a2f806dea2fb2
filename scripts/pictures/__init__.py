"""The manual's pictures. Each function is given a `Stage`, and returns a widget or an image."""

from inspect import getmembers, isfunction
from pathlib import Path

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from pictures import design, exports, friends, lab, play
from pictures.stage import Stage

PICTURES = {
    name.replace("_", "-"): function
    for module in (design, exports, friends, lab, play)
    for name, function in getmembers(module, isfunction)
    if function.__module__ == module.__name__ and not name.startswith("_")
}


def take(name: str, path: Path) -> None:
    with Stage() as stage:
        shown = PICTURES[name](stage)
        for _ in range(3):  # Charts are drawn only after their library has loaded.
            stage.wait(0.5)
        image: QImage = shown.grab().toImage() if isinstance(shown, QWidget) else shown
        if not image.convertToFormat(QImage.Format.Format_RGB888).save(str(path), quality=0):
            raise SystemExit(f"{path} could not be written.")
