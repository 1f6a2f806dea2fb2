from collections import Counter
from dataclasses import replace

import pytest
from markdown_it import MarkdownIt

from builder.blocks.looks import PLAIN
from builder.decks import USUAL_ROWS, deck_of
from builder.document import CardRow, HouseRule
from builder.export import ProseUpdate, as_markdown, prose_drift
from builder.export.deck_list import deck_list
from builder.export.file_prose.card_key import card_key
from builder.export.file_prose.mark import Mark, mark_in
from builder.export.html import as_html
from builder.export.kit.feedback import version_in_words
from builder.export.page import plain
from builder.export.render import compose, render
from builder.export.request import ExportRequest, Format, Kind
from builder.export.supplies import supplies_for
from builder.games import compile_design
from builder.games.open_game import open_game
from tests.export.support import Seen, pages_of, quick_rulebook
from tests.own_designs import ACORNS, DECK, DUCHESS, EVENTS, HER_RULE, HER_TEXT, king_with

KIT = ExportRequest(Kind.KIT, Format.PDF)


def test_a_deck_is_listed_in_few_lines():
    rows = [CardRow(suit=s, rank=r) for s in ("Lions", "Owls", "Bees") for r in "12345K"]
    rows[-1] = replace(rows[-1], copies=3, value=-2)
    rows += [CardRow("Joker", copies=2), CardRow("Imp", "Owls", "9", value=4, text="Boo\nhoo")]
    size, items = deck_list(deck_of(rows), PLAIN)
    assert [size.text, *map(plain, items.items)] == [
        "23 cards in all.",
        "In each of Lions and Owls: 1 to 5 and king.",
        "Bees: 1 to 5; king (3 copies).",
        "Imp: 9 of Owls, value 4. “Boo hoo”",
        "Joker: 2 copies.",
        "Value −2: the king of Bees.",
    ]


def test_each_house_rule_is_at_its_step_and_says_whether_it_is_simulated():
    idle, words = "When a player calls, they gain 1 point.", HouseRule("No humming.", "deal")
    design = king_with(*ACORNS, idle)
    book = quick_rulebook(replace(design, house_rules=(*design.house_rules, words)))
    in_order = (
        "**House rule (not simulated):** No humming.",
        ": play\n",
        f"**House rule 1:** {ACORNS[0]}",
        f"**House rule (not simulated):** {idle}",
        "## Scoring",
        f"**House rule 2:** {ACORNS[1]} They pay once",
        "## The end",
    )
    assert sorted(in_order, key=book.index) == list(in_order)
    assert "## The deck" not in book


def test_a_cards_words_stay_text_and_the_example_is_played_with_the_deck():
    page = compose(king_with(deck=DECK), ExportRequest(Kind.RULEBOOK, Format.HTML))
    for html in (as_html(page), MarkdownIt().enable("table").render(as_markdown(page))):
        seen = Seen(html)
        assert f"{DUCHESS}: queen of Owls. “{HER_TEXT}”" in seen.text
        assert HER_RULE in seen.text
        assert "of Lions" in seen.text.partition("An example deal")[2]
        assert "b" not in seen.tags
        assert "suit:" not in seen.text


def test_the_kit_has_the_designers_cards_events_and_counters():
    design = king_with(*ACORNS, deck=DECK, events=EVENTS).with_block("events-and-shocks")
    pages = pages_of(render(compose(design, KIT), design, KIT).content)
    assert "ordinary deck" not in pages[0]
    assert sum("Duchess" in page and HER_TEXT in page for page in pages) == 2
    events = next(page for page in pages if page.startswith("EVENT"))
    assert (events.count("Windfall"), events.count("Calm")) == (3, 2)
    assert max(page.count("ACORN") for page in pages) == 40
    assert "Acorns" in next(page for page in pages if page.startswith("Score sheet"))


def test_a_deck_that_is_idle_is_printed_as_not_simulated_with_every_copy():
    design = replace(open_game("pig").design, deck=(CardRow("Spy", copies=4, text="Psst."),))
    pages = pages_of(render(compose(design, KIT), design, KIT).content)
    assert "The designer's deck (not simulated)" in pages[0]
    assert "The deck Not simulated." in pages[1]
    assert max(page.count("Psst.") for page in pages) == 4


def test_a_counter_has_tokens_for_the_start_and_for_play():
    compiled = compile_design(king_with(*ACORNS, "Each player starts with 3 acorns."))
    assert Counter(token.kind for token in supplies_for(compiled).tokens) == {"acorn": 52}


def test_the_key_speaks_only_of_cards_that_the_deck_has():
    key = card_key(compile_design(king_with(deck=DECK).with_block("fantasy")))
    assert key.startswith("On these cards, hearts are flames. ")
    short = tuple(row for row in USUAL_ROWS if row.rank != "2")
    key = card_key(compile_design(king_with(deck=short).with_block("fantasy")))
    assert key.startswith("With an ordinary deck, clubs are leaves")


@pytest.mark.parametrize("choice", ["rewrite", "keep"])
def test_exported_prose_tells_the_deck_until_the_deck_changes(choice, tmp_path):
    file = open_game("king")
    result = ProseUpdate(file, king_with(*ACORNS, deck=DECK), choice).result(20)
    (tmp_path / "out.md").write_bytes(file.export_bytes(result))
    design = open_game(tmp_path / "out.md").design
    prose = " ".join(section.text for section in design.sections)
    assert all(words in prose for words in (HER_TEXT, ACORNS[0], "the game's own 28 cards"))
    assert prose_drift(design, compile_design(design)) is None
    changed = replace(design, deck=(*DECK[:-1], replace(DECK[-1], text="All want her.")))
    assert "All want her." in " ".join(prose_drift(changed, compile_design(changed)).untold)


def test_a_mark_holds_the_cards_and_survives_being_spoilt():
    design = king_with(*ACORNS, deck=DECK, events=EVENTS)
    told = mark_in(str(Mark(design))).written_for
    assert (told.deck, told.events, told.house_rules) == (DECK, EVENTS, design.house_rules)
    assert mark_in(str(Mark(design)).replace("deck=e", "deck=%C3")).written_for.deck == ()


@pytest.mark.parametrize(
    ("rule", "still_true"),
    [
        ("When a player takes the queen of spades, they lose 100 points.", False),
        ("A player may not lead a club.", True),
    ],
)
def test_kings_scores_are_not_said_to_cancel_once_a_house_rule_scores(rule, still_true):
    ruled = replace(open_game("king").design, house_rules=(HouseRule(rule, plays=True),))
    assert ("cancel exactly" in quick_rulebook(ruled)) == still_true


def test_the_feedback_form_names_a_rule_that_is_on_a_card():
    deck = (
        USUAL_ROWS[0],
        replace(USUAL_ROWS[1], rule="When a player takes this card, they gain 7 points."),
    )
    words = version_in_words(replace(open_game("king").design, deck=deck + USUAL_ROWS[2:]))
    assert "they gain 7 points" in words
