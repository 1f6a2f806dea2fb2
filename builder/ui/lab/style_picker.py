"""The style that the bots play in: one of the named ones, or traits set by hand."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QDoubleSpinBox, QGridLayout, QWidget

from builder.bots.style import STYLES, TRAITS, USUAL, Style
from builder.ui.lab.picker import LabPicker
from builder.ui.widgets import Button, Label, column, named, row, run_dialog

_OWN = "own"
_ABOUT = "Nobody has measured these in people. Set them to suit the players that you have in mind."


class StylePicker(LabPicker):
    def __init__(self, on_pick: Callable[[], object]) -> None:
        names = {name: f"{name.replace('-', ' ')} style" for name in STYLES}
        super().__init__("Style of the bots", {**names, _OWN: "own style…"}, self._pick)
        self.style_picked, self._on_pick = USUAL, on_pick

    def _pick(self) -> None:
        if self.value == _OWN:
            form = TraitsForm(self, self.style_picked)
            if run_dialog(form):
                self.style_picked = form.style_set
            self.show_value(next((n for n in STYLES if STYLES[n] == self.style_picked), _OWN))
        else:
            self.style_picked = STYLES[self.value]
        self._on_pick()


class TraitsForm(QDialog):
    def __init__(self, parent: QWidget, style: Style) -> None:
        super().__init__(parent)
        self.setWindowTitle("The bots’ traits")
        self._fields: dict[str, QDoubleSpinBox] = {}
        grid = QGridLayout()
        grid.setHorizontalSpacing(12)
        for place, (name, trait) in enumerate(TRAITS.items()):
            field = self._fields[name] = named(QDoubleSpinBox(), trait.label)
            field.setRange(trait.low, trait.high)
            field.setSingleStep(0.25)
            field.setValue(getattr(style, name))
            about = Label(f"{trait.about} Usually {getattr(USUAL, name)}.", "small", True)
            for across, part in enumerate((Label(trait.label), field, about)):
                grid.addWidget(part, place, across)
        grid.setColumnStretch(2, 1)
        use = Button("Use these", self.accept, "primary")
        use.setDefault(True)
        foot = row(None, Button("Cancel", self.reject), use)
        self.setLayout(column(Label(_ABOUT, "muted", True), grid, foot, margin=20, spacing=14))
        self.setMinimumWidth(560)

    @property
    def style_set(self) -> Style:
        return Style._make(
            self._fields[name].value() if name in TRAITS else usual
            for name, usual in USUAL._asdict().items()
        )
