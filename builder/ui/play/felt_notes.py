"""What is written on the felt: captions, counters, cues and the veil."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from builder.art.dice import draw_tray
from builder.art.vector import centred
from builder.engine.words import with_minus
from builder.tables.frame import Frame, TableCounter, Veil
from builder.ui.painting import pen, rounded, write
from builder.ui.play.felt_style import (
    BAD,
    CENTRE,
    CHALK,
    FAINT,
    GOLD,
    INK,
    SHADE,
    SLATE,
    TONES,
    fitting_size,
    tag,
    text_width,
)
from builder.ui.play.piece_layout import pile_point
from builder.ui.play.pile_layout import piles_of
from builder.ui.play.table_layout import TableLayout
from builder.ui.play.thing_layout import CAPTION, groups_of, has_front

_SOON_MS, _URGENT_MS = 5000, 2000
_ROOM_FOR_A_HINT = 9


def paint_under_pieces(painter: QPainter, frame: Frame, layout: TableLayout) -> None:
    if layout.board:
        layout.board.draw(painter)
    piles = {pile.zone["id"]: pile.place for pile in piles_of(frame, layout)}
    for zone in frame["zones"]:
        caption = zone["caption"]
        if place := piles.get(zone["id"]):
            _paint_place(painter, place, caption)
        elif zone["shape"] == "tray" and not frame["reveal"]:
            draw_tray(painter, layout.tray, frame["look"]["felt"])
            if not zone["pieces"]:
                write(painter, layout.tray, caption, FAINT, 14, align=CENTRE)
        elif zone["role"] == "recap" and zone["pieces"]:
            rounded(painter, layout.recap, 12, SHADE)
            write(painter, layout.recap.adjusted(10, 5, -10, -62), caption, FAINT, 11)
        elif zone["shape"] == "pile" and zone["owner"] is None:
            at = pile_point(layout, zone)
            write(
                painter, QRectF(at.x() - 40, at.y() + 38, 80, 16), caption, FAINT, 11, align=CENTRE
            )
    for zone, panel, _ in groups_of(frame, layout):
        if panel:
            rounded(painter, panel, 12, SLATE if zone["role"] == "aside" else SHADE)
            line = QRectF(panel.left() + 4, panel.top() + 4, panel.width() - 8, CAPTION)
            pixels = fitting_size(zone["caption"], line.width(), 12, bold=True)
            write(painter, line, zone["caption"], CHALK, pixels, True, align=CENTRE)
    counters = frame["counters"]
    for counter, box in zip(counters, layout.counters(len(counters)), strict=True):
        _paint_counter(painter, counter, box)


def _paint_place(painter: QPainter, place: QRectF, caption: str) -> None:
    """Where a pile lies, or will."""
    if caption:
        rounded(painter, place.adjusted(-4, -4, 4, 4), 9, SHADE)
        below = QRectF(place.center().x() - 50, place.bottom() + 6, 100, 16)
        write(painter, below, caption, CHALK, 12, align=CENTRE)


def _paint_counter(painter: QPainter, counter: TableCounter, box: QRectF) -> None:
    rounded(painter, box, 16, SHADE)
    number, ink = with_minus(counter["value"]), TONES.get(counter["tone"], GOLD)
    pixels = fitting_size(number, box.width() - 24, int(min(box.height() * 0.46, 72)), bold=True)
    middle = box.center().y()
    figure = QRectF(box.left(), middle - pixels * 0.6 - 9, box.width(), pixels * 1.2)
    write(painter, figure, number, ink, pixels, bold=True, align=CENTRE)
    label = QRectF(box.left() + 6, figure.bottom(), box.width() - 12, 18)
    write(painter, label, counter["label"], CHALK, 13, align=CENTRE)


def paint_over_pieces(painter: QPainter, frame: Frame, layout: TableLayout, still: bool) -> None:
    cues, now, centre = frame["cues"], frame["now"], layout.middle.center()
    if "countdown_until" in cues:
        disc = centred(centre, QSizeF(76, 76))
        rounded(painter, disc, 38, SLATE, pen(GOLD, 3))
        count = str(-((now - cues["countdown_until"]) // 1000))
        write(painter, disc, count, GOLD, 44, bold=True, align=CENTRE)
    if "flash" in cues:
        tag(painter, centre - QPointF(0, 84), cues["flash"], GOLD, INK, 22)
    if (timer := cues.get("timer")) and timer["until"] >= now:
        _paint_timer(painter, layout.timer, timer["text"], timer["until"] - now, still)
    if frame["advice"]:
        _paint_banner(painter, banner_room(frame, layout), frame["advice"], "#fff3cf", INK)
    elif "news" in cues and not frame["veil"]:
        if _has_laid_a_card(frame):
            box = layout.beside_the_trick
            rounded(painter, box, 12, SLATE)
            write(
                painter, box.adjusted(10, 0, -10, 0), cues["news"], CHALK, 12, lines=3, align=CENTRE
            )
        else:
            _paint_banner(painter, banner_room(frame, layout), cues["news"], SLATE, CHALK)


def _has_laid_a_card(frame: Frame) -> bool:
    """The near seat's card lies where the banner would."""
    rings = (zone for zone in frame["zones"] if zone["shape"] == "ring")
    return any(piece["laid_by"] == frame["anchor"] for zone in rings for piece in zone["pieces"])


