"""Plays at a PlayTab as a person does: with mouse and keys, knowing only what is on the screen."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from builder.engine.decisions import Pick
from builder.ui.play.picking import target_of
from builder.ui.play.questions import own_partners, own_signals

STEP_MS = 100


class Player:
    """It owns the tab's clock, so no test depends on real time."""

    def __init__(self, tab):
        self.tab = tab
        tab.frames.blockSignals(True)

    @property
    def scene(self):
        return self.tab.table.scene

    @property
    def view(self):
        return self.scene.view

    @property
    def decision(self):
        return self.tab.live.game.decision

    @property
    def question(self):
        return self.tab.bar.question.text()

    def seen(self, type_, **data):
        events = (event for event in self.scene.witness.seen if event.type == type_)
        return [event for event in events if data.items() <= event.data.items()]

    def button(self, label):
        return next((b for b in self.tab.bar.buttons if b.text().startswith(label)), None)

    def click(self, label):
        assert self.button(label), f"No {label!r} among {[b.text() for b in self.tab.bar.buttons]}"
        self._click(self.button(label))

    def click_card(self, place):
        table = self.tab.table
        QTest.mouseClick(table, Qt.MouseButton.LeftButton, pos=table.point_of(place))

    def card_at(self, place):
        return next(spot.card for spot in self.tab.table.spots if spot.place == place)

    def keys(self, *names):
        for name in names:
            QTest.keyClick(self.tab.table, getattr(Qt.Key, f"Key_{name}"))

    def wait(self, ms):
        for _ in range(ms // STEP_MS):
            self.tab.tick(STEP_MS)

    def until(self, done, act=lambda: None):
        for _ in range(20_000):
            if done():
                return
            act()
            self.tab.tick(STEP_MS)
        raise AssertionError(f"Stuck at {self.question!r}")

    def reach_the_middle(self):
        """Answers whatever comes before play at the swap table, until a card may be grabbed."""
        self.until(
            lambda: self.decision and self.decision.pick is Pick.ACTION and self.decision.count,
            self.answer,
        )

    def reach_my_turn(self):
        self.until(lambda: self.decision and self.decision.kind == "play", self.answer)

    def play_the_round(self):
        """On either table, until the verdict is on the screen."""
        self.until(lambda: self.button("Replay"), self.move)

    def move(self):
        if self.decision and self.decision.pick is Pick.ACTION:
            self._swap_signal_or_call()
        elif self.decision and self.decision.kind == "play":
            self.click_card(self.scene.marks.open[0])
        else:
            self.answer()

    def answer(self):
        """The first answer on offer, to any question but a move in play."""
        decision = self.decision
        if self.button("I am"):
            self.click("I am")
        if decision is None or decision.pick is Pick.ACTION or decision.kind == "play":
            return
        for index in range(decision.count[0] if decision.count else 1):
            if decision.pick is Pick.CARD:
                self.click_card(self.scene.marks.open[index])
            else:
                self._click(self.tab.bar.buttons[index])
        if decision.count:
            self.keys("Return")

    def _swap_signal_or_call(self):
        scene, view = self.scene, self.view
        signals, target = own_signals(scene), target_of(view)
        gestures = [view.table.gestures.get(mate) for mate in own_partners(scene)]
        if any(gesture and gesture[0] in signals for gesture in gestures):
            self.keys("C")
        elif target.is_met(view.hand):
            signal = [b for b in self.tab.bar.buttons if "your signal" in b.text()]
            if signal and scene.now % 2000 < STEP_MS:
                self._click(signal[0])
            self.keys("Space" if scene.rules.caller == "partner" else "C", "Space")
        else:
            grabs = [
                place
                for place in scene.marks.pays_with
                if target.progress([*view.hand, self.card_at(place)]) > target.progress(view.hand)
            ]
            self.click_card(grabs[0]) if grabs else self.keys("Space")

    def _click(self, button):
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)
