from collections import Counter
from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QImage

from builder.document import HouseRule
from builder.engine.cards import DECK
from builder.errors import UsageError
from builder.export import rulebook
from builder.export.kit import kit
from builder.export.kit.cutouts import POKER, CutoutGrid
from builder.export.kit.plan import seating_for
from builder.export.kit.reference import reference_cards
from builder.export.page import Paragraph
from builder.export.paper.booklet import booklet
from builder.export.paper.lettering import write
from builder.export.paper.sheets import as_pdf, as_png, size_of
from builder.export.render import render
from builder.export.request import ExportRequest, Format, Kind, Paper
from builder.export.supplies import supplies_for
from builder.games import compile_design
from builder.games.matches import play_match
from builder.lab.playtests import FIELDS, Version
from builder.lab.version_code import version_code
from tests.export.support import design, pages_of, poppler, stand_in


def kit_of(chosen, **options):
    book = rulebook(chosen, compile_design(chosen))
    return render(book, chosen, ExportRequest(Kind.KIT, Format.PDF, **options))


def supplies(*arguments, **settings):
    return supplies_for(compile_design(design(*arguments, **settings)))


def dark_dots(image):
    dots = ((x, y) for x in range(image.width()) for y in range(image.height()))
    return [(x, y) for x, y in dots if image.pixelColor(x, y).lightness() < 128]


@pytest.mark.parametrize(("paper", "size"), [(Paper.A4, (83, 117)), (Paper.LETTER, (85, 110))])
def test_a_printed_card_is_two_and_a_half_inches_by_three_and_a_half(paper, size):
    def blot(painter, cell):
        painter.fillRect(cell, "black")

    pdf = as_pdf(POKER.sheets([blot] * 2, paper, back=blot)[1:], paper, "Backs")
    image = QImage.fromData(poppler("pdftoppm", pdf, "-r", "40", "-png"))
    assert (image.width() / 4, image.height() / 4) == pytest.approx(size, abs=0.5)
    across, down = (Counter(axis) for axis in zip(*dark_dots(image), strict=True))
    assert (len(across) / 2 / 40, len(down) / 40) == pytest.approx((2.5, 3.5), abs=0.03)


@pytest.mark.parametrize("paper", Paper)
def test_a_back_lies_behind_its_card(paper):
    cells = []
    for sheet in POKER.sheets([note := lambda _, cell: cells.append(cell)] * 4, paper, note):
        as_png(sheet, size_of(paper), 0.1)
    for front, back in zip(cells[:4], cells[4:], strict=True):
        assert back.top() == front.top()
        assert back.right() == pytest.approx(size_of(paper).width() - front.left())
        assert QRectF(24, 24, size_of(paper).width() - 48, 1100).contains(front)


def test_cut_marks_reach_out_from_the_cards():
    sheet = POKER.sheets([lambda *_: None] * 9, Paper.LETTER)[0]
    image = QImage.fromData(as_png(sheet, size_of(Paper.LETTER), 4))
    marked = [x / 4 for x in range(image.width()) if image.pixelColor(x, 14 * 4).lightness() < 128]
    assert sorted({round(x) for x in marked}) == [48, 288, 528, 768]


@pytest.mark.parametrize("text", ["word " * 200, "별" * 300, "जादूगरों " * 60, "W" * 500])
def test_a_long_title_stays_inside_its_box(text):
    box = QRectF(20, 20, 120, 40)
    png = as_png(lambda painter: write(painter, box, text, 40, "black"), QSizeF(160, 80), 1)
    dots = dark_dots(QImage.fromData(png))
    assert dots
    assert all(box.adjusted(-1, -1, 1, 1).contains(x, y) for x, y in dots)


def test_the_blocks_decide_the_extra_cards_and_tokens():
    assert supplies("king").cards == supplies("king").tokens == ()
    assert "".join(token.face for token in supplies("kent").tokens) == "KENTKENT"
    busy = supplies("kemps", "traitor shared-objective events-and-shocks spend-to-use", purse=5)
    assert Counter(card.kind for card in busy.cards) == {"role": 4, "event": 5, "perk": 4 * 5}
    assert [card.title for card in busy.cards].count("Traitor") == 1
    assert Counter(token.kind for token in busy.tokens) == {"coin": 20}


def test_the_players_decide_the_decks():
    assert supplies("kent", players=10).decks == 2
    assert supplies("kemps", "solo-in-parallel").decks == 4
    assert set(DECK) - set(supplies("king", players=5).deck) == {"2C", "2D"}


@pytest.mark.parametrize("game", ["kemps", "king"])
@pytest.mark.parametrize(
    "block", ["hidden-personal-goal", "set-your-own-goal", "conflicting-goals"]
)
def test_every_goal_that_a_playtest_hands_out_is_on_a_card(game, block):
    compiled = compile_design(design(game, block, max_rounds=4))
    cards = {(card.title.lower(), int(card.foot[0])) for card in supplies_for(compiled).cards}
    events = play_match(compiled.rules, ["random"] * 4).events
    drawn = [event.data["value"] for event in events if event.data.get("fact") == "goal"]
    goals = [compiled.rules.table.goal_cards.fact.from_json(goal) for goal in drawn]
    assert goals
    assert {(goal.words(compiled.rules.deck), goal.stakes) for goal in goals} <= cards


