"""A seat on the felt: its face, name, score and team."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from builder.art.palette import DARK
from builder.engine.gestures import GESTURE_MS
from builder.engine.goals import scale_of
from builder.engine.words import counted
from builder.ui.painting import pen, rounded, write
from builder.ui.play import chalk
from builder.ui.play.badges import paint_badges
from builder.ui.play.floor import PLATE, Floor
from builder.ui.play.scene import Scene
from builder.ui.play.sprites import Sprites
from builder.ui.play.words import call_name, contract_scores, said, score_words, trick_points

SHOUT_MS = 1500
_BEAT_MS = 150
_COLUMN = QRectF(92, 0, 82, 0)
_BY_THE_NAME = QPointF(165, 18)


def pose_of(scene: Scene, seat: int) -> tuple[str, int]:
    """A seat's gesture or mood, and for how long it has worn it."""
    if scene.round_over:
        return _mood(scene, seat), 0
    if (call := scene.recent("call", SHOUT_MS)) and call.data["seat"] == seat:
        return "shout", 0
    if scene.rules.table.id == "swap":
        gesture, since = scene.view.table.gestures.get(seat, ("rest", 0))
        if 0 <= scene.now - since < GESTURE_MS:
            return gesture, scene.now - since
    elif (trick := scene.recent("trick", SHOUT_MS)) and trick.data["seat"] == seat:
        points = trick.data["points"] * contract_scores(scene.rules) * scene.rules.point_sign
        return "happy" if points > 0 else "sad" if points else "rest", 0
    return "rest", 0


def _mood(scene: Scene, seat: int) -> str:
    for type_, glad, sorry in (("match-end", "winners", "losers"), ("round-end", "won", "lost")):
        if end := scene.witness.latest(type_):
            return (
                "happy" if seat in end.data[glad] else "sad" if seat in end.data[sorry] else "rest"
            )
    return "rest"


def team_of(scene: Scene, seat: int) -> tuple[str, str]:
    """The label and colour of a seat's side; nothing for one who plays alone or with everyone."""
    side, viewer = scene.view.side_of(seat), scene.view.seat
    if scene.rules.sides == "together" and scene.rules.caller == "partner" and viewer is not None:
        return ("partner", DARK.series[0]) if seat == scene.rules.opposite(viewer) else ("", "")
    if len(side) in (1, scene.rules.players):
        return "", ""
    sides = sorted({scene.view.side_of(each) for each in range(scene.rules.players)})
    partner = viewer in side and seat != viewer
    return "partner" if partner else f"team {sides.index(side) + 1}", DARK.series[sides.index(side)]


def describe_seat(scene: Scene, seat: int) -> str:
    """All that the plate shows, or has no room for."""
    level = scene.players[seat] if scene.players else ""
    parts = [
        scene.names[seat],
        f"{level} bot" if level not in ("", "person") else "",
        team_of(scene, seat)[0],
        "dealer" if seat == scene.view.board.dealer else "",
        score_words(scene.rules, scene.view.score_of(seat))
        if scene.view.board.round_number
        else "",
        *scene.view.badges(seat),
    ]
    return said(scene, ", ".join(filter(None, parts)))


def paint_plate(painter: QPainter, scene: Scene, floor: Floor, seat: int) -> None:
    plate, (team, colour) = floor.plates[seat], team_of(scene, seat)
    edge = pen(colour, 1.6) if colour else None
    rounded(painter, plate, 14, chalk.SHADE, pen(chalk.GOLD, 3) if _is_up(scene, seat) else edge)
    painter.save()
    painter.translate(plate.topLeft())
    painter.scale(floor.zoom, floor.zoom)
    _paint_words(painter, scene, seat)
    if team:
        chalk.tag(painter, QPointF(PLATE.width() - 30, 0), team, colour, chalk.INK, 9)
    if seat == scene.view.board.dealer:
        # At a crowded table, the top edge is left to the badges of the seat above.
        beside_the_team = QPointF(PLATE.width() - (80 if team else 30), 0)
        at, word = (_BY_THE_NAME, "D") if floor.crowded else (beside_the_team, "dealer")
        chalk.tag(painter, at, word, chalk.CHALK, chalk.INK, 9)
    if _has_passed(scene, seat):
        chalk.tag(painter, QPointF(46, PLATE.height() - 4), "passed", pixels=9)
    painter.restore()


