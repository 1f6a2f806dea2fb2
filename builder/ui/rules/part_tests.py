"""Part tests: a few minutes' trial of one or two blocks with people, and how each went."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from builder.catalog import PART_TESTS, PartTest
from builder.document import Design, Report, tests_for
from builder.engine.words import capitalised
from builder.ui.design.words import quoted
from builder.ui.fields import ChoiceField, TextField
from builder.ui.flow import FlowLayout
from builder.ui.live_column import Recipe
from builder.ui.rules.sheet import RulesSheet
from builder.ui.session import Session
from builder.ui.widgets import Button, Label, Panel, column, page, row

_MATCHES = {None: "Not said", "yes": "Yes", "partly": "Partly", "no": "No"}


class PartTestSheet(RulesSheet):
    def contents(self) -> Iterator[Recipe]:
        tests = tests_for(self.session.design)
        about = "A part test tries one or two blocks with real people, in a few minutes."
        yield partial(Label, about, "muted", True)
        for test in tests:
            yield partial(ReportCard, self.session, test)
        if not tests:
            alone = [
                quoted(test.blocks[0]) for test in PART_TESTS.values() if len(test.blocks) == 1
            ]
            advice = f"No block on the canvas has one. These do: {', '.join(alone)}."
            yield partial(Label, advice, "", True)


class ReportCard(Panel):
    def __init__(self, session: Session, test: PartTest) -> None:
        super().__init__("card")
        self._session = session
        self._test = test
        words = dict.fromkeys((*test.feelings, *self._report(session.design).feelings[:30]))
        self.feelings = {word: Button(word, partial(self._toggle, word), "chip") for word in words}
        self.match = ChoiceField(
            f"{test.name}: did it match?", _MATCHES, lambda match: self._change(match=match)
        )
        self.match.setFixedWidth(120)
        remark = TextField(
            session,
            f"Note on {test.name}",
            lambda design: self._report(design).note,
            lambda design, text: self._with(design, note=text),
            lines=2,
        )
        about = f"{capitalised(test.about)}, for {' with '.join(map(quoted, test.blocks))}."
        self.setLayout(
            column(
                Label(test.name, "heading"),
                Label(about, "muted", wrap=True),
                page(FlowLayout(Label("It felt"), *self.feelings.values())),
                row(Label("Did that match your aim?"), self.match, None),
                Label("What would you change next time?"),
                remark,
                margin=12,
            )
        )
        self._follow()
        session.changed.connect(self._follow)

    def _report(self, design: Design) -> Report:
        return design.tests.get(self._test.id, Report())

    def _with(self, design: Design, **changes: Any) -> Design:
        report = replace(self._report(design), **changes)
        return design.with_report(self._test.id, None if report == Report() else report)

    def _change(self, **changes: Any) -> None:
        self._session.edit("Report a part test", self._with(self._session.design, **changes))

    def _toggle(self, word: str) -> None:
        felt = self._report(self._session.design).feelings
        others = tuple(other for other in felt if other != word)
        self._change(feelings=others if word in felt else (*felt, word))

    def _follow(self) -> None:
        report = self._report(self._session.design)
        self.match.show_value(report.match)
        for word, button in self.feelings.items():
            button.setCheckable(True)
            button.setChecked(word in report.feelings)
