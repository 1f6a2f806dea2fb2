"""The felt: it paints a scene, and says which card or seat was touched."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QPoint, QPointF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import QToolTip, QWidget

from builder.blocks.looks import PLAIN
from builder.engine.cards import HIDDEN, Card
from builder.ui.play import felt_notes, plates
from builder.ui.play.felt_cards import paint_card
from builder.ui.play.floor import Floor
from builder.ui.play.motion import Motion
from builder.ui.play.narration import describe_table
from builder.ui.play.reveal import paint_reveal
from builder.ui.play.scene import Place, Scene
from builder.ui.play.spots import Spot, deck_point, hand_point, spots_of
from builder.ui.play.sprites import Sprites
from builder.ui.play.terms import terms_of
from builder.ui.preferences import Preferences
from builder.ui.widgets import tooltip

_MARGIN = 6
_CLOCK_STEP_MS = 50
"""While no card moves, gestures and timers are redrawn only this often."""
_RECENT_EVENTS = 16


class TableView(QWidget):
    card_touched = Signal(object)
    seat_touched = Signal(int)

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self.scene: Scene | None = None
        self.spots: list[Spot] = []
        self.sprites = Sprites(PLAIN, False)
        self.motion = Motion()
        self._backdrop: QPixmap | None = None
        self.pointed: Place | None = None
        """The card under the mouse, or the one that the arrow keys have reached."""
        self.setAccessibleName("The table")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setMinimumSize(560, 310)
        preferences.changed.connect(self._lay_out)

    def show_scene(self, scene: Scene) -> None:
        before, self.scene = self.scene, scene
        if before is None or before.witness is not scene.witness:
            self._lay_out()
        elif replace(before, now=scene.now) != scene:
            self._lay_out(jump=False)
        elif before.now // _CLOCK_STEP_MS != scene.now // _CLOCK_STEP_MS:
            if scene.rules.table.id == "tricks" and spots_of(scene, self._floor) != self.spots:
                self._lay_out(jump=False)
            self.update()

    def animate(self, ms: float) -> None:
        if self.motion.busy:
            self.motion.advance(ms)
            self.update()

    def point_of(self, place: Place) -> QPoint:
        """Where a click lands on a card, whatever overlaps it."""
        spot = next(spot for spot in self.spots if spot.place == place)
        return ((spot.rect.topLeft() + QPointF(8, 24)) * self._floor.scale).toPoint()

    def _lay_out(self, jump: bool = True) -> None:
        if (scene := self.scene) is None:
            return
        floor = self._floor = Floor(QSizeF(self.size()), scene.rules, scene.anchor)
        density = floor.scale * self.devicePixelRatioF()
        self.sprites = Sprites(scene.look, self._preferences.four_colour_deck, density)
        spots = spots_of(scene, floor)
        if jump or self._preferences.reduced_motion:
            self.motion.jump(spots)
        elif spots != self.spots:
            self.motion.aim(spots, deck_point(scene, floor), *self._journeys(scene))
        self.spots, self._backdrop = spots, None
        self._narrate()
        self.update()

    def _journeys(self, scene: Scene) -> tuple[dict[Card, QPointF], dict[Card, QPointF]]:
        """Where the cards that have just appeared came from, and where the vanished ones went."""
        floor, came_from = self._floor, dict[Card, QPointF]()
        aside = floor.centre.topRight()
        went_to = {
            s.card: aside for s in self.spots if s.place.zone == "middle" and s.card != HIDDEN
        }
        for event in scene.witness.this_round[-_RECENT_EVENTS:]:
            if event.type in ("swap", "play"):
                hand = hand_point(floor, event.data["seat"])
                came_from |= dict.fromkeys(event.data.get("give") or [event.data["card"]], hand)
                went_to |= dict.fromkeys(event.data.get("take", ()), hand)
        if trick := scene.witness.latest("trick"):
            winner = floor.face(trick.data["seat"]).center()
            went_to |= {s.card: winner for s in self.spots if s.place.zone == "trick"}
        return came_from, went_to

    def _narrate(self) -> None:
        assert self.scene is not None
        pointed = next((spot.card for spot in self.spots if spot.place == self.pointed), None)
        words = describe_table(self.scene, pointed)
        if words != self.accessibleDescription():
            self.setAccessibleDescription(words)

    def _spot_at(self, pixel: QPointF) -> Spot | None:
        point = pixel / self._floor.scale if self.scene else pixel
        return next((spot for spot in reversed(self.spots) if spot.rect.contains(point)), None)

    def _seat_at(self, pixel: QPointF) -> int | None:
        point = pixel / self._floor.scale
        return next((s for s, plate in self._floor.plates.items() if plate.contains(point)), None)

    def _point_at(self, place: Place | None) -> None:
        if place != self.pointed:
            self.pointed = place
            self._narrate()
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.scene:
            spot = self._spot_at(event.position())
            place = spot.place if spot and spot.place in self.scene.marks.open else None
            self.setCursor(
                Qt.CursorShape.PointingHandCursor if place else Qt.CursorShape.ArrowCursor
            )
            self._point_at(place)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.scene or event.button() != Qt.MouseButton.LeftButton:
            return
        if spot := self._spot_at(event.position()):
            self.card_touched.emit(spot.place)
        elif (seat := self._seat_at(event.position())) is not None:
            self.seat_touched.emit(seat)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A hasty second click on a card must not undo the first, or play its neighbour."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Arrows walk the cards that can be picked. Other keys are the tab's."""
        places = self.scene.marks.open if self.scene else ()
        steps: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
        if places and (step := steps.get(event.key())):
            at = places.index(self.pointed) + step if self.pointed in places else min(0, step)
            self._point_at(places[at % len(places)])
            QAccessible.updateAccessibility(QAccessibleEvent(self, QAccessible.Event.Alert))
        else:
            event.ignore()

    def touch_pointed(self) -> bool:
        if self.scene is None or self.pointed not in self.scene.marks.open:
            return False
        self.card_touched.emit(self.pointed)
        return True

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent) and self.scene:
            QToolTip.showText(event.globalPos(), tooltip(self._tip_at(QPointF(event.pos()))), self)
            return True
        return super().event(event)

    def _tip_at(self, pixel: QPointF) -> str:
        assert self.scene is not None
        if (seat := self._seat_at(pixel)) is not None:
            return plates.describe_seat(self.scene, seat)
        over_terms = self._floor.notes.contains(pixel / self._floor.scale)
        return terms_of(self.scene).text if over_terms else ""

    def paintEvent(self, event: QPaintEvent) -> None:
        if (scene := self.scene) is None:
            return
        floor, sprites = self._floor, self.sprites
        self._backdrop = self._backdrop or self._painted_backdrop(scene)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)
            self._prepare(painter)
            for sprite in self.motion.sprites:
                paint_card(painter, scene, sprites, sprite, self.pointed)
            plates.paint_faces(painter, scene, floor, sprites, self._preferences.reduced_motion)
            if scene.round_over and not scene.marks.offer:
                paint_reveal(painter, scene, floor, sprites)
            felt_notes.paint_over_cards(painter, scene, floor)
            plates.paint_shout(painter, scene, floor)
            if scene.veil:
                felt_notes.paint_veil(painter, scene, floor)

    def _painted_backdrop(self, scene: Scene) -> QPixmap:
        """All that lies under the cards, which changes only with an event."""
        floor, backdrop = self._floor, QPixmap(self.size() * self.devicePixelRatioF())
        backdrop.setDevicePixelRatio(self.devicePixelRatioF())
        backdrop.fill(Qt.GlobalColor.transparent)
        with QPainter(backdrop) as painter:
            self._prepare(painter)
            self.sprites.felt(painter, floor.whole.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN))
            felt_notes.paint_terms(painter, scene, floor, self.sprites)
            felt_notes.paint_under_cards(painter, scene, floor)
            # From the top down, so that a team's tag lies over the plate above it.
            for seat in sorted(floor.plates, key=lambda seat: floor.plates[seat].top()):
                plates.paint_plate(painter, scene, floor, seat)
        return backdrop

    def _prepare(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(self._floor.scale, self._floor.scale)
