"""Text flow: the parts of a page, set in boxes of one size."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QPainter,
    QTextBlock,
    QTextBlockFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
)

from builder.export.html import USUAL_TEXT_SIZE, parts_as_rich_text
from builder.export.page import Part
from builder.export.paper.lettering import font
from builder.export.paper.sheets import saved

_SHORT_BLOCK_IN_TEXT_SIZES = 8
_MOST_BOXES_TO_TIDY = 30
_PICTURE = "\ufffc"


class TextFlow:
    """`head_room` is left empty at the top of the first box."""

    def __init__(
        self,
        parts: Iterable[Part],
        accent: str,
        box: QSizeF,
        head_room: float = 0,
        size: int = USUAL_TEXT_SIZE,
    ) -> None:
        self._box = box = QSizeF(box.width(), int(box.height()))  # Qt rounds a fraction.
        self._document = document = QTextDocument()
        document.setDefaultFont(font(size))
        document.setUseDesignMetrics(True)
        document.setDocumentMargin(0)
        document.setHtml(parts_as_rich_text(parts, accent, size))
        self._leave_room(head_room)
        document.setPageSize(box)
        if len(self) <= _MOST_BOXES_TO_TIDY:
            self._choose_breaks(_SHORT_BLOCK_IN_TEXT_SIZES * size)

    def __len__(self) -> int:
        return self._document.pageCount()

    def paint(self, painter: QPainter, corner: QPointF, number: int = 0) -> None:
        context = QAbstractTextDocumentLayout.PaintContext()
        context.clip = QRectF(QPointF(0, number * self._box.height()), self._box).adjusted(
            0, 0, 0, -0.1
        )
        with saved(painter):
            painter.translate(corner - context.clip.topLeft())
            painter.setClipRect(context.clip, Qt.ClipOperation.IntersectClip)
            self._document.documentLayout().draw(painter, context)

    def _leave_room(self, height: float) -> None:
        if height:
            cursor = QTextCursor(self._document)
            first = cursor.blockFormat()
            cursor.insertBlock(first)
            cursor.movePosition(QTextCursor.MoveOperation.Start)
            spacer = QTextBlockFormat()
            spacer.setLineHeight(height, QTextBlockFormat.LineHeightTypes.FixedHeight.value)
            cursor.setBlockFormat(spacer)

    def _choose_breaks(self, short: float) -> None:
        """Keep whole each short block, each aside, and each heading with its text."""
        block, height = self._document.begin(), self._box.height()
        while block.isValid():
            last = block
            while last.blockFormat().headingLevel() and last.next().isValid():
                last = last.next()
            top, bottom = self._extent(block)[0], self._extent(last)[1]
            if last != block and QTextCursor(last).currentTable():
                bottom += short / 2
            straddles = top // height < bottom // height and top % height > short
            keep = bottom - top < short or last != block or _PICTURE in block.text()
            if table := QTextCursor(block).currentTable():
                keep = table.rows() == table.columns() == 1 and bottom - top < height / 2
            if straddles and keep:
                self._break_before(block)
            block = block.next()

    def _break_before(self, block: QTextBlock) -> None:
        cursor, before = QTextCursor(block), QTextFormat.PageBreakFlag.PageBreak_AlwaysBefore
        if table := cursor.currentTable():
            frame = table.format()
            frame.setPageBreakPolicy(before)
            table.setFormat(frame)
        else:
            style = block.blockFormat()
            style.setPageBreakPolicy(before)
            cursor.setBlockFormat(style)
        # Lays it all out again: Qt's partial layout drops the text between tables.
        self._document.setPageSize(self._box)

    def _extent(self, block: QTextBlock) -> tuple[float, float]:
        """The top of its first line, and of its last."""
        top = self._document.documentLayout().blockBoundingRect(block).top()
        layout = block.layout()
        if not layout.lineCount():
            return top, top
        return top + layout.lineAt(0).y(), top + layout.lineAt(layout.lineCount() - 1).y()
