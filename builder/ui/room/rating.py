"""The phones' form, for someone who has no phone."""

from PySide6.QtWidgets import QDialog, QLayout, QLineEdit, QWidget

from builder.lab.playtests import RATING_SCALE
from builder.room.requests import Rate
from builder.room.screens import RatingForm
from builder.ui.ratings import RatingButtons, rating_grid
from builder.ui.widgets import Button, Label, column, named, page, row, scrolling


class RatingDialog(QDialog):
    def __init__(self, parent: QWidget, form: RatingForm) -> None:
        super().__init__(parent)
        self.setWindowTitle("How did it feel?")
        self._game = form["game"]
        self._ratings = {each["id"]: RatingButtons(each["text"]) for each in form["feelings"]}
        grid = rating_grid(
            column(Label(each["text"]), self._ratings[each["id"]], spacing=3)
            for each in form["feelings"]
        )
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
        ratings = {key: int(each.text()) for key, each in self._ratings.items() if each.text()}
        answers = {key: field.text() for key, field in self._answers.items() if field.text()}
        note = answers.pop("", "")
        return Rate(self._game, ratings, answers, note)
