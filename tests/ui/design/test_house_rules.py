from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from builder.blocks.compiled import Standing
from builder.document import CardRow, EventRow, HouseRule
from builder.house_rules.vocabulary import MOST_RULES
from builder.ui.design.pages.rule_editor import RuleEditor
from builder.ui.house_rules.sentence_button import SentenceButton

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")

QUEEN = "When a player takes the queen of spades, they lose 100 points."
TRICK = "When a player wins a trick, they gain 10 points."
LEFT = Qt.MouseButton.LeftButton


class Designer:
    """Works on the house rules of one window, by pointing and by keys."""

    def __init__(self, window, person):
        self.window, self.person, self.session = window, person, window.session
        self.tab = window.design_tab()

    @property
    def editor(self):
        return next(each for each in self.tab.findChildren(RuleEditor) if each.isVisible())

    @property
    def texts(self):
        return [rule.text for rule in self.session.design.house_rules]

    @property
    def page(self):
        return self.person.reads(self.tab.inspector)

    @property
    def listed(self):
        rows = QApplication.activePopupWidget().list
        return [rows.item(row).text() for row in range(rows.count())]

    def has(self, *rules, **parts):
        made = (HouseRule(rule, plays=True) if isinstance(rule, str) else rule for rule in rules)
        self.session.edit("Set up", replace(self.session.design, house_rules=tuple(made), **parts))
        self.session.select("house-rule:0")
        QApplication.processEvents()

    def tile(self, subject):
        return self.tab.canvas.pieces.tiles[subject].tile

    def place_of(self, subject):
        piece = self.tab.canvas.pieces.piece(subject)
        self.tab.canvas.ensureVisible(piece)
        return self.tab.canvas.mapFromScene(piece.mapToScene(piece.box.center()))

    def drags(self, subject, onto):
        viewport = self.tab.canvas.viewport()
        self.person.drags(viewport, self.place_of(subject), viewport, self.place_of(onto))

    def presses(self, name):
        self.person.press(self.tab.inspector, name)

    def opens(self, slot):
        """A slot by its path, or the button that adds one."""
        if slot.startswith("+"):
            self.presses(slot)
            return
        QApplication.processEvents()
        words, path = self.editor.menus.words, tuple(filter(None, slot.split(".")))
        index = next(i for i, piece in enumerate(words.pieces) if piece.text and piece.path == path)
        self.person.qtbot.mouseClick(words, LEFT, pos=words.box_of(index).center())

    def picks(self, slot, words):
        """The first line that has these words. A number or a new name is typed."""
        self.opens(slot)
        menu = QApplication.activePopupWidget()
        if words.startswith("="):
            self.person.qtbot.keyClicks(menu.search, words[1:])
            self.person.qtbot.keyClick(menu.search, Qt.Key.Key_Return)
        else:
            self._clicks_in(menu, words)
        if not QApplication.activePopupWidget():
            self.window.activateWindow()  # Offscreen, no window manager does this after a popup.
            QApplication.processEvents()

    def _clicks_in(self, menu, words):
        fitting = [words] if words in self.listed else [e for e in self.listed if words in e]
        assert fitting, f"No {words!r} among {self.listed}"
        item = menu.list.item(self.listed.index(fitting[0]))
        menu.list.scrollToItem(item)
        at = menu.list.visualItemRect(item).center()
        self.person.qtbot.mouseClick(menu.list.viewport(), LEFT, pos=at)


@pytest.fixture
def designer_of(window_on, person):
    return lambda game: Designer(window_on(game), person)


@pytest.fixture
def designer(designer_of):
    return designer_of("king")


