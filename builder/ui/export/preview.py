"""Shows an export as it will be saved, or why there is nothing to show yet."""

import csv
import io
import struct
from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QPlainTextEdit, QProgressBar, QSizePolicy, QStackedWidget, QWidget

from builder.export import as_rich_text
from builder.export.html import table_as_rich_text
from builder.export.page import Page, Picture, TextTable
from builder.export.request import Export, Format
from builder.ui import theme
from builder.ui.text_view import TextView
from builder.ui.widgets import Button, Label, Panel, column, height_for_width, page, row, scrolling

_GAP = 16
_TEXT_MARGIN = 24
_LONGEST_SOURCE = 200_000
_SIZE_IN_A_PNG = 16


class SheetPreview(QWidget):
    """One sheet, decoded when it first comes into sight."""

    def __init__(self, png: bytes, number: int) -> None:
        super().__init__()
        self._png, self._size = png, QSize(*struct.unpack_from(">II", png, _SIZE_IN_A_PNG))
        self._image = QImage()
        self.setAccessibleName(f"Page {number}")
        self.setSizePolicy(height_for_width(QSizePolicy.Policy.Expanding))

    def heightForWidth(self, width: int) -> int:  # noqa: N802
        return width * self._size.height() // self._size.width()

    def paintEvent(self, event: QPaintEvent) -> None:
        dots = self.size() * self.devicePixelRatioF()
        if self._image.size() != dots:
            smooth = Qt.TransformationMode.SmoothTransformation
            self._image = QImage.fromData(self._png).scaled(dots, mode=smooth)
        with QPainter(self) as painter:
            painter.drawImage(self.rect(), self._image)
            painter.setPen(QColor(theme.colours().line))
            painter.drawRect(QRect(0, 0, self.width() - 1, self.height() - 1))


class ExportPreview(QStackedWidget):
    def __init__(self, stop_or_retry: Callable[[], None]) -> None:
        super().__init__()
        self._message = Label(role="muted", wrap=True)
        self._message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName("Progress")
        self._bar.setFixedWidth(280)
        self._button = Button("Stop", stop_or_retry)
        middle = (self._message, row(None, self._bar, None), row(None, self._button, None))
        self._waiting = Panel("card", column(None, *middle, None, spacing=14, margin=40))
        self.source = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.source.setAccessibleName("Preview of the file")
        self.text = TextView("Preview of the page")
        self.text.document().setDocumentMargin(_TEXT_MARGIN)
        self.sheets = scrolling()
        self.sheets.setAccessibleName("Preview of the pages")
        self.sheets.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        for view in (self._waiting, self.source, self.text, self.sheets):
            self.addWidget(view)

    def show_message(self, message: str, busy: bool) -> None:
        self._message.setText(message)
        self._bar.setRange(0, 0 if busy else 1)
        self._bar.setVisible(busy)
        self._button.rename("Stop" if busy else "Try again")
        self.setCurrentWidget(self._waiting)

    def show_progress(self, stage: str, done: int, total: int) -> None:
        self._message.setText(
            f"{stage}: {done / total:.0%}" if done < total else "Laying out the pages…"
        )
        self._bar.setRange(0, total)
        self._bar.setValue(done)

    def show_export(self, export: Export) -> None:
        if export.previews:
            self._show_sheets(export.previews)
        elif isinstance(export.content, Page):
            self.text.setHtml(as_rich_text(self._narrowed(export.content), theme.colours()))
            self.setCurrentWidget(self.text)
        elif export.format is Format.CSV and isinstance(export.content, bytes):
            self.text.setHtml(table_as_rich_text(_table_in(export.content), theme.colours()))
            self.setCurrentWidget(self.text)
        elif isinstance(export.content, bytes):
            self.source.setPlainText(export.content[:_LONGEST_SOURCE].decode(errors="replace"))
            self.setCurrentWidget(self.source)

    def _narrowed(self, shown: Page) -> Page:
        room = self.width() - 3 * _TEXT_MARGIN
        parts = (
            replace(part, width=min(part.width, room)) if isinstance(part, Picture) else part
            for part in shown.parts
        )
        return replace(shown, parts=tuple(parts))

    def _show_sheets(self, previews: Sequence[bytes]) -> None:
        sheets = (SheetPreview(png, number) for number, png in enumerate(previews, 1))
        self.sheets.setWidget(page(column(*sheets, spacing=_GAP)))
        self.setCurrentWidget(self.sheets)


def _table_in(sheet: bytes) -> TextTable:
    head, *rows = map(tuple, csv.reader(io.StringIO(sheet.decode("utf-8-sig"), newline="")))
    return TextTable(head, tuple(rows))
