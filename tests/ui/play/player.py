"""Plays at a PlayTab as a person does: with mouse and keys, knowing only what is on the screen."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from builder.engine.decisions import Pick
from builder.tables.swap.facts import SIGNALS
from builder.tables.swap.screen.standing import agreed, own_partners
from builder.ui.play.board_layout import layout_of
from builder.ui.play.terms_box import terms_text

STEP_MS = 100


def face(spot):
    return spot.piece["face"]


class Player:
    """It owns the tab's clock, so no test depends on real time."""

    def __init__(self, tab):
        self.tab = tab
        tab.frames.blockSignals(True)
        self._ms = float(int(tab.clock()) + 1)
        tab.clock = lambda: self._ms
        tab.tick()

    @property
    def frame(self):
        return self.tab.table.frame

    @property
    def feed(self):
        """What is behind the frame, for a test to check it against."""
        playback = self.tab.playback
        return playback.feed if playback else self.tab.live.screen.connection.feed

    @property
    def view(self):
        return self.feed.view

    @property
    def decision(self):
        return self.tab.live.host.decision(self.frame["viewer"])

    @property
    def uses(self):
        return self.frame["prompt"].get("pieces", {})

    @property
    def open(self):
        return self.tab.table.open_spots

    @property
    def terms(self):
        return terms_text(self.frame["terms"])

    def marked(self, mark):
        return [spot for spot in self.tab.table.spots if self.uses.get(spot.id, {}).get(mark)]

    def spots(self, role, owner=None):
        spots = (spot for spot in self.tab.table.spots if spot.zone["role"] == role)
        return [spot for spot in spots if owner in (None, spot.zone["owner"])]

    def name(self, seat):
        return self.frame["seats"][seat]["name"]

    @property
    def question(self):
        return self.tab.bar.question.text()

    def seen(self, type_, **data):
        events = (event for event in self.feed.seen if event.type == type_)
        return [event for event in events if data.items() <= event.data.items()]

    @property
    def my_moves(self):
        return [event.data["answer"] for event in self.seen("choice", seat=0)]

    def button(self, label):
        return next((b for b in self.tab.bar.buttons if b.text().startswith(label)), None)

    def thing(self, label):
        """A piece that can be touched, by the start of its name."""
        return next((spot for spot in self.open if spot.piece["name"].startswith(label)), None)

    def click(self, label):
        """A button, or else a thing on the table."""
        if not self.button(label) and self.thing(label):
            self.click_card(self.thing(label))
            return
        assert self.button(label), f"No {label!r} among {[b.text() for b in self.tab.bar.buttons]}"
        self._click(self.button(label))

    @property
    def layout(self):
        return layout_of(self.frame, self.tab.table.size().toSizeF())

    def point_of(self, spot):
        """Where a click lands on a piece, whatever overlaps it."""
        corner = spot.rect.topLeft() + QPointF(8, min(24, spot.rect.height() / 2))
        return (corner * self.layout.scale).toPoint()

    def point_of_cell(self, cell):
        layout = self.layout
        return (layout.board.centre(cell) * layout.scale).toPoint()

    def click_card(self, spot):
        QTest.mouseClick(self.tab.table, Qt.MouseButton.LeftButton, pos=self.point_of(spot))

    def click_cells(self, *cells):
        for cell in cells:
            point = self.point_of_cell(cell)
            QTest.mouseClick(self.tab.table, Qt.MouseButton.LeftButton, pos=point)
            self.tick()

    def drag(self, spot, *pixels, ms=400):
        """Picks a piece up, carries it by way of these points, and lets it go."""
        table = self.tab.table
        QTest.mousePress(table, Qt.MouseButton.LeftButton, pos=self.point_of(spot))
        for pixel in pixels:
            QTest.mouseMove(table, pixel)
        self.wait(ms)
        QTest.mouseRelease(table, Qt.MouseButton.LeftButton, pos=pixels[-1])

    def keys(self, *names):
        for name in names:
            QTest.keyClick(self.tab.table, getattr(Qt.Key, f"Key_{name}"))

    def tick(self, ms=STEP_MS):
        self._ms += ms
        self.tab.tick()

    def wait(self, ms):
        for _ in range(ms // STEP_MS):
            self.tick()

    def until(self, done, act=lambda: None):
        for _ in range(20_000):
            if done():
                return
            act()
            self.tick()
        raise AssertionError(f"Stuck at {self.question!r}")

    def reach_the_middle(self):
        """Answers whatever comes before play at the swap table, until a card may be grabbed."""
        self.until(
            lambda: self.decision and self.decision.pick is Pick.ACTION and self.decision.count,
            self.answer,
        )

    def reach_my_turn(self):
        self.until(lambda: self.decision and self.decision.kind == "play", self.answer)

    def at_my_move(self):
        """At a table that is played in turns, until the seat is asked or the round is over."""
        self.until(lambda: "decision" in self.frame["prompt"] or self.button("Replay"), self.tick)
        return self

    def play_the_round(self):
        """At the swap or the tricks table, until the verdict is on the screen."""
        self.until(lambda: self.button("Replay"), self.move)

    def move(self):
        if self.decision and self.decision.pick is Pick.ACTION:
            self._swap_signal_or_call()
        elif self.decision and self.decision.kind == "play":
            self.click_card(self.open[0])
        else:
            self.answer()

    def answer(self):
        """The first answer on offer, to any question but a move in play."""
        decision = self.decision
        if self.button("I am"):
            self.click("I am")
        if self.button("Go on"):
            while self.button("Go on"):
                self.click("Go on")
            return
        if decision is None or decision.pick is Pick.ACTION or decision.kind == "play":
            return
        for index in range(decision.count[0] if decision.count else 1):
            if self.open:
                self.click_card(self.open[index])
            else:
                self._click(self.tab.bar.buttons[index])
        if decision.count:
            self.keys("Return")

    def _swap_signal_or_call(self):
        scene, view = self.feed.scene(self.frame["now"]), self.view
        signals, target = agreed(scene, SIGNALS), view.target
        gestures = [view.table.gestures.get(mate) for mate in own_partners(scene)]
        if any(gesture and gesture[0] in signals for gesture in gestures):
            self.keys("C")
        elif target.is_met(view.hand):
            signal = [b for b in self.tab.bar.buttons if "your signal" in b.text()]
            if signal and scene.now % 2000 < STEP_MS:
                self._click(signal[0])
            self.keys("Space" if view.rules.caller == "partner" else "C", "Space")
        else:
            grabs = [
                spot
                for spot in self.marked("pays_with")
                if target.progress([*view.hand, face(spot)]) > target.progress(view.hand)
            ]
            self.click_card(grabs[0]) if grabs else self.keys("Space")

    def _click(self, button):
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)