BUILT = {
    "kemps": {
        "Jokers are wild.": [("", "wild"), ("cards", "jokers")],
        "When a player calls, whoever holds the queen of spades takes a letter.": [
            ("", "When"),
            ("moment", "a player calls"),
            ("effect", "a letter"),
            ("effect.who", "whoever holds"),
            ("effect.who.cards", "the queen of spades"),
        ],
        "Once a round, a player may swap hands with their partner.": [
            ("", "Once a round"),
            ("effect", "swap hands"),
            ("effect.other", "their partner"),
        ],
    },
    "king": {
        QUEEN: [
            ("", "When"),
            ("moment", "a player takes"),
            ("moment.cards", "the queen of spades"),
            ("effect", "lose"),
            ("effect.number", "=100"),
        ],
        "When a player wins a trick, if they have at least 5 tricks, they gain 10 points.": [
            ("", "When"),
            ("moment", "a player wins a trick"),
            ("+ if…", "at least"),
            ("condition.thing", "tricks"),
            ("condition.number", "=five"),
            ("effect.number", "10"),
        ],
        "A player may not lead a club unless they hold no diamonds.": [
            ("", "may not"),
            ("move", "lead"),
            ("cards", "a club"),
            ("+ unless…", "hold no"),
            ("condition.cards", "diamonds"),
        ],
        "When a player wins a trick, they gain 1 coin.": [
            ("", "When"),
            ("moment", "a player wins a trick"),
            ("effect.thing", "=coins"),
        ],
        "Each coin is worth 5 points.": [("", "worth"), ("each.cards", "coin"), ("number", "5")],
    },
}


@pytest.mark.parametrize("game", BUILT)
def test_each_promised_sentence_is_built_from_the_menus_and_plays(designer_of, person, game):
    designer = designer_of(game)
    for steps in BUILT[game].values():
        person.keys("Ctrl+R")
        designer.presses(designer.session.compiled.menus.ready[0][0])
        designer.picks("", "The first to")  # So that nothing is left of the ready sentence.
        for slot, words in steps:
            designer.picks(slot, words)
        assert designer.editor.field.text() == designer.texts[-1]
    wires = designer.session.compiled.house_rules
    assert designer.texts == list(BUILT[game])
    assert [(wire.text, wire.plays) for wire in wires] == [(text, True) for text in BUILT[game]]
    assert [rule.text for rule in designer.session.compiled.rules.house_rules] == designer.texts


def test_the_menus_work_from_the_keyboard_and_each_pick_is_one_undo(designer, person):
    designer.has(TRICK)
    designer.tab.canvas.setFocus()
    person.keys("Return", "Right", "Right", "Right", "Down", "Down", "Return")
    assert designer.texts == ["When a player wins a trick, they lose 10 points."]
    person.keys("Right", "2", "5", "Return")
    person.keys("Tab", "Return", "h", "o", "l", "d", "Space", "n", "o", "Return")
    assert "if they hold no" in designer.texts[0]
    person.keys("Delete")
    assert designer.texts == ["When a player wins a trick, they lose 25 points."]
    person.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert designer.editor.field.text() == "When a player wins a trick, they lose 10 points."


def test_a_menu_offers_only_what_this_game_has_and_groups_the_cards(designer):
    designer.has(QUEEN)
    designer.opens("moment")
    assert "a player wins a trick" in designer.listed
    assert not [each for each in designer.listed if "calls" in each or "rolls" in each]
    QApplication.activePopupWidget().close()
    designer.opens("moment.cards")
    assert [each for each in designer.listed if each.isupper()] == [
        "SUITS",
        "RANKS",
        "SINGLE CARDS",
    ]
    assert "a joker" not in designer.listed
    QApplication.activePopupWidget().close()


def test_picking_the_word_that_is_there_changes_nothing(designer):
    designer.has(rule := "When a player wins a trick, if it is trick 7, they gain 10 points.")
    designer.picks("condition", "it is trick")
    assert designer.texts == [rule]


def test_what_is_counted_can_be_a_card_or_a_thing_or_be_left_out(designer):
    designer.has(TRICK)
    designer.picks("+ for each…", "heart")
    assert designer.texts == [f"{TRICK[:-1]} for each heart."]
    designer.picks("effect.each.cards", "trick")
    assert designer.texts == [f"{TRICK[:-1]} for each trick."]
    designer.picks("effect.each.thing", "(leave out)")
    assert designer.texts == [TRICK]


@pytest.mark.parametrize(
    ("slot", "typed", "advice"),
    [
        ("effect.number", "10001", "from −10,000 to 10,000"),
        ("effect.number", "lots", "A whole number"),
        ("effect.thing", "hearts", "A counter’s name is one word"),
        ("moment", "sneezes", "nothing like that"),
    ],
)
def test_a_menu_says_why_it_takes_no_such_value(designer, person, slot, typed, advice):
    designer.has(TRICK)
    designer.picks(slot, f"={typed}")
    menu = QApplication.activePopupWidget()
    assert advice in person.reads(menu)
    assert designer.texts == [TRICK]
    menu.close()


