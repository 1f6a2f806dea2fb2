"""The dialog of suggestions for a plain rules text, for the designer to accept or not."""

from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from builder.document import Clue, Suggestion
from builder.engine.words import capitalised
from builder.ui.widgets import Button, Label, Panel, column, literal, page, row, scrolling

_KINDS = {"block": "Block", "players": "Players", "table": "Table", "settings": "Setting"}


class SuggestionDialog(QDialog):
    def __init__(self, suggestion: Suggestion, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("What these rules seem to describe")
        self.ticks: dict[Clue, QCheckBox] = {}
        cards = column(*map(self._card, suggestion.clues), None, spacing=6)
        accept = Button("Use the ticked ones", self.accept, "primary")
        accept.setDefault(True)
        self.setLayout(
            column(
                Label(self.windowTitle(), "title"),
                Label(
                    "Each guess shows the sentence behind it. Untick any that is wrong.",
                    "muted",
                ),
                scrolling(page(cards)),
                row(None, Button("Not now", self.reject), accept),
                spacing=10,
                margin=22,
            )
        )
        self.resize(660, 560)

    def ticked(self) -> list[Clue]:
        return [clue for clue, tick in self.ticks.items() if tick.isChecked()]

    def _card(self, clue: Clue) -> QWidget:
        tick = self.ticks[clue] = QCheckBox(literal(capitalised(clue.label)))
        tick.setChecked(True)
        tick.setAccessibleName(capitalised(clue.label))
        tick.setAccessibleDescription(clue.sentence)
        sentence = Label(f"“{clue.sentence}”", "muted", wrap=True)
        sentence.setContentsMargins(22, 0, 0, 0)
        top = row(tick, None, Label(_KINDS[clue.kind].upper(), "caption"))
        return Panel("card", column(top, sentence, spacing=2, margin=9))
