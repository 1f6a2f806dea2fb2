"""A live game at this screen: the host's frames, with what only the window has to offer."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future

from builder.engine.seat_names import SEAT_NAMES
from builder.engine.words import sentences
from builder.lab.background import WARMING_UP, Worker
from builder.live.connection import PAUSE, RESUME, STIR
from builder.live.host import Host
from builder.live.shared_screen import SharedScreen
from builder.tables.frame import ENTER, Frame, Prompt, PromptButton, Reply, Veil
from builder.ui.play.selection import Selection

PLAY, WATCH, CHOOSE_SEATS = "play", "watch", "choose-seats"
PLAY_AGAIN, REPLAY, RATE = "play-again", "replay", "rate"


class Playtest:
    """`commands` says what the tab does for each of those named above."""

    def __init__(
        self,
        host: Host,
        title: str,
        commands: Mapping[str, Callable[[], object]],
        worker: Worker,
        teaching: bool,
    ) -> None:
        self.host, self.title, self.teaching = host, title, teaching
        self.screen = SharedScreen(host, teaching)
        self.selection = Selection(self._send, self.stir)
        self.is_the_design = True
        """Whether its rules are those of the open design, against which ratings are filed."""
        self._commands, self._worker = commands, worker
        self._sent: Future[bool] | None = None

    def pause(self, paused: bool = True) -> None:
        self.screen.command(PAUSE if paused else RESUME)

    def hold_clock(self, held: bool) -> None:
        """While a click is under way, so that a grab counts from the press and not the release."""
        self.host.paces[self] = 0 if held else 1

    def stir(self) -> None:
        self.screen.command(STIR)

    def press(self, button: PromptButton) -> None:
        if self.selection.press(button):
            return
        if (command := button["command"]) in self._commands:
            self._commands[command]()
        else:
            self.screen.command(command)

    def frame(self) -> Frame:
        frame, selection = self.screen.frame(), self.selection
        if self._sent and self._sent.done():
            if not self._sent.result():
                selection.say("Too late!")
            self._sent = None
        if self.host.paused:
            return frame
        selection.follow(frame)
        if frame["status"] == "not-begun":
            veil = Veil(title=self.title, text="Press Enter to play.")
            return {**frame, "veil": veil, "prompt": _invitation(frame["anchor"])}
        advice = (
            frame["advice"]
            if frame["veil"] or frame["reveal"]
            else selection.remark or frame["advice"]
        )
        return {**frame, "advice": advice, "prompt": self._completed(selection.prompt, frame)}

    def _send(self, reply: Reply) -> None:
        self._sent = self.screen.send(reply)

    def _completed(self, prompt: Prompt, frame: Frame) -> Prompt:
        host, over = self.host, frame["status"] == "match-over"
        if over or host.between_rounds:
            buttons = [*prompt["buttons"], PromptButton(label="Replay", key="L", command=REPLAY)]
            if over:
                again = PromptButton(
                    label="Play again", key=ENTER, command=PLAY_AGAIN, primary=True
                )
                buttons.insert(0, again)
            if host.people and self.is_the_design:
                buttons.append(PromptButton(label="How did it feel?", key="O", command=RATE))
            return {**prompt, "buttons": buttons}
        if self._worker.warming_up and (host.thinking or self.screen.connection.awaits_hint):
            no_need = "You need not wait." if "decision" in prompt else ""
            return {**prompt, "text": sentences(WARMING_UP, no_need)}
        return prompt


def _invitation(seat: int) -> Prompt:
    return Prompt(
        text=f"You are the {SEAT_NAMES[seat].lower()}. Take your seat?",
        buttons=[
            PromptButton(label="Play", key=ENTER, command=PLAY, primary=True),
            PromptButton(label="Just watch", key="W", command=WATCH),
            PromptButton(label="Choose seats…", key="S", command=CHOOSE_SEATS),
        ],
    )
