"""What each rule is worth: dead, dominant, or ignored by the bots."""

from functools import partial

from PySide6.QtWidgets import QWidget

from builder.lab.worth import METHOD, WORDS, RuleWorth, Worths, worth_of
from builder.ui.lab.experiment import Experiment, Work
from builder.ui.live_column import LiveColumn
from builder.ui.session import Session
from builder.ui.widgets import EmptyState, Glyph, Label, Panel, Stretched, row, scrolling

_ADVICE = "For each block and house rule, a bot that may not use it plays bots that may."
_MARKS = {
    "dominant": ("warning", "warning"),
    "trap": ("warning", "danger"),
    "dead": ("warning", "warning"),
    "ignored": ("question", "muted"),
    "useful": ("check", "good"),
}


class WorthPage(Experiment[Worths]):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Weigh the rules", 400, 2000)
        self._list = LiveColumn(spacing=6)
        empty = EmptyState("lab", "What is each rule worth?", _ADVICE)
        self.lay_out((), empty, scrolling(self._list))

    def work(self) -> Work[Worths]:
        design = self.session.design
        return lambda plan, workers, watch, _: worth_of(design, plan, workers, watch)

    def show_found(self, found: Worths) -> None:
        cards = (partial(_card, each) for each in found.shown)
        self._list.describe([partial(Label, METHOD, "muted", True), *cards])


def _card(rule: RuleWorth) -> QWidget:
    mark = Glyph(*_MARKS.get(rule.worth, ("info", "muted")))
    name = Stretched(Label(rule.name, "heading", True), 3)
    worth = Stretched(Label(WORDS[rule.worth], wrap=True), 2)
    text = Stretched(Label(rule.text, "muted", True), 9)
    return Panel("card", row(4, mark, name, worth, text, margin=10, spacing=12))
