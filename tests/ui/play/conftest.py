import pytest

from builder.games import place_block
from builder.ui.play import PlayTab, seating
from tests.ui.play.player import Player


@pytest.fixture
def play_tab_on(qtbot):
    """Shows a session's Play tab, and gives its player."""
    tabs = []

    def show(session):
        tabs.append(tab := PlayTab(session))
        qtbot.addWidget(tab)
        player = Player(tab)
        player.session = session
        tab.setMinimumSize(1024, 520)
        tab.resize(1280, 650)
        tab.show()
        return player

    yield show
    for tab in tabs:
        tab.shut_down()


@pytest.fixture
def sit_down(play_tab_on, session_on):
    """Starts a playtest of a bundled game with changes: a block, or "-block" to remove one."""

    def start(game, *blocks, seed=1, lesson=False, **settings):
        session = session_on(game)
        design = session.design
        for block in blocks:
            removing = block.startswith("-")
            design = design.without_block(block[1:]) if removing else place_block(design, block)
        for key, value in settings.items():
            design = design.with_setting(key, value)
        assert session.edit("Change", design)
        if not lesson:
            session.preferences.remember("play/taught", True)
        player = play_tab_on(session)
        if seed is not None:
            player.tab.playtest(seed)
        return player

    return start


@pytest.fixture
def reseat(monkeypatch):
    """Fills in the New game dialog, and returns the advice that it showed."""

    def choose(player, *seats, contract=None):
        shown = []

        def fill_in(dialog):
            for box, text in zip(dialog.seats, seats, strict=False):
                box.setCurrentText(text)
            if contract:
                dialog.practice.setCurrentText(contract)
            shown.append(dialog.advice.text())
            return dialog.start.isEnabled()

        monkeypatch.setattr(seating.SeatingDialog, "exec", fill_in)
        monkeypatch.setattr("builder.live.host.new_seed", lambda: 1)
        player.tab.sidebar.seats.click()
        return shown[0]

    return choose
