"""The design's blocks and house rules beside the table. Each lights up when its rule fires."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from builder.art.icons import paint_icon
from builder.art.palette import mix
from builder.blocks.compiled import Compiled, Connection, Standing
from builder.catalog import BLOCKS
from builder.engine.log import Record
from builder.house_rules.played import name_of
from builder.live.host import Host
from builder.ui import theme
from builder.ui.flow import FlowLayout
from builder.ui.painting import pen, rounded, write
from builder.ui.play.felt_style import GOLD, INK, RIGHT, text_width
from builder.ui.widgets import PaintedButton, clear, tooltip

_GLOW_MS = 1400
_STATES = {Standing.DEFAULT: "default", Standing.IDLE: "idle", Standing.LEFT_OUT: "left out"}


class LitRule(NamedTuple):
    id: str
    """That its events are credited to."""
    name: str
    about: str
    state: str = ""
    """A word for one that is not simply at work."""


def rules_of(compiled: Compiled) -> list[LitRule]:
    """The designer's own come first, where they are in sight without scrolling."""
    own = (
        LitRule(wire.id, wire.name, f"{wire.text}\n{wire.why}", "" if wire.plays else "idle")
        for wire in compiled.house_rules
    )
    blocks = (
        LitRule(id_, BLOCKS[id_].name, f"{w.brief or w.text}\n{w.why}", _STATES.get(w.standing, ""))
        for id_, w in compiled.wires.items()
        if w.connection is Connection.RULE
    )
    return [*own, *blocks]


def rules_behind(game: Host | Record) -> list[LitRule]:
    """For a game with no design behind it, such as an old log's."""
    rules = game.rules
    own = (
        LitRule(rule.id, name_of(rule, rules.deck, rules.own_events), rule.text)
        for rule in rules.house_rules
    )
    behind = rules.credited
    return [*own, *(LitRule(b.id, b.name, b.means) for b in BLOCKS.values() if b.id in behind)]


class Light(PaintedButton):
    def __init__(self, rule: LitRule) -> None:
        super().__init__()
        self.rule = rule
        self.fired = 0
        self.glow = 0.0
        self._state = rule.state
        self.setAccessibleName(f"{rule.name} {self._state}".strip())
        self.setToolTip(tooltip(rule.about.strip()))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def sizeHint(self) -> QSize:
        return QSize(round(34 + text_width(self.rule.name, 12) + self._tail_width()), 25)

    def _tail_width(self) -> float:
        return text_width(self._state or "000", 10)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, block = theme.colours(), BLOCKS.get(self.rule.id)
        group = block.group if block else "pencil"
        box, lit = QRectF(self.rect()).adjusted(1, 1, -1, -1), min(1, self.glow * 1.6)
        hue = colours.muted if self._state else colours.groups.get(group, colours.accent)
        edge = (
            pen(colours.ink, 1.5) if self.hasFocus() else pen(hue, 1, (3, 3) if self._state else ())
        )
        ink = INK if lit > 0.5 else colours.muted if self._state else colours.ink
        tail = self._state or str(self.fired or "")
        with QPainter(self) as painter:
            rounded(painter, box, 7, mix(colours.raised, GOLD, lit), edge)
            paint_icon(painter, group, QRectF(6, 5.5, 14, 14), INK if lit > 0.5 else hue)
            write(painter, box.adjusted(23, 0, -self._tail_width() - 6, 0), self.rule.name, ink, 12)
            write(painter, box.adjusted(0, 0, -5, 0), tail, ink, 10, align=RIGHT)


class Lights(QWidget):
    picked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._flow = FlowLayout(spacing=3)
        self.setLayout(self._flow)
        self.setProperty("role", "page")
        self.lights: dict[str, Light] = {}

    def show_rules(self, rules: Sequence[LitRule]) -> None:
        clear(self._flow)
        self.lights = {rule.id: Light(rule) for rule in rules}
        for id_, light in self.lights.items():
            light.clicked.connect(partial(self.picked.emit, id_))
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
