"""The title, the facts under it, and the prose."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QComboBox, QWidget

from builder.document import Design
from builder.document.parts import FACT_LABELS, PROSE_HEADINGS, as_prose
from builder.errors import BuilderError
from builder.ui.fields import LineField, TextField, title_field
from builder.ui.live_column import Recipe
from builder.ui.notes import Offer
from builder.ui.rules.sheet import RulesSheet, headed
from builder.ui.session import Session
from builder.ui.widgets import Button, Label, page, row


class ProseSheet(RulesSheet):
    def contents(self) -> Iterator[Recipe]:
        session, design = self.session, self.session.design
        yield partial(Label, "Title", "heading")
        yield partial(title_field, session)
        for fact in self.some(design.facts):
            yield partial(_fact, session, fact.label)
        yield from self.more(design.facts)
        missing = tuple(label for label in FACT_LABELS if design.fact(label) is None)
        yield partial(_adder, "Add a fact", missing, self._add_fact)
        yield partial(headed, "Introduction")
        yield partial(TextField, session, "Introduction", _intro, Design.with_intro)
        for index, section in enumerate(self.some(design.sections)):
            aside = "" if section.known else "unknown to boardgameBuilder, and kept"
            remove = Offer(
                f"Remove the section {section.heading}", _remove_section, (session, index)
            )
            yield partial(headed, section.heading, aside, remove)
            yield partial(_section, session, index, section.heading)
        yield from self.more(design.sections)
        missing = tuple(heading for heading in PROSE_HEADINGS if design.section(heading) is None)
        yield partial(_adder, "Add a section", missing, self._add_section)

    def _add_fact(self, label: str) -> None:
        design = self.session.design
        self._try("Add a fact", lambda: design.with_fact(label, design.fact(label) or ""))

    def _add_section(self, heading: str) -> None:
        design = self.session.design
        self._try(
            "Add a section", lambda: design.with_section(heading, design.section(heading) or "")
        )

    def _try(self, label: str, change: Callable[[], Design]) -> None:
        try:
            self.session.edit(label, change())
        except BuilderError as refusal:
            self.session.notice.emit(str(refusal))


def _intro(design: Design) -> str:
    return design.intro


def _fact(session: Session, label: str) -> QWidget:
    name = Label(label, "muted", wrap=True)
    name.setFixedWidth(88)
    field = LineField(
        session,
        label,
        lambda design: design.fact(label) or "",
        lambda design, text: design.with_fact(label, text),
    )

    def remove() -> None:
        session.edit("Remove a fact", session.design.with_fact(label, None))

    return page(row(name, field, Button("", remove, "quiet", "trash", f"Remove {label}")))


def _section(session: Session, index: int, heading: str) -> QWidget:
    """By position, since a file may use one heading twice."""

    def read(design: Design) -> str:
        return "".join(section.text for section in design.sections[index : index + 1])

    def write(design: Design, text: str) -> Design:
        sections = list(design.sections)
        sections[index] = replace(sections[index], text=as_prose(text))
        return replace(design, sections=tuple(sections))

    return TextField(session, heading, read, write)


def _remove_section(session: Session, index: int) -> None:
    sections = session.design.sections
    without = (*sections[:index], *sections[index + 1 :])
    session.edit("Remove a section", replace(session.design, sections=without))


def _adder(label: str, usual: tuple[str, ...], add: Callable[[str], None]) -> QWidget:
    names = QComboBox(editable=True)
    names.addItems(usual)
    names.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
    names.setAccessibleName(f"{label}: its name")
    names.setFixedWidth(250)

    def submit() -> None:
        if name := names.currentText().strip():
            add(name)

    if typed := names.lineEdit():
        typed.setPlaceholderText("Its name")
        typed.returnPressed.connect(submit)
    return page(row(names, Button(label, submit, "quiet", "plus"), None))
