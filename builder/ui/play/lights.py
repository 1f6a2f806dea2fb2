"""The design's blocks beside the table. Each lights up when its rule fires."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from builder.art.icons import paint_icon
from builder.art.palette import mix
from builder.blocks.compiled import Connection, Standing, Wire
from builder.catalog import BLOCKS
from builder.ui import theme
from builder.ui.flow import FlowLayout
from builder.ui.painting import pen, rounded, write
from builder.ui.play.felt_style import GOLD, INK, RIGHT, text_width
from builder.ui.widgets import PaintedButton, clear, tooltip

_GLOW_MS = 1400
_STATES = {Standing.GHOST: "default", Standing.IDLE: "idle", Standing.BENCHED: "left out"}


class Light(PaintedButton):
    def __init__(self, wire: Wire) -> None:
        super().__init__()
        self.wire = wire
        self.fired = 0
        self.glow = 0.0
        self._state = _STATES.get(wire.standing, "")
        self.setText(BLOCKS[wire.block].name)
        self.setAccessibleName(f"{self.text()} {self._state}".strip())
        self.setToolTip(tooltip(f"{wire.brief or wire.text}\n{wire.why}".strip()))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def sizeHint(self) -> QSize:
        return QSize(round(34 + text_width(self.text(), 12) + self._tail_width()), 25)

    def _tail_width(self) -> float:
        return text_width(self._state or "000", 10)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, group = theme.colours(), BLOCKS[self.wire.block].group
        box, lit = QRectF(self.rect()).adjusted(1, 1, -1, -1), min(1, self.glow * 1.6)
        hue = colours.muted if self._state else colours.groups[group]
        edge = (
            pen(colours.ink, 1.5) if self.hasFocus() else pen(hue, 1, (3, 3) if self._state else ())
        )
        ink = INK if lit > 0.5 else colours.muted if self._state else colours.ink
        tail = self._state or str(self.fired or "")
        with QPainter(self) as painter:
            rounded(painter, box, 7, mix(colours.raised, GOLD, lit), edge)
            paint_icon(painter, group, QRectF(6, 5.5, 14, 14), INK if lit > 0.5 else hue)
            write(painter, box.adjusted(23, 0, -self._tail_width() - 6, 0), self.text(), ink, 12)
            write(painter, box.adjusted(0, 0, -5, 0), tail, ink, 10, align=RIGHT)


class Lights(QWidget):
    picked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._flow = FlowLayout(spacing=3)
        self.setLayout(self._flow)
        self.setProperty("role", "page")
        self.lights: dict[str, Light] = {}

    def stand(self, remembered: Collection[str], wires: Mapping[str, Wire]) -> None:
        """With no wires, as for an old log, the blocks are those that the rules remember."""
        shown = [wire for wire in wires.values() if wire.connection is Connection.RULE] or [
            Wire(block.id, Connection.RULE, Standing.ACTIVE, block.means)
            for block in BLOCKS.values()
            if block.id in remembered
        ]
        clear(self._flow)
        self.lights = {wire.block: Light(wire) for wire in shown}
        for block, light in self.lights.items():
            light.clicked.connect(lambda _=False, block=block: self.picked.emit(block))
            self._flow.addWidget(light)
            light.show()  # Or it would take no room until the next turn of the event loop.

    def count(self, fired: Mapping[str, int], glow: bool) -> None:
        """With `glow`, each block whose count has risen lights up."""
        for block, light in self.lights.items():
            count = fired.get(block, 0)
            if count != light.fired or (light.glow and not glow):
                light.fired, light.glow = count, 1 if glow else 0
                light.update()

    def fade(self, ms: float, held: Collection[str] = ()) -> None:
        for block, light in self.lights.items():
            glow = 1 if block in held else max(0, light.glow - ms / _GLOW_MS)
            if glow != light.glow:
                light.glow = glow
                light.update()
