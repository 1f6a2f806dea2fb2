"""What is written on the felt: the round's terms, clocks, advice, and the veil."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from builder.engine.cards import SUITS
from builder.tables.swap.facts import SHARED_CARD
from builder.ui.painting import pen, rounded, write
from builder.ui.play import chalk
from builder.ui.play.floor import Floor
from builder.ui.play.scene import Scene
from builder.ui.play.spots import BESIDE_THE_MIDDLE, deck_point, middle_room, trick_on_show
from builder.ui.play.sprites import Sprites
from builder.ui.play.terms import terms_of
from builder.ui.play.words import said

_NEWS_MS = 2800
_GO_MS = 600
_LINE = 15.0


def paint_terms(painter: QPainter, scene: Scene, floor: Floor, sprites: Sprites) -> None:
    if not scene.view.board.round_number:
        return
    terms, room = terms_of(scene), floor.notes
    width = room.width() - 20
    rows = [(line, 1 + int(chalk.text_width(line, 12) * 1.08 // width)) for line in terms.lines]
    trump_row = 24 * bool(terms.trump_words)
    wanted = 48 + trump_row + sum(lines * _LINE + 2 for _, lines in rows)
    box = QRectF(room.left(), room.top(), room.width(), min(room.height(), wanted))
    rounded(painter, box, 12, chalk.SHADE)
    line = QRectF(box.left() + 10, box.top() + 6, width, 14)
    write(painter, line, terms.caption, chalk.FAINT, 11)
    write(painter, line.adjusted(0, 14, 0, 22), terms.title, chalk.GOLD, 15, bold=True)
    top = box.top() + 43
    if terms.trump_words:
        indent = 0
        if terms.trump in tuple(SUITS):
            indent, disc = 26, QRectF(line.left(), top, 21, 21)
            rounded(painter, disc, 10.5, chalk.CHALK)
            sprites.suit(painter, disc.adjusted(4, 4, -4, -4), str(terms.trump))
        words = QRectF(line.left() + indent, top, width - indent, 21)
        write(painter, words, terms.trump_words, chalk.CHALK, 12, bold=True)
        top += trump_row
    for text, lines in rows:
        if lines := min(lines, int((box.bottom() - top) // _LINE)):
            place = QRectF(line.left(), top, width, lines * _LINE)
            write(painter, place, text, chalk.CHALK, 12, lines=lines)
            top += lines * _LINE + 2


def paint_under_cards(painter: QPainter, scene: Scene, floor: Floor) -> None:
    if scene.round_over or scene.marks.offer:
        return
    if scene.rules.table.id == "tricks":
        if scene.view.table.last_trick and trick_on_show(scene)[1] is None:
            rounded(painter, floor.last_trick, 12, chalk.SHADE)
            winner = scene.witness.latest("trick")
            words = f"Last trick: {scene.names[winner.data['seat']]}" if winner else ""
            write(painter, floor.last_trick.adjusted(10, 5, -10, -62), words, chalk.FAINT, 11)
        return
    middle, centre = scene.view.table.middles[scene.anchor], middle_room(floor).center()
    if middle.stock and middle_room(floor).contains(deck := deck_point(scene, floor)):
        _caption(painter, deck, f"{middle.stock} left")
    if scene.view.fact(SHARED_CARD):
        _caption(painter, centre + QPointF(BESIDE_THE_MIDDLE, 0), "shared")


def _caption(painter: QPainter, card: QPointF, words: str) -> None:
    box = QRectF(card.x() - 40, card.y() + 38, 80, 16)
    write(painter, box, words, chalk.FAINT, 11, align=chalk.CENTRE)


def paint_over_cards(painter: QPainter, scene: Scene, floor: Floor) -> None:
    deadline, warning = scene.deadline, ""
    if scene.rules.table.id == "swap" and not scene.round_over:
        board = scene.view.table
        middle = board.middles[scene.anchor]
        _paint_countdown(painter, scene, floor, middle.flips_at)
        deadline = deadline or middle.last_chance_until or board.turn_ends
        warning = "Last chance to call!" if middle.last_chance_until else ""
    if deadline is not None and deadline >= scene.now:
        left = f"{warning} {(deadline - scene.now) / 1000:.1f} s".strip()
        top = QPointF(floor.centre.center().x(), floor.centre.top() + 8)
        chalk.tag(painter, top, left, chalk.GOLD, chalk.INK, 15)
    if scene.advice:
        _paint_banner(painter, floor, scene.advice, "#fff3cf", chalk.INK)
    elif (
        not scene.round_over and (news := scene.recent("note", _NEWS_MS)) and news.data.get("text")
    ):
        _paint_banner(painter, floor, said(scene, news.data["text"]), chalk.SLATE, chalk.CHALK)


def _paint_countdown(painter: QPainter, scene: Scene, floor: Floor, flips_at: int | None) -> None:
    centre = middle_room(floor).center()
    if flips_at is not None and flips_at > scene.now:
        disc = QRectF(centre.x() - 38, centre.y() - 38, 76, 76)
        rounded(painter, disc, 38, chalk.SLATE, pen(chalk.GOLD, 3))
        count = str(-((scene.now - flips_at) // 1000))
        write(painter, disc, count, chalk.GOLD, 44, bold=True, align=chalk.CENTRE)
    elif scene.rules.countdown and scene.recent("middle", _GO_MS):
        chalk.tag(painter, centre - QPointF(0, 84), "Go!", chalk.GOLD, chalk.INK, 22)


def _paint_banner(painter: QPainter, floor: Floor, text: str, fill: str | QColor, ink: str) -> None:
    box, wanted = floor.banner, chalk.text_width(text, 14) + 32
    if wanted < box.width():
        spare = (box.width() - wanted) / 2
        box = box.adjusted(spare, 14, -spare, 0)
    rounded(painter, box, 12, fill)
    write(painter, box.adjusted(12, 0, -12, 0), text, ink, 14, lines=2, align=chalk.CENTRE)


def paint_veil(painter: QPainter, scene: Scene, floor: Floor) -> None:
    title, _, detail = scene.veil.partition("\n")
    slate = QRectF(0, 0, min(460, floor.centre.width()), 136 if detail else 84)
    slate.moveCenter(middle_room(floor).center())
    rounded(painter, slate, 16, chalk.SLATE)
    head = QRectF(slate.left() + 16, slate.top() + 14, slate.width() - 32, 56)
    write(painter, head, title, chalk.GOLD, 26, bold=True, align=chalk.CENTRE)
    write(painter, head.translated(0, 50), detail, chalk.CHALK, 14, lines=3, align=chalk.CENTRE)