def test_typing_moves_the_menus_and_is_one_undo(designer, person):
    person.keys("Ctrl+R")
    designer.editor.field.insertPlainText("when a player wins a trick they gains ten")
    person.types(" points")
    assert [p.text for p in designer.editor.menus.words.pieces if p.text][-2:] == ["10", "points"]
    person.keys("Return")
    assert designer.texts == [TRICK] == [designer.editor.field.text()]
    person.keys("Backspace", "Backspace", "Backspace", "Tab", "Ctrl+Z")
    assert designer.texts == [TRICK]
    person.keys("Ctrl+Z")
    assert designer.texts == [""]
    assert designer.editor.menus.isHidden()


def test_a_ready_entry_of_two_rules_is_one_undo(designer, person):
    person.press(designer.tab.blocks, "Write a house rule")
    person.keys("Ctrl+R")
    ready = designer.session.compiled.menus.ready
    assert len(designer.editor.findChildren(SentenceButton)) == len(ready) >= 10
    pair = next(entry for entry in ready if len(entry) == 2)
    designer.presses(" ".join(pair))
    assert designer.texts == list(pair)
    assert all(wire.plays for wire in designer.session.compiled.house_rules)
    person.keys("Ctrl+Z", "Ctrl+Z")
    assert not designer.session.modified


def test_unreadable_text_is_never_lost_and_may_be_kept_as_plain_text(designer, person):
    person.keys("Ctrl+R")
    designer.editor.field.insertPlainText("When a player sneezes, <b>all</b> cheer")
    designer.session.select(None)
    assert designer.tile("house-rule:0").standing is Standing.IDLE
    designer.session.select("house-rule:0")
    assert "Reading stopped at “sneezes”" in designer.page
    designer.presses("Keep as plain text")
    kept = HouseRule("When a player sneezes, <b>all</b> cheer")
    assert designer.session.design.house_rules == (kept,)
    assert designer.tile("house-rule:0").caption.startswith("Plain text")


def test_plain_text_plays_only_once_it_is_made_to(designer, person):
    designer.has(HouseRule("when a player wins a trick they gain ten"))
    designer.tab.inspector.enter()
    person.keys("Ctrl+End")
    person.types(" points")
    assert not designer.session.compiled.rules.house_rules
    designer.presses("Make it play")
    assert [rule.text for rule in designer.session.compiled.rules.house_rules] == [TRICK]
    person.keys("Ctrl+Z")
    assert designer.texts == ["when a player wins a trick they gain ten points"]


@pytest.mark.parametrize(
    ("idle", "mend", "count"),
    [
        ("When a player rolls 6, they gain 10 points.", "nearest", 1),
        ("When a player wins a trick, they gain 1 coin.", "to_add", 2),
    ],
)
def test_an_idle_rule_says_why_and_is_mended_with_one_click(designer, idle, mend, count):
    designer.has(idle)
    (wire,) = designer.session.compiled.house_rules
    assert wire.why in designer.page
    assert designer.tile("house-rule:0").caption == f"Idle · {wire.why}"
    designer.presses(getattr(wire, mend))
    assert [wire.plays for wire in designer.session.compiled.house_rules] == [True] * count
    assert "It plays" in designer.page


def test_the_page_has_a_rules_notes_and_warnings_and_what_bots_make_of_it(designer_of):
    designer = designer_of("kemps")
    designer.has("When a round ends, whoever holds a two gains 1 point.")
    (wire,) = designer.session.compiled.house_rules
    assert wire.notes
    assert wire.warnings
    assert all(line in designer.page for line in (*wire.notes, *wire.warnings))
    assert ("Bots weigh it" if wire.foreseen else "cannot foresee") in designer.page
    assert designer.tile("house-rule:0").socket == "step:score"


def test_rules_are_reordered_by_button_keys_and_dragging_and_removed(designer, person):
    plain = "No sneezing"
    designer.has(QUEEN, TRICK, HouseRule(plain))
    designer.presses("Later")
    assert designer.texts == [TRICK, QUEEN, plain]
    assert designer.editor.field.text() == QUEEN
    designer.tab.canvas.setFocus()
    person.keys("Alt+Down", "Alt+Down")
    assert designer.texts == [TRICK, plain, QUEEN]
    designer.drags("house-rule:2", "house-rule:0")
    designer.drags("house-rule:0", "step:deal")
    assert designer.tile("house-rule:0").socket == "step:play"
    person.keys("Delete")
    assert designer.texts == [TRICK, plain]
    person.keys(*["Ctrl+Z"] * 4)
    assert designer.texts == [QUEEN, TRICK, plain]


