"""The entries of a list setting, such as contracts, in their order. Each opens its own page."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from builder.art.icons import paint_icon
from builder.catalog import BLOCKS
from builder.tables.editors import EntrySummary
from builder.ui import theme
from builder.ui.design import changes
from builder.ui.design.pages.parts import adder, aside, caption
from builder.ui.design.pages.stores import EntryList, with_unique_id
from builder.ui.live_column import Recipe
from builder.ui.notes import Offer, buttons
from builder.ui.painting import pen, rounded, write
from builder.ui.widgets import PaintedButton, tooltip


def entry_list(entries: EntryList) -> Iterator[Recipe]:
    session, editor, listed = entries.session, entries.editor, entries.read()
    setting = editor.setting
    yield caption(setting.label)
    for index, entry in enumerate(listed):
        summary = editor.summary(entry, session.compiled)
        yield partial(_EntryButton, entries, index, entry.name, summary)
    if note := editor.note(listed, session.compiled):
        yield aside(note)
    if len(listed) < editor.most:
        yield partial(_adder, entries)
    if setting.key in session.design.settings:
        arguments = (session, setting.key, setting.label, None)
        yield partial(buttons, Offer(editor.way_back, changes.set_setting, arguments, "undo"))


def _adder(entries: EntryList) -> QWidget:
    return adder(f"Add {entries.an_entry}", entries.editor.on_offer, partial(_add, entries))


def _add(entries: EntryList, offer: str) -> None:
    listed = entries.read()
    added = with_unique_id(entries.editor.new(offer), listed)
    design, block = entries.design_with([*listed, added]), entries.editor.block_for_several
    lacks_it = len(listed) == 1 and block and block not in design.played_blocks
    design = design.with_block(block) if lacks_it else design
    if entries.session.edit(f"Add {entries.an_entry}", design):
        entries.select(len(listed))
        if lacks_it:
            entries.session.notice.emit(f"Added “{BLOCKS[block].name}”, so that both are played.")


class _EntryButton(PaintedButton):
    def __init__(self, entries: EntryList, index: int, name: str, summary: EntrySummary) -> None:
        super().__init__()
        self._words = f"{index + 1}. {name}", *summary
        self.setAccessibleName(f"{entries.editor.noun.capitalize()} {index + 1}: {name}")
        self.setAccessibleDescription(" ".join(summary))
        self.setToolTip(tooltip(summary.about))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: entries.select(index))

    def sizeHint(self) -> QSize:
        return QSize(200, 42)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, box = theme.colours(), QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        name, about, remark = self._words
        lit = self.underMouse() or self.hasFocus()
        text = box.adjusted(10, 0, -26, 0)
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        with QPainter(self) as painter:
            rounded(painter, box, 8, colours.raised, pen(colours.accent if lit else colours.line))
            write(painter, text.translated(0, -8), remark, colours.muted, 11, align=right)
            room = text.adjusted(0, 0, -painter.fontMetrics().horizontalAdvance(remark) - 4, 0)
            write(painter, room.translated(0, -8), name, colours.ink, 12, bold=True)
            write(painter, text.translated(0, 9), about, colours.muted, 11)
            arrow = QRectF(box.right() - 20, box.center().y() - 6, 12, 12)
            paint_icon(painter, "right", arrow, colours.muted)
