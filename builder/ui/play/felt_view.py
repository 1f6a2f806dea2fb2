"""The felt: it lays a frame out, paints it, and tells it to a screen reader."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import (
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from builder.engine.boards import Cell
from builder.tables.frame import Frame, PieceUse
from builder.ui.play import felt_notes, plates
from builder.ui.play.board_layout import layout_of
from builder.ui.play.board_marks import paint_board_marks, paint_cursor
from builder.ui.play.confetti import Confetti
from builder.ui.play.enlarged_card import paint_enlarged, words_on
from builder.ui.play.felt_pieces import PieceMarks, paint_pieces
from builder.ui.play.grip import Grip
from builder.ui.play.motion import Motion, Sprite
from builder.ui.play.piece_layout import source_point, spots_of
from builder.ui.play.reveal import RevealPanel
from builder.ui.play.spots import Spot
from builder.ui.play.sprites import Sprites
from builder.ui.play.terms_box import paint_terms
from builder.ui.preferences import Preferences

_MARGIN = 6
_CLOCK_STEP_MS = 50
"""While no card moves, gestures and timers are redrawn only this often."""


class FeltView(QWidget):
    sprites: Sprites
    """Made with the first frame."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self.frame: Frame | None = None
        self.spots: list[Spot] = []
        self.motion = Motion()
        self.panel: RevealPanel | None = None
        self.confetti = Confetti()
        self._source: object = None
        self._before_throw: Frame | None = None
        """While dice roll, the rest of the felt shows this, so as not to give the throw away."""
        self._chosen: list[str] = []
        self._grip: Grip | None = None
        self._backdrop: QPixmap | None = None
        self._pointed: tuple[str, int] | None = None
        """The zone and slot under the mouse, or that the arrow keys have reached."""
        self.pointed_cell: Cell | None = None
        self._shows_cursor = False
        """Whether the arrow keys put it there."""
        self.setAccessibleName("The table")
        self.setMinimumSize(560, 310)
        preferences.changed.connect(self._lay_out)

    @property
    def frame_on_show(self) -> Frame | None:
        return self._before_throw or self.frame

    @property
    def open_spots(self) -> list[Spot]:
        """Those of the pieces that may be touched, in the order of the arrow keys."""
        spots = {spot.id: spot for spot in self.spots}
        return [spots[id_] for id_, use in self._uses.items() if use["use"] != "none"]

    @property
    def pointed(self) -> Spot | None:
        return next((spot for spot in self.open_spots if _place(spot) == self._pointed), None)

    @property
    def looked_at(self) -> Spot | None:
        """As `pointed`, even if it cannot be touched."""
        return next((spot for spot in self.spots if _place(spot) == self._pointed), None)

    @property
    def _uses(self) -> dict[str, PieceUse]:
        return self.frame["prompt"].get("pieces", {}) if self.frame else {}

    def show_frame(self, frame: Frame, source: object, chosen: Sequence[str] = ()) -> None:
        """Frames with the same `source` follow on from one another, so their pieces glide."""
        before, self.frame = self.frame, frame
        was_chosen, self._chosen = self._chosen, list(chosen)
        if before is None or source is not self._source or before["anchor"] != frame["anchor"]:
            self._source, self._grip, self.pointed_cell = source, None, None
            self._lay_out()
        elif {**before, "now": frame["now"]} != frame or was_chosen != self._chosen:
            self._lay_out(jump=False)
            if not self.motion.is_rolling:
                self._before_throw = None
            elif before["zones"] != frame["zones"]:
                self._before_throw = {**before, "zones": frame["zones"]}
        elif before["now"] // _CLOCK_STEP_MS != frame["now"] // _CLOCK_STEP_MS:
            self.update()
        if (
            before
            and (hint := _hint_in(frame))
            and (hint != _hint_in(before) or was_chosen != self._chosen)
        ):
            # So that Space takes the hint.
            self._point_at_cell(next((c for c in hint if c not in chosen), None), by_keys=True)

    def animate(self, ms: float) -> None:
        if self._grip:
            self._grip.held_ms += ms
        if self.confetti.falling:
            self.confetti.advance(ms)
            self.update()
        if self.motion.busy:
            self.motion.advance(ms)
            if self._before_throw and not self.motion.is_rolling:
                self._before_throw = self._backdrop = None
            self.update()

    def _lay_out(self, jump: bool = True) -> None:
        if (frame := self.frame) is None:
            return
        layout = self._layout = layout_of(frame, QSizeF(self.size()))
        look = frame["look"], self._preferences.four_colour_deck
        if not (hasattr(self, "sprites") and self.sprites.is_for(*look)):
            self.sprites = Sprites(*look)
        self.sprites.density = layout.scale * self.devicePixelRatioF()
        hinted = [
            id_ for id_, use in self._uses.items() if use.get("hinted") and use["use"] != "hold"
        ]
        spots = spots_of(frame, layout, [*self._chosen, *hinted])
        if jump or self._preferences.reduced_motion:
            self.motion.jump(spots)
            self._before_throw = None
        else:
            self.motion.aim(spots, source_point(frame, layout), layout.centre.topRight())
        self.spots = [spot for spot in spots if spot.zone["role"] != "taken"]
        if (grip := self._grip) and not self._is_unmoved(grip):
            self._let_go()
        reveal, was = frame["reveal"], self.panel
        self.panel = RevealPanel(frame, reveal, layout) if reveal else None
        if was and self.panel and was.reveal == reveal:
            self.panel.turn(was.page)
        self._backdrop = None
        self._narrate(frame)
        self.update()

    def _is_unmoved(self, grip: Grip) -> bool:
        """Whether it is still where it was picked up, and of the same use."""
        there = (s.id for s in self.open_spots if s.zone["id"] == grip.spot.zone["id"])
        return grip.spot.id in there and self._uses[grip.spot.id]["use"] == grip.use

    def _let_go(self) -> None:
        if (grip := self._grip) and grip.is_dragged and not self._preferences.reduced_motion:
            self.motion.drop(grip.spot.id, grip.centre)
        self._grip = None
        self.update()

    def _narrate(self, frame: Frame) -> None:
        pointed, veil = self.pointed, frame["veil"]
        cell = self.pointed_cell if self._shows_cursor else None
        there = (spot.piece["name"] for spot in self.spots if spot.piece.get("at") == cell)
        parts = [
            next(there, f"{cell}, empty") if cell else "",
            f"On {pointed.piece['name']}" if pointed else "",
            *(words_on(pointed, self.sprites) if pointed else ()),
            *((veil["title"], veil["text"]) if veil else ()),
            frame["advice"],
            frame["narration"],
        ]
        words = ". ".join(part.rstrip(".") for part in parts if part)
        if words != self.accessibleDescription():
            self.setAccessibleDescription(words)

    def _point_at(self, spot: Spot | None) -> None:
        place = _place(spot) if spot else None
        if self.frame and place != self._pointed:
            self._pointed = place
            self._narrate(self.frame)
            self.update()

    def _point_at_cell(self, cell: Cell | None, by_keys: bool = False) -> None:
        if self.frame and (cell, by_keys) != (self.pointed_cell, self._shows_cursor):
            self.pointed_cell, self._shows_cursor = cell, by_keys
            self._narrate(self.frame)
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        if (frame := self.frame_on_show) is None:
            return
        layout, sprites = self._layout, self.sprites
        self._backdrop = self._backdrop or self._painted_backdrop(frame)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)
            self._prepare(painter)
            marks = PieceMarks(
                self._uses, self._chosen, pointed.id if (pointed := self.pointed) else None
            )
            paint_pieces(painter, sprites, self._sprites(), marks)
            self._paint_on_the_board(painter, frame)
            plates.paint_faces(painter, frame, layout, sprites, self._preferences.reduced_motion)
            if self.panel and frame["reveal"]:
                self.panel.paint(painter, sprites)
            self.confetti.paint(painter, layout.felt)
            felt_notes.paint_over_pieces(painter, frame, layout, self._preferences.reduced_motion)
            is_offering = any(spot.zone["role"] == "offer" for spot in self.spots)
            if (shout := frame["cues"].get("shout")) and not is_offering:
                plates.paint_shout(painter, shout, layout)
            if self._grip is None:
                paint_enlarged(painter, self.looked_at, self.spots, layout, sprites)
            if veil := frame["veil"]:
                felt_notes.paint_veil(painter, veil, layout)

    def _paint_on_the_board(self, painter: QPainter, frame: Frame) -> None:
        shape, board, cell = self._layout.board, frame["prompt"].get("board"), self.pointed_cell
        if shape and board:
            occupied = frozenset(spot.piece["at"] for spot in self.spots if "at" in spot.piece)
            paint_board_marks(painter, self.sprites, shape, board, self._chosen, occupied, cell)
            if cell and self._shows_cursor:
                paint_cursor(painter, shape, cell)

    def _sprites(self) -> list[Sprite]:
        """From the bottom up. One that is being dragged is above the rest."""
        sprites, grip = self.motion.sprites, self._grip
        if grip is None or not grip.is_dragged:
            return sprites
        held = [
            replace(each, centre=grip.centre) for each in sprites if each.spot.id == grip.spot.id
        ]
        return [*(each for each in sprites if each.spot.id != grip.spot.id), *held]

    def _painted_backdrop(self, frame: Frame) -> QPixmap:
        """All that lies under the pieces, which changes only with an event."""
        layout, backdrop = self._layout, QPixmap(self.size() * self.devicePixelRatioF())
        backdrop.setDevicePixelRatio(self.devicePixelRatioF())
        backdrop.fill(Qt.GlobalColor.transparent)
        with QPainter(backdrop) as painter:
            self._prepare(painter)
            self.sprites.felt(painter, layout.felt.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN))
            # Beside a board, the result and any offer take the place of the terms.
            is_covered = frame["reveal"] or any(zone["role"] == "offer" for zone in frame["zones"])
            if (terms := frame["terms"]) and not (layout.is_side_by_side and is_covered):
                paint_terms(painter, terms, layout.notes, self.sprites)
            felt_notes.paint_under_pieces(painter, frame, layout)
            # From the top down, so that a team's tag lies over the plate above it.
            for seat in sorted(layout.plates, key=lambda seat: layout.plates[seat].top()):
                plates.paint_plate(painter, frame, layout, seat)
        return backdrop

    def _prepare(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(self._layout.scale, self._layout.scale)


def _hint_in(frame: Frame) -> list[Cell]:
    board = frame["prompt"].get("board")
    return board.get("hint", []) if board else []


def _place(spot: Spot) -> tuple[str, int]:
    return spot.zone["id"], spot.slot
