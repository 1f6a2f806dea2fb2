"""The cards as pictures for a virtual tabletop: one of each card, and sheets of the whole deck."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from builder.art.card_fronts import CARD, blank_card
from builder.art.cards import CARD_ASPECT
from builder.art.vector import PAPER
from builder.document import Design
from builder.engine.words import counted
from builder.export.extra_cards import own_event_cards
from builder.export.kit.cutouts import POKER, Cutout, draw_extra_card
from builder.export.paper.cards import art_of
from builder.export.paper.sheets import png_of, start_qt
from builder.export.picture_folder import SOFTWARE, NamedPicture
from builder.export.printed_deck import designed_deck, require_cards
from builder.export.request import Export, ExportRequest, Format
from builder.games import compile_design

_COLUMNS, _ROWS = 10, 7
_ALONE, _ON_A_SHEET = 750, 400
"""A card's width in pixels: poker size at 300 dots an inch, and what keeps a sheet within 4096."""
_PREVIEW_WIDTH = 1600
_Planned = tuple[str, Callable[[], QImage]]
"""A picture's name, and how to draw it. A large deck's images would not all fit in memory."""


def card_pictures(
    design: Design,
    request: ExportRequest,
    progress: Callable[[str, int, int], None] | None = None,
) -> Export:
    """With `progress`, it is for the window, which also gets a preview of each sheet."""
    start_qt()
    compiled = compile_design(design)
    require_cards(design, compiled)
    printed = designed_deck(design, compiled)
    deck, art = printed.deck, art_of(printed, compiled.look, request.four_colour)
    fronts = {card: partial(art.draw, card=card) for card in deck.by_suit(deck.cards)}
    events = own_event_cards(compiled.rules)
    event_fronts = {
        card: partial(_draw_event, partial(draw_extra_card, card, art)) for card in events
    }
    sheets = [
        *_sheets("sheet", [fronts[card] for card in deck.by_suit(deck.every_copy)]),
        *_sheets("event sheet", [event_fronts[card] for card in events]),
    ]
    alone: list[tuple[str, Cutout]] = [
        ("back", art.draw_back),
        *((compiled.look.dress(deck.name(card)), draw) for card, draw in fronts.items()),
        *((f"event {card.title}", draw) for card, draw in event_fronts.items()),
    ]
    singles: list[_Planned] = [(name, partial(_alone, draw)) for name, draw in alone]
    pictures, previews = [], []
    for name, make in (*sheets, *singles):
        image = make()
        image.setText("Software", SOFTWARE)
        pictures.append(NamedPicture(name, png_of(image)))
        if progress:
            progress("Drawing the cards", len(pictures), len(sheets) + len(singles))
        if progress and len(pictures) <= len(sheets):
            previews.append(png_of(_preview(image)))
    cards = counted(len(singles) - 1, "card" if deck.has_each_card_once else "different card")
    summary = f"{cards}, the back and {counted(len(sheets), 'sheet')}."
    return Export(Format.FOLDER, tuple(pictures), tuple(previews), summary)


def _sheets(stem: str, cards: Sequence[Cutout]) -> Iterator[_Planned]:
    """Each is named for what a tabletop asks on import: its cards, columns and rows."""
    for number, start in enumerate(range(0, len(cards), _COLUMNS * _ROWS), 1):
        batch = cards[start : start + _COLUMNS * _ROWS]
        # Tabletop Simulator takes no fewer than two of either.
        columns, rows = max(2, min(_COLUMNS, len(batch))), max(2, ceil(len(batch) / _COLUMNS))
        name = f"{stem} {number} {columns}x{rows} {counted(len(batch), 'card')}"
        yield name, partial(_drawn, batch, columns, rows, _ON_A_SHEET, QColor(PAPER))


def _alone(card: Cutout) -> QImage:
    return _drawn([card], 1, 1, _ALONE, QColor(Qt.GlobalColor.transparent))


def _drawn(cards: Sequence[Cutout], columns: int, rows: int, width: int, behind: QColor) -> QImage:
    cell = QSize(width, round(width * CARD_ASPECT))
    size = QSize(columns * cell.width(), rows * cell.height())
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(behind)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for place, draw in enumerate(cards):
            row, column = divmod(place, columns)
            draw(painter, QRectF(QPointF(column * cell.width(), row * cell.height()), cell))
    return image


def _draw_event(draw: Cutout, painter: QPainter, rect: QRectF) -> None:
    """As the kit prints it, which is in the units of paper."""
    with blank_card(painter, rect):
        painter.scale(*[CARD.width() / POKER.cell.width()] * 2)
        draw(painter, QRectF(QPointF(), POKER.cell))


def _preview(sheet: QImage) -> QImage:
    width = min(_PREVIEW_WIDTH, sheet.width())
    return sheet.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
