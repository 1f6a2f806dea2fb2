"""The phones' form, for someone who has no phone."""

from PySide6.QtWidgets import QDialog, QGridLayout, QLayout, QLineEdit, QWidget

from builder.lab.playtests import RATING_SCALE
from builder.room.requests import Rate
from builder.room.screens import RatingForm
from builder.ui.lab.forms import Stars
from builder.ui.lab.parts import named
from builder.ui.widgets import Button, Label, column, page, row, scrolling

_ACROSS = 3


class RatingDialog(QDialog):
    def __init__(self, parent: QWidget, form: RatingForm) -> None:
        super().__init__(parent)
        self.setWindowTitle("How did it feel?")
        self._game, grid = form["game"], QGridLayout()
        self._stars = {each["id"]: Stars(each["text"]) for each in form["feelings"]}
        for place, each in enumerate(form["feelings"]):
            line = column(Label(each["text"]), self._stars[each["id"]], spacing=3)
            grid.addLayout(line, *divmod(place, _ACROSS))
        fields = column(Label(f"Rate any of these: {RATING_SCALE}.", "muted"), grid)
        asked = {each["id"]: each["text"] for each in form["questions"]} | {"": "Anything else?"}
        self._answers = {key: named(QLineEdit(maxLength=1000), text) for key, text in asked.items()}
        for key, text in asked.items():
            fields.addLayout(column(Label(text, wrap=True), self._answers[key], spacing=3))
        fields.addStretch(1)
        buttons = row(None, Button("Cancel", self.reject), Button("Send", self.accept, "primary"))
        title = Label("How did it feel?", "title")
        whole = column(title, scrolling(page(fields)), buttons, margin=20)
        whole.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(whole)
        self.setMinimumSize(620, 260)
        self.resize(720, min(580, fields.sizeHint().height() + 170))

    @property
    def rate(self) -> Rate:
        ratings = {key: int(stars.text()) for key, stars in self._stars.items() if stars.text()}
        answers = {key: field.text() for key, field in self._answers.items() if field.text()}
        note = answers.pop("", "")
        return Rate(self._game, ratings, answers, note)
