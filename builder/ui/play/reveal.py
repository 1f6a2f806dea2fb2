"""The slate that follows a round: the verdict, and who held what and signalled when."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from builder.engine.words import signed
from builder.ui.painting import pen, rounded, write
from builder.ui.play import chalk
from builder.ui.play.floor import Floor
from builder.ui.play.scene import Scene
from builder.ui.play.sprites import Sprites
from builder.ui.play.words import outcome, score_words

_HEAD = 62
_NAME_WIDTH = 84
_STORY_WIDTH = 150
_SIGNAL = "#7fd4ff"


def paint_reveal(painter: QPainter, scene: Scene, floor: Floor, sprites: Sprites) -> None:
    players, timeline = scene.rules.players, scene.rules.table.id == "swap"
    foot = 26 if timeline else 10
    step = min(38, (floor.centre.height() - _HEAD - foot) / players)
    slate = QRectF(0, 0, min(620 if timeline else 420, floor.centre.width()), 0)
    slate.setHeight(_HEAD + step * players + foot)
    slate.moveCenter(floor.centre.center())
    won = scene.witness.latest("match-end") is not None
    rounded(painter, slate, 14, chalk.SLATE, pen(chalk.GOLD, 2) if won else None)
    inner = slate.adjusted(16, 8, -16, 0)
    headline, detail = outcome(scene)
    line = QRectF(inner.left(), inner.top(), inner.width(), 26)
    pixels = max(12, min(19, int(19 * line.width() / chalk.text_width(headline, 19, True)) - 1))
    write(painter, line, headline, chalk.GOLD, pixels, bold=True, align=chalk.CENTRE)
    write(painter, line.translated(0, 27), detail, chalk.CHALK, 12, lines=2, align=chalk.CENTRE)
    for index, seat in enumerate(seat for side in scene.view.board.sides for seat in side):
        line = QRectF(inner.left(), slate.top() + _HEAD + index * step, inner.width(), step)
        sprites.face(painter, QRectF(line.left(), line.top(), step, step), seat, "rest")
        write(painter, line.adjusted(step + 2, 0, 0, 0), scene.names[seat], chalk.CHALK, 12)
        rest = line.adjusted(_NAME_WIDTH, 0, 0, 0)
        if timeline:
            _paint_timeline(painter, scene, sprites, seat, rest)
        else:
            _paint_points(painter, scene, seat, rest)
    if timeline:
        _paint_key(painter, scene, QRectF(inner.left(), slate.bottom() - foot, inner.width(), 22))


def signals_of(scene: Scene, seat: int) -> dict[int, str]:
    """A seat's true signals in the round that is over, by their time."""
    signalled = (scene.view.board.reveal or {}).get("signalled", ())
    return {ms: gesture for ms, gesture in _gestures(scene, seat) if [ms, seat] in signalled}


def story_of(scene: Scene, seat: int) -> str:
    held, signals = _held_since(scene, seat), signals_of(scene, seat)
    parts = ["no set" if held is None else f"set at {held // 1000} s"]
    if signals:
        parts.append(f"{signals[min(signals)]} at {min(signals) // 1000} s")
    return ", ".join(parts)


def _held_since(scene: Scene, seat: int) -> int | None:
    held: dict[int, int] = dict((scene.view.board.reveal or {}).get("held_since", ()))
    return held.get(seat)


def _gestures(scene: Scene, seat: int) -> list[tuple[int, str]]:
    return [
        (event.ms, event.data["gesture"])
        for event in scene.witness.this_round
        if event.type == "gesture" and event.data["seat"] == seat
    ]


def _paint_timeline(
    painter: QPainter, scene: Scene, sprites: Sprites, seat: int, row: QRectF
) -> None:
    reveal = scene.witness.latest("reveal")
    assert reveal is not None
    track, y = row.adjusted(6, 0, -_STORY_WIDTH - 14, 0), row.center().y()

    def at(ms: int) -> QPointF:
        return QPointF(track.left() + track.width() * ms / max(1, reveal.ms), y)

    painter.setPen(pen("#4b5563", 2))
    painter.drawLine(at(0), QPointF(track.right(), y))
    if (held := _held_since(scene, seat)) is not None:
        painter.setPen(pen(chalk.GOLD, 9))
        painter.drawLine(at(held), QPointF(track.right(), y))
    painter.setPen(pen("#98a2b3", 5))
    for ms, _ in _gestures(scene, seat):
        painter.drawPoint(at(ms))
    for ms, gesture in signals_of(scene, seat).items():
        side = row.height() - 3
        ring = QRectF(at(ms).x() - side / 2, y - side / 2, side, side)
        rounded(painter, ring, side / 2, _SIGNAL)
        sprites.face(painter, ring, seat, gesture)
    if (call := reveal.data["call"]) and call["seat"] == seat:
        colour = chalk.GOOD if call["right"] else chalk.BAD
        chalk.tag(painter, QPointF(track.right() - 4, y), "call", colour, chalk.INK, 10)
    ink = chalk.FAINT if held is None else chalk.GOLD
    write(
        painter,
        row.adjusted(row.width() - _STORY_WIDTH + 8, 0, 8, 0),
        story_of(scene, seat),
        ink,
        11,
    )


def _paint_key(painter: QPainter, scene: Scene, line: QRectF) -> None:
    entries = [(chalk.GOLD, 9, 14, "held a set")]
    if scene.rules.signals:
        entries += [(_SIGNAL, 12, 0, "agreed signal"), ("#98a2b3", 5, 0, "fidget or decoy")]
    x, y = line.left() + _NAME_WIDTH + 6, line.center().y()
    for colour, thickness, length, words in entries:
        painter.setPen(pen(colour, thickness))
        painter.drawLine(QPointF(x, y), QPointF(x + length + 0.1, y))
        write(
            painter, QRectF(x + length + 11, line.top(), 110, line.height()), words, chalk.FAINT, 11
        )
        x += length + 36 + chalk.text_width(words, 11)


def _paint_points(painter: QPainter, scene: Scene, seat: int, row: QRectF) -> None:
    painter.fillRect(QRectF(row.left(), row.top(), row.width(), 1), QColor(255, 255, 255, 20))
    total = score_words(scene.rules, scene.view.score_of(seat))
    write(painter, row, f"now {total}", chalk.FAINT, 12, align=chalk.RIGHT)
    if end := scene.witness.latest("round-end"):
        data = end.data
        ink = (
            chalk.GOOD
            if seat in data["won"]
            else chalk.BAD
            if seat in data["lost"]
            else chalk.CHALK
        )
        change = signed(data["changes"][seat])
        write(painter, row.adjusted(0, 0, -160, 0), change, ink, 18, True, align=chalk.RIGHT)
