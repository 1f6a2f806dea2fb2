"""The Play tab. A bot plays the person's seat up to the moment that is pictured."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from builder.bots import PERSON
from builder.live.host import USUAL_BOT, Host
from builder.ui.play import PlayTab
from pictures.stage import Stage

_STEP_MS, _MOST_STEPS = 100, 50_000


class _Game:
    def __init__(self, stage: Stage, game: str, seed: int = 1, **changes: Any) -> None:
        self.window = stage.open(game, **changes)
        self.window.session.preferences.remember("play/taught", True)
        self.tab: PlayTab = self.window.show_tab("Play")
        self.tab.frames.blockSignals(True)
        self._ms = self.tab.clock()
        self.tab.clock = lambda: self._ms
        self.tab.playtest(seed)
        self.host = self.tab.live.host

    def wait(self, ms: int) -> QWidget:
        for _ in range(ms // _STEP_MS):
            self._ms += _STEP_MS
            self.tab.tick()
        return self.window

    def until(self, is_ready: Callable[[Host], object], player: str = USUAL_BOT) -> "_Game":
        for _ in range(_MOST_STEPS):
            if is_ready(self.host):
                self.host.seat(0, PERSON)
                return self
            self.host.seat(0, player)
            if self.host.between_rounds:
                self.host.next_round()
            self.wait(_STEP_MS)
        raise SystemExit("The game never came to the pose.")

    def at_my_move(self, is_ready: Callable[[Host], object]) -> QWidget:
        self.until(is_ready).until(lambda host: host.decision(0), PERSON)
        return self.wait(1500)

    def at_the_ledger(self) -> QWidget:
        return self.until(lambda host: _count(host, "round-end")).wait(6000)


def _count(host: Host, kind: str) -> int:
    return sum(event.type == kind for event in host.match.events)


def _after(count: int, kind: str = "choice") -> Callable[[Host], bool]:
    return lambda host: _count(host, kind) >= count


def _partner_winks(host: Host) -> bool:
    wink = {"seat": 2, "gesture": "wink"}.items()
    return any(e.type == "gesture" and wink <= e.data.items() for e in host.match.events[-3:])


def play_kemps(stage: Stage) -> QWidget:
    return _Game(stage, "kemps").until(_partner_winks).wait(300)


def play_reveal(stage: Stage) -> QWidget:
    return _Game(stage, "kemps").at_the_ledger()


def play_kent(stage: Stage) -> QWidget:
    return _Game(stage, "kent", settings={"players": 12}).until(_after(4, "swap")).wait(600)


def play_king(stage: Stage) -> QWidget:
    game = _Game(stage, "king")
    game.tab.sidebar.pages.setCurrentIndex(1)
    game.until(_after(5, "round-start"))
    return game.at_my_move(_after(_count(game.host, "play") + 6, "play"))


def play_replay(stage: Stage) -> QWidget:
    game = _Game(stage, "king").until(_after(2, "round-end"))
    game.tab.sidebar.replay.click()
    bar = game.tab.replay_bar
    bar.slider.setValue(bar.slider.maximum() * 2 // 3)
    if not bar.all_hands.isChecked():
        bar.all_hands.click()
    return game.wait(1500)


def play_things(stage: Stage) -> QWidget:
    game = _Game(stage, "king", add=["worker-placement", "shared-pot", "hidden-personal-goal"])
    return game.at_my_move(_after(1, "round-end"))


def play_ledger(stage: Stage) -> QWidget:
    blocks = ["bidding", "hidden-identity", "doubling-the-stakes"]
    return _Game(stage, "king", add=blocks).at_the_ledger()


def play_rummy(stage: Stage) -> QWidget:
    return _Game(stage, "rummy").at_my_move(_after(14))


def play_pig(stage: Stage) -> QWidget:
    return _Game(stage, "pig").at_my_move(_after(30))


def play_yacht(stage: Stage) -> QWidget:
    return _Game(stage, "yacht").at_my_move(_after(20))


def play_reversi(stage: Stage) -> QWidget:
    return _Game(stage, "reversi").at_my_move(_after(18))


def play_ludo(stage: Stage) -> QWidget:
    return _Game(stage, "ludo").at_my_move(_after(50))
