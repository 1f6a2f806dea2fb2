"""What the rules have pinned on a seat: a goal, a perk, a prediction."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from builder.tables.frame import Frame
from builder.ui.play import felt_style
from builder.ui.play.table_layout import BADGE_ROW, TableLayout
from builder.ui.play.thing_layout import has_front


def paint_badges(painter: QPainter, frame: Frame, layout: TableLayout, seat: int) -> None:
    """The newest come first. Those that find no room are counted, and are in the tooltip."""
    badges = frame["seats"][seat]["badges"]
    lines = layout.badge_lines(seat)
    if layout.open_hands:
        lines = [layout.badge_line_among_open_hands(seat)]
    if has_front(frame, seat):
        lines = [line for line in lines if not line.intersects(layout.front(seat))]
        if not (lines or layout.crowded or layout.open_hands) and seat != layout.anchor:
            lines = [layout.badge_lines(seat)[0].translated(0, layout.front(seat).height() + 4)]
    used, shown = 0.0, 0
    for text in badges if lines else ():
        width = min(lines[0].width(), felt_style.text_width(text, 11, True) + 12)
        if used + width > lines[0].width():
            used, lines = 0, lines[1:]
        if not lines:
            break
        box = QRectF(lines[0].left() + used, lines[0].top(), width, BADGE_ROW - 2)
        felt_style.pill(painter, box, text, "#f3e3b8", felt_style.INK)
        used, shown = used + width + 3, shown + 1
    if shown < len(badges):
        corner = layout.plates[seat].bottomLeft() + QPointF(4, -15)
        felt_style.tag(painter, corner, f"+{len(badges) - shown}", felt_style.GOLD, felt_style.INK)
