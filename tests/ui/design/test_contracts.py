import pytest

from builder.games.open_game import open_game
from builder.tables.tricks.contract import Contract


@pytest.fixture
def king(window_on):
    return window_on("king")


def played(window):
    return window.session.compiled.rules.contracts


def test_queens_are_made_a_reward_in_one_step_of_undo(king, person):
    inspector = king.design_tab().inspector
    person.press(inspector, "Contract 3: No queens")
    person.finds(inspector, "Each queen").setFocus()
    person.keys("Ctrl+A")
    person.types("120")
    assert played(king)[2].cards == {"Q": 120}
    assert "+120 for each queen" in person.reads(inspector)
    person.keys("Ctrl+Z")
    assert not king.session.modified


def test_a_contract_is_built_from_nothing_and_survives_saving(king, person, tmp_path):
    inspector = king.design_tab().inspector
    for chooser, pick in (
        ("Add a contract", "One of my own"),
        ("Score a suit, rank or card", "The queen of spades"),
        ("Score a certain trick", "The last trick"),
        ("Trump", "Clubs"),
        ("Suit that may not be led", "Spades"),
        ("Unable to follow suit, play", "A trump, if held"),
        ("Force a card out at the first chance", "Queen of spades"),
    ):
        person.picks(person.finds(inspector, chooser), pick)
    person.finds(inspector, "The ban lifts once one is played").click()
    person.finds(inspector, "Name of the contract").setFocus()
    person.keys("Ctrl+A", "Backspace")
    person.types("Black lady")
    assert played(king)[-1] == Contract(
        id="mine",
        name="Black lady",
        per_trick=10,
        cards={"QS": -10},
        tricks={"-1": -10},
        trump="C",
        no_lead="S",
        ban_lifts=True,
        when_void="trump",
        forced=("QS",),
    )
    king.session.file.save(king.session.design, tmp_path / "mine.md")
    assert open_game(tmp_path / "mine.md").design == king.session.design


def test_contracts_are_reordered_and_removed(king, person):
    inspector = king.design_tab().inspector
    person.press(inspector, "Contract 1: No tricks")
    person.press(inspector, "Later")
    assert [contract.id for contract in played(king)[:2]] == ["no-hearts", "no-tricks"]
    person.press(inspector, "Remove")
    assert "no-tricks" not in [contract.id for contract in played(king)]


def test_a_second_copy_of_a_contract_is_edited_apart_from_the_first(king, person):
    inspector = king.design_tab().inspector
    person.picks(person.finds(inspector, "Add a contract"), "No queens")
    person.press(inspector, "Remove each queen")
    assert [c.cards for c in played(king) if c.name == "No queens"] == [{"Q": -50}, {}]
    person.keys("Ctrl+Z", "Ctrl+Z")
    assert not king.session.modified


def test_a_preset_takes_the_place_of_edited_contracts_and_hand_sizes(king, person):
    inspector = king.design_tab().inspector
    person.finds(inspector, "Cards each").setFocus()
    person.types("3 5")
    person.keys("Return")
    assert king.session.design.settings == {"hand_sizes": [3, 5]}
    person.picks(person.finds(inspector, "Preset"), "Hearts")
    assert king.session.design.settings == {"preset": "hearts"}


def test_a_contracts_page_fits_the_inspector_at_its_narrowest(king, person):
    inspector = king.design_tab().inspector
    person.press(inspector, "Contract 4: No men")
    assert inspector.contents.minimumSizeHint().width() < inspector.minimumWidth()


def test_a_second_contract_is_played_beside_the_first(window_on, person):
    window = window_on("hearts")
    person.picks(person.finds(window.design_tab().inspector, "Add a contract"), "Positive")
    assert [contract.name for contract in played(window)] == ["Hearts", "Positive"]
    person.keys("Ctrl+Z")
    assert not window.session.modified
