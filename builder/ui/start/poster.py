"""A poster: a large button with a picture of a table, and a few words."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from builder.art.cards import CardArt
from builder.art.faces import draw_face
from builder.art.felt import draw_felt
from builder.blocks.looks import PLAIN
from builder.export.paper.cover import draw_cover
from builder.tables.paper import Cover
from builder.ui import theme
from builder.ui.painting import pen, rounded, write
from builder.ui.preferences import Preferences
from builder.ui.widgets import PaintedButton

_WORDS_HEIGHT = 124


class Poster(PaintedButton):
    def __init__(
        self,
        preferences: Preferences,
        cover: Callable[[], Cover],
        title: str,
        about: str,
        facts: str,
    ) -> None:
        """The `cover` is made only once it is seen."""
        super().__init__()
        self._preferences = preferences
        self._cover = cover
        self._words = title, about, facts
        self.setAccessibleName(title)
        self.setAccessibleDescription(f"{about} {facts}".strip())
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self._set_size()

    def _set_size(self) -> None:
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setMinimumSize(228, 250)

    def sizeHint(self) -> QSize:
        return QSize(330, 300)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, box = theme.colours(), QRectF(self.rect()).adjusted(2, 2, -2, -2)
        lit = self.underMouse() or self.hasFocus()
        title, about, facts = self._words
        outline = QPainterPath()
        outline.addRoundedRect(box, 16, 16)
        with QPainter(self) as painter:
            rounded(painter, box, 16, colours.raised)
            table = box.adjusted(0, 0, 0, -_WORDS_HEIGHT)
            painter.setClipPath(outline)
            painter.setClipRect(table, Qt.ClipOperation.IntersectClip)
            self._paint_table(painter, table, lit)
            painter.setClipping(False)
            rounded(
                painter, box, 16, None, pen(colours.accent, 3) if lit else pen(colours.line, 1.5)
            )
            line = QRectF(box.left() + 18, box.bottom() - _WORDS_HEIGHT + 12, box.width() - 36, 26)
            write(painter, line, title, colours.ink, 20, bold=True)
            write(painter, line.translated(0, 40), about, colours.ink, 13, lines=3)
            write(painter, line.translated(0, 80), facts, colours.muted, 12)

    def _paint_table(self, painter: QPainter, box: QRectF, lit: bool) -> None:
        cover = self._cover()
        draw_felt(painter, box.adjusted(-60, -60, 60, 60), cover.felt)
        side = min(box.height() * 0.42, box.width() * 0.22)
        for (seat, pose), x in zip(cover.players, (10, box.width() - side - 10), strict=True):
            draw_face(painter, QRectF(box.left() + x, box.top() + 10, side, side), seat, pose)
        height = min(box.height() * 0.6, box.width() * 0.4)
        self._paint_pieces(
            painter, QPointF(box.center().x(), box.bottom() - height * 0.7), height, lit
        )

    def _paint_pieces(self, painter: QPainter, centre: QPointF, height: float, lit: bool) -> None:
        art = CardArt(PLAIN, four_colour=self._preferences.four_colour_deck)
        draw_cover(painter, centre, height, self._cover(), art, 14 if lit else 11)


class SmallPoster(Poster):
    """Its picture is beside its words."""

    def _set_size(self) -> None:
        self.setFixedSize(self.sizeHint())

    def sizeHint(self) -> QSize:
        return QSize(284, 80)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, box = theme.colours(), QRectF(self.rect()).adjusted(2, 2, -2, -2)
        lit = self.underMouse() or self.hasFocus()
        picture = QRectF(box.left() + 5, box.top() + 5, 96, box.height() - 10)
        words = QRectF(picture.right() + 10, box.top() + 8, box.width() - 118, 22)
        edge = pen(colours.accent, 2.5) if lit else pen(colours.line, 1.2)
        with QPainter(self) as painter:
            rounded(painter, box, 12, colours.raised, edge)
            rounded(painter, picture, 8, self._cover().felt)
            write(painter, words, self._words[0], colours.ink, 15, bold=True)
            write(painter, words.translated(0, 30), self._words[1], colours.muted, 12, lines=2)
            painter.setClipRect(picture)
            self._paint_pieces(painter, picture.center(), picture.height() * 0.72, lit)