def test_one_rule_too_many_is_kept_idle_and_told_so(designer, person):
    designer.has(*[TRICK] * MOST_RULES)
    person.keys("Ctrl+R")
    assert f"at most {MOST_RULES} rules" in designer.window.toast.words.text()
    designer.presses(designer.session.compiled.menus.ready[0][0])
    assert f"at most {MOST_RULES} rules" in designer.page
    assert len(designer.texts) == MOST_RULES + 1
    assert len(designer.session.compiled.rules.house_rules) == MOST_RULES


def test_among_many_rules_typing_waits_for_a_pause_but_not_past_a_command(designer, person):
    designer.has(*[TRICK] * 30)
    person.keys("Ctrl+R")
    person.types("Jok")
    assert designer.texts[30:] == [""]
    person.keys("Ctrl+R")
    person.types("Each")
    assert designer.texts[30:] == ["Jok", ""]
    window, button = designer.window, person.finds(designer.tab.blocks, "Plays here")
    QTest.mousePress(window.windowHandle(), LEFT, pos=button.mapTo(window, QPoint(5, 5)))
    assert designer.texts[30:] == ["Jok", "Each"]
    QTest.mouseRelease(window.windowHandle(), LEFT, pos=QPoint(1, 1))


def test_a_complete_design_keeps_its_rules(designer):
    designer.has(TRICK)
    designer.session.edit("Complete", designer.session.design.with_block("fun-flow").completed())
    designer.picks("effect.number", "5")
    assert designer.texts == [TRICK]
    assert designer.editor.field.isReadOnly()
    assert "marked complete" in designer.window.toast.words.text()


def test_a_deck_and_its_rules_are_on_the_canvas_and_lead_to_their_rows(designer_of, person, qtbot):
    designer = designer_of("kemps")
    suits = ("lions", "owls", "bears", "foxes")
    usual = [CardRow(suit=suit, rank=str(rank)) for suit in suits for rank in range(1, 11)]
    wolf = CardRow("Wolf", rule="When a round ends, whoever holds this card takes a letter.")
    storm = EventRow("Storm", effect="Everyone takes a letter.")
    designer.has(deck=(*usual, wolf), events=(storm,))
    assert designer.tile("deck:own").caption == "41 cards, in lions, owls, bears and foxes"
    assert designer.tile("event-rule:0").standing is Standing.IDLE
    viewport = designer.tab.canvas.viewport()
    qtbot.mouseClick(viewport, LEFT, pos=designer.place_of("card-rule:40"))
    designer.picks("effect.number", "2")
    assert designer.session.design.deck[40].rule.endswith("this card takes 2 letters.")
    with qtbot.waitSignal(designer.session.cards_requested, timeout=0) as request:
        designer.presses("Open in the Cards tab")
    assert request.args == ["card", 40]
    assert not designer.tab.isVisible()


def test_an_idle_deck_is_said_on_the_canvas(designer):
    designer.has(deck=(CardRow("Lone"),))
    fault = designer.session.compiled.deck_fault
    assert designer.tile("deck:own").caption == f"Idle · {fault}"
    assert fault in designer.person.reads(designer.tab.guide)
    designer.session.select("deck:own")
    assert fault in designer.page


def test_show_me_stops_where_a_rule_fired_and_its_light_leads_back(designer_of, person, qtbot):
    designer = designer_of("kemps")
    designer.has("Each coin is worth 5 points.", "When a player wins a round, they lose a letter.")
    designer.session.select("house-rule:1")
    designer.presses("Show me")
    play = designer.window.tabs["Play"]
    qtbot.waitUntil(lambda: play.tick() or not play._loader.searching, timeout=60_000)
    assert "house-rule-2" in play.playback.feed.seen[-1].blocks
    light = play.sidebar.lights.lights["house-rule-2"]
    assert (light.glow, light.fired > 0) == (1, True)
    person.press(play.sidebar, "House rule 1 idle")
    assert designer.editor.field.text() == "Each coin is worth 5 points."
