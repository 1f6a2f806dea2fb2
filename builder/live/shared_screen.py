"""One screen for all of a match's people, which is passed to whoever is asked."""

from concurrent.futures import Future
from dataclasses import replace

from builder.engine.seat_names import SEAT_NAMES
from builder.live.connection import LET_A_BOT_FINISH, SeatConnection
from builder.live.host import Host
from builder.live.missed_gestures import MissedGestures
from builder.tables.frame import ENTER, Frame, Prompt, PromptButton, Timeline, Veil

READY, GO_ON = "ready", "go-on"
_GESTURES_AGAIN = object()
"""Holds the clock while missed gestures are made again."""


class SharedScreen:
    """With one person it is always theirs. Between people, it shows an onlooker's frames.

    At a table with no hands the seats stay put, and nobody looks away unless there is a secret.
    """

    def __init__(self, host: Host, teaching: bool = False) -> None:
        self.host = host
        alone = len(host.people) == 1
        self._people = {seat: SeatConnection(host, seat, teaching, alone) for seat in host.people}
        for connection in self._people.values():
            connection.feed.passed_round = not alone
        self._onlooker = SeatConnection(host, None)
        self._onlooker.feed.anchor = host.people[0] if host.people else 0
        self.connection = self._people[host.people[0]] if alone else self._onlooker
        """The one whose frames are shown."""
        self.source = object()
        """The same for as long as its frames follow on from one another."""
        self.passing_to: int | None = None
        self._has_hands = bool(host.rules.deck.cards)
        for connection in () if self._has_hands else self._people.values():
            connection.feed.anchor = self._onlooker.feed.anchor
        self._reveals = host.reveals
        self._missed: list[Frame] = []
        """Shown one by one to whoever has just taken the screen, while the clock is held."""
        self._gestures = MissedGestures()
        self._left_at = dict.fromkeys(host.people, 0)
        """How many events each person had seen when they last gave up the screen."""
        for connection in () if alone else self._people.values():
            connection.look_away()

    def advance(self, ms: float) -> None:
        """By real time, since the match's clock is held while missed gestures are made again."""
        if not (self._missed or self.host.paused):
            self._gestures.advance(ms)
        self.host.paces[_GESTURES_AGAIN] = 0 if self._gestures.running else 1

    def frame(self) -> Frame:
        self._follow()
        frame, seat = self.connection.frame(), self.passing_to
        if self._missed and not self.host.paused:
            go_on = PromptButton(label="Go on", key=ENTER, command=GO_ON, primary=True)
            prompt = Prompt(text="This was shown while you were looking away.", buttons=[go_on])
            return {**self._missed[0], "commentary": frame["commentary"], "prompt": prompt}
        self._gestures.put_on_faces(frame)
        if frame["reveal"] and frame["reveal"]["timeline"] and len(self._people) > 1:
            frame["reveal"]["timeline"] = self._common_timeline(frame["now"])
        prompt, viewer = frame["prompt"], frame["viewer"]
        if viewer is not None and "decision" in prompt and self._people.keys() != {viewer}:
            prompt["text"] = f"{SEAT_NAMES[viewer]}: {prompt['text']}"
        for at, button in enumerate(prompt["buttons"] if len(self._people) > 1 else ()):
            if button.get("command") == LET_A_BOT_FINISH:
                prompt["buttons"][at] = {**button, "label": "Let bots finish for everyone"}
        if seat is None or self.host.paused:
            return frame
        name = SEAT_NAMES[seat]
        ready = PromptButton(
            label=f"I am {name}",
            key=ENTER,
            command=READY,
            primary=True,
            pose="rest",
            pose_seat=seat,
        )
        return {
            **frame,
            "veil": Veil(title=f"Pass the screen to {name}", text=""),
            "prompt": Prompt(text=f"{name} is next. Everyone else, look away.", buttons=[ready]),
        }

    def send(self, reply: object) -> Future[bool]:
        return self.connection.send(reply)

    def command(self, name: str) -> Future[bool]:
        if name == READY:
            return self.host.submit(self._hand_over)
        if name == GO_ON:
            return self.host.submit(self._go_on)
        if name == LET_A_BOT_FINISH:  # For everyone at the screen.
            for other in self._people.values():
                if other is not self.connection:
                    other.command(name)
        return self.connection.command(name)

    def _common_timeline(self, now: int) -> Timeline | None:
        """From what every person here was told, so that partners see their own signal in it."""
        host = self.host
        feed = self._people[host.people[0]].feed
        events = host.match.events[: host.shown]
        start = max(at for at, event in enumerate(events) if event.type == "round-start")
        common = [event for event in events[start:] if all(map(event.reaches, host.people))]
        scene = replace(self.connection.feed.scene(now), view=feed.view, events=common)
        return feed.wording.applied_to(host.screen.timeline(scene))

    def _follow(self) -> None:
        host = self.host
        if host.reveals != self._reveals and len(self._people) > 1:
            # Everyone gathers round, and must not see the next hand dealt.
            self._show(self._onlooker)
        self._reveals, asked = host.reveals, host.people_asked()
        if self.connection.seat not in asked:
            self._gestures = MissedGestures()
        if not asked or self.passing_to is not None or self.connection.seat in asked:
            return
        seat = asked[0]
        if self._has_hands or self._people[seat].has_secrets or self.connection.has_secrets:
            self._show(self._onlooker)
            self.passing_to, host.paces[self] = seat, 0
            if self._has_hands:
                self._onlooker.feed.anchor = seat
        else:
            self.connection = self._people[seat]
            self.connection.look_back(has_watched=True)

    def _hand_over(self) -> bool:
        if self.passing_to is None:
            return False
        self._show(self._people[self.passing_to])
        unseen = self.connection.feed.seen[self._left_at[self.passing_to] :]
        self._gestures = MissedGestures(unseen, self.passing_to)
        self.passing_to = None
        self.host.paces[self] = 0 if self._missed else 1
        return True

    def _go_on(self) -> bool:
        if not self._missed:
            return False
        del self._missed[0]
        self.host.paces[self] = 0 if self._missed else 1
        return True

    def _show(self, connection: SeatConnection) -> None:
        self.host.paces.pop(self.connection, None)  # A lesson slows only the one who is shown it.
        if self.connection.seat is not None:
            self._left_at[self.connection.seat] = len(self.connection.feed.seen)
            self.connection.look_away()
        self.connection, self.source = connection, object()
        self._missed = connection.look_back()
