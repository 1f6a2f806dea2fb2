"""The Design, Rules and Cards tabs, and the start page."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QScrollArea, QWidget

from builder.decks import USUAL_ROWS
from builder.document import CardRow
from builder.ui import theme
from builder.ui.design import arranging, shelf
from pictures.stage import Stage


def _showing(stage: Stage, subject: str | None) -> QWidget:
    stage.window.design_tab().inspect(subject)
    stage.measure()
    return stage.window


def window_start(stage: Stage) -> QWidget:
    return stage.open(None)


def window_design(stage: Stage) -> QWidget:
    stage.open("kemps", feel=["tense", "sneaky"])
    return _showing(stage, "one-loser")


def window_crowded(stage: Stage) -> QWidget:
    added = "drafting push-your-luck wild-cards role-play tension race-to-finish fantasy take-turns"
    stage.open("kemps", feel=["tense", "sneaky"], add=added.split())
    theme.apply("dark")  # The next window goes back to the preferred one.
    return _showing(stage, "take-turns")


def house_rule(stage: Stage) -> QWidget:
    rule = "When a player calls, whoever holds the queen of spades takes a letter."
    stage.open("kemps", rule=[rule])
    return _showing(stage, "house-rule:0")


def tutorial_canvas(stage: Stage) -> QWidget:
    stage.open("kemps")
    stage.change(
        add=["race-to-finish", "take-turns", "wild-cards", "fantasy"],
        remove=["no-turns"],
        feel=["tense"],
        settings={"word": "GOLD"},
        rule=["When a player calls wrongly, they lose a letter."],
    )
    return _showing(stage, "race-to-finish")


def canvas_by_hand(stage: Stage) -> QWidget:
    window = stage.open("kemps", feel=["tense"])
    session, canvas = window.session, window.design_tab().canvas
    shelf.put(session, ["wild-cards", "race-to-finish"])
    session.select("no-turns")
    canvas.move_selection(QPointF(-60, 12))
    arranging.add_note(session, QPointF(-50, 14))
    question = "Would wild cards make the calls come too early? Try it with the class."
    session.edit("Write a note", arranging.with_note(session.design, question, 0))
    canvas.fit()
    return _showing(stage, "shelf:wild-cards")


def canvas_two_versions(stage: Stage) -> QWidget:
    tab = stage.open("king", feel=["tense"]).design_tab()
    stage.change(add=["shared-pot", "doubling-the-stakes"])
    tab.show_side_by_side()
    two = tab.side_by_side
    assert two
    stage.wait_until(lambda: "Bots are playing" not in two.gist.text())
    return stage.window


def window_contract(stage: Stage) -> QWidget:
    stage.open("king")
    stage.named("Contract 3: No queens", QAbstractButton).click()
    stage.measure()
    return stage.window


def window_board(stage: Stage) -> QWidget:
    stage.open("four-in-a-row", add=["capture-and-convert", "wraparound-board"])
    return _showing(stage, None)


def window_track(stage: Stage) -> QWidget:
    stage.open("snakes-and-ladders")
    board = stage.named("The board's squares", QWidget)
    QTest.mouseClick(board, Qt.MouseButton.LeftButton, pos=board.rect().center())
    stage.measure()
    for area in stage.window.design_tab().inspector.findChildren(QScrollArea):
        area.verticalScrollBar().setValue(area.verticalScrollBar().maximum() // 2)
        area.ensureWidgetVisible(board, 0, 160)
    return stage.window


def window_rules(stage: Stage) -> QWidget:
    stage.open("kemps")
    stage.change(add=["race-to-finish"])
    stage.window.show_tab("Rules")
    return stage.window


def window_cards(stage: Stage) -> QWidget:
    rule = "When a player calls, whoever holds this card takes a letter."
    cat = CardRow("Black Cat", text="Nobody wants her.", symbol="cat", colour="black", rule=rule)
    stage.open("kemps", deck=(cat, CardRow("Joker", copies=2), *USUAL_ROWS))
    stage.window.show_tab("Cards").show_row("card", 0)
    return stage.window
