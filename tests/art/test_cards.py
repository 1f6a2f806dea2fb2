import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from builder.art.cards import CardArt
from builder.art.emblems import EMBLEMS, draw_emblem
from builder.blocks.looks import LOOKS, PLAIN
from builder.engine.cards import DECK, HIDDEN

pytestmark = pytest.mark.usefixtures("qapp")


def picture(draw, *what, **how):
    image = QImage(50, 70, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        draw(painter, QRectF(image.rect()), *what, **how)
    return bytes(image.constBits())


@pytest.mark.parametrize("compact", [False, True])
def test_no_two_cards_look_alike(compact):
    cards = [*DECK, HIDDEN]
    assert len({picture(CardArt(PLAIN).draw, card, compact=compact) for card in cards}) == len(
        cards
    )


def test_no_two_emblems_look_alike_and_none_is_blank():
    drawn = {picture(draw_emblem, emblem, "black") for emblem in EMBLEMS}
    assert len(drawn - {picture(draw_emblem, "club", "white")}) == len(EMBLEMS)


def test_every_theme_redraws_the_backs_and_each_court():
    looks = [PLAIN, *LOOKS.values()]
    for card in (HIDDEN, "JC", "QD", "KS"):
        assert len({picture(CardArt(look).draw, card) for look in looks}) == len(looks)


@pytest.mark.parametrize(
    ("suit", "changes"), [("C", True), ("D", True), ("H", False), ("S", False)]
)
def test_the_four_colour_deck_recolours_clubs_and_diamonds(suit, changes):
    usual = picture(CardArt(PLAIN).draw, "9" + suit)
    assert (picture(CardArt(PLAIN, four_colour=True).draw, "9" + suit) != usual) == changes
