"""The step board on the canvas: the game's steps in order, and the other ends for wires."""

from textwrap import shorten

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from builder.art.icons import paint_icon
from builder.art.palette import DARK, mix
from builder.blocks.compiled import Compiled, Connection
from builder.catalog import GAMES
from builder.ui import theme
from builder.ui.design import subjects
from builder.ui.design.arrangement import BOARD_WIDTH
from builder.ui.design.tiles import CanvasItem
from builder.ui.design.words import CONNECTIONS, gist_of
from builder.ui.painting import pen, rounded, write
from builder.ui.widgets import tooltip

_HEAD = 58
_STEP, _OUTLET = 38, 34
_LONGEST_TIP = 600
_OUTLETS = {
    Connection.MEASURE: "The lab",
    Connection.LOOK: "The look",
    Connection.QUESTION: "Ask players",
}


class Socket(CanvasItem):
    """Where wires end. `felt` is the colour behind it, if it lies on the board."""

    def __init__(
        self, board: "StepBoard", box: QRectF, key: str, label: str, felt: str = ""
    ) -> None:
        super().__init__(box, board)
        self.key = key
        self.label = label
        self._felt = felt

    def end_of_wire(self, index: int, count: int) -> QPointF:
        """Wires that share a socket arrive side by side."""
        spread = min(5.0, 20 / count)
        y = self.box.center().y() + (index - (count - 1) / 2) * spread
        return self.mapToScene(QPointF(0, y))

    def draw(self, painter: QPainter) -> None:
        colours = theme.colours()
        if self._felt:
            lift = 0.24 if self.isUnderMouse() else 0.12
            fill = DARK.brass if self.lit else mix(self._felt, "#ffffff", lift)
            ink = DARK.window if self.lit else "#ffffff"
            rounded(painter, self.box, 8, fill)
        else:
            ink = colours.ink if self.lit or self.isUnderMouse() else colours.muted
            edge = pen(colours.ink, 1.8) if self.lit else pen(colours.line)
            rounded(painter, self.box, 8, colours.panel, edge)
        left = 18 if self._felt else 12
        mark = QRectF(left, self.box.center().y() - 8, 16, 16)
        paint_icon(painter, subjects.split(self.key)[1], mark, ink)
        words = QRectF(left + 24, self.box.top(), self.box.right() - left - 28, self.box.height())
        write(painter, words, self.label, ink, 12, bold=bool(self._felt))


class StepBoard(CanvasItem):
    def __init__(self, title: str, compiled: Compiled) -> None:
        super().__init__(QRectF(0, 0, BOARD_WIDTH, _HEAD + _STEP * len(compiled.steps) + 4))
        game = GAMES[compiled.game].name
        self._title = title or "Your game"
        players = f"{compiled.settings['players']} players"
        self._subtitle = f"Tried on {game}" if compiled.stand_in else players
        self._felt = compiled.look.felt
        self.setToolTip(tooltip("The game’s own settings"))
        self.sockets: dict[str, Socket] = {}
        for index, step in enumerate(compiled.steps):
            box = QRectF(8, _HEAD + index * _STEP, BOARD_WIDTH - 16, _STEP - 5)
            socket = Socket(self, box, subjects.key(subjects.STEP, step), step.label, self._felt)
            own = (s.text for s in compiled.sentences if s.step is step and not s.simulated)
            tip = " ".join((gist_of(compiled, step), *own))
            self._add(socket, shorten(tip, _LONGEST_TIP, placeholder="…"))
        top = self.box.bottom() + 10
        for index, (connection, label) in enumerate(_OUTLETS.items()):
            box = QRectF(0, top + index * _OUTLET, BOARD_WIDTH, _OUTLET - 5)
            key = subjects.key(subjects.OUTLET, connection)
            self._add(Socket(self, box, key, label), CONNECTIONS[connection])
        self.height = top + len(_OUTLETS) * _OUTLET - 5

    def _add(self, socket: Socket, tip: str) -> None:
        socket.setToolTip(tooltip(tip))
        self.sockets[socket.key] = socket

    def draw(self, painter: QPainter) -> None:
        rounded(painter, self.box.translated(0, 2.5), 14, QColor(0, 0, 0, 45))
        rounded(painter, self.box, 14, self._felt, pen(mix(self._felt, "#ffffff", 0.2)))
        line = QRectF(14, 12, BOARD_WIDTH - 28, 20)
        write(painter, line, self._title, "#ffffff", 16, bold=True)
        soft = mix(self._felt, "#ffffff", 0.82)
        write(painter, line.translated(0, 19), self._subtitle, soft, 11)
