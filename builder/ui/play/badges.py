"""What the rules have pinned on a seat: a goal, a perk, a prediction."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from builder.ui.play import chalk
from builder.ui.play.floor import BADGE_ROW, Floor
from builder.ui.play.scene import Scene
from builder.ui.play.spots import is_spread
from builder.ui.play.words import said


def paint_badges(painter: QPainter, scene: Scene, floor: Floor, seat: int) -> None:
    """The newest come first. Those that find no room are counted, and are in the tooltip."""
    badges = [said(scene, badge) for badge in dict.fromkeys(reversed(scene.view.badges(seat)))]
    lines = floor.badge_lines(seat)
    if any(is_spread(scene, each) for each in floor.plates):
        lines = [floor.badge_line_among_open_hands(seat)]
    used, shown = 0.0, 0
    for text in badges:
        width = min(lines[0].width(), chalk.text_width(text, 11, True) + 12)
        if used + width > lines[0].width():
            used, lines = 0, lines[1:]
        if not lines:
            break
        box = QRectF(lines[0].left() + used, lines[0].top(), width, BADGE_ROW - 2)
        chalk.pill(painter, box, text, "#f3e3b8", chalk.INK)
        used, shown = used + width + 3, shown + 1
    if shown < len(badges):
        corner = floor.plates[seat].bottomLeft() + QPointF(4, -15)
        chalk.tag(painter, corner, f"+{len(badges) - shown}", chalk.GOLD, chalk.INK)
