"""The zones and boards of a rulebook, as pictures."""

from dataclasses import replace
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from builder.art.boards import draw_diagram, shape_of, size_in_cells
from builder.art.cards import CARD_ASPECT, CardArt
from builder.art.dice import draw_die
from builder.art.faces import draw_face
from builder.art.palette import mix
from builder.engine.cards import HIDDEN
from builder.export.page import (
    PICTURE_WIDTH,
    BoardTable,
    Page,
    Part,
    Picture,
    ShownZone,
    ZoneTable,
    plain,
)
from builder.export.paper.cards import art_of
from builder.export.paper.lettering import CENTRE, write
from builder.export.paper.sheets import as_png

_LABEL, _GAP = 104, 8
_PIECE_WIDTH = 46
_ROW = _PIECE_WIDTH * CARD_ASPECT + _GAP
_SHORT_ZONE = 4
_SHARPNESS = 3
_LARGEST_CELL, _TALLEST_BOARD = 34, 250


def with_zones_drawn(page: Page, four_colour: bool) -> Page:
    art = art_of(page.cards, page.look, four_colour)

    def drawn(part: Part) -> Part:
        if isinstance(part, BoardTable):
            return _boards(part)
        return _picture(part, art, page.look.felt) if isinstance(part, ZoneTable) else part

    return replace(page, parts=tuple(map(drawn, page.parts)))


def _boards(table: BoardTable) -> Picture:
    cells, count = size_in_cells(table.diagrams[0].plan), len(table.diagrams)
    pitch = min(
        _LARGEST_CELL, _TALLEST_BOARD / cells.height(), (PICTURE_WIDTH / count - 20) / cells.width()
    )
    one = QSizeF(cells.width() * pitch + 20, cells.height() * pitch + 8)
    size = QSizeF(one.width() * count, one.height() + 20)

    def paint(painter: QPainter) -> None:
        for place, (diagram, (caption, _)) in enumerate(
            zip(table.diagrams, table.rows, strict=True)
        ):
            box = QRectF(QPointF(place * one.width(), 0), one)
            draw_diagram(painter, shape_of(diagram.plan, box, pitch), diagram)
            below = QRectF(box.left(), box.bottom(), box.width(), 20)
            write(painter, below, plain(caption), 12, bold=True, align=CENTRE)

    description = ". ".join(f"{caption}: {pieces}" for caption, pieces in table.rows)
    return Picture("board", description, as_png(paint, size, _SHARPNESS), round(size.width()))


def _picture(table: ZoneTable, art: CardArt, felt: str) -> Picture:
    columns = 2 if all(len(zone.pieces) <= _SHORT_ZONE for zone in table.zones) else 1
    size = QSizeF(PICTURE_WIDTH, ceil(len(table.zones) / columns) * _ROW + 2 * _GAP)
    width = (PICTURE_WIDTH - 2 * _GAP) / columns

    def paint(painter: QPainter) -> None:
        painter.fillRect(
            QRectF(0, 0, PICTURE_WIDTH, size.height()), QColor(mix("#ffffff", felt, 0.1))
        )
        for place, zone in enumerate(table.zones):
            row, column = divmod(place, columns)
            box = QRectF(_GAP + column * width, 1.5 * _GAP + row * _ROW, width - _GAP, _ROW - _GAP)
            _draw_zone(painter, box, zone, art)

    description = ". ".join(f"{label}: {pieces}" for label, pieces in table.rows)
    return Picture("table", description, as_png(paint, size, _SHARPNESS), PICTURE_WIDTH)


def _draw_zone(painter: QPainter, box: QRectF, zone: ShownZone, art: CardArt) -> None:
    label = QRectF(box.left() + _GAP, box.top(), _LABEL - 2 * _GAP, box.height())
    if zone.seat is not None:
        draw_face(painter, QRectF(label.center().x() - 26, label.top() - 3, 52, 52), zone.seat)
        label.setTop(label.bottom() - 19)
    write(painter, label, zone.label, 12, bold=True, align=CENTRE)
    room = box.width() - _LABEL - _PIECE_WIDTH
    step = min(_PIECE_WIDTH + 4, room / max(1, len(zone.pieces) - 1))
    for place, piece in enumerate(zone.pieces):
        spot = QRectF(box.left() + _LABEL + place * step, box.top(), _PIECE_WIDTH, box.height())
        if piece["kind"] == "die":
            inset = (spot.height() - spot.width()) / 2
            draw_die(painter, spot.adjusted(0, inset, 0, -inset), piece["face"])
        else:
            card = str(piece["face"] or HIDDEN)
            art.draw(painter, spot, card, compact=card == HIDDEN or art.front(card).is_plain)
