"""A designer's game reads well on paper, with no editing."""

from dataclasses import replace

import pytest

from builder.decks.rows import summary
from builder.document import CardRow, HouseRule
from builder.export.page import Aside, Page
from builder.export.paper.booklet import booklet
from builder.export.paper.sheets import as_pdf
from builder.export.request import Paper
from builder.export.steps import about_minutes, numbered_steps
from builder.games import compile_design
from tests.export.support import design, pages_of, quick_rulebook

SWAP = "When a player plays this card, they swap hands with a player they choose."
ROWS = (
    *(CardRow(suit=suit, rank=rank) for suit in ("noodles", "tea") for rank in "123456789"),
    CardRow("Pickpocket", copies=2, text="Mind your purse.", rule=SWAP),
)


def market(*rules, deck=ROWS):
    plain = design("crazy-eights", add="bluffing", remove="wild-cards", players=3)
    return replace(plain, deck=deck, house_rules=tuple(HouseRule(r, plays=True) for r in rules))


def test_the_rules_say_that_a_last_cards_effect_comes_before_anyone_is_out():
    play, _, end = quick_rulebook(market()).partition("## The end")
    assert "Whoever gets an empty hand goes out." in play
    assert "takes effect before anyone is out" in end
    for rule, is_said in (("they draw a card", True), ("play reverses", False)):
        book = quick_rulebook(market(f"When a player plays a tea, {rule}.", deck=ROWS[:-1]))
        assert ("before anyone is out" in book) == is_said


def test_each_house_rule_is_a_step_and_a_long_step_is_divided():
    steps = numbered_steps(compile_design(market("When a player plays a tea, play reverses.")))
    lines = [line.partition(" ")[2] for line in steps.splitlines()]
    for title in ("Play.", "Play: bluffing.", "House rule 1:", "Rule of the Pickpocket:"):
        assert sum(line.startswith(f"**{title}**") for line in lines) == 1
    assert max(len(line.split()) for line in lines) < 120


def test_the_set_up_and_the_deck_say_what_players_need_to_know():
    idle = CardRow(suit="tea", rank="10", rule="When a player calls, they gain 1 point.")
    book = quick_rulebook(market(deck=(*ROWS, idle)))
    deck, _, set_up = book.partition("## Playing")[0].partition("## Set-up")
    assert f"“Mind your purse.” {SWAP}" in deck
    assert f"**10 of tea:** {idle.rule} (Not simulated.)" in deck
    assert "Choose the first dealer" in set_up


@pytest.mark.parametrize(
    ("game", "asks"), [("crazy-eights", False), ("hex", False), ("rummy", True), ("pig", True)]
)
def test_only_a_game_with_a_score_asks_for_a_score_sheet(game, asks):
    assert ("a score sheet" in quick_rulebook(design(game))) == asks


def test_a_box_is_not_split_between_pages():
    boxes = [Aside(f"First{n} {'and so on ' * (25 + n % 3 * 10)} last{n}.") for n in range(60)]
    page = Page("Boxes", "", (), tuple(boxes), compile_design(design()).look)
    for words in pages_of(as_pdf(booklet(page, Paper.A4), Paper.A4, "Boxes")):
        assert all((f"First{n} " in words) == (f"last{n}." in words) for n in range(60))


def test_a_suit_keeps_its_name_in_a_decks_summary():
    assert summary(ROWS) == "20 cards, in noodles and tea"


def test_a_playing_time_is_rounded_as_the_reports_is():
    assert [about_minutes(m) for m in (1.47, 37)] == ["about 1.5 min", "about 37 min"]
