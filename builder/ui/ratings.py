"""The fields in which people rate feelings."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from builder.lab.playtests import HIGHEST_RATING, LOWEST_RATING
from builder.ui.widgets import Button, row

_ACROSS = 3


class RatingButtons(QWidget):
    """One person's rating. Pressing it again takes it back."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._chips = []
        for rating in range(LOWEST_RATING, HIGHEST_RATING + 1):
            chip = Button(str(rating), partial(self._pick, str(rating)), "chip")
            chip.setAccessibleName(f"{name}: {rating}")
            chip.setCheckable(True)
            self._chips.append(chip)
        self.setLayout(row(*self._chips, None, spacing=3))

    def text(self) -> str:
        return "".join(chip.text() for chip in self._chips if chip.isChecked())

    def _pick(self, rating: str) -> None:
        for chip in self._chips:
            chip.setChecked(chip.isChecked() and chip.text() == rating)


def rating_grid(fields: Iterable[QLayout]) -> QGridLayout:
    grid = QGridLayout()
    for place, field in enumerate(fields):
        grid.addLayout(field, *divmod(place, _ACROSS))
    for place in range(_ACROSS):
        grid.setColumnStretch(place, 1)
    return grid
