from dataclasses import replace

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from builder.document import EventRow, HouseRule
from builder.engine.phases.variants import event_cards

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")


def test_suits_ranks_and_jokers_are_each_changed_in_one_step(designer, person):
    designer.replaces("Suits", "lions, owls, foxes, bears, frogs")
    designer.presses("Add 2 jokers")
    assert "67 cards: 5 suits of 13, and 2 jokers" in designer.reads
    designer.picks_from_the_menu(0, "Rename the suit “lions”")
    designer.types("cats\n")
    designer.picks_from_the_menu(13, "Remove the suit “owls”")
    designer.page.shape.low_ranks.popup(designer.window.pos())
    designer.picks(designer.page.shape.low_ranks, "Keep 7 and higher")
    assert designer.page.shape.suits.text() == "cats, foxes, bears, frogs"
    assert len(designer.session.compiled.rules.deck.every_copy) == 34
    designer.presses("Back to the usual deck")
    assert (designer.deck, designer.session.undo_stack.count()) == ((), 6)
    person.keys("Ctrl+Z")
    assert designer.page.shape.ranks.text() == "7, 8, 9, 10, J, Q, K, A"


def test_rules_follow_renamed_cards_and_a_broken_one_is_named(designer, person):
    session = designer.session
    texts = (
        "when a player calls, whoever holds the queen of spades takes a letter",
        "Hearts are wild",
    )
    design = replace(
        session.design.with_block("wild-cards").with_setting("wild", "twos and the ace of clubs"),
        house_rules=(*(HouseRule(text, plays=True) for text in texts), HouseRule(texts[1])),
        events=(EventRow("Storm", effect="Whoever holds a spade loses 1 stake."),),
    )
    session.edit("Prepare", design)
    designer.replaces("Suits", "lions, diamonds, hearts, owls")
    assert [rule.text for rule in session.design.house_rules] == [
        "When a player calls, whoever holds the queen of owls takes a letter.",
        *[texts[1]] * 2,
    ]
    assert session.design.events[0].effect == "Whoever holds an owl loses 1 stake."
    assert session.design.settings["wild"] == "twos and the ace of lions"
    designer.enters(49, "name", "Witch")
    assert "whoever holds the Witch" in session.compiled.house_rules[0].text
    designer.enters(49, "rank", "elder")
    assert session.compiled.house_rules[0].plays
    assert "A rule now says: When a player calls, whoever holds the Witch" in designer.reads
    designer.clicks(49, "name")
    designer.presses("Delete")
    assert "House rule 1 is now idle." in designer.reads
    person.keys(*["Ctrl+Z"] * 4)
    assert session.design == design


def test_a_rule_that_can_no_longer_be_read_is_named_too(designer):
    designer.enters(52, "name", "Dragon")
    rules = (HouseRule("dragon is wild", plays=True),)
    designer.session.edit("Add", replace(designer.session.design, house_rules=rules))
    designer.enters(52, "name", "Wyrm")
    assert "A rule now says: The Wyrm is wild." in designer.reads
    designer.person.keys("Ctrl+Z")
    designer.presses("Back to the usual deck")
    assert "House rule 1 is now idle." in designer.reads


def test_a_deck_that_the_table_cannot_take_is_kept(designer_of):
    designer = designer_of("king")
    designer.session.edit("Three", designer.session.design.with_setting("players", 3))
    assert "This game is played with 51 cards: it leaves out the two of" in designer.reads
    designer.presses("Add a suit")
    designer.types("owls\n")
    fault = designer.session.compiled.deck_fault
    assert "4 suits" in fault
    assert f"{fault} Meanwhile the usual deck is played." in designer.reads
    assert len(designer.deck) == 65


def test_a_deck_is_saved_changed_elsewhere_and_dropped_back(designer, person, qtbot, tmp_path):
    path, before = tmp_path / "deck.csv", designer.session.design
    person.paths.append(path)
    designer.presses("Save as CSV…")
    path.write_text(path.read_text() + "Joker,,,2\n")
    person.keys("Ctrl+1")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    held = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    designer.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *held))
    qtbot.waitUntil(lambda: "54 cards: 4 suits of 13, and 2 jokers" in designer.reads)
    assert replace(designer.session.design, deck=()) == before

    path.write_text("name,count\nImp,many\n")
    person.paths.append(path)
    person.answers.append("OK")
    designer.presses("Import…")
    assert "row 2: copies must be a whole number" in person.asked[-1]
    assert len(designer.deck) == 53


def test_a_deck_saved_over_a_design_keeps_a_copy_of_it(designer, person, own_kemps):
    design = own_kemps.read_bytes()
    person.paths.append(own_kemps)
    designer.presses("Save as CSV…")
    assert own_kemps.with_name("mine.md.1.bak").read_bytes() == design != own_kemps.read_bytes()


def test_the_event_deck_is_reached_from_its_block_and_starts_from_the_usual(designer, person):
    designer.presses("Events")
    designer.presses("Add it")
    usual = [card.title for card in event_cards(designer.session.compiled.rules)]
    designer.presses("Deck")
    person.keys("Ctrl+1")
    person.press(designer.window, "Edit the event cards")
    designer.enters(0, "copies", "3")
    designer.presses("Add a card")
    designer.types("Charity")
    person.keys("Tab", "Right")
    designer.types("Whoever is behind gains 1 stake.\n")
    turned = event_cards(designer.session.compiled.rules)
    assert [card.title for card in turned] == [*usual, "Charity"]
    assert turned[0].copies == 3
    person.keys("Ctrl+A", "Delete")
    assert "Meanwhile the usual ones are turned." in designer.reads
    designer.presses("Back to the usual event deck")
    assert designer.session.design.events == ()


def test_a_game_without_cards_says_so_and_can_have_events(designer_of):
    designer = designer_of("pig")
    assert "This game is played without cards" in designer.reads
    designer.presses("Write event cards")
    designer.types("Calm\n")
    assert designer.session.design.events == (EventRow("Calm"),)


def test_wild_cards_are_chosen_from_the_decks_own(designer, person):
    session = designer.session
    designer.replaces("Suits", "lions, owls, foxes, bears")
    session.edit("Add", session.design.with_block("wild-cards"))
    session.inspect_requested.emit("wild-cards")
    person.picks(person.finds(designer.window, "Wild cards: 1"), "Jokers")
    person.picks(person.finds(designer.window, "More cards"), "The ace of owls")
    assert set(session.compiled.rules.wild_cards) == {"joker", "a-owls"}
    person.picks(person.finds(designer.window, "Wild cards: 1"), "(leave out)")
    assert session.design.settings["wild"] == "the ace of owls"
