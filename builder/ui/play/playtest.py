"""A live game as the tab shows it: its scene, and a prompt for every moment of the match."""

from collections.abc import Callable
from concurrent.futures import Future
from copy import deepcopy
from dataclasses import dataclass, replace

from builder.art.animals import ANIMALS
from builder.engine.decisions import Answer, Decision
from builder.engine.words import who
from builder.tables.tricks.bots import hint
from builder.ui.play import coach
from builder.ui.play.controls import Controls
from builder.ui.play.live import LiveGame
from builder.ui.play.prompt import ENTER, SPACE, Choice, Prompt
from builder.ui.play.scene import Scene
from builder.ui.play.words import outcome, round_name, said
from builder.ui.play.worker import WARMING_UP, Worker

_WATCHERS_BREAK_MS = 6000


@dataclass(frozen=True)
class Exits:
    """What a playtest can ask of the tab."""

    play: Callable[[], object]
    watch: Callable[[], object]
    again: Callable[[], object]
    choose_seats: Callable[[], object]
    replay: Callable[[], object]
    rate: Callable[[], object]


class Playtest:
    def __init__(
        self, game: LiveGame, title: str, exits: Exits, worker: Worker, teaching: bool
    ) -> None:
        self.game, self.title = game, title
        self.controls = Controls(game, teaching)
        self.paused = False
        self.is_the_design = True
        """Whether its rules are those of the open design, against which ratings are filed."""
        self._exits, self._worker = exits, worker
        self._hint: tuple[Decision, Future[Answer]] | None = None
        self._rested = 0.0

    @property
    def under_way(self) -> bool:
        """Whether there is a clock to pause."""
        game = self.game
        waits_for_a_click = game.match.resting and game.settled and bool(game.people)
        return game.begun and game.witness.view.board.result is None and not waits_for_a_click

    def toggle_pause(self) -> None:
        self.paused = not self.paused and self.under_way

    def advance(self, ms: float, speed: float) -> None:
        game = self.game
        self.controls.advance(ms)
        if self._hint and self._hint[1].done():
            (decision, future), self._hint = self._hint, None
            self.controls.show_hint(decision, str(future.result()))
        if self.paused:
            return
        game.advance(ms * speed * self.controls.pace)
        if game.begun and game.match.resting and not game.people:
            self._rested += ms * speed
            if self._rested > _WATCHERS_BREAK_MS:
                self._next_round()

    def scene(self) -> Scene:
        game, scene = self.game, self.game.scene()
        if self.paused:
            return replace(scene, veil="Paused")
        if game.curtain:
            return replace(scene, veil=f"Pass the screen to {game.names[game.anchor]}")
        if not game.begun:
            return replace(scene, veil=f"{self.title}\nPress Enter to play.")
        if game.decision and not scene.view.board.round_number:
            return replace(scene, veil=coach.huddle(scene, game.decision))
        return self.controls.dressed(scene)

    def prompt(self, scene: Scene) -> Prompt:
        game, exits = self.game, self._exits
        if self.paused:
            return Prompt("Paused.", (Choice("Play on", SPACE, self.toggle_pause, primary=True),))
        if game.curtain:
            name, face = game.names[game.anchor], (game.anchor, "rest")
            ready = Choice(f"I am {name}", ENTER, game.open_curtain, primary=True, face=face)
            return Prompt(f"{name} is next. Everyone else, look away.", (ready,))
        if not game.begun:
            return Prompt(
                f"You are the {ANIMALS[game.anchor].name.lower()}. Take your seat?",
                (
                    Choice("Play", ENTER, exits.play, primary=True),
                    Choice("Just watch", "W", exits.watch),
                    Choice("Choose seats…", "S", exits.choose_seats),
                ),
            )
        if game.settled and (game.match.resting or game.match.result):
            return self._after_a_round(scene)
        prompt = self.controls.prompt(scene) or Prompt(self._waiting(scene))
        if self._worker.warming_up and (game.sitting.thinking or (self._hint and game.decision)):
            prompt = replace(prompt, text=WARMING_UP + " You need not wait." * bool(game.decision))
        return replace(prompt, choices=prompt.choices + self._trick_helps(scene))

    def _after_a_round(self, scene: Scene) -> Prompt:
        exits, over = self._exits, self.game.match.result is not None
        following = round_name(scene.rules, scene.view.board.round_number + 1)
        label, go = ("Play again", exits.again) if over else (following, self._next_round)
        choices = [Choice(label, ENTER, go, primary=True), Choice("Replay", "L", exits.replay)]
        if self.game.people and self.is_the_design:
            choices.append(Choice("How did it feel?", "O", exits.rate))
        return Prompt(" ".join(outcome(scene)), tuple(choices))

    def _waiting(self, scene: Scene) -> str:
        game = self.game
        if not game.settled:
            return (
                "And the cards say…" if scene.witness.latest("call") else "That was the last card."
            )
        if game.standing_in:
            return "A bot is finishing the deal for you."
        if game.sitting.thinking:
            return "The expert is thinking…"
        if not game.people:
            return "You are watching bots, with every hand shown."
        return said(scene, f"Waiting for {who(*scene.waiting_for) or 'the others'}.")

    def _trick_helps(self, scene: Scene) -> tuple[Choice, ...]:
        game, decision = self.game, self.game.decision
        in_play = scene.rules.table.id == "tricks" and scene.waiting_for and not scene.round_over
        if not in_play or not game.people or game.standing_in:
            return ()
        if decision and decision.kind != "play":
            return ()
        label = "Thinking…" if self._hint else "Hint"
        may_ask, finish = bool(decision) and not self._hint, game.let_bots_finish_the_round
        return (
            Choice(label, "H", self._ask_for_hint, enabled=may_ask, is_answer=False),
            Choice("Let a bot finish the deal", "B", finish, is_answer=False),
        )

    def _ask_for_hint(self) -> None:
        if decision := self.game.decision:
            self._hint = (
                decision,
                self._worker.submit(hint, deepcopy(self.game.witness.view), decision),
            )

    def _next_round(self) -> None:
        self._rested = 0
        self.game.next_round()