def paint_faces(
    painter: QPainter, scene: Scene, floor: Floor, sprites: Sprites, still: bool
) -> None:
    """After the cards, so that nothing ever covers a gesture."""
    for seat in floor.plates:
        paint_badges(painter, scene, floor, seat)
    for seat in floor.plates:
        pose, age = pose_of(scene, seat)
        sprites.face(painter, floor.face(seat), seat, pose, not still and age // _BEAT_MS % 2 == 1)


def paint_shout(painter: QPainter, scene: Scene, floor: Floor) -> None:
    if scene.round_over or not (call := scene.recent("call", SHOUT_MS)):
        return
    face, centre = floor.face(call.data["seat"]).center(), floor.centre.center()
    words, at = call_name(scene.rules, call.data["call"]) + "!", face + (centre - face) * 0.55
    across = QPointF(centre.y() - face.y(), face.x() - centre.x())
    across *= 16 / max(1, across.manhattanLength())
    painter.setPen(pen(chalk.GOLD))
    painter.setBrush(QColor(chalk.GOLD))
    painter.drawPolygon([face + (centre - face) * 0.16, at + across, at - across])
    chalk.tag(painter, at, words, chalk.GOLD, chalk.INK, 36)


def _is_up(scene: Scene, seat: int) -> bool:
    has_turn = scene.rules.table.id == "swap" and scene.view.table.turn == seat
    return seat in scene.waiting_for or (has_turn and not scene.round_over)


def _has_passed(scene: Scene, seat: int) -> bool:
    in_play = scene.rules.table.id == "swap" and not scene.round_over
    return in_play and seat in scene.view.table.middles[seat].passed


def _line(top: float, height: float) -> QRectF:
    return _COLUMN.adjusted(0, top, 0, top + height)


def _paint_words(painter: QPainter, scene: Scene, seat: int) -> None:
    rules, view = scene.rules, scene.view
    write(painter, _line(8, 18), scene.names[seat], chalk.CHALK, 14, bold=True)
    score = view.score_of(seat)
    if not view.board.round_number:
        write(painter, _line(28, 16), scene.players[seat] if scene.players else "", chalk.FAINT, 11)
    elif score is not None and scale_of(rules).unit == "letter":
        _paint_letters(painter, rules.word, score, scale_of(rules).favour > 0)
    else:
        write(painter, _line(28, 16), score_words(rules, score), chalk.FAINT, 11)
    if rules.table.id == "tricks" and (tricks := view.table.tricks_won[seat]):
        taken = f"{counted(tricks, 'trick')} {trick_points(rules, view.table.points[seat])}".strip()
        chalk.tag(painter, QPointF(46, PLATE.height() - 1), taken, pixels=10)


def _paint_letters(painter: QPainter, word: str, held: int, prizes: bool) -> None:
    step = min(16.5, _COLUMN.width() / len(word))
    for index, letter in enumerate(word):
        tile = QRectF(_COLUMN.left() + index * step, 28, step - 1.5, 17)
        earned = index < held
        fill = (chalk.GOLD if prizes else chalk.BAD) if earned else QColor(255, 255, 255, 22)
        rounded(painter, tile, 3, fill)
        ink, pixels = chalk.INK if earned else "#8fa39b", round(min(11, step * 0.8))
        write(painter, tile.adjusted(-4, 0, 4, 0), letter, ink, pixels, earned, align=chalk.CENTRE)
