"""The parts of a page, flowed through boxes of one size."""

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

_LINES_FOR_A_HEADING = 4.5


class Flow:
    """`head_room` is left empty at the top of the first box."""

    def __init__(
        self,
        parts: Iterable[Part],
        accent: str,
        box: QSizeF,
        head_room: float = 0,
        size: int = USUAL_TEXT_SIZE,
    ) -> None:
        self._box = box
        self._document = document = QTextDocument()
        document.setDefaultFont(font(size))
        document.setUseDesignMetrics(True)
        document.setDocumentMargin(0)
        document.setHtml(parts_as_rich_text(parts, accent, size))
        self._leave_room(head_room)
        document.setPageSize(box)
        self._keep_headings_with_their_text(_LINES_FOR_A_HEADING * size)

    def __len__(self) -> int:
        return self._document.pageCount()

    def paint(self, painter: QPainter, corner: QPointF, number: int = 0) -> None:
        context = QAbstractTextDocumentLayout.PaintContext()
        context.clip = QRectF(QPointF(0, number * self._box.height()), self._box)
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

    def _keep_headings_with_their_text(self, least_room: float) -> None:
        block, height = self._document.begin(), self._box.height()
        while block.isValid():
            style = block.blockFormat()
            if style.headingLevel():
                follower = block.next()
                while follower.blockFormat().headingLevel():
                    follower = follower.next()
                top = self._top(block)
                apart = follower.isValid() and self._top(follower) // height > top // height
                if top % height > least_room and (apart or height - top % height < least_room):
                    style.setPageBreakPolicy(QTextFormat.PageBreakFlag.PageBreak_AlwaysBefore)
                    QTextCursor(block).setBlockFormat(style)
                    # Lays it all out again: Qt's partial layout drops the text between tables.
                    self._document.setPageSize(self._box)
            block = block.next()

    def _top(self, block: QTextBlock) -> float:
        top = self._document.documentLayout().blockBoundingRect(block).top()
        layout = block.layout()
        return top + (layout.lineAt(0).y() if layout.lineCount() else 0)