def test_thirty_people_make_seven_tables_and_the_front_page_counts_the_paper():
    export = kit_of(design(), people=30)
    front, *pages = pages_of(export.content)
    assert "7 tables of 4, and 7 decks. That leaves 2 people" in front
    assert "one table of 6" in front
    assert f"In all {7 * len(pages)}" in front
    for part, heading in (("Score sheet", "Team 1"), ("Feedback form", "Rules misread")):
        number = int(front.partition(f"{part} ")[2].split()[0])
        assert heading in pages[number - 2]


def test_too_few_people_for_one_table_are_refused():
    with pytest.raises(UsageError, match="needs 4 players"):
        seating_for(design(), compile_design(design()), 3)


def test_the_forms_hold_the_contracts_and_the_fields_that_the_lab_records():
    chosen = design("king", "role-play").with_feeling("tense")
    *_, scores, slips, feedback = pages_of(kit_of(chosen, paper=Paper.LETTER).content)
    assert "No queens −50 for each queen" in scores
    question = compile_design(chosen).wires["role-play"].text
    assert [word for word in (*FIELDS.values(), question) if word not in feedback] == []
    assert "tense" in slips


def test_a_stand_ins_kit_holds_its_own_rules_and_no_deck():
    front, *pages = pages_of(kit_of(stand_in(), people=7).content)
    assert "2 tables of 3" in front
    assert "Deck" not in front
    assert sum("hop that many stones" in page for page in pages) == 2
    assert not any("trick" in page for page in pages[:-1])  # The form names its blocks.


def test_the_form_says_which_version_it_is_for_by_code_and_in_words():
    first = design("king").iterated("As it comes.")
    second = replace(design("king", "bidding", rounds=3), house_rules=(HouseRule("Hum.", "end"),))
    forms = [pages_of(kit_of(each).content)[-1] for each in (first, second)]
    codes = [version_code(Version.of(each).rules) for each in (first, second)]
    assert codes[0] != codes[1]
    assert f"Version {codes[0]} After turn 1. King: no change" in forms[0]
    assert (
        f"Version {codes[1]} King: added “bidding”; set rounds to 3. House rule: Hum." in forms[1]
    )


def test_a_versions_code_follows_its_rules_and_not_its_words_or_feelings():
    renamed = design().with_title("Nab").with_feeling("tense")
    assert version_code(Version.of(renamed).rules) == version_code(Version.of(design()).rules)


def test_each_player_rates_on_a_slip_of_their_own():
    chosen = design(players=6).with_feeling("tense")
    *_, slips, form = pages_of(kit_of(chosen).content)
    assert slips.count("tense 1 2 3 4 5") == 6
    assert slips.count(f"{version_code(Version.of(chosen).rules)} · Table") == 6
    assert "tense" not in form


def test_the_kit_keeps_the_files_teaching():
    pages = " ".join(pages_of(kit_of(design(add="race-to-finish")).content))
    assert "What gave a signal away?" in pages
    assert "Attention is the scarce thing here." in pages


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("extra_pages", [0, 1, 2])
def test_printed_two_sided_in_one_job_nothing_but_its_own_back_lands_behind_a_cut_out(
    paper, extra_pages
):
    chosen = design("kemps", "traitor spend-to-use")
    compiled, request = (
        compile_design(chosen),
        ExportRequest(Kind.KIT, Format.PDF, paper, False, 30, True),
    )
    book = rulebook(chosen, compiled)
    length = len(booklet(book, paper)) + extra_pages
    while len(booklet(book, paper)) < length:
        book = replace(book, parts=(*book.parts, *[Paragraph("More rules.")] * 20))
    sheets, _ = kit(chosen, compiled, book, request)
    pages = pages_of(as_pdf(sheets, paper, "Kit"))
    assert len(pages) % 2 == 0

    def ink_on(number):
        image = QImage.fromData(as_png(sheets[number - 1], size_of(paper), 0.1))
        return sum(255 - level for level in bytes(image.constBits()))

    def fronts_of(part):
        first, last = pages[0].partition(f" {part} ")[2].split()[0].split("–")
        assert int(first) % 2 == 1, part
        return range(int(first), int(last), 2)

    assert "What you need" in pages[fronts_of("Rulebook")[0] - 1]
    assert len(fronts_of("Deck")) == 6
    for number in (*fronts_of("Deck"), *fronts_of("Role and perk cards")):
        assert 0 < 2 * ink_on(number) < ink_on(number + 1), "Backs are dark, and fronts pale."
    for part in ("Tokens", "Reference cards", "Score sheet", "Rating slips", "Feedback form"):
        for number in fronts_of(part):
            assert ink_on(number) > ink_on(number + 1) == 0, part


def test_the_form_asks_for_the_date_the_table_and_the_players():
    chosen, request = design("king"), ExportRequest(Kind.KIT, Format.PDF)
    book = rulebook(chosen, compile_design(chosen))
    assert "Date Table Players" in pages_of(render(book, chosen, request).content)[-1]


@pytest.mark.parametrize(
    ("game", "blocks"),
    [
        ("kemps", "drafting negotiation bidding push-your-luck wild-cards doubling-the-stakes"),
        ("kent", "betting-on-your-hand calling-a-contract events-and-shocks shared-pot traitor"),
        ("king", "passing-cards bidding calling-a-contract hidden-identity doubling-the-stakes"),
        ("king", "traitor drafting worker-placement deduction events-and-shocks timed-turns"),
    ],
)
def test_a_crowded_design_at_a_glance_fits_a_quarter_of_a_sheet(game, blocks, monkeypatch):
    made, grids = design(game, blocks), []
    monkeypatch.setattr(CutoutGrid, "sheets", lambda grid, cards, _: grids.append(len(cards)))
    reference_cards(made, compile_design(made), Paper.A4)
    assert grids == [4]
