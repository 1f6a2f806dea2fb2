from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from builder.catalog import BLOCKS
from builder.games import preview
from builder.ui.design import changes
from builder.ui.design.pages import block as block_page
from builder.ui.design.suggestions import SuggestionDialog
from builder.ui.session import LabReading
from builder.ui.widgets import tooltip


@pytest.fixture
def tab(window):
    return window.design_tab()


@pytest.mark.parametrize("game", ["kemps", "king"])
def test_every_block_says_what_it_would_do_before_it_is_placed(session_on, game):
    session = session_on(game)
    for block in BLOCKS:
        said = [argument for recipe in block_page.page(session, block) for argument in recipe.args]
        assert preview(session.design, block).wire.text in said, block


def test_a_replacement_is_announced_before_it_is_made(window, tab, person):
    tab.inspect("race-to-finish")
    assert "It replaces “one loser”" in person.reads(tab.inspector)
    assert not window.session.modified
    person.press(tab.inspector, "Swap it in")
    assert "one-loser" not in window.session.design.blocks


def test_losing_the_signals_is_asked_about_and_they_can_be_kept(window, tab, person):
    keep = preview(window.session.design, "secret-scores").offer
    person.answers += ["Cancel", keep.label]
    changes.place(window.session, "secret-scores", tab)
    assert not window.session.modified
    changes.place(window.session, "secret-scores", tab)
    assert "secret-scores" in window.session.design.blocks
    assert window.session.design.settings == keep.settings


def test_typing_a_setting_keeps_the_focus_and_is_one_step_of_undo(window, tab, person):
    tab.inspect("one-loser")
    setting = next(
        s for s in window.session.compiled.wires["one-loser"].settings if s.key == "word"
    )
    field = person.finds(tab.inspector, setting.label)
    field.setFocus()
    field.selectAll()
    person.types("horse")
    assert window.session.compiled.settings["word"] == "HORSE"
    assert QApplication.focusWidget() is field
    window.session.undo_stack.undo()
    assert (field.text(), window.session.modified) == ("KEMPS", False)


def test_a_setting_out_of_range_is_refused_with_its_range(window):
    changes.set_setting(window.session, "max_rounds", "Most rounds", -1)
    assert not window.session.modified
    assert "max_rounds" in window.toast.words.text()


def test_an_answer_changes_the_rule_that_is_shown(window, tab, person):
    tab.inspect("set-collection")
    before = window.session.compiled.wires["set-collection"].text
    question = next(q for q in BLOCKS["set-collection"].questions if q.id == "set-type")
    running = next(option for option in question.options if option.id == "running")
    person.picks(
        person.finds(tab.inspector, question.about.capitalize()), running.about.capitalize()
    )
    assert window.session.design.answers == {"set-collection": {"set-type": "running"}}
    assert before not in person.reads(tab.inspector)


def test_pinning_is_shown_on_the_canvas_and_can_be_undone(window, tab, person):
    tab.inspect("no-turns")
    person.press(tab.inspector, "Pin")
    assert tab.canvas.pieces.tiles["no-turns"].tile.pinned
    person.keys("Ctrl+Z")
    assert window.session.design.pinned == ()


def test_with_nothing_selected_the_game_can_be_switched(window, tab, person):
    person.picks(person.finds(tab.inspector, "Played on"), "Kent (swap table)")
    assert window.session.compiled.game == "kent"


@pytest.mark.qt_log_ignore("This plugin does not support")
def test_feelings_are_picked_read_against_the_lab_and_removed(window, tab, person, qtbot):
    person.press(tab.feelings, "Pick a feeling")
    person.press(tab.feelings.picker, "tense")
    tab.feelings.picker.close()
    window.session.set_readings({"tense": LabReading("high", "Settled late.", 0.8, "met")}, {})
    person.press(tab.feelings, "Feeling: tense")
    assert "Settled late." in person.reads(tab.inspector)
    qtbot.keyClick(person.finds(tab.feelings, "Feeling: tense"), Qt.Key.Key_Delete)
    assert window.session.design.feelings == ()


def test_a_measure_block_carries_the_labs_verdict(window, tab, person):
    changes.add(window.session, "mostly-skill")
    window.session.set_readings(
        {}, {"mostly-skill": LabReading("not yet", "31% of wins.", None, "missed")}
    )
    assert tab.canvas.pieces.tiles["mostly-skill"].tile.caption.startswith("Not yet")
    assert "31% of wins." in person.reads(tab.inspector)


def test_a_stand_in_is_called_one_until_the_designer_claims_it(window, tab, person):
    window.session.edit("Stand in", replace(window.session.design, stand_in=True))
    assert "your blocks, tried on Kemps" in person.reads(tab.guide)
    person.press(tab.guide, "This is my game")
    assert not window.session.compiled.stand_in


def test_plain_rules_text_gets_suggestions_that_can_be_unticked(
    window_on, person, tmp_path, monkeypatch
):
    text = tmp_path / "rules.txt"
    text.write_text(
        "A trick-taking game for four players. You must follow suit, and the highest card wins "
        "the trick. Players take turns clockwise. The player with the most points wins.\n"
    )

    def untick_the_goal(dialog):
        person.finds(dialog, "Most points").setChecked(False)
        return True

    monkeypatch.setattr(SuggestionDialog, "exec", untick_the_goal)
    window = window_on(text)
    person.press(window.design_tab().guide, "See the suggestions")
    assert {"trick-taking", "most-points"} & set(window.session.design.blocks) == {"trick-taking"}
    assert window.session.compiled.game == "king"


def test_a_long_rule_comes_in_brief_then_the_controls_then_whole_with_bullets(window, tab, person):
    window.resize(1280, 720)
    tab.inspect("traitor")
    for button in ("Swap it in", "Show me"):
        QApplication.processEvents()
        wire = preview(window.session.design, "traitor").wire
        lines = person.reads(tab.inspector).split("\n")
        assert {wire.brief, "•", *(s.removeprefix("- ") for s in wire.text.split("\n"))} <= {*lines}
        assert not any(line.startswith("- ") for line in lines)
        assert not person.finds(tab.inspector, button).visibleRegion().isEmpty()
        changes.add(window.session, "traitor")


def test_the_tooltips_of_steps_give_long_rules_in_brief(window, tab):
    changes.add(window.session, "traitor")
    tips = " ".join(socket.toolTip() for socket in tab.canvas.pieces.board.sockets.values())
    assert tooltip(window.session.compiled.wires["traitor"].brief)[4:-5] in tips
    assert "<br>- " not in tips


def test_a_replaced_block_that_stays_as_the_default_is_not_said_to_be_lost(window_on, person):
    tab = window_on("king").design_tab()
    tab.inspect("hidden-identity")
    assert "You lose" not in person.reads(tab.inspector)
    assert "still plays “hidden hands” by default" in person.reads(tab.inspector)
