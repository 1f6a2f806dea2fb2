"""Cut-outs: cards at poker size and tokens, in grids with cut marks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from builder.art.cards import CardArt
from builder.art.palette import LIGHT, mix
from builder.art.symbols import draw_symbol, symbol_named
from builder.art.text import characters
from builder.art.vector import GOLD, PAPER
from builder.blocks.looks import Look
from builder.engine.cards import Card
from builder.export.paper.lettering import CENTRE, rule, write
from builder.export.paper.sheets import INCH, Sheet, size_of
from builder.export.request import ExportRequest, Paper
from builder.tables.paper import ExtraCard, Token

Cutout = Callable[[QPainter, QRectF], None]

_MARK, _CROSS = 18, 4
_KIND_COLOURS = dict(
    zip(("perk", "role", "event", "goal", "target", "contract", "task"), LIGHT.series, strict=False)
)


@dataclass(frozen=True)
class CutoutGrid:
    """Centred on the sheet, so that fronts and backs line up."""

    cell: QSizeF
    columns: int
    rows: int

    def sheets(
        self, pieces: Sequence[Cutout], paper: Paper, back: Cutout | None = None
    ) -> list[Sheet]:
        sheets: list[Sheet] = []
        for start in range(0, len(pieces), self.columns * self.rows):
            batch = pieces[start : start + self.columns * self.rows]
            sheets.append(partial(self._paint, batch, paper, False))
            if back:
                sheets.append(partial(self._paint, [back] * len(batch), paper, True))
        return sheets

    def _paint(
        self, pieces: Sequence[Cutout], paper: Paper, turned: bool, painter: QPainter
    ) -> None:
        width, height = self.cell.width(), self.cell.height()
        area = QRectF(0, 0, self.columns * width, self.rows * height)
        area.moveCenter(QRectF(QPointF(), size_of(paper)).center())
        for place, piece in enumerate(pieces):
            row, column = divmod(place, self.columns)
            across = self.columns - 1 - column if turned else column
            piece(
                painter, QRectF(area.topLeft() + QPointF(across * width, row * height), self.cell)
            )
        if not turned:
            self._mark_cuts(painter, area.topLeft(), ceil(len(pieces) / self.columns))

    def _mark_cuts(self, painter: QPainter, corner: QPointF, rows: int) -> None:
        """Crosses too, for printers that cannot reach the marks at the paper's edge."""
        for row in range(rows + 1):
            for column in range(self.columns + 1):
                at = corner + QPointF(column * self.cell.width(), row * self.cell.height())
                arms = (
                    (QPointF(-1, 0), column == 0),
                    (QPointF(1, 0), column == self.columns),
                    (QPointF(0, -1), row == 0),
                    (QPointF(0, 1), row == rows),
                )
                for way, outward in arms:
                    rule(painter, at, at + way * (_MARK if outward else _CROSS), "black", 0.5)


POKER = CutoutGrid(QSizeF(2.5 * INCH, 3.5 * INCH), 3, 3)
_TOKENS = CutoutGrid(QSizeF(INCH, INCH), 7, 9)


def deck_sheets(deck: Sequence[Card], art: CardArt, request: ExportRequest) -> list[Sheet]:
    faces = [partial(art.draw, card=card) for card in deck]
    return POKER.sheets(faces, request.paper, art.draw_back if request.backs else None)


def extra_card_sheets(
    cards: Sequence[ExtraCard], art: CardArt, request: ExportRequest
) -> list[Sheet]:
    faces = [partial(draw_extra_card, card, art) for card in cards]
    return POKER.sheets(faces, request.paper, art.draw_back if request.backs else None)


def token_sheets(tokens: Sequence[Token], look: Look, paper: Paper) -> list[Sheet]:
    return _TOKENS.sheets([partial(_draw_token, token, look) for token in tokens], paper)


def draw_extra_card(card: ExtraCard, art: CardArt, painter: QPainter, cell: QRectF) -> None:
    colour = _KIND_COLOURS.get(card.kind, LIGHT.ink)

    def band(top: float, height: float, inset: float = 24) -> QRectF:
        return QRectF(cell.left() + inset, cell.top() + top, cell.width() - 2 * inset, height)

    painter.setPen(QPen(QColor(colour), 2))
    painter.setBrush(QColor(PAPER))
    painter.drawRoundedRect(cell.adjusted(11, 11, -11, -11), 10, 10)
    write(painter, band(20, 22), card.kind.upper(), 12, colour, bold=True, align=CENTRE)
    middle = QPointF(cell.center().x(), cell.top() + (92 if card.text else 122))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(mix(PAPER, colour, 0.14)))
    painter.drawEllipse(middle, 42, 42)
    symbol = art.suits[card.emblem].symbol if card.emblem in art.suits else card.emblem
    draw_symbol(painter, QRectF(middle - QPointF(26, 26), QSizeF(52, 52)), symbol, colour)
    title = band(140, 58) if card.text else band(176, 96)
    write(painter, title, card.title, 21, bold=True, align=CENTRE)
    text = band(202, 92 if card.foot else 114)
    write(painter, text, card.text, 14, align=Qt.AlignmentFlag.AlignHCenter)
    write(painter, band(294, 24), card.foot, 14, colour, bold=True, align=CENTRE)


def _draw_token(token: Token, look: Look, painter: QPainter, cell: QRectF) -> None:
    colour = {"coin": LIGHT.brass, "life": LIGHT.danger, "mend": look.back}.get(
        token.kind, look.felt
    )
    painter.setPen(QPen(QColor(colour), 3))
    painter.setBrush(QColor(mix(PAPER, GOLD if token.kind == "coin" else colour, 0.13)))
    painter.drawEllipse(cell.adjusted(8, 8, -8, -8))
    if token.face:
        inside = cell.adjusted(14, 14, -14, -14)
        write(painter, inside, token.face, 42, colour, bold=True, align=CENTRE)
        return
    symbol = token.emblem or symbol_named(token.kind) or characters(token.kind)[0].upper()
    draw_symbol(painter, cell.adjusted(30, 22, -30, -38), symbol, colour)
    name = cell.adjusted(22, 58, -22, -14)
    write(painter, name, token.kind.upper(), 10, colour, bold=True, align=CENTRE)
