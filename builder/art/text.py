"""A designer's words in a box: in any script, with emoji, and made as small as it takes to fit."""

from functools import lru_cache
from math import ceil, hypot

from PySide6.QtCore import QPointF, QRectF, Qt, QTextBoundaryFinder
from PySide6.QtGui import (
    QColor,
    QFont,
    QGlyphRun,
    QPaintEngine,
    QPainter,
    QPixmap,
    QPixmapCache,
    QRawFont,
    QTextLayout,
    QTextOption,
)

_EM = 64
"""Text is laid out at this size and then scaled, so that it breaks alike on every device."""
_LEADING = 1.22
_STEP = 0.93
_SPLITS_WORDS_BELOW = 0.55
"""A word is broken only where it would not fit at this share of the size asked for."""
_COLOUR_TABLES = ("CBDT", "COLR", "sbix")
_PRINTED_SCALE = 3.0
_colour_families: dict[str, bool] = {}


def draw_text(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    colour: str,
    *,
    bold: bool = False,
    from_left: bool = False,
) -> None:
    """Centred on its ink, none of which leaves the box."""
    width = _line_width(text, box.width(), box.height(), size, bold)
    runs = _laid_out(text, width, bold)[0].glyphRuns()
    ink = _ink(runs)
    if ink.isEmpty():
        return
    scale = min(box.width() / max(width, ink.width()), box.height() / ink.height())
    painter.save()
    painter.translate(box.left() if from_left else box.center().x(), box.center().y())
    painter.scale(scale, scale)
    painter.translate(-(ink.left() if from_left else ink.center().x()), -ink.center().y())
    painter.setPen(QColor(colour))
    for run in runs:
        if _is_in_colour(run.rawFont()):
            _draw_emoji(painter, run)
        else:
            painter.drawGlyphRun(QPointF(), run)
    painter.restore()


def text_height(text: str, width: float, size: float, bold: bool = False) -> float:
    """That it needs at this size."""
    return _laid_out(text, width * _EM / size, bold)[0].lineCount() * _LEADING * size if text else 0


def characters(text: str) -> list[str]:
    """As a reader counts them: a letter with its accents is one, and so is any emoji."""
    finder = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, text)
    units, found, start = text.encode("utf-16-le", "replace"), [], 0
    while (end := finder.toNextBoundary()) > 0:
        found.append(units[2 * start : 2 * end].decode("utf-16-le"))
        start = end
    return found


@lru_cache(maxsize=256)
def has_font(text: str) -> bool:
    return all(all(run.glyphIndexes()) for run in _laid_out(text, _EM, False)[0].glyphRuns())


@lru_cache(maxsize=4096)
def _line_width(text: str, width: float, height: float, size: float, bold: bool) -> float:
    """In the layout's units: the longer its lines, the smaller the text is drawn."""
    smallest_whole = size * _SPLITS_WORDS_BELOW
    while True:
        layout, splits_a_word = _laid_out(text, width * _EM / size, bold)
        lines = layout.lineCount()
        fits = ((lines - 1) * _LEADING + 1) * size <= height or lines <= text.count("\n") + 1
        if fits and not (splits_a_word and size > smallest_whole):
            return width * _EM / size
        size *= _STEP


def _laid_out(text: str, width: float, bold: bool) -> tuple[QTextLayout, bool]:
    """Also whether a line ends within a word."""
    font = QFont()
    font.setPixelSize(_EM)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    option = QTextOption(Qt.AlignmentFlag.AlignHCenter)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    option.setTextDirection(Qt.LayoutDirection.LayoutDirectionAuto)
    layout = QTextLayout(text.replace("\n", "\u2028"), font)
    layout.setTextOption(option)
    breaks, splits_a_word = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Line, text), False
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        # By the baseline, since the fonts of some scripts claim twice the height that they use.
        line.setPosition(QPointF(0, line.lineNumber() * _LEADING * _EM - line.ascent()))
        breaks.setPosition(line.textStart())
        splits_a_word |= line.textStart() > 0 and not breaks.isAtBoundary()
    layout.endLayout()
    return layout, splits_a_word


def _ink(runs: list[QGlyphRun]) -> QRectF:
    ink = QRectF()
    for run in runs:
        font = run.rawFont()
        for glyph, position in zip(run.glyphIndexes(), run.positions(), strict=True):
            ink = ink.united(font.boundingRect(glyph).translated(position))
    return ink


def _is_in_colour(font: QRawFont) -> bool:
    family = font.familyName()
    if family not in _colour_families:  # Asking copies the table, which can be many megabytes.
        _colour_families[family] = any(font.fontTable(table) for table in _COLOUR_TABLES)
    return _colour_families[family]


def _draw_emoji(painter: QPainter, run: QGlyphRun) -> None:
    """As pictures: not every Qt can put a colour font in a PDF, and each scales one coarsely."""
    font, device = run.rawFont(), painter.deviceTransform()
    is_on_paper = painter.paintEngine().type() != QPaintEngine.Type.Raster
    scale = _PRINTED_SCALE if is_on_paper else 1.5 * hypot(device.m11(), device.m12())
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    for glyph, position in zip(run.glyphIndexes(), run.positions(), strict=True):
        area = font.boundingRect(glyph).adjusted(-2, -2, 2, 2)
        picture = _emoji(font, glyph, area, ceil(area.width() * scale))
        painter.drawPixmap(area.translated(position), picture, QRectF(picture.rect()))


def _emoji(font: QRawFont, glyph: int, area: QRectF, width: int) -> QPixmap:
    """Cached, which also lets a PDF hold it only once."""
    key, picture = f"emoji {font.familyName()} {glyph} {width}", QPixmap()
    if not QPixmapCache.find(key, picture):
        scale = max(_PRINTED_SCALE, width / area.width())
        picture = QPixmap((area.size() * scale).toSize())
        picture.fill(Qt.GlobalColor.transparent)
        run = QGlyphRun()
        run.setRawFont(font)
        run.setGlyphIndexes([glyph])
        run.setPositions([-area.topLeft()])
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.scale(scale, scale)
            painter.drawGlyphRun(QPointF(), run)
        picture = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        QPixmapCache.insert(key, picture)
    return picture