def _paint_timer(painter: QPainter, centre: QPointF, text: str, left_ms: int, still: bool) -> None:
    """Calm, then gold, and at last large and red, with a beat on each second."""
    if left_ms > _SOON_MS:
        tag(painter, centre, f"{text} {-(-left_ms // 1000)} s".strip(), SLATE, CHALK, 15)
        return
    fill, pixels = (GOLD, 16) if left_ms > _URGENT_MS else (BAD, 19)
    beat = 3 if left_ms <= _URGENT_MS and left_ms % 1000 > 850 and not still else 0
    tag(painter, centre, f"{text} {left_ms / 1000:.1f} s".strip(), fill, INK, pixels + beat)


def banner_room(frame: Frame, layout: TableLayout) -> QRectF:
    """It rises clear of a hint, and of the near seat's things unless an offer has that room."""
    box, strip = layout.banner, layout.front(frame["anchor"])
    uses = frame["prompt"].get("pieces", {}) if frame["prompt"] else {}
    if any(use.get("hinted") for use in uses.values()):
        box.translate(0, -_ROOM_FOR_A_HINT)
    offering = any(zone["role"] == "offer" for zone in frame["zones"])
    if has_front(frame, frame["anchor"]) and box.intersects(strip) and not offering:
        box.moveBottom(strip.top() - 1)
    return box


def _paint_banner(painter: QPainter, box: QRectF, text: str, fill: str | QColor, ink: str) -> None:
    wanted = text_width(text, 14) + 32
    if wanted < box.width():
        spare = (box.width() - wanted) / 2
        box = box.adjusted(spare, 14, -spare, 0)
    rounded(painter, box, 12, fill)
    lines = max(2, int(box.height() // 20))
    write(painter, box.adjusted(12, 0, -12, 0), text, ink, 14, lines=lines, align=CENTRE)


def paint_veil(painter: QPainter, veil: Veil, layout: TableLayout) -> None:
    if veil.get("leaves_in_sight"):
        width = text_width(veil["title"], 20, True) + 20
        tag(
            painter,
            layout.banner.bottomLeft() + QPointF(width / 2, -16),
            veil["title"],
            GOLD,
            INK,
            20,
        )
        return
    size = QSizeF(min(460, layout.centre.width()), 136 if veil["text"] else 84)
    slate = centred(layout.middle.center(), size)
    rounded(painter, slate, 16, SLATE.name())
    head = QRectF(slate.left() + 16, slate.top() + 14, slate.width() - 32, 56)
    write(painter, head, veil["title"], GOLD, 26, bold=True, align=CENTRE)
    write(painter, head.translated(0, 50), veil["text"], CHALK, 14, lines=3, align=CENTRE)
