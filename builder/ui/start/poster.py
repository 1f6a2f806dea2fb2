"""A large button with a picture of a table: felt, a fan of cards and two players."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from builder.art.cards import CARD_ASPECT, draw_card
from builder.art.faces import draw_face
from builder.art.felt import draw_felt
from builder.blocks.looks import PLAIN
from builder.ui import theme
from builder.ui.painting import pen, rounded, write
from builder.ui.preferences import Preferences
from builder.ui.widgets import PaintedButton

_WORDS_HEIGHT = 116


@dataclass(frozen=True)
class Picture:
    felt: str
    cards: tuple[str, ...]
    players: tuple[tuple[int, str], tuple[int, str]]
    """A seat and a pose, for the left and the right."""


PICTURES = {
    "kemps": Picture(PLAIN.felt, ("9C", "9D", "9S", "9H"), ((0, "wink"), (2, "shout"))),
    "kent": Picture("#27507c", ("??", "??", "AS", "AD"), ((4, "shout"), (3, "happy"))),
    "king": Picture("#6d2b3a", ("JC", "QS", "KH"), ((1, "sad"), (6, "happy"))),
}


class Poster(PaintedButton):
    def __init__(
        self, preferences: Preferences, game: str, title: str, about: str, facts: str
    ) -> None:
        super().__init__()
        self._preferences = preferences
        self._picture = PICTURES[game]
        self._words = title, about, facts
        self.setAccessibleName(title)
        self.setAccessibleDescription(f"{about} {facts}")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setMinimumSize(280, 250)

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
            write(painter, line.translated(0, 35), about, colours.ink, 13, lines=2)
            write(painter, line.translated(0, 69), facts, colours.muted, 12)

    def _paint_table(self, painter: QPainter, box: QRectF, lit: bool) -> None:
        picture = self._picture
        draw_felt(painter, box.adjusted(-60, -60, 60, 60), picture.felt)
        side = min(box.height() * 0.42, box.width() * 0.22)
        for (seat, pose), x in zip(picture.players, (10, box.width() - side - 10), strict=True):
            draw_face(painter, QRectF(box.left() + x, box.top() + 10, side, side), seat, pose)
        height = box.height() * 0.6
        card = QRectF(-height / CARD_ASPECT / 2, -height * 1.75, height / CARD_ASPECT, height)
        for index, name in enumerate(picture.cards):
            painter.save()
            painter.translate(QPointF(box.center().x(), box.bottom() + height * 0.55))
            painter.rotate((index - (len(picture.cards) - 1) / 2) * (14 if lit else 11))
            draw_card(painter, card, name, PLAIN, four_colour=self._preferences.four_colour_deck)
            painter.restore()
