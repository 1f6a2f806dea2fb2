"""Sheets, and the devices that they are painted on. Lengths are CSS pixels: 96 to the inch."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from math import ceil

from PySide6.QtCore import QBuffer, QCoreApplication, QIODevice, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QImageWriter, QPageSize, QPainter, QPdfWriter
from PySide6.QtWidgets import QApplication

from builder.export.request import Paper

INCH = 96
MARGIN = 64

Sheet = Callable[[QPainter], None]

_SIZES = {Paper.A4: QPageSize.PageSizeId.A4, Paper.LETTER: QPageSize.PageSizeId.Letter}
_PDF_DOTS_PER_INCH = 960
_PROOF_SCALE = 1.5


@cache
def start_qt() -> QCoreApplication:
    """Fonts need an application, but not a display. The cache keeps it alive."""
    if running := QApplication.instance():
        return running
    # Windows always has its own platform, and its offscreen one finds no fonts.
    platform = [] if sys.platform == "win32" else ["-platform", "offscreen"]
    os.environ.setdefault("QT_LOGGING_RULES", "qt.text.font.*=false")
    return QApplication(["builder", *platform])


def size_of(paper: Paper) -> QSizeF:
    return QPageSize.size(_SIZES[paper], QPageSize.Unit.Inch) * INCH


def within_margins(paper: Paper) -> QRectF:
    size = size_of(paper)
    return QRectF(MARGIN, MARGIN, size.width() - 2 * MARGIN, size.height() - 2 * MARGIN)


@contextmanager
def saved(painter: QPainter) -> Iterator[None]:
    painter.save()
    try:
        yield
    finally:
        painter.restore()


def as_pdf(sheets: Sequence[Sheet], paper: Paper, title: str) -> bytes:
    buffer = _buffer()
    writer = QPdfWriter(buffer)
    writer.setPageSize(QPageSize(_SIZES[paper]))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(_PDF_DOTS_PER_INCH)
    writer.setTitle(title)
    writer.setCreator("Playtest Builder")
    with QPainter(writer) as painter:
        for number, sheet in enumerate(sheets):
            if number:
                writer.newPage()
            _paint(painter, sheet, _PDF_DOTS_PER_INCH / INCH)
    return bytes(buffer.data().data())


def as_png(sheet: Sheet, size: QSizeF, scale: float = _PROOF_SCALE) -> bytes:
    width, height = ceil(size.width() * scale), ceil(size.height() * scale)
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    with QPainter(image) as painter:
        _paint(painter, sheet, scale)
    return png_of(image)


def png_of(image: QImage) -> bytes:
    buffer = _buffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def _paint(painter: QPainter, sheet: Sheet, scale: float) -> None:
    hint = QPainter.RenderHint
    with saved(painter):
        painter.setRenderHints(
            hint.Antialiasing | hint.SmoothPixmapTransform | hint.LosslessImageRendering
        )
        painter.scale(scale, scale)
        sheet(painter)


def _buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    return buffer
