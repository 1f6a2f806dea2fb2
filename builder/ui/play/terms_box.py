"""The reminder of the round's terms, in a corner of the felt."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from builder.tables.frame import RoundTerms
from builder.ui.painting import LEADING, rounded, write
from builder.ui.play.felt_style import CHALK, FAINT, GOLD, SHADE, fitting_size, line_count
from builder.ui.play.sprites import Sprites

_SIZES = (12, 11, 10)
_INSET, _GAP, _FOOT = 10, 2, 5
_CAPTION, _TITLE, _SUIT = 23, 20, 24
"""The heights of the rows above the sentences."""


def terms_text(terms: RoundTerms | None) -> str:
    parts = (terms["caption"], terms["title"], terms["suit_text"], *terms["lines"]) if terms else ()
    return "\n".join(filter(None, parts))


def paint_terms(painter: QPainter, terms: RoundTerms, room: QRectF, sprites: Sprites) -> None:
    left, width = room.left() + _INSET, room.width() - 2 * _INSET
    head = _CAPTION + _TITLE * bool(terms["title"]) + _SUIT * bool(terms["suit_text"])
    texts, pixels = _fitted(terms["lines"], width, room.height() - head - _FOOT)
    height = min(room.height(), head + _height(texts, width, pixels) + _FOOT)
    rounded(painter, QRectF(room.left(), room.top(), room.width(), height), 12, SHADE)
    _paint_head(painter, terms, QRectF(left, room.top(), width, head), sprites)
    top = room.top() + head
    for text in texts:
        lines, ink = line_count(text, width, pixels), CHALK if text in terms["lines"] else FAINT
        box = QRectF(left, top, width, lines * pixels * LEADING)
        write(painter, box, text, ink, pixels, lines=lines)
        top = box.bottom() + _GAP


def _fitted(texts: Sequence[str], width: float, height: float) -> tuple[Sequence[str], int]:
    """Whole sentences, and their size. Any that cannot fit are counted, and are in the tooltip."""
    for pixels in _SIZES:
        if _height(texts, width, pixels) <= height:
            return texts, pixels
    for shown in reversed(range(len(texts))):
        some = [*texts[:shown], f"Point here for {len(texts) - shown} more."]
        if _height(some, width, pixels) <= height:
            return some, pixels
    return [], pixels


def _height(texts: Sequence[str], width: float, pixels: int) -> float:
    return sum(line_count(text, width, pixels) * pixels * LEADING + _GAP for text in texts)


def _paint_head(painter: QPainter, terms: RoundTerms, box: QRectF, sprites: Sprites) -> None:
    line = QRectF(box.left(), box.top() + 6, box.width(), 14)
    write(painter, line, terms["caption"], FAINT, fitting_size(terms["caption"], box.width(), 11))
    pixels = fitting_size(terms["title"], box.width(), 15, bold=True)
    write(painter, line.adjusted(0, 14, 0, 22), terms["title"], GOLD, pixels, bold=True)
    words = QRectF(box.left(), box.bottom() - _SUIT, box.width(), 21)
    if terms["suit"]:
        disc = QRectF(words.left(), words.top(), 21, 21)
        rounded(painter, disc, 10.5, CHALK)
        sprites.art.draw_suit(painter, disc.adjusted(4, 4, -4, -4), terms["suit"])
        words.setLeft(disc.right() + 5)
    pixels = fitting_size(terms["suit_text"], words.width(), 12, bold=True)
    write(painter, words, terms["suit_text"], CHALK, pixels, bold=True)
