import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from builder.art.cards import CardArt
from builder.art.inks import LEAST_CONTRAST, colour_fault, colour_of, contrast, ink_on, legible
from builder.art.symbols import SYMBOLS, draw_symbol, symbol_fault
from builder.art.text import characters, draw_text
from builder.art.vector import PAPER
from builder.blocks.looks import PLAIN
from builder.decks import USUAL_ROWS, deck_of
from builder.document import CardRow
from tests.art.test_cards import picture

pytestmark = pytest.mark.usefixtures("qapp")

HARD_TO_FIT = (
    "W" * 60,
    "The Extraordinarily Long-Winded Chancellor of the Exchequer",
    "青龍の王" * 15,
    "ملك الصحراء الكبرى",
    "מלכת הלילה!",
    "Z" + "\u0301\u0316" * 25 + "algo",
    "👨‍👩‍👧 🇧🇷 🦊" * 4,
    "many\nshort\nlines\n" * 9,
)


def art_of(*rows, **more):
    return CardArt(PLAIN, deck_of(rows), **more)


def suits(*names, **cells):
    return [CardRow(suit=name, rank=rank, **cells) for name in names for rank in "123"]


def inked(box, text):
    image = QImage(160, 120, QImage.Format.Format_Grayscale8)
    image.fill("white")
    with QPainter(image) as painter:
        draw_text(painter, box, text, 24, "black", bold=True)
    return [divmod(at, 160)[::-1] for at, grey in enumerate(bytes(image.constBits())) if grey < 224]


@pytest.mark.parametrize("text", HARD_TO_FIT)
def test_words_in_any_script_stay_in_their_box(text):
    box = QRectF(30, 40, 100, 30)
    dots = inked(box, text)
    assert dots
    assert all(box.adjusted(-2, -2, 1, 1).contains(x, y) for x, y in dots)


def test_the_end_of_a_long_text_is_still_drawn():
    box, words = QRectF(10, 10, 140, 100), "word " * 60
    assert inked(box, f"{words}alpha") != inked(box, f"{words}omega")


def test_an_emoji_or_an_accented_letter_is_one_character():
    assert characters("🇧🇷e\u0301👨‍👩‍👧") == ["🇧🇷", "e\u0301", "👨‍👩‍👧"]


def test_the_usual_cards_look_the_same_in_a_designers_deck():
    own = art_of(*USUAL_ROWS[1:], CardRow("Deuce", "clubs", "2", symbol="star", colour="teal"))
    for card in ("3C", "TD", "QS", "AH"):
        assert picture(own.draw, card) == picture(CardArt(PLAIN).draw, card)
    assert picture(own.draw, "2C") != picture(CardArt(PLAIN).draw, "2C")


@pytest.mark.parametrize(
    "change", [{"value": 3}, {"text": "Hello"}, {"symbol": "moon"}, {"colour": "teal"}]
)
def test_each_cell_of_a_row_shows_on_its_card(change):
    plain, changed = (art_of(CardRow("Guard", **cells)) for cells in ({}, change))
    assert picture(plain.draw, "guard") != picture(changed.draw, "guard")


@pytest.mark.parametrize("more", [{"wild": {"QS"}}, {"sentences": {"QS": "This card is wild."}}])
def test_a_rule_and_being_wild_show_on_their_card_alone(more):
    usual, marked = CardArt(PLAIN), CardArt(PLAIN, **more)
    changed = [picture(usual.draw, card) != picture(marked.draw, card) for card in ("QS", "QH")]
    assert changed == [True, False]


def test_every_card_is_told_by_its_left_edge_even_without_colour():
    ranks = ("1", "Elder", "Eldest")
    rows = [CardRow(suit=suit, rank=rank) for suit in ("Glum", "Glad") for rank in ranks]
    art = art_of(*rows, CardRow("Guard"), CardRow("Ghoul"), CardRow("Joker"))

    def edge(card):
        image = QImage(22, 140, QImage.Format.Format_Grayscale8)
        image.fill("white")
        with QPainter(image) as painter:
            art.draw(painter, QRectF(0, 0, 100, 140), card)
        return bytes(image.pixelColor(x, y).red() < 230 for x in range(22) for y in range(140))

    assert len(set(map(edge, art.deck.cards))) == len(art.deck.cards) == 9


def test_a_suit_takes_what_its_name_suggests():
    styles = art_of(*suits("Foxes", "Stars", "Fire", "Blue", "東")).suits
    found = [styles[f"suit:{key}"].symbol for key in ("fox", "star", "fire", "東")]
    assert found == ["fox", "star", "flame", "東"]
    assert styles["suit:blue"].colour == colour_of("blue")


def test_a_suit_takes_what_most_of_its_cards_were_given():
    odd_one = CardRow(suit="Glum", rank="4", symbol="sun", colour="red")
    art = art_of(*suits("Glum", symbol="Moons", colour="#123456"), odd_one)
    assert art.suits["suit:glum"] == ("moon", "#123456")
    assert (art.front("4-glum").symbol, art.front("4-glum").picture) == ("moon", "sun")


def test_no_two_suits_are_given_one_shape():
    art = art_of(*suits(*(f"Clan {n}" for n in range(50)), "Circles", "Fire", "Flames", "hearts"))
    assert len({art.suits[suit].symbol for suit in art.deck.suits}) == 54


def test_no_two_symbols_look_alike():
    assert len({picture(draw_symbol, symbol, "black") for symbol in SYMBOLS}) == len(SYMBOLS)


def test_every_colour_can_be_read():
    for colour in filter(None, map(colour_of, QColor.colorNames())):
        assert contrast(legible(colour), PAPER) >= LEAST_CONTRAST
        assert contrast(ink_on(colour), colour) >= LEAST_CONTRAST


@pytest.mark.parametrize(
    ("fault", "understood", "not_understood"),
    [
        (colour_fault, ("", "Dark Green", "gray", "#0af", "00AAFF"), ("#12", "sparkly", "<b>")),
        (symbol_fault, ("", "Crown", "lions", "🦉", "👨‍👩‍👧", "Ω"), ("blorp", "🦉🦉🦉")),
    ],
)
def test_what_is_not_understood_is_named(fault, understood, not_understood):
    assert not any(map(fault, understood))
    assert all(text in fault(text) for text in not_understood)


def test_an_emoji_that_no_font_can_draw_is_told_from_a_name_that_is_none(monkeypatch):
    monkeypatch.setattr("builder.art.symbols.has_font", lambda text: False)
    assert "no font on this computer" in symbol_fault("rat")
    assert "no emoji’s whole name" in symbol_fault("police")
