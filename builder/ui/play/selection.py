"""A person's answer in the making: touches on pieces and buttons, until they add up to a reply.

It knows only what a frame's prompt says, and no rule of any game.
"""

from collections.abc import Callable

from builder.engine.boards import Cell
from builder.tables.frame import ENTER, ESCAPE, Frame, Prompt, PromptButton, PromptMenu, Reply
from builder.ui.play.board_moves import moves_through, only_piece

CONFIRM, CLOSE_MENU = "confirm", "close-menu"
_REMARK_MS = 3200
_IGNORE_KEYS_MS = 500
"""A key pressed this soon after a question broke into play was meant for a card."""
FORCED_BEAT_MS = 900


class Selection:
    def __init__(self, send: Callable[[Reply], None], stir: Callable[[], object]) -> None:
        self._send, self._stir = send, stir
        self._frame: Frame | None = None
        self._prompt = Prompt(text="", buttons=[])
        self.chosen: list[str] = []
        """The ids of pieces or of options, or the names of cells, the oldest first."""
        self._menu: PromptMenu | None = None
        self._remark, self._remark_left, self._ignore_keys_ms = "", 0.0, 0.0
        self._asked_for = 0.0

    @property
    def remark(self) -> str:
        return self._remark if self._remark_left > 0 else ""

    @property
    def prompt(self) -> Prompt:
        """The frame's, with what this choice adds to it."""
        prompt, text = self._prompt, self._prompt["text"]
        if self._menu:
            back = PromptButton(label="Never mind", key=ESCAPE, command=CLOSE_MENU, new_group=True)
            return {**prompt, "text": self._menu["text"], "buttons": [*self._menu["buttons"], back]}
        if "select" in prompt:
            return self._for_the_selection(prompt)
        if "count" not in prompt:
            return prompt
        (least, most), picked = prompt["count"], len(self.chosen)
        amount = f"{picked} of {most} picked" if least == most else f"Pick up to {most}"
        done = PromptButton(label="Done" if picked or least else "None", key=ENTER, primary=True)
        if picked >= least:
            done["command"] = CONFIRM
        return {**prompt, "text": f"{text}  ({amount}.)", "buttons": [*prompt["buttons"], done]}

    def _for_the_selection(self, prompt: Prompt) -> Prompt:
        zones = self._frame["zones"] if self._frame else []
        lying = (piece for zone in zones for piece in zone["pieces"] if piece["id"] in self.chosen)
        faces = sorted(str(piece["face"]) for piece in lying)
        buttons = [each for each in prompt["buttons"] if each.get("for_cards", faces) == faces]
        text = prompt["text"]
        if faces and not any("for_cards" in each for each in buttons):
            own = "" if faces[1:] else prompt["pieces"][self.chosen[0]].get("unfit")
            text = own or prompt["select"]["unfit"]
        return {**prompt, "text": text, "buttons": buttons}

    def advance(self, ms: float) -> None:
        self._remark_left -= ms
        self._ignore_keys_ms -= ms
        self._asked_for += ms

    def play_if_forced(self) -> None:
        """After a beat, picks a card from the hand if the prompt allows nothing else."""
        frame, prompt = self._frame, self._prompt
        if frame is None or self._asked_for < FORCED_BEAT_MS or "count" in prompt:
            return
        usable = [piece for piece in prompt.get("pieces", {}) if self._use(piece) != "none"]
        has_others = any("option" in each or "menu" in each for each in prompt["buttons"])
        held = (
            p["id"] for zone in frame["zones"] if zone["role"] == "hand" for p in zone["pieces"]
        )
        if (
            len(usable) == 1
            and not has_others
            and self._use(usable[0]) == "pick"
            and usable[0] in held
        ):
            self._asked_for = 0
            self._reply(usable)

    def say(self, remark: str) -> None:
        self._remark, self._remark_left = remark, _REMARK_MS

    def follow(self, frame: Frame) -> None:
        """Drops a half-made choice when its question, or one of its pieces, is gone."""
        was, prompt = self._prompt, frame["prompt"]
        same_viewer = self._frame is not None and self._frame["viewer"] == frame["viewer"]
        self._frame, self._prompt = frame, prompt
        if not same_viewer or prompt.get("decision") != was.get("decision"):
            held = [piece for piece, use in prompt.get("pieces", {}).items() if use.get("held")]
            self.chosen = only_piece(prompt["board"]) if "board" in prompt else held
            self._menu, self._asked_for = None, 0
            answers = len(prompt["buttons"]) + len(prompt.get("pieces", ()))
            if "exchange" in was and "exchange" not in prompt and answers > 1:
                self._ignore_keys_ms = _IGNORE_KEYS_MS
        elif to_select := _newly_hinted(was, prompt):
            self.chosen = to_select
        elif "pieces" in prompt:
            self.chosen = [piece for piece in self.chosen if self._use(piece) != "none"]

    def press(self, button: PromptButton) -> bool:
        """False for a command that is not its own."""
        command = button.get("command")
        if command == CONFIRM:
            self._reply(self.chosen)
        elif command == CLOSE_MENU or "menu" in button:
            self._menu = button.get("menu")
        elif button.get("with_held"):
            self._reply_with_held(button["option"])
        elif "option" in button and self._ignore_keys_ms <= 0:
            self._pick(button["option"])
        return command in (None, CONFIRM, CLOSE_MENU)

    def touch_seat(self, seat: int) -> None:
        """A seat in a menu is picked without opening the menu."""
        buttons = self.prompt["buttons"]
        in_menus = [
            inner for each in buttons if "menu" in each for inner in each["menu"]["buttons"]
        ]
        for button in (*buttons, *in_menus):
            if seat in button.get("seats", ()):
                self.press(button)

    def touch_piece(self, piece: str) -> None:
        if (use := self._prompt.get("pieces", {}).get(piece)) is None:
            self._touch_unasked(piece)
            return
        if "exchange" in self._prompt:
            self._stir()
        if why_not := use.get("why_not"):
            self.say(why_not)
        elif use["use"] == "pick" and not (use.get("key") and self._ignore_keys_ms > 0):
            self._pick(piece)
        elif use["use"] == "hold":
            self.chosen = _toggled(self.chosen, piece, len(self._prompt["pieces"]))
        elif use["use"] == "select":
            self.chosen = _toggled(self.chosen, piece, self._prompt["select"]["most"])
        elif use["use"] == "give":
            self.chosen = _toggled(self._chosen_to("give"), piece, self._prompt["exchange"])
        elif use["use"] == "take":
            self._take(piece, use["pays_with"])

    def touch_cell(self, cell: Cell) -> None:
        """It goes on with the move in the making, or else begins another."""
        if (board := self._prompt.get("board")) is None:
            if self._frame and self._frame["status"] == "playing":
                self.say(
                    self._prompt["text"] if "decision" in self._prompt else "It is not your turn."
                )
            return
        cell, self._remark_left = board["falls_to"].get(cell, cell), 0
        if cell in self.chosen:
            self.chosen = [each for each in self.chosen if each != cell] or only_piece(board)
            return
        for touched in ([*self.chosen, cell], [cell]):
            if fitting := moves_through(board, touched):
                self.chosen = touched
                if len(fitting[0]["cells"]) == len(touched):
                    self._reply([fitting[0]["option"]])
                return
        self.say(board["why_not"].get(cell, board["how"]))

    def drop_piece(self, piece: str, onto: str) -> None:
        """One is taken and the other given, whichever of them was dragged."""
        uses = self._prompt.get("pieces", {})
        by_use = {self._use(each): each for each in (piece, onto)}
        if by_use.keys() != {"take", "give"}:
            return
        if why_not := uses[by_use["take"]].get("why_not"):
            self.say(why_not)
        else:
            self.chosen = []
            self._reply([by_use["take"], by_use["give"]])

    def _touch_unasked(self, piece: str) -> None:
        if (frame := self._frame) is None:
            return
        hands = (zone for zone in frame["zones"] if zone["role"] == "hand")
        owner = next((z["owner"] for z in hands for p in z["pieces"] if p["id"] == piece), None)
        if owner is not None and owner != frame["viewer"]:
            self.touch_seat(owner)
        elif owner is not None and frame["status"] == "playing" and "decision" not in self._prompt:
            self.say("It is not your turn.")

    def _pick(self, id_: str) -> None:
        if "count" in self._prompt:
            self.chosen = _toggled(self.chosen, id_, self._prompt["count"][1])
        else:
            self._reply([id_])

    def _take(self, piece: str, pays_with: str) -> None:
        """With two pieces raised to be given, it waits for a second to take."""
        giving = self._chosen_to("give")
        taking = _toggled(self._chosen_to("take"), piece, self._prompt["exchange"])
        if len(taking) < max(1, len(giving)):
            self.chosen = giving + taking
        else:
            self.chosen = []
            self._reply(taking + (giving or [pays_with]))

    def _reply_with_held(self, option: str) -> None:
        if all(each in self.chosen for each in self._prompt["pieces"] if self._use(each) == "hold"):
            self.say("Let go of at least one first.")
        else:
            self._reply([option, *self.chosen])

    def _reply(self, ids: list[str]) -> None:
        if (decision := self._prompt.get("decision")) is None:
            return
        self._menu, self._remark_left = None, 0
        uses = self._prompt.get("pieces", {})
        options, pieces = [i for i in ids if i not in uses], [i for i in ids if i in uses]
        self._send(Reply(decision=decision, options=options, pieces=pieces))

    def _use(self, piece: str) -> str:
        use = self._prompt.get("pieces", {}).get(piece)
        return use["use"] if use else "none"

    def _chosen_to(self, use: str) -> list[str]:
        return [piece for piece in self.chosen if self._use(piece) == use]


def _newly_hinted(was: Prompt, prompt: Prompt) -> list[str]:
    """A hint selects its cards, so that its button is shown."""
    before, now = (
        [id_ for id_, use in uses.items() if use.get("hinted") and use["use"] == "select"]
        for uses in (was.get("pieces", {}), prompt.get("pieces", {}))
    )
    return [] if now == before else now


def _toggled(chosen: list[str], id_: str, most: int) -> list[str]:
    """One too many replaces the oldest."""
    if id_ in chosen:
        return [other for other in chosen if other != id_]
    return [*chosen, id_][-most:] if most else []
