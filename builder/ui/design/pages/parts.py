"""The pieces from which the inspector's pages are made."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from builder.blocks.compiled import Fix
from builder.catalog import BLOCKS
from builder.engine.words import capitalised
from builder.ui.design import changes
from builder.ui.fields import ChoiceField
from builder.ui.live_column import Recipe
from builder.ui.notes import Offer
from builder.ui.session import Session
from builder.ui.widgets import Button, Glyph, Label, Panel, column, page, row


def page_head(
    glyph: str, colour: str, kind: str, title: str, session: Session | None = None
) -> QWidget:
    """With a session, it has the way back to the game's own page."""
    top = row(Glyph(glyph, colour, 16), Label(kind.upper(), "caption"), None, spacing=6)
    if session is not None:
        back = Button(
            "", partial(session.select, None), "quiet", "close", "Back to the game’s settings"
        )
        back.setFixedSize(24, 24)
        top.addWidget(back)
    return page(column(top, Label(capitalised(title[:120]), "title", wrap=True), spacing=2))


def caption(text: str) -> Recipe:
    return partial(_caption, text)


def _caption(text: str) -> QWidget:
    label = Label(text.upper(), "caption")
    label.setContentsMargins(0, 10, 0, 0)
    return label


def words(text: str) -> Recipe:
    return partial(Label, text, "", True)


def rule_text(text: str) -> Recipe:
    return partial(_rule_text, text)


def _rule_text(text: str) -> QWidget:
    return page(_paragraphs(text))


def _paragraphs(text: str) -> QVBoxLayout:
    """One to a line, with a bullet for a leading dash. Nothing is read as markup."""
    lines = column(spacing=6)
    for line in filter(None, text.splitlines()):
        if line.startswith("- "):
            entry = row(spacing=6)
            entry.addWidget(Label("•"), 0, Qt.AlignmentFlag.AlignTop)
            entry.addWidget(Label(line[2:], wrap=True), 1)
            lines.addLayout(entry)
        else:
            lines.addWidget(Label(line, wrap=True))
    return lines


def aside(text: str) -> Recipe:
    return partial(Label, text, "small", True)


def card(glyph: str, heading: str, text: str, *offers: Offer) -> QWidget:
    top = row(Glyph(glyph, "accent", 15), Label(heading, "heading"), None, spacing=6)
    body = column(top, _paragraphs(text), spacing=6, margin=11)
    if offers:
        body.addLayout(row(*(offer.button() for offer in offers), None))
    return Panel("card", body)


def offers_of(session: Session, fixes: Iterable[Fix]) -> list[Offer]:
    return [Offer(fix.label, changes.apply_fix, (session, fix)) for fix in fixes]


def reorder_offers(
    index: int, count: int, move_to: Callable[..., object], *arguments: object
) -> list[Offer]:
    """Earlier and Later, where there is room. The new index is the last argument of `move_to`."""
    return [
        Offer(label, move_to, (*arguments, index + by), glyph)
        for label, by, glyph in (("Earlier", -1, "up"), ("Later", 1, "down"))
        if 0 <= index + by < count
    ]


def links_to(session: Session, blocks: Iterable[str]) -> list[Offer]:
    return [
        Offer(capitalised(BLOCKS[block].name), session.select, (block,), BLOCKS[block].group)
        for block in blocks
    ]


def adder(label: str, choices: Mapping[str, str], add: Callable[[str], object]) -> QWidget:
    """A drop-down that adds whatever is picked, and is then ready for another."""

    def pick(value: str) -> None:
        chooser.show_value(None)
        add(value)

    chooser = ChoiceField(label, choices, pick)
    chooser.setPlaceholderText(f"+ {label}…")
    # A long label must not make the inspector wider than its pane.
    chooser.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    chooser.show_value(None)
    return chooser
