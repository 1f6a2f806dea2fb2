import pytest
from PySide6.QtCore import Qt

from builder.ui.export import ExportDialog
from builder.ui.start import TableDialog
from tests.export.support import pages_of
from tests.ui.play.player import Player

RULE = "When a player calls, whoever holds this card takes a letter."
KIT = 3


@pytest.mark.qt_log_ignore("This plugin does not support")
def test_an_idea_goes_from_an_empty_canvas_to_a_playtest_and_a_kit(
    newcomer, person, qtbot, tmp_path, monkeypatch
):
    window, session = newcomer.window, newcomer.session
    monkeypatch.setattr("builder.live.host.new_seed", lambda: 1)

    def pick_the_swap_table(dialog):
        qtbot.mouseClick(dialog.posters["kemps"], Qt.MouseButton.LeftButton)
        return dialog.result()

    monkeypatch.setattr(TableDialog, "exec", pick_the_swap_table)
    person.keys("Ctrl+N")
    assert session.design.blocks == ()
    person.press(window, "Add the blocks of Kemps")

    newcomer.opens_the_cards()
    newcomer.replaces("Suits", "lions, owls, foxes, bears, frogs")
    newcomer.presses("Add 2 jokers")
    newcomer.presses("Make them wild")
    newcomer.clicks(10, "name")
    newcomer.types("Black Cat")
    newcomer.presses(RULE)
    person.press(window.header, "Playtest")

    rules = session.compiled.rules
    assert not session.compiled.cautions
    assert (len(rules.deck.every_copy), set(rules.wild_cards)) == (67, {"joker"})
    assert [(rule.card, rule.text) for rule in rules.house_rules][1] == ("black-cat", RULE)
    player = Player(window.tabs["Play"])
    player.reach_the_middle()
    player.play_the_round()
    assert player.seen("round-end", reason="call")
    dealt = {card for event in player.seen("middle") for card in event.data["cards"]}
    assert dealt and dealt <= set(rules.deck.cards)

    def save_the_kit(dialog):
        dialog.show()
        dialog.choices.kinds.setCurrentRow(KIT)
        qtbot.waitUntil(lambda: dialog.export is not None, timeout=90_000)
        person.press(dialog, "Save…")
        dialog.reject()

    # The kit times many matches, which are quick with a word of one letter.
    session.edit("Shorten", session.design.with_setting("word", "A"))
    monkeypatch.setattr(ExportDialog, "exec", save_the_kit)
    person.paths.append(tmp_path / "kit.pdf")
    person.keys("Ctrl+E")
    printed = " ".join(pages_of((tmp_path / "kit.pdf").read_bytes()))
    assert "Jokers are wild" in printed
    assert "Black Cat" in printed
